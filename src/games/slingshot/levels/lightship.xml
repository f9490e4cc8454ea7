<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdPuffin" />
    <Bird type="BirdPuffin" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-8.5" y="3.6" />
  <GameObjects>
    <Bounds left="-12" right="11.5" top="8" />
    <Rope x="3.5" y="0.189" toX="3.5" toY="-2" />
    <Bolt x="2.75" y="1.639" />
    <Bolt x="4.25" y="1.639" />
    <Bolt x="2.75" y="3.089" />
    <Bolt x="4.25" y="3.089" />
    <Bolt x="2.75" y="4.339" />
    <Bolt x="4.25" y="4.339" />
    <Bolt x="2.75" y="5.589" />
    <Bolt x="4.25" y="5.589" />
    <Bolt x="3.5" y="5.659" />
    <Water left="-40" right="40" top="1.4" />
    <Platform type="Platform" x="-12.35" y="-0.85" rotation="0" scaleX="16.613" scaleY="9.516" />
    <!-- The lightship, bolted together, and the ballast that keeps her upright -->
    <Block type="Boat" material="wood" x="3.5" y="0.949" rotation="0" scaleX="1.3" scaleY="2.1" />
    <Block type="Girder" x="2.75" y="3.589" rotation="90" scaleX="2.1" scaleY="1" />
    <Block type="Girder" x="4.25" y="3.589" rotation="90" scaleX="2.1" scaleY="1" />
    <Block type="Girder" x="3.5" y="3.114" rotation="0" scaleX="0.9" scaleY="1" />
    <Block type="Girder" x="3.5" y="4.364" rotation="0" scaleX="0.9" scaleY="1" />
    <Block type="Girder" x="3.5" y="5.614" rotation="0" scaleX="0.9" scaleY="1" />
    <Pig type="HelmetMedium" x="3.5" y="2.169" rotation="0" />
    <Pig type="HelmetMedium" x="3.5" y="3.619" rotation="0" />
    <Pig type="HelmetMedium" x="3.5" y="4.869" rotation="0" />
    <Block type="SquareHole" material="stone" x="3.5" y="6.072" rotation="0" scaleX="1.15" scaleY="1.15" />
    <Block type="TriangleHole" material="ice" x="3.5" y="6.849" rotation="0" scaleX="1.15" scaleY="0.7" />
    <Block type="IronBall" x="3.5" y="-2.55" rotation="0" scaleX="1.6" scaleY="1.6" />
    <!-- The keeper -->
    <Platform type="Platform" x="14.5" y="-0.65" rotation="0" scaleX="17.742" scaleY="10.161" />
    <Block type="RectSmall" material="wood" x="9.47" y="2.925" rotation="90" />
    <Block type="RectSmall" material="wood" x="10.93" y="2.925" rotation="90" />
    <Block type="RectMedium" material="wood" x="10.2" y="3.46" rotation="0" />
    <Pig type="BasicMedium" x="10.2" y="2.88" rotation="0" />
    <Block type="Triangle" material="wood" x="9.785" y="3.98" rotation="90" />
    <Block type="Triangle" material="wood" x="10.615" y="3.98" rotation="0" />
  </GameObjects>
</Level>
