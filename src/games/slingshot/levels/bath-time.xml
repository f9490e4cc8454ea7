<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdPuffin" />
    <Bird type="BirdBlack" />
    <Bird type="BirdBlue" />
    <Bird type="BirdYellow" />
    <Bird type="BirdPuffin" />
  </Birds>
  <Slingshot x="-11" y="2" />
  <GameObjects>
    <Bounds left="-14.5" right="12.5" top="8" />
    <Bolt x="1" y="0.546" />
    <Bolt x="1" y="1.446" />
    <Bolt x="0.22" y="2.096" />
    <Bolt x="0.65" y="2.446" />
    <Water left="-40" right="40" top="-1.2" />
    <Platform type="Platform" x="-14.85" y="-1.65" rotation="0" scaleX="16.613" scaleY="6.935" />
    <!-- The soap -->
    <Block type="RectFat" material="ice" x="-5" y="-1.291" rotation="0" scaleX="3" scaleY="1.5" />
    <Pig type="BasicSmall" x="-5.5" y="-0.743" rotation="0" />
    <Pig type="BasicSmall" x="-4.5" y="-0.743" rotation="0" />
    <!-- The duck -->
    <Block type="Boat" material="wood" x="3" y="-1.154" rotation="0" scaleX="2.6" scaleY="1.7" />
    <Block type="RectSmall" material="wood" x="-0.02" y="-0.049" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.82" y="-0.049" rotation="90" />
    <Block type="RectBig" material="wood" x="0.9" y="0.486" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.08" y="-0.049" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.92" y="-0.049" rotation="90" />
    <Block type="RectBig" material="wood" x="3" y="0.486" rotation="0" />
    <Block type="RectSmall" material="wood" x="4.18" y="-0.049" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.02" y="-0.049" rotation="90" />
    <Block type="RectBig" material="wood" x="5.1" y="0.486" rotation="0" />
    <Pig type="BasicMedium" x="0.9" y="-0.094" rotation="0" />
    <TNT type="" x="2.65" y="-0.199" rotation="0" />
    <TNT type="" x="3.35" y="-0.199" rotation="0" />
    <Pig type="BasicMedium" x="5.1" y="-0.094" rotation="0" />
    <Block type="RectFat" material="wood" x="1" y="1.049" rotation="90" scaleX="1.3" scaleY="2" />
    <Block type="Circle" material="wood" x="1" y="2.176" rotation="0" scaleX="2.2" scaleY="2.2" />
    <Block type="Triangle" material="wood" x="-0.25" y="2.133" rotation="0" scaleX="-1.3" scaleY="0.7" />
    <Block type="CircleSmall" material="ice" x="0.65" y="2.449" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Pig type="BasicMedium" x="2.5" y="0.976" rotation="0" />
    <Pig type="BasicMedium" x="3.5" y="0.976" rotation="0" />
    <Block type="Triangle" material="stone" x="5.2" y="1.396" rotation="0" scaleX="-1.8" scaleY="1.95" />
    <!-- The tap, and the one who is next -->
    <Platform type="Platform" x="15.2" y="-0.1" rotation="0" scaleX="15.484" scaleY="11.935" />
    <Platform type="Platform" x="9.2" y="3.25" rotation="0" scaleX="3.871" scaleY="1.129" />
    <Platform type="Platform" x="8.4" y="2.55" rotation="0" scaleX="1.29" scaleY="1.129" />
    <Pig type="BasicBig" x="8.9" y="4.085" rotation="0" />
    <TNT type="" x="10" y="3.875" rotation="0" />
    <Pig type="BasicMedium" x="10.9" y="3.98" rotation="0" />
  </GameObjects>
</Level>
