/* The glacier's mid-boss: an icebreaker that drives bow waves before it, and sends penguins down its slipway. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/figures.h"
#include "games/skyraid/rules/tuning.h"

enum { BOW_WAVE_TICKS = 62, WAVE_WING = 5, PENGUIN_TICKS = 55 };

/* A wedge with its point toward the ship. */
static void drive_bow_wave(GameState *state, int tick) {
    const float course = raid_angle_to_ship(state, state->boss.at);
    for (int i = -WAVE_WING; i <= WAVE_WING && raid_is_due(state, tick, BOW_WAVE_TICKS); i++) {
        raid_add_bullet(state, BULLET_ORB, state->boss.at, course + 0.15f * (float)i, 2.6f - 0.2f * fabsf((float)i));
    }
}

static void launch_penguins(GameState *state, int tick) {
    if (tick % PENGUIN_TICKS == 0) {
        raid_add_enemy(state, ENEMY_PENGUIN, state->boss.at, tick / PENGUIN_TICKS % 2 ? -1.0f : 1.0f);
    }
}

/* clang-format off */
const BossSpec raid_walrus = {
    .size = {150, 130}, .height = 175, .roam = {240, 20},
    .health = 1250, .gun_health = 200, .plating = 0.1f, .points = 7000, .coins = 22,
    .phase_count = 1, .gun_count = 2,
    .mounts = {
        {.centre = {-122, 62}, .radii = {-10, 12}, .turn = 0.05f},
        {.centre = {122, 62}, .radii = {10, 12}, .turn = 0.05f},
    },
    .attacks[0] = {
        {.ticks = 240, .special = drive_bow_wave},
        {.ticks = 220, .special = launch_penguins,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 3, .speed = 2.2f, .every = 30, .fan = 0.9f, .wag = 0.5f}},
    },
};
/* clang-format on */
