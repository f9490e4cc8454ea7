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
    <TNT x="0" y="4" rotation="0" scaleX="1.5" scaleY="1.5" />
    <Block type="Circle" material="stone" x="-1.1" y="4" rotation="0" scaleX="1.2" scaleY="1.2" />
    <Block type="Circle" material="stone" x="1.1" y="4" rotation="0" scaleX="1.2" scaleY="1.2" />
    <!-- One side of the quarrel. -->
    <TNT x="-3.325" y="4" rotation="-90" />
    <Pig type="BasicMedium" x="-3.452" y="4.93" rotation="-62" />
    <Pig type="BasicMedium" x="-3.452" y="3.07" rotation="-118" />
    <TNT x="-4.263" y="5.624" rotation="-30" />
    <Block type="RectFat" material="wood" x="-4.018" y="6.048" rotation="-30" />
    <Block type="SquareHole" material="wood" x="-3.7" y="6.598" rotation="-30" />
    <Block type="SquareHole" material="ice" x="-3.28" y="7.326" rotation="-30" />
    <Block type="RectBig" material="wood" x="-3.015" y="7.785" rotation="-30" />
    <Block type="SquareHole" material="ice" x="-2.75" y="8.244" rotation="-30" />
    <Block type="TriangleHole" material="wood" x="-2.33" y="8.971" rotation="-30" />
    <Block type="SquareHole" material="stone" x="-5.481" y="6" rotation="8" />
    <Block type="SquareHole" material="wood" x="-5.598" y="6.832" rotation="8" />
    <Block type="TriangleHole" material="wood" x="-5.715" y="7.664" rotation="8" />
    <Block type="SquareHole" material="stone" x="-4.252" y="2.216" rotation="-152" />
    <Block type="SquareHole" material="wood" x="-3.857" y="1.475" rotation="-152" />
    <Block type="RectMedium" material="wood" x="-3.608" y="1.007" rotation="-152" />
    <Block type="CircleSmall" material="ice" x="-3.451" y="0.711" rotation="-152" />
    <TNT x="-7.075" y="4" rotation="90" />
    <Pig type="BasicMedium" x="-7.73" y="4" rotation="90" />
    <Block type="SquareHole" material="ice" x="-6.747" y="5.298" rotation="50" />
    <Block type="SquareHole" material="stone" x="-6.747" y="2.702" rotation="130" />
    <!-- One side of the quarrel. -->
    <TNT x="3.325" y="4" rotation="90" />
    <Pig type="BasicMedium" x="3.452" y="4.93" rotation="62" />
    <Pig type="BasicMedium" x="3.452" y="3.07" rotation="118" />
    <TNT x="4.263" y="5.624" rotation="30" />
    <Block type="RectFat" material="wood" x="4.018" y="6.048" rotation="30" />
    <Block type="SquareHole" material="wood" x="3.7" y="6.598" rotation="30" />
    <Block type="SquareHole" material="ice" x="3.28" y="7.326" rotation="30" />
    <Block type="RectBig" material="wood" x="3.015" y="7.785" rotation="30" />
    <Block type="SquareHole" material="ice" x="2.75" y="8.244" rotation="30" />
    <Block type="TriangleHole" material="wood" x="2.33" y="8.971" rotation="30" />
    <Block type="SquareHole" material="stone" x="5.481" y="6" rotation="-8" />
    <Block type="SquareHole" material="wood" x="5.598" y="6.832" rotation="-8" />
    <Block type="TriangleHole" material="wood" x="5.715" y="7.664" rotation="-8" />
    <Block type="SquareHole" material="stone" x="4.252" y="2.216" rotation="152" />
    <Block type="SquareHole" material="wood" x="3.857" y="1.475" rotation="152" />
    <Block type="RectMedium" material="wood" x="3.608" y="1.007" rotation="152" />
    <Block type="CircleSmall" material="ice" x="3.451" y="0.711" rotation="152" />
    <TNT x="7.075" y="4" rotation="-90" />
    <Pig type="BasicMedium" x="7.73" y="4" rotation="-90" />
    <Block type="SquareHole" material="ice" x="6.747" y="5.298" rotation="-50" />
    <Block type="SquareHole" material="stone" x="6.747" y="2.702" rotation="-130" />
  </GameObjects>
</Level>
