<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectMedium" material="wood" x="-0.55" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="0.15" y="-2.66" rotation="90" />
    <Block type="RectSmall" material="stone" x="-0.2" y="-1.71" rotation="0" scaleX="1.25" />
    <Block type="SquareHole" material="stone" x="-0.2" y="-1.18" rotation="0" />
    <Block type="SquareHole" material="stone" x="-0.2" y="-0.34" rotation="0" />
    <Block type="SquareHole" material="stone" x="-0.2" y="0.5" rotation="0" />
    <Block type="SquareHole" material="stone" x="-0.2" y="1.34" rotation="0" />
    <Block type="SquareHole" material="stone" x="-0.2" y="2.18" rotation="0" />
    <Block type="RectSmall" material="stone" x="-0.2" y="2.71" rotation="0" scaleX="1.25" />
    <Block type="RectSmall" material="stone" x="0.97" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="stone" x="2.43" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.7" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="1.7" y="-3.12" rotation="0" />
    <Block type="Triangle" material="ice" x="1.28" y="-2.02" rotation="0" />
    <Block type="Triangle" material="ice" x="2.12" y="-2.02" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.77" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.23" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="wood" x="3.5" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="3.5" y="-3.12" rotation="0" />
    <Block type="Triangle" material="ice" x="3.08" y="-2.02" rotation="0" />
    <Block type="Triangle" material="ice" x="3.92" y="-2.02" rotation="0" />
    <Block type="RectSmall" material="wood" x="4.57" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.03" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.3" y="-2.54" rotation="0" />
    <Pig type="BasicSmall" x="5.3" y="-3.275" rotation="0" />
    <Block type="Triangle" material="ice" x="4.88" y="-2.02" rotation="0" />
    <Block type="Triangle" material="ice" x="5.72" y="-2.02" rotation="0" />
  </GameObjects>
</Level>
