<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-10" y="-2" />
  <GameObjects>
    <Bounds left="-12.5" right="11" top="10.6" />
    <Moon x="3" y="4" radius="1.1" reach="2.7" />
    <Moon x="7.677" y="6.7" radius="0.9" reach="2.75" />
    <Moon x="-1.677" y="6.7" radius="0.9" reach="2.75" />
    <Moon x="-1.677" y="1.3" radius="0.9" reach="2.75" />
    <Moon x="3" y="-1.4" radius="0.9" reach="2.75" />
    <Moon x="7.677" y="1.3" radius="0.9" reach="2.75" />
    <Rope x="3" y="10" toX="3" toY="7.95" />
    <!-- The star: a ring of powder, loaded with stones. -->
    <TNT x="4.191" y="4.688" rotation="-60" />
    <Block type="Circle" material="stone" x="4.706" y="4.985" rotation="-60" scaleX="0.8" scaleY="0.8" />
    <TNT x="1.809" y="4.688" rotation="60" />
    <Block type="Circle" material="stone" x="1.294" y="4.985" rotation="60" scaleX="0.8" scaleY="0.8" />
    <TNT x="1.809" y="3.312" rotation="120" />
    <Block type="Circle" material="stone" x="1.294" y="3.015" rotation="120" scaleX="0.8" scaleY="0.8" />
    <TNT x="3" y="2.625" rotation="-180" />
    <Block type="Circle" material="stone" x="3" y="2.03" rotation="-180" scaleX="0.8" scaleY="0.8" />
    <TNT x="4.191" y="3.312" rotation="-120" />
    <Block type="Circle" material="stone" x="4.706" y="3.015" rotation="-120" scaleX="0.8" scaleY="0.8" />
    <TNT x="3" y="5.375" rotation="0" />
    <!-- The comet. -->
    <Platform type="Platform" x="3" y="10.3" scaleX="1.935" scaleY="0.968" />
    <Block type="IronBall" x="3" y="7.7" rotation="0" scaleX="0.8" scaleY="0.8" />
    <!-- A planet. -->
    <TNT x="6.659" y="6.112" rotation="120" />
    <Pig type="BasicSmall" x="6.56" y="6.837" rotation="83" />
    <Pig type="BasicSmall" x="7.237" y="5.664" rotation="157" />
    <Block type="SquareHole" material="ice" x="8.82" y="7.36" rotation="-60" />
    <Block type="TriangleHole" material="ice" x="9.547" y="7.78" rotation="-60" />
    <!-- A planet. -->
    <TNT x="-0.659" y="6.112" rotation="-120" />
    <Pig type="BasicSmall" x="-1.237" y="5.664" rotation="-157" />
    <Pig type="BasicSmall" x="-0.56" y="6.837" rotation="-83" />
    <Block type="SquareHole" material="ice" x="-2.82" y="7.36" rotation="60" />
    <Block type="TriangleHole" material="ice" x="-3.547" y="7.78" rotation="60" />
    <!-- A planet. -->
    <TNT x="-0.659" y="1.887" rotation="-60" />
    <Pig type="BasicSmall" x="-0.56" y="1.163" rotation="-97" />
    <Pig type="BasicSmall" x="-1.237" y="2.336" rotation="-23" />
    <Block type="SquareHole" material="ice" x="-2.82" y="0.64" rotation="120" />
    <Block type="TriangleHole" material="ice" x="-3.547" y="0.22" rotation="120" />
    <!-- A planet. -->
    <TNT x="3" y="-0.225" rotation="0" />
    <Pig type="BasicSmall" x="3.677" y="-0.502" rotation="-37" />
    <Pig type="BasicSmall" x="2.323" y="-0.502" rotation="37" />
    <Block type="SquareHole" material="ice" x="3" y="-2.72" rotation="-180" />
    <!-- A planet. -->
    <TNT x="6.659" y="1.887" rotation="60" />
    <Pig type="BasicSmall" x="7.237" y="2.336" rotation="23" />
    <Pig type="BasicSmall" x="6.56" y="1.163" rotation="97" />
    <Block type="SquareHole" material="ice" x="8.82" y="0.64" rotation="-120" />
    <Block type="TriangleHole" material="ice" x="9.547" y="0.22" rotation="-120" />
  </GameObjects>
</Level>
