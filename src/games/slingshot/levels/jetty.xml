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
  <Slingshot x="-8" y="0.3" />
  <GameObjects>
    <GoldenEgg x="2.3" y="-1" />
    <Water left="-40" right="40" top="-1.8" />
    <Platform type="Platform" x="-11.85" y="-2.5" rotation="0" scaleX="16.613" scaleY="4.194" />
    <!-- The angler -->
    <Block type="Boat" material="wood" x="-3.9" y="-1.677" rotation="0" scaleX="0.7" scaleY="0.8" />
    <Pig type="BasicMedium" x="-3.9" y="-0.977" rotation="0" />
    <!-- The jetty: stone piles, wooden legs, and a hut at its end -->
    <Block type="RectMedium" material="stone" x="-0.6" y="-2.66" rotation="90" scaleX="1" scaleY="1.4" />
    <Block type="RectMedium" material="wood" x="-0.6" y="-0.98" rotation="90" />
    <Block type="RectMedium" material="stone" x="1.35" y="-2.66" rotation="90" scaleX="1" scaleY="1.4" />
    <Block type="RectMedium" material="wood" x="1.35" y="-0.98" rotation="90" />
    <Block type="RectMedium" material="stone" x="3.3" y="-2.66" rotation="90" scaleX="1" scaleY="1.4" />
    <Block type="RectMedium" material="wood" x="3.3" y="-0.98" rotation="90" />
    <Block type="RectMedium" material="stone" x="5.25" y="-2.66" rotation="90" scaleX="1" scaleY="1.4" />
    <Block type="RectMedium" material="wood" x="5.25" y="-0.98" rotation="90" />
    <Block type="RectBig" material="wood" x="0.375" y="-0.03" rotation="0" scaleX="0.94" scaleY="1" />
    <Block type="RectBig" material="wood" x="2.325" y="-0.03" rotation="0" scaleX="0.94" scaleY="1" />
    <Block type="RectBig" material="wood" x="4.275" y="-0.03" rotation="0" scaleX="0.94" scaleY="1" />
    <Pig type="BasicMedium" x="0.3" y="0.46" rotation="0" />
    <Block type="SquareHole" material="wood" x="1.5" y="0.5" rotation="0" />
    <Block type="CircleSmall" material="wood" x="1.5" y="1.145" rotation="0" />
    <Pig type="BasicSmall" x="2.6" y="0.305" rotation="0" />
    <Block type="RectSmall" material="wood" x="3.545" y="0.505" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.005" y="0.505" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.275" y="1.04" rotation="0" />
    <Pig type="BasicMedium" x="4.275" y="0.46" rotation="0" />
    <Block type="Triangle" material="wood" x="3.86" y="1.56" rotation="90" />
    <Block type="Triangle" material="wood" x="4.69" y="1.56" rotation="0" />
    <!-- The lookout -->
    <Platform type="Platform" x="7.35" y="-0.6" rotation="0" scaleX="1.129" scaleY="10.323" />
    <Pig type="BasicMedium" x="7.35" y="2.98" rotation="0" />
  </GameObjects>
</Level>
