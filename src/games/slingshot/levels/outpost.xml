<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="0" y="4" />
  <GameObjects>
    <Bounds left="-15" right="15" top="8" />
    <GoldenEgg x="-6" y="7" />
    <Platform type="Platform" x="-0.6" y="-0.5" scaleX="5" scaleY="9.677" />
    <Block type="RectBig" material="wood" x="-12.9" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="-11.1" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="-12" y="-1.33" rotation="0" />
    <Pig type="BasicBig" x="-12" y="-0.735" rotation="0" />
    <Block type="RectBig" material="wood" x="12.9" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="11.1" y="-2.47" rotation="90" />
    <Block type="RectBig" material="wood" x="12" y="-1.33" rotation="0" />
    <Pig type="BasicBig" x="12" y="-0.735" rotation="0" />
  </GameObjects>
</Level>
