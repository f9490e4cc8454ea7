<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-11.5" y="2" />
  <GameObjects>
    <Bounds left="-14.5" right="12.5" top="7.5" />
    <GoldenEgg x="-3.3" y="-1.1" />
    <Water left="-40" right="40" top="-1.8" />
    <Platform type="Platform" x="-15.35" y="-1.65" rotation="0" scaleX="16.613" scaleY="6.935" />
    <!-- The millstone, on a shelf of ice -->
    <Platform type="Platform" x="0.25" y="3.7" rotation="0" scaleX="1.774" scaleY="0.968" />
    <Platform type="Platform" x="4.75" y="3.7" rotation="0" scaleX="1.774" scaleY="0.968" />
    <Block type="RectBig" material="ice" x="2.5" y="4.121" rotation="0" scaleX="2.1" scaleY="1.1" />
    <Block type="Circle" material="stone" x="2.5" y="5.082" rotation="0" scaleX="2.1" scaleY="2.1" />
    <!-- The harbour wall, and the fleet behind it -->
    <Platform type="Platform" x="-4.7" y="-0.95" rotation="0" scaleX="1.613" scaleY="9.194" />
    <Block type="Boat" material="wood" x="-2.6" y="-1.75" rotation="0" scaleX="0.62" scaleY="0.75" />
    <Block type="RectSmall" material="wood" x="-2.6" y="-1.025" rotation="90" scaleX="1" scaleY="1.5" />
    <Block type="RectSmall" material="wood" x="-2.6" y="-0.49" rotation="0" />
    <Pig type="HelmetMedium" x="-2.6" y="0" rotation="0" />
    <Block type="Boat" material="wood" x="-0.2" y="-1.769" rotation="0" scaleX="0.62" scaleY="0.75" />
    <Block type="RectSmall" material="wood" x="-0.2" y="-0.789" rotation="90" scaleX="1.6" scaleY="1.5" />
    <Block type="RectSmall" material="wood" x="-0.2" y="0.001" rotation="0" />
    <Pig type="BasicMedium" x="-0.2" y="0.491" rotation="0" />
    <Block type="Boat" material="wood" x="5.2" y="-1.769" rotation="0" scaleX="0.62" scaleY="0.75" />
    <Block type="RectSmall" material="wood" x="5.2" y="-0.789" rotation="90" scaleX="1.6" scaleY="1.5" />
    <Block type="RectSmall" material="wood" x="5.2" y="0.001" rotation="0" />
    <Pig type="BasicMedium" x="5.2" y="0.491" rotation="0" />
    <Block type="Boat" material="wood" x="7.6" y="-1.75" rotation="0" scaleX="0.62" scaleY="0.75" />
    <Block type="RectSmall" material="wood" x="7.6" y="-1.025" rotation="90" scaleX="1" scaleY="1.5" />
    <Block type="RectSmall" material="wood" x="7.6" y="-0.49" rotation="0" />
    <Pig type="HelmetMedium" x="7.6" y="0" rotation="0" />
    <!-- The harbour master -->
    <Platform type="Platform" x="14.9" y="-0.8" rotation="0" scaleX="16.452" scaleY="9.677" />
    <Block type="RectMedium" material="wood" x="10.28" y="3.04" rotation="90" />
    <Block type="RectMedium" material="wood" x="12.12" y="3.04" rotation="90" />
    <Block type="RectBig" material="wood" x="11.2" y="3.99" rotation="0" />
    <Pig type="BasicBig" x="11.2" y="2.685" rotation="0" />
    <Block type="Triangle" material="wood" x="10.785" y="4.51" rotation="90" />
    <Block type="Triangle" material="wood" x="11.615" y="4.51" rotation="0" />
  </GameObjects>
</Level>
