<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-10" y="-2" />
  <GameObjects>
    <Bounds left="-13" right="12" top="7.1" />
    <Chain x="4.8" y="3.4" toX="4.4" toY="0.7" />
    <Chain x="8.4" y="3.4" toX="8.8" toY="0.7" />
    <Balloon x="-3.6" y="0.7" toX="-3.6" toY="-0.3" lift="0.583" />
    <Balloon x="-2.4" y="1.7" toX="-2.4" toY="0.7" lift="0.583" />
    <Balloon x="-1.2" y="0.7" toX="-1.2" toY="-0.3" lift="0.583" />
    <Balloon x="4.9" y="5" toX="4.9" toY="3.4" lift="2.283" />
    <Balloon x="6.6" y="6.2" toX="6.6" toY="3.4" lift="2.283" />
    <Balloon x="8.3" y="5" toX="8.3" toY="3.4" lift="2.283" />
    <!-- The scouts -->
    <Pig type="BasicMedium" x="-3.6" y="-0.6" rotation="0" />
    <Pig type="BasicMedium" x="-2.4" y="0.4" rotation="0" />
    <Pig type="BasicMedium" x="-1.2" y="-0.6" rotation="0" />
    <!-- The airship -->
    <Block type="Girder" x="6.6" y="3.4" rotation="0" scaleX="1.9" />
    <Block type="Girder" x="6.6" y="0.7" rotation="0" scaleX="2.3" scaleY="1.6" />
    <Pig type="BasicMedium" x="5.1" y="1.28" rotation="0" />
    <Pig type="BasicMedium" x="8.1" y="1.28" rotation="0" />
    <Block type="RectSmall" material="wood" x="5.87" y="1.425" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="7.33" y="1.425" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="6.6" y="2.06" rotation="0" />
    <Pig type="BasicMedium" x="6.6" y="1.28" rotation="0" />
    <!-- The grandstand -->
    <Platform type="Platform" x="2.45" y="-2.05" rotation="0" scaleX="1.452" scaleY="5.645" />
    <Block type="RectSmall" material="ice" x="4.71" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="ice" x="6.39" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="ice" x="5.55" y="-2.34" rotation="0" scaleX="0.922" />
    <Pig type="BasicMedium" x="5.55" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="ice" x="6.81" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="ice" x="8.49" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="ice" x="7.65" y="-2.34" rotation="0" scaleX="0.922" />
    <Pig type="BasicMedium" x="7.65" y="-3.12" rotation="0" />
  </GameObjects>
</Level>
