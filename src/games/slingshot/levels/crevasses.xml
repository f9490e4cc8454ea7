<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdWhite" />
    <Bird type="BirdWhite" />
    <Bird type="BirdWhite" />
    <Bird type="BirdWhite" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-0.957" y="-2.576" rotation="53.973" scaleX="4.388" scaleY="0.968" />
    <Platform type="Platform" x="-1.5" y="-3.535" rotation="0" scaleX="0.581" scaleY="1.177" />
    <Platform type="Platform" x="-1.18" y="-3.315" rotation="0" scaleX="0.581" scaleY="1.887" />
    <Platform type="Platform" x="-0.86" y="-3.095" rotation="0" scaleX="0.581" scaleY="2.597" />
    <Platform type="Platform" x="-0.54" y="-2.875" rotation="0" scaleX="0.581" scaleY="3.306" />
    <Platform type="Platform" x="-0.05" y="-2.6" rotation="0" scaleX="1.129" scaleY="4.194" />
    <Platform type="Platform" x="2.65" y="-2.4" rotation="0" scaleX="2.419" scaleY="4.839" />
    <Platform type="Platform" x="5.45" y="-2.2" rotation="0" scaleX="1.452" scaleY="5.484" />
    <Pig type="BasicMedium" x="1.1" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="ice" x="0.5" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="1.7" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="ice" x="1.1" y="-2.54" rotation="0" scaleX="0.9" />
    <Pig type="BasicMedium" x="4.2" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="ice" x="3.6" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.8" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="ice" x="4.2" y="-2.54" rotation="0" scaleX="0.9" />
    <Block type="SquareHole" material="ice" x="2.65" y="-0.48" rotation="0" />
    <Block type="TriangleHole" material="ice" x="2.65" y="0.36" rotation="0" />
  </GameObjects>
</Level>
