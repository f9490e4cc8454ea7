/* The city's mid-boss: a gunship whose two searchlights close in like scissors. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/tuning.h"

static void close_searchlights(GameState *state, int tick) {
    for (int side = -1; tick == 0 && side <= 1; side += 2) {
        const float sign = (float)side;
        const Vec2 eye = vec_add(state->boss.at, vec(sign * 26, 24));
        raid_add_beam(state,
                      (Beam){eye, DOWNWARD - sign * 0.85f, .width = 22, .sweep = sign * 0.0045f, .burn_ticks = 140});
    }
}

/* clang-format off */
const BossSpec raid_owl = {
    .size = {130, 116}, .height = 165, .roam = {230, 30},
    .health = 1100, .gun_health = 190, .plating = 0.45f, .points = 4000, .coins = 18,
    .phase_count = 1, .gun_count = 2,
    .mounts = {
        {.centre = {-98, 58}, .radii = {0, 8}, .turn = 0.06f},
        {.centre = {98, 58}, .radii = {0, 8}, .turn = 0.06f},
    },
    .attacks[0] = {
        {.ticks = 220,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 3, .speed = 3.0f, .every = 62, .fan = 0.5f, .burst = 3}},
        {.ticks = 210, .special = close_searchlights, .holds_still = true,
         .hull = {BULLET_ORB, AIM_DOWN, .count = 5, .speed = 2.2f, .every = 46, .fan = 1.1f, .wag = 0.25f}},
    },
};
/* clang-format on */
