<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
    <Bird type="BirdPuffin" />
  </Birds>
  <Slingshot x="-14.5" y="2.6" />
  <GameObjects>
    <Bounds left="-18" right="12.8" top="9" />
    <Rope x="-8.6" y="8.4" toX="-7.5" toY="3.9" />
    <Chain x="1" y="8.4" toX="-7.4" toY="3.6" />
    <Water left="-40" right="40" top="-1.8" />
    <Platform type="Platform" x="-18.35" y="-1.35" rotation="0" scaleX="16.613" scaleY="7.903" />
    <!-- The flagship: powder forward, the Captain amidships, and his guard -->
    <Block type="Boat" material="wood" x="3" y="-1.694" rotation="0" scaleX="2.4" scaleY="1.6" />
    <Block type="RectMedium" material="wood" x="2.08" y="-0.214" rotation="90" />
    <Block type="RectMedium" material="wood" x="3.92" y="-0.214" rotation="90" />
    <Block type="RectBig" material="wood" x="3" y="0.736" rotation="0" />
    <Pig type="HelmetBig" x="3" y="-0.569" rotation="0" />
    <Pig type="BossCaptain" x="3" y="1.576" rotation="0" />
    <Block type="RectSmall" material="wood" x="-0.12" y="-0.629" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.72" y="-0.629" rotation="90" />
    <Block type="RectBig" material="wood" x="0.8" y="-0.094" rotation="0" />
    <TNT type="" x="0.5" y="-0.779" rotation="0" />
    <TNT type="" x="1.1" y="-0.779" rotation="0" />
    <Block type="Triangle" material="ice" x="0.8" y="0.508" rotation="0" scaleX="-1.3" scaleY="1.2" />
    <Block type="RectSmall" material="wood" x="4.28" y="-0.629" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.12" y="-0.629" rotation="90" />
    <Block type="RectBig" material="wood" x="5.2" y="-0.094" rotation="0" />
    <Pig type="HelmetMedium" x="5.2" y="-0.674" rotation="0" />
    <Block type="Triangle" material="ice" x="5.2" y="0.508" rotation="0" scaleX="1.3" scaleY="1.2" />
    <Block type="Triangle" material="wood" x="-0.55" y="-0.439" rotation="0" scaleX="0.65" scaleY="1.5" />
    <Block type="Triangle" material="wood" x="6.55" y="-0.439" rotation="0" scaleX="-0.65" scaleY="1.5" />
    <!-- The wrecking ball, hauled back by a rope -->
    <Platform type="Platform" x="1" y="8.5" rotation="0" scaleX="4.516" scaleY="0.968" />
    <Platform type="Platform" x="-8.6" y="8.5" rotation="0" scaleX="3.226" scaleY="0.968" />
    <Block type="IronBall" x="-7.4" y="3.6" rotation="0" scaleX="1.4" scaleY="1.4" />
    <!-- The picket boat -->
    <Block type="Boat" material="wood" x="-3.4" y="-1.677" rotation="0" scaleX="0.7" scaleY="0.8" />
    <Pig type="HelmetMedium" x="-3.4" y="-0.977" rotation="0" />
    <!-- A mine, under the cliff -->
    <TNT type="" x="9.4" y="-1.8" rotation="0" />
    <Platform type="Platform" x="15.1" y="-0.4" rotation="0" scaleX="15.806" scaleY="10.968" />
    <!-- The battery -->
    <Block type="RectMedium" material="wood" x="10.38" y="3.84" rotation="90" />
    <Block type="RectMedium" material="wood" x="12.22" y="3.84" rotation="90" />
    <Block type="RectBig" material="wood" x="11.3" y="4.79" rotation="0" />
    <Pig type="BasicBig" x="11.3" y="3.485" rotation="0" />
    <Block type="Triangle" material="stone" x="10.885" y="5.31" rotation="90" />
    <Block type="Triangle" material="stone" x="11.715" y="5.31" rotation="0" />
  </GameObjects>
</Level>
