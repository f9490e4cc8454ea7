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
    <Moon x="3.2" y="1.9" radius="1.9" reach="4.9" />
    <!-- A shield of stone faces the sling. -->
    <Block type="SquareHole" material="stone" x="1.152" y="0.811" rotation="118" />
    <Block type="RectBig" material="stone" x="0.684" y="0.562" rotation="118" scaleX="0.9" scaleY="1" />
    <Block type="SquareSmall" material="stone" x="0.397" y="0.409" rotation="118" />
    <Block type="SquareHole" material="stone" x="0.959" y="2.5" rotation="75" />
    <Block type="RectBig" material="stone" x="0.447" y="2.638" rotation="75" scaleX="0.9" scaleY="1" />
    <Pig type="BasicMedium" x="-0.026" y="2.764" rotation="75" />
    <!-- The village is round the back. -->
    <Block type="SquareHole" material="stone" x="2.331" y="4.051" rotation="22" />
    <TNT x="3.872" y="3.969" rotation="-18" />
    <Block type="SquareSmall" material="wood" x="4.024" y="4.435" rotation="-18" />
    <TNT x="4.655" y="3.516" rotation="-42" />
    <Pig type="BasicMedium" x="5.094" y="4.003" rotation="-42" />
    <Block type="SquareHole" material="stone" x="5.646" y="1.9" rotation="-90" scaleX="1.3" scaleY="1.3" />
    <Block type="SquareHole" material="stone" x="6.654" y="1.9" rotation="-90" scaleX="1.1" scaleY="1.1" />
    <Block type="TriangleHole" material="wood" x="7.536" y="1.9" rotation="-90" />
    <TNT x="4.655" y="0.284" rotation="-138" />
    <Pig type="BasicMedium" x="5.094" y="-0.203" rotation="-138" />
    <TNT x="3.872" y="-0.169" rotation="-162" />
    <Block type="SquareSmall" material="wood" x="4.024" y="-0.635" rotation="-162" />
    <Block type="SquareHole" material="stone" x="2.483" y="-0.306" rotation="162" />
  </GameObjects>
</Level>
