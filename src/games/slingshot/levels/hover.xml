<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdPuffin" />
    <Bird type="BirdPuffin" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="0" y="0.8" />
  <GameObjects>
    <Bounds left="-13.5" right="11.5" top="7" />
    <Water left="-40" right="40" top="-1.8" />
    <Fan x="-6.2" y="-1.1" width="1.4" reach="5.8" force="20" />
    <Fan x="6.8" y="-1.1" width="1.4" reach="5.8" force="20" />
    <Fan x="9.4" y="-1.1" width="1.4" reach="8.4" force="20" />
    <Platform type="Platform" x="-0.6" y="-2.25" rotation="0" scaleX="5.161" scaleY="5" />
    <!-- Left: powder on the wind, and a stone house to blow it at -->
    <Platform type="Platform" x="-6.2" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <TNT type="" x="-6.2" y="2.1" rotation="0" />
    <Platform type="Platform" x="-14" y="-1.4" rotation="0" scaleX="19.355" scaleY="7.742" />
    <Platform type="Platform" x="-14.3" y="5.9" rotation="0" scaleX="18.387" scaleY="0.968" />
    <Platform type="Platform" x="-16.1" y="3.3" rotation="0" scaleX="12.581" scaleY="7.419" />
    <Block type="RectFat" material="stone" x="-8.4" y="1.808" rotation="90" scaleX="1.9" scaleY="1" />
    <Block type="RectFat" material="stone" x="-11.4" y="1.808" rotation="90" scaleX="1.9" scaleY="1" />
    <TNT type="" x="-9" y="1.275" rotation="0" />
    <Pig type="BasicMedium" x="-9.75" y="1.38" rotation="0" />
    <Pig type="BasicMedium" x="-10.65" y="1.38" rotation="0" />
    <Block type="RectBig" material="stone" x="-9.9" y="2.725" rotation="0" scaleX="1.7" scaleY="1" />
    <Block type="RectSmall" material="stone" x="-10.63" y="3.26" rotation="90" />
    <Block type="RectSmall" material="stone" x="-9.17" y="3.26" rotation="90" />
    <Block type="RectMedium" material="stone" x="-9.9" y="3.795" rotation="0" />
    <Pig type="BasicMedium" x="-9.9" y="3.215" rotation="0" />
    <Block type="Triangle" material="stone" x="-10.315" y="4.315" rotation="90" />
    <Block type="Triangle" material="stone" x="-9.485" y="4.315" rotation="0" />
    <!-- Right: two more, too well armoured for powder -->
    <Platform type="Platform" x="6.8" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <Pig type="HelmetBig" x="6.8" y="1.6" rotation="0" />
    <Platform type="Platform" x="9.4" y="-2.7" rotation="0" scaleX="1.129" scaleY="3.548" />
    <Pig type="HelmetBig" x="9.4" y="2.8" rotation="0" />
  </GameObjects>
</Level>
