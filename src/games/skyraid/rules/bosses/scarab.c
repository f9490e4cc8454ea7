/* The desert's mid-boss: it rolls boulders at the ship between bursts of curling sand. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"

enum { BOULDER_TICKS = 80 };

static void roll_boulders(GameState *state, int tick) {
    Enemy *boulder = tick % BOULDER_TICKS == 0 ? raid_add_enemy(state, ENEMY_BOULDER, state->boss.at, 1) : NULL;
    if (boulder) {
        boulder->velocity = vec_polar(raid_angle_to_ship(state, boulder->at), 5);
    }
}

/* clang-format off */
const BossSpec raid_scarab = {
    .size = {120, 130}, .height = 165, .roam = {240, 26},
    .health = 950, .gun_health = 170, .plating = 0.85f, .points = 3000, .coins = 16,
    .phase_count = 1, .gun_count = 2,
    .mounts = {
        {.centre = {-84, 62}, .radii = {-8, 12}, .turn = 0.05f},
        {.centre = {84, 62}, .radii = {8, 12}, .turn = 0.05f},
    },
    .attacks[0] = {
        {.ticks = 230,
         .hull = {BULLET_PELLET, AIM_DOWN, .count = 16, .speed = 2.3f, .every = 34, .turn = 0.2f, .curl = 0.008f}},
        {.ticks = 200, .special = roll_boulders,
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 2, .speed = 2.8f, .every = 60, .fan = 0.35f}},
    },
};
/* clang-format on */
