#include "games/slingshot/view/hint.h"

#include "games/slingshot/assets.h"
#include "games/slingshot/rules/controls.h"
#include "games/slingshot/rules/world.h"
#include "games/slingshot/view/catapult.h"

void sling_trace_hint(HintPath *path, const GameState *state, const GameLevel *level) {
    const Shot *shot = sling_hint(state, level);
    const bool fresh = shot && shot != path->shot;
    path->shot = shot;
    if (!fresh) {
        return;
    }
    World *world =
        sling_world_launch(level, &state->before, level->layout.birds[state->launch_count], sling_shot_aim(*shot));
    const Flight *flight = sling_world_flight(world);
    const Flyer *bird = &flight->flyers[0];
    path->dot_count = 0;
    while (!bird->gone && path->dot_count < COUNT_OF(path->dots) &&
           (shot->ability_tick > 0 ? flight->ticks < shot->ability_tick : bird->landed_ticks == 0)) {
        sling_world_step(world, false, NULL);
        if (flight->ticks % TRAIL_INTERVAL_TICKS == 0) {
            path->dots[path->dot_count++] = bird->at;
        }
    }
    path->end = bird->at;
    sling_world_free(world);
}

void sling_draw_hint(const Lens *lens, const Frame *frame, const HintPath *path) {
    if (!path->shot || path->shot != sling_hint(frame->current, frame->level)) {
        return;
    }
    Canvas *canvas = lens->canvas;
    const float radius = sling_bird_radius(frame->level->layout.birds[frame->current->launch_count]);
    const float pulse = 3 * sine(frame->seconds * 5);
    canvas_layer(canvas, LAYER_TRAIL);
    for (int i = 0; i < path->dot_count; i++) {
        sling_draw_dot(lens, art_point(path->dots[i]), 5, COLOR_YELLOW);
    }
    canvas_layer(canvas, LAYER_SHALLOWS + 1);
    if (path->shot->ability_tick > 0) {
        draw_sprite(canvas, &slingshot_art_spark, art_point(path->end), (SpriteStyle){.size = 2, .tint = COLOR_YELLOW});
        draw_ring(canvas, art_point(path->end), 34 + pulse, 5, COLOR_YELLOW);
    }
    draw_ring(canvas, sling_pouch_at(art_point(frame->level->sling), sling_shot_aim(*path->shot), radius),
              radius + 9 + pulse, 5, COLOR_YELLOW);
}
