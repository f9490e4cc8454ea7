<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Block type="RectFat" material="ice" x="0.2" y="-3.285" rotation="0" />
    <Block type="RectFat" material="ice" x="0.05" y="-2.855" rotation="0" />
    <Block type="RectFat" material="ice" x="0.05" y="-2.425" rotation="0" />
    <Block type="RectFat" material="ice" x="0.2" y="-1.995" rotation="0" />
    <Block type="RectFat" material="ice" x="2" y="-3.285" rotation="0" />
    <Block type="RectFat" material="ice" x="2.15" y="-2.855" rotation="0" />
    <Block type="RectFat" material="ice" x="2.15" y="-2.425" rotation="0" />
    <Block type="RectFat" material="ice" x="2" y="-1.995" rotation="0" />
    <Pig type="BasicMedium" x="1.1" y="-3.12" rotation="0" />
    <Block type="RectBig" material="ice" x="1.1" y="-1.67" rotation="0" />
    <Block type="SquareSmall" material="ice" x="0.5" y="-1.345" rotation="0" />
    <Block type="SquareSmall" material="ice" x="0.44" y="-0.915" rotation="0" />
    <Block type="RectTiny" material="ice" x="0.52" y="-0.59" rotation="0" />
    <Block type="SquareSmall" material="ice" x="1.7" y="-1.345" rotation="0" />
    <Block type="SquareSmall" material="ice" x="1.76" y="-0.915" rotation="0" />
    <Block type="RectTiny" material="ice" x="1.68" y="-0.59" rotation="0" />
    <Pig type="BasicSmall" x="1.1" y="-1.335" rotation="0" />
    <Block type="RectBig" material="wood" x="1.1" y="-0.392" rotation="0" scaleX="1.7" scaleY="0.8" />
    <Block type="Circle" material="ice" x="1.1" y="0.296" rotation="0" scaleX="1.5" scaleY="1.5" />
    <Block type="RectMedium" material="stone" x="1.1" y="1.006" rotation="0" scaleX="0.8" />
    <Block type="SquareSmall" material="stone" x="1.1" y="1.439" rotation="0" scaleX="1.7" scaleY="1.5" />
    <Platform type="Platform" x="3.4" y="-3.05" rotation="0" scaleX="0.968" scaleY="2.742" />
    <Block type="RectSmall" material="wood" x="4.17" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.63" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.9" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="4.9" y="-3.12" rotation="0" />
    <Block type="Triangle" material="ice" x="4.485" y="-2.02" rotation="90" />
    <Block type="Triangle" material="ice" x="5.315" y="-2.02" rotation="0" />
  </GameObjects>
</Level>
