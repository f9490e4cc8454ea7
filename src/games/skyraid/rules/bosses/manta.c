/* The storm's mid-boss: it glides from wall to wall, shedding static and sowing mines. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"

enum { MINE_TICKS = 60 };

static void sow_mines(GameState *state, int tick) {
    if (tick % MINE_TICKS == 0) {
        raid_add_enemy(state, ENEMY_MINE, state->boss.at, 1);
    }
}

/* clang-format off */
const BossSpec raid_manta = {
    .size = {150, 100}, .height = 165, .roam = {270, 40},
    .health = 1050, .gun_health = 200, .plating = 0.7f, .points = 5000, .coins = 20,
    .phase_count = 1, .gun_count = 2,
    .mounts = {
        {.centre = {-58, 72}, .radii = {-6, 6}, .turn = 0.07f},
        {.centre = {58, 72}, .radii = {6, 6}, .turn = 0.07f},
    },
    .attacks[0] = {
        {.ticks = 240,
         .hull = {BULLET_STATIC, AIM_DOWN, .count = 8, .speed = 1.8f, .every = 85, .turn = 0.4f},
         .guns = {BULLET_ORB, AIM_DOWN, .count = 2, .speed = 2.4f, .every = 20, .fan = 0.7f, .wag = 0.8f}},
        {.ticks = 200, .special = sow_mines,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 5, .speed = 2.6f, .every = 66, .fan = 1.0f}},
    },
};
/* clang-format on */
