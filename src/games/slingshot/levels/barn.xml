<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-0.881" y="-2.955" rotation="46.975" scaleX="3.309" scaleY="0.968" />
    <Platform type="Platform" x="-1.08" y="-3.505" rotation="0" scaleX="0.817" scaleY="1.274" />
    <Platform type="Platform" x="-0.613" y="-3.255" rotation="0" scaleX="0.817" scaleY="2.081" />
    <Platform type="Platform" x="-0.05" y="-2.95" rotation="0" scaleX="1.129" scaleY="3.065" />
    <Block type="RectMedium" material="stone" x="0.98" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="2.82" y="-2.66" rotation="90" />
    <Block type="RectBig" material="wood" x="1.9" y="-1.71" rotation="0" />
    <Pig type="BasicMedium" x="1.9" y="-3.12" rotation="0" />
    <Block type="RectMedium" material="stone" x="3.06" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="4.9" y="-2.66" rotation="90" />
    <Block type="RectBig" material="wood" x="3.98" y="-1.71" rotation="0" />
    <Pig type="BasicMedium" x="3.98" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="wood" x="2.02" y="-1.175" rotation="90" />
    <Block type="RectSmall" material="wood" x="3.86" y="-1.175" rotation="90" />
    <Block type="RectBig" material="wood" x="2.94" y="-0.64" rotation="0" />
    <TNT type="" x="2.94" y="-1.325" rotation="0" />
    <Block type="Triangle" material="wood" x="1.45" y="-1.19" rotation="90" />
    <Block type="Triangle" material="wood" x="4.43" y="-1.19" rotation="0" />
    <Block type="Triangle" material="wood" x="2.525" y="-0.12" rotation="90" />
    <Block type="Triangle" material="wood" x="3.355" y="-0.12" rotation="0" />
    <Platform type="Platform" x="6.15" y="-2.75" rotation="0" scaleX="2.742" scaleY="3.71" />
    <Block type="RectSmall" material="wood" x="5.42" y="-1.175" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.88" y="-1.175" rotation="90" />
    <Block type="RectMedium" material="wood" x="6.15" y="-0.64" rotation="0" />
    <Pig type="BasicSmall" x="6.15" y="-1.375" rotation="0" />
    <Block type="TriangleHole" material="wood" x="6.15" y="-0.11" rotation="0" />
  </GameObjects>
</Level>
