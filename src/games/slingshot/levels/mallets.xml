<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="2" minWidth="20" maxWidth="30" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
    <Bird type="BirdRed" />
  </Birds>
  <Slingshot x="-12.6" y="-2" />
  <GameObjects>
    <Bounds left="-15.6" right="14.5" top="5" />
    <Bolt x="-7" y="0.35" />
    <Bolt x="-2" y="1.7" />
    <Bolt x="6.9" y="3.9" />
    <Motor x="-7" y="-2.65" turn="-88" seconds="0.7" buttonX="-9" buttonY="-2.5" runs="1" />
    <Motor x="-2" y="-2.5" turn="-89" seconds="0.8" buttonX="-4.2" buttonY="-0.9" runs="1" />
    <Motor x="6.9" y="0.8" turn="265" seconds="0.85" buttonX="11.6" buttonY="2.5" runs="1" />
    <!-- The first mallet sets off the second -->
    <Block type="Girder" x="-7" y="-1.2" rotation="90" scaleX="1.75" />
    <Block type="Girder" x="-7" y="0.55" rotation="180" scaleX="0.75" scaleY="4" />
    <Block type="RectSmall" material="stone" x="-4.53" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="-3.07" y="-2.975" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="-3.8" y="-2.34" rotation="0" />
    <Pig type="BasicMedium" x="-3.8" y="-3.12" rotation="0" />
    <Block type="Girder" x="-2" y="-0.45" rotation="90" scaleX="2.35" />
    <Block type="Girder" x="-2" y="1.9" rotation="180" scaleX="0.85" scaleY="5" />
    <Block type="RectSmall" material="stone" x="1.48" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectSmall" material="stone" x="3.32" y="-2.9" rotation="90" scaleX="1.412" />
    <Block type="RectBig" material="stone" x="2.4" y="-2.19" rotation="0" />
    <Pig type="BasicBig" x="2.4" y="-3.015" rotation="0" />
    <Block type="RectSmall" material="stone" x="1.67" y="-1.555" rotation="90" scaleX="1.235" />
    <Block type="RectSmall" material="stone" x="3.13" y="-1.555" rotation="90" scaleX="1.235" />
    <Block type="RectMedium" material="stone" x="2.4" y="-0.92" rotation="0" />
    <Pig type="BasicMedium" x="2.4" y="-1.7" rotation="0" />
    <!-- The third is for croquet -->
    <Block type="Girder" x="6.9" y="2.3" rotation="90" scaleX="1.8" />
    <Block type="Girder" x="6.9" y="4.1" rotation="180" scaleX="0.6" scaleY="3" />
    <Block type="IronBall" x="7.5" y="-2.7" rotation="0" scaleX="1.6" scaleY="1.6" />
    <Platform type="Platform" x="12.65" y="-1.35" rotation="0" scaleX="6.29" scaleY="0.806" />
    <Platform type="Platform" x="14.35" y="-2.7" rotation="0" scaleX="0.806" scaleY="3.548" />
    <Block type="RectMedium" material="stone" x="10.9" y="-2.575" rotation="90" scaleX="1.101" />
    <Pig type="BasicMedium" x="11.9" y="-3.12" rotation="0" />
    <Pig type="BasicBig" x="13.3" y="-3.015" rotation="0" />
  </GameObjects>
</Level>
