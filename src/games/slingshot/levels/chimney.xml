<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdWhite" />
    <Bird type="BirdBlue" />
    <Bird type="BirdWhite" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="0.05" y="-2.6" rotation="0" scaleX="0.806" scaleY="4.194" />
    <Platform type="Platform" x="5.95" y="-2.6" rotation="0" scaleX="0.806" scaleY="4.194" />
    <Platform type="Platform" x="0.884" y="-0.982" rotation="24.775" scaleX="4.619" scaleY="0.645" />
    <Platform type="Platform" x="5.116" y="-0.982" rotation="-24.775" scaleX="4.619" scaleY="0.645" />
    <Platform type="Platform" x="2.125" y="0" rotation="0" scaleX="0.565" scaleY="1.935" />
    <Platform type="Platform" x="3.875" y="0" rotation="0" scaleX="0.565" scaleY="1.935" />
    <TNT type="" x="3" y="-3.225" rotation="0" />
    <TNT type="" x="3" y="-2.675" rotation="0" />
    <Block type="RectSmall" material="ice" x="0.57" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="2.03" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="ice" x="1.3" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="1.3" y="-3.12" rotation="0" />
    <Pig type="BasicSmall" x="1.3" y="-2.205" rotation="0" />
    <Block type="RectSmall" material="ice" x="3.97" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="5.43" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="ice" x="4.7" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="4.7" y="-3.12" rotation="0" />
    <Pig type="BasicSmall" x="4.7" y="-2.205" rotation="0" />
    <Block type="RectBig" material="ice" x="3" y="0.71" rotation="0" />
  </GameObjects>
</Level>
