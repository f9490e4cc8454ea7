<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="0" y="0.5" />
  <GameObjects>
    <Bounds left="-15.4" right="14" top="7.5" />
    <GoldenEgg x="-14.6" y="2.9" />
    <Rope x="7.9" y="4.2" toX="8.6" toY="2.9" strength="1.6" />
    <Rope x="12.3" y="4.2" toX="11.6" toY="2.9" strength="1.6" />
    <Rope x="7.9" y="2.1" toX="8.6" toY="0.8" strength="1.6" />
    <Rope x="12.3" y="2.1" toX="11.6" toY="0.8" strength="1.6" />
    <Rope x="7.9" y="0.1" toX="8.6" toY="-1.2" strength="1.6" />
    <Rope x="12.3" y="0.1" toX="11.6" toY="-1.2" strength="1.6" />
    <Rope x="-12.3" y="1.9" toX="-11.6" toY="0.6" strength="1.6" />
    <Rope x="-7.9" y="1.9" toX="-8.6" toY="0.6" strength="1.6" />
    <Rope x="-12.3" y="0" toX="-11.6" toY="-1.3" strength="1.6" />
    <Rope x="-7.9" y="0" toX="-8.6" toY="-1.3" strength="1.6" />
    <Platform type="Platform" x="-0.8" y="-2.4" rotation="0" scaleX="5.806" scaleY="4.516" />
    <!-- The tall shaft -->
    <Platform type="Platform" x="7.35" y="0.55" rotation="0" scaleX="2.097" scaleY="14.032" />
    <Platform type="Platform" x="12.5" y="1.65" rotation="0" scaleX="0.968" scaleY="17.581" />
    <Block type="IronBall" x="7.5" y="5.55" rotation="0" scaleX="1.3" scaleY="1.3" />
    <Block type="Girder" x="10.1" y="2.9" rotation="0" scaleX="1.6" />
    <Pig type="BasicMedium" x="9.6" y="3.405" rotation="0" />
    <Block type="Girder" x="10.1" y="0.8" rotation="0" scaleX="1.6" />
    <Pig type="BasicMedium" x="10.6" y="1.305" rotation="0" />
    <Block type="Girder" x="10.1" y="-1.2" rotation="0" scaleX="1.6" />
    <Pig type="BasicMedium" x="9.6" y="-0.695" rotation="0" />
    <Block type="RectSmall" material="wood" x="9.18" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="11.02" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="wood" x="10.1" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="10.1" y="-3.12" rotation="0" />
    <!-- The short one -->
    <Platform type="Platform" x="-7.35" y="-0.75" rotation="0" scaleX="2.097" scaleY="9.839" />
    <Platform type="Platform" x="-12.5" y="0.35" rotation="0" scaleX="0.968" scaleY="13.387" />
    <Block type="IronBall" x="-7.5" y="2.95" rotation="0" scaleX="1.3" scaleY="1.3" />
    <Block type="Girder" x="-10.1" y="0.6" rotation="0" scaleX="1.6" />
    <Pig type="BasicMedium" x="-10.6" y="1.105" rotation="0" />
    <Block type="Girder" x="-10.1" y="-1.3" rotation="0" scaleX="1.6" />
    <Pig type="BasicMedium" x="-9.6" y="-0.795" rotation="0" />
    <Block type="RectSmall" material="wood" x="-11.02" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="-9.18" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectBig" material="wood" x="-10.1" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="-10.1" y="-3.12" rotation="0" />
  </GameObjects>
</Level>
