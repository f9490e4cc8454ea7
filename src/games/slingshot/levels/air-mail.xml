<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdWhite" />
  </Birds>
  <Slingshot x="14" y="3.9" />
  <GameObjects>
    <Bounds left="-15" right="17.5" top="6.5" />
    <Rope x="0.4" y="-1.55" toX="0.4" toY="-2.9" />
    <Rope x="-4" y="-0.35" toX="-4" toY="-1.7" />
    <Balloon x="0.4" y="0.3" toX="0.4" toY="-1.1" lift="3" />
    <Balloon x="-4" y="1.5" toX="-4" toY="0.1" lift="3" />
    <Platform type="Platform" x="14.9" y="-0.7" rotation="0" scaleX="6.129" scaleY="10" />
    <!-- The roof steers a balloon either way -->
    <Platform type="Platform" x="-4.887" y="4.087" rotation="-30.581" scaleX="12.833" scaleY="0.71" />
    <Platform type="Platform" x="1.687" y="4.087" rotation="30.581" scaleX="12.833" scaleY="0.71" />
    <!-- The parcels -->
    <Platform type="Platform" x="0.4" y="-3.3" rotation="0" scaleX="1.613" scaleY="1.613" />
    <TNT type="" x="0.4" y="-1.325" rotation="0" />
    <Platform type="Platform" x="-4" y="-2.7" rotation="0" scaleX="1.613" scaleY="3.548" />
    <TNT type="" x="-4" y="-0.125" rotation="0" />
    <!-- The near yard -->
    <Block type="RectSmall" material="stone" x="4.87" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="6.33" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="5.6" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="5.6" y="-3.12" rotation="0" />
    <Block type="TriangleHole" material="stone" x="5.6" y="-1.81" rotation="0" scaleX="2" />
    <TNT type="" x="7.2" y="-3.225" rotation="0" />
    <TNT type="" x="8" y="-3.225" rotation="0" />
    <Block type="RectSmall" material="stone" x="8.87" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectSmall" material="stone" x="10.33" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectMedium" material="stone" x="9.6" y="-2.19" rotation="0" />
    <Pig type="BasicBig" x="9.6" y="-3.015" rotation="0" />
    <Block type="TriangleHole" material="stone" x="9.6" y="-1.66" rotation="0" scaleX="2" />
    <!-- The far one -->
    <Platform type="Platform" x="-6.75" y="-1.85" rotation="0" scaleX="1.129" scaleY="6.29" />
    <Block type="RectSmall" material="stone" x="-9.33" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-7.87" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-8.6" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="-8.6" y="-3.12" rotation="0" />
    <Block type="TriangleHole" material="stone" x="-8.6" y="-1.81" rotation="0" scaleX="2" />
    <TNT type="" x="-11" y="-3.225" rotation="0" />
    <TNT type="" x="-10.2" y="-3.225" rotation="0" />
    <Block type="RectSmall" material="stone" x="-13.33" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-11.87" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-12.6" y="-2.34" rotation="0" />
    <TNT type="" x="-12.6" y="-3.225" rotation="0" />
    <Block type="RectSmall" material="wood" x="-13.33" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="-11.87" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="-12.6" y="-1.07" rotation="0" />
    <Pig type="BasicMedium" x="-12.6" y="-1.85" rotation="0" />
    <Block type="TriangleHole" material="stone" x="-12.6" y="-0.54" rotation="0" scaleX="2" />
  </GameObjects>
</Level>
