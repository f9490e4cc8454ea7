<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdPuffin" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="0" y="0.8" />
  <GameObjects>
    <Bounds left="-12" right="12" top="7.5" />
    <Water left="-40" right="40" top="-1.8" />
    <Fan x="-6.8" y="-1.1" width="1.4" reach="7.7" force="20" />
    <Fan x="-8.2" y="-1.1" width="1.4" reach="8.3" force="20" />
    <Fan x="-9.6" y="-1.1" width="1.4" reach="9" force="20" />
    <Fan x="6.8" y="-1.1" width="1.4" reach="5.8" force="20" />
    <Fan x="9.4" y="-1.1" width="1.4" reach="8.4" force="20" />
    <Platform type="Platform" x="-0.6" y="-2.25" rotation="0" scaleX="5.161" scaleY="5" />
    <!-- Left: two pigs, and the powder between them -->
    <Platform type="Platform" x="-6.8" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <Pig type="BasicMedium" x="-6.8" y="2.5" rotation="0" />
    <Platform type="Platform" x="-8.2" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <TNT type="" x="-8.2" y="3.5" rotation="0" />
    <Platform type="Platform" x="-9.6" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <Pig type="BasicMedium" x="-9.6" y="3.1" rotation="0" />
    <!-- Right: two more, too well armoured for powder -->
    <Platform type="Platform" x="6.8" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <Pig type="HelmetBig" x="6.8" y="1.6" rotation="0" />
    <Platform type="Platform" x="9.4" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <Pig type="HelmetBig" x="9.4" y="2.8" rotation="0" />
  </GameObjects>
</Level>
