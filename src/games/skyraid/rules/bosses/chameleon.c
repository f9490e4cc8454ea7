/* The jungle's mid-boss: it lashes out with its tongue, and coils bullets as it coils its tail. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/figures.h"
#include "games/skyraid/rules/tuning.h"

enum { LASH_TICKS = 120, COIL_TICKS = 80, BULLETS_IN_A_COIL = 32 };

static void lash(GameState *state, int tick) {
    if (tick % LASH_TICKS == 0) {
        const Vec2 mouth = vec_add(state->boss.at, vec(0, 56));
        raid_add_beam(state, (Beam){mouth, raid_angle_to_ship(state, mouth), .width = 30, .burn_ticks = 18});
    }
}

/* Two turns of a spiral at once, wound the other way each time. */
static void coil(GameState *state, int tick) {
    const float way = tick / raid_reload_ticks(state, COIL_TICKS) % 2 ? -1.0f : 1.0f;
    for (int i = 0; i < BULLETS_IN_A_COIL && raid_is_due(state, tick, COIL_TICKS); i++) {
        const float along = (float)i / BULLETS_IN_A_COIL;
        raid_add_bullet(state, BULLET_ORB, state->boss.at, (float)tick + way * 2.05f * TAU * along,
                        lerp(1.2f, 2.1f, along));
    }
}

/* clang-format off */
const BossSpec raid_chameleon = {
    .size = {150, 130}, .height = 185, .roam = {250, 26},
    .health = 1250, .gun_health = 190, .plating = 0.25f, .points = 8000, .coins = 24,
    .phase_count = 1, .gun_count = 2,
    .mounts = {
        {.centre = {-130, 70}, .radii = {-16, 16}, .turn = 0.06f},
        {.centre = {130, 70}, .radii = {16, 16}, .turn = -0.045f},
    },
    .attacks[0] = {
        {.ticks = 240, .special = lash, .holds_still = true,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 3, .speed = 1.8f, .every = 70, .fan = 1.5f, .wag = 0.4f}},
        {.ticks = 240, .special = coil},
    },
};
/* clang-format on */
