<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdWhite" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="1.65" y="-1.95" rotation="0" scaleX="1.129" scaleY="6.29" />
    <Platform type="Platform" x="4.178" y="1.567" rotation="-33.69" scaleX="6.978" scaleY="1.29" />
    <Platform type="Platform" x="6" y="-1.65" rotation="0" scaleX="1.29" scaleY="7.258" />
    <Platform type="Platform" x="1.625" y="2.75" rotation="0" scaleX="3.306" scaleY="1.129" />
    <Block type="RectSmall" material="wood" x="3.38" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.22" y="-3.075" rotation="90" />
    <Block type="RectBig" material="wood" x="4.3" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="4.3" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="ice" x="3.57" y="-2.005" rotation="90" />
    <Block type="RectSmall" material="ice" x="5.03" y="-2.005" rotation="90" />
    <Block type="RectMedium" material="ice" x="4.3" y="-1.47" rotation="0" />
    <Pig type="BasicSmall" x="4.3" y="-2.205" rotation="0" />
    <Block type="Circle" material="stone" x="4.3" y="-0.96" rotation="0" />
    <TNT type="" x="2.9" y="-3.225" rotation="0" />
    <Block type="RectMedium" material="stone" x="-0.73" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="0.73" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="0" y="-1.71" rotation="0" />
    <Pig type="BasicMedium" x="0" y="-3.12" rotation="0" />
    <Block type="Triangle" material="stone" x="-0.415" y="-1.19" rotation="90" />
    <Block type="Triangle" material="stone" x="0.415" y="-1.19" rotation="0" />
  </GameObjects>
</Level>
