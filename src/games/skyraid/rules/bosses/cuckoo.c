/* The last boss: what hatched from the Bug's egg. It throws cogs, stops time, runs it backward, and tears off the date.
 */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/figures.h"
#include "games/skyraid/rules/tuning.h"

#define STILLNESS 16.0f /* how many times slower a bullet is while time stands still */
#define DATE_DOT 0.17f  /* between the dots of the date, in units a tick */
#define DATE_SPEED 1.8f

enum {
    TIME_CYCLE = 200,
    FIRING_ENDS = 90,
    TIME_STOPS = 125,
    TIME_RESUMES = 175,
    DATE_TICKS = 110,
    DATE_ROWS = 7,
    SWING_TICKS = 150,
};

static const Figure great_cog = {BULLET_ORB, OUTLINE_COG, 8, 6, 1.6f, 1.95f, .every = 58, .turn = 0.2f};

static void throw_cogs(GameState *state, int tick) { raid_work_figure(state, &great_cog, state->boss.at, tick); }

/* A pendulum that swings in from one side and then from the other, and stops short of the far wall. */
static void swing_pendulum(GameState *state, int tick) {
    if (tick % SWING_TICKS == 0) {
        const float side = tick / SWING_TICKS % 2 ? -1.0f : 1.0f;
        raid_add_beam(state, (Beam){state->boss.at, DOWNWARD + side * 1.2f, .width = 36, .sweep = -side * 0.014f,
                                    .burn_ticks = 92});
    }
}

/* Every bullet halts, and at once turns to where it will go, so that there is time to read the sky. */
static void stop_time(GameState *state, int tick, float turn) {
    for (int i = 0; i < state->bullet_count; i++) {
        Vec2 *velocity = &state->bullets[i].velocity;
        if (tick % TIME_CYCLE == TIME_STOPS) {
            *velocity = vec_scale(vec_rotate(*velocity, i % 2 ? turn : -turn), 1 / STILLNESS);
        } else if (tick % TIME_CYCLE == TIME_RESUMES) {
            *velocity = vec_scale(*velocity, STILLNESS);
        }
    }
}

static void fire_and_stop_time(GameState *state, int tick, const Figure *figure, float turn) {
    if (tick % TIME_CYCLE < FIRING_ENDS) {
        raid_work_figure(state, figure, state->boss.at, tick);
    }
    stop_time(state, tick, turn);
}

/* Rings that part into two crossing lattices. */
static void split_the_second(GameState *state, int tick) {
    static const Figure ring = {BULLET_PELLET, OUTLINE_COG, 18, 2, 1.9f, 1.9f, .every = 22, .turn = 0.06f};
    fire_and_stop_time(state, tick, &ring, 0.5f);
}

/* Stars that fly out past the ship, and then home again. */
static void rewind_time(GameState *state, int tick) {
    static const Figure star = {BULLET_ORB, OUTLINE_STAR, 12, 4, 2.0f, 2.7f, .every = 36, .turn = 0.13f};
    fire_and_stop_time(state, tick, &star, PI);
}

/* The stolen day, thrown at the ship. It grows as it comes. */
static void tear_off_the_date(GameState *state, int tick) {
    static const char *const date[DATE_ROWS] = {" ###    ### ", "#   #  #   #", "    #  #   #", "   #    ####",
                                                "  #        #", " #        # ", "#####   ##  "};
    const Vec2 thrown = vec_polar(raid_angle_to_ship(state, state->boss.at), DATE_SPEED);
    for (int row = 0; row < DATE_ROWS && raid_is_due(state, tick, DATE_TICKS); row++) {
        for (int column = 0; date[row][column]; column++) {
            const Vec2 velocity = vec_add(thrown, vec_scale(vec((float)column - 5.5f, (float)row - 3), DATE_DOT));
            if (date[row][column] == '#') {
                raid_add_bullet(state, BULLET_PELLET, state->boss.at, vec_angle(velocity), vec_length(velocity));
            }
        }
    }
}

/* Two small cogs that mesh. */
static void grind(GameState *state, int tick) {
    static const Figure left = {BULLET_PELLET, OUTLINE_COG, 6, 6, 1.4f, 1.75f, .every = 72, .turn = 0.3f};
    static const Figure right = {BULLET_ORB, OUTLINE_COG, 6, 6, 1.4f, 1.75f, .every = 72, .turn = -0.3f};
    raid_work_figure(state, &left, vec_add(state->boss.at, vec(-170, 0)), tick);
    raid_work_figure(state, &right, vec_add(state->boss.at, vec(170, 0)), tick - right.every / 2);
}

/* clang-format off */
const BossSpec raid_cuckoo = {
    .size = {190, 210}, .height = 215, .roam = {160, 14},
    .health = 1500, .gun_health = 230, .points = 100000, .coins = 80,
    .phase_count = 3, .gun_count = 4,
    .mounts = {
        {.centre = {-128, 128}, .radii = {0, 22}, .turn = 0.04f},
        {.centre = {128, 128}, .radii = {0, -22}, .turn = 0.04f},
        {.centre = {-214, 66}, .radii = {-22, 22}, .turn = -0.03f},
        {.centre = {214, 66}, .radii = {22, 22}, .turn = -0.03f},
    },
    .attacks[0] = {
        {.ticks = 270, .special = throw_cogs,
         .guns = {BULLET_PELLET, AIM_AT_SHIP, .count = 1, .speed = 2.3f, .every = 116}},
        {.ticks = 2 * SWING_TICKS, .special = swing_pendulum, .holds_still = true,
         .guns = {BULLET_PELLET, AIM_DOWN, .count = 3, .speed = 1.8f, .every = 56, .fan = 1.1f, .wag = 0.4f}},
    },
    .attacks[1] = {
        {.ticks = 2 * TIME_CYCLE, .special = split_the_second},
        {.ticks = 300, .special = grind,
         .hull = {BULLET_GLOBE, AIM_AT_SHIP, .count = 1, .speed = 2.2f, .every = 90}},
    },
    .attacks[2] = {
        {.ticks = 300, .special = tear_off_the_date,
         .guns = {BULLET_ORB, AIM_AT_SHIP, .count = 1, .speed = 2.4f, .every = 55}},
        {.ticks = 2 * TIME_CYCLE, .special = rewind_time},
    },
};
/* clang-format on */
