<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="0" y="0.7" />
  <GameObjects>
    <Bounds left="-15" right="15" top="8.1" />
    <Rope x="3.1" y="-0.75" toX="3.1" toY="-3.5" />
    <Chain x="-7.9" y="4.7" toX="-7.75" toY="3" />
    <Balloon x="-7.5" y="7.7" toX="-7.5" toY="4.75" lift="4.3" />
    <Balloon x="3.1" y="1.3" toX="3.1" toY="-0.2" lift="2" />
    <Hinge x="-4.15" y="4.7" />
    <Bolt x="6.8" y="3" />
    <Motor x="6.8" y="-2.4" turn="-89" seconds="1" buttonX="3.1" buttonY="4.1" runs="1" />
    <Platform type="Platform" x="-0.7" y="-1.025" rotation="0" scaleX="10" scaleY="0.726" />
    <!-- 1. The balloon lets the trough down -->
    <Block type="Girder" x="-6" y="4.7" rotation="0" scaleX="2" />
    <Block type="IronBall" x="-5.3" y="5.525" rotation="0" scaleX="1.4" scaleY="1.4" />
    <!-- 2. The ball goes round -->
    <Platform type="Platform" x="-9.23" y="2.467" rotation="18.65" scaleX="6.809" scaleY="0.71" />
    <Platform type="Platform" x="-14.25" y="0.1" rotation="0" scaleX="1.129" scaleY="12.581" />
    <Platform type="Platform" x="-13.671" y="0.502" rotation="-61.928" scaleX="2.903" scaleY="0.71" />
    <Platform type="Platform" x="-12.599" y="-0.862" rotation="-42.709" scaleX="3.176" scaleY="0.71" />
    <Platform type="Platform" x="-10.898" y="-1.997" rotation="-26.565" scaleX="3.929" scaleY="0.71" />
    <Platform type="Platform" x="-7.502" y="-3.101" rotation="-14.036" scaleX="8.141" scaleY="0.71" />
    <Platform type="Platform" x="-8.15" y="-3.45" rotation="0" scaleX="4.032" scaleY="1.129" />
    <!-- 3. It bowls the skittles into the charge -->
    <Pig type="BasicMedium" x="-3.3" y="-3.12" rotation="0" />
    <Pig type="BasicMedium" x="-2.4" y="-3.12" rotation="0" />
    <TNT type="" x="-1.5" y="-3.225" rotation="0" />
    <TNT type="" x="0.3" y="-3.225" rotation="0" />
    <TNT type="" x="2.1" y="-3.225" rotation="0" />
    <!-- 4. That frees a balloon, which rings the bell -->
    <Block type="Wheel" x="3.1" y="-0.5" rotation="0" />
    <!-- 5. The mallet -->
    <Block type="Girder" x="6.8" y="0.25" rotation="90" scaleX="2.95" />
    <Block type="Girder" x="6.8" y="3.2" rotation="180" scaleY="5.6" />
    <Block type="RectSmall" material="stone" x="11.38" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectSmall" material="stone" x="13.22" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectBig" material="stone" x="12.3" y="-2.19" rotation="0" />
    <Pig type="BasicBig" x="12.3" y="-3.015" rotation="0" />
    <Block type="RectSmall" material="stone" x="11.57" y="-1.555" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="13.03" y="-1.555" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="12.3" y="-0.92" rotation="0" />
    <Pig type="BasicMedium" x="12.3" y="-1.7" rotation="0" />
    <Block type="TriangleHole" material="stone" x="12.3" y="-0.39" rotation="0" scaleX="2" />
  </GameObjects>
</Level>
