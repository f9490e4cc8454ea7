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
    <Block type="RectMedium" material="wood" x="0.47" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.93" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.2" y="-1.71" rotation="0" />
    <Block type="RectMedium" material="wood" x="0.67" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.73" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.2" y="0.19" rotation="0" />
    <Pig type="BasicSmall" x="1.2" y="-1.375" rotation="0" />
    <Block type="RectSmall" material="wood" x="0.57" y="0.725" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.83" y="0.725" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.2" y="1.26" rotation="0" />
    <Pig type="BasicSmall" x="1.2" y="0.525" rotation="0" />
    <Block type="Triangle" material="wood" x="0.785" y="1.78" rotation="90" />
    <Block type="Triangle" material="wood" x="1.615" y="1.78" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.68" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.52" y="-3.075" rotation="90" />
    <Block type="RectBig" material="wood" x="3.6" y="-2.54" rotation="0" />
    <Pig type="BasicSmall" x="3.6" y="-3.275" rotation="0" />
    <Block type="TriangleHole" material="wood" x="3.6" y="-2.01" rotation="0" />
  </GameObjects>
</Level>
