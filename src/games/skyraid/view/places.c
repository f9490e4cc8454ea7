#include "games/skyraid/view/places.h"

#include "games/skyraid/assets.h"
#include "games/skyraid/view/life.h"

#define LAND(name) (&skyraid_art_land_##name)

/* Each ends, about when its boss arrives, in the place that the boss comes from. */
/* clang-format off */
static const Leg routes[STAGE_ORBIT][LEGS_IN_A_ROUTE] = {
    [STAGE_SEA] = {
        {LAND(sea_village), "#visit-1"}, {LAND(sea_atolls), "#visit-1"}, {LAND(sea_volcano), "#visit-1"},
        {LAND(sea_deep), "#visit-1"}, {LAND(sea_atolls), "#visit-2"}, {LAND(sea_village), "#visit-2"},
        {LAND(sea_volcano), "#visit-2"}, {LAND(sea_deep), "#visit-2"}, {LAND(sea_harbour), "#visit-1"},
        {LAND(sea_harbour), NULL}, {LAND(sea_village), NULL}, {LAND(sea_deep), NULL}},
    [STAGE_DESERT] = {
        {LAND(desert_canyon), NULL}, {LAND(desert_dunes), NULL}, {LAND(desert_tombs), "#visit-1"},
        {LAND(desert_canyon), NULL}, {LAND(desert_dunes), NULL}, {LAND(desert_canyon), NULL},
        {LAND(desert_tombs), "#visit-2"}, {LAND(desert_dunes), NULL}, {LAND(desert_canyon), NULL},
        {LAND(desert_mirrors), NULL}, {LAND(desert_tombs), NULL}, {LAND(desert_mirrors), NULL}},
    [STAGE_CITY] = {
        {LAND(city_river), NULL}, {LAND(city_park), NULL}, {LAND(city_stadium), NULL},
        {LAND(city_towers), NULL}, {LAND(city_river), NULL}, {LAND(city_park), NULL},
        {LAND(city_stadium), NULL}, {LAND(city_river), NULL}, {LAND(city_park), NULL},
        {LAND(city_stadium), NULL}, {LAND(city_towers), NULL}, {LAND(city_river), NULL}},
    [STAGE_STORM] = {
        {LAND(storm_beacon), NULL}, {LAND(storm_turbines), NULL}, {LAND(storm_rig), NULL},
        {LAND(storm_beacon), "#visit-2"}, {LAND(storm_turbines), NULL}, {LAND(storm_maelstrom), NULL},
        {LAND(storm_rig), "#visit-2"}, {LAND(storm_beacon), "#visit-3"}, {LAND(storm_turbines), NULL},
        {LAND(storm_rig), NULL}, {LAND(storm_turbines), NULL}, {LAND(storm_maelstrom), NULL}},
};
/* clang-format on */

const Leg *raid_leg(RaidStage stage, int number) {
    static const Leg orbit = {LAND(orbit), NULL};
    return stage == STAGE_ORBIT ? &orbit : &routes[stage][wrap_int(number, LEGS_IN_A_ROUTE)];
}

bool raid_read_life(const Leg *leg, ArtMarks *life, Error *error) {
    return art_marks_read(life, leg->place, (const char *const[]){"#residents", leg->visitors, NULL}, raid_life_names,
                          error);
}
