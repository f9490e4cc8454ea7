/* The city's boss: a neon spider that throws nets, strings threads across the sky and hatches its young. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/tuning.h"

enum { THREAD_TICKS = 115, THREADS = 3, HATCH_TICKS = 100 };

/* Slanting threads, which cross from the other side each time. */
static void string_threads(GameState *state, int tick) {
    if (tick % THREAD_TICKS != 0) {
        return;
    }
    const float side = tick / THREAD_TICKS % 2 ? -1.0f : 1.0f;
    const float first = random_float(&state->random, 40, 200);
    for (int thread = 0; thread < THREADS; thread++) {
        const Vec2 anchor = vec(side * (FIELD_HALF_WIDTH + 50), first + 190 * (float)(thread - 1));
        raid_add_beam(state, (Beam){anchor, DOWNWARD + side * 1.18f, .width = 14, .burn_ticks = 36});
    }
}

static void hatch(GameState *state, int tick) {
    if (tick % HATCH_TICKS == 0) {
        raid_add_enemy(state, ENEMY_SPIDER, state->boss.at, tick / HATCH_TICKS % 2 ? -1.0f : 1.0f);
    }
}

/* clang-format off */
const BossSpec raid_widow = {
    .size = {140, 180}, .height = 190, .roam = {210, 22},
    .health = 1200, .gun_health = 190, .points = 20000, .coins = 48,
    .phase_count = 3, .gun_count = 4,
    .mounts = {
        {.centre = {-118, 112}, .radii = {-16, 18}, .turn = 0.04f},
        {.centre = {118, 112}, .radii = {16, 18}, .turn = 0.04f},
        {.centre = {-186, 30}, .radii = {-14, 24}, .turn = -0.035f},
        {.centre = {186, 30}, .radii = {14, 24}, .turn = -0.035f},
    },
    .attacks[0] = {
        {.ticks = 250,
         .hull = {BULLET_NET, AIM_AT_SHIP, .count = 3, .speed = 2.5f, .every = 85, .fan = 0.9f},
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 2, .speed = 2.6f, .every = 32, .fan = 0.5f, .wag = 0.5f}},
        {.ticks = 240,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 24, .speed = 2.1f, .every = 44, .turn = 0.13f}},
    },
    .attacks[1] = {
        {.ticks = 345, .special = string_threads,
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 1, .speed = 2.4f, .every = 85}},
        {.ticks = 260, .special = hatch,
         .hull = {BULLET_PELLET, AIM_DOWN, .count = 8, .speed = 2.2f, .every = 14, .wag = 0.5f}},
    },
    .attacks[2] = {
        {.ticks = 345, .special = string_threads,
         .hull = {BULLET_ORB, AIM_AT_SHIP, .count = 14, .speed = 2.0f, .every = 64}},
        {.ticks = 280,
         .hull = {BULLET_NET, AIM_DOWN, .count = 7, .speed = 1.8f, .every = 80, .turn = 0.45f},
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 4, .speed = 2.2f, .every = 24, .turn = 0.33f, .curl = 0.005f}},
    },
};
/* clang-format on */
