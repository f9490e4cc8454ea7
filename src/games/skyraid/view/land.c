/* The ground: each stage is a route through a few painted places. All of a stage's places have the same top and bottom
 * edge, so they can follow each other in any order. */
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/view/life.h"
#include "games/skyraid/view/places.h"
#include "games/skyraid/view/scenery.h"
#include "media/drawing/sprite.h"

#define ORBIT_FIRST_DROP 16.0f /* room for the screen to shake */
#define ORBIT_LAST_DROP 230.0f
#define ORBIT_HALF_WAY 4000.0f

/* In orbit nothing passes below. The Earth sinks, ever more slowly, as the ship climbs away from it. */
static float drop_of(RaidStage stage, float scroll) {
    return stage == STAGE_ORBIT ? lerp(ORBIT_FIRST_DROP, ORBIT_LAST_DROP, scroll / (scroll + ORBIT_HALF_WAY)) : scroll;
}

/* Read when it is first wanted. The tests read them all, and report a fault. */
static const ArtMarks *life_of(RaidStage stage, int number) {
    static struct {
        bool read;
        ArtMarks life;
    } known[STAGE_COUNT][MAX_LEGS];
    const int leg = wrap_int(number, raid_plans[stage]->leg_count);
    if (!known[stage][leg].read) {
        known[stage][leg].read = true;
        raid_read_life(raid_leg(stage, leg), &known[stage][leg].life, &(Error){0});
    }
    return &known[stage][leg].life;
}

/* Legs are counted upward from `start`, the foot of the first. */
static int leg_at(float start, float y) { return floor_to_int((start - y) / PLACE_HEIGHT); }

static Vec2 corner_of(float start, int leg) { return vec(-FIELD_HALF_WIDTH, start - (float)(leg + 1) * PLACE_HEIGHT); }

void raid_draw_land(Canvas *canvas, RaidStage stage, float scroll, float clock, float hidden_from) {
    Rect view = canvas_visible(canvas);
    view.h = min_float(view.h, hidden_from - view.y);
    /* Whole units, so that a slow picture is repainted only when it has really moved. */
    const float start = FIELD_HEIGHT + floorf(drop_of(stage, scroll));
    for (int leg = leg_at(start, view.y + view.h); leg <= leg_at(start, view.y); leg++) {
        draw_landscape(canvas, raid_place_art[raid_leg(stage, leg)->place], view, corner_of(start, leg));
    }
    const int farthest = stage == STAGE_ORBIT ? 0 : leg_at(start, view.y - LIFE_OVERHANG);
    const int nearest = max_int(leg_at(start, view.y + view.h + LIFE_OVERHANG), 0);
    for (int leg = farthest; leg >= nearest; leg--) {
        const ArtMarks *life = life_of(stage, leg);
        for (int i = 0; i < life->count; i++) {
            raid_draw_life(canvas, &life->marks[i], corner_of(start, leg), scroll - (float)leg * PLACE_HEIGHT, clock);
        }
    }
}

void raid_draw_scenery(Canvas *canvas, RaidStage stage, float scroll) {
    raid_draw_land(canvas, stage, scroll, scroll, INFINITY);
    raid_draw_weather(canvas, stage, scroll, 0);
}
