/* The desert's boss: a golden mask, ringed by sun discs, that burns the sand with rays. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/tuning.h"

enum { GLARE_TICKS = 90, SUNRISE_TICKS = 120, SUN_RAYS = 7 };

static void glare(GameState *state, int tick) {
    if (tick % GLARE_TICKS == 0) {
        const Vec2 eye = state->boss.at;
        raid_add_beam(state, (Beam){eye, raid_angle_to_ship(state, eye), .width = 40, .burn_ticks = 28});
    }
}

/* A fan of rays; the next fan falls between them. */
static void sunrise(GameState *state, int tick) {
    if (tick % SUNRISE_TICKS != 0) {
        return;
    }
    const int rays = SUN_RAYS - tick / SUNRISE_TICKS % 2;
    for (int ray = 0; ray < rays; ray++) {
        const float angle = DOWNWARD + 0.4f * ((float)ray - (float)(rays - 1) / 2);
        raid_add_beam(state, (Beam){state->boss.at, angle, .width = 20, .burn_ticks = 40});
    }
}

/* clang-format off */
const BossSpec raid_pyramid = {
    .size = {170, 150}, .height = 210, .roam = {170, 14},
    .health = 1000, .gun_health = 170, .points = 15000, .coins = 44,
    .phase_count = 3, .gun_count = 4,
    .mounts = {
        {.radii = {170, 125}, .turn = 0.012f},
        {.radii = {170, 125}, .turn = 0.012f, .start = TAU * 1 / 4},
        {.radii = {170, 125}, .turn = 0.012f, .start = TAU * 2 / 4},
        {.radii = {170, 125}, .turn = 0.012f, .start = TAU * 3 / 4},
    },
    .attacks[0] = {
        {.ticks = 240,
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 1, .speed = 2.8f, .every = 55, .burst = 2}},
        {.ticks = 270, .special = glare, .holds_still = true,
         .hull = {BULLET_PELLET, AIM_DOWN, .count = 16, .speed = 2.0f, .every = 60, .turn = 0.16f}},
    },
    .attacks[1] = {
        {.ticks = 260,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 6, .speed = 2.1f, .every = 18, .turn = 0.19f, .curl = -0.006f}},
        {.ticks = 270, .special = glare, .holds_still = true,
         .guns = {BULLET_SPORE, AIM_ANYWHERE_BELOW, .count = 2, .speed = 2.0f, .every = 70, .fan = 0.7f},
         .hull = {BULLET_ORB, AIM_AT_SHIP, .count = 5, .speed = 2.4f, .every = 90, .fan = 1.2f}},
    },
    .attacks[2] = {
        {.ticks = 360, .special = sunrise, .holds_still = true,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 2.4f, .every = 80}},
        {.ticks = 280,
         .hull = {BULLET_GLOBE, AIM_DOWN, .count = 9, .speed = 1.9f, .every = 62, .turn = 0.35f},
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 5, .speed = 2.3f, .every = 42, .turn = 0.3f}},
    },
};
/* clang-format on */
