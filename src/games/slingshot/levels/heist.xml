<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdMagnet" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
    <Bird type="BirdMagnet" />
  </Birds>
  <Slingshot x="-9" y="-2" />
  <GameObjects>
    <Bounds left="-11.5" right="12.5" top="8.8" />
    <Moon x="1.6" y="6" radius="1.3" reach="3" />
    <!-- The loot, and its keeper. -->
    <Block type="Circle" material="stone" x="1.953" y="4.337" rotation="-168" />
    <Block type="Circle" material="stone" x="2.781" y="4.777" rotation="-136" />
    <Block type="Circle" material="stone" x="3.25" y="5.589" rotation="-104" />
    <Block type="RectFat" material="wood" x="0.137" y="6.392" rotation="75" />
    <Pig type="BasicMedium" x="-0.438" y="6.546" rotation="75" />
    <Block type="SquareHole" material="wood" x="0.041" y="5.273" rotation="115" />
    <Block type="SquareHole" material="wood" x="2.46" y="7.49" rotation="-30" />
    <Block type="TriangleHole" material="wood" x="2.88" y="8.217" rotation="-30" />
    <!-- A funnel leads to the vault. -->
    <Platform type="Platform" x="1.947" y="-0.048" rotation="-37.694" scaleX="4.484" scaleY="0.806" />
    <Platform type="Platform" x="6.453" y="-0.048" rotation="37.694" scaleX="4.484" scaleY="0.806" />
    <Platform type="Platform" x="0.75" y="-1.25" scaleX="1.129" scaleY="7.258" />
    <Platform type="Platform" x="7.65" y="-1.25" scaleX="1.129" scaleY="7.258" />
    <Platform type="Platform" x="2.15" y="-1.1" scaleX="3.387" scaleY="0.968" />
    <Platform type="Platform" x="6.25" y="-1.1" scaleX="3.387" scaleY="0.968" />
    <Platform type="Platform" x="1.55" y="-0.35" scaleX="1.452" scaleY="1.452" />
    <Platform type="Platform" x="6.85" y="-0.35" scaleX="1.452" scaleY="1.452" />
    <Block type="RectSmall" material="ice" x="3.47" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.93" y="-3.075" rotation="90" />
    <TNT x="4.2" y="-3.225" rotation="0" />
    <Block type="RectMedium" material="wood" x="4.2" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="2.7" y="-3.12" rotation="0" />
    <Pig type="BasicMedium" x="5.7" y="-3.12" rotation="0" />
    <TNT x="1.7" y="-3.225" rotation="0" />
    <TNT x="1.7" y="-2.675" rotation="0" />
    <TNT x="6.7" y="-3.225" rotation="0" />
    <TNT x="6.7" y="-2.675" rotation="0" />
    <!-- The bank next door. -->
    <Block type="RectMedium" material="stone" x="8.7" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="10.5" y="-2.66" rotation="90" />
    <Block type="RectBig" material="stone" x="9.6" y="-1.71" rotation="0" />
    <Block type="RectMedium" material="stone" x="8.7" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="stone" x="10.5" y="-0.76" rotation="90" />
    <Block type="RectBig" material="stone" x="9.6" y="0.19" rotation="0" />
    <Block type="RectMedium" material="wood" x="8.7" y="1.14" rotation="90" />
    <Block type="RectMedium" material="wood" x="10.5" y="1.14" rotation="90" />
    <Block type="RectBig" material="wood" x="9.6" y="2.09" rotation="0" />
    <Block type="RectMedium" material="wood" x="8.87" y="3.04" rotation="90" />
    <Block type="RectMedium" material="wood" x="10.33" y="3.04" rotation="90" />
    <Pig type="BasicMedium" x="9.6" y="2.58" rotation="0" />
    <Block type="RectMedium" material="wood" x="9.6" y="3.99" rotation="0" />
    <Block type="TriangleHole" material="wood" x="9.6" y="4.52" rotation="0" />
  </GameObjects>
</Level>
