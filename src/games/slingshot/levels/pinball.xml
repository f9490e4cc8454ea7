<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-2.6" y="-2" />
  <GameObjects>
    <Walls left="-13.6" right="13.6" top="7.5" />
    <Motor x="-7.6" y="-2.6" turn="70" seconds="0.2" buttonX="-1.3" buttonY="3.2" />
    <Motor x="7.6" y="-2.6" turn="-70" seconds="0.2" buttonX="1.3" buttonY="3.2" />
    <!-- A flipper, and the well that it serves. -->
    <Block type="Girder" x="-6.5" y="-2.6" rotation="0" scaleX="1.3" scaleY="1" />
    <Block type="IronBall" x="-5.7" y="-1.975" rotation="0" />
    <Platform type="Platform" x="-9.15" y="-0.25" scaleX="1.129" scaleY="10.484" />
    <Block type="RectMedium" material="wood" x="-13" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="-10.2" y="-2.66" rotation="90" />
    <Pig type="BasicMedium" x="-11.6" y="-3.12" rotation="0" />
    <Block type="RectBig" material="wood" x="-11.6" y="-1.71" rotation="0" scaleX="1.6" scaleY="1" />
    <Block type="RectMedium" material="ice" x="-13" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="ice" x="-10.2" y="-0.76" rotation="90" />
    <TNT x="-11.6" y="-1.325" rotation="0" />
    <Pig type="BasicMedium" x="-11.6" y="-0.67" rotation="0" />
    <Block type="RectBig" material="wood" x="-11.6" y="0.19" rotation="0" scaleX="1.6" scaleY="1" />
    <TNT x="-11.6" y="0.575" rotation="0" />
    <Block type="TriangleHole" material="ice" x="-11.6" y="1.27" rotation="0" />
    <!-- A flipper, and the well that it serves. -->
    <Block type="Girder" x="6.5" y="-2.6" rotation="0" scaleX="1.3" scaleY="1" />
    <Block type="IronBall" x="5.7" y="-1.975" rotation="0" />
    <Platform type="Platform" x="9.15" y="-0.25" scaleX="1.129" scaleY="10.484" />
    <Block type="RectMedium" material="wood" x="10.2" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="13" y="-2.66" rotation="90" />
    <Pig type="BasicMedium" x="11.6" y="-3.12" rotation="0" />
    <Block type="RectBig" material="wood" x="11.6" y="-1.71" rotation="0" scaleX="1.6" scaleY="1" />
    <Block type="RectMedium" material="ice" x="10.2" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="ice" x="13" y="-0.76" rotation="90" />
    <TNT x="11.6" y="-1.325" rotation="0" />
    <Pig type="BasicMedium" x="11.6" y="-0.67" rotation="0" />
    <Block type="RectBig" material="wood" x="11.6" y="0.19" rotation="0" scaleX="1.6" scaleY="1" />
    <TNT x="11.6" y="0.575" rotation="0" />
    <Block type="TriangleHole" material="ice" x="11.6" y="1.27" rotation="0" />
  </GameObjects>
</Level>
