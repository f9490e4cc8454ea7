#include "games/stickman/view/bosses/maestro.h"

#include "games/stickman/assets.h"
#include "games/stickman/rules/bosses/maestro.h"

enum { LAYER_PAINT = LAYER_NEAR + 2, REELING_TICKS = 36, SHUDDER_TICKS = 16 };

/* Pinker than the paint, as a red glaze over teal looks grey. */
#define WARNING_COLOR HEX(0xff2878)

static Vec2 tip_of(const Fight *fight, Box arena) {
    const Point asleep = {0, MAESTRO_LENGTH / 2}, awake = {fight->x, fight->y};
    return vec_add(point_units(box_centre(arena)), point_units(fight->clock > 0 ? awake : asleep));
}

/* A pale glaze inside a dashed line, which deepens as the paint comes. */
static void draw_warning(const Picture *picture, Rect area, float urgency) {
    enum { DASH = 16 };
    const float march = wrap(picture->seconds * 60, 2 * DASH);
    const bool across = area.w > area.h;
    draw_rect(picture->canvas, area, color_fade(WARNING_COLOR, 0.3f + 0.2f * urgency));
    for (int i = 0; (float)(i + 1) * 2 * DASH <= max_float(area.w, area.h); i++) {
        const float along = min_float(march + (float)i * 2 * DASH, max_float(area.w, area.h) - DASH);
        for (int edge = 0; edge < 2; edge++) {
            const Vec2 at = across ? vec(area.x + along, area.y + area.h * (float)edge)
                                   : vec(area.x + area.w * (float)edge, area.y + along);
            draw_line(picture->canvas, at, vec_add(at, across ? vec(DASH, 0) : vec(0, DASH)), 3, COLOR_WHITE);
        }
    }
}

/* A stroke is a row of bristle marks of uneven lengths, over a glaze that shows all that is wet. */
static void draw_wet(Canvas *canvas, Rect area, bool across) {
    enum { BRISTLE_UNITS = 11, RAGGED_UNITS = 34 };
    const float breadth = across ? area.h : area.w, length = across ? area.w : area.h;
    const Vec2 along = across ? vec(1, 0) : vec(0, 1), aside = across ? vec(0, 1) : vec(1, 0);
    const int bristles = max_int((int)(breadth / BRISTLE_UNITS), 1);
    draw_rect(canvas, area, color_fade(COLOR_RED, 0.6f));
    for (int i = 0; i < bristles; i++) {
        const Vec2 start =
            vec_add(vec(area.x, area.y), vec_scale(aside, breadth * ((float)i + 0.5f) / (float)bristles));
        const float ragged = min_float(RAGGED_UNITS, length / 2);
        const Color paint = color_mix(COLOR_RED, i % 2 ? COLOR_RED_SHADE : COLOR_ORANGE_LIGHT, 0.55f * random_at(i, 3));
        draw_line(canvas, vec_add(start, vec_scale(along, ragged * random_at(i, 1))),
                  vec_add(start, vec_scale(along, length - ragged * random_at(i, 2))), BRISTLE_UNITS + 1,
                  color_fade(paint, 0.85f));
    }
}

/* The part of the zigzag that lies within the columns of `span`. */
static void draw_scribble(const Picture *picture, Box span, float width, Color color) {
    const Fight *fight = &picture->now->fight;
    const Box arena = picture->level->arena;
    const int corner = box_centre(arena).x + fight->aim_x;
    for (int x = span.x; x < box_right(span);) {
        const int next = min_int(corner + (floor_divide(x - corner, SCRIBBLE_LEG) + 1) * SCRIBBLE_LEG, box_right(span));
        draw_line(picture->canvas, point_units((Point){x, stickman_scribble_y(fight, arena, x)}),
                  point_units((Point){next, stickman_scribble_y(fight, arena, next)}), width, color);
        x = next;
    }
}

static void draw_wave(const Picture *picture, Rect wave, float heading) {
    enum { DROPS = 7 };
    for (int i = 0; i < DROPS && wave.w > 0; i++) {
        const Vec2 at = {rect_centre(wave).x + 2 * sine(picture->seconds * 14 + (float)i * 2),
                         wave.y + wave.h * ((float)i + 0.5f) / DROPS};
        const Vec2 tail = {at.x - 22 * heading, at.y};
        draw_tapered_line(picture->canvas, at, tail, 23, 5, COLOR_CREAM);
        draw_tapered_line(picture->canvas, at, tail, 19, 2, COLOR_RED);
        draw_circle(picture->canvas, vec(at.x + 2 * heading, at.y - 3), 2.6f, COLOR_RED_LIGHT);
    }
}

static void draw_paint(const Picture *picture) {
    const Fight *fight = &picture->now->fight;
    const Box arena = picture->level->arena;
    const Box planned = stickman_maestro_canvas(fight, arena), wet = stickman_maestro_wet(fight, arena);
    const float urgency = fraction((float)stickman_maestro_painting(fight), -40, 0), width = units_of(SCRIBBLE_WIDTH);
    canvas_layer(picture->canvas, LAYER_PAINT);
    if (stickman_maestro_act(fight) == MAESTRO_SCRIBBLE) {
        draw_scribble(picture, planned, width + 6, color_fade(WARNING_COLOR, 0.35f + 0.2f * urgency));
        draw_scribble(picture, planned, 2.4f, COLOR_WHITE);
        draw_scribble(picture, wet, width + 6, COLOR_RED_SHADE);
        draw_scribble(picture, wet, width, COLOR_RED);
        draw_scribble(picture, wet, 4, COLOR_RED_LIGHT);
    } else if (planned.w > 0) {
        draw_warning(picture, box_units(planned), urgency);
        if (wet.w > 0) {
            draw_wet(picture->canvas, box_units(wet), planned.w > planned.h);
        }
    }
    for (int wave = 0; wave < MAESTRO_WAVES; wave++) {
        draw_wave(picture, box_units(stickman_maestro_wave(fight, arena, wave)), (float)maestro_heading(fight));
    }
}

/* His tip points to the nearer of floor and ceiling, so he turns over as it crosses the middle. He leans into a stroke.
 */
static float angle_of(const Fight *fight, Vec2 tip, Box arena, float seconds) {
    enum { TURNING_UNITS = 60 };
    const MaestroAct act = stickman_maestro_act(fight);
    const float over = fraction(units_of(box_centre(arena).y) - tip.y, -TURNING_UNITS, TURNING_UNITS);
    const bool leans = act == MAESTRO_WASH || act == MAESTRO_FLICK || act == MAESTRO_SCRIBBLE;
    const float lean = leans ? 0.6f * fraction((float)stickman_maestro_painting(fight), -30, 0) : 0;
    return (float)maestro_heading(fight) * lerp(lean, PI - lean, over) + 0.06f * sine(seconds * 3);
}

static void draw_beret_mark(const Picture *picture, Vec2 beret, float down) {
    const Vec2 point = {beret.x, beret.y - down * (30 + 5 * sine(picture->seconds * 8))};
    draw_glow(picture->canvas, beret, 72, 1, color_fade(COLOR_YELLOW_LIGHT, 0.8f));
    for (int i = 0; i < 4; i++) {
        draw_line(picture->canvas, point, vec(point.x + (i % 2 ? 12.0f : -12.0f), point.y - down * 12), i < 2 ? 9 : 5,
                  i < 2 ? COLOR_INK : COLOR_YELLOW);
    }
}

static bool is_reeling(const Fight *fight) {
    return fight->clock > 0 && fight->mood == 0 && fight->mood_ticks < REELING_TICKS &&
           (fight->hits > 0 || fight->phase > 0);
}

void stickman_draw_maestro(const Picture *picture) {
    const Fight *fight = &picture->now->fight;
    const Box arena = picture->level->arena;
    if (fight->phase == BOSS_PHASES) {
        canvas_layer(picture->canvas, LAYER_PROPS);
        draw_sprite(picture->canvas, &stickman_art_maestro_dry, vec_add(point_units(box_foot(arena)), vec(0, -22)),
                    (SpriteStyle){.turn = 1.48f});
        return;
    }
    const MaestroAct act = stickman_maestro_act(fight);
    const int painting = stickman_maestro_painting(fight);
    const bool dry = act == MAESTRO_DRY, attacks = !dry && act != MAESTRO_DIP, reels = is_reeling(fight);
    const float reel = reels ? 1 - (float)fight->mood_ticks / REELING_TICKS : 0;
    const float squash = 0.3f * reel * cosine((float)fight->mood_ticks * 0.6f);
    Vec2 tip = vec_lerp(tip_of(&picture->previous->fight, arena), tip_of(fight, arena), picture->alpha);
    tip.x += attacks && painting < 0 && painting > -SHUDDER_TICKS ? 2.5f * sine(picture->seconds * 60) : 0;
    draw_paint(picture);
    canvas_layer(picture->canvas, LAYER_MOVERS + 1);
    if (dry) {
        draw_beret_mark(picture, point_units(box_centre(stickman_maestro_beret(fight, arena))),
                        (float)sign_of(fight->aim_y));
    }
    const Asset *art = dry || reels                           ? &stickman_art_maestro_dry
                       : attacks && painting > -SHUDDER_TICKS ? &stickman_art_maestro_fierce
                                                              : &stickman_art_maestro;
    draw_sprite(picture->canvas, art, tip,
                (SpriteStyle){.anchor = ANCHOR_BOTTOM,
                              .angle = angle_of(fight, tip, arena, picture->seconds) + TAU * reel * reel,
                              .swell = {squash, -squash}});
}

void stickman_animate_maestro(Effects *effects, const Frame *frame) {
    const Fight *fight = &frame->current->now.fight, *before = &frame->previous->now.fight;
    const Box arena = frame->level->arena;
    const MaestroAct act = stickman_maestro_act(fight);
    const Vec2 tip = tip_of(fight, arena);
    if (!fight_is_on(fight) || fight->clock == before->clock) {
        return;
    }
    if (fight->mood > before->mood) {
        effects_sound(effects, act == MAESTRO_DRY ? &stickman_sound_flip_down : &stickman_sound_stroke,
                      (SoundStyle){.semitones = -7});
    }
    const bool wet = stickman_maestro_wet(fight, arena).w > 0;
    bool strikes = wet && stickman_maestro_wet(before, arena).w == 0;
    for (int wave = 0; wave < MAESTRO_WAVES; wave++) {
        strikes |= stickman_maestro_wave(fight, arena, wave).w > stickman_maestro_wave(before, arena, wave).w;
    }
    if (strikes) {
        effects_shake(effects, act == MAESTRO_DAB ? 7 : 3);
        effects_sound(effects, act == MAESTRO_DAB ? &stickman_sound_thud : &stickman_sound_splash,
                      (SoundStyle){.semitones = -4});
    }
    if (wet || strikes) {
        effects_burst(effects, (Burst){&particle_dot, .count = strikes ? 14 : 2, .at = tip, .scatter = 14, .speed = 3,
                                       .gravity = 0.12f, .size = 3.4f, .life = 20, .color = COLOR_RED_LIGHT});
    }
}
