/* The glacier's boss: a snow machine that blows snowflakes, hangs an aurora across the sky, and shakes icicles loose.
 */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/figures.h"
#include "games/skyraid/rules/tuning.h"

#define AURORA_SPACING 62.0f

enum { AURORA_TICKS = 64, AURORA_RAYS = 21, ICICLE_TICKS = 130, ICICLES = 4 };

static void blow_snowflakes(GameState *state, int tick) {
    static const Figure flake = {BULLET_PELLET, OUTLINE_STAR, 6, 10, 1.3f, 2.3f, .every = 54, .turn = TAU / 12 + 0.05f};
    raid_work_figure(state, &flake, state->boss.at, tick);
}

/* A ribbon across the whole field, whose folds deepen as it falls. */
static void hang_aurora(GameState *state, int tick) {
    for (int ray = 0; ray < AURORA_RAYS && raid_is_due(state, tick, AURORA_TICKS); ray++) {
        const float x = -FIELD_HALF_WIDTH + AURORA_SPACING * (float)ray + wrap((float)tick * 0.31f, AURORA_SPACING);
        raid_add_bullet(state, BULLET_ORB, vec(x, -10), DOWNWARD,
                        1.7f + 0.35f * sine(x * 0.011f + (float)tick * 0.02f));
    }
}

static void stamp(GameState *state, int tick) {
    const float side = tick / ICICLE_TICKS % 2 ? -1.0f : 1.0f;
    for (int i = 0; i < ICICLES && tick % ICICLE_TICKS == 0; i++) {
        raid_add_enemy(state, ENEMY_ICICLE, vec(side * (-520 + 300 * (float)i), -70), side);
    }
}

/* Small flakes, from the two sides by turns. */
static void raise_flurry(GameState *state, int tick) {
    static const Figure flake = {BULLET_PELLET, OUTLINE_STAR, 6, 6, 1.1f, 1.9f, .every = 76, .turn = 0.3f};
    raid_work_figure(state, &flake, vec_add(state->boss.at, vec(-200, 0)), tick);
    raid_work_figure(state, &flake, vec_add(state->boss.at, vec(200, 0)), tick - flake.every / 2);
}

/* clang-format off */
const BossSpec raid_mammoth = {
    .size = {160, 190}, .height = 190, .roam = {190, 18},
    .health = 1350, .gun_health = 210, .points = 55000, .coins = 60,
    .phase_count = 3, .gun_count = 4,
    .mounts = {
        {.centre = {-138, 118}, .radii = {-14, 12}, .turn = 0.04f},
        {.centre = {138, 118}, .radii = {14, 12}, .turn = 0.04f},
        {.centre = {-214, 46}, .radii = {-10, 26}, .turn = -0.03f},
        {.centre = {214, 46}, .radii = {10, 26}, .turn = -0.03f},
    },
    .attacks[0] = {
        {.ticks = 270, .special = blow_snowflakes,
         .hull = {BULLET_GLOBE, AIM_AT_SHIP, .count = 1, .speed = 2.2f, .every = 124}},
        {.ticks = 260, .special = stamp,
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 1, .speed = 2.3f, .every = 70}},
    },
    .attacks[1] = {
        {.ticks = 320, .special = hang_aurora,
         .hull = {BULLET_PELLET, AIM_AT_SHIP, .count = 3, .speed = 2.4f, .every = 90, .fan = 0.5f}},
        {.ticks = 260,
         .hull = {BULLET_GLOBE, AIM_DOWN, .count = 1, .speed = 2.4f, .every = 10, .wag = 0.9f},
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 2, .speed = 2.0f, .every = 80, .fan = 0.4f}},
    },
    .attacks[2] = {
        {.ticks = 320, .special = raise_flurry,
         .hull = {BULLET_ORB, AIM_AT_SHIP, .count = 1, .speed = 2.4f, .every = 60}},
        {.ticks = 320, .special = hang_aurora,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 6, .speed = 1.7f, .every = 100}},
    },
};
/* clang-format on */
