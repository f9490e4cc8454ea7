/* The orbit's mid-boss: a spy satellite that boxes the ship in between two beams. */
#include "games/skyraid/rules/boss.h"

enum { SCAN_TICKS = 120 };

static void box_in(GameState *state, int tick) {
    const Vec2 lens = state->boss.at;
    for (int side = -1; tick % SCAN_TICKS == 0 && side <= 1; side += 2) {
        raid_add_beam(
            state, (Beam){lens, raid_angle_to_ship(state, lens) + 0.3f * (float)side, .width = 24, .burn_ticks = 60});
    }
}

/* clang-format off */
const BossSpec raid_watcher = {
    .size = {116, 116}, .height = 195, .roam = {220, 20},
    .health = 1000, .gun_health = 170, .plating = 1.0f, .points = 6000, .coins = 22,
    .phase_count = 1, .gun_count = 3,
    .mounts = {
        {.radii = {112, 104}, .turn = -0.02f},
        {.radii = {112, 104}, .turn = -0.02f, .start = TAU * 1 / 3},
        {.radii = {112, 104}, .turn = -0.02f, .start = TAU * 2 / 3},
    },
    .attacks[0] = {
        {.ticks = 240, .special = box_in, .holds_still = true,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 2.4f, .every = 50}},
        {.ticks = 240,
         .guns = {BULLET_ORB, AIM_DOWN, .count = 4, .speed = 2.0f, .every = 26, .turn = 0.3f},
         .hull = {BULLET_SPORE, AIM_AT_SHIP, .count = 5, .speed = 1.8f, .every = 110, .fan = 1.4f}},
    },
};
/* clang-format on */
