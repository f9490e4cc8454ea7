<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="6.15" y="-2.2" rotation="0" scaleX="2.097" scaleY="5.484" />
    <Block type="RectSmall" material="stone" x="5.7" y="-0.075" rotation="90" />
    <Pig type="BasicSmall" x="6.3" y="-0.275" rotation="0" />
    <Block type="RectBig" material="wood" x="1.8" y="-3.357" rotation="0" scaleX="1.9" scaleY="1.3" />
    <Block type="RectFat" material="wood" x="0.05" y="-2.789" rotation="90" />
    <Block type="RectFat" material="wood" x="3.55" y="-2.789" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.25" y="-2.789" rotation="90" />
    <Block type="RectSmall" material="wood" x="2.35" y="-2.789" rotation="90" />
    <TNT type="" x="1.8" y="-2.939" rotation="0" />
    <Pig type="BasicSmall" x="0.7" y="-2.989" rotation="0" />
    <Pig type="BasicSmall" x="2.9" y="-2.989" rotation="0" />
    <Block type="RectBig" material="wood" x="1.8" y="-2.221" rotation="0" scaleX="2.6" scaleY="1.3" />
    <Block type="SquareSmall" material="wood" x="-0.6" y="-1.863" rotation="0" />
    <Block type="SquareSmall" material="wood" x="0.6" y="-1.863" rotation="0" />
    <Block type="SquareSmall" material="wood" x="1.8" y="-1.863" rotation="0" />
    <Block type="SquareSmall" material="wood" x="3" y="-1.863" rotation="0" />
    <Block type="SquareSmall" material="wood" x="4.2" y="-1.863" rotation="0" />
    <Block type="RectBig" material="wood" x="1.8" y="-1.505" rotation="0" scaleX="3.3" scaleY="1.3" />
    <Block type="Triangle" material="wood" x="-1.15" y="-0.952" rotation="0" />
    <Block type="RectSmall" material="wood" x="3.57" y="-0.937" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.03" y="-0.937" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.3" y="-0.402" rotation="0" />
    <Pig type="BasicMedium" x="4.3" y="-0.982" rotation="0" />
    <Block type="SquareTiny" material="wood" x="3.57" y="-0.182" rotation="0" />
    <Block type="SquareTiny" material="wood" x="4.3" y="-0.182" rotation="0" />
    <Block type="SquareTiny" material="wood" x="5.03" y="-0.182" rotation="0" />
    <Block type="RectSmall" material="wood" x="0.35" y="-0.937" rotation="90" scaleY="1.6" />
    <Block type="RectMedium" material="wood" x="0.35" y="-0.402" rotation="0" />
    <Block type="RectMedium" material="wood" x="0.35" y="0.548" rotation="90" scaleY="1.2" />
    <Block type="Triangle" material="ice" x="-0.14" y="0.308" rotation="0" scaleX="-0.85" scaleY="1.46" />
    <Block type="Triangle" material="ice" x="0.84" y="0.308" rotation="0" scaleX="0.85" scaleY="1.46" />
    <Block type="TriangleHole" material="wood" x="0.35" y="1.598" rotation="0" scaleX="0.5" scaleY="0.5" />
    <Block type="RectSmall" material="wood" x="2.25" y="-0.937" rotation="90" scaleY="1.6" />
    <Block type="RectMedium" material="wood" x="2.25" y="-0.402" rotation="0" />
    <Block type="RectBig" material="wood" x="2.25" y="0.738" rotation="90" scaleY="1.2" />
    <Block type="Triangle" material="ice" x="1.76" y="0.488" rotation="0" scaleX="-0.85" scaleY="1.9" />
    <Block type="Triangle" material="ice" x="2.74" y="0.488" rotation="0" scaleX="0.85" scaleY="1.9" />
    <Block type="RectSmall" material="wood" x="2.25" y="1.878" rotation="0" />
    <Pig type="BasicSmall" x="2.25" y="2.213" rotation="0" />
  </GameObjects>
</Level>
