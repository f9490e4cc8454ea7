<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-12" y="6.3" />
  <GameObjects>
    <Bounds left="-15.3" right="13.5" top="9.6" />
    <Moon x="-5.5" y="8.4" radius="0.75" reach="1.7" />
    <Moon x="1.5" y="4.7" radius="1.5" reach="4.3" />
    <Moon x="10" y="8.4" radius="0.75" reach="1.8" />
    <GoldenEgg x="11.099" y="8.8" />
    <Rope x="-5.5" y="7.65" toX="-5.5" toY="1.5" />
    <Rope x="1.5" y="3.2" toX="1.5" toY="0" />
    <Rope x="10" y="7.65" toX="10" toY="4.1" />
    <Platform type="Platform" x="-13" y="4.4" scaleX="6.129" scaleY="1.29" />
    <!-- A weight over a well. -->
    <Block type="IronBall" x="-5.5" y="1.2" rotation="0" />
    <Platform type="Platform" x="-6.8" y="-1.6" scaleX="0.968" scaleY="6.129" />
    <Platform type="Platform" x="-4.2" y="-1.6" scaleX="0.968" scaleY="6.129" />
    <Block type="RectSmall" material="wood" x="-6.23" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="-4.77" y="-3.075" rotation="90" />
    <Pig type="BasicMedium" x="-5.5" y="-3.12" rotation="0" />
    <Block type="RectMedium" material="stone" x="-5.5" y="-2.54" rotation="0" />
    <Block type="RectSmall" material="ice" x="-6.23" y="-2.005" rotation="90" />
    <Block type="RectSmall" material="ice" x="-4.77" y="-2.005" rotation="90" />
    <Pig type="BasicSmall" x="-5.5" y="-2.205" rotation="0" />
    <Block type="RectMedium" material="wood" x="-5.5" y="-1.47" rotation="0" />
    <!-- A weight over a well. -->
    <Block type="IronBall" x="1.5" y="-0.3" rotation="0" />
    <Platform type="Platform" x="0.2" y="-2.35" scaleX="0.968" scaleY="3.71" />
    <Platform type="Platform" x="2.8" y="-2.35" scaleX="0.968" scaleY="3.71" />
    <Block type="RectSmall" material="wood" x="0.77" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="2.23" y="-3.075" rotation="90" />
    <Pig type="BasicMedium" x="1.5" y="-3.12" rotation="0" />
    <Block type="RectMedium" material="stone" x="1.5" y="-2.54" rotation="0" />
    <!-- A weight over a well. -->
    <Block type="IronBall" x="10" y="3.8" rotation="0" />
    <Platform type="Platform" x="8.7" y="-0.75" scaleX="0.968" scaleY="8.871" />
    <Platform type="Platform" x="11.3" y="-0.75" scaleX="0.968" scaleY="8.871" />
    <Block type="RectSmall" material="wood" x="9.27" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="10.73" y="-3.075" rotation="90" />
    <Pig type="BasicMedium" x="10" y="-3.12" rotation="0" />
    <Block type="RectMedium" material="stone" x="10" y="-2.54" rotation="0" />
    <Block type="RectSmall" material="ice" x="9.27" y="-2.005" rotation="90" />
    <Block type="RectSmall" material="ice" x="10.73" y="-2.005" rotation="90" />
    <Pig type="BasicSmall" x="10" y="-2.205" rotation="0" />
    <Block type="RectMedium" material="wood" x="10" y="-1.47" rotation="0" />
    <Block type="SquareHole" material="ice" x="11.099" y="8.8" rotation="-70" />
  </GameObjects>
</Level>
