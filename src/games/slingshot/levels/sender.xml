<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-2.6" y="4.2" />
  <GameObjects>
    <Bounds left="-11.5" right="10" top="7" />
    <Water left="-40" right="40" top="-1.8" />
    <Trampoline x="5.9" y="1.5" rotation="80" width="3.4" bounce="1.1" />
    <!-- The pier that the sling stands on, and the cellar under it -->
    <Platform type="Platform" x="-4.9" y="2.35" rotation="0" scaleX="11.935" scaleY="1.129" />
    <Platform type="Platform" x="-14.3" y="-0.2" rotation="0" scaleX="18.387" scaleY="11.613" />
    <Platform type="Platform" x="-7.5" y="-2.55" rotation="0" scaleX="3.548" scaleY="4.032" />
    <TNT type="" x="-6.7" y="-1.025" rotation="0" />
    <Block type="RectSmall" material="ice" x="-8.48" y="-0.875" rotation="90" />
    <Block type="RectSmall" material="ice" x="-7.02" y="-0.875" rotation="90" />
    <Block type="RectMedium" material="ice" x="-7.75" y="-0.34" rotation="0" />
    <Pig type="BasicMedium" x="-7.75" y="-0.92" rotation="0" />
    <Pig type="BasicMedium" x="-7.75" y="0.15" rotation="0" />
    <Block type="Boat" material="wood" x="-4.5" y="-1.744" rotation="0" />
    <Block type="RectSmall" material="ice" x="-5.23" y="-0.919" rotation="90" />
    <Block type="RectSmall" material="ice" x="-3.77" y="-0.919" rotation="90" />
    <Block type="RectMedium" material="ice" x="-4.5" y="-0.384" rotation="0" />
    <Pig type="HelmetMedium" x="-4.5" y="-0.964" rotation="0" />
    <Block type="RectSmall" material="ice" x="-5.23" y="0.151" rotation="90" />
    <Block type="RectSmall" material="ice" x="-3.77" y="0.151" rotation="90" />
    <Block type="RectMedium" material="ice" x="-4.5" y="0.686" rotation="0" />
    <TNT type="" x="-4.5" y="0.001" rotation="0" />
    <TNT type="" x="-4.5" y="1.071" rotation="0" />
    <!-- The trampoline, and its keeper -->
    <Platform type="Platform" x="13.45" y="-0.2" rotation="0" scaleX="21.129" scaleY="11.613" />
    <Block type="RectSmall" material="ice" x="7.77" y="3.825" rotation="90" />
    <Block type="RectSmall" material="ice" x="9.23" y="3.825" rotation="90" />
    <Block type="RectMedium" material="ice" x="8.5" y="4.36" rotation="0" />
    <Pig type="BasicMedium" x="8.5" y="3.78" rotation="0" />
    <Block type="Triangle" material="wood" x="8.085" y="4.88" rotation="90" />
    <Block type="Triangle" material="wood" x="8.915" y="4.88" rotation="0" />
  </GameObjects>
</Level>
