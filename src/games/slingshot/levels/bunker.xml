<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlack" />
    <Bird type="BirdBlack" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectFat" material="stone" x="0.185" y="-3.075" rotation="90" />
    <Block type="RectFat" material="stone" x="1.815" y="-3.075" rotation="90" />
    <Block type="RectBig" material="stone" x="1" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="1" y="-3.12" rotation="0" />
    <Block type="RectBig" material="stone" x="1" y="-2.32" rotation="0" />
    <Block type="Triangle" material="stone" x="-0.46" y="-3.09" rotation="90" />
    <Block type="RectFat" material="stone" x="1" y="-1.995" rotation="0" />
    <Block type="SquareTiny" material="stone" x="0.1" y="-2.1" rotation="0" />
    <Block type="SquareTiny" material="stone" x="1.9" y="-2.1" rotation="0" />
    <Platform type="Platform" x="4.8" y="-3.25" rotation="0" scaleX="5.161" scaleY="2.097" />
    <Block type="RectFat" material="stone" x="3.985" y="-2.175" rotation="90" />
    <Block type="RectFat" material="stone" x="5.615" y="-2.175" rotation="90" />
    <Block type="RectBig" material="stone" x="4.8" y="-1.64" rotation="0" />
    <Pig type="BasicMedium" x="4.8" y="-2.22" rotation="0" />
    <Block type="RectBig" material="stone" x="4.8" y="-1.42" rotation="0" />
    <Block type="RectFat" material="stone" x="4.8" y="-1.095" rotation="0" />
    <Block type="SquareTiny" material="stone" x="3.9" y="-1.2" rotation="0" />
    <Block type="SquareTiny" material="stone" x="5.7" y="-1.2" rotation="0" />
  </GameObjects>
</Level>
