#include "games/stickman/view/picture.h"

#include "games/stickman/assets.h"
#include "media/assets.h"
#include "media/shapes.h"

#include <string.h>

enum { LAYER_TRACKS = LAYER_GROUND - 20, LAYER_SAWS, LAYER_THINGS = LAYER_ACTORS - 10 };

const Asset *stickman_medal_art(Medal medal) {
    static const Asset *const art[] = {NULL, &stickman_art_medal_bronze, &stickman_art_medal_silver,
                                       &stickman_art_medal_gold};
    return art[medal];
}

static Vec2 bobbing(Vec2 at, float seconds) { return vec(at.x, at.y + 2.2f * sine(seconds * 3 + at.x * 0.05f)); }

void stickman_draw_gem(Canvas *canvas, Vec2 at, float seconds) {
    const float twinkle = wrap(seconds * 0.8f + at.x * 0.013f, 1) * 3;
    at = bobbing(at, seconds);
    draw_glow(canvas, at, 24, 1, color_fade(COLOR_TEAL_LIGHT, 0.5f));
    draw_sprite(canvas, &stickman_art_gem, at, (SpriteStyle){0});
    if (twinkle < 1) {
        const float swell = sine(twinkle * PI) * 1.2f - 0.95f;
        draw_sprite(canvas, &stickman_art_sparkle, vec(at.x + 8, at.y - 8),
                    (SpriteStyle){.swell = {swell, swell}, .angle = twinkle});
    }
}

void stickman_draw_door(Canvas *canvas, Vec2 foot, float swing) {
    draw_glow(canvas, vec(foot.x, foot.y - 20), 48, 1, color_fade(COLOR_YELLOW, 0.2f + 0.4f * swing));
    draw_sprite(canvas, &stickman_art_door_frame, foot, (SpriteStyle){.anchor = ANCHOR_BOTTOM});
    /* Past a right angle the leaf lies on the far side of its hinge. */
    const float width = cosine(swing * 2.3f), shown = max_float(fabsf(width), 0.08f);
    draw_sprite(canvas, &stickman_art_door_leaf, vec(foot.x - 13 + 13 * width, foot.y),
                (SpriteStyle){.anchor = ANCHOR_BOTTOM,
                              .swell = {shown - 1, 0},
                              .flip = width < 0,
                              .wash = width < 0 ? color_fade(COLOR_INK, 0.25f) : 0});
}

void stickman_draw_flag(Canvas *canvas, Vec2 foot, bool raised, float seconds) {
    const float top = foot.y - (raised ? 39 : 24), flutter = raised ? 2.5f * sine(seconds * 7) : 6;
    const Vec2 cloth[] = {{foot.x + 2, top}, {foot.x + (raised ? 27 : 19), top + 8 + flutter}, {foot.x + 2, top + 16}};
    draw_polygon(canvas, cloth, COUNT_OF(cloth), raised ? COLOR_GREEN : COLOR_MIST);
    for (int i = 0; i < 2; i++) {
        draw_line(canvas, cloth[i], cloth[i + 1], 1.3f, COLOR_INK);
    }
    draw_sprite(canvas, &stickman_art_flagpole, vec(foot.x, foot.y + 2), (SpriteStyle){.anchor = ANCHOR_BOTTOM});
}

static void draw_key(const Picture *picture, const Asset *art, Vec2 at, Color glow) {
    at = bobbing(at, picture->seconds);
    draw_glow(picture->canvas, at, 28, 1, color_fade(glow, 0.5f));
    draw_sprite(picture->canvas, art, at, (SpriteStyle){.angle = 0.18f * sine(picture->seconds * 2)});
}

static void draw_switch(const Picture *picture, Vec2 at) {
    const bool switched = picture->now->switched;
    const float ripple = wrap(picture->seconds, 1);
    draw_ring(picture->canvas, at, 13 + 9 * ripple, 1.4f,
              color_fade(switched ? COLOR_TEAL_LIGHT : COLOR_ORANGE_LIGHT, 1 - ripple));
    draw_sprite(picture->canvas, switched ? &stickman_art_switch_off : &stickman_art_switch_on, at, (SpriteStyle){0});
}

static void draw_standing_piece(const Picture *picture, const Piece *piece) {
    const Moment *now = picture->now;
    const Vec2 centre = point_units(box_centre(piece->box)), foot = point_units(box_foot(piece->box));
    if (piece->kind == KIND_GEM && !(now->gems >> piece->number & 1)) {
        stickman_draw_gem(picture->canvas, centre, picture->seconds);
    } else if (piece->kind == KIND_GOLD_KEY && !now->gold_key) {
        draw_key(picture, &stickman_art_gold_key, centre, COLOR_YELLOW);
    } else if (piece->kind == KIND_PINK_KEY && !now->pink_key) {
        draw_key(picture, &stickman_art_pink_key, centre, COLOR_PINK);
    } else if (piece->kind == KIND_SWITCH) {
        draw_switch(picture, centre);
    } else if (piece->kind == KIND_CHECKPOINT) {
        stickman_draw_flag(picture->canvas, foot, now->checkpoint == piece->number, picture->seconds);
    } else if (piece->kind == KIND_DOOR) {
        const bool near = boxes_overlap(box_grow(piece->box, 4 * TILE), figure_box(&now->figure));
        stickman_draw_door(picture->canvas, foot, near ? picture->door_swing : 0);
        if (!moment_door_is_open(now, picture->level)) {
            draw_sprite(picture->canvas, &stickman_art_splat, vec(foot.x, foot.y - 20),
                        (SpriteStyle){.tint = COLOR_PURPLE_SHADE, .size = 1.3f});
            draw_sprite(picture->canvas, &media_art_icon_lock, vec(foot.x, foot.y - 20), (SpriteStyle){.size = 0.45f});
        }
    }
}

static void draw_platform(Canvas *canvas, Rect area) {
    draw_rounded_rect(canvas, rect_grow(area, 0.8f), 3.6f, COLOR_INK);
    draw_rounded_rect(canvas, rect_grow(area, -0.8f), 2.4f, COLOR_YELLOW_SHADE);
    draw_rounded_rect(canvas, rect(area.x + 0.8f, area.y + 0.8f, area.w - 1.6f, area.h - 4.4f), 2.4f, COLOR_YELLOW);
    draw_tiled(canvas, &stickman_art_ruler, rect(area.x + 3, area.y, area.w - 6, area.h), vec(area.x + 3, area.y),
               (SpriteStyle){0});
}

void stickman_draw_mover(Canvas *canvas, Kind kind, Rect area, bool heads_left, float seconds) {
    const Vec2 centre = rect_centre(area), foot = {centre.x, area.y + area.h};
    const float waddle = sine(seconds * 11 + area.y);
    if (kind == KIND_PLATFORM) {
        draw_platform(canvas, area);
    } else if (kind == KIND_SAW) {
        draw_sprite(canvas, &stickman_art_saw, centre, (SpriteStyle){.angle = wrap(seconds * 7, TAU)});
    } else if (kind == KIND_MOTH) {
        draw_sprite(canvas, &stickman_art_moth_wings, vec(centre.x, centre.y + 3),
                    (SpriteStyle){.pivot = {0, 5},
                                  .swell = {-0.12f - 0.12f * sine(seconds * 22), 0.3f * cosine(seconds * 22) - 0.1f}});
        draw_sprite(canvas, &stickman_art_moth, vec(centre.x, centre.y + waddle), (SpriteStyle){.flip = heads_left});
    } else {
        draw_sprite(
            canvas, &stickman_art_blot, vec(foot.x, foot.y + 1),
            (SpriteStyle){.anchor = ANCHOR_BOTTOM, .flip = heads_left, .swell = {0.07f * waddle, -0.08f * waddle}});
    }
}

static void draw_king(const Picture *picture, Rect area, bool heads_left) {
    const Moment *now = picture->now;
    const Box reach = picture->level->movers[picture->level->king].reach;
    const float hop = (float)(now->king_clock % (KING_HOP_TICKS * KING_PACE)) / KING_PACE;
    /* He squashes as he lands and again as he gathers himself, which warns of the leap. */
    const float squash = hop < KING_CROUCH_TICKS ? 0.2f * fabsf(cosine(hop / KING_CROUCH_TICKS * PI)) : -0.08f;
    const Vec2 foot = {area.x + area.w / 2, area.y + area.h + 3};
    const bool dazed = now->king_daze_ticks > 0;
    draw_ellipse(picture->canvas, vec(foot.x, units_of(box_bottom(reach))), vec(38, 5), 0, color_fade(COLOR_INK, 0.5f));
    draw_sprite(picture->canvas, dazed ? &stickman_art_king_dazed : &stickman_art_king, foot,
                (SpriteStyle){.anchor = ANCHOR_BOTTOM,
                              .flip = heads_left,
                              .swell = {squash, -squash},
                              .fade = dazed && now->king_daze_ticks > 20 ? 0.35f : 0});
    for (int i = 0; i < 3 && dazed; i++) {
        const Vec2 orbit = vec_polar(picture->seconds * 6 + (float)i * TAU / 3, 1);
        draw_sprite(picture->canvas, &stickman_art_sparkle, vec(foot.x + 34 * orbit.x, area.y - 8 + 7 * orbit.y),
                    (SpriteStyle){.tint = COLOR_YELLOW});
    }
}

/* Dots along a path, so that the player can see where a platform or a saw will go. */
static void draw_track(const Picture *picture, const Mover *mover) {
    enum { SPACING = 13 * UNIT, MOST_DOTS = 200 };
    const Color color = color_fade(mover->kind == KIND_SAW ? COLOR_RED_LIGHT : picture->theme->dust, 0.6f);
    const int length = mover->path[mover->path_count - 1].distance;
    const int dots = clamp_int(length / SPACING, 1, MOST_DOTS);
    canvas_layer(picture->canvas, LAYER_TRACKS);
    for (int i = 0; i <= dots && length > 0; i++) {
        const bool is_end = !mover->loops && (i == 0 || i == dots);
        draw_circle(picture->canvas, point_units(stickman_point_along(mover, length / dots * i)), is_end ? 3.2f : 1.3f,
                    color);
    }
}

static void draw_mover(const Picture *picture, int index) {
    const Mover *mover = &picture->level->movers[index];
    const Rect before = box_units(stickman_mover_now(picture->previous, picture->level, index));
    const Rect after = box_units(stickman_mover_now(picture->now, picture->level, index));
    const Rect area =
        rect(lerp(before.x, after.x, picture->alpha), lerp(before.y, after.y, picture->alpha), after.w, after.h);
    const bool watches = mover->kind == KIND_KING || mover->kind == KIND_MOTH;
    const bool heads_left = watches ? units_of(picture->now->figure.x) < after.x
                                    : stickman_mover_box(mover, picture->now->clock + 1).x <
                                          stickman_mover_box(mover, picture->now->clock).x;
    const bool shares_track = index > 0 && memcmp(&mover->reach, &mover[-1].reach, sizeof(Box)) == 0;
    if ((mover->kind == KIND_PLATFORM || mover->kind == KIND_SAW) && !shares_track) {
        draw_track(picture, mover);
    }
    canvas_layer(picture->canvas, mover->kind == KIND_SAW ? LAYER_SAWS : LAYER_THINGS + 1);
    if (mover->kind == KIND_KING) {
        draw_king(picture, area, heads_left);
    } else {
        stickman_draw_mover(picture->canvas, mover->kind, area, heads_left, picture->seconds);
    }
}

void stickman_draw_things(const Picture *picture) {
    const GameLevel *level = picture->level;
    const Box visible = box_grow(picture_visible(picture), TILE);
    canvas_layer(picture->canvas, LAYER_THINGS);
    for (int i = 0; i < level->piece_count; i++) {
        if (boxes_overlap(level->pieces[i].box, visible)) {
            draw_standing_piece(picture, &level->pieces[i]);
        }
    }
    for (int i = 0; i < level->mover_count; i++) {
        if (!moment_has_stomped(picture->now, i) &&
            (i == level->king || boxes_overlap(level->movers[i].reach, visible))) {
            draw_mover(picture, i);
        }
    }
}

float stickman_chase_front(const Picture *picture) {
    const Rect area = box_units(picture->level->chase.area);
    const float come = lerp(units_of(picture->previous->chase), units_of(picture->now->chase), picture->alpha);
    return picture->level->chase.kind == KIND_ERASER ? area.x + come : area.y + area.h - come;
}

static void draw_eraser(const Picture *picture, float front) {
    const Rect seen = canvas_visible(picture->canvas);
    const float scrub = picture->now->stirred && !picture->now->won ? 0.3f : 0.04f;
    for (int i = 0; i < 22; i++) {
        const float y = seen.y + seen.h * (float)i / 21, reach = 14 + 20 * random_at(i, (int)(front / 9));
        draw_line(picture->canvas, vec(front - reach - 16, y + 12), vec(front - 6, y - 6), 16, picture->theme->paper);
        draw_line(picture->canvas, vec(front - reach * 2, y + 16), vec(front - 4, y - 4), 3,
                  color_fade(COLOR_PINK, 0.55f));
    }
    draw_sprite(picture->canvas, &stickman_art_eraser,
                vec(front - 70, seen.y + seen.h * (0.52f + scrub * sine(picture->seconds * 6.5f))), (SpriteStyle){0});
}

static void draw_flood(const Picture *picture, float front) {
    enum { BUBBLES = 26, BUBBLE_DEPTH = 150 };
    const Rect area = rect_grow(box_units(picture->level->chase.area), FRAME_UNITS);
    const float top = front - 12, deep = top + TILE_UNITS - 1;
    draw_tiled(picture->canvas, &stickman_art_ink_surface, rect(area.x, top, area.w, TILE_UNITS),
               vec(wrap(picture->seconds * 40, 64), top), (SpriteStyle){0});
    draw_rect(picture->canvas, rect(area.x, deep, area.w, max_float(area.y + area.h - deep, 0)), COLOR_PURPLE_SHADE);
    for (int i = 0; i < BUBBLES; i++) {
        const float risen = wrap(picture->seconds * (0.25f + 0.3f * random_at(i, 1)) + random_at(i, 2), 1);
        const Vec2 at = {area.x + area.w * ((float)i + random_at(i, 3)) / BUBBLES,
                         front + 6 + BUBBLE_DEPTH * (1 - risen)};
        if (at.y < area.y + area.h) {
            draw_ring(picture->canvas, at, 1 + 4 * risen, 1.3f, COLOR_PURPLE);
        }
    }
}

void stickman_draw_chase(const Picture *picture) {
    canvas_layer(picture->canvas, LAYER_ACTORS + 10);
    if (picture->level->chase.kind == KIND_ERASER) {
        draw_eraser(picture, stickman_chase_front(picture));
    } else if (picture->level->chase.kind == KIND_FLOOD) {
        draw_flood(picture, stickman_chase_front(picture));
    }
}
