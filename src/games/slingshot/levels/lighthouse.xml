<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdYellow" />
    <Bird type="BirdWhite" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="1.3" y="-3.35" rotation="0" scaleX="3.548" scaleY="1.774" />
    <Platform type="Platform" x="-0.028" y="-3.38" rotation="39.806" scaleX="1.764" scaleY="0.968" />
    <Platform type="Platform" x="0.01" y="-3.58" rotation="0" scaleX="0.742" scaleY="1.032" />
    <Platform type="Platform" x="2.628" y="-3.38" rotation="-39.806" scaleX="1.764" scaleY="0.968" />
    <Platform type="Platform" x="2.59" y="-3.58" rotation="0" scaleX="0.742" scaleY="1.032" />
    <Block type="RectMedium" material="stone" x="0.57" y="-1.96" rotation="90" />
    <Block type="RectMedium" material="stone" x="2.03" y="-1.96" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.3" y="-1.01" rotation="0" />
    <Pig type="BasicMedium" x="1.3" y="-2.42" rotation="0" />
    <Block type="RectMedium" material="ice" x="0.72" y="-0.06" rotation="90" />
    <Block type="RectMedium" material="ice" x="1.88" y="-0.06" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.3" y="0.89" rotation="0" />
    <Block type="RectBig" material="wood" x="1.3" y="1.11" rotation="0" />
    <Block type="RectSmall" material="ice" x="0.72" y="1.645" rotation="90" />
    <Block type="RectSmall" material="ice" x="1.88" y="1.645" rotation="90" />
    <Block type="RectMedium" material="stone" x="1.3" y="2.18" rotation="0" />
    <Pig type="BasicSmall" x="1.3" y="1.445" rotation="0" />
    <Block type="Triangle" material="stone" x="0.885" y="2.7" rotation="90" />
    <Block type="Triangle" material="stone" x="1.715" y="2.7" rotation="0" />
    <Block type="RectSmall" material="stone" x="3.68" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="stone" x="5.52" y="-3.075" rotation="90" />
    <Block type="RectBig" material="stone" x="4.6" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="4.6" y="-3.12" rotation="0" />
    <Block type="Triangle" material="ice" x="4.185" y="-2.02" rotation="90" />
    <Block type="Triangle" material="ice" x="5.015" y="-2.02" rotation="0" />
    <Block type="RectSmall" material="wood" x="5.985" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.615" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.3" y="-2.54" rotation="0" />
    <Pig type="BasicSmall" x="6.3" y="-2.205" rotation="0" />
  </GameObjects>
</Level>
