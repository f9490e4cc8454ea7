<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-7" y="-2" />
  <GameObjects>
    <Walls left="-9.5" right="8" top="9.4" />
    <Rope x="-4.2" y="8" toX="-0.3" toY="7.85" />
    <!-- A rope holds the marble at the top. -->
    <Platform type="Platform" x="-1.65" y="6.7" scaleX="3.065" scaleY="0.968" />
    <Platform type="Platform" x="-2.3" y="7.25" scaleX="0.968" scaleY="0.806" />
    <Platform type="Platform" x="-4.6" y="7.95" scaleX="1.29" scaleY="1.452" />
    <Pig type="BasicSmall" x="-4.6" y="8.625" rotation="0" />
    <Platform type="Platform" x="2.689" y="6.358" rotation="-14.226" scaleX="11.814" scaleY="0.806" />
    <Block type="IronBall" x="0" y="7.81" rotation="0" />
    <!-- Each ramp leads to the next, and the wall turns the marble round. -->
    <Platform type="Platform" x="4.562" y="3.158" rotation="14.421" scaleX="11.658" scaleY="0.806" />
    <Pig type="BasicMedium" x="1.584" y="3.042" rotation="14.4" />
    <Platform type="Platform" x="1.53" y="-0.04" rotation="-16.144" scaleX="12.761" scaleY="0.806" />
    <Platform type="Platform" x="-2.4" y="2.15" scaleX="0.968" scaleY="4.677" />
    <Pig type="BasicMedium" x="4.833" y="-0.341" rotation="-16.1" />
    <Platform type="Platform" x="-1.2" y="-1.5" scaleX="1.29" scaleY="6.452" />
    <Block type="RectMedium" material="wood" x="-0.23" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.23" y="-2.66" rotation="90" />
    <Pig type="BasicSmall" x="0.5" y="-3.275" rotation="0" />
    <Block type="RectMedium" material="wood" x="0.5" y="-1.71" rotation="0" />
    <Block type="TriangleHole" material="ice" x="0.5" y="-1.18" rotation="0" />
    <TNT x="1.75" y="-3.225" rotation="0" />
    <Block type="SquareSmall" material="ice" x="1.75" y="-2.735" rotation="0" />
    <Block type="SquareSmall" material="ice" x="1.75" y="-2.305" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.27" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.73" y="-3.075" rotation="90" />
    <TNT x="3" y="-3.225" rotation="0" />
    <Block type="RectMedium" material="wood" x="3" y="-2.54" rotation="0" />
    <Pig type="BasicSmall" x="3" y="-2.205" rotation="0" />
    <TNT x="4.3" y="-3.225" rotation="0" />
    <TNT x="5.5" y="-3.225" rotation="0" />
    <TNT x="6.5" y="-3.225" rotation="0" />
    <TNT x="7.5" y="-3.225" rotation="0" />
  </GameObjects>
</Level>
