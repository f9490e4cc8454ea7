/* The sea's mid-boss: a flying boat that sprays fans from its bill and snipes from its floats. */
#include "games/skyraid/rules/boss.h"

/* clang-format off */
const BossSpec raid_pelican = {
    .size = {110, 120}, .height = 165, .roam = {220, 20},
    .health = 800, .gun_health = 150, .plating = 1.25f, .points = 2000, .coins = 14,
    .phase_count = 1, .gun_count = 2,
    .mounts = {
        {.centre = {-92, 26}},
        {.centre = {92, 26}},
    },
    .attacks[0] = {
        {.ticks = 200,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 7, .speed = 2.4f, .every = 50, .fan = 1.6f, .wag = 0.3f}},
        {.ticks = 200,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 3.4f, .every = 70, .burst = 3}},
    },
};
/* clang-format on */
