/* The last boss: the Millennium Bug itself. Its back is a clock, and it fights with the hands and the hours. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/tuning.h"

enum { HOUR_TICKS = 44, HOURS = 12, BULLETS_IN_AN_HOUR = 4, ROLLOVER_TICKS = 80 };

/* Two hands close on six o'clock, and stop just short of it. */
static void close_hands(GameState *state, int tick) {
    for (int side = -1; tick == 0 && side <= 1; side += 2) {
        const float sign = (float)side;
        raid_add_beam(state, (Beam){state->boss.at, DOWNWARD + sign * 1.5f, .width = 34, .sweep = -sign * 0.005f,
                                    .burn_ticks = 235});
    }
}

/* Twelve spokes, each a line of bullets that draws out as it flies. */
static void strike_hours(GameState *state, int tick) {
    if (tick % raid_reload_ticks(state, HOUR_TICKS) != 0) {
        return;
    }
    const float noon = raid_angle_to_ship(state, state->boss.at);
    for (int hour = 0; hour < HOURS; hour++) {
        for (int i = 0; i < BULLETS_IN_AN_HOUR; i++) {
            raid_add_bullet(state, BULLET_ORB, state->boss.at, noon + TAU * (float)hour / HOURS,
                            1.7f + 0.25f * (float)i);
        }
    }
}

static void roll_over(GameState *state, int tick) {
    if (tick % raid_reload_ticks(state, ROLLOVER_TICKS) == 0) {
        raid_drop_curtain(state, 190 * sine((float)tick * 0.013f), 170, 1.8f);
    }
}

/* clang-format off */
const BossSpec raid_millennium = {
    .size = {180, 200}, .height = 205, .roam = {160, 16},
    .health = 1200, .gun_health = 220, .points = 50000, .coins = 70,
    .phase_count = 3, .gun_count = 4,
    .mounts = {
        {.centre = {-132, 112}, .radii = {-18, 16}, .turn = 0.035f},
        {.centre = {132, 112}, .radii = {18, 16}, .turn = 0.035f},
        {.centre = {-200, 10}, .radii = {-16, 30}, .turn = -0.03f},
        {.centre = {200, 10}, .radii = {16, 30}, .turn = -0.03f},
    },
    .attacks[0] = {
        {.ticks = 270, .special = strike_hours},
        {.ticks = 280,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 5, .speed = 1.9f, .every = 24, .turn = 0.24f},
         .hull = {BULLET_GLOBE, AIM_AT_SHIP, .count = 1, .speed = 2.4f, .every = 70}},
    },
    .attacks[1] = {
        {.ticks = 300, .special = close_hands, .holds_still = true,
         .hull = {BULLET_PELLET, AIM_DOWN, .count = 22, .speed = 1.7f, .every = 42, .turn = 0.14f}},
        {.ticks = 320, .special = roll_over,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 2.2f, .every = 90},
         .hull = {BULLET_STATIC, AIM_AT_SHIP, .count = 2, .speed = 1.8f, .every = 110, .fan = 0.6f}},
    },
    .attacks[2] = {
        {.ticks = 320,
         .hull = {BULLET_PELLET, AIM_DOWN, .count = 12, .speed = 1.6f, .every = 11, .turn = 0.11f, .curl = 0.006f},
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 1, .speed = 2.2f, .every = 95}},
        {.ticks = 320, .special = strike_hours,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 7, .speed = 1.5f, .every = 36, .turn = 0.21f, .curl = -0.005f}},
    },
};
/* clang-format on */
