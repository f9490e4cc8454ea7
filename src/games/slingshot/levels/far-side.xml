<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Bounds left="-10.5" right="9" top="6.8" />
    <Moon x="3.2" y="1.9" radius="2" reach="5" />
    <!-- A shield faces the sling, and a sentry stands on it. -->
    <Block type="SquareHole" material="stone" x="1.148" y="0.618" rotation="122" />
    <Block type="RectMedium" material="stone" x="0.698" y="0.337" rotation="122" />
    <Block type="SquareHole" material="stone" x="0.817" y="2.32" rotation="80" />
    <Block type="SquareHole" material="ice" x="-0.01" y="2.466" rotation="80" />
    <Block type="RectMedium" material="wood" x="-0.532" y="2.558" rotation="80" />
    <Pig type="BasicMedium" x="-1.015" y="2.643" rotation="80" />
    <Block type="SquareHole" material="stone" x="1.71" y="3.807" rotation="38" />
    <!-- Two streets lie round the back, with a wall between them. -->
    <Block type="SquareSmall" material="wood" x="3.123" y="4.114" rotation="2" />
    <Block type="SquareSmall" material="ice" x="3.108" y="4.543" rotation="2" />
    <Block type="TriangleHole" material="ice" x="3.086" y="5.178" rotation="2" />
    <TNT x="3.903" y="4.064" rotation="-18" />
    <Block type="SquareSmall" material="wood" x="4.054" y="4.53" rotation="-18" />
    <TNT x="4.632" y="3.668" rotation="-39" />
    <Pig type="BasicMedium" x="5.044" y="4.177" rotation="-39" />
    <Block type="SquareHole" material="wood" x="5.337" y="3.036" rotation="-62" />
    <Block type="SquareHole" material="ice" x="6.078" y="3.43" rotation="-62" />
    <Block type="TriangleHole" material="wood" x="6.82" y="3.825" rotation="-62" />
    <Block type="SquareSmall" material="wood" x="3.123" y="-0.314" rotation="178" />
    <Block type="SquareSmall" material="ice" x="3.108" y="-0.743" rotation="178" />
    <Block type="TriangleHole" material="ice" x="3.086" y="-1.378" rotation="178" />
    <TNT x="3.903" y="-0.264" rotation="-162" />
    <Block type="SquareSmall" material="wood" x="4.054" y="-0.73" rotation="-162" />
    <TNT x="4.632" y="0.132" rotation="-141" />
    <Pig type="BasicMedium" x="5.044" y="-0.377" rotation="-141" />
    <Block type="SquareHole" material="wood" x="5.337" y="0.764" rotation="-118" />
    <Block type="SquareHole" material="ice" x="6.078" y="0.37" rotation="-118" />
    <Block type="TriangleHole" material="wood" x="6.82" y="-0.025" rotation="-118" />
    <Block type="SquareHole" material="stone" x="5.62" y="1.9" rotation="-90" />
    <Block type="SquareHole" material="stone" x="6.46" y="1.9" rotation="-90" />
    <Block type="TriangleHole" material="stone" x="7.3" y="1.9" rotation="-90" />
  </GameObjects>
</Level>
