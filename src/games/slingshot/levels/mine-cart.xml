<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdBlack" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-2.174" y="-2.898" rotation="48.814" scaleX="3.429" scaleY="0.968" />
    <Platform type="Platform" x="-2.555" y="-3.555" rotation="0" scaleX="0.629" scaleY="1.113" />
    <Platform type="Platform" x="-2.205" y="-3.355" rotation="0" scaleX="0.629" scaleY="1.758" />
    <Platform type="Platform" x="-1.855" y="-3.155" rotation="0" scaleX="0.629" scaleY="2.403" />
    <Platform type="Platform" x="-0.65" y="-2.9" rotation="0" scaleX="3.387" scaleY="3.226" />
    <Platform type="Platform" x="1.919" y="-2.97" rotation="-25.866" scaleX="5.915" scaleY="0.968" />
    <Platform type="Platform" x="0.792" y="-3.155" rotation="0" scaleX="1.395" scaleY="2.403" />
    <Platform type="Platform" x="1.617" y="-3.355" rotation="0" scaleX="1.395" scaleY="1.758" />
    <Platform type="Platform" x="2.442" y="-3.555" rotation="0" scaleX="1.395" scaleY="1.113" />
    <Block type="CircleSmall" material="stone" x="-0.8" y="-1.675" rotation="0" />
    <Block type="CircleSmall" material="stone" x="0.2" y="-1.675" rotation="0" />
    <Block type="RectMedium" material="stone" x="-0.3" y="-1.34" rotation="0" />
    <Block type="RectFat" material="stone" x="-0.95" y="-0.805" rotation="90" />
    <Block type="RectTiny" material="stone" x="0.43" y="-1.015" rotation="90" />
    <TNT type="" x="-0.2" y="-0.955" rotation="0" />
    <Platform type="Platform" x="5.05" y="-0.6" rotation="0" scaleX="7.258" scaleY="1.29" />
    <Platform type="Platform" x="7" y="-2.4" rotation="0" scaleX="0.968" scaleY="4.839" />
    <Platform type="Platform" x="5.5" y="0.1" rotation="0" scaleX="5.806" scaleY="1.29" />
    <Block type="RectMedium" material="wood" x="4.27" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.73" y="-2.66" rotation="90" />
    <Block type="RectMedium" material="stone" x="5" y="-1.71" rotation="0" />
    <Pig type="BasicMedium" x="5" y="-3.12" rotation="0" />
    <Pig type="BasicSmall" x="5" y="-1.375" rotation="0" />
    <TNT type="" x="6.3" y="-3.225" rotation="0" />
    <Pig type="BasicSmall" x="6.3" y="-2.725" rotation="0" />
    <Block type="RectSmall" material="wood" x="5.07" y="0.925" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.53" y="0.925" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.8" y="1.46" rotation="0" />
    <Pig type="BasicSmall" x="5.8" y="0.725" rotation="0" />
    <Block type="Triangle" material="wood" x="5.385" y="1.98" rotation="90" />
    <Block type="Triangle" material="wood" x="6.215" y="1.98" rotation="0" />
  </GameObjects>
</Level>
