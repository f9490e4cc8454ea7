<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-12" y="3.2" />
  <GameObjects>
    <Bounds left="-15" right="11" top="8" />
    <Rope x="-3.4" y="7.4" toX="-3.4" toY="3.3" />
    <Bolt x="-3.4" y="1.85" />
    <Bolt x="-3.32" y="2.45" />
    <Bolt x="-1.95" y="1.95" />
    <Bolt x="-4.6" y="1.95" />
    <Water left="-40" right="40" top="-1.8" />
    <Fan x="-6.45" y="-0.9" rotation="-90" width="2" reach="13" force="24" />
    <Platform type="Platform" x="-15.85" y="-1.05" rotation="0" scaleX="16.613" scaleY="8.871" />
    <!-- The fan -->
    <Platform type="Platform" x="-7.7" y="-1.4" rotation="0" scaleX="1.613" scaleY="7.742" />
    <!-- The fireship, hung over the wind -->
    <Platform type="Platform" x="-3.4" y="7.5" rotation="0" scaleX="3.871" scaleY="0.968" />
    <Block type="Boat" material="wood" x="-3.4" y="1.6" rotation="0" />
    <Block type="RectMedium" material="wood" x="-3.4" y="2.54" rotation="90" />
    <Block type="Triangle" material="ice" x="-2.85" y="2.792" rotation="0" scaleX="1.2" scaleY="1.2" />
    <TNT type="" x="-1.8" y="2.175" rotation="0" />
    <Block type="RectFat" material="stone" x="-4.6" y="2.115" rotation="0" scaleX="0.75" scaleY="1" />
    <!-- The sea gate, and the fort behind it -->
    <Platform type="Platform" x="1.6" y="2.45" rotation="0" scaleX="2.581" scaleY="6.935" />
    <Platform type="Platform" x="4.7" y="4.3" rotation="0" scaleX="7.419" scaleY="0.968" />
    <Platform type="Platform" x="7.05" y="-2.65" rotation="0" scaleX="6.935" scaleY="3.71" />
    <Block type="RectFat" material="stone" x="5.13" y="-0.82" rotation="90" scaleX="1.6" scaleY="1" />
    <TNT type="" x="5.7" y="-1.225" rotation="0" />
    <Pig type="HelmetMedium" x="6.5" y="-1.12" rotation="0" />
    <TNT type="" x="7.25" y="-1.225" rotation="0" />
    <Pig type="HelmetMedium" x="8.05" y="-1.12" rotation="0" />
    <Block type="RectFat" material="stone" x="8.8" y="-0.82" rotation="90" scaleX="1.6" scaleY="1" />
    <Block type="RectBig" material="stone" x="6.97" y="-0.03" rotation="0" scaleX="2" scaleY="1" />
    <Block type="RectSmall" material="wood" x="5.47" y="0.505" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.93" y="0.505" rotation="90" />
    <Block type="RectMedium" material="wood" x="6.2" y="1.04" rotation="0" />
    <Pig type="BasicMedium" x="6.2" y="0.46" rotation="0" />
    <Block type="Triangle" material="wood" x="5.785" y="1.56" rotation="90" />
    <Block type="Triangle" material="wood" x="6.615" y="1.56" rotation="0" />
    <!-- The gatekeeper -->
    <Block type="RectSmall" material="ice" x="5.27" y="5.025" rotation="90" />
    <Block type="RectSmall" material="ice" x="6.73" y="5.025" rotation="90" />
    <Block type="RectMedium" material="ice" x="6" y="5.56" rotation="0" />
    <Pig type="HelmetMedium" x="6" y="4.98" rotation="0" />
    <Block type="Triangle" material="ice" x="5.585" y="6.08" rotation="90" />
    <Block type="Triangle" material="ice" x="6.415" y="6.08" rotation="0" />
  </GameObjects>
</Level>
