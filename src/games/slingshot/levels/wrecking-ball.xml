<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-10" y="-2" />
  <GameObjects>
    <Bounds left="-14" right="16.6" top="5.7" />
    <GoldenEgg x="-12.2" y="2.9" />
    <Rope x="-5.201" y="5.415" toX="-5.201" toY="2.965" />
    <Rope x="15.026" y="4.649" toX="15.026" toY="2.199" />
    <Chain x="0.6" y="4.2" toX="-4.583" toY="2.516" />
    <Chain x="10.2" y="2.4" toX="14.385" toY="1.662" />
    <!-- The near ball swings away from the sling -->
    <Platform type="Platform" x="-5.201" y="5.54" rotation="0" scaleX="3.226" scaleY="0.726" />
    <Block type="IronBall" x="-5.201" y="2.315" rotation="0" scaleX="1.5" scaleY="1.5" />
    <Platform type="Platform" x="-4.95" y="-2.35" rotation="0" scaleX="1.452" scaleY="4.677" />
    <Block type="RectSmall" material="stone" x="-1.53" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-0.07" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-0.8" y="-2.34" rotation="0" />
    <Block type="RectSmall" material="wood" x="-1.53" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="-0.07" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="-0.8" y="-1.07" rotation="0" />
    <Pig type="BasicMedium" x="-0.8" y="-1.85" rotation="0" />
    <Block type="TriangleHole" material="wood" x="-0.8" y="-0.54" rotation="0" scaleX="2" />
    <Block type="RectSmall" material="stone" x="0.47" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="1.93" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="1.2" y="-2.34" rotation="0" />
    <Block type="RectSmall" material="stone" x="0.47" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="1.93" y="-1.705" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="1.2" y="-1.07" rotation="0" />
    <Pig type="BasicMedium" x="1.2" y="-1.85" rotation="0" />
    <Block type="RectSmall" material="ice" x="0.47" y="-0.435" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="ice" x="1.93" y="-0.435" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="ice" x="1.2" y="0.2" rotation="0" />
    <Block type="RectSmall" material="wood" x="0.47" y="0.835" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="1.93" y="0.835" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="1.2" y="1.47" rotation="0" />
    <Pig type="BasicMedium" x="1.2" y="0.69" rotation="0" />
    <Block type="TriangleHole" material="wood" x="1.2" y="2" rotation="0" scaleX="2" />
    <!-- The far one swings back -->
    <Platform type="Platform" x="5.85" y="-2.05" rotation="0" scaleX="1.452" scaleY="5.645" />
    <Platform type="Platform" x="15.026" y="4.774" rotation="0" scaleX="3.226" scaleY="0.726" />
    <Block type="IronBall" x="15.026" y="1.549" rotation="0" scaleX="1.5" scaleY="1.5" />
    <Block type="RectSmall" material="stone" x="9.87" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="11.33" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="10.6" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="10.6" y="-3.12" rotation="0" />
    <Block type="TriangleHole" material="stone" x="10.6" y="-1.81" rotation="0" scaleX="2" />
    <Block type="RectSmall" material="stone" x="7.87" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectSmall" material="stone" x="9.33" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectMedium" material="stone" x="8.6" y="-2.19" rotation="0" />
    <Pig type="BasicBig" x="8.6" y="-3.015" rotation="0" />
    <Block type="TriangleHole" material="stone" x="8.6" y="-1.66" rotation="0" scaleX="2" />
  </GameObjects>
</Level>
