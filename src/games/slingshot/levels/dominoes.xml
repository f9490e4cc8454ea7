<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-2.1" y="-3.3" rotation="0" scaleX="0.968" scaleY="1.935" />
    <Platform type="Platform" x="-2.524" y="-3.298" rotation="48.814" scaleX="1.715" scaleY="0.968" />
    <Platform type="Platform" x="-2.555" y="-3.555" rotation="0" scaleX="0.629" scaleY="1.113" />
    <Platform type="Platform" x="-1.676" y="-3.298" rotation="-48.814" scaleX="1.715" scaleY="0.968" />
    <Platform type="Platform" x="-1.645" y="-3.555" rotation="0" scaleX="0.629" scaleY="1.113" />
    <Block type="RectBig" material="wood" x="-0.5" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="0.5" y="-2.47" rotation="90" />
    <Block type="RectBig" material="stone" x="1.5" y="-2.47" rotation="90" />
    <Block type="RectBig" material="stone" x="2.5" y="-2.47" rotation="90" />
    <Block type="RectBig" material="stone" x="3.5" y="-2.47" rotation="90" />
    <Platform type="Platform" x="3.8" y="-0.775" rotation="0" scaleX="8.71" scaleY="0.887" />
    <Platform type="Platform" x="6.15" y="-2.45" rotation="0" scaleX="1.129" scaleY="4.677" />
    <Pig type="BasicSmall" x="4.3" y="-3.275" rotation="0" />
    <Pig type="BasicMedium" x="5" y="-3.12" rotation="0" />
    <Block type="RectTiny" material="wood" x="2.385" y="-0.285" rotation="90" />
    <Block type="RectTiny" material="wood" x="3.015" y="-0.285" rotation="90" />
    <Block type="RectSmall" material="wood" x="2.7" y="0.04" rotation="0" />
    <Block type="TriangleHole" material="wood" x="2.7" y="0.57" rotation="0" />
    <Block type="RectTiny" material="wood" x="4.585" y="-0.285" rotation="90" />
    <Block type="RectTiny" material="wood" x="5.215" y="-0.285" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.9" y="0.04" rotation="0" />
    <Block type="TriangleHole" material="wood" x="4.9" y="0.57" rotation="0" />
  </GameObjects>
</Level>
