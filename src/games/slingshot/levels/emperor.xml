<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
    <Bird type="BirdRed" />
    <Bird type="BirdMagnet" />
  </Birds>
  <Slingshot x="-4.5" y="-2" />
  <GameObjects>
    <Bounds left="-15" right="16" top="10" />
    <Moon x="1" y="7.4" radius="1.5" reach="6.6" />
    <Moon x="11.2" y="1.8" radius="1.8" reach="4.6" />
    <Throne x="1" y="5.07" rotation="-180" />
    <Throne x="13.83" y="1.8" rotation="-90" />
    <Rope x="1" y="-3.5" toX="1" toY="0.71" />
    <!-- He holds court under an iron ball, with powder in the attic. -->
    <Pig type="BossEmperor" x="-12.2" y="-2.67" rotation="0" />
    <Block type="SquareHole" material="stone" x="-13.7" y="-3.08" rotation="0" />
    <Block type="SquareHole" material="stone" x="-13.7" y="-2.24" rotation="0" />
    <Block type="SquareHole" material="wood" x="-13.7" y="-1.4" rotation="0" />
    <Block type="SquareHole" material="stone" x="-10.7" y="-3.08" rotation="0" />
    <Block type="SquareHole" material="stone" x="-10.7" y="-2.24" rotation="0" />
    <Block type="SquareHole" material="wood" x="-10.7" y="-1.4" rotation="0" />
    <Block type="SquareHole" material="stone" x="-9.7" y="-3.08" rotation="0" />
    <Block type="SquareHole" material="stone" x="-9.7" y="-2.24" rotation="0" />
    <Block type="TriangleHole" material="stone" x="-9.7" y="-1.4" rotation="0" />
    <Block type="Triangle" material="stone" x="-8.7" y="-3.09" rotation="0" />
    <Block type="RectBig" material="wood" x="-12.2" y="-0.87" rotation="0" scaleX="1.9" scaleY="1" />
    <Block type="IronBall" x="-12.2" y="-0.16" rotation="0" scaleX="1.2" scaleY="1.2" />
    <TNT x="-13.2" y="-0.485" rotation="0" />
    <TNT x="-11.2" y="-0.485" rotation="0" />
    <Block type="RectMedium" material="ice" x="-13.9" y="0.08" rotation="90" />
    <Block type="RectMedium" material="ice" x="-10.5" y="0.08" rotation="90" />
    <Block type="RectBig" material="wood" x="-12.2" y="1.03" rotation="0" scaleX="1.9" scaleY="1" />
    <Block type="SquareHole" material="wood" x="-13.6" y="1.56" rotation="0" />
    <Block type="TriangleHole" material="wood" x="-13.6" y="2.4" rotation="0" />
    <Block type="SquareHole" material="wood" x="-10.8" y="1.56" rotation="0" />
    <Block type="TriangleHole" material="wood" x="-10.8" y="2.4" rotation="0" />
    <Block type="RectMedium" material="wood" x="-12.93" y="1.98" rotation="90" />
    <Block type="RectMedium" material="wood" x="-11.47" y="1.98" rotation="90" />
    <Pig type="BasicMedium" x="-12.2" y="1.52" rotation="0" />
    <Block type="RectMedium" material="wood" x="-12.2" y="2.93" rotation="0" />
    <Block type="TriangleHole" material="stone" x="-12.2" y="3.46" rotation="0" />
    <!-- Then he flees under the first moon, -->
    <Block type="SquareHole" material="stone" x="-0.695" y="6.499" rotation="118" />
    <Block type="SquareHole" material="stone" x="-1.437" y="6.104" rotation="118" />
    <Block type="SquareHole" material="stone" x="-2.179" y="5.71" rotation="118" />
    <Block type="TriangleHole" material="stone" x="-2.92" y="5.316" rotation="118" />
    <Block type="SquareHole" material="stone" x="2.695" y="6.499" rotation="-118" />
    <Block type="SquareHole" material="stone" x="3.437" y="6.104" rotation="-118" />
    <Block type="SquareHole" material="stone" x="4.179" y="5.71" rotation="-118" />
    <Block type="TriangleHole" material="stone" x="4.92" y="5.316" rotation="-118" />
    <Block type="SquareHole" material="ice" x="-0.663" y="8.36" rotation="60" />
    <Block type="TriangleHole" material="ice" x="-1.39" y="8.78" rotation="60" />
    <Block type="SquareHole" material="ice" x="2.663" y="8.36" rotation="-60" />
    <Block type="TriangleHole" material="ice" x="3.39" y="8.78" rotation="-60" />
    <Block type="IronBall" x="1" y="1.1" rotation="-180" scaleX="1.3" scaleY="1.3" />
    <!-- and at last behind the second. -->
    <TNT x="12.9" y="2.99" rotation="-55" />
    <TNT x="13.35" y="3.306" rotation="-55" />
    <TNT x="12.9" y="0.61" rotation="-125" />
    <TNT x="13.35" y="0.294" rotation="-125" />
    <Block type="RectFat" material="stone" x="9.11" y="2.563" rotation="159.949" />
    <Block type="RectFat" material="stone" x="9.11" y="1.037" rotation="-159.949" />
    <Pig type="BasicMedium" x="9.02" y="1.8" rotation="90" />
    <Block type="RectBig" material="stone" x="8.527" y="1.8" rotation="90" scaleX="1.05" scaleY="1" />
    <Block type="TriangleHole" material="stone" x="7.997" y="1.8" rotation="90" />
    <Block type="SquareHole" material="stone" x="10.024" y="3.683" rotation="32" />
    <Block type="SquareHole" material="wood" x="9.578" y="4.395" rotation="32" />
    <Block type="TriangleHole" material="wood" x="9.133" y="5.107" rotation="32" />
    <Block type="SquareHole" material="stone" x="10.024" y="-0.083" rotation="148" />
    <Block type="TriangleHole" material="stone" x="9.578" y="-0.795" rotation="148" />
  </GameObjects>
</Level>
