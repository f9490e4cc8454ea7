<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectMedium" material="wood" x="1.08" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="2.92" y="-2.66" rotation="90" />
    <Block type="RectBig" material="wood" x="2" y="-1.71" rotation="0" />
    <Pig type="BasicSmall" x="2" y="-3.275" rotation="0" />
    <Block type="RectTiny" material="wood" x="2.9" y="-1.385" rotation="90" />
    <Block type="Triangle" material="wood" x="1.535" y="-1.19" rotation="90" />
    <Block type="Triangle" material="wood" x="2.365" y="-1.19" rotation="0" />
    <Block type="RectSmall" material="wood" x="-0.315" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="0.315" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="0" y="-2.54" rotation="0" />
    <Block type="TriangleHole" material="wood" x="0" y="-2.01" rotation="0" />
    <Block type="RectSmall" material="wood" x="3.685" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.315" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="4" y="-2.54" rotation="0" />
    <Block type="TriangleHole" material="wood" x="4" y="-2.01" rotation="0" />
  </GameObjects>
</Level>
