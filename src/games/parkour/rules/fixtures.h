/* How each kind of fixture carries the runner. Every one is a path of heights along the course; one that sinks or rises
 * under him keeps time with his place, so it is only a slope that the view draws level. */
#pragma once

#include "games/parkour/rules/state.h"

typedef struct {
    Stunt stunt; /* what being on it is */
    float arch;  /* of its middle above the straight line */
    bool eased;  /* level at both ends */
    bool solid;  /* what is under it is a wall */
} FixtureTraits;

extern const FixtureTraits parkour_fixture_traits[FIXTURE_KIND_COUNT];

static inline Stunt stunt_on(const Fixture *fixture) { return parkour_fixture_traits[fixture->kind].stunt; }

/* These are caught in the air, on the way up as well as down, and cannot be slid on. */
static inline bool is_grip(Stunt stunt) {
    return stunt == STUNT_ZIP || stunt == STUNT_SWING || stunt == STUNT_WALL_RUN;
}

static inline bool fixture_spans(const Fixture *fixture, double x) {
    return fixture->left - RUNNER_HALF_WIDTH <= x && x <= fixture->right + RUNNER_HALF_WIDTH;
}

/* Beyond an end, it is that end's. */
float parkour_fixture_height(const Fixture *fixture, double x);

/* The highest roof or fixture at `x` that can be stood on, leaving out fixtures above `height`; or NO_FLOOR. */
float parkour_floor_under(const Course *course, double x, float height);

/* The scripted stretch at `x`, or NULL. */
const Stretch *parkour_stretch_at(const Course *course, double x);
