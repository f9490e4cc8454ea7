#include "games/skyraid/view/places.h"

#include "games/skyraid/assets.h"
#include "games/skyraid/view/life.h"

#define AT(name) .place = &skyraid_art_land_##name

/* Each ends, about when its boss arrives, in the place that the boss comes from. */
/* clang-format off */
static const Leg routes[STAGE_ORBIT][LEGS_IN_A_ROUTE] = {
    [STAGE_SEA] = {
        {AT(sea_village), "#first-visit"}, {AT(sea_atolls), "#first-visit"}, {AT(sea_volcano), "#first-visit"},
        {AT(sea_deep), "#first-visit"}, {AT(sea_atolls), "#second-visit"}, {AT(sea_village), "#second-visit"},
        {AT(sea_volcano), "#second-visit"}, {AT(sea_deep), "#second-visit"}, {AT(sea_harbour), "#first-visit"},
        {AT(sea_harbour)}, {AT(sea_village)}, {AT(sea_deep)}},
    [STAGE_DESERT] = {
        {AT(desert_canyon)}, {AT(desert_dunes)}, {AT(desert_tombs), "#first-visit"}, {AT(desert_canyon)},
        {AT(desert_dunes)}, {AT(desert_canyon)}, {AT(desert_tombs), "#second-visit"}, {AT(desert_dunes)},
        {AT(desert_canyon)}, {AT(desert_mirrors)}, {AT(desert_tombs)}, {AT(desert_mirrors)}},
    [STAGE_CITY] = {
        {AT(city_river)}, {AT(city_park)}, {AT(city_stadium)}, {AT(city_towers)},
        {AT(city_river)}, {AT(city_park)}, {AT(city_stadium)}, {AT(city_river)},
        {AT(city_park)}, {AT(city_stadium)}, {AT(city_towers)}, {AT(city_river)}},
    [STAGE_STORM] = {
        {AT(storm_beacon)}, {AT(storm_turbines)}, {AT(storm_rig)}, {AT(storm_beacon), "#second-visit"},
        {AT(storm_turbines)}, {AT(storm_maelstrom)}, {AT(storm_rig), "#second-visit"}, {AT(storm_beacon), "#third-visit"},
        {AT(storm_turbines)}, {AT(storm_rig)}, {AT(storm_turbines)}, {AT(storm_maelstrom)}},
};
/* clang-format on */

const Leg *raid_leg(RaidStage stage, int number) {
    static const Leg orbit = {AT(orbit)};
    return stage == STAGE_ORBIT ? &orbit : &routes[stage][wrap_int(number, LEGS_IN_A_ROUTE)];
}

bool raid_read_life(const Leg *leg, ArtMarks *life, Error *error) {
    return art_marks_read(life, leg->place, (const char *const[]){"#residents", leg->visitors, NULL}, raid_life_names,
                          error);
}
