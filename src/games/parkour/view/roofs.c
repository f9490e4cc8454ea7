#include "games/parkour/assets.h"
#include "games/parkour/view/course.h"
#include "games/parkour/view/daylight.h"
#include "games/parkour/view/landscapes.h"
#include "media/palette.h"
#include "media/shapes.h"
#include "media/sprite.h"

#define CAP_RISE 8.0f /* of a cap's art above the surface that is run on */
#define CAP_OVERHANG 8.0f
#define WALL_DEPTH 420.0f
#define WINDOW_MARGIN 22.0f
#define SHADED_SIDE 18.0f
#define DECOR_SPACING 430.0
#define DECOR_CLEARANCE 150.0
#define DIMMING 0.6f /* of daylight art, at dead of night */

/* A roof may be far longer than a float can measure, so only the part near the screen is drawn. */
typedef struct {
    float left, right;
    double start; /* the roof's true left end, from the runner */
} Span;

static Vec2 tile_origin(double start, float from, const Asset *art, float y) {
    const float width = art_size(art).x;
    return vec((float)(start + floor(fmax(from - start, 0) / width) * width), y);
}

static void draw_decor(Canvas *canvas, const Roof *roof, const LandscapeLook *look, Span span, const Vantage *vantage,
                       Color wash) {
    const int last = (int)((vantage->x + span.right) / DECOR_SPACING);
    for (int cell = max_int((int)((vantage->x + span.left) / DECOR_SPACING), 1); cell <= last; cell++) {
        const double x = (cell + 0.5 * random_at(cell, 40)) * DECOR_SPACING;
        const float choice = random_at(cell, 41);
        if (choice < 0.55f && x > roof->left + DECOR_CLEARANCE && x < roof->right - DECOR_CLEARANCE) {
            draw_sprite(canvas, look->decor[choice > 0.3f], vec((float)(x - vantage->x), 2 - roof->height),
                        (SpriteStyle){.anchor = ANCHOR_BOTTOM, .wash = wash});
        }
    }
}

static void draw_wall(Canvas *canvas, const Roof *roof, const LandscapeLook *look, Span span, float dimming) {
    const float top = -roof->height;
    const int choice = (int)(random_at((int)(roof->left / 64), 42) * WALL_COLORS) % WALL_COLORS;
    const Color color = color_mix(look->walls[choice], COLOR_NIGHT, dimming);
    draw_rect(canvas, rect(span.left, top, span.right - span.left, WALL_DEPTH), color);

    const float pitch = look->window_pitch;
    const float margin = pitch > 0 ? WINDOW_MARGIN : 0;
    const Vec2 origin = tile_origin(span.start + margin, span.left + margin, look->wall, top + (margin > 0 ? 46 : 21));

    const float room = span.right - margin - origin.x;
    const float width = pitch > 0 ? floorf(room / pitch) * pitch : room;
    draw_tiled(canvas, look->wall, rect(origin.x, origin.y, max_float(width, 0), WALL_DEPTH), origin,
               (SpriteStyle){.wash = color_fade(COLOR_NIGHT, dimming)});
    draw_rect(canvas, rect(span.right - SHADED_SIDE, top, SHADED_SIDE, WALL_DEPTH), color_mix(color, COLOR_INK, 0.35f));
    draw_rect(canvas, rect(span.left, top, 5, WALL_DEPTH), color_mix(color, COLOR_CREAM, 0.25f));
}

static void draw_cap(Canvas *canvas, const Roof *roof, const Asset *art, Span span, float dimming) {
    const Vec2 origin = tile_origin(span.start, span.left, art, -roof->height - CAP_RISE);
    const Rect cap =
        rect(span.left - CAP_OVERHANG, origin.y, span.right - span.left + 2 * CAP_OVERHANG, art_size(art).y);
    canvas_layer(canvas, LAYER_GROUND + 1);
    draw_tiled(canvas, art, cap, origin, (SpriteStyle){.wash = color_fade(COLOR_NIGHT, dimming)});
}

static void draw_building(Canvas *canvas, const Roof *roof, const Vantage *vantage) {
    const Rect view = rect_grow(canvas_visible(canvas), 240);
    const Span span = {(float)fmax(roof->left - vantage->x, view.x),
                       (float)fmin(roof->right - vantage->x, view.x + view.w), roof->left - vantage->x};
    if (span.left >= span.right) {
        return;
    }
    const LandscapeLook *look = course_look(vantage->mode, roof->left);
    const Daylight light = parkour_daylight(vantage->metres);
    const float dimming = look->by_day ? DIMMING * light.darkness : 0;
    canvas_layer(canvas, LAYER_GROUND);
    draw_decor(canvas, roof, look, span, vantage, color_fade(light.haze, 0.3f));
    draw_wall(canvas, roof, look, span, dimming);
    draw_cap(canvas, roof, look->cap, span, dimming);
    if (vantage->mode != MODE_CLASSIC && season_at(roof->left / UNITS_PER_METRE) == SEASON_WINTER) {
        draw_cap(canvas, roof, &parkour_art_cap_snow, span, DIMMING / 3 * light.darkness);
    }
}

/* A roof that runs on into another landscape is drawn as two buildings, wall to wall. */
void parkour_draw_roof(Canvas *canvas, const Roof *roof, const Vantage *vantage) {
    const double length = LANDSCAPE_METRES * UNITS_PER_METRE;
    const double border = round(vantage->x / length) * length;
    const double left = fmax(roof->left, border - length);
    if (vantage->mode == MODE_CLASSIC || border == 0) {
        draw_building(canvas, roof, vantage);
        return;
    }
    draw_building(canvas, &(Roof){left, fmin(roof->right, border), roof->height}, vantage);
    draw_building(canvas, &(Roof){fmax(left, border), roof->right, roof->height}, vantage);
}

void parkour_draw_pit(Canvas *canvas, const Roof *before, const Roof *after, const Vantage *vantage) {
    const LandscapeLook *look = course_look(vantage->mode, before->right);
    const float left = (float)(before->right - vantage->x), width = (float)(after->left - before->right);
    const Vec2 corner = {left, 26 - min_float(before->height, after->height)};
    const float depth = art_size(look->pit).y;
    canvas_layer(canvas, LAYER_GROUND - 1);
    /* It slides more slowly than the roofs, as what is further off does. */
    draw_tiled(canvas, look->pit, rect(left, corner.y, width, depth), vec(left * 0.8f, corner.y), (SpriteStyle){0});
    draw_rect(canvas, rect(left, corner.y + depth, width, WALL_DEPTH), COLOR_INK);
    draw_rect(canvas, rect(left, corner.y + 8, min_float(width, SHADED_SIDE), depth), color_fade(COLOR_INK, 0.35f));
}
