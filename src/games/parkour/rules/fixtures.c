#include "games/parkour/rules/fixtures.h"

#include "games/parkour/rules/runner.h"

const FixtureTraits parkour_fixture_traits[FIXTURE_KIND_COUNT] = {
    [FIXTURE_AWNING] = {.stunt = STUNT_BOUNCE},
    [FIXTURE_TOADSTOOLS] = {.stunt = STUNT_BOUNCE},
    [FIXTURE_CARRIAGE] = {.solid = true},
    [FIXTURE_SNOW_SLOPE] = {.solid = true},
    [FIXTURE_CRUMBLING_HOUSE] = {.solid = true, .arch = 14},
    [FIXTURE_HOIST] = {.eased = true},
    [FIXTURE_LANTERN_RAFT] = {.eased = true},
    [FIXTURE_RAIL] = {.stunt = STUNT_GRIND},
    [FIXTURE_COASTER] = {.stunt = STUNT_GRIND, .eased = true},
    [FIXTURE_ZIP_LINE] = {.stunt = STUNT_ZIP, .arch = -16},
    [FIXTURE_HOOK] = {.stunt = STUNT_SWING, .arch = -70},
    [FIXTURE_BILLBOARD] = {.stunt = STUNT_WALL_RUN, .arch = 36},
};

float parkour_fixture_height(const Fixture *fixture, double x) {
    const FixtureTraits *traits = &parkour_fixture_traits[fixture->kind];
    if (traits->stunt == STUNT_BOUNCE) {
        return fixture->height;
    }
    const float along = fraction((float)(x - fixture->left), 0, (float)(fixture->right - fixture->left));
    return lerp(fixture->height, fixture->end_height, traits->eased ? along * along * (3 - 2 * along) : along) +
           4 * traits->arch * along * (1 - along);
}

float parkour_floor_under(const Course *course, double x, float height) {
    float floor = parkour_floor_at(course, x);
    for (int i = 0; i < course->fixture_count; i++) {
        const Fixture *fixture = &course->fixtures[i];
        if (fixture_spans(fixture, x) && !is_grip(stunt_on(fixture))) {
            const float surface = parkour_fixture_height(fixture, x);
            floor = surface <= height ? max_float(floor, surface) : floor;
        }
    }
    return floor;
}

const Stretch *parkour_stretch_at(const Course *course, double x) {
    for (int i = 0; i < course->stretch_count; i++) {
        if (course->stretches[i].left <= x && x < course->stretches[i].right) {
            return &course->stretches[i];
        }
    }
    return NULL;
}
