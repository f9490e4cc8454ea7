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
    <Block type="RectMedium" material="stone" x="-13.197" y="3.122" rotation="-113" />
    <Block type="RectMedium" material="stone" x="-13.985" y="3.716" rotation="-141" />
    <Block type="RectMedium" material="stone" x="-14.403" y="4.611" rotation="-169" />
    <Block type="RectMedium" material="stone" x="-14.351" y="5.596" rotation="163" />
    <Block type="RectMedium" material="stone" x="-13.842" y="6.442" rotation="135" />
    <TNT x="-12.349" y="6.474" rotation="-2" />
    <TNT x="-12.329" y="7.024" rotation="-2" />
    <Pig type="BasicMedium" x="-11.61" y="6.368" rotation="-30" />
    <Block type="SquareHole" material="stone" x="-10.878" y="5.554" rotation="-70" />
    <Block type="SquareHole" material="stone" x="-10.088" y="5.841" rotation="-70" />
    <Block type="SquareHole" material="stone" x="-10.932" y="4.315" rotation="-115" />
  </GameObjects>
</Level>
