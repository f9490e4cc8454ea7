<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-11" y="-2" />
  <GameObjects>
    <Bounds left="-14" right="11" top="7.1" />
    <Chain x="7.116" y="3.961" toX="6.536" toY="2.461" />
    <Chain x="7.116" y="3.961" toX="7.696" toY="2.461" />
    <Chain x="5.024" y="6.09" toX="4.444" toY="4.59" />
    <Chain x="5.024" y="6.09" toX="5.604" toY="4.59" />
    <Chain x="2.039" y="6.116" toX="1.459" toY="4.616" />
    <Chain x="2.039" y="6.116" toX="2.619" toY="4.616" />
    <Chain x="-0.09" y="4.024" toX="-0.67" toY="2.524" />
    <Chain x="-0.09" y="4.024" toX="0.49" toY="2.524" />
    <Chain x="-0.116" y="1.039" toX="-0.696" toY="-0.461" />
    <Chain x="-0.116" y="1.039" toX="0.464" toY="-0.461" />
    <Chain x="1.976" y="-1.09" toX="1.396" toY="-2.59" />
    <Chain x="1.976" y="-1.09" toX="2.556" toY="-2.59" />
    <Chain x="4.961" y="-1.116" toX="4.381" toY="-2.616" />
    <Chain x="4.961" y="-1.116" toX="5.541" toY="-2.616" />
    <Chain x="7.09" y="0.976" toX="6.51" toY="-0.524" />
    <Chain x="7.09" y="0.976" toX="7.67" toY="-0.524" />
    <Chain x="2.8" y="7.6" toX="3.3" toY="6.2" />
    <Chain x="4.2" y="7.6" toX="3.7" toY="6.2" />
    <Motor x="3.5" y="2.5" turn="-180" seconds="5" buttonX="3.2" buttonY="3.7" />
    <Block type="BigWheel" x="3.5" y="2.5" rotation="0" scaleX="1.383" scaleY="1.383" />
    <!-- Eight gondolas -->
    <Block type="Girder" x="7.116" y="2.461" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="7.116" y="2.966" rotation="0" />
    <Block type="Girder" x="5.024" y="4.59" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="5.024" y="5.095" rotation="0" />
    <Block type="Girder" x="2.039" y="4.616" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="2.039" y="5.121" rotation="0" />
    <Block type="Girder" x="-0.09" y="2.524" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="-0.09" y="3.029" rotation="0" />
    <Block type="Girder" x="-0.116" y="-0.461" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="-0.116" y="0.044" rotation="0" />
    <Block type="Girder" x="1.976" y="-2.59" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="1.976" y="-2.085" rotation="0" />
    <Block type="Girder" x="4.961" y="-2.616" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="4.961" y="-2.111" rotation="0" />
    <Block type="Girder" x="7.09" y="-0.524" rotation="0" scaleX="0.65" />
    <Pig type="BasicMedium" x="7.09" y="-0.019" rotation="0" />
    <!-- What they must mind -->
    <Platform type="Platform" x="3.5" y="7.725" rotation="0" scaleX="3.226" scaleY="0.726" />
    <Block type="IronBall" x="3.5" y="5.8" rotation="0" scaleX="1.2" scaleY="1.2" />
    <!-- The ticket office -->
    <Platform type="Platform" x="-2.3" y="-1.95" rotation="0" scaleX="1.29" scaleY="5.968" />
    <Block type="RectSmall" material="wood" x="-4.63" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="wood" x="-3.17" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="wood" x="-3.9" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="-3.9" y="-3.12" rotation="0" />
    <Block type="TriangleHole" material="wood" x="-3.9" y="-1.81" rotation="0" scaleX="2" />
  </GameObjects>
</Level>
