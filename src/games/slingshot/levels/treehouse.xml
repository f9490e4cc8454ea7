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
    <Platform type="Platform" x="2.85" y="-1.6" rotation="0" scaleX="1.129" scaleY="7.419" />
    <Platform type="Platform" x="1.3" y="-1.625" rotation="0" scaleX="4.194" scaleY="0.565" />
    <Platform type="Platform" x="2.85" y="0.675" rotation="0" scaleX="4.032" scaleY="0.565" />
    <Platform type="Platform" x="4.65" y="-2.125" rotation="0" scaleX="5" scaleY="0.565" />
    <Block type="RectSmall" material="wood" x="0.22" y="-1.025" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.68" y="-1.025" rotation="90" />
    <Block type="RectMedium" material="wood" x="0.95" y="-0.49" rotation="0" />
    <Pig type="BasicSmall" x="0.95" y="-1.225" rotation="0" />
    <Block type="TriangleHole" material="wood" x="0.75" y="0.04" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.07" y="1.275" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.53" y="1.275" rotation="90" />
    <Block type="RectMedium" material="wood" x="2.8" y="1.81" rotation="0" />
    <Pig type="BasicMedium" x="2.8" y="1.23" rotation="0" />
    <Block type="Triangle" material="wood" x="2.385" y="2.33" rotation="90" />
    <Block type="Triangle" material="wood" x="3.215" y="2.33" rotation="0" />
    <Block type="CircleSmall" material="stone" x="3.9" y="1.075" rotation="0" />
    <Block type="RectSmall" material="wood" x="4.47" y="-1.525" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.93" y="-1.525" rotation="90" />
    <Block type="RectMedium" material="ice" x="5.2" y="-0.99" rotation="0" />
    <Pig type="BasicMedium" x="5.2" y="-1.57" rotation="0" />
    <TNT type="" x="4" y="-1.675" rotation="0" />
  </GameObjects>
</Level>
