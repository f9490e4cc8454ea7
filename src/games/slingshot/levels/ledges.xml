<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="5.6" y="-0.9" rotation="0" scaleX="1.29" scaleY="9.677" />
    <Platform type="Platform" x="3.85" y="-2.975" rotation="0" scaleX="4.677" scaleY="0.565" />
    <Block type="RectSmall" material="ice" x="3.47" y="-2.375" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.93" y="-2.375" rotation="90" />
    <Block type="RectMedium" material="ice" x="4.2" y="-1.84" rotation="0" />
    <Pig type="BasicSmall" x="4.2" y="-2.575" rotation="0" />
    <Platform type="Platform" x="4" y="-1.275" rotation="0" scaleX="4.194" scaleY="0.565" />
    <Block type="RectSmall" material="ice" x="3.47" y="-0.675" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.93" y="-0.675" rotation="90" />
    <Block type="RectMedium" material="ice" x="4.2" y="-0.14" rotation="0" />
    <Pig type="BasicSmall" x="4.2" y="-0.875" rotation="0" />
    <Platform type="Platform" x="4.15" y="0.425" rotation="0" scaleX="3.71" scaleY="0.565" />
    <Block type="RectSmall" material="ice" x="3.47" y="1.025" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.93" y="1.025" rotation="90" />
    <Block type="RectMedium" material="ice" x="4.2" y="1.56" rotation="0" />
    <Pig type="BasicSmall" x="4.2" y="0.825" rotation="0" />
    <Platform type="Platform" x="4.35" y="2.175" rotation="0" scaleX="5.323" scaleY="0.565" />
    <Platform type="Platform" x="3.85" y="-3.5" rotation="0" scaleX="4.677" scaleY="1.29" />
  </GameObjects>
</Level>
