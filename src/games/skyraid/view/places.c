#include "games/skyraid/view/places.h"

#include "games/skyraid/assets.h"

enum { LEGS_IN_A_ROUTE = 12 };

/* clang-format off */
#define STRIPS(folder) { \
    &skyraid_art_land_##folder##_1, &skyraid_art_land_##folder##_2, &skyraid_art_land_##folder##_3, \
    &skyraid_art_land_##folder##_4, &skyraid_art_land_##folder##_5, &skyraid_art_land_##folder##_6, \
    &skyraid_art_land_##folder##_7, &skyraid_art_land_##folder##_8, &skyraid_art_land_##folder##_9, \
    &skyraid_art_land_##folder##_10, &skyraid_art_land_##folder##_11, &skyraid_art_land_##folder##_12}

static const Place village = {STRIPS(sea_village), {
    {LIFE_WHITECAPS, {560, 0, 240, 560}, 6}, {LIFE_WHITECAPS, {690, 400, 300, 560}, 7},
    {LIFE_SURF, {520, 440, -70, 0}, 2}, {LIFE_SURF, {990, 640, 66, 0}, 2}, {LIFE_SURF, {750, 300, 52, 0}, 2},
    {LIFE_STEAM, {258, 492, 50, -50}, 1}}};
static const Place atolls = {STRIPS(sea_atolls), {
    {LIFE_WHITECAPS, {570, 0, 380, 480}, 7}, {LIFE_WHITECAPS, {450, 480, 240, 480}, 6},
    {LIFE_SURF, {960, 300, 66, 0}, 1}, {LIFE_SURF, {650, 660, 60, 0}, 1}, {LIFE_SURF, {150, 330, 60, 0}, 1}}};
static const Place volcano = {STRIPS(sea_volcano), {
    {LIFE_WHITECAPS, {420, 0, 190, 960}, 11}, {LIFE_SURF, {650, 490, 64, 0}, 1}, {LIFE_SURF, {260, 450, -64, 0}, 1},
    {LIFE_STEAM, {1060, 385, 170, -150}, 9}}};
static const Place deep = {STRIPS(sea_deep), {
    {LIFE_WHITECAPS, {300, 0, 760, 960}, 18}, {LIFE_SURF, {190, 300, -66, 0}, 1}, {LIFE_SURF, {1050, 700, 66, 0}, 1}}};
static const Place harbour = {STRIPS(sea_harbour), {
    {LIFE_WHITECAPS, {620, 0, 200, 480}, 5}, {LIFE_WHITECAPS, {500, 520, 190, 440}, 5},
    {LIFE_STEAM, {1075, 340, 70, -70}, 4}}};

static const Place dunes = {STRIPS(desert_dunes), {
    {LIFE_STARS, {260, 420, 140, 120}, 3}, {LIFE_CARAVAN, {790, 600, -170, -10}, 7}}};
static const Place canyon = {STRIPS(desert_canyon), {{LIFE_TRAIN, {2900, 455, -3500, 0}, 1}}};
static const Place tombs = {STRIPS(desert_tombs), {{LIFE_STARS, {816, 298, 8, 8}, 1}}};
static const Place mirrors = {STRIPS(desert_mirrors), {{LIFE_STARS, {560, 340, 420, 320}, 9}}};

static const Place towers = {STRIPS(city_towers), {
    {LIFE_SEARCHLIGHT, {400, 540, -170, -340}, 1}, {LIFE_SEARCHLIGHT, {560, 540, 170, -340}, 1}}};
static const Place river = {STRIPS(city_river), {
    {LIFE_TRAFFIC, {368, 316, 560, 336}, 7}, {LIFE_TRAFFIC, {920, 661, -560, -336}, 6},
    {LIFE_SEARCHLIGHT, {130, 700, 170, -340}, 1}}};
static const Place park = {STRIPS(city_park), {
    {LIFE_STARS, {570, 430, 200, 110}, 3}, {LIFE_STARS, {330, 320, 140, 140}, 3},
    {LIFE_SEARCHLIGHT, {900, 620, -120, -360}, 1}}};
static const Place stadium = {STRIPS(city_stadium), {
    {LIFE_STARS, {690, 362, 220, 36}, 4}, {LIFE_STARS, {700, 528, 200, 20}, 3},
    {LIFE_SEARCHLIGHT, {610, 560, -140, -350}, 1}}};

static const Place beacon = {STRIPS(storm_beacon), {
    {LIFE_WHITECAPS, {640, 0, 220, 960}, 7}, {LIFE_SURF, {80, 540, 70, 0}, 1}, {LIFE_SURF, {800, 330, 64, 0}, 1},
    {LIFE_BEACON, {335, 390, 520, 0}, 1}}};
static const Place turbines = {STRIPS(storm_turbines), {
    {LIFE_WHITECAPS, {200, 0, 880, 200}, 4}, {LIFE_SURF, {830, 560, 66, 0}, 1},
    {LIFE_TURBINE, {480, 276, 0, 0}, 1}, {LIFE_TURBINE, {760, 246, 0, 0}, 1}, {LIFE_TURBINE, {340, 516, 0, 0}, 1},
    {LIFE_TURBINE, {600, 496, 0, 0}, 1}, {LIFE_TURBINE, {830, 586, 0, 0}, 1}, {LIFE_TURBINE, {470, 696, 0, 0}, 1}}};
static const Place rig = {STRIPS(storm_rig), {
    {LIFE_WHITECAPS, {200, 760, 880, 400}, 7}, {LIFE_FLARE, {1057, 354, 0, 0}, 1}}};
static const Place maelstrom = {STRIPS(storm_maelstrom), {{LIFE_WHITECAPS, {200, 800, 880, 340}, 7}}};

static const Place earth = {STRIPS(orbit), {
    {LIFE_STARS, {420, 20, 840, 480}, 4}, {LIFE_METEOR, {1500, -160, -1300, 620}, 1}}};

#define GULLS(x, drift) {LIFE_GULLS, {x, 1000, drift, -1100}, 5}

/* Each ends, about when its boss arrives, in the place that the boss comes from. */
static const Leg routes[STAGE_ORBIT][LEGS_IN_A_ROUTE] = {
    [STAGE_SEA] = {
        {&village, {{LIFE_LAUNCH, {735, 1100, 0, -1150}, 1}, {LIFE_DOLPHINS, {690, 450, 330, 0}, 3},
                    {LIFE_GULLS, {-200, 1500, 900, -2000}, 5}}},
        {&atolls, {{LIFE_DOLPHINS, {500, 820, 330, 0}, 4}}},
        {&volcano, {{LIFE_LAUNCH, {560, 520, 0, -560}, 1}}},
        {&deep, {{LIFE_DOLPHINS, {420, 760, 420, 0}, 5}, GULLS(200, 300)}},
        {&atolls, {{LIFE_LINER, {800, 240, 0, -170}, 1}}},
        {&village, {{LIFE_DOLPHINS, {700, 880, 260, 0}, 5}, GULLS(1100, -200)}},
        {&volcano, {{LIFE_DOLPHINS, {400, 850, 330, 0}, 4}, GULLS(700, 500)}},
        {&deep, {{LIFE_LINER, {560, 620, 0, -260}, 1}, {LIFE_LAUNCH, {990, 900, 0, -800}, 2}}},
        {&harbour, {{LIFE_LAUNCH, {650, 1000, 0, -1000}, 1}, GULLS(300, 200)}},
        {.place = &harbour},
        {.place = &village}, {.place = &deep}},
    [STAGE_DESERT] = {
        {.place = &canyon}, {.place = &dunes}, {&tombs, {{LIFE_CARAVAN, {700, 200, -120, 0}, 3}}},
        {.place = &canyon}, {.place = &dunes}, {.place = &canyon}, {&tombs, {{LIFE_CARAVAN, {640, 210, -120, 0}, 6}}},
        {.place = &dunes}, {.place = &canyon}, {.place = &mirrors}, {.place = &tombs}, {.place = &mirrors}},
    [STAGE_CITY] = {
        {.place = &river}, {.place = &park}, {.place = &stadium}, {.place = &towers},
        {.place = &river}, {.place = &park}, {.place = &stadium}, {.place = &river},
        {.place = &park}, {.place = &stadium}, {.place = &towers}, {.place = &river}},
    [STAGE_STORM] = {
        {.place = &beacon}, {.place = &turbines}, {.place = &rig}, {&beacon, {{LIFE_LAUNCH, {720, 900, 0, -700}, 2}}},
        {.place = &turbines}, {.place = &maelstrom}, {&rig, {{LIFE_LAUNCH, {560, 900, 0, -700}, 1}}},
        {&beacon, {{LIFE_LINER, {740, 600, 0, -200}, 1}}}, {.place = &turbines}, {.place = &rig},
        {.place = &turbines}, {.place = &maelstrom}},
};
/* clang-format on */

const Leg *raid_leg(RaidStage stage, int number) {
    static const Leg orbit = {.place = &earth};
    return stage == STAGE_ORBIT ? &orbit : &routes[stage][wrap_int(number, LEGS_IN_A_ROUTE)];
}
