<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-9" y="0.3" />
  <GameObjects>
    <Bolt x="0.5" y="-1.623" />
    <Bolt x="0.5" y="1.669" />
    <Bolt x="0.58" y="-0.173" />
    <Bolt x="0.42" y="-0.173" />
    <Water left="-40" right="40" top="-1.8" />
    <Platform type="Platform" x="-12.85" y="-2.5" rotation="0" scaleX="16.613" scaleY="4.194" />
    <!-- The breakwater -->
    <Platform type="Platform" x="-4.15" y="-1.8" rotation="0" scaleX="1.452" scaleY="6.452" />
    <!-- The longship, whose lookout has taken stones up the mast -->
    <Block type="Boat" material="wood" x="0.5" y="-1.953" rotation="0" scaleX="1.33" scaleY="1.2" />
    <Block type="RectBig" material="wood" x="0.5" y="-0.022" rotation="90" scaleX="1.7" scaleY="1.3" />
    <Block type="RectMedium" material="stone" x="0.5" y="1.749" rotation="0" scaleX="1" scaleY="2" />
    <Block type="SquareSmall" material="stone" x="-0.13" y="2.184" rotation="0" />
    <Block type="SquareSmall" material="stone" x="1.13" y="2.184" rotation="0" />
    <Pig type="HelmetMedium" x="0.5" y="2.349" rotation="0" />
    <Block type="Triangle" material="ice" x="1.22" y="0.447" rotation="0" scaleX="1.7" scaleY="2" />
    <Block type="Triangle" material="ice" x="-0.22" y="0.447" rotation="0" scaleX="-1.7" scaleY="2" />
    <Pig type="HelmetMedium" x="-1" y="-1.093" rotation="0" />
    <Pig type="HelmetSmall" x="-0.1" y="-1.248" rotation="0" />
    <Pig type="HelmetSmall" x="1.1" y="-1.248" rotation="0" />
    <Pig type="HelmetMedium" x="2" y="-1.093" rotation="0" />
    <!-- The sentry -->
    <Platform type="Platform" x="7" y="-1.2" rotation="0" scaleX="1.29" scaleY="8.387" />
    <Pig type="HelmetMedium" x="7.1" y="1.78" rotation="0" />
  </GameObjects>
</Level>
