<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-12" y="4.1" />
  <GameObjects>
    <Bounds left="-16" right="15" top="6.5" />
    <Hinge x="-11" y="-1.25" />
    <Hinge x="-7.7" y="-1.25" />
    <Bolt x="-10.2" y="-0.78" />
    <Bolt x="-8.6" y="-0.78" />
    <Bolt x="-8" y="0.15" />
    <Motor x="-9.4" y="-1.25" turn="-2700" seconds="3.6" buttonX="-0.4" buttonY="6.7" runs="1" />
    <Motor x="-1.25" y="-1.83" turn="90" seconds="1.6" buttonX="-3" buttonY="3.2" runs="1" />
    <Platform type="Platform" x="-12.8" y="2.375" rotation="0" scaleX="5.806" scaleY="0.726" />
    <Platform type="Platform" x="-9" y="-2.75" rotation="0" scaleX="12.903" scaleY="3.387" />
    <Platform type="Platform" x="6.75" y="-2.75" rotation="0" scaleX="25" scaleY="3.387" />
    <!-- The train -->
    <Block type="Girder" x="-9.3" y="-1.03" rotation="0" scaleX="2.3" scaleY="2.2" />
    <Block type="Girder" x="-10.8" y="0.05" rotation="0" scaleX="0.7" scaleY="6.8" />
    <Block type="Girder" x="-8.675" y="-0.3" rotation="0" scaleX="1.375" scaleY="4" />
    <Block type="Girder" x="-8" y="0.55" rotation="90" scaleX="0.45" scaleY="1.7" />
    <Block type="Wheel" x="-11" y="-1.25" rotation="0" scaleX="1.125" scaleY="1.125" />
    <Block type="Wheel" x="-9.4" y="-1.25" rotation="0" scaleX="1.125" scaleY="1.125" />
    <Block type="Wheel" x="-7.7" y="-1.25" rotation="0" scaleX="1.125" scaleY="1.125" />
    <!-- The bridge -->
    <Block type="Girder" x="-1.25" y="-0.045" rotation="90" scaleX="1.905" />
    <!-- The haunted house -->
    <Platform type="Platform" x="-0.55" y="3.1" rotation="0" scaleX="1.452" scaleY="5.161" />
    <Platform type="Platform" x="3.5" y="4.925" rotation="0" scaleX="14.516" scaleY="0.726" />
    <Platform type="Platform" x="11" y="4.925" rotation="0" scaleX="4.516" scaleY="0.726" />
    <Platform type="Platform" x="12.1" y="2.8" rotation="0" scaleX="0.968" scaleY="6.129" />
    <Platform type="Platform" x="7.65" y="5.825" rotation="0" scaleX="1.129" scaleY="2.177" />
    <Platform type="Platform" x="9.95" y="5.825" rotation="0" scaleX="1.129" scaleY="2.177" />
    <Block type="RectBig" material="wood" x="1.31" y="-0.55" rotation="90" scaleX="1.117" />
    <Block type="RectBig" material="wood" x="3.49" y="-0.55" rotation="90" scaleX="1.117" />
    <Block type="RectBig" material="stone" x="2.4" y="0.71" rotation="0" scaleX="1.165" />
    <Block type="RectSmall" material="stone" x="1.67" y="1.345" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="3.13" y="1.345" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="2.4" y="1.98" rotation="0" />
    <Pig type="BasicMedium" x="2.4" y="1.2" rotation="0" />
    <Block type="TriangleHole" material="stone" x="2.4" y="2.51" rotation="0" scaleX="2" />
    <Block type="RectBig" material="ice" x="4.91" y="-0.55" rotation="90" scaleX="1.117" />
    <Block type="RectBig" material="ice" x="7.09" y="-0.55" rotation="90" scaleX="1.117" />
    <Block type="RectBig" material="stone" x="6" y="0.71" rotation="0" scaleX="1.165" />
    <Block type="RectSmall" material="stone" x="5.27" y="1.345" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="6.73" y="1.345" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="6" y="1.98" rotation="0" />
    <Block type="RectSmall" material="stone" x="5.27" y="2.615" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="6.73" y="2.615" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="6" y="3.25" rotation="0" />
    <Pig type="BasicMedium" x="6" y="2.47" rotation="0" />
    <Block type="TriangleHole" material="stone" x="6" y="3.78" rotation="0" scaleX="2" />
    <Block type="RectBig" material="ice" x="8.51" y="-0.55" rotation="90" scaleX="1.117" />
    <Block type="RectBig" material="ice" x="10.69" y="-0.55" rotation="90" scaleX="1.117" />
    <Block type="RectBig" material="stone" x="9.6" y="0.71" rotation="0" scaleX="1.165" />
    <Block type="RectSmall" material="stone" x="8.87" y="1.345" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="10.33" y="1.345" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="9.6" y="1.98" rotation="0" />
    <Pig type="BasicMedium" x="9.6" y="1.2" rotation="0" />
    <Block type="TriangleHole" material="stone" x="9.6" y="2.51" rotation="0" scaleX="2" />
    <TNT type="" x="2.4" y="-1.425" rotation="0" />
    <TNT type="" x="6" y="-1.425" rotation="0" />
    <TNT type="" x="7.8" y="-1.425" rotation="0" />
    <TNT type="" x="9.6" y="-1.425" rotation="0" />
  </GameObjects>
</Level>
