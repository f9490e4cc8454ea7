<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-4.4" y="3.5" />
  <GameObjects>
    <Bounds left="-18" right="15" top="8.7" />
    <Rope x="-3.1" y="9" toX="-1.574" toY="8.346" />
    <Rope x="-16.337" y="7.364" toX="-14.888" toY="5.132" />
    <Chain x="3.6" y="8.7" toX="-0.46" toY="8.129" />
    <Hinge x="5" y="4.6" />
    <Hinge x="-15.318" y="5.323" />
    <Hinge x="-13.947" y="4.713" />
    <Bolt x="12.2" y="3.3" />
    <Bolt x="-13.423" y="4.611" />
    <Bolt x="-13.089" y="4.796" />
    <Bolt x="-14.807" y="5.364" />
    <Bolt x="-14.3" y="5.138" />
    <Bolt x="-14.498" y="5.812" />
    <Motor x="5" y="1.4" turn="-120" seconds="2.4" />
    <Motor x="12.2" y="-0.9" turn="86" seconds="0.7" buttonX="13.6" buttonY="6.1" runs="1" />
    <Platform type="Platform" x="-5.5" y="1.775" rotation="0" scaleX="6.774" scaleY="0.726" />
    <!-- His wheel -->
    <Block type="BigWheel" x="5" y="1.4" rotation="0" scaleX="1.135" scaleY="1.135" />
    <Pig type="BossRingmaster" x="5" y="4" rotation="0" />
    <!-- Act one: the wrecking ball -->
    <Block type="IronBall" x="-1.054" y="8.046" rotation="0" scaleX="1.4" scaleY="1.4" />
    <!-- Act two: the mallet -->
    <Block type="Girder" x="12.2" y="1.15" rotation="90" scaleX="2.35" />
    <Block type="Girder" x="12.2" y="3.5" rotation="180" scaleX="0.85" scaleY="5" />
    <Block type="SquareSmall" material="ice" x="11.75" y="4.34" rotation="0" />
    <Block type="SquareSmall" material="ice" x="12.2" y="4.34" rotation="0" />
    <Block type="SquareSmall" material="ice" x="12.65" y="4.34" rotation="0" />
    <Block type="SquareSmall" material="ice" x="11.98" y="4.77" rotation="0" />
    <Block type="SquareSmall" material="ice" x="12.42" y="4.77" rotation="0" />
    <Block type="SquareSmall" material="ice" x="12.2" y="5.2" rotation="0" />
    <!-- Act three: the powder wagon -->
    <Platform type="Platform" x="-14.793" y="4.411" rotation="-24" scaleX="3.871" scaleY="0.71" />
    <Platform type="Platform" x="-13.332" y="3.652" rotation="-36" scaleX="1.613" scaleY="0.71" />
    <Platform type="Platform" x="-11.39" y="1.642" rotation="-48" scaleX="7.581" scaleY="0.71" />
    <Platform type="Platform" x="-9.462" y="-0.364" rotation="-38" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-8.594" y="-0.927" rotation="-28" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-7.642" y="-1.331" rotation="-18" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-6.634" y="-1.564" rotation="-8" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-4.308" y="-1.636" rotation="0" scaleX="6.129" scaleY="0.71" />
    <Platform type="Platform" x="-1.985" y="-1.573" rotation="7" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-0.735" y="-1.326" rotation="14" scaleX="2.742" scaleY="0.71" />
    <Block type="Girder" x="-14.495" y="4.957" rotation="-24" scaleX="1.15" scaleY="2" />
    <Block type="Wheel" x="-15.318" y="5.323" rotation="0" />
    <Block type="Wheel" x="-13.947" y="4.713" rotation="0" />
    <TNT type="" x="-13.201" y="4.545" rotation="-24" />
    <TNT type="" x="-12.977" y="5.047" rotation="-24" />
    <TNT type="" x="-14.699" y="5.606" rotation="-24" />
    <TNT type="" x="-14.192" y="5.38" rotation="-24" />
    <Pig type="BasicSmall" x="-14.317" y="5.972" rotation="-24" />
  </GameObjects>
</Level>
