<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdPuffin" />
    <Bird type="BirdPuffin" />
    <Bird type="BirdPuffin" />
    <Bird type="BirdPuffin" />
  </Birds>
  <Slingshot x="-8" y="1.3" />
  <GameObjects>
    <Water left="-40" right="40" top="-1.2" />
    <Platform type="Platform" x="-11.85" y="-2" rotation="0" scaleX="16.613" scaleY="5.806" />
    <!-- An ironclad -->
    <Block type="Boat" material="wood" x="-0.6" y="-1.167" rotation="0" scaleX="1.1" scaleY="1" />
    <Pig type="HelmetMedium" x="-0.6" y="-0.387" rotation="0" />
    <Block type="RectSmall" material="stone" x="-1.33" y="-0.342" rotation="90" />
    <Block type="RectSmall" material="stone" x="0.13" y="-0.342" rotation="90" />
    <Block type="RectMedium" material="stone" x="-0.6" y="0.193" rotation="0" />
    <Block type="RectTiny" material="stone" x="-0.6" y="0.518" rotation="90" />
    <Block type="TriangleHole" material="wood" x="-1.85" y="-0.515" rotation="0" scaleX="0.6" scaleY="0.6" />
    <Block type="TriangleHole" material="wood" x="0.65" y="-0.515" rotation="0" scaleX="0.6" scaleY="0.6" />
    <!-- An ironclad -->
    <Block type="Boat" material="wood" x="5" y="-1.167" rotation="0" scaleX="1.1" scaleY="1" />
    <Pig type="HelmetMedium" x="5" y="-0.387" rotation="0" />
    <Block type="RectSmall" material="stone" x="4.27" y="-0.342" rotation="90" />
    <Block type="RectSmall" material="stone" x="5.73" y="-0.342" rotation="90" />
    <Block type="RectMedium" material="stone" x="5" y="0.193" rotation="0" />
    <Block type="RectTiny" material="stone" x="5" y="0.518" rotation="90" />
    <Block type="TriangleHole" material="wood" x="3.75" y="-0.515" rotation="0" scaleX="0.6" scaleY="0.6" />
    <Block type="TriangleHole" material="wood" x="6.25" y="-0.515" rotation="0" scaleX="0.6" scaleY="0.6" />
  </GameObjects>
</Level>
