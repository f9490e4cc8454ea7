<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-10" y="-0.5" />
  <GameObjects>
    <Bounds left="-14" right="10" top="8.5" />
    <Motor x="-3.4" y="3.1" turn="540" seconds="3" />
    <Motor x="1.95" y="6.5" turn="-70" seconds="1.4" buttonX="0" buttonY="6.1" runs="1" />
    <Motor x="8.05" y="6.5" turn="70" seconds="1.4" buttonX="0" buttonY="6.1" runs="1" />
    <Motor x="1.95" y="1.9" turn="-70" seconds="1.4" buttonX="0" buttonY="2.1" runs="1" />
    <Motor x="8.05" y="1.9" turn="70" seconds="1.4" buttonX="0" buttonY="2.1" runs="1" />
    <Platform type="Platform" x="-10.9" y="-2.9" rotation="0" scaleX="6.129" scaleY="2.903" />
    <!-- The windmill turns at each launch -->
    <Block type="Girder" x="-3.4" y="3.1" rotation="90" scaleX="2.4" />
    <!-- The cabinet -->
    <Platform type="Platform" x="1.3" y="3.475" rotation="0" scaleX="0.968" scaleY="16.855" />
    <Block type="RectMedium" material="ice" x="1.3" y="-2.66" rotation="90" />
    <Platform type="Platform" x="8.7" y="2.45" rotation="0" scaleX="0.968" scaleY="20.161" />
    <Platform type="Platform" x="0.05" y="4.925" rotation="0" scaleX="3.065" scaleY="0.726" />
    <Block type="Girder" x="3.35" y="6.5" rotation="0" scaleX="1.6" />
    <Block type="Girder" x="6.65" y="6.5" rotation="0" scaleX="1.6" />
    <Block type="Girder" x="3.35" y="1.9" rotation="0" scaleX="1.6" />
    <Block type="Girder" x="6.65" y="1.9" rotation="0" scaleX="1.6" />
    <!-- The hopper -->
    <Block type="IronBall" x="2.5" y="7.075" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="3.5" y="7.075" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="4.5" y="7.075" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="5.5" y="7.075" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="6.5" y="7.075" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="7.5" y="7.075" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="3" y="7.83" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="4" y="7.83" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="5" y="7.83" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="6" y="7.83" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="IronBall" x="7" y="7.83" rotation="0" scaleX="0.9" scaleY="0.9" />
    <!-- The prizes -->
    <Block type="SquareSmall" material="ice" x="3.6" y="2.24" rotation="0" />
    <Pig type="BasicSmall" x="3.6" y="2.68" rotation="0" />
    <Block type="SquareSmall" material="ice" x="4.55" y="2.24" rotation="0" />
    <Pig type="BasicSmall" x="4.55" y="2.68" rotation="0" />
    <Block type="SquareSmall" material="ice" x="5.45" y="2.24" rotation="0" />
    <Pig type="BasicSmall" x="5.45" y="2.68" rotation="0" />
    <Block type="SquareSmall" material="ice" x="6.4" y="2.24" rotation="0" />
    <Pig type="BasicSmall" x="6.4" y="2.68" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.06" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectSmall" material="wood" x="3.74" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectBig" material="stone" x="2.9" y="-2.19" rotation="0" scaleX="0.922" />
    <Pig type="BasicBig" x="2.9" y="-3.015" rotation="0" />
    <Block type="RectSmall" material="wood" x="4.16" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="5.84" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="stone" x="5" y="-2.34" rotation="0" scaleX="0.922" />
    <TNT type="" x="5" y="-3.225" rotation="0" />
    <Block type="SquareHole" material="stone" x="5" y="-1.81" rotation="0" />
    <Block type="RectSmall" material="wood" x="6.26" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="7.94" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="stone" x="7.1" y="-2.34" rotation="0" scaleX="0.922" />
    <Pig type="BasicMedium" x="7.1" y="-3.12" rotation="0" />
  </GameObjects>
</Level>
