<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlack" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectFat" material="stone" x="-0.6" y="-2.65" rotation="90" scaleX="2" />
    <Block type="RectFat" material="stone" x="0.8" y="-2.65" rotation="90" scaleX="2" />
    <Pig type="BasicMedium" x="0.1" y="-3.12" rotation="0" />
    <Block type="RectFat" material="stone" x="0.1" y="-1.585" rotation="0" scaleX="2.4" />
    <Block type="RectFat" material="stone" x="2.2" y="-2.65" rotation="90" scaleX="2" />
    <Block type="RectFat" material="stone" x="3.6" y="-2.65" rotation="90" scaleX="2" />
    <Pig type="BasicMedium" x="2.9" y="-3.12" rotation="0" />
    <Block type="RectFat" material="stone" x="2.9" y="-1.585" rotation="0" scaleX="2.4" />
    <Block type="RectFat" material="stone" x="2.2" y="-0.775" rotation="90" scaleX="1.4" />
    <Block type="RectFat" material="stone" x="3.6" y="-0.775" rotation="90" scaleX="1.4" />
    <Pig type="BasicSmall" x="2.9" y="-1.145" rotation="0" />
    <Block type="RectFat" material="stone" x="2.9" y="0.035" rotation="0" scaleX="2.4" />
    <Block type="RectFat" material="stone" x="5" y="-2.65" rotation="90" scaleX="2" />
    <Block type="RectFat" material="stone" x="6.4" y="-2.65" rotation="90" scaleX="2" />
    <Pig type="BasicMedium" x="5.7" y="-3.12" rotation="0" />
    <Block type="RectFat" material="stone" x="5.7" y="-1.585" rotation="0" scaleX="2.4" />
  </GameObjects>
</Level>
