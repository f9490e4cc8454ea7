<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlack" />
    <Bird type="BirdBlue" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="Circle" material="stone" x="-0.4" y="-3.1" rotation="0" />
    <Block type="Circle" material="stone" x="0.55" y="-3.1" rotation="0" />
    <Block type="Circle" material="stone" x="1.5" y="-3.1" rotation="0" />
    <Block type="RectBig" material="stone" x="0.55" y="-2.59" rotation="0" scaleX="1.45" />
    <Block type="SquareHole" material="stone" x="-0.45" y="-2.06" rotation="0" />
    <Block type="SquareHole" material="stone" x="0.4" y="-2.06" rotation="0" />
    <Block type="RectFat" material="stone" x="-0.45" y="-1.215" rotation="90" />
    <Block type="RectSmall" material="stone" x="-0.45" y="-0.68" rotation="0" />
    <Block type="SquareSmall" material="stone" x="0.4" y="-1.425" rotation="0" />
    <Block type="RectMedium" material="wood" x="1" y="-1.64" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.9" y="-1.64" rotation="90" />
    <Block type="RectMedium" material="stone" x="1.45" y="-0.69" rotation="0" scaleX="0.85" />
    <Pig type="BasicSmall" x="1.45" y="-2.255" rotation="0" />
    <Block type="CircleSmall" material="stone" x="2.7" y="-3.275" rotation="0" />
    <Block type="CircleSmall" material="stone" x="3.9" y="-3.275" rotation="0" />
    <Block type="RectBig" material="wood" x="3.3" y="-2.94" rotation="0" />
    <Block type="RectFat" material="stone" x="2.5" y="-2.405" rotation="90" />
    <Block type="RectFat" material="stone" x="4.1" y="-2.405" rotation="90" />
    <TNT type="" x="3.3" y="-2.555" rotation="0" />
    <Block type="RectBig" material="stone" x="3.3" y="-1.87" rotation="0" />
    <Pig type="BasicMedium" x="3.3" y="-1.38" rotation="0" />
    <Block type="CircleSmall" material="stone" x="4.9" y="-3.275" rotation="0" />
    <Block type="CircleSmall" material="stone" x="6.1" y="-3.275" rotation="0" />
    <Block type="RectBig" material="wood" x="5.5" y="-2.94" rotation="0" />
    <Block type="RectFat" material="stone" x="4.7" y="-2.405" rotation="90" />
    <Block type="RectFat" material="stone" x="6.3" y="-2.405" rotation="90" />
    <Pig type="BasicMedium" x="5.5" y="-2.45" rotation="0" />
    <Block type="RectBig" material="stone" x="5.5" y="-1.87" rotation="0" />
    <Block type="SquareSmall" material="stone" x="5" y="-1.545" rotation="0" />
    <Block type="SquareSmall" material="stone" x="5.5" y="-1.545" rotation="0" />
    <Block type="SquareSmall" material="stone" x="6" y="-1.545" rotation="0" />
    <Block type="SquareSmall" material="stone" x="5.25" y="-1.115" rotation="0" />
    <Block type="SquareSmall" material="stone" x="5.75" y="-1.115" rotation="0" />
  </GameObjects>
</Level>
