<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlack" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="SquareHole" material="stone" x="0.35" y="-2.996" rotation="0" scaleY="1.2" />
    <Block type="SquareHole" material="stone" x="1.2" y="-2.996" rotation="0" scaleY="1.2" />
    <Block type="SquareHole" material="stone" x="4" y="-2.996" rotation="0" scaleY="1.2" />
    <Block type="SquareHole" material="stone" x="4.85" y="-2.996" rotation="0" scaleY="1.2" />
    <Block type="Triangle" material="stone" x="-0.5" y="-2.996" rotation="0" scaleX="-1" scaleY="1.229" />
    <Block type="RectMedium" material="stone" x="0.74" y="-2.382" rotation="0" scaleX="0.97" />
    <Block type="Triangle" material="stone" x="5.7" y="-2.996" rotation="0" scaleY="1.229" />
    <Block type="RectMedium" material="stone" x="4.46" y="-2.382" rotation="0" scaleX="0.97" />
    <Pig type="BasicBig" x="2.6" y="-3.015" rotation="0" />
    <Block type="RectBig" material="stone" x="2.6" y="-2.382" rotation="0" />
    <Block type="SquareHole" material="stone" x="1.45" y="-1.852" rotation="0" />
    <Block type="SquareHole" material="stone" x="3.75" y="-1.852" rotation="0" />
    <Block type="Triangle" material="stone" x="0.6" y="-1.862" rotation="90" />
    <Block type="Triangle" material="stone" x="4.6" y="-1.862" rotation="0" />
    <Pig type="BasicMedium" x="2.6" y="-1.892" rotation="0" />
    <Block type="RectBig" material="stone" x="2.6" y="-1.322" rotation="0" scaleX="1.45" />
    <Block type="Triangle" material="stone" x="1.55" y="-0.802" rotation="90" />
    <Block type="Triangle" material="stone" x="3.65" y="-0.802" rotation="0" />
    <Block type="RectSmall" material="stone" x="2.1" y="-0.787" rotation="90" />
    <Block type="RectSmall" material="stone" x="3.1" y="-0.787" rotation="90" />
    <Pig type="BasicSmall" x="2.6" y="-0.987" rotation="0" />
    <Block type="RectMedium" material="stone" x="2.6" y="-0.252" rotation="0" />
    <Block type="Triangle" material="wood" x="2.185" y="0.268" rotation="90" />
    <Block type="Triangle" material="wood" x="3.015" y="0.268" rotation="0" />
  </GameObjects>
</Level>
