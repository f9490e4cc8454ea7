<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdBlue" />
    <Bird type="BirdRed" />
    <Bird type="BirdBlue" />
    <Bird type="BirdWhite" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-1.17" y="-2.492" rotation="50.194" scaleX="5.039" scaleY="0.968" />
    <Platform type="Platform" x="-1.78" y="-3.515" rotation="0" scaleX="0.71" scaleY="1.242" />
    <Platform type="Platform" x="-1.38" y="-3.275" rotation="0" scaleX="0.71" scaleY="2.016" />
    <Platform type="Platform" x="-0.98" y="-3.035" rotation="0" scaleX="0.71" scaleY="2.79" />
    <Platform type="Platform" x="-0.58" y="-2.795" rotation="0" scaleX="0.71" scaleY="3.565" />
    <Platform type="Platform" x="0" y="-2.5" rotation="0" scaleX="1.29" scaleY="4.516" />
    <Platform type="Platform" x="6.15" y="-1.6" rotation="0" scaleX="1.452" scaleY="7.419" />
    <Platform type="Platform" x="2.95" y="-2.85" rotation="0" scaleX="1.129" scaleY="3.387" />
    <Platform type="Platform" x="5.55" y="-0.675" rotation="0" scaleX="0.806" scaleY="1.371" />
    <Block type="RectSmall" material="ice" x="0.2" y="-0.675" rotation="90" />
    <Block type="RectMedium" material="ice" x="2.95" y="-1.025" rotation="90" scaleX="0.923" scaleY="1.6" />
    <Block type="RectBig" material="ice" x="1.45" y="-0.14" rotation="0" scaleX="1.45" />
    <Block type="RectBig" material="ice" x="4.3" y="-0.14" rotation="0" scaleX="1.3" />
    <Block type="Circle" material="stone" x="0.9" y="0.37" rotation="0" />
    <Block type="Circle" material="stone" x="1.8" y="0.37" rotation="0" />
    <Block type="Circle" material="stone" x="2.7" y="0.37" rotation="0" />
    <Block type="Circle" material="stone" x="3.6" y="0.37" rotation="0" />
    <Block type="Circle" material="stone" x="4.5" y="0.37" rotation="0" />
    <Block type="RectTiny" material="ice" x="0.2" y="0.185" rotation="90" />
    <Block type="RectTiny" material="ice" x="5.3" y="0.185" rotation="90" />
    <Block type="RectSmall" material="ice" x="5.85" y="1.125" rotation="90" />
    <Pig type="BasicSmall" x="6.3" y="0.925" rotation="0" />
    <Block type="RectSmall" material="wood" x="0.77" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="2.23" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="wood" x="1.5" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="1.5" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="wood" x="3.77" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.23" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.5" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="4.5" y="-3.12" rotation="0" />
  </GameObjects>
</Level>
