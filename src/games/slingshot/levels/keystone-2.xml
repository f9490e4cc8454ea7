<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
    <Bird type="BirdWhite" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-0.838" y="-2.962" rotation="45" scaleX="3.421" scaleY="0.968" />
    <Platform type="Platform" x="-1.03" y="-3.505" rotation="0" scaleX="0.871" scaleY="1.274" />
    <Platform type="Platform" x="-0.53" y="-3.255" rotation="0" scaleX="0.871" scaleY="2.081" />
    <Platform type="Platform" x="0.075" y="-2.95" rotation="0" scaleX="1.21" scaleY="3.065" />
    <Platform type="Platform" x="5.95" y="-2.525" rotation="0" scaleX="1.452" scaleY="4.435" />
    <Block type="RectFat" material="ice" x="0" y="-1.575" rotation="90" />
    <Block type="RectBig" material="stone" x="1.2" y="-0.974" rotation="0" scaleX="1.45" scaleY="1.6" />
    <Block type="RectBig" material="stone" x="4.45" y="-0.974" rotation="0" scaleX="1.65" scaleY="1.6" />
    <Block type="RectBig" material="wood" x="2.72" y="-2.325" rotation="90" scaleX="1.141" scaleY="1.8" />
    <Block type="SquareHole" material="stone" x="0.9" y="-0.378" rotation="0" />
    <Block type="SquareHole" material="stone" x="0.9" y="0.462" rotation="0" />
    <Block type="TriangleHole" material="stone" x="0.9" y="1.302" rotation="0" />
    <Block type="SquareHole" material="stone" x="1.9" y="-0.378" rotation="0" />
    <Block type="TriangleHole" material="stone" x="1.9" y="0.462" rotation="0" />
    <Block type="RectMedium" material="stone" x="3.57" y="0.042" rotation="90" />
    <Block type="RectMedium" material="stone" x="5.03" y="0.042" rotation="90" />
    <Block type="RectMedium" material="stone" x="4.3" y="0.992" rotation="0" />
    <Pig type="BasicMedium" x="4.3" y="-0.418" rotation="0" />
    <Block type="Triangle" material="stone" x="3.885" y="1.512" rotation="90" />
    <Block type="Triangle" material="stone" x="4.715" y="1.512" rotation="0" />
    <Pig type="BasicMedium" x="1.05" y="-3.12" rotation="0" />
    <Pig type="BasicBig" x="2" y="-3.015" rotation="0" />
  </GameObjects>
</Level>
