<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="0.15" y="-2.1" rotation="0" scaleX="1.129" scaleY="5.806" />
    <Platform type="Platform" x="1.85" y="-0.4" rotation="0" scaleX="6.613" scaleY="0.968" />
    <Platform type="Platform" x="5.875" y="-0.8" rotation="0" scaleX="1.694" scaleY="10" />
    <Block type="RectSmall" material="ice" x="1.77" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="3.23" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="ice" x="2.5" y="-2.54" rotation="0" />
    <Pig type="BasicMedium" x="2.5" y="-3.12" rotation="0" />
    <Pig type="BasicSmall" x="2.5" y="-2.205" rotation="0" />
    <TNT type="" x="3.7" y="-3.225" rotation="0" />
    <Block type="RectSmall" material="wood" x="0.27" y="0.325" rotation="90" />
    <Block type="RectSmall" material="wood" x="1.73" y="0.325" rotation="90" />
    <Block type="RectMedium" material="wood" x="1" y="0.86" rotation="0" />
    <Block type="Triangle" material="wood" x="0.585" y="1.38" rotation="90" />
    <Block type="Triangle" material="wood" x="1.415" y="1.38" rotation="0" />
  </GameObjects>
</Level>
