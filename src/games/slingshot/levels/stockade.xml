<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdYellow" />
    <Bird type="BirdYellow" />
    <Bird type="BirdYellow" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectBig" material="wood" x="-0.4" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="0.3" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="1" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="0.3" y="-1.33" rotation="0" />
    <Block type="SquareTiny" material="wood" x="-0.62" y="-1.11" rotation="0" />
    <Block type="SquareTiny" material="wood" x="-0.007" y="-1.11" rotation="0" />
    <Block type="SquareTiny" material="wood" x="0.607" y="-1.11" rotation="0" />
    <Block type="SquareTiny" material="wood" x="1.22" y="-1.11" rotation="0" />
    <Block type="RectMedium" material="wood" x="1.97" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="3.43" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="2.7" y="-1.71" rotation="0" />
    <Block type="SquareHole" material="wood" x="2.7" y="-3.08" rotation="0" />
    <Pig type="BasicSmall" x="2.7" y="-2.435" rotation="0" />
    <Block type="Triangle" material="stone" x="2.285" y="-1.19" rotation="90" />
    <Block type="Triangle" material="stone" x="3.115" y="-1.19" rotation="0" />
    <Platform type="Platform" x="5.3" y="-2.55" rotation="0" scaleX="4.194" scaleY="4.355" />
    <Block type="RectMedium" material="wood" x="4.25" y="-0.36" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.77" y="-0.36" rotation="90" />
    <Block type="RectMedium" material="wood" x="6.23" y="-0.36" rotation="90" />
    <Block type="RectMedium" material="stone" x="5.5" y="0.59" rotation="0" />
    <Pig type="BasicMedium" x="5.5" y="-0.82" rotation="0" />
    <Block type="Triangle" material="stone" x="5.085" y="1.11" rotation="90" />
    <Block type="Triangle" material="stone" x="5.915" y="1.11" rotation="0" />
  </GameObjects>
</Level>
