<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="0" y="-2" />
  <GameObjects>
    <Bounds left="-12" right="12" top="8.4" />
    <Moon x="-5.2" y="4" radius="1.6" reach="6.5" />
    <Moon x="5.2" y="4" radius="1.6" reach="6.5" />
    <!-- Where the two pulls cancel, powder floats between two boulders. -->
    <TNT x="0" y="4" rotation="0" />
    <Block type="Circle" material="stone" x="-0.85" y="4" rotation="0" scaleX="1.2" scaleY="1.2" />
    <Block type="Circle" material="stone" x="0.85" y="4" rotation="0" scaleX="1.2" scaleY="1.2" />
    <!-- One side of the quarrel. -->
    <TNT x="-3.325" y="4" rotation="-90" />
    <Pig type="BasicMedium" x="-3.452" y="4.93" rotation="-62" />
    <Pig type="BasicMedium" x="-3.452" y="3.07" rotation="-118" />
    <Block type="SquareHole" material="stone" x="-4.378" y="5.845" rotation="-24" />
    <Block type="SquareHole" material="stone" x="-4.037" y="6.613" rotation="-24" />
    <Block type="TriangleHole" material="stone" x="-3.695" y="7.38" rotation="-24" />
    <Block type="SquareHole" material="stone" x="-4.252" y="2.216" rotation="-152" />
    <Block type="SquareHole" material="stone" x="-3.857" y="1.475" rotation="-152" />
    <Block type="RectMedium" material="stone" x="-3.608" y="1.007" rotation="-152" />
    <TNT x="-7.075" y="4" rotation="90" />
    <Pig type="BasicMedium" x="-7.73" y="4" rotation="90" />
    <Block type="SquareHole" material="ice" x="-6.747" y="5.298" rotation="50" />
    <Block type="SquareHole" material="stone" x="-6.747" y="2.702" rotation="130" />
    <!-- One side of the quarrel. -->
    <TNT x="3.325" y="4" rotation="90" />
    <Pig type="BasicMedium" x="3.452" y="4.93" rotation="62" />
    <Pig type="BasicMedium" x="3.452" y="3.07" rotation="118" />
    <Block type="SquareHole" material="stone" x="4.378" y="5.845" rotation="24" />
    <Block type="SquareHole" material="stone" x="4.037" y="6.613" rotation="24" />
    <Block type="TriangleHole" material="stone" x="3.695" y="7.38" rotation="24" />
    <Block type="SquareHole" material="stone" x="4.252" y="2.216" rotation="152" />
    <Block type="SquareHole" material="stone" x="3.857" y="1.475" rotation="152" />
    <Block type="RectMedium" material="stone" x="3.608" y="1.007" rotation="152" />
    <TNT x="7.075" y="4" rotation="-90" />
    <Pig type="BasicMedium" x="7.73" y="4" rotation="-90" />
    <Block type="SquareHole" material="ice" x="6.747" y="5.298" rotation="-50" />
    <Block type="SquareHole" material="stone" x="6.747" y="2.702" rotation="-130" />
  </GameObjects>
</Level>
