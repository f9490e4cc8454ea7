<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdMagnet" />
    <Bird type="BirdMagnet" />
    <Bird type="BirdMagnet" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <!-- A sealed cave: only a pull gets in. -->
    <Platform type="Platform" x="-1.05" y="-2.6" scaleX="1.129" scaleY="2.903" />
    <Platform type="Platform" x="4.45" y="-2.6" scaleX="1.129" scaleY="2.903" />
    <Platform type="Platform" x="1.7" y="-1.4" scaleX="10" scaleY="0.968" />
    <Block type="Circle" material="stone" x="-0.1" y="-3.1" rotation="0" />
    <Block type="Circle" material="stone" x="3.5" y="-3.1" rotation="0" />
    <Pig type="BasicMedium" x="1.05" y="-3.12" rotation="0" />
    <Pig type="BasicMedium" x="2.35" y="-3.12" rotation="0" />
    <Block type="SquareSmall" material="ice" x="1.7" y="-3.285" rotation="0" />
    <Block type="SquareSmall" material="ice" x="1.7" y="-2.855" rotation="0" />
    <!-- A tower behind it, to be pulled over. -->
    <Block type="RectBig" material="stone" x="5.57" y="-2.47" rotation="90" />
    <Block type="RectBig" material="stone" x="7.03" y="-2.47" rotation="90" />
    <Block type="RectMedium" material="stone" x="6.3" y="-1.33" rotation="0" />
    <Block type="RectMedium" material="wood" x="5.57" y="-0.38" rotation="90" />
    <Block type="RectMedium" material="wood" x="7.03" y="-0.38" rotation="90" />
    <Block type="RectMedium" material="wood" x="6.3" y="0.57" rotation="0" />
    <Block type="RectMedium" material="wood" x="5.57" y="1.52" rotation="90" />
    <Block type="RectMedium" material="wood" x="7.03" y="1.52" rotation="90" />
    <Pig type="BasicMedium" x="6.3" y="1.06" rotation="0" />
    <Block type="RectMedium" material="wood" x="6.3" y="2.47" rotation="0" />
    <Block type="TriangleHole" material="wood" x="6.3" y="3" rotation="0" />
  </GameObjects>
</Level>
