/* The ground: each stage is a route through a few painted places. A place is cut into strips, so that coming into view
 * never costs a frame more than one small picture. All of a stage's places have the same top and bottom edge, so they
 * can follow each other in any order. */
#include "games/skyraid/assets.h"
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/view/scenery.h"
#include "media/sprite.h"

#define STRIP_HEIGHT 80.0f
#define ORBIT_FIRST_DROP 16.0f /* room for the screen to shake */
#define ORBIT_LAST_DROP 230.0f
#define ORBIT_HALF_WAY 4000.0f

enum { STRIPS_IN_A_PLACE = 12, PLACES_IN_A_ROUTE = 12 };

typedef struct {
    const Asset *strips[STRIPS_IN_A_PLACE]; /* from the top down */
} Place;

/* clang-format off */
#define PLACE(folder) {{ \
    &skyraid_art_land_##folder##_1, &skyraid_art_land_##folder##_2, &skyraid_art_land_##folder##_3, \
    &skyraid_art_land_##folder##_4, &skyraid_art_land_##folder##_5, &skyraid_art_land_##folder##_6, \
    &skyraid_art_land_##folder##_7, &skyraid_art_land_##folder##_8, &skyraid_art_land_##folder##_9, \
    &skyraid_art_land_##folder##_10, &skyraid_art_land_##folder##_11, &skyraid_art_land_##folder##_12}}

static const Place atolls = PLACE(sea_atolls), village = PLACE(sea_village), volcano = PLACE(sea_volcano),
                   deep = PLACE(sea_deep), harbour = PLACE(sea_harbour);
static const Place dunes = PLACE(desert_dunes), canyon = PLACE(desert_canyon), tombs = PLACE(desert_tombs),
                   mirrors = PLACE(desert_mirrors);
static const Place towers = PLACE(city_towers), river = PLACE(city_river), park = PLACE(city_park),
                   stadium = PLACE(city_stadium);
static const Place beacon = PLACE(storm_beacon), turbines = PLACE(storm_turbines), rig = PLACE(storm_rig),
                   maelstrom = PLACE(storm_maelstrom);
static const Place earth = PLACE(orbit);

/* Each ends, about when its boss arrives, in the place that the boss comes from. */
static const Place *const routes[STAGE_ORBIT][PLACES_IN_A_ROUTE] = {
    [STAGE_SEA] = {&village, &atolls, &volcano, &deep, &atolls, &village, &volcano, &deep, &harbour, &harbour,
                   &village, &deep},
    [STAGE_DESERT] = {&canyon, &dunes, &tombs, &canyon, &dunes, &canyon, &tombs, &dunes, &canyon, &mirrors,
                      &tombs, &mirrors},
    [STAGE_CITY] = {&river, &park, &stadium, &towers, &river, &park, &stadium, &river, &park, &stadium,
                    &towers, &river},
    [STAGE_STORM] = {&beacon, &turbines, &rig, &beacon, &turbines, &maelstrom, &rig, &beacon, &turbines, &rig,
                     &turbines, &maelstrom},
};
/* clang-format on */

/* In orbit nothing passes below. The Earth sinks, ever more slowly, as the ship climbs away from it. */
static float drop_of(RaidStage stage, float scroll) {
    return stage == STAGE_ORBIT ? lerp(ORBIT_FIRST_DROP, ORBIT_LAST_DROP, scroll / (scroll + ORBIT_HALF_WAY)) : scroll;
}

/* Strips are counted from the bottom of the first place upward. */
static const Asset *strip_art(RaidStage stage, int strip) {
    const int along = wrap_int(strip, STRIPS_IN_A_PLACE * PLACES_IN_A_ROUTE);
    const Place *place = stage == STAGE_ORBIT ? &earth : routes[stage][along / STRIPS_IN_A_PLACE];
    return place->strips[STRIPS_IN_A_PLACE - 1 - along % STRIPS_IN_A_PLACE];
}

void raid_draw_land(Canvas *canvas, RaidStage stage, float scroll, float hidden_from) {
    Rect view = canvas_visible(canvas);
    view.h = min_float(view.h, hidden_from - view.y);
    /* Whole units, so that a slow picture is repainted only when it has really moved. */
    const float start = FIELD_HEIGHT + floorf(drop_of(stage, scroll));
    const int last = floor_to_int((start - view.y) / STRIP_HEIGHT);
    for (int strip = floor_to_int((start - view.y - view.h) / STRIP_HEIGHT); strip <= last; strip++) {
        const Vec2 corner = vec(-FIELD_HALF_WIDTH, start - (float)(strip + 1) * STRIP_HEIGHT);
        draw_strip(canvas, strip_art(stage, strip), corner, (SpriteStyle){0});
    }
}

void raid_draw_scenery(Canvas *canvas, RaidStage stage, float scroll) {
    raid_draw_land(canvas, stage, scroll, INFINITY);
    raid_draw_weather(canvas, stage, scroll, 0);
}
