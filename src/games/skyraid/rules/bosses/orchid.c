/* The jungle's boss: a greenhouse gone wild. It blooms, twines vines round the ship, and goes to seed. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/figures.h"
#include "games/skyraid/rules/tuning.h"

#define GOLDEN_ANGLE 2.39996f

enum { VINE_TICKS = 10, VINE_GROWS = 60, VINE_RESTS = 70, FLYTRAP_X = 430 };

static void bloom(GameState *state, int tick) {
    static const Figure flower = {BULLET_ORB, OUTLINE_FLOWER, 5, 9, 1.1f, 2.1f, .every = 84, .turn = TAU / 10 + 0.07f};
    raid_work_figure(state, &flower, state->boss.at, tick);
}

static void bloom_double(GameState *state, int tick) {
    static const Figure petals = {BULLET_PELLET, OUTLINE_FLOWER, 8, 6, 1.5f, 2.1f, .every = 104, .turn = 0.2f};
    static const Figure heart = {BULLET_ORB, OUTLINE_FLOWER, 4, 6, 0.9f, 1.4f, .every = 104, .turn = -0.4f};
    raid_work_figure(state, &petals, state->boss.at, tick);
    raid_work_figure(state, &heart, state->boss.at, tick);
}

/* Two pairs of strands that cross and cross again, with pauses through which to leave them. */
static void twine(GameState *state, int tick) {
    if (tick % (VINE_GROWS + VINE_RESTS) >= VINE_GROWS || !raid_is_due(state, tick, VINE_TICKS)) {
        return;
    }
    const float twist = 0.2f * sine((float)tick * 0.06f);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 root = vec_add(state->boss.at, vec(170 * (float)side, 40));
        const float toward = raid_angle_to_ship(state, root);
        raid_add_bullet(state, BULLET_PELLET, root, toward + twist, 2.1f);
        raid_add_bullet(state, BULLET_PELLET, root, toward - twist, 2.1f);
    }
}

static void plant_flytraps(GameState *state, int tick) {
    for (int side = -1; side <= 1 && tick == 0; side += 2) {
        raid_add_enemy(state, ENEMY_FLYTRAP, vec((float)(side * FLYTRAP_X), -70), (float)side);
    }
}

/* clang-format off */
const BossSpec raid_orchid = {
    .size = {170, 170}, .height = 205, .roam = {170, 20},
    .health = 1200, .gun_health = 190, .points = 60000, .coins = 64,
    .phase_count = 3, .gun_count = 4,
    .mounts = {
        {.centre = {-124, 128}, .radii = {-24, 14}, .turn = 0.035f},
        {.centre = {124, 128}, .radii = {24, 14}, .turn = 0.035f},
        {.centre = {-208, 30}, .radii = {-16, 40}, .turn = -0.028f},
        {.centre = {208, 30}, .radii = {16, 40}, .turn = -0.028f},
    },
    .attacks[0] = {
        {.ticks = 280, .special = bloom,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 2.2f, .every = 140}},
        {.ticks = 300, .special = twine,
         .hull = {BULLET_SPORE, AIM_DOWN, .count = 5, .speed = 1.6f, .every = 100, .fan = 2.0f}},
    },
    .attacks[1] = {
        /* Seeds lie as they do in a sunflower. */
        {.ticks = 300,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 2, .speed = 1.7f, .every = 4, .turn = GOLDEN_ANGLE / 2}},
        {.ticks = 280, .special = plant_flytraps,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 5, .speed = 1.8f, .every = 66, .fan = 1.6f, .curl = -0.007f}},
    },
    .attacks[2] = {
        {.ticks = 330, .special = bloom_double,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 2.2f, .every = 120}},
        {.ticks = 320, .special = twine,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 1, .speed = 1.6f, .every = 5, .turn = GOLDEN_ANGLE}},
    },
};
/* clang-format on */
