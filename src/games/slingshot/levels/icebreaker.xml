<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdYellow" />
    <Bird type="BirdWhite" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-0.85" y="-2.85" rotation="0" scaleX="2.742" scaleY="3.387" />
    <Platform type="Platform" x="-2.055" y="-2.823" rotation="54.782" scaleX="3.356" scaleY="0.968" />
    <Platform type="Platform" x="-2.43" y="-3.542" rotation="0" scaleX="0.548" scaleY="1.153" />
    <Platform type="Platform" x="-2.13" y="-3.33" rotation="0" scaleX="0.548" scaleY="1.839" />
    <Platform type="Platform" x="-1.83" y="-3.118" rotation="0" scaleX="0.548" scaleY="2.524" />
    <Block type="RectSmall" material="ice" x="-1.58" y="-1.375" rotation="90" />
    <Block type="RectSmall" material="ice" x="-0.12" y="-1.375" rotation="90" />
    <Block type="RectMedium" material="ice" x="-0.85" y="-0.84" rotation="0" />
    <Pig type="BasicMedium" x="-0.85" y="-1.42" rotation="0" />
    <Block type="TriangleHole" material="ice" x="-0.85" y="-0.31" rotation="0" />
    <Block type="RectBig" material="stone" x="3.4" y="-3.39" rotation="0" scaleX="2.2" />
    <Block type="RectFat" material="stone" x="1.35" y="-2.855" rotation="90" />
    <Block type="RectFat" material="stone" x="5.45" y="-2.855" rotation="90" />
    <Block type="RectSmall" material="stone" x="2.65" y="-2.855" rotation="90" />
    <Block type="RectSmall" material="stone" x="4.15" y="-2.855" rotation="90" />
    <TNT type="" x="3.1" y="-3.005" rotation="0" />
    <TNT type="" x="3.7" y="-3.005" rotation="0" />
    <Pig type="BasicMedium" x="2.05" y="-2.9" rotation="0" />
    <Pig type="BasicMedium" x="4.75" y="-2.9" rotation="0" />
    <Block type="RectBig" material="stone" x="1.68" y="-2.254" rotation="0" scaleX="1.1" scaleY="1.6" />
    <Block type="RectBig" material="stone" x="2.67" y="-1.048" rotation="90" scaleY="1.2" />
    <Block type="RectBig" material="stone" x="5.12" y="-2.254" rotation="0" scaleX="1.1" scaleY="1.6" />
    <Block type="RectBig" material="stone" x="4.13" y="-1.048" rotation="90" scaleY="1.2" />
    <Block type="RectMedium" material="wood" x="3.4" y="0.092" rotation="0" />
    <Block type="Triangle" material="stone" x="1.1" y="-1.668" rotation="0" />
    <Block type="SquareSmall" material="wood" x="2" y="-1.863" rotation="0" />
    <Block type="RectSmall" material="ice" x="4.52" y="-1.653" rotation="90" />
    <Block type="RectSmall" material="ice" x="5.88" y="-1.653" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.2" y="-1.118" rotation="0" />
    <Pig type="BasicSmall" x="5.2" y="-1.853" rotation="0" />
    <Block type="RectTiny" material="ice" x="4.785" y="-0.793" rotation="90" />
    <Block type="RectTiny" material="ice" x="5.415" y="-0.793" rotation="90" />
    <Block type="RectSmall" material="ice" x="5.1" y="-0.468" rotation="0" />
    <Block type="TriangleHole" material="ice" x="5.1" y="0.062" rotation="0" />
  </GameObjects>
</Level>
