<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectMedium" material="stone" x="-0.83" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="0.63" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="-0.1" y="-1.71" rotation="0" />
    <Pig type="BasicSmall" x="-0.1" y="-3.275" rotation="0" />
    <Block type="RectSmall" material="wood" x="-0.83" y="-1.175" rotation="90" />
    <Block type="RectSmall" material="wood" x="0.63" y="-1.175" rotation="90" />
    <Block type="RectMedium" material="wood" x="-0.1" y="-0.64" rotation="0" />
    <Block type="SquareTiny" material="stone" x="-0.83" y="-0.42" rotation="0" />
    <Block type="SquareTiny" material="stone" x="-0.1" y="-0.42" rotation="0" />
    <Block type="SquareTiny" material="stone" x="0.63" y="-0.42" rotation="0" />
    <Block type="RectMedium" material="stone" x="4.77" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="6.23" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.5" y="-1.71" rotation="0" />
    <Pig type="BasicSmall" x="5.5" y="-3.275" rotation="0" />
    <Block type="RectSmall" material="wood" x="4.77" y="-1.175" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.23" y="-1.175" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.5" y="-0.64" rotation="0" />
    <Block type="SquareTiny" material="stone" x="4.77" y="-0.42" rotation="0" />
    <Block type="SquareTiny" material="stone" x="5.5" y="-0.42" rotation="0" />
    <Block type="SquareTiny" material="stone" x="6.23" y="-0.42" rotation="0" />
    <Pig type="BasicSmall" x="5.5" y="-1.375" rotation="0" />
    <Block type="RectBig" material="wood" x="1.78" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="3.62" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="2.7" y="-1.33" rotation="0" />
    <TNT type="" x="2.7" y="-3.225" rotation="0" />
    <TNT type="" x="2.7" y="-2.675" rotation="0" />
    <Block type="RectMedium" material="wood" x="1.78" y="-0.38" rotation="90" />
    <Block type="RectMedium" material="wood" x="3.62" y="-0.38" rotation="90" />
    <Block type="RectBig" material="wood" x="2.7" y="0.57" rotation="0" />
    <Pig type="BasicBig" x="2.7" y="-0.735" rotation="0" />
    <Block type="RectMedium" material="wood" x="2.7" y="0.79" rotation="0" />
    <Block type="Triangle" material="wood" x="2.285" y="1.31" rotation="90" />
    <Block type="Triangle" material="wood" x="3.115" y="1.31" rotation="0" />
    <Block type="SquareHole" material="wood" x="1.2" y="-3.08" rotation="0" />
    <Block type="SquareHole" material="wood" x="1.2" y="-2.24" rotation="0" />
    <Block type="TriangleHole" material="wood" x="1.2" y="-1.4" rotation="0" />
    <Block type="SquareHole" material="wood" x="4.2" y="-3.08" rotation="0" />
    <Block type="SquareHole" material="wood" x="4.2" y="-2.24" rotation="0" />
    <Block type="TriangleHole" material="wood" x="4.2" y="-1.4" rotation="0" />
    <Platform type="Platform" x="-1" y="2.09" rotation="0" scaleX="1.452" scaleY="1" />
    <Pig type="BasicMedium" x="-1" y="2.78" rotation="0" />
  </GameObjects>
</Level>
