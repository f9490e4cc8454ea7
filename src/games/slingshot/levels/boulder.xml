<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-2.047" y="-2.412" rotation="57.381" scaleX="4.787" scaleY="0.968" />
    <Platform type="Platform" x="-2.6" y="-3.505" rotation="0" scaleX="0.581" scaleY="1.274" />
    <Platform type="Platform" x="-2.28" y="-3.255" rotation="0" scaleX="0.581" scaleY="2.081" />
    <Platform type="Platform" x="-1.96" y="-3.005" rotation="0" scaleX="0.581" scaleY="2.887" />
    <Platform type="Platform" x="-1.64" y="-2.755" rotation="0" scaleX="0.581" scaleY="3.694" />
    <Platform type="Platform" x="-0.9" y="-2.45" rotation="0" scaleX="1.935" scaleY="4.677" />
    <Platform type="Platform" x="1.329" y="-2.496" rotation="-34.778" scaleX="7.069" scaleY="0.968" />
    <Platform type="Platform" x="0.04" y="-2.755" rotation="0" scaleX="1.226" scaleY="3.694" />
    <Platform type="Platform" x="0.76" y="-3.005" rotation="0" scaleX="1.226" scaleY="2.887" />
    <Platform type="Platform" x="1.48" y="-3.255" rotation="0" scaleX="1.226" scaleY="2.081" />
    <Platform type="Platform" x="2.2" y="-3.505" rotation="0" scaleX="1.226" scaleY="1.274" />
    <Block type="Circle" material="stone" x="-0.65" y="-0.42" rotation="0" scaleX="1.45" scaleY="1.45" />
    <Platform type="Platform" x="4.7" y="-0.75" rotation="0" scaleX="8.065" scaleY="1.452" />
    <Platform type="Platform" x="6.9" y="-2.5" rotation="0" scaleX="0.968" scaleY="4.516" />
    <Platform type="Platform" x="5.05" y="-1.55" rotation="0" scaleX="5.323" scaleY="1.452" />
    <Block type="RectSmall" material="wood" x="3.7" y="-3.075" rotation="90" scaleY="0.7" />
    <Pig type="BasicSmall" x="4.25" y="-3.275" rotation="0" />
    <TNT type="" x="4.85" y="-3.225" rotation="0" />
    <Pig type="BasicSmall" x="5.45" y="-3.275" rotation="0" />
    <Pig type="BasicMedium" x="6.15" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="wood" x="3.97" y="0.125" rotation="90" />
    <Block type="RectSmall" material="wood" x="5.43" y="0.125" rotation="90" />
    <Block type="RectMedium" material="wood" x="4.7" y="0.66" rotation="0" />
    <Pig type="BasicSmall" x="4.7" y="-0.075" rotation="0" />
    <Block type="Triangle" material="wood" x="4.285" y="1.18" rotation="90" />
    <Block type="Triangle" material="wood" x="5.115" y="1.18" rotation="0" />
  </GameObjects>
</Level>
