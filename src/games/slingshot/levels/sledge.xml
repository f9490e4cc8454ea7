<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="1" y="-2.7" rotation="0" scaleX="5.484" scaleY="3.871" />
    <Platform type="Platform" x="-1.266" y="-2.687" rotation="51.34" scaleX="4.131" scaleY="0.968" />
    <Platform type="Platform" x="-1.68" y="-3.505" rotation="0" scaleX="0.71" scaleY="1.274" />
    <Platform type="Platform" x="-1.28" y="-3.255" rotation="0" scaleX="0.71" scaleY="2.081" />
    <Platform type="Platform" x="-0.88" y="-3.005" rotation="0" scaleX="0.71" scaleY="2.887" />
    <Block type="CircleSmall" material="wood" x="0.5" y="-1.275" rotation="0" />
    <Block type="CircleSmall" material="wood" x="2.1" y="-1.275" rotation="0" />
    <Block type="RectBig" material="wood" x="1.3" y="-0.94" rotation="0" scaleX="1.3" />
    <Block type="Triangle" material="stone" x="0.4" y="-0.42" rotation="0" />
    <Block type="SquareHole" material="stone" x="1.3" y="-0.41" rotation="0" />
    <Pig type="BasicSmall" x="1.3" y="0.235" rotation="0" />
    <Pig type="BasicMedium" x="2.2" y="-0.45" rotation="0" />
    <Block type="RectSmall" material="ice" x="2.93" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.77" y="-3.075" rotation="90" />
    <Block type="RectBig" material="ice" x="3.85" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="3.85" y="-3.12" rotation="0" />
    <Platform type="Platform" x="6" y="-2.3" rotation="0" scaleX="2.903" scaleY="5.161" />
    <Block type="RectSmall" material="ice" x="5.27" y="-0.275" rotation="90" />
    <Block type="RectSmall" material="ice" x="6.73" y="-0.275" rotation="90" />
    <Block type="RectMedium" material="ice" x="6" y="0.26" rotation="0" />
    <Pig type="BasicSmall" x="6" y="-0.475" rotation="0" />
    <Block type="Triangle" material="ice" x="5.585" y="0.78" rotation="90" />
    <Block type="Triangle" material="ice" x="6.415" y="0.78" rotation="0" />
  </GameObjects>
</Level>
