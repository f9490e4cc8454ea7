<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-2.102" y="-2.569" rotation="55.713" scaleX="4.295" scaleY="0.968" />
    <Platform type="Platform" x="-2.63" y="-3.535" rotation="0" scaleX="0.548" scaleY="1.177" />
    <Platform type="Platform" x="-2.33" y="-3.315" rotation="0" scaleX="0.548" scaleY="1.887" />
    <Platform type="Platform" x="-2.03" y="-3.095" rotation="0" scaleX="0.548" scaleY="2.597" />
    <Platform type="Platform" x="-1.73" y="-2.875" rotation="0" scaleX="0.548" scaleY="3.306" />
    <Platform type="Platform" x="-1.25" y="-2.6" rotation="0" scaleX="1.129" scaleY="4.194" />
    <Platform type="Platform" x="3.575" y="-1.8" rotation="0" scaleX="11.371" scaleY="1.613" />
    <Platform type="Platform" x="6.8" y="-3.05" rotation="0" scaleX="0.968" scaleY="2.742" />
    <TNT type="" x="-0.4" y="-3.225" rotation="0" />
    <TNT type="" x="0.6" y="-3.225" rotation="0" />
    <TNT type="" x="1.75" y="-3.225" rotation="0" />
    <TNT type="" x="2.9" y="-3.225" rotation="0" />
    <TNT type="" x="4.05" y="-3.225" rotation="0" />
    <TNT type="" x="5.2" y="-3.225" rotation="0" />
    <Pig type="BasicSmall" x="2.32" y="-3.275" rotation="0" />
    <Pig type="BasicSmall" x="4.62" y="-3.275" rotation="0" />
    <Pig type="BasicBig" x="6" y="-3.015" rotation="0" />
    <Block type="RectSmall" material="wood" x="1.18" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.48" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.57" y="-0.875" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.03" y="-0.875" rotation="90" />
    <Block type="RectMedium" material="wood" x="2.3" y="-0.34" rotation="0" />
    <Block type="Triangle" material="stone" x="1.885" y="0.18" rotation="90" />
    <Block type="Triangle" material="stone" x="2.715" y="0.18" rotation="0" />
    <Block type="RectSmall" material="wood" x="4.37" y="-0.875" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.83" y="-0.875" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.1" y="-0.34" rotation="0" />
    <Block type="Triangle" material="stone" x="4.685" y="0.18" rotation="90" />
    <Block type="Triangle" material="stone" x="5.515" y="0.18" rotation="0" />
    <Pig type="BasicMedium" x="5.1" y="-0.92" rotation="0" />
  </GameObjects>
</Level>
