/* What the rules put on the land, checked against the land's pictures. */
#include "games/skyraid/view/craft.h"
#include "games/skyraid/view/places.h"
#include "media/drawing/canvas_frame.h"
#include "skyraid/flights.h"

#include <stdlib.h>

enum { MAP_SHRINK = 8, MAP_WIDTH = SCREEN_WIDTH / MAP_SHRINK, MAP_HEIGHT = (int)PLACE_HEIGHT / MAP_SHRINK };

static Pixel *map_of(PlaceKind place) {
    Painter *painter = painter_off_screen(SCREEN_WIDTH, SCREEN_HEIGHT);
    Canvas *canvas = canvas_new(painter);
    canvas_begin_frame(canvas);
    draw_sprite(canvas, raid_place_art[place], vec(0, 0), (SpriteStyle){ANCHOR_TOP_LEFT, .size = 1.0f / MAP_SHRINK});
    canvas_end_frame(canvas);
    Pixel *pixels = painter_read(painter);
    canvas_free(canvas);
    painter_free(painter);
    return pixels;
}

/* The share of a thing's way across the field that is over blue with little red in it. */
static float share_over_water(const Pixel *map, Vec2 from, float drive) {
    enum { SAMPLES = 27 };
    int wet = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const float along = (from.x > 0 ? -drive : drive) * FIELD_HEIGHT * (float)i / SAMPLES;
        const int x = (int)(FIELD_HALF_WIDTH + from.x + along) / MAP_SHRINK + i / 3 % 3 - 1;
        const int y = (int)from.y / MAP_SHRINK + i % 3 - 1;
        const Pixel pixel = map[clamp_int(y, 0, MAP_HEIGHT - 1) * SCREEN_WIDTH + clamp_int(x, 0, MAP_WIDTH - 1)];
        const unsigned red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
        wet += 3 * red < blue && green < blue + 16;
    }
    return (float)wet / SAMPLES;
}

static void check_footing(const Leg *leg, const Pixel *map, Footing footing, Vec2 at, float drive) {
    const float wet = share_over_water(map, at, drive);
    const bool in_the_city = leg->place >= PLACE_RIVER && leg->place <= PLACE_TOWERS; /* whose roofs are blue too */
    const float viaduct_y = 464;
    const bool right = footing == FOOTING_WATER   ? wet > 0.7f
                       : footing == FOOTING_LAND  ? wet < 0.3f || in_the_city
                       : footing == FOOTING_RAILS ? leg->place == PLACE_VIADUCT && at.y == viaduct_y
                                                  : footing == FOOTING_SPACE && leg->place == PLACE_ORBIT;
    if (at.y > 0 && !right) {
        fail_msg("wrong footing at %.0f, %.0f in place %d, of which %.2f is water", at.x, at.y, leg->place, wet);
    }
}

static void boats_and_rafts_are_on_water_tanks_on_land_and_trains_on_rails(void **unused) {
    (void)unused;
    Pixel *maps[PLACE_COUNT] = {0};
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const StagePlan *plan = raid_plans[stage];
        for (const Leg *leg = plan->route; leg < plan->route + plan->leg_count; leg++) {
            maps[leg->place] = maps[leg->place] ? maps[leg->place] : map_of(leg->place);
            check_footing(leg, maps[leg->place], leg->person.footing, leg->person.at, 0);
            for (const Post *post = leg->posts; post < leg->posts + MAX_POSTS; post++) {
                const EnemySpec *spec = &raid_enemies[post->kind];
                check_footing(leg, maps[leg->place], spec->footing, post->at, spec->drive);
            }
        }
    }
    for (int place = 0; place < PLACE_COUNT; place++) {
        free(maps[place]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boats_and_rafts_are_on_water_tanks_on_land_and_trains_on_rails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
