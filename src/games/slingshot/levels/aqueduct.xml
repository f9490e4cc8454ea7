<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectFat" material="stone" x="-0.3" y="-3.075" rotation="90" />
    <Block type="RectFat" material="stone" x="-0.3" y="-2.225" rotation="90" />
    <Block type="RectFat" material="stone" x="1.77" y="-3.075" rotation="90" />
    <Block type="RectFat" material="stone" x="1.77" y="-2.225" rotation="90" />
    <Block type="RectFat" material="stone" x="3.84" y="-3.075" rotation="90" />
    <Block type="RectFat" material="stone" x="3.84" y="-2.225" rotation="90" />
    <Block type="RectFat" material="stone" x="5.91" y="-3.075" rotation="90" />
    <Block type="RectFat" material="stone" x="5.91" y="-2.225" rotation="90" />
    <Block type="RectBig" material="stone" x="0.735" y="-1.69" rotation="0" />
    <Block type="RectBig" material="stone" x="2.805" y="-1.69" rotation="0" />
    <Block type="RectBig" material="stone" x="4.875" y="-1.69" rotation="0" />
    <Pig type="BasicMedium" x="0.735" y="-3.12" rotation="0" />
    <Pig type="BasicMedium" x="4.875" y="-3.12" rotation="0" />
    <Block type="RectFat" material="wood" x="0.2" y="-1.155" rotation="90" />
    <Block type="RectFat" material="wood" x="1.9" y="-1.155" rotation="90" />
    <Block type="RectFat" material="wood" x="3.6" y="-1.155" rotation="90" />
    <Block type="RectFat" material="wood" x="5.3" y="-1.155" rotation="90" />
    <Block type="RectMedium" material="stone" x="1.05" y="-0.62" rotation="0" />
    <Block type="RectMedium" material="ice" x="1.05" y="-0.4" rotation="0" />
    <Block type="RectMedium" material="stone" x="2.75" y="-0.62" rotation="0" />
    <Block type="RectMedium" material="ice" x="2.75" y="-0.4" rotation="0" />
    <Block type="RectMedium" material="stone" x="4.45" y="-0.62" rotation="0" />
    <Block type="RectMedium" material="ice" x="4.45" y="-0.4" rotation="0" />
    <Pig type="BasicMedium" x="2.75" y="-1.2" rotation="0" />
    <Pig type="BasicSmall" x="4.45" y="-0.065" rotation="0" />
    <Platform type="Platform" x="7.3" y="-1.25" rotation="0" scaleX="1.29" scaleY="8.548" />
    <Pig type="BasicMedium" x="7.3" y="1.78" rotation="0" />
  </GameObjects>
</Level>
