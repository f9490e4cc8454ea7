#include "games/skyraid/rules/kinds.h"

#include <stddef.h>

const char *const raid_stage_names[] = {"sea",     "desert", "city",       "storm", "orbit",
                                        "glacier", "jungle", "clockworks", NULL};
const char *const raid_difficulty_names[] = {"normal", "hard", "easy", NULL};
const char *const raid_weapon_names[] = {"gun", "shotgun", "laser", "cannon", NULL};
const char *const raid_item_names[] = {"none", "bomb", "bonus_card", "invincibility", "revival", NULL};
const char *const raid_effect_names[] = {"golden",   "haste",      "weakness",   "bound",
                                         "reversed", "invincible", "bonus_card", NULL};
const char *const raid_bullet_names[] = {"pellet", "orb", "globe", "spore", "net", "static", NULL};
const char *const raid_pickup_names[] = {"coin", "gem", "barrier", "haste", "golden", "jinx", "power", NULL};
const char *const raid_enemy_names[] = {
    "dart",    "weaver",      "swift",   "gunboat",   "chopper", "bomber",  "hornet",  "moth",
    "spinner", "spider",      "sniper",  "jammer",    "mine",    "carrier", "blimp",   "boulder",
    "rock",    "patrol_boat", "tank",    "bunker",    "engine",  "wagon",   "outpost", "deck_gun",
    "bridge",  "keg_balloon", "torpedo", "penguin",   "icicle",  "snowcat", "flytrap", "boomerang",
    "idol",    "pendulum",    "alarm",   "metronome", NULL};
const char *const raid_boss_names[] = {"pelican",   "crab",        "scarab",  "pyramid",    "owl",    "widow",
                                       "manta",     "thunderbird", "watcher", "millennium", "walrus", "mammoth",
                                       "chameleon", "orchid",      "frog",    "cuckoo",     NULL};
const char *const raid_tally_names[] = {"score",   "gold",   "ticks",  "kills", "stones",
                                        "bonuses", "grazes", "bosses", NULL};
