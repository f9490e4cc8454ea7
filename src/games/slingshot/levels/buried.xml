<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-1.582" y="-2.756" rotation="46.548" scaleX="4.221" scaleY="0.968" />
    <Platform type="Platform" x="-2.005" y="-3.518" rotation="0" scaleX="0.79" scaleY="1.234" />
    <Platform type="Platform" x="-1.555" y="-3.28" rotation="0" scaleX="0.79" scaleY="2" />
    <Platform type="Platform" x="-1.105" y="-3.042" rotation="0" scaleX="0.79" scaleY="2.766" />
    <Platform type="Platform" x="-0.55" y="-2.75" rotation="0" scaleX="1.129" scaleY="3.71" />
    <Platform type="Platform" x="1.05" y="-1.7" rotation="0" scaleX="1.129" scaleY="2.581" />
    <Platform type="Platform" x="6.2" y="-2.9" rotation="0" scaleX="2.581" scaleY="3.226" />
    <Platform type="Platform" x="6.35" y="-1.15" rotation="0" scaleX="2.097" scaleY="2.742" />
    <Block type="RectSmall" material="stone" x="5.9" y="0.125" rotation="90" />
    <Pig type="BasicMedium" x="6.5" y="0.08" rotation="0" />
    <Platform type="Platform" x="0.099" y="-3.273" rotation="-41.987" scaleX="2.17" scaleY="0.968" />
    <Platform type="Platform" x="0.03" y="-3.53" rotation="0" scaleX="0.871" scaleY="1.194" />
    <Platform type="Platform" x="1.5" y="-2.31" rotation="0" scaleX="0.645" scaleY="0.613" />
    <Block type="RectMedium" material="wood" x="3.5" y="-2.81" rotation="90" scaleX="0.821" scaleY="1.5" />
    <Platform type="Platform" x="5.35" y="-3.01" rotation="0" scaleX="0.484" scaleY="2.871" />
    <Block type="RectBig" material="wood" x="2.46" y="-2.01" rotation="0" />
    <Block type="RectBig" material="wood" x="4.47" y="-2.01" rotation="0" scaleX="0.88" />
    <TNT type="" x="1.2" y="-3.225" rotation="0" />
    <TNT type="" x="2" y="-3.225" rotation="0" />
    <TNT type="" x="2.8" y="-3.225" rotation="0" />
    <TNT type="" x="4.2" y="-3.225" rotation="0" />
    <Block type="RectFat" material="stone" x="1.875" y="-1.475" rotation="90" />
    <Block type="RectFat" material="stone" x="3.125" y="-1.475" rotation="90" />
    <Block type="RectMedium" material="stone" x="2.5" y="-0.94" rotation="0" />
    <Pig type="BasicMedium" x="2.5" y="-1.52" rotation="0" />
    <Block type="RectMedium" material="stone" x="2.5" y="-0.72" rotation="0" />
    <Block type="Triangle" material="stone" x="2.085" y="-0.2" rotation="90" />
    <Block type="Triangle" material="stone" x="2.915" y="-0.2" rotation="0" />
    <Block type="RectFat" material="stone" x="3.875" y="-1.475" rotation="90" />
    <Block type="RectFat" material="stone" x="5.125" y="-1.475" rotation="90" />
    <Block type="RectMedium" material="stone" x="4.5" y="-0.94" rotation="0" />
    <Pig type="BasicMedium" x="4.5" y="-1.52" rotation="0" />
    <Block type="RectMedium" material="stone" x="4.5" y="-0.72" rotation="0" />
    <Block type="Triangle" material="stone" x="4.085" y="-0.2" rotation="90" />
    <Block type="Triangle" material="stone" x="4.915" y="-0.2" rotation="0" />
  </GameObjects>
</Level>
