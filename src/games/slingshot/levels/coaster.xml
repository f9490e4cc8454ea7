<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-1.5" y="3.7" />
  <GameObjects>
    <Bounds left="-18" right="15.5" top="7.5" />
    <GoldenEgg x="5.4" y="-2.9" />
    <Rope x="-16.3" y="6.7" toX="-14.108" toY="5.67" />
    <Chain x="-13.643" y="5.341" toX="-11.857" toY="4.691" />
    <Hinge x="-14.554" y="5.672" />
    <Hinge x="-13.201" y="5.18" />
    <Hinge x="-12.299" y="4.851" />
    <Hinge x="-10.946" y="4.359" />
    <Bolt x="-11.581" y="4.718" />
    <Bolt x="-13.794" y="5.656" />
    <Platform type="Platform" x="-2" y="1.975" rotation="0" scaleX="5.161" scaleY="0.726" />
    <!-- The track -->
    <Platform type="Platform" x="-13.432" y="4.604" rotation="-20" scaleX="8.387" scaleY="0.71" />
    <Platform type="Platform" x="-10.591" y="3.481" rotation="-30" scaleX="1.613" scaleY="0.71" />
    <Platform type="Platform" x="-9.806" y="2.932" rotation="-40" scaleX="1.613" scaleY="0.71" />
    <Platform type="Platform" x="-8.14" y="1.182" rotation="-48" scaleX="6.29" scaleY="0.71" />
    <Platform type="Platform" x="-6.497" y="-0.535" rotation="-40" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-5.665" y="-1.14" rotation="-32" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-4.757" y="-1.622" rotation="-24" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-3.791" y="-1.974" rotation="-16" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-2.785" y="-2.188" rotation="-8" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="-0.96" y="-2.259" rotation="0" scaleX="4.516" scaleY="0.71" />
    <Platform type="Platform" x="0.863" y="-2.197" rotation="7" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="1.871" y="-2.01" rotation="14" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="2.849" y="-1.702" rotation="21" scaleX="1.935" scaleY="0.71" />
    <Platform type="Platform" x="4.005" y="-1.173" rotation="27" scaleX="2.742" scaleY="0.71" />
    <!-- Two cars, and who rides in them -->
    <Block type="Girder" x="-13.878" y="5.426" rotation="-20" scaleX="0.95" scaleY="2" />
    <Block type="Wheel" x="-14.554" y="5.672" rotation="0" />
    <Block type="Wheel" x="-13.201" y="5.18" rotation="0" />
    <Block type="Girder" x="-11.623" y="4.605" rotation="-20" scaleX="0.95" scaleY="2" />
    <Block type="Wheel" x="-12.299" y="4.851" rotation="0" />
    <Block type="Wheel" x="-10.946" y="4.359" rotation="0" />
    <Block type="IronBall" x="-11.41" y="5.188" rotation="0" scaleX="1.1" scaleY="1.1" />
    <Pig type="BasicMedium" x="-13.666" y="6.009" rotation="-20" />
    <!-- The station -->
    <Block type="RectSmall" material="stone" x="7.87" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="9.33" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="8.6" y="-2.34" rotation="0" />
    <Block type="RectSmall" material="wood" x="7.87" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="9.33" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="8.6" y="-1.07" rotation="0" />
    <Pig type="BasicMedium" x="8.6" y="-1.85" rotation="0" />
    <Block type="TriangleHole" material="wood" x="8.6" y="-0.54" rotation="0" />
    <Block type="RectSmall" material="stone" x="9.77" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="11.23" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="10.5" y="-2.34" rotation="0" />
    <TNT type="" x="10.5" y="-3.225" rotation="0" />
    <Block type="RectSmall" material="wood" x="9.77" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="11.23" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="10.5" y="-1.07" rotation="0" />
    <Pig type="BasicMedium" x="10.5" y="-1.85" rotation="0" />
    <Block type="RectSmall" material="wood" x="9.77" y="-0.435" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="11.23" y="-0.435" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="10.5" y="0.2" rotation="0" />
    <Block type="TriangleHole" material="wood" x="10.5" y="0.73" rotation="0" />
    <Block type="RectSmall" material="stone" x="11.67" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="13.13" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="12.4" y="-2.34" rotation="0" />
    <Block type="RectSmall" material="wood" x="11.67" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="13.13" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="12.4" y="-1.07" rotation="0" />
    <Pig type="BasicMedium" x="12.4" y="-1.85" rotation="0" />
    <Block type="TriangleHole" material="wood" x="12.4" y="-0.54" rotation="0" />
  </GameObjects>
</Level>
