#include "games/squash/rules/rivals.h"

static float side_of(float x) { return copysignf(1, x); }

static Plan plain(Occasion on) { return (Plan){SHOT_DRIVE, on.whim}; }
static Plan copies(Occasion on) { return on.answered; }
static Plan lobs(Occasion on) { return (Plan){on.shots % 4 == 3 ? SHOT_DRIVE : SHOT_LOB, side_of(on.whim)}; }
static Plan alternates(Occasion on) { return (Plan){SHOT_DRIVE, on.shots % 2 ? 1 : -1}; }
static Plan crosses(Occasion on) { return (Plan){SHOT_DRIVE, -side_of(on.from.x)}; }
static Plan goes_straight(Occasion on) { return (Plan){SHOT_DRIVE, side_of(on.from.x)}; }
static Plan counts_to_three(Occasion on) {
    return (Plan){on.shots % 3 == 2 ? SHOT_DROP : SHOT_DRIVE, side_of(on.whim)};
}
static Plan avoids(Occasion on) { return (Plan){SHOT_DRIVE, -side_of(on.rival.x)}; }

static Plan boasts(Occasion on) {
    return fabsf(on.from.x) > COURT_HALF_WIDTH / 3 ? (Plan){SHOT_BOAST, side_of(on.from.x)} : plain(on);
}

static Plan drops(Occasion on) {
    return (Plan){on.rival.y > SHORT_LINE + 40 ? SHOT_DROP : SHOT_DRIVE, side_of(on.whim)};
}

static Plan wrong_foots(Occasion on) {
    return fabsf(on.rival_velocity.x) > 1 ? (Plan){SHOT_DRIVE, -side_of(on.rival_velocity.x)} : avoids(on);
}

/* clang-format off */
static const Rival rivals[WHO_COUNT] = {
    /*                 speed reach power charge touch              tempo  react sight depth aim    cunning */
    [WHO_PIP]      = {{3.9f, 80,  0.5f,  30,   0,    .spirit = 0},  1.0f,  27,   38,   560,  0.75f, 0,     COURT_ROOFTOP,    plain},
    [WHO_TILLY]    = {{4.5f, 84,  0.7f,  30,   0,    .spirit = 0},  1.05f, 25,   46,   550,  0.8f,  0.1f,  COURT_GYM,        copies},
    [WHO_MABEL]    = {{4.7f, 88,  0.75f, 30,   0,    .spirit = 6},  1.1f,  23,   52,   560,  0.85f, 0.15f, COURT_GLASSHOUSE, lobs},
    [WHO_OTTO]     = {{4.5f, 88,  0.7f,  28,   0,    .spirit = 8},  1.05f, 23,   50,   550,  0.74f, 0.05f, COURT_GYM,        alternates},
    [WHO_NICO]     = {{5.1f, 86,  0.8f,  26,   0.1f, .spirit = 8},  1.12f, 22,   60,   530,  0.85f, 0.12f, COURT_ROOFTOP,    boasts},
    [WHO_BRUNO]    = {{4.4f, 102, 1.0f,  30,   0,    .spirit = 10}, 1.42f, 22,   48,   570,  0.87f, 0.24f, COURT_BEACH,      crosses},
    [WHO_IVY]      = {{5.0f, 86,  0.8f,  26,   0.1f, .spirit = 10}, 1.03f, 20,   56,   520,  0.7f,  0.05f, COURT_GLASSHOUSE, counts_to_three},
    [WHO_SUKI]     = {{4.5f, 84,  0.7f,  26,   0.3f, .spirit = 10}, 1.1f,  21,   54,   500,  0.76f, 0,     COURT_GARDEN,     drops},
    [WHO_COMPUTER] = {{5.0f, 86,  0.78f, 24,   0,    .spirit = 12}, 1.12f, 19,   58,   530,  0.7f,  0.05f, COURT_NEON,       wrong_foots},
    [WHO_KOFI]     = {{5.5f, 80,  0.68f, 24,   0,    .spirit = 12}, 1.2f,  23,   50,   540,  0.7f,  0.05f, COURT_BEACH,      goes_straight},
    [WHO_ZARA]     = {{4.5f, 82,  0.6f,  14,   0,    .spirit = 12}, 1.0f,  21,   48,   460,  0.5f,  0,     COURT_PYRAMIDS,   avoids},
    [WHO_MAGNUS]   = {{6.0f, 96,  0.92f, 24,   0.1f, .spirit = 12}, 1.1f,  16,   62,   500,  0.81f, 0.4f,  COURT_ARENA,      avoids},
};
/* clang-format on */

const Rival *squash_rival(Who who) { return &rivals[who]; }
