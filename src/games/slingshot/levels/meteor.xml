<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="10.5" y="6.6" />
  <GameObjects>
    <Bounds left="-11" right="14" top="9.4" />
    <Moon x="-4.6" y="1" radius="1.7" reach="4.7" />
    <GoldenEgg x="7.2" y="-3.08" />
    <Platform type="Platform" x="11.5" y="4.7" scaleX="6.129" scaleY="1.29" />
    <!-- A charge sends the stones down the chute and into orbit. -->
    <Platform type="Platform" x="2.55" y="6.9" scaleX="3.71" scaleY="0.968" />
    <Platform type="Platform" x="-1.445" y="6.306" rotation="12.633" scaleX="9.587" scaleY="0.806" />
    <Platform type="Platform" x="2.4" y="1.55" scaleX="1.613" scaleY="16.29" />
    <Block type="Circle" material="stone" x="1.6" y="7.68" rotation="0" scaleX="1.2" scaleY="1.2" />
    <Block type="Circle" material="stone" x="2.6" y="7.68" rotation="0" scaleX="1.2" scaleY="1.2" />
    <TNT x="3.4" y="7.475" rotation="0" />
    <Platform type="Platform" x="5.25" y="6.85" scaleX="1.129" scaleY="4.032" />
    <Pig type="BasicMedium" x="-6.324" y="2.163" rotation="56" />
    <TNT x="-6.551" y="1.309" rotation="81" />
    <Block type="SquareSmall" material="ice" x="-7.035" y="1.386" rotation="81" />
    <TNT x="-6.532" y="0.589" rotation="102" />
    <TNT x="-7.07" y="0.475" rotation="102" />
    <Block type="RectFat" material="wood" x="-6.346" y="-0.211" rotation="-145.269" />
    <Block type="RectFat" material="wood" x="-5.212" y="-1.035" rotation="-106.731" />
    <Pig type="BasicMedium" x="-5.823" y="-0.683" rotation="144" />
    <Block type="RectBig" material="wood" x="-6.121" y="-1.094" rotation="144" scaleX="0.99" scaleY="1" />
    <Block type="TriangleHole" material="wood" x="-6.433" y="-1.523" rotation="144" />
    <Block type="SquareHole" material="stone" x="-5.394" y="2.966" rotation="22" />
    <Block type="SquareHole" material="stone" x="-3.875" y="-0.992" rotation="-160" />
    <Block type="SquareHole" material="wood" x="-3.588" y="-1.781" rotation="-160" />
    <Block type="TriangleHole" material="wood" x="-3.3" y="-2.571" rotation="-160" />
    <Block type="SquareHole" material="stone" x="-2.764" y="2.06" rotation="-60" />
    <Block type="SquareHole" material="stone" x="-2.037" y="2.48" rotation="-60" />
    <Block type="TriangleHole" material="stone" x="-1.309" y="2.9" rotation="-60" />
    <Block type="SquareHole" material="ice" x="-2.608" y="0.275" rotation="-110" />
    <Block type="TriangleHole" material="ice" x="-1.819" y="-0.012" rotation="-110" />
    <!-- The gatehouse. -->
    <Block type="RectMedium" material="stone" x="3.47" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="4.93" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="4.2" y="-1.71" rotation="0" />
    <Block type="RectMedium" material="wood" x="3.47" y="-0.76" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.93" y="-0.76" rotation="90" />
    <Pig type="BasicMedium" x="4.2" y="-1.22" rotation="0" />
    <Block type="RectMedium" material="wood" x="4.2" y="0.19" rotation="0" />
    <Block type="TriangleHole" material="wood" x="4.2" y="0.72" rotation="0" />
    <Block type="SquareHole" material="ice" x="7.2" y="-3.08" rotation="0" />
    <Block type="TriangleHole" material="wood" x="7.2" y="-2.24" rotation="0" />
    <Block type="SquareHole" material="wood" x="8.1" y="-3.08" rotation="0" />
  </GameObjects>
</Level>
