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
    <Bolt x="-2.3" y="-0.814" />
    <Bolt x="-0.9" y="-0.814" />
    <Bolt x="-2.3" y="0.436" />
    <Bolt x="-0.9" y="0.436" />
    <Bolt x="4.1" y="-0.866" />
    <Bolt x="5.5" y="-0.866" />
    <Bolt x="4.1" y="0.384" />
    <Bolt x="5.5" y="0.384" />
    <Water left="-40" right="40" top="-1.2" />
    <Platform type="Platform" x="-11.85" y="-2" rotation="0" scaleX="16.613" scaleY="5.806" />
    <!-- The gunboat -->
    <Block type="Boat" material="wood" x="-1.6" y="-1.154" rotation="0" scaleX="0.9" scaleY="1.1" />
    <Block type="Girder" x="-2.3" y="-0.194" rotation="90" scaleX="0.72" scaleY="1" />
    <Block type="Girder" x="-0.9" y="-0.194" rotation="90" scaleX="0.72" scaleY="1" />
    <Block type="Girder" x="-1.6" y="0.461" rotation="0" scaleX="0.85" scaleY="1" />
    <Pig type="HelmetMedium" x="-1.6" y="-0.334" rotation="0" />
    <Block type="RectTiny" material="stone" x="-1.6" y="0.801" rotation="90" scaleX="1" scaleY="1.6" />
    <!-- The cruiser, in her dock -->
    <Platform type="Platform" x="1.5" y="-2.35" rotation="0" scaleX="0.968" scaleY="4.677" />
    <Platform type="Platform" x="13.8" y="-2.1" rotation="0" scaleX="20" scaleY="5.484" />
    <Block type="Boat" material="wood" x="4.8" y="-1.166" rotation="0" />
    <Block type="Girder" x="4.1" y="-0.246" rotation="90" scaleX="0.72" scaleY="1" />
    <Block type="Girder" x="5.5" y="-0.246" rotation="90" scaleX="0.72" scaleY="1" />
    <Block type="Girder" x="4.8" y="0.409" rotation="0" scaleX="0.85" scaleY="1" />
    <Pig type="HelmetMedium" x="4.8" y="-0.386" rotation="0" />
    <Pig type="HelmetSmall" x="4.8" y="0.759" rotation="0" />
    <Block type="Triangle" material="wood" x="3.7" y="-0.438" rotation="0" scaleX="-0.6" scaleY="0.8" />
    <Block type="Triangle" material="wood" x="5.9" y="-0.438" rotation="0" scaleX="0.6" scaleY="0.8" />
  </GameObjects>
</Level>
