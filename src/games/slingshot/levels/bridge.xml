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
    <Platform type="Platform" x="-1.27" y="-2.852" rotation="50.194" scaleX="3.527" scaleY="0.968" />
    <Platform type="Platform" x="-1.655" y="-3.545" rotation="0" scaleX="0.629" scaleY="1.145" />
    <Platform type="Platform" x="-1.305" y="-3.335" rotation="0" scaleX="0.629" scaleY="1.823" />
    <Platform type="Platform" x="-0.955" y="-3.125" rotation="0" scaleX="0.629" scaleY="2.5" />
    <Platform type="Platform" x="-0.4" y="-2.86" rotation="0" scaleX="1.29" scaleY="3.355" />
    <Platform type="Platform" x="6.225" y="-2.86" rotation="0" scaleX="1.21" scaleY="3.355" />
    <Block type="RectMedium" material="wood" x="1.77" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="2" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="3.84" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.07" y="-2.66" rotation="90" />
    <Block type="RectBig" material="wood" x="0.85" y="-1.71" rotation="0" />
    <Block type="RectBig" material="wood" x="2.92" y="-1.71" rotation="0" />
    <Block type="RectBig" material="wood" x="4.99" y="-1.71" rotation="0" />
    <Pig type="BasicSmall" x="0.9" y="-3.275" rotation="0" />
    <Pig type="BasicMedium" x="2.92" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="stone" x="2.19" y="-1.175" rotation="90" />
    <Block type="RectSmall" material="stone" x="3.65" y="-1.175" rotation="90" />
    <Block type="RectMedium" material="stone" x="2.92" y="-0.64" rotation="0" />
    <Pig type="BasicSmall" x="2.92" y="-1.375" rotation="0" />
    <Block type="TriangleHole" material="stone" x="2.92" y="-0.11" rotation="0" />
    <Block type="RectFat" material="stone" x="0.85" y="-1.385" rotation="0" />
    <Block type="RectTiny" material="wood" x="0.05" y="-1.385" rotation="90" />
    <Block type="RectTiny" material="wood" x="1.65" y="-1.385" rotation="90" />
    <Block type="RectBig" material="wood" x="0.85" y="-1.06" rotation="0" />
    <Block type="RectFat" material="stone" x="4.99" y="-1.385" rotation="0" />
    <Block type="RectTiny" material="wood" x="4.19" y="-1.385" rotation="90" />
    <Block type="RectTiny" material="wood" x="5.79" y="-1.385" rotation="90" />
    <Block type="RectBig" material="wood" x="4.99" y="-1.06" rotation="0" />
  </GameObjects>
</Level>
