<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-7.5" y="-2" />
  <GameObjects>
    <Bounds left="-10" right="11.5" top="10" />
    <Moon x="3.6" y="5.9" radius="2.2" reach="6.9" />
    <Rope x="-4.571" y="-3.5" toX="-0.891" toY="0.734" />
    <Rope x="3.6" y="-3.5" toX="3.6" toY="-0.945" />
    <Rope x="11.771" y="-3.5" toX="8.091" toY="0.734" />
    <!-- Three cellars hang under the moon. -->
    <Block type="RectFat" material="stone" x="1.267" y="4.698" rotation="-152.738" />
    <Block type="RectFat" material="stone" x="2.317" y="3.61" rotation="-119.262" />
    <Pig type="BasicMedium" x="1.744" y="4.108" rotation="134" />
    <Block type="RectBig" material="wood" x="1.375" y="3.752" rotation="134" scaleX="1.02" scaleY="1" />
    <Block type="RectFat" material="stone" x="2.844" y="3.386" rotation="-106.738" />
    <Block type="RectFat" material="stone" x="4.356" y="3.386" rotation="-73.262" />
    <Pig type="BasicMedium" x="3.6" y="3.32" rotation="-180" />
    <Block type="RectBig" material="wood" x="3.6" y="2.807" rotation="-180" scaleX="1.02" scaleY="1" />
    <Block type="RectFat" material="stone" x="4.883" y="3.61" rotation="-60.738" />
    <Block type="RectFat" material="stone" x="5.933" y="4.698" rotation="-27.262" />
    <Pig type="BasicMedium" x="5.456" y="4.108" rotation="-134" />
    <Block type="RectBig" material="wood" x="5.825" y="3.752" rotation="-134" scaleX="1.02" scaleY="1" />
    <Block type="SquareHole" material="stone" x="0.982" y="5.809" rotation="92" />
    <Block type="SquareHole" material="stone" x="0.142" y="5.779" rotation="92" />
    <Block type="RectMedium" material="stone" x="-0.388" y="5.761" rotation="92" />
    <Block type="SquareHole" material="stone" x="6.218" y="5.809" rotation="-92" />
    <Block type="SquareHole" material="stone" x="7.058" y="5.779" rotation="-92" />
    <Block type="RectMedium" material="stone" x="7.588" y="5.761" rotation="-92" />
    <TNT x="1.761" y="7.556" rotation="48" />
    <Block type="SquareSmall" material="wood" x="1.397" y="7.884" rotation="48" />
    <TNT x="2.554" y="8.143" rotation="25" />
    <Pig type="BasicMedium" x="2.277" y="8.737" rotation="25" />
    <TNT x="3.514" y="8.373" rotation="2" />
    <Block type="SquareSmall" material="wood" x="3.497" y="8.863" rotation="2" />
    <Block type="SquareHole" material="ice" x="5.453" y="7.753" rotation="-45" />
    <Block type="TriangleHole" material="ice" x="6.047" y="8.347" rotation="-45" />
    <!-- Only the ropes keep these from falling on them. -->
    <Block type="IronBall" x="-0.664" y="0.994" rotation="139" scaleX="1.15" scaleY="1.15" />
    <Block type="IronBall" x="3.6" y="-0.6" rotation="-180" scaleX="1.15" scaleY="1.15" />
    <Block type="IronBall" x="7.864" y="0.994" rotation="-139" scaleX="1.15" scaleY="1.15" />
    <Platform type="Platform" x="0.8" y="-3.05" scaleX="1.935" scaleY="1.452" />
    <Platform type="Platform" x="6.4" y="-3.05" scaleX="1.935" scaleY="1.452" />
  </GameObjects>
</Level>
