<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdPuffin" />
    <Bird type="BirdPuffin" />
    <Bird type="BirdPuffin" />
  </Birds>
  <Slingshot x="-8" y="1.3" />
  <GameObjects>
    <Water left="-40" right="40" top="-1.2" />
    <Platform type="Platform" x="-11.85" y="-2" rotation="0" scaleX="16.613" scaleY="5.806" />
    <!-- The gunboat -->
    <Block type="Boat" material="wood" x="-1.6" y="-1.154" rotation="0" scaleX="0.9" scaleY="1.1" />
    <Block type="Girder" x="-2.3" y="-0.194" rotation="90" scaleX="0.72" scaleY="1" />
    <Bolt x="-2.3" y="-0.814" />
    <Block type="Girder" x="-0.9" y="-0.194" rotation="90" scaleX="0.72" scaleY="1" />
    <Bolt x="-0.9" y="-0.814" />
    <Block type="Girder" x="-1.6" y="0.461" rotation="0" scaleX="0.85" scaleY="1" />
    <Bolt x="-2.3" y="0.436" />
    <Bolt x="-0.9" y="0.436" />
    <Pig type="HelmetMedium" x="-1.6" y="-0.334" rotation="0" />
    <Block type="RectTiny" material="stone" x="-1.6" y="0.801" rotation="90" scaleX="1" scaleY="1.6" />
    <!-- The cruiser, in her dock -->
    <Platform type="Platform" x="1.5" y="-2.35" rotation="0" scaleX="0.968" scaleY="4.677" />
    <Platform type="Platform" x="13.5" y="-1.6" rotation="0" scaleX="20.968" scaleY="7.097" />
    <Block type="Boat" material="wood" x="4.8" y="-1.228" rotation="0" scaleX="1.1" scaleY="1.1" />
    <Block type="Girder" x="4.1" y="-0.268" rotation="90" scaleX="0.72" scaleY="1" />
    <Bolt x="4.1" y="-0.888" />
    <Block type="Girder" x="5.5" y="-0.268" rotation="90" scaleX="0.72" scaleY="1" />
    <Bolt x="5.5" y="-0.888" />
    <Block type="Girder" x="4.8" y="0.387" rotation="0" scaleX="0.85" scaleY="1" />
    <Bolt x="4.1" y="0.362" />
    <Bolt x="5.5" y="0.362" />
    <Pig type="HelmetMedium" x="4.8" y="-0.408" rotation="0" />
    <Pig type="HelmetSmall" x="4.8" y="0.737" rotation="0" />
    <Block type="RectSmall" material="stone" x="4.2" y="0.937" rotation="90" />
    <Block type="RectSmall" material="stone" x="5.4" y="0.937" rotation="90" />
    <Block type="Triangle" material="stone" x="3.65" y="-0.46" rotation="0" scaleX="-0.7" scaleY="0.8" />
    <Block type="Triangle" material="stone" x="5.95" y="-0.46" rotation="0" scaleX="0.7" scaleY="0.8" />
  </GameObjects>
</Level>
