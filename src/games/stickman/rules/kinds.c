#include "games/stickman/rules/kinds.h"

#include "base/text.h"

const char *const stickman_kind_names[] = {
    [KIND_DECOR] = "decor",
    [KIND_SOLID] = "solid",
    [KIND_BELT_LEFT] = "belt_left",
    [KIND_BELT_RIGHT] = "belt_right",
    [KIND_CRUMBLE] = "crumble",
    [KIND_GOLD_LOCK] = "gold_lock",
    [KIND_PINK_LOCK] = "pink_lock",
    [KIND_ON_BLOCK] = "on_block",
    [KIND_OFF_BLOCK] = "off_block",
    [KIND_PLEAT] = "pleat",
    [KIND_SLOPE_UP] = "slope_up",
    [KIND_SLOPE_DOWN] = "slope_down",
    [KIND_RAMP_UP_LOW] = "ramp_up_low",
    [KIND_RAMP_UP_HIGH] = "ramp_up_high",
    [KIND_RAMP_DOWN_HIGH] = "ramp_down_high",
    [KIND_RAMP_DOWN_LOW] = "ramp_down_low",
    [KIND_ONE_WAY] = "one_way",
    [KIND_SPIKES] = "spikes",
    [KIND_INK] = "ink",
    [KIND_SPRING] = "spring",
    [KIND_LADDER] = "ladder",
    [KIND_WATER] = "water",
    [KIND_WIND_UP] = "wind_up",
    [KIND_WIND_LEFT] = "wind_left",
    [KIND_WIND_RIGHT] = "wind_right",
    [KIND_GOLD_KEY] = "gold_key",
    [KIND_PINK_KEY] = "pink_key",
    [KIND_SWITCH] = "switch",
    [KIND_DASH_TOKEN] = "dash_token",
    [KIND_SWING_TOKEN] = "swing_token",
    [KIND_FLIP_TOKEN] = "flip_token",
    [KIND_GEM] = "gem",
    [KIND_CHECKPOINT] = "checkpoint",
    [KIND_DOOR] = "door",
    [KIND_PLATFORM] = "platform",
    [KIND_SAW] = "saw",
    [KIND_BLOT] = "blot",
    [KIND_MOTH] = "moth",
    [KIND_LANTERN] = "lantern",
    [KIND_PINWHEEL] = "pinwheel",
    [KIND_BEETLE] = "beetle",
    [KIND_PIN] = "pin",
    [KIND_LOOSE_PIN] = "loose_pin",
    [KIND_CLIP] = "clip",
    [KIND_PULL_PIN] = "pull_pin",
    [KIND_BAND] = "band",
    [KIND_SCISSORS] = "scissors",
    [KIND_TUBE] = "tube",
    [KIND_URCHIN] = "urchin",
    [KIND_BUBBLE] = "bubble",
    [KIND_JELLY] = "jelly",
    [KIND_KING] = "king",
    [KIND_START] = "start",
    [KIND_ROOM] = "room",
    [KIND_ERASER] = "eraser",
    [KIND_FLOOD] = "flood",
    [KIND_BOSS] = "boss",
    [KIND_HINT] = "hint",
    [KIND_COUNT] = NULL,
};

Kind stickman_kind_named(const char *class_name) {
    static const char *const plain_names[] = {"", "wall", "floor", "ground", NULL};
    if (text_find(plain_names, class_name) >= 0) {
        return KIND_SOLID;
    }
    const int kind = text_find(stickman_kind_names, class_name);
    return kind < 0 ? KIND_COUNT : (Kind)kind;
}
