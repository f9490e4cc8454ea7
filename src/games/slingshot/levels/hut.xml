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
    <Block type="RectBig" material="wood" x="-0.92" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="0.92" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="0" y="-1.33" rotation="0" />
    <Block type="RectMedium" material="wood" x="-0.92" y="-0.38" rotation="90" />
    <Block type="RectMedium" material="wood" x="0.92" y="-0.38" rotation="90" />
    <Block type="RectBig" material="wood" x="0" y="0.57" rotation="0" />
    <Pig type="BasicSmall" x="-0.3" y="-0.995" rotation="0" />
    <Block type="RectTiny" material="stone" x="0.9" y="0.895" rotation="90" />
    <Block type="Triangle" material="wood" x="-0.465" y="1.09" rotation="90" />
    <Block type="Triangle" material="wood" x="0.365" y="1.09" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.185" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="2.815" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="2.5" y="-2.54" rotation="0" />
    <Block type="TriangleHole" material="wood" x="2.5" y="-2.01" rotation="0" />
    <Block type="RectSmall" material="wood" x="3.585" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.215" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.9" y="-2.54" rotation="0" />
    <Block type="TriangleHole" material="wood" x="3.9" y="-2.01" rotation="0" />
  </GameObjects>
</Level>
