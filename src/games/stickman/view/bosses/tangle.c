#include "games/stickman/view/bosses/tangle.h"

#include "games/stickman/assets.h"
#include "games/stickman/rules/bosses/tangle.h"

enum { LEG_PAIRS = 4, BRISTLES = 10 };

static Vec2 place_of(const Fight *fight, const GameLevel *level) {
    return point_units(stickman_tangle_place(level, fight->x, fight->y));
}

static bool warns(TangleAct act) { return act == TANGLE_POISE || act == TANGLE_WIND_UP || act == TANGLE_POINT; }
static bool charges(TangleAct act) { return act == TANGLE_DROP || act == TANGLE_SWEEP; }

static void draw_wool(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color) {
    draw_line(canvas, from, to, width + 2.4f, COLOR_INK);
    draw_line(canvas, from, to, width, color);
}

/* They scurry as she stalks, are drawn in as she strikes, and dangle when she is dizzy. */
static void draw_legs(Canvas *canvas, Vec2 at, TangleAct act, float seconds) {
    const bool limp = act == TANGLE_DIZZY;
    const float length = charges(act) ? 8 : 24;
    for (int i = 0; i < 2 * LEG_PAIRS; i++) {
        const float side = i % 2 ? -1 : 1, rank = floorf((float)i / 2);
        const float twitch = 0.2f * sine(seconds * (limp ? 3.0f : 14.0f) + (float)i * 2.1f);
        const float spread = (limp ? 0.5f + 0.28f * rank : 1.1f + 0.45f * rank) + twitch;
        const Vec2 knee = vec_limb_end(at, side * spread, 30 + length);
        const Vec2 foot = vec_limb_end(knee, side * (limp ? twitch : spread - 1.1f), length);
        draw_wool(canvas, at, knee, 3.6f, COLOR_PINK_SHADE);
        draw_wool(canvas, knee, foot, 3, COLOR_PINK);
        draw_circle(canvas, knee, 2.2f, COLOR_PINK);
    }
}

static void draw_bristles(Canvas *canvas, Vec2 at, float out, float spin) {
    for (int i = 0; i < BRISTLES; i++) {
        const float angle = spin + TAU * (float)i / BRISTLES;
        const Vec2 tip = vec_add(at, vec_polar(angle, 34 + 18 * out));
        draw_tapered_line(canvas, at, tip, 17, 2.4f, COLOR_INK);
        draw_tapered_line(canvas, at, vec_add(at, vec_polar(angle, 31 + 18 * out)), 13, 1, COLOR_RED);
    }
}

/* The lane that she, or a needle, is about to take. Dashes run along it once her aim is fixed. */
static void draw_lane(const Picture *picture, Vec2 from, Vec2 to, float width, bool fixed) {
    enum { DASH_SPACING = 26 };
    const Vec2 way = vec_unit(vec_sub(to, from));
    const float start = wrap(picture->seconds * 160, DASH_SPACING);
    draw_line(picture->canvas, from, to, width, color_fade(COLOR_RED, fixed ? 0.34f : 0.14f));
    for (int i = 0; fixed && (float)(i + 1) * DASH_SPACING < vec_distance(from, to); i++) {
        const Vec2 at = vec_add(from, vec_scale(way, start + (float)i * DASH_SPACING));
        draw_line(picture->canvas, at, vec_add(at, vec_scale(way, 10)), 2.6f, COLOR_WHITE);
    }
}

static void draw_threats(const Picture *picture, Vec2 at, TangleStep step) {
    const Fight *fight = &picture->now->fight;
    const GameLevel *level = picture->level;
    const bool fixed = step.ticks - fight->mood_ticks <= TANGLE_WARNING_TICKS;
    const float width = 2 * units_of(TANGLE_RADIUS);
    if (step.act == TANGLE_POISE) {
        draw_lane(picture, at, vec(at.x, units_of(box_bottom(level->arena) - TANGLE_RADIUS)), width, fixed);
    } else if (step.act == TANGLE_WIND_UP) {
        draw_lane(picture, point_units(stickman_tangle_place(level, fight->aim_x, fight->aim_y)),
                  point_units(stickman_tangle_place(level, -fight->aim_x, fight->aim_y)), width, fixed);
    }
    for (int i = 0; i < TANGLE_NEEDLES && (step.act == TANGLE_POINT || step.act == TANGLE_VOLLEY); i++) {
        const Vec2 end = point_units(stickman_tangle_needle(fight, level, i, TANGLE_VOLLEY_TICKS));
        const Vec2 tip = vec_lerp(at, end, ((float)fight->mood_ticks - 1 + picture->alpha) / TANGLE_VOLLEY_TICKS);
        if (step.act == TANGLE_POINT) {
            draw_lane(picture, at, end, 9, fixed);
        } else {
            draw_sprite(picture->canvas, &stickman_art_cork_needle, tip,
                        (SpriteStyle){.pivot = {16, 0}, .angle = vec_angle(vec_sub(end, at))});
        }
    }
}

/* What is left of her: a heap of wool on the floor. */
static void draw_beaten(const Picture *picture) {
    const Vec2 foot = point_units(box_foot(picture->level->arena));
    canvas_layer(picture->canvas, LAYER_PROPS);
    draw_legs(picture->canvas, vec(foot.x, foot.y - 12), TANGLE_DIZZY, 0);
    draw_sprite(picture->canvas, &stickman_art_cork_tangle_dizzy, vec(foot.x, foot.y - 20),
                (SpriteStyle){.size = 0.7f, .angle = 0.3f + 0.1f * sine(picture->seconds * 2)});
}

void stickman_draw_tangle(const Picture *picture) {
    Canvas *canvas = picture->canvas;
    const Fight *fight = &picture->now->fight;
    if (fight->phase == BOSS_PHASES) {
        draw_beaten(picture);
        return;
    }
    const Rect arena = box_units(picture->level->arena);
    const TangleStep step = stickman_tangle_step(fight);
    const float ticks = (float)fight->mood_ticks + picture->alpha, seconds = picture->seconds;
    const bool was_kicked = step.act == TANGLE_RECOVER && fight->y > 0 && fight->clock > 0;
    const bool dizzy = step.act == TANGLE_DIZZY;
    const float wobble =
        was_kicked ? 0.3f * (1 - fraction(ticks, 0, 30)) * cosine(ticks * 0.6f) : 0.03f * sine(seconds * 5);
    /* She shudders before she strikes, and as she comes round. */
    const bool shudders = (warns(step.act) || dizzy) && step.ticks - fight->mood_ticks <= TANGLE_WARNING_TICKS;
    Vec2 at =
        vec_lerp(place_of(&picture->previous->fight, picture->level), place_of(fight, picture->level), picture->alpha);
    canvas_layer(canvas, LAYER_MOVERS + 1);
    draw_threats(picture, at, step);
    at.x += shudders ? 2 * sine(seconds * 60) : 0;
    draw_wool(canvas,
              vec(step.act == TANGLE_SWEEP || step.act == TANGLE_WIND_UP ? rect_centre(arena).x : at.x, arena.y), at,
              2.4f, COLOR_PINK);
    if (dizzy) {
        draw_glow(canvas, at, 84, 1, color_fade(COLOR_YELLOW_LIGHT, 0.6f));
    }
    draw_legs(canvas, at, step.act, seconds);
    if (warns(step.act) || charges(step.act)) {
        draw_bristles(canvas, at, charges(step.act) ? 1 : ticks / (float)step.ticks,
                      step.act == TANGLE_SWEEP ? at.x / 30 : 0);
    }
    draw_sprite(canvas, dizzy || was_kicked ? &stickman_art_cork_tangle_dizzy : &stickman_art_cork_tangle, at,
                (SpriteStyle){.swell = {wobble, -wobble}, .angle = dizzy ? 0.25f * sine(seconds * 4) : 0});
    for (int i = 0; i < 3 && dizzy; i++) {
        const Vec2 orbit = vec_polar(seconds * 6 + (float)i * TAU / 3, 1);
        draw_sprite(canvas, &stickman_art_sparkle, vec(at.x + 40 * orbit.x, at.y - 42 + 8 * orbit.y),
                    (SpriteStyle){.size = 1.5f, .tint = COLOR_YELLOW});
    }
    const float surface = units_of(stickman_tangle_ink(fight, picture->level));
    if (surface < arena.y + arena.h) {
        canvas_layer(canvas, LAYER_PROPS);
        stickman_draw_flood(picture, arena, surface);
    }
}

void stickman_animate_tangle(Effects *effects, const Frame *frame) {
    static const Asset *const cues[] = {
        [TANGLE_POISE] = &stickman_sound_snip,    [TANGLE_DROP] = &stickman_sound_release,
        [TANGLE_WIND_UP] = &stickman_sound_twang, [TANGLE_SWEEP] = &stickman_sound_release,
        [TANGLE_POINT] = &stickman_sound_snip,    [TANGLE_VOLLEY] = &stickman_sound_catch,
        [TANGLE_DIZZY] = &stickman_sound_spring,
    };
    const Fight *fight = &frame->current->now.fight, *before = &frame->previous->now.fight;
    const TangleAct act = stickman_tangle_step(fight).act;
    const Vec2 at = place_of(fight, frame->level);
    if (fight->mood > before->mood && cues[act]) {
        effects_sound(effects, cues[act], (SoundStyle){.semitones = -7});
    }
    if (act == TANGLE_DROP && fight->y > before->y &&
        at.y >= units_of(box_bottom(frame->level->arena) - TANGLE_RADIUS)) {
        effects_shake(effects, 6);
        effects_ring(effects, vec(at.x, at.y + 30), 60, 12, COLOR_WHITE);
        effects_sound(effects, &stickman_sound_thud, (SoundStyle){0});
    }
    if (stickman_hits_left(&stickman_tangle, fight) < stickman_hits_left(&stickman_tangle, before) &&
        !frame->previous->now.dead) {
        effects_hit_stop(effects, 6);
        effects_burst(effects, (Burst){&particle_chip, .count = fight->phase == BOSS_PHASES ? 90 : 24, .at = at,
                                       .scatter = 26, .speed = 4.5f, .gravity = 0.14f, .drag = 0.03f, .spin = 0.3f,
                                       .size = 5, .life = 56, .color = COLOR_PINK, .other_color = COLOR_PINK_SHADE});
    }
}
