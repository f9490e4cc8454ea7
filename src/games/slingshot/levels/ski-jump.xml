<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdWhite" />
  </Birds>
  <Slingshot x="-8" y="-2" />
  <GameObjects>
    <Platform type="Platform" x="-2.672" y="-2.013" rotation="67.891" scaleX="5.571" scaleY="0.968" />
    <Platform type="Platform" x="-3.301" y="-3.526" rotation="0" scaleX="0.364" scaleY="1.205" />
    <Platform type="Platform" x="-3.116" y="-3.298" rotation="0" scaleX="0.364" scaleY="1.942" />
    <Platform type="Platform" x="-2.93" y="-3.069" rotation="0" scaleX="0.364" scaleY="2.68" />
    <Platform type="Platform" x="-2.744" y="-2.841" rotation="0" scaleX="0.364" scaleY="3.417" />
    <Platform type="Platform" x="-2.559" y="-2.612" rotation="0" scaleX="0.364" scaleY="4.154" />
    <Platform type="Platform" x="-2.373" y="-2.384" rotation="0" scaleX="0.364" scaleY="4.892" />
    <Platform type="Platform" x="-1.9" y="-2.1" rotation="0" scaleX="1.29" scaleY="5.806" />
    <Platform type="Platform" x="-0.707" y="-1.467" rotation="-43.531" scaleX="4.449" scaleY="0.968" />
    <Platform type="Platform" x="-1.27" y="-2.393" rotation="0" scaleX="0.871" scaleY="4.863" />
    <Platform type="Platform" x="-0.77" y="-2.63" rotation="0" scaleX="0.871" scaleY="4.097" />
    <Platform type="Platform" x="-0.27" y="-2.867" rotation="0" scaleX="0.871" scaleY="3.331" />
    <Platform type="Platform" x="0.23" y="-3.105" rotation="0" scaleX="0.871" scaleY="2.565" />
    <Platform type="Platform" x="0.688" y="-2.677" rotation="-32.735" scaleX="1.342" scaleY="0.968" />
    <Platform type="Platform" x="0.83" y="-3.33" rotation="0" scaleX="1.194" scaleY="1.839" />
    <Platform type="Platform" x="1.427" y="-3.016" rotation="-14.036" scaleX="0.998" scaleY="0.968" />
    <Platform type="Platform" x="1.48" y="-3.405" rotation="0" scaleX="1.032" scaleY="1.597" />
    <Platform type="Platform" x="2.213" y="-3.018" rotation="12.095" scaleX="1.155" scaleY="0.968" />
    <Platform type="Platform" x="2.17" y="-3.405" rotation="0" scaleX="1.194" scaleY="1.597" />
    <Platform type="Platform" x="1.75" y="-3.375" rotation="0" scaleX="2.419" scaleY="1.694" />
    <Block type="Circle" material="stone" x="-1.8" y="0.1" rotation="0" />
    <Platform type="Platform" x="5" y="-0.7" rotation="0" scaleX="6.774" scaleY="1.613" />
    <Platform type="Platform" x="6.75" y="-2.5" rotation="0" scaleX="1.129" scaleY="4.516" />
    <Platform type="Platform" x="5.35" y="0.05" rotation="0" scaleX="5.645" scaleY="1.129" />
    <Block type="RectSmall" material="ice" x="3.97" y="-3.075" rotation="90" />
    <Block type="RectSmall" material="ice" x="5.43" y="-3.075" rotation="90" />
    <Block type="RectMedium" material="ice" x="4.7" y="-2.54" rotation="0" />
    <TNT type="" x="4.7" y="-3.225" rotation="0" />
    <Pig type="BasicMedium" x="4.7" y="-2.05" rotation="0" />
    <Pig type="BasicMedium" x="5.95" y="-3.12" rotation="0" />
    <Block type="RectSmall" material="ice" x="3.95" y="-2.005" rotation="90" />
    <Block type="RectSmall" material="wood" x="4.67" y="0.825" rotation="90" />
    <Block type="RectSmall" material="wood" x="6.13" y="0.825" rotation="90" />
    <Block type="RectMedium" material="wood" x="5.4" y="1.36" rotation="0" />
    <Pig type="BasicSmall" x="5.4" y="0.625" rotation="0" />
    <Block type="Triangle" material="ice" x="4.985" y="1.88" rotation="90" />
    <Block type="Triangle" material="ice" x="5.815" y="1.88" rotation="0" />
  </GameObjects>
</Level>
