<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-7.5" y="-2" />
  <GameObjects>
    <Bounds left="-16" right="9.2" top="8.6" />
    <Moon x="3" y="2.7" radius="2.5" reach="5.6" />
    <Moon x="-12.4" y="5" radius="1.2" reach="3.3" />
    <!-- Dominoes stand all the way round. -->
    <Block type="RectBig" material="stone" x="-0.057" y="4.465" rotation="150" />
    <Block type="RectBig" material="stone" x="0.778" y="5.443" rotation="129" />
    <Block type="RectBig" material="stone" x="1.909" y="6.057" rotation="108" />
    <Block type="RectBig" material="stone" x="3.185" y="6.225" rotation="87" />
    <Block type="RectBig" material="stone" x="4.436" y="5.925" rotation="66" />
    <Block type="RectBig" material="stone" x="5.496" y="5.196" rotation="45" />
    <Block type="RectBig" material="stone" x="6.225" y="4.136" rotation="24" />
    <Block type="RectBig" material="stone" x="6.525" y="2.885" rotation="3" />
    <Block type="RectBig" material="stone" x="6.357" y="1.609" rotation="-18" />
    <Block type="RectBig" material="stone" x="5.743" y="0.478" rotation="-39" />
    <TNT x="4.216" y="0.206" rotation="-154" />
    <Pig type="BasicMedium" x="3.451" y="-0.145" rotation="-171" />
    <TNT x="2.566" y="-0.041" rotation="171" />
    <Pig type="BasicMedium" x="1.737" y="0.111" rotation="154" />
    <Block type="SquareHole" material="stone" x="0.763" y="0.823" rotation="130" />
    <Block type="SquareHole" material="stone" x="0.12" y="0.283" rotation="130" />
    <Block type="TriangleHole" material="stone" x="-0.524" y="-0.257" rotation="130" />
    <Block type="SquareHole" material="stone" x="0.108" y="2.294" rotation="98" />
    <Platform type="Platform" x="-0.9" y="-2.4" scaleX="1.613" scaleY="3.548" />
    <!-- A smaller one, behind the sling. -->
    <Block type="RectMedium" material="stone" x="-12.222" y="2.968" rotation="-85" />
    <Block type="RectMedium" material="stone" x="-13.358" y="3.199" rotation="-118" />
    <Block type="RectMedium" material="stone" x="-14.184" y="4.011" rotation="-151" />
    <Block type="RectMedium" material="stone" x="-14.435" y="5.142" rotation="176" />
    <Block type="RectMedium" material="stone" x="-14.029" y="6.228" rotation="143" />
    <TNT x="-12.605" y="6.461" rotation="8" />
    <Pig type="BasicMedium" x="-11.808" y="6.465" rotation="-22" />
    <Block type="SquareHole" material="stone" x="-10.932" y="5.685" rotation="-65" />
    <Block type="SquareHole" material="stone" x="-10.17" y="6.04" rotation="-65" />
    <Block type="SquareHole" material="stone" x="-10.932" y="4.315" rotation="-115" />
  </GameObjects>
</Level>
