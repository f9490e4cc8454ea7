<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="2.5" y="-2.6" rotation="0" scaleX="1.29" scaleY="4.194" />
    <Block type="SquareSmall" material="stone" x="2.5" y="-1.085" rotation="0" />
    <Block type="RectBig" material="stone" x="2.5" y="-0.76" rotation="0" scaleX="2.2" />
    <Block type="RectSmall" material="wood" x="0.45" y="-0.225" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.35" y="-0.225" rotation="90" />
    <Block type="RectMedium" material="wood" x="0.9" y="0.31" rotation="0" />
    <Pig type="BasicSmall" x="0.9" y="-0.425" rotation="0" />
    <Block type="CircleSmall" material="stone" x="0.9" y="0.645" rotation="0" />
    <Block type="RectSmall" material="wood" x="3.65" y="-0.225" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.55" y="-0.225" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.1" y="0.31" rotation="0" />
    <Pig type="BasicSmall" x="4.1" y="-0.425" rotation="0" />
    <Block type="CircleSmall" material="stone" x="4.1" y="0.645" rotation="0" />
    <Block type="RectFat" material="wood" x="2.5" y="-0.225" rotation="90" />
    <Block type="RectFat" material="wood" x="2.5" y="0.625" rotation="90" />
    <Block type="TriangleHole" material="wood" x="2.5" y="1.47" rotation="0" />
    <Block type="RectSmall" material="ice" x="3.68" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="5.52" y="-3.075" rotation="90" />
    <Block type="RectBig" material="ice" x="4.6" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="4.6" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="wood" x="-0.03" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.43" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="wood" x="0.7" y="-2.54" rotation="0" />
    <Pig type="BasicSmall" x="0.7" y="-3.275" rotation="0" />
    <Platform type="Platform" x="-0.8" y="-3.15" rotation="0" scaleX="0.968" scaleY="2.419" />
  </GameObjects>
</Level>
