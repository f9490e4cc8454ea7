<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-12" y="0.2" />
  <GameObjects>
    <Bounds left="-15" right="10" top="5.5" />
    <Water left="-40" right="40" top="-1.8" />
    <Platform type="Platform" x="-15.85" y="-2.55" rotation="0" scaleX="16.613" scaleY="4.032" />
    <!-- The sea cave, with a blowhole in its roof -->
    <Platform type="Platform" x="-0.4" y="1.25" rotation="0" scaleX="3.871" scaleY="5.645" />
    <Platform type="Platform" x="5.3" y="1.75" rotation="0" scaleX="10" scaleY="1.452" />
    <Platform type="Platform" x="14.2" y="-0.2" rotation="0" scaleX="18.71" scaleY="11.613" />
    <Block type="RectBig" material="wood" x="3.6" y="-1.947" rotation="0" scaleX="1.3" scaleY="2.2" />
    <Block type="RectSmall" material="ice" x="2.87" y="-1.28" rotation="90" />
    <Block type="RectSmall" material="ice" x="4.33" y="-1.28" rotation="90" />
    <Block type="RectMedium" material="ice" x="3.6" y="-0.745" rotation="0" />
    <TNT type="" x="3.6" y="-1.43" rotation="0" />
    <Pig type="BasicMedium" x="3.6" y="-0.255" rotation="0" />
    <Platform type="Platform" x="6.8" y="-2.675" rotation="0" scaleX="5.161" scaleY="3.629" />
    <TNT type="" x="5.5" y="-1.275" rotation="0" />
    <Pig type="BasicMedium" x="6.3" y="-1.17" rotation="0" />
    <TNT type="" x="7" y="-1.275" rotation="0" />
    <Pig type="BasicBig" x="7.85" y="-1.065" rotation="0" />
    <!-- The lookout -->
    <Block type="RectSmall" material="ice" x="-1.13" y="3.425" rotation="90" />
    <Block type="RectSmall" material="ice" x="0.33" y="3.425" rotation="90" />
    <Block type="RectMedium" material="ice" x="-0.4" y="3.96" rotation="0" />
    <Pig type="BasicMedium" x="-0.4" y="3.38" rotation="0" />
    <Block type="Triangle" material="wood" x="-0.815" y="4.48" rotation="90" />
    <Block type="Triangle" material="wood" x="0.015" y="4.48" rotation="0" />
  </GameObjects>
</Level>
