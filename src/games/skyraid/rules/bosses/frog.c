/* The clockworks' mid-boss: a tin frog whose shots skip across the field, with a ripple wherever they land. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/tuning.h"

#define HOP_LENGTH 150.0f

enum { HOP_TICKS = 22, HOPS = 4, LEAP_TICKS = 110, RIPPLE_BULLETS = 10 };

/* Three small hops to one side and a great one, as the years go. */
static void leap(GameState *state, int tick) {
    const int hop = tick % LEAP_TICKS / HOP_TICKS, count = hop == HOPS - 1 ? 2 * RIPPLE_BULLETS : RIPPLE_BULLETS;
    if (tick % HOP_TICKS != 0 || hop >= HOPS) {
        return;
    }
    const float side = tick / LEAP_TICKS % 2 ? -1.0f : 1.0f;
    const Vec2 splash = vec(state->boss.at.x / 2 + side * HOP_LENGTH * (float)hop, state->boss.at.y - 20 * (float)hop);
    for (int i = 0; i < count && !circles_overlap(splash, POINT_BLANK, raid_nearest_ship(state, splash)->at, 0); i++) {
        raid_add_bullet(state, hop == HOPS - 1 ? BULLET_ORB : BULLET_PELLET, splash,
                        (float)tick + TAU * (float)i / (float)count, 1.8f);
    }
}

/* clang-format off */
const BossSpec raid_frog = {
    .size = {160, 124}, .height = 180, .roam = {230, 60},
    .health = 1250, .gun_health = 200, .plating = 0.35f, .points = 9000, .coins = 26,
    .phase_count = 1, .gun_count = 2,
    .mounts = {
        {.centre = {-92, 92}, .radii = {-6, 12}, .turn = 0.08f},
        {.centre = {92, 92}, .radii = {6, 12}, .turn = 0.08f},
    },
    .attacks[0] = {
        {.ticks = 220, .special = leap},
        {.ticks = 220,
         .hull = {BULLET_GLOBE, AIM_AT_SHIP, .count = 3, .speed = 2.1f, .every = 74, .fan = 1.0f},
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 2, .speed = 2.3f, .every = 74, .burst = 3, .fan = 0.5f}},
    },
};
/* clang-format on */
