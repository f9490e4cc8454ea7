#include "games/squash/view/markings.h"

#include "games/squash/assets.h"
#include "games/squash/rules/classic.h"
#include "games/squash/rules/court.h"
#include "games/squash/rules/drill.h"
#include "media/assets.h"
#include "media/palette.h"
#include "media/shapes.h"

#define BALL_SPRITE_SIZE 1.3f
#define TARGET_HEIGHT 32.0f
enum { GUIDED_RUNGS = 2, TICKS_PER_DOT = 4 };

static Vec2 on_floor(float x, float depth) {
    return court_to_screen(vec(clamp(x, -COURT_HALF_WIDTH, COURT_HALF_WIDTH), depth), 0);
}

static void floor_corners(Rect area, Vec2 corners[4]) {
    corners[0] = on_floor(area.x, area.y);
    corners[1] = on_floor(area.x + area.w, area.y);
    corners[2] = on_floor(area.x + area.w, area.y + area.h);
    corners[3] = on_floor(area.x, area.y + area.h);
}

void squash_draw_racket_area(Canvas *canvas, Rect area, const Look *look, float strength, bool lit) {
    const Vec2 middle = rect_centre(area);
    Vec2 corners[4];
    floor_corners(rect(area.x, middle.y - SWEET_DEPTH, area.w, 2 * SWEET_DEPTH), corners);
    draw_polygon(canvas, corners, 4, color_fade(COLOR_WHITE, 0.6f * strength));
    floor_corners(area, corners);
    draw_polygon(canvas, corners, 4, color_fade(lit ? look->light : look->color, (lit ? 0.7f : 0.34f) * strength));
    for (int i = 0; i < 4; i++) {
        draw_line(canvas, corners[i], corners[(i + 1) % 4], 3, color_fade(lit ? COLOR_WHITE : look->shade, strength));
    }
    draw_line(canvas, on_floor(middle.x, middle.y - SWEET_DEPTH), on_floor(middle.x, middle.y + SWEET_DEPTH), 2,
              color_fade(look->shade, 0.8f * strength));
}

static Vec2 bounced(Vec2 from, float slope, float forward) {
    const float x = from.x + slope * forward;
    const float beyond = max_float(fabsf(x) - BALL_SIDE_LIMIT, 0);
    return vec(x - copysignf(2 * beyond, x), from.y - forward);
}

void squash_draw_aim(Canvas *canvas, Vec2 from, float slope, float length, Color color) {
    const int dashes = max_int((int)(length / 36), 1);
    const float spacing = length / (float)dashes;
    for (int i = 1; i < dashes; i++) {
        draw_line(canvas, court_to_screen(bounced(from, slope, spacing * ((float)i - 0.3f)), 0),
                  court_to_screen(bounced(from, slope, spacing * ((float)i + 0.15f)), 0), 4, color);
    }
    const Vec2 tip = court_to_screen(bounced(from, slope, length), 0);
    const Vec2 back = vec_scale(vec_unit(vec_sub(court_to_screen(bounced(from, slope, length - 4), 0), tip)), 14);
    const Vec2 wing = vec_scale(vec_perpendicular(back), 0.6f);
    const Vec2 head[] = {tip, vec_add(vec_add(tip, back), wing), vec_sub(vec_add(tip, back), wing)};
    draw_polygon(canvas, head, COUNT_OF(head), color);
}

static void draw_stroke_preview(Canvas *canvas, const GameState *state, Mode mode, Vec2 contact, float strength) {
    const Player *player = &state->players[state->turn];
    if (fabsf(contact.x - player->racket.at.x) > build_of(player).reach) {
        return;
    }
    const float offset = racket_offset(&player->racket, build_of(player), contact);
    const float slope = mode == MODE_CLASSIC ? classic_slope(offset) : WIDEST_SLOPE * offset;
    const Color color = color_fade(squash_look(player->who)->shade, 0.85f * strength);
    squash_draw_aim(canvas, contact, slope, mode == MODE_RALLY ? contact.y : min_float(contact.y, 180), color);
    if (mode == MODE_RALLY) {
        const Vec2 foot = bounced(contact, slope, contact.y);
        canvas_layer(canvas, LAYER_GROUND + 2);
        draw_line(canvas, court_to_screen(foot, TIN_HEIGHT + 4), court_to_screen(foot, 150), 3, color);
        canvas_layer(canvas, LAYER_GROUND);
    }
}

static void draw_landing(Canvas *canvas, Vec2 at, Shot shot, int ticks_to_go) {
    const Vec2 centre = court_to_screen(at, 0);
    const float radius = (12 + 0.22f * (float)ticks_to_go) * court_scale(at.y);
    const Color color = squash_shot_look(shot)->shade;
    draw_ellipse(canvas, centre, vec(radius, radius * 0.45f), 0, color_fade(color, 0.28f));
    draw_ellipse(canvas, centre, vec(9, 4), 0, color_fade(color, 0.85f));
}

void squash_draw_guides(Canvas *canvas, const GameState *state, Mode mode) {
    const Player *player = &state->players[state->turn];
    if (!is_person(player->who) || state->phase == PHASE_POINT || state->phase == PHASE_OVER) {
        return;
    }
    if (state->phase == PHASE_SERVE) {
        draw_stroke_preview(canvas, state, mode, state->ball.at, 1);
        return;
    }
    const bool dotted = mode == MODE_RALLY || (mode == MODE_MATCH && (int)state->players[SIDE_AWAY].who < GUIDED_RUNGS);
    Ball ball = state->ball;
    for (int tick = 1; tick < FULL_FORESIGHT && !ball_is_dead(&ball); tick++) {
        const bool in_front = !ball.returning || ball.at.y < player->racket.at.y;
        const unsigned met = squash_ball_fly(&ball);
        /* Counted from the hit, so that the dots stand still. */
        if (dotted && ball.returning && ball.at.y < COURT_LENGTH && (state->phase_ticks + tick) % TICKS_PER_DOT == 0) {
            draw_ellipse(canvas, court_to_screen(ball.at, 0), vec(4, 2.4f), 0, color_fade(COLOR_WOOD_SHADE, 0.6f));
        }
        if ((met & MET_FLOOR) && ball.bounces == 1 && ball.shot != SHOT_DRIVE && state->ball.returning) {
            draw_landing(canvas, ball.at, ball.shot, tick);
        }
        if (in_front && ball.returning && ball.at.y >= player->racket.at.y) {
            draw_stroke_preview(canvas, state, mode, vec(ball.at.x, player->racket.at.y),
                                fraction((float)tick, 50, 30));
        }
    }
}

Vec2 squash_target_centre(Target target) {
    return court_to_screen(vec(target_x(target), 0), squash_shot_wall_height(target.shot) + BALL_RADIUS);
}

void squash_draw_target(Canvas *canvas, Target target, float grown, float seconds) {
    const ShotLook *look = squash_shot_look(target.shot);
    const Vec2 centre = squash_target_centre(target);
    const float swell = ease_out_back(grown);
    const Rect plate = rect_around(centre, 2 * TARGET_HALF_WIDTH * swell, TARGET_HEIGHT * swell);
    draw_rounded_rect(canvas, rect_move(plate, 0, 3), plate.h / 2, target.golden ? COLOR_YELLOW_SHADE : look->shade);
    draw_rounded_rect(canvas, plate, plate.h / 2, target.golden ? COLOR_YELLOW : look->color);
    draw_rounded_frame(canvas, rect_grow(plate, -3 * swell), plate.h / 2, 1.5f, color_fade(COLOR_WHITE, 0.55f));
    draw_sprite(canvas, look->icon, centre,
                (SpriteStyle){.size = 0.85f, .fade = 1 - grown, .tint = target.golden ? look->shade : 0});
    for (int side = -1; side <= 1 && target.golden; side += 2) {
        draw_sprite(canvas, &media_art_icon_star, vec(centre.x + 33 * (float)side * swell, centre.y),
                    (SpriteStyle){.size = 0.55f, .angle = 0.4f * sine(seconds * 5), .fade = 1 - grown});
    }
}

Vec2 squash_ball_on_screen(Vec2 at, float height) { return court_to_screen(at, height + BALL_RADIUS); }

void squash_draw_ball_shadow(Canvas *canvas, Vec2 at, float height) {
    const float radius = (BALL_RADIUS + 1 + height * 0.015f) * court_scale(at.y);
    const Vec2 ground = court_to_screen(at, 0);
    draw_ellipse(canvas, ground, vec(radius, radius * 0.5f), 0,
                 color_fade(COLOR_INK, lerp(0.55f, 0.3f, fraction(height, 0, 180))));
    draw_line(canvas, ground, squash_ball_on_screen(at, height), 1.5f, color_fade(COLOR_INK, 0.12f));
}

void squash_draw_ball(Canvas *canvas, Vec2 at, float height) {
    const Vec2 centre = squash_ball_on_screen(at, height);
    const float radius = BALL_RADIUS * court_scale(at.y);
    const float swell = 2 * radius / art_size(&squash_art_ball).x / BALL_SPRITE_SIZE - 1;
    draw_circle(canvas, centre, radius + 2, color_fade(COLOR_WHITE, 0.85f));
    draw_sprite(canvas, &squash_art_ball, centre, (SpriteStyle){.size = BALL_SPRITE_SIZE, .swell = vec(swell, swell)});
}
