<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdWhite" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectMedium" material="ice" x="-0.32" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="ice" x="1.52" y="-2.66" rotation="90" />
    <Block type="RectBig" material="stone" x="0.6" y="-1.71" rotation="0" />
    <Block type="RectMedium" material="stone" x="1.78" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="3.62" y="-2.66" rotation="90" />
    <Block type="RectBig" material="ice" x="2.7" y="-1.71" rotation="0" />
    <Block type="RectMedium" material="stone" x="3.88" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="5.72" y="-2.66" rotation="90" />
    <Block type="RectBig" material="ice" x="4.8" y="-1.71" rotation="0" />
    <Pig type="BasicSmall" x="0.6" y="-3.275" rotation="0" />
    <Pig type="BasicBig" x="2.7" y="-3.015" rotation="0" />
    <Pig type="BasicMedium" x="4.8" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="ice" x="0.73" y="-1.175" rotation="90" />
    <Block type="RectSmall" material="ice" x="2.57" y="-1.175" rotation="90" />
    <Block type="RectBig" material="wood" x="1.65" y="-0.64" rotation="0" />
    <Pig type="BasicSmall" x="1.65" y="-1.375" rotation="0" />
    <Block type="RectSmall" material="ice" x="2.83" y="-1.175" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.67" y="-1.175" rotation="90" />
    <Block type="RectBig" material="wood" x="3.75" y="-0.64" rotation="0" />
    <Pig type="BasicSmall" x="3.75" y="-1.375" rotation="0" />
    <Block type="SquareHole" material="ice" x="0.05" y="-1.18" rotation="0" />
    <Block type="TriangleHole" material="ice" x="0.05" y="-0.34" rotation="0" />
    <Block type="SquareHole" material="ice" x="5.35" y="-1.18" rotation="0" />
    <Block type="TriangleHole" material="ice" x="5.35" y="-0.34" rotation="0" />
    <Block type="RectMedium" material="ice" x="1.97" y="0.31" rotation="90" />
    <Block type="RectMedium" material="ice" x="3.43" y="0.31" rotation="90" />
    <Block type="RectMedium" material="ice" x="2.7" y="1.26" rotation="0" />
    <Pig type="BasicMedium" x="2.7" y="-0.15" rotation="0" />
    <Block type="Triangle" material="ice" x="2.285" y="1.78" rotation="90" />
    <Block type="Triangle" material="ice" x="3.115" y="1.78" rotation="0" />
    <Block type="TriangleHole" material="ice" x="1.2" y="-0.11" rotation="0" />
    <Block type="TriangleHole" material="ice" x="4.2" y="-0.11" rotation="0" />
    <Platform type="Platform" x="6.1" y="1.89" rotation="0" scaleX="1.452" scaleY="1" />
    <Pig type="BasicMedium" x="6.1" y="2.58" rotation="0" />
  </GameObjects>
</Level>
