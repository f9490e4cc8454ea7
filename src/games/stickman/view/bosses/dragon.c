#include "games/stickman/view/bosses/dragon.h"

#include "games/stickman/assets.h"
#include "games/stickman/rules/bosses/dragon.h"

enum { PEARL = DRAGON_JOINTS - 1, WAKING_TICKS = 45 };

static Vec2 on_line(const Fight *fight, Box arena, int along) {
    return point_units(stickman_dragon_line(fight, arena, along));
}

/* A fold line, drawn across the arena as it warns, and used up as it flies. */
static void draw_fold_line(const Picture *picture, const Fight *fight) {
    enum { DASH = 13 * UNIT, DRAWING_TICKS = 16 };
    const Box arena = picture->level->arena;
    const int end =
        fight->mood == DRAGON_WARNS ? arena.w / DRAWING_TICKS * min_int(fight->mood_ticks, DRAWING_TICKS) : arena.w;
    for (int along = fight->x / (2 * DASH) * 2 * DASH; along + DASH < end; along += 2 * DASH) {
        const Vec2 from = on_line(fight, arena, along), to = on_line(fight, arena, along + DASH);
        draw_line(picture->canvas, from, to, 8, COLOR_WHITE);
        draw_line(picture->canvas, from, to, 4.4f, COLOR_RED);
    }
    if (stickman_dragon_breathes_fire(fight)) {
        const Rect floor = box_units(box_edge(arena, SIDE_DOWN, DRAGON_FIRE_HEIGHT));
        const float left = stickman_dragon_heading(fight) > 0 ? units_of(fight->x) : 0;
        draw_gradient(picture->canvas,
                      rect(floor.x + left, floor.y - 8, max_float(floor.w - units_of(fight->x), 0), floor.h + 8),
                      color_fade(COLOR_YELLOW, 0), color_fade(COLOR_RED, 0.85f));
    }
}

static void draw_fire(const Picture *picture, const Fight *fight) {
    enum { SPACING = 20 };
    const Rect fire = box_units(stickman_dragon_fire(fight, picture->level->arena));
    for (int i = ceil_to_int(fire.x / SPACING); (float)i * SPACING < fire.x + fire.w; i++) {
        const float flicker = 0.18f * sine(picture->seconds * 24 + (float)i * 2.1f);
        draw_sprite(picture->canvas, &stickman_art_origami_dragon_flame, vec((float)i * SPACING, fire.y + fire.h + 2),
                    (SpriteStyle){.anchor = ANCHOR_BOTTOM, .size = 0.8f, .swell = {-flicker, flicker}, .flip = i % 2});
    }
}

static void draw_pearl(const Picture *picture, Vec2 at, bool open) {
    if (open) {
        const float ripple = wrap(picture->seconds * 1.6f, 1);
        draw_glow(picture->canvas, at, 60, 1, COLOR_WHITE);
        draw_ring(picture->canvas, at, 22 + 20 * ripple, 3, color_fade(COLOR_BLUE_SHADE, 1 - ripple));
    }
    draw_sprite(picture->canvas, &stickman_art_origami_dragon_pearl, at, (SpriteStyle){.size = open ? 1.1f : 0.7f});
}

/* It goes pale while it can do no harm, and shudders as it comes round. */
static void draw_body(const Picture *picture, const Fight *fight) {
    const Box arena = picture->level->arena;
    const bool rests = fight->mood == DRAGON_RESTS, harmless = rests || fight->mood == DRAGON_FLEES;
    const bool wakes = rests && fight->mood_ticks > DRAGON_REST_TICKS - WAKING_TICKS;
    const float heading = (float)stickman_dragon_heading(fight);
    for (int joint = PEARL - 1; joint >= 0; joint--) {
        const int along = fight->x - joint * DRAGON_JOINT_SPACING;
        const Vec2 way = vec_sub(on_line(fight, arena, along + 4 * UNIT), on_line(fight, arena, along - 4 * UNIT));
        const float pant = rests ? 2.5f * sine(picture->seconds * (wakes ? 50.0f : 6.0f) - (float)joint * 0.6f) : 0;
        const float taper = joint == 0 ? -0.12f : -0.05f - 0.02f * (float)joint;
        const Asset *head = harmless ? &stickman_art_origami_dragon_weary
                            : fight->mood == DRAGON_WARNS || stickman_dragon_breathes_fire(fight)
                                ? &stickman_art_origami_dragon_roaring
                                : &stickman_art_origami_dragon_head;
        draw_sprite(picture->canvas, joint == 0 ? head : &stickman_art_origami_dragon_coil,
                    vec_add(on_line(fight, arena, along), vec(0, pant)),
                    (SpriteStyle){.pivot = {joint == 0 ? 22 : 0, 0},
                                  .swell = {taper, taper},
                                  .angle = vec_angle(vec_scale(way, heading)) * (joint == 0 ? 0.7f : 1),
                                  .flip = heading < 0,
                                  .wash = color_fade(COLOR_WHITE, harmless ? 0.45f : 0)});
    }
    draw_pearl(picture, point_units(dragon_joint(fight, arena, PEARL)), rests);
}

void stickman_draw_dragon(const Picture *picture) {
    enum { PEEK = 26 * UNIT };
    Fight fight = picture->now->fight;
    const Fight *before = &picture->previous->fight;
    if (!fight_is_on(&fight)) {
        return;
    }
    if (before->y == fight.y && before->x < fight.x) {
        fight.x = round_to_int(lerp((float)before->x, (float)fight.x, picture->alpha));
    }
    canvas_layer(picture->canvas, LAYER_TRACKS);
    if (fight.mood == DRAGON_WARNS || fight.mood == DRAGON_FLIES) {
        draw_fold_line(picture, &fight);
    }
    /* It comes and goes behind the arena's walls. */
    canvas_layer(picture->canvas, LAYER_SAWS);
    draw_fire(picture, &fight);
    if (fight.mood == DRAGON_WARNS) {
        fight.x = round_to_int(2 * PEEK * sine(PI * (float)fight.mood_ticks / DRAGON_WARNING_TICKS));
    }
    draw_body(picture, &fight);
}

/* Beaten, it comes apart into cranes. */
static void burst_apart(Effects *effects, const Fight *fight, Box arena, bool beaten) {
    for (int joint = 0; joint < DRAGON_JOINTS; joint++) {
        const Vec2 at = point_units(dragon_joint(fight, arena, joint));
        effects_burst(effects, (Burst){&particle_chip, .count = beaten ? 8 : 2, .at = at, .scatter = 14, .speed = 3.5f,
                                       .gravity = 0.12f, .drag = 0.04f, .spin = 0.3f, .size = 5, .life = 50,
                                       .color = COLOR_RED, .other_color = COLOR_YELLOW});
        if (beaten) {
            effects_burst(effects, (Burst){&particle_sprite, &stickman_art_origami_sky_a, .at = at, .speed = 1.4f,
                                           .drift = {0.6f, -1.6f}, .size = 26, .life = 150, .color = COLOR_WHITE});
        }
    }
}

void stickman_animate_dragon(Effects *effects, const Frame *frame) {
    const Fight *fight = &frame->current->now.fight, *before = &frame->previous->now.fight;
    if (fight->mood == before->mood || fight->clock == 0) {
        return;
    }
    if (fight->mood == DRAGON_WARNS) {
        effects_sound(
            effects, &stickman_sound_roar,
            (SoundStyle){.semitones = 5, .pan = -0.7f * (float)stickman_dragon_heading(fight), .quieter = 0.3f});
    } else if (fight->mood == DRAGON_FLIES) {
        effects_sound(effects, &stickman_sound_dash, (SoundStyle){.semitones = -12});
        effects_shake(effects, 2);
    } else if (fight->mood == DRAGON_RESTS) {
        effects_sound(effects, &stickman_sound_lantern, (SoundStyle){.semitones = -5});
    } else if (stickman_hits_left(&stickman_dragon, fight) < stickman_hits_left(&stickman_dragon, before)) {
        effects_hit_stop(effects, 6);
        burst_apart(effects, before, frame->level->arena, fight->phase == BOSS_PHASES);
    }
}
