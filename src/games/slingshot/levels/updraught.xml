<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlue" />
  </Birds>
  <Slingshot x="-10" y="0.2" />
  <GameObjects>
    <Bounds left="-13" right="11.8" top="9" />
    <GoldenEgg x="7.3" y="0.6" />
    <Water left="-40" right="40" top="-1.8" />
    <Fan x="0.6" y="-0.8" width="2.2" reach="8" force="80" />
    <Platform type="Platform" x="-13.85" y="-2.55" rotation="0" scaleX="16.613" scaleY="4.032" />
    <!-- The fan, and the hanging cliff that hides the loft from the sling -->
    <Platform type="Platform" x="0.6" y="-2.7" rotation="0" scaleX="3.226" scaleY="3.548" />
    <Platform type="Platform" x="-1.35" y="4.7" rotation="0" scaleX="2.097" scaleY="6.774" />
    <Platform type="Platform" x="2.45" y="6.5" rotation="0" scaleX="10.161" scaleY="0.968" />
    <Platform type="Platform" x="2.3" y="2.95" rotation="0" scaleX="1.29" scaleY="0.806" />
    <Platform type="Platform" x="7.75" y="2.95" rotation="0" scaleX="1.452" scaleY="0.806" />
    <Platform type="Platform" x="14.1" y="0.8" rotation="0" scaleX="19.032" scaleY="14.839" />
    <!-- The loft -->
    <Block type="RectBig" material="ice" x="5" y="3.332" rotation="0" scaleX="2.6" scaleY="1.2" />
    <Block type="RectSmall" material="wood" x="4.27" y="3.889" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.73" y="3.889" rotation="90" />
    <Block type="RectMedium" material="wood" x="5" y="4.424" rotation="0" />
    <TNT type="" x="5" y="3.739" rotation="0" />
    <Pig type="BasicMedium" x="5" y="4.914" rotation="0" />
    <Pig type="HelmetMedium" x="3.5" y="3.844" rotation="0" />
    <Pig type="HelmetMedium" x="6.5" y="3.844" rotation="0" />
    <!-- The weather station -->
    <TNT type="" x="8.55" y="5.675" rotation="0" />
    <Block type="RectSmall" material="ice" x="9.07" y="5.825" rotation="90" />
    <Block type="RectSmall" material="ice" x="10.53" y="5.825" rotation="90" />
    <Block type="RectMedium" material="ice" x="9.8" y="6.36" rotation="0" />
    <Pig type="BasicMedium" x="9.8" y="5.78" rotation="0" />
    <Block type="Triangle" material="ice" x="9.385" y="6.88" rotation="90" />
    <Block type="Triangle" material="ice" x="10.215" y="6.88" rotation="0" />
    <TNT type="" x="11" y="5.675" rotation="0" />
  </GameObjects>
</Level>
