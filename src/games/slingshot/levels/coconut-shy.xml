<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8.6" y="-2" />
  <GameObjects>
    <Rope x="0.2" y="2.8" toX="0.2" toY="0.92" />
    <Rope x="3.1" y="2.8" toX="3.1" toY="1.52" />
    <Rope x="6" y="2.8" toX="6" toY="1.07" />
    <!-- The gantry, and a weight over each stall -->
    <Platform type="Platform" x="2.8" y="2.925" rotation="0" scaleX="14.194" scaleY="0.726" />
    <Block type="IronBall" x="0.2" y="0.5" rotation="0" />
    <Block type="IronBall" x="3.1" y="1.1" rotation="0" />
    <Block type="IronBall" x="6" y="0.65" rotation="0" />
    <!-- The stalls -->
    <Block type="RectSmall" material="stone" x="-0.53" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="0.93" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="0.2" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="0.2" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="stone" x="2.37" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="3.83" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="3.1" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="3.1" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.56" y="-1.88" rotation="90" scaleX="0.824" />
    <Block type="RectSmall" material="wood" x="3.64" y="-1.88" rotation="90" scaleX="0.824" />
    <Block type="RectMedium" material="wood" x="3.1" y="-1.42" rotation="0" scaleX="0.774" />
    <Pig type="BasicSmall" x="3.1" y="-2.005" rotation="0" />
    <Block type="RectSmall" material="stone" x="5.08" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectSmall" material="stone" x="6.92" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectBig" material="stone" x="6" y="-2.19" rotation="0" />
    <Pig type="BasicBig" x="6" y="-3.015" rotation="0" />
    <Block type="SquareHole" material="wood" x="1.65" y="-3.08" rotation="0" />
    <Block type="SquareSmall" material="ice" x="1.65" y="-2.445" rotation="0" />
    <Block type="SquareHole" material="wood" x="4.45" y="-3.08" rotation="0" />
    <Block type="SquareSmall" material="ice" x="4.45" y="-2.445" rotation="0" />
  </GameObjects>
</Level>
