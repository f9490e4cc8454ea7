#include "games/squash/rules/athletes.h"

/* clang-format off */
static const struct {
    Who who;
    Build build;
} athletes[ATHLETE_COUNT] = {
    /*                              speed reach power  charge touch  spirit */
    [ATHLETE_ROOKIE] = {WHO_YOU,   {6.4f, 92,   1.0f,  26,    0,     .spirit = 12}},
    [ATHLETE_PIP]    = {WHO_PIP,   {7.7f, 80,   0.85f, 26,    0,     .spirit = 12}},
    [ATHLETE_BRUNO]  = {WHO_BRUNO, {5.4f, 106,  1.16f, 30,    0,     .spirit = 12}},
    [ATHLETE_SUKI]   = {WHO_SUKI,  {6.5f, 88,   0.88f, 26,    0.55f, .spirit = 12}},
    [ATHLETE_ZARA]   = {WHO_ZARA,  {6.4f, 88,   0.96f, 12,    0,     .spirit = 12}},
};

/* Added to those. */
static const Build gears[GEAR_COUNT] = {
    [GEAR_HERON]   = {.reach = 16, .charge_ticks = 12},
    [GEAR_CANNON]  = {.reach = -10, .power = 0.14f},
    [GEAR_FEATHER] = {.speed = 0.6f, .power = -0.16f},
    [GEAR_COMET]   = {.speed = -0.3f, .spirit = 14},
};
/* clang-format on */

Who squash_who_is(Athlete athlete) { return athletes[athlete].who; }

Build squash_build_with(Athlete athlete, Gear gear) {
    Build build = athletes[athlete].build;
    build.speed += gears[gear].speed;
    build.reach += gears[gear].reach;
    build.power += gears[gear].power;
    build.charge_ticks += gears[gear].charge_ticks;
    build.spirit += gears[gear].spirit;
    return build;
}
