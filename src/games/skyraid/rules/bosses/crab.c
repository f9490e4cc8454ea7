/* The sea's boss: it snaps with its claws, blows rings of bubbles, and at last sends in the tide. */
#include "games/skyraid/rules/boss.h"

enum { TIDE_TICKS = 95 };

/* Walls of water whose gap swings from side to side. */
static void send_tide(GameState *state, int tick) {
    if (tick % raid_reload_ticks(state, TIDE_TICKS) == 0) {
        raid_drop_curtain(state, 170 * sine((float)tick * 0.014f), 190, 2.2f);
    }
}

/* clang-format off */
const BossSpec raid_crab = {
    .size = {200, 120}, .height = 185, .roam = {190, 18},
    .health = 950, .gun_health = 260, .points = 10000, .coins = 40,
    .phase_count = 3, .gun_count = 2,
    .mounts = {
        {.centre = {-140, 92}, .radii = {-22, 26}, .turn = 0.03f},
        {.centre = {140, 92}, .radii = {22, 26}, .turn = 0.03f},
    },
    .attacks[0] = {
        {.ticks = 240,
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 3, .speed = 2.8f, .every = 70, .fan = 0.5f}},
        {.ticks = 220,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 18, .speed = 2.2f, .every = 48, .turn = 0.17f}},
    },
    .attacks[1] = {
        {.ticks = 260,
         .hull = {BULLET_GLOBE, AIM_ANYWHERE_BELOW, .count = 3, .speed = 2.0f, .every = 55, .fan = 1.1f},
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 3.6f, .every = 80, .burst = 4}},
        {.ticks = 260,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 3, .speed = 2.8f, .every = 15, .fan = 0.9f, .wag = 0.7f}},
    },
    .attacks[2] = {
        {.ticks = 300, .special = send_tide,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 3.0f, .every = 75}},
        {.ticks = 280,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 5, .speed = 2.3f, .every = 12, .turn = 0.23f},
         .guns = {BULLET_GLOBE, AIM_AT_SHIP, .count = 1, .speed = 2.6f, .every = 110}},
    },
};
/* clang-format on */
