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
    <Platform type="Platform" x="0.6" y="-2.1" scaleX="1.29" scaleY="4.516" />
    <Platform type="Platform" x="6.8" y="-2.1" scaleX="1.29" scaleY="4.516" />
    <Platform type="Platform" x="3.7" y="-0.35" scaleX="11.29" scaleY="1.129" />
    <Block type="Circle" material="stone" x="1.6" y="-3.1" rotation="0" />
    <Block type="Circle" material="stone" x="5.8" y="-3.1" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.97" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.43" y="-3.075" rotation="90" />
    <Pig type="BasicMedium" x="3.7" y="-3.12" rotation="0" />
    <Block type="RectMedium" material="wood" x="3.7" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="3.7" y="-2.05" rotation="0" />
    <Block type="RectMedium" material="wood" x="5.47" y="0.84" rotation="90" />
    <Block type="RectMedium" material="wood" x="6.93" y="0.84" rotation="90" />
    <Pig type="BasicMedium" x="6.2" y="0.38" rotation="0" />
    <Block type="RectMedium" material="wood" x="6.2" y="1.79" rotation="0" />
    <Block type="TriangleHole" material="wood" x="6.2" y="2.32" rotation="0" />
  </GameObjects>
</Level>
