/* The ground: each stage is a route through a few painted places. A place is cut into strips, so that coming into view
 * never costs a frame more than one small picture. All of a stage's places have the same top and bottom edge, so they
 * can follow each other in any order. */
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/view/places.h"
#include "games/skyraid/view/scenery.h"
#include "media/drawing/sprite.h"

#define STRIP_HEIGHT (PLACE_HEIGHT / STRIPS_IN_A_PLACE)

#define ORBIT_FIRST_DROP 16.0f /* room for the screen to shake */
#define ORBIT_LAST_DROP 230.0f
#define ORBIT_HALF_WAY 4000.0f

/* In orbit nothing passes below. The Earth sinks, ever more slowly, as the ship climbs away from it. */
static float drop_of(RaidStage stage, float scroll) {
    return stage == STAGE_ORBIT ? lerp(ORBIT_FIRST_DROP, ORBIT_LAST_DROP, scroll / (scroll + ORBIT_HALF_WAY)) : scroll;
}

/* Strips are counted from the bottom of the first place upward. */
static const Asset *strip_art(RaidStage stage, int strip) {
    const int leg = floor_to_int((float)strip / STRIPS_IN_A_PLACE);
    return raid_leg(stage, leg)->place->strips[STRIPS_IN_A_PLACE - 1 - wrap_int(strip, STRIPS_IN_A_PLACE)];
}

static void draw_inhabitants(Canvas *canvas, RaidStage stage, int number, float start, float scroll) {
    const Leg *leg = raid_leg(stage, number);
    const Vec2 corner = vec(-FIELD_HALF_WIDTH, start - (float)(number + 1) * PLACE_HEIGHT);
    const float clock = scroll - (float)number * PLACE_HEIGHT;
    for (int i = 0; i < MOST_RESIDENTS; i++) {
        raid_draw_life(canvas, &leg->place->residents[i], corner, clock);
    }
    for (int i = 0; i < MOST_VISITORS; i++) {
        raid_draw_life(canvas, &leg->visitors[i], corner, clock);
    }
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
    const int farthest = stage == STAGE_ORBIT ? 0 : floor_to_int((start - view.y + LIFE_OVERHANG) / PLACE_HEIGHT);
    const int nearest = max_int(floor_to_int((start - view.y - view.h - LIFE_OVERHANG) / PLACE_HEIGHT), 0);
    for (int leg = farthest; leg >= nearest; leg--) {
        draw_inhabitants(canvas, stage, leg, start, scroll);
    }
}

void raid_draw_scenery(Canvas *canvas, RaidStage stage, float scroll) {
    raid_draw_land(canvas, stage, scroll, INFINITY);
    raid_draw_weather(canvas, stage, scroll, 0);
}
