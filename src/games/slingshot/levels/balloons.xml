<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-11" y="-2" />
  <GameObjects>
    <Bounds left="-14" right="12" top="7" />
    <Balloon x="-3.4" y="4.35" toX="-3.4" toY="3.3" lift="0.583" />
    <Balloon x="-2" y="2.85" toX="-2" toY="1.8" lift="0.583" />
    <Balloon x="-3.1" y="1.15" toX="-3.1" toY="0.1" lift="0.583" />
    <Balloon x="4.7" y="2.55" toX="4.7" toY="1.18" lift="3.179" />
    <Balloon x="7" y="3.65" toX="7" toY="2.28" lift="3.179" />
    <Balloon x="9.3" y="4.85" toX="9.3" toY="3.48" lift="3.179" />
    <!-- The racers -->
    <Pig type="BasicMedium" x="-3.4" y="3" rotation="0" />
    <Pig type="BasicMedium" x="-2" y="1.5" rotation="0" />
    <Pig type="BasicMedium" x="-3.1" y="-0.2" rotation="0" />
    <!-- The sandbags, and the judges under them -->
    <Platform type="Platform" x="2.65" y="-1.85" rotation="0" scaleX="1.452" scaleY="6.29" />
    <Block type="IronBall" x="4.7" y="0.8" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="RectSmall" material="ice" x="3.86" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="ice" x="5.54" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="wood" x="4.7" y="-2.34" rotation="0" scaleX="0.922" />
    <Pig type="BasicMedium" x="4.7" y="-3.12" rotation="0" />
    <Block type="IronBall" x="7" y="1.9" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="RectSmall" material="ice" x="6.16" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectSmall" material="ice" x="7.84" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectBig" material="wood" x="7" y="-2.19" rotation="0" scaleX="0.922" />
    <Pig type="BasicBig" x="7" y="-3.015" rotation="0" />
    <Block type="IronBall" x="9.3" y="3.1" rotation="0" scaleX="0.9" scaleY="0.9" />
    <Block type="RectSmall" material="ice" x="8.46" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="ice" x="10.14" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="wood" x="9.3" y="-2.34" rotation="0" scaleX="0.922" />
    <Pig type="BasicMedium" x="9.3" y="-3.12" rotation="0" />
  </GameObjects>
</Level>
