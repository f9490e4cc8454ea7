<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="SquareHole" material="stone" x="1.6" y="-3.08" rotation="0" scaleX="1.25" />
    <Block type="SquareHole" material="stone" x="1.6" y="-2.24" rotation="0" scaleX="1.25" />
    <Block type="SquareHole" material="wood" x="1.6" y="-1.4" rotation="0" scaleX="1.25" />
    <Block type="SquareHole" material="stone" x="1.6" y="-0.56" rotation="0" scaleX="1.25" />
    <Block type="RectBig" material="stone" x="2.4" y="-0.03" rotation="0" scaleX="2.3" />
    <Block type="SquareHole" material="stone" x="0.55" y="0.5" rotation="0" />
    <Block type="RectFat" material="stone" x="0.55" y="1.135" rotation="0" />
    <Block type="Circle" material="stone" x="4" y="0.48" rotation="0" />
    <Block type="SquareTiny" material="wood" x="4.6" y="0.19" rotation="0" />
    <Block type="RectSmall" material="wood" x="1.37" y="0.505" rotation="90" />
    <Block type="RectSmall" material="wood" x="2.43" y="0.505" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.9" y="1.04" rotation="0" />
    <Pig type="BasicSmall" x="1.9" y="0.305" rotation="0" />
    <Block type="TriangleHole" material="wood" x="1.9" y="1.57" rotation="0" />
    <Block type="RectSmall" material="ice" x="2.78" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.62" y="-3.075" rotation="90" />
    <Block type="RectBig" material="wood" x="3.7" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="3.7" y="-3.12" rotation="0" />
    <Platform type="Platform" x="6" y="-2.9" rotation="0" scaleX="2.903" scaleY="3.226" />
    <Block type="RectSmall" material="stone" x="5.27" y="-1.475" rotation="90" />
    <Block type="RectSmall" material="stone" x="6.73" y="-1.475" rotation="90" />
    <Block type="RectMedium" material="stone" x="6" y="-0.94" rotation="0" />
    <Pig type="BasicMedium" x="6" y="-1.52" rotation="0" />
    <Block type="RectMedium" material="stone" x="6" y="-0.72" rotation="0" />
    <Platform type="Platform" x="-0.976" y="-2.799" rotation="48.366" scaleX="3.884" scaleY="0.968" />
    <Platform type="Platform" x="-1.38" y="-3.53" rotation="0" scaleX="0.71" scaleY="1.194" />
    <Platform type="Platform" x="-0.98" y="-3.305" rotation="0" scaleX="0.71" scaleY="1.919" />
    <Platform type="Platform" x="-0.58" y="-3.08" rotation="0" scaleX="0.71" scaleY="2.645" />
    <Platform type="Platform" x="-0.05" y="-2.8" rotation="0" scaleX="1.129" scaleY="3.548" />
  </GameObjects>
</Level>
