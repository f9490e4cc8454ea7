<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="15.6" y="5.5" />
  <GameObjects>
    <Bounds left="-13.5" right="19" top="7.7" />
    <Rope x="8.1" y="7.1" toX="8.1" toY="5.7" />
    <Chain x="5.444" y="-2.271" toX="6.444" toY="-3.5" slack="0.3" />
    <Hinge x="7" y="-0.715" />
    <Hinge x="-10.6" y="3.5" />
    <Bolt x="8.096" y="0.381" />
    <Bolt x="4.398" y="-3.317" />
    <Platform type="Platform" x="16.6" y="3.775" rotation="0" scaleX="6.452" scaleY="0.726" />
    <!-- The seesaw, its weight and its acrobat -->
    <Block type="Girder" x="6.258" y="-1.457" rotation="45" scaleX="2.75" />
    <Block type="Girder" x="8.446" y="0.326" rotation="-9.8" scaleX="0.558" />
    <Block type="Girder" x="4.186" y="-3.105" rotation="-45" scaleX="0.4" />
    <Pig type="BasicBig" x="4.405" y="-2.447" rotation="45" />
    <Block type="IronBall" x="8.1" y="4.8" rotation="0" scaleX="2" scaleY="2" />
    <Platform type="Platform" x="8.1" y="7.225" rotation="0" scaleX="3.226" scaleY="0.726" />
    <!-- The ring -->
    <Platform type="Platform" x="0" y="-1.55" rotation="0" scaleX="1.29" scaleY="7.258" />
    <Block type="RectSmall" material="stone" x="-1.17" y="-2.975" rotation="-90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-2.63" y="-2.975" rotation="-90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-1.9" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="-1.9" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="stone" x="-1.17" y="-1.705" rotation="-90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-2.63" y="-1.705" rotation="-90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-1.9" y="-1.07" rotation="0" />
    <Block type="TriangleHole" material="stone" x="-1.9" y="-0.54" rotation="0" scaleX="2" />
    <TNT type="" x="-3.5" y="-3.225" rotation="0" />
    <TNT type="" x="-4.2" y="-3.225" rotation="0" />
    <TNT type="" x="-4.9" y="-3.225" rotation="0" />
    <TNT type="" x="-3.85" y="-2.675" rotation="0" />
    <TNT type="" x="-4.55" y="-2.675" rotation="0" />
    <Block type="RectSmall" material="stone" x="-5.67" y="-2.975" rotation="-90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-7.13" y="-2.975" rotation="-90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-6.4" y="-2.34" rotation="0" />
    <TNT type="" x="-6.4" y="-3.225" rotation="0" />
    <Block type="RectSmall" material="stone" x="-5.67" y="-1.705" rotation="-90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-7.13" y="-1.705" rotation="-90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-6.4" y="-1.07" rotation="0" />
    <Pig type="BasicMedium" x="-6.4" y="-1.85" rotation="0" />
    <Block type="RectSmall" material="wood" x="-5.67" y="-0.435" rotation="-90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="-7.13" y="-0.435" rotation="-90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="-6.4" y="0.2" rotation="0" />
    <Pig type="BasicMedium" x="-6.4" y="-0.58" rotation="0" />
    <Block type="TriangleHole" material="stone" x="-6.4" y="0.73" rotation="0" scaleX="2" />
    <Block type="RectSmall" material="stone" x="-7.57" y="-2.9" rotation="-90" scaleX="1.412" />
    <Block type="RectSmall" material="stone" x="-9.03" y="-2.9" rotation="-90" scaleX="1.412" />
    <Block type="RectMedium" material="stone" x="-8.3" y="-2.19" rotation="0" />
    <Pig type="BasicBig" x="-8.3" y="-3.015" rotation="0" />
    <Block type="TriangleHole" material="stone" x="-8.3" y="-1.66" rotation="0" scaleX="2" />
    <!-- The balancing act -->
    <Block type="Girder" x="-10.6" y="3.5" rotation="0" scaleX="2" />
    <Pig type="BasicMedium" x="-9.1" y="4.005" rotation="0" />
    <Pig type="BasicMedium" x="-12.1" y="4.005" rotation="0" />
  </GameObjects>
</Level>
