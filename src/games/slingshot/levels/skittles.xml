<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-13" y="5.6" />
  <GameObjects>
    <Bounds left="-16" right="13" top="8.5" />
    <Water left="-40" right="40" top="-1.8" />
    <Trampoline x="-3.4" y="-0.8" width="3" />
    <Trampoline x="3.2" y="-0.8" rotation="-22" width="3.4" />
    <Platform type="Platform" x="-16.85" y="0.15" rotation="0" scaleX="16.613" scaleY="12.742" />
    <!-- The ball, at the top of its run -->
    <Platform type="Platform" x="-9" y="1.1" rotation="0" scaleX="1.935" scaleY="15.806" />
    <Platform type="Platform" x="-7.6" y="5.19" rotation="-30.1" scaleX="3.541" scaleY="0.968" />
    <Block type="IronBall" x="-8.7" y="6.5" rotation="0" />
    <!-- Two trampolines -->
    <Platform type="Platform" x="-3.4" y="-2.6" rotation="0" scaleX="1.613" scaleY="3.871" />
    <Platform type="Platform" x="3" y="-2.65" rotation="0" scaleX="1.613" scaleY="3.71" />
    <!-- The alley -->
    <Platform type="Platform" x="8.7" y="3.6" rotation="0" scaleX="10.645" scaleY="0.968" />
    <Platform type="Platform" x="6.8" y="-2.35" rotation="0" scaleX="0.645" scaleY="4.677" />
    <Block type="RectBig" material="stone" x="6.8" y="0.233" rotation="90" scaleX="1.1" scaleY="1.7" />
    <Pig type="HelmetMedium" x="6.8" y="1.746" rotation="0" />
    <Platform type="Platform" x="8.3" y="-2.35" rotation="0" scaleX="0.645" scaleY="4.677" />
    <Block type="RectBig" material="wood" x="8.3" y="0.233" rotation="90" scaleX="1.1" scaleY="1.7" />
    <Pig type="HelmetMedium" x="8.3" y="1.746" rotation="0" />
    <Platform type="Platform" x="9.8" y="-2.35" rotation="0" scaleX="0.645" scaleY="4.677" />
    <Block type="RectBig" material="wood" x="9.8" y="0.233" rotation="90" scaleX="1.1" scaleY="1.7" />
    <Pig type="HelmetMedium" x="9.8" y="1.746" rotation="0" />
    <Platform type="Platform" x="11.3" y="-2.35" rotation="0" scaleX="0.645" scaleY="4.677" />
    <Block type="RectBig" material="wood" x="11.3" y="0.233" rotation="90" scaleX="1.1" scaleY="1.7" />
    <Pig type="HelmetMedium" x="11.3" y="1.746" rotation="0" />
    <!-- The scorer -->
    <Block type="RectSmall" material="ice" x="6.08" y="4.325" rotation="90" />
    <Block type="RectSmall" material="ice" x="7.92" y="4.325" rotation="90" />
    <Block type="RectBig" material="ice" x="7" y="4.86" rotation="0" />
    <Pig type="BasicMedium" x="7" y="4.28" rotation="0" />
    <Block type="Triangle" material="ice" x="6.585" y="5.38" rotation="90" />
    <Block type="Triangle" material="ice" x="7.415" y="5.38" rotation="0" />
  </GameObjects>
</Level>
