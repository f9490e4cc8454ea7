<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stickman" tilewidth="32" tileheight="32" tilecount="80" columns="4">
 <image source="tiles.svg" width="128" height="640"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="crumble"/>
 <tile id="3" type="spikes"/>
 <tile id="4" type="ink"/>
 <tile id="5" type="spring"/>
 <tile id="6" type="belt_left"/>
 <tile id="7" type="belt_right"/>
 <tile id="8" type="gold_lock"/>
 <tile id="9" type="pink_lock"/>
 <tile id="10" type="on_block"/>
 <tile id="11" type="off_block"/>
 <tile id="12" type="wind_up"/>
 <tile id="13" type="wind_left"/>
 <tile id="14" type="wind_right"/>
 <tile id="15" type="decor"/>
 <tile id="16" type="start"/>
 <tile id="17" type="door"/>
 <tile id="18" type="gem"/>
 <tile id="19" type="checkpoint"/>
 <tile id="20" type="gold_key"/>
 <tile id="21" type="pink_key"/>
 <tile id="22" type="switch"/>
 <tile id="23" type="blot"/>
 <tile id="24" type="moth"/>
 <tile id="25" type="saw"/>
 <tile id="26" type="platform"/>
 <tile id="27" type="king"/>
 <tile id="28" type="dash_token"/>
 <tile id="29" type="swing_token"/>
 <tile id="30" type="flip_token"/>
 <!-- Origami -->
 <tile id="32" type="slope_up"/>
 <tile id="33" type="slope_down"/>
 <tile id="34" type="ramp_up_low"/>
 <tile id="35" type="ramp_up_high"/>
 <tile id="36" type="ramp_down_high"/>
 <tile id="37" type="ramp_down_low"/>
 <tile id="38" type="pleat"/>
 <tile id="39" type="lantern"/>
 <tile id="40" type="pinwheel"/>
 <tile id="41" type="beetle"/>

 <!-- Corkboard -->
 <tile id="48" type="ladder"/>
 <tile id="49" type="pin"/>
 <tile id="50" type="loose_pin"/>
 <tile id="51" type="clip"/>
 <tile id="52" type="pull_pin"/>
 <tile id="53" type="band"/>
 <tile id="54" type="scissors"/>

 <!-- Watercolour -->
</tileset>
