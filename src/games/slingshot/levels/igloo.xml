<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectFat" material="ice" x="-0.45" y="-3.285" rotation="0" />
    <Block type="RectFat" material="ice" x="-0.35" y="-2.855" rotation="0" />
    <Block type="RectFat" material="ice" x="-0.22" y="-2.425" rotation="0" />
    <Block type="RectFat" material="ice" x="1.85" y="-3.285" rotation="0" />
    <Block type="RectFat" material="ice" x="1.75" y="-2.855" rotation="0" />
    <Block type="RectFat" material="ice" x="1.62" y="-2.425" rotation="0" />
    <Block type="RectBig" material="ice" x="0.7" y="-2.1" rotation="0" />
    <Block type="RectFat" material="ice" x="0.27" y="-1.775" rotation="0" />
    <Block type="RectFat" material="ice" x="1.13" y="-1.775" rotation="0" />
    <Block type="RectSmall" material="ice" x="0.7" y="-1.45" rotation="0" />
    <Pig type="BasicMedium" x="0.7" y="-3.12" rotation="0" />
    <Platform type="Platform" x="4.7" y="-2.9" rotation="0" scaleX="5.806" scaleY="3.226" />
    <Block type="RectFat" material="ice" x="3.55" y="-1.685" rotation="0" />
    <Block type="RectFat" material="ice" x="3.65" y="-1.255" rotation="0" />
    <Block type="RectFat" material="ice" x="3.78" y="-0.825" rotation="0" />
    <Block type="RectFat" material="ice" x="5.85" y="-1.685" rotation="0" />
    <Block type="RectFat" material="ice" x="5.75" y="-1.255" rotation="0" />
    <Block type="RectFat" material="ice" x="5.62" y="-0.825" rotation="0" />
    <Block type="RectBig" material="ice" x="4.7" y="-0.5" rotation="0" />
    <Block type="RectFat" material="ice" x="4.27" y="-0.175" rotation="0" />
    <Block type="RectFat" material="ice" x="5.13" y="-0.175" rotation="0" />
    <Block type="RectSmall" material="ice" x="4.7" y="0.15" rotation="0" />
    <Pig type="BasicMedium" x="4.7" y="-1.52" rotation="0" />
    <Pig type="BasicSmall" x="4.7" y="0.485" rotation="0" />
  </GameObjects>
</Level>
