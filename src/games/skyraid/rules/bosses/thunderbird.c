/* The storm's boss: it calls down lightning, and beats rain and gales from its wings. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/tuning.h"

enum { BOLT_TICKS = 62, MARCH_TICKS = 150, BOLTS_IN_A_MARCH = 7, RAIN_TICKS = 4 };

static void hunt_with_lightning(GameState *state, int tick) {
    if (tick % BOLT_TICKS == 0) {
        raid_strike_column(state, raid_nearest_ship(state, state->boss.at)->at.x, 46);
    }
}

/* Bolts walk across the field; the next march lands between them. */
static void march_lightning(GameState *state, int tick) {
    const int bolt = tick % MARCH_TICKS / 10;
    if (tick % 10 == 0 && bolt < BOLTS_IN_A_MARCH) {
        const float side = tick / MARCH_TICKS % 2 ? -1.0f : 1.0f;
        raid_strike_column(state, side * (-585 + 180 * (float)bolt), 60);
    }
}

static void rain(GameState *state, int tick) {
    if (tick % raid_reload_ticks(state, RAIN_TICKS) == 0) {
        const float x = random_float(&state->random, -FIELD_HALF_WIDTH, FIELD_HALF_WIDTH);
        raid_add_bullet(state, BULLET_PELLET, vec(x, -10), DOWNWARD + 0.25f * sine((float)tick * 0.02f), 2.6f);
    }
}

/* clang-format off */
const BossSpec raid_thunderbird = {
    .size = {130, 170}, .height = 190, .roam = {180, 24},
    .health = 1200, .gun_health = 200, .points = 25000, .coins = 52,
    .phase_count = 3, .gun_count = 4,
    .mounts = {
        {.centre = {-112, 48}, .radii = {-6, 16}, .turn = 0.05f},
        {.centre = {112, 48}, .radii = {6, 16}, .turn = 0.05f},
        {.centre = {-204, 26}, .radii = {-10, 34}, .turn = 0.05f},
        {.centre = {204, 26}, .radii = {10, 34}, .turn = 0.05f},
    },
    .attacks[0] = {
        {.ticks = 260, .special = hunt_with_lightning,
         .hull = {BULLET_ORB, AIM_AT_SHIP, .count = 7, .speed = 2.2f, .every = 65, .fan = 1.8f}},
        {.ticks = 260, .special = rain,
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 1, .speed = 2.6f, .every = 75}},
    },
    .attacks[1] = {
        {.ticks = 300, .special = march_lightning,
         .hull = {BULLET_PELLET, AIM_DOWN, .count = 18, .speed = 1.9f, .every = 50, .turn = 0.17f}},
        {.ticks = 260,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 3, .speed = 2.3f, .every = 19, .fan = 0.8f, .wag = 0.6f, .curl = 0.006f},
         .hull = {BULLET_STATIC, AIM_AT_SHIP, .count = 3, .speed = 2.0f, .every = 100, .fan = 0.9f}},
    },
    .attacks[2] = {
        {.ticks = 300, .special = hunt_with_lightning,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 7, .speed = 2.0f, .every = 13, .turn = -0.21f, .curl = 0.007f}},
        {.ticks = 300, .special = rain,
         .hull = {BULLET_GLOBE, AIM_AT_SHIP, .count = 5, .speed = 2.1f, .every = 70, .fan = 1.5f},
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 6, .speed = 2.0f, .every = 55, .turn = 0.25f}},
    },
};
/* clang-format on */
