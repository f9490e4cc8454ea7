#include "games/squash/view/arena.h"

#include "base/random.h"
#include "games/squash/assets.h"
#include "games/squash/rules/court.h"
#include "media/lettering.h"
#include "media/palette.h"
#include "media/shapes.h"
#include "media/sprite.h"

/* These match the steps in art/stand.svg. */
enum { TIERS = 4, SEATS = 10 };
#define FIRST_TIER_X 414.0f
#define FIRST_TIER_HEIGHT 14.0f
#define TIER_WIDTH 62.0f
#define TIER_RISE 30.0f
#define FIRST_SEAT_DEPTH (-170.0f)
#define SEAT_SPACING 108.0f

static const Asset *const fan_heads[] = {&squash_art_fan_a, &squash_art_fan_b, &squash_art_fan_c,
                                         &squash_art_fan_d, &squash_art_fan_e, &squash_art_fan_f};
static const Color fan_shirts[] = {COLOR_RED,  COLOR_ORANGE, COLOR_YELLOW, COLOR_GREEN, COLOR_TEAL,
                                   COLOR_BLUE, COLOR_PURPLE, COLOR_PINK,   COLOR_CREAM};

static int pick(int fan, int salt, int count) { return min_int((int)(random_at(fan, salt) * (float)count), count - 1); }

static void draw_fan(Canvas *canvas, int tier, int seat, bool right, Color hue, float excitement, float seconds) {
    const int fan = (tier * SEATS + seat) * 2 + right;
    const float depth = FIRST_SEAT_DEPTH + SEAT_SPACING * ((float)seat + 0.45f * (float)(tier % 2));
    const float x = FIRST_TIER_X + TIER_WIDTH * (float)tier;
    Vec2 at = court_to_screen(vec(right ? x : -x, depth), FIRST_TIER_HEIGHT + TIER_RISE * (float)tier);
    if (random_at(fan, 0) < 0.1f || !rect_contains(rect_grow(WHOLE_SCREEN, 30), at)) {
        return;
    }
    /* Few sizes, so that few pictures are rasterised. */
    const float size = (float)round_to_int(court_scale(depth) * 6) / 6 * 0.92f;
    const bool cheers = excitement > 0.1f + 0.8f * random_at(fan, 1);
    const float beat = sine(seconds * (cheers ? 11 : 1.7f) + (float)fan * 2.4f);
    at.y -= cheers ? (5 + 4 * beat) * size : 0;
    const float gloom = 0.1f + 0.11f * (float)tier + 0.25f * fraction(at.y, 260, 110);
    SpriteStyle style = {.anchor = ANCHOR_BOTTOM, .size = size, .flip = right, .wash = color_fade(COLOR_INK, gloom)};
    if (random_at(fan, 4) < 0.3f) {
        style.tint = random_at(fan, 5) < 0.5f ? COLOR_TEAL_LIGHT : color_mix(hue, COLOR_WHITE, 0.4f);
        const Vec2 hand = vec(right ? -26.0f : 26.0f, cheers ? -42.0f : -16.0f);
        draw_sprite(canvas, &squash_art_pennant, vec_add(at, vec_scale(hand, size)), style);
    }
    style.tint = fan_shirts[pick(fan, 2, COUNT_OF(fan_shirts))];
    draw_sprite(canvas, cheers ? &squash_art_fan_cheering : &squash_art_fan_seated, at, style);
    style.tint = 0;
    draw_sprite(canvas, fan_heads[pick(fan, 3, COUNT_OF(fan_heads))], vec(at.x, at.y - (33 + beat) * size), style);
}

/* Art that is drawn for the left of the screen, and its mirror image. */
static void draw_pair(Canvas *canvas, const Asset *art, Vec2 corner, Color wash) {
    const Vec2 size = art_size(art);
    draw_sprite(canvas, art, corner, (SpriteStyle){.anchor = ANCHOR_TOP_LEFT, .wash = wash});
    draw_sprite(canvas, art, vec(SCREEN_WIDTH - corner.x - size.x / 2, corner.y + size.y / 2),
                (SpriteStyle){.flip = true, .wash = wash});
}

/* All round the court, which hides the rest, and out to the edges however the camera has moved. */
static void draw_darkness(Canvas *canvas) {
    const Rect court = {322, 98, 636, 620};
    const float margin = 40;
    const float across = SCREEN_WIDTH + 2 * margin;
    draw_rect(canvas, rect(-margin, -margin, across, court.y + margin), COLOR_INK);
    draw_rect(canvas, rect(-margin, court.y, court.x + margin, court.h), COLOR_INK);
    draw_rect(canvas, rect(court.x + court.w, court.y, court.x + margin, court.h), COLOR_INK);
    draw_rect(canvas, rect(-margin, court.y + court.h, across, margin), COLOR_INK);
}

void squash_draw_arena(Canvas *canvas, Color hue, float excitement, float seconds) {
    canvas_layer(canvas, LAYER_SKY);
    draw_darkness(canvas);
    draw_pair(canvas, &squash_art_stand, vec(0, 0), 0);

    canvas_layer(canvas, LAYER_FAR);
    for (int seat = 0; seat < SEATS; seat++) {
        for (int tier = TIERS - 1; tier >= 0; tier--) {
            draw_fan(canvas, tier, seat, false, hue, excitement, seconds);
            draw_fan(canvas, tier, seat, true, hue, excitement, seconds);
        }
    }

    /* Each host's court is painted in its own colour. */
    canvas_layer(canvas, LAYER_NEAR);
    draw_pair(canvas, &squash_art_bunting, vec(0, 76), 0);
    draw_pair(canvas, &squash_art_side_wall, vec(136, 94), color_fade(hue, 0.42f));
    draw_sprite(canvas, &squash_art_floor, vec(138, 268), (SpriteStyle){.anchor = ANCHOR_TOP_LEFT});
    draw_sprite(canvas, &squash_art_crest, vec(640, 356), (SpriteStyle){.tint = hue, .fade = 0.72f});
    draw_sprite(canvas, &squash_art_front_wall, vec(320, 96),
                (SpriteStyle){.anchor = ANCHOR_TOP_LEFT, .wash = color_fade(hue, 0.05f)});
    draw_rect(canvas, rect(320, 249, 640, 16), hue);
    for (int banner = -1; banner <= 1; banner++) {
        draw_text(canvas, court_to_screen(vec(210 * (float)banner, 0), 9), tr("RECESS OPEN"),
                  (TextStyle){.size = 14, .align = ALIGN_CENTRE});
    }
}
