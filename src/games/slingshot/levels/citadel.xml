<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlack" />
    <Bird type="BirdYellow" />
    <Bird type="BirdWhite" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="2.7" y="-3.45" rotation="0" scaleX="12.258" scaleY="1.452" />
    <Platform type="Platform" x="-1.208" y="-3.48" rotation="39.806" scaleX="1.26" scaleY="0.968" />
    <Platform type="Platform" x="6.608" y="-3.48" rotation="-39.806" scaleX="1.26" scaleY="0.968" />
    <Block type="RectMedium" material="stone" x="-0.88" y="-2.16" rotation="90" />
    <Block type="RectMedium" material="stone" x="0.58" y="-2.16" rotation="90" />
    <Block type="RectMedium" material="stone" x="-0.15" y="-1.21" rotation="0" />
    <Pig type="BasicMedium" x="-0.15" y="-2.62" rotation="0" />
    <Block type="RectMedium" material="wood" x="-0.88" y="-0.26" rotation="90" />
    <Block type="RectMedium" material="wood" x="0.58" y="-0.26" rotation="90" />
    <Block type="RectMedium" material="stone" x="-0.15" y="0.69" rotation="0" />
    <Block type="SquareSmall" material="stone" x="-0.775" y="1.015" rotation="0" />
    <Block type="SquareSmall" material="stone" x="-0.15" y="1.015" rotation="0" />
    <Block type="SquareSmall" material="stone" x="0.475" y="1.015" rotation="0" />
    <Pig type="BasicSmall" x="-0.15" y="-0.875" rotation="0" />
    <Block type="RectMedium" material="stone" x="4.82" y="-2.16" rotation="90" />
    <Block type="RectMedium" material="stone" x="6.28" y="-2.16" rotation="90" />
    <Block type="RectMedium" material="stone" x="5.55" y="-1.21" rotation="0" />
    <Pig type="BasicMedium" x="5.55" y="-2.62" rotation="0" />
    <Block type="RectMedium" material="ice" x="4.82" y="-0.26" rotation="90" />
    <Block type="RectMedium" material="ice" x="6.28" y="-0.26" rotation="90" />
    <Block type="RectMedium" material="stone" x="5.55" y="0.69" rotation="0" />
    <Block type="SquareSmall" material="ice" x="4.925" y="1.015" rotation="0" />
    <Block type="SquareSmall" material="ice" x="5.55" y="1.015" rotation="0" />
    <Block type="SquareSmall" material="ice" x="6.175" y="1.015" rotation="0" />
    <Pig type="BasicSmall" x="5.55" y="-0.875" rotation="0" />
    <Block type="RectBig" material="stone" x="1.78" y="-1.97" rotation="90" />
    <Block type="RectBig" material="stone" x="3.62" y="-1.97" rotation="90" />
    <Block type="RectBig" material="stone" x="2.7" y="-0.83" rotation="0" />
    <TNT type="" x="2.35" y="-2.725" rotation="0" />
    <TNT type="" x="3.05" y="-2.725" rotation="0" />
    <Block type="RectMedium" material="stone" x="1.78" y="0.12" rotation="90" />
    <Block type="RectMedium" material="stone" x="3.62" y="0.12" rotation="90" />
    <Block type="RectBig" material="stone" x="2.7" y="1.07" rotation="0" />
    <Pig type="BasicBig" x="2.7" y="-0.235" rotation="0" />
    <Block type="RectSmall" material="wood" x="1.97" y="1.605" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.43" y="1.605" rotation="90" />
    <Block type="RectMedium" material="wood" x="2.7" y="2.14" rotation="0" />
    <Pig type="BasicSmall" x="2.7" y="1.405" rotation="0" />
    <Block type="Triangle" material="stone" x="2.285" y="2.66" rotation="90" />
    <Block type="Triangle" material="stone" x="3.115" y="2.66" rotation="0" />
    <Block type="SquareHole" material="stone" x="1.18" y="-2.58" rotation="0" />
    <Block type="SquareHole" material="wood" x="1.18" y="-1.74" rotation="0" />
    <Block type="TriangleHole" material="ice" x="1.18" y="-0.9" rotation="0" />
    <Block type="SquareHole" material="stone" x="4.22" y="-2.58" rotation="0" />
    <Block type="SquareHole" material="wood" x="4.22" y="-1.74" rotation="0" />
    <Block type="TriangleHole" material="ice" x="4.22" y="-0.9" rotation="0" />
    <Platform type="Platform" x="6.0" y="2.09" rotation="0" scaleX="1.452" scaleY="1" />
    <Pig type="BasicMedium" x="6.0" y="2.78" rotation="0" />
  </GameObjects>
</Level>
