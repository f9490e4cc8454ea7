#include "games/stickman/rules/kinds.h"

#include "base/scalar.h"
#include "base/text.h"

const char *const stickman_kind_names[] = {
    "decor",   "solid",  "belt_left",  "belt_right", "crumble",  "gold_lock", "pink_lock",  "on_block", "off_block",
    "one_way", "spikes", "ink",        "spring",     "wind_up",  "wind_left", "wind_right", "gold_key", "pink_key",
    "switch",  "gem",    "checkpoint", "door",       "platform", "saw",       "blot",       "moth",     "king",
    "start",   "room",   "eraser",     "flood",      "hint",     NULL,
};
_Static_assert(COUNT_OF(stickman_kind_names) == KIND_COUNT + 1, "a name for each kind");

Kind stickman_kind_named(const char *class_name) {
    static const char *const plain_names[] = {"", "wall", "floor", "ground", NULL};
    if (text_find(plain_names, class_name) >= 0) {
        return KIND_SOLID;
    }
    const int kind = text_find(stickman_kind_names, class_name);
    return kind < 0 ? KIND_COUNT : (Kind)kind;
}
