<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-6.5" y="-2" />
  <GameObjects>
    <Walls left="-10" right="9" top="6" />
    <GoldenEgg x="8.4" y="-3.08" />
    <!-- The house has its back to the sling. -->
    <Platform type="Platform" x="0.85" y="-0.55" scaleX="1.452" scaleY="9.516" />
    <Platform type="Platform" x="2.5" y="2.75" scaleX="6.774" scaleY="1.129" />
    <Block type="RectMedium" material="wood" x="1.6" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="3.4" y="-2.66" rotation="90" />
    <Pig type="BasicMedium" x="2.5" y="-3.12" rotation="0" />
    <Block type="RectBig" material="wood" x="2.5" y="-1.71" rotation="0" />
    <Block type="RectMedium" material="ice" x="1.6" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="ice" x="3.4" y="-0.76" rotation="90" />
    <TNT x="2.5" y="-1.325" rotation="0" />
    <Pig type="BasicMedium" x="2.5" y="-0.67" rotation="0" />
    <Block type="RectBig" material="ice" x="2.5" y="0.19" rotation="0" />
    <Pig type="BasicSmall" x="2.5" y="0.525" rotation="0" />
    <Block type="RectMedium" material="wood" x="3.67" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.13" y="-2.66" rotation="90" />
    <TNT x="4.4" y="-3.225" rotation="0" />
    <Block type="RectMedium" material="wood" x="4.4" y="-1.71" rotation="0" />
    <Block type="RectMedium" material="ice" x="3.67" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="ice" x="5.13" y="-0.76" rotation="90" />
    <TNT x="4.4" y="-1.325" rotation="0" />
    <TNT x="4.4" y="-0.775" rotation="0" />
    <Block type="RectMedium" material="wood" x="4.4" y="0.19" rotation="0" />
    <Block type="TriangleHole" material="wood" x="4.4" y="0.72" rotation="0" />
    <!-- A nook behind the sling. -->
    <Platform type="Platform" x="-8.8" y="2.9" scaleX="3.871" scaleY="0.968" />
    <Pig type="BasicMedium" x="-8.7" y="3.58" rotation="0" />
    <TNT x="-7.8" y="3.475" rotation="0" />
    <TNT x="-7.8" y="4.025" rotation="0" />
    <TNT x="-7.8" y="4.575" rotation="0" />
    <!-- Something glints in the corner. -->
    <Block type="SquareHole" material="ice" x="8.4" y="-3.08" rotation="0" />
    <Block type="TriangleHole" material="ice" x="8.4" y="-2.24" rotation="0" />
  </GameObjects>
</Level>
