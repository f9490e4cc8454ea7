#include "games/stickman/view/backdrop.h"

#include "media/shapes.h"

static void draw_ruling(Canvas *canvas, World world, Rect area, Vec2 scroll) {
    const float spacing = world == WORLD_SKETCHBOOK ? 36 : 96;
    const Color color = world == WORLD_SKETCHBOOK ? color_fade(COLOR_BLUE, 0.16f) : color_fade(COLOR_BLUE_LIGHT, 0.1f);
    const Vec2 first = vec(wrap(-scroll.x * 0.1f, spacing), wrap(scroll.y * 0.1f, spacing));
    for (int i = 0; world != WORLD_CHALKBOARD && first.y + (float)i * spacing < area.h; i++) {
        draw_rect(canvas, rect(area.x, area.y + first.y + (float)i * spacing, area.w, 1.2f), color);
    }
    for (int i = 0; world == WORLD_BLUEPRINT && first.x + (float)i * spacing < area.w; i++) {
        draw_rect(canvas, rect(area.x + first.x + (float)i * spacing, area.y, 1.2f, area.h), color);
    }
}

/* One doodle, or none, in each square of a grid that slides slowly behind the level. */
static void draw_doodles(Canvas *canvas, const Theme *theme, Rect area, Vec2 shift) {
    const Vec2 square = {380, 230};
    const float horizon = area.y + area.h - 470 + shift.y;
    for (int row = max_int(floor_to_int((shift.y - 470) / square.y), 0); horizon - (float)(row - 1) * square.y > area.y;
         row++) {
        for (int column = floor_to_int(shift.x / square.x) - 1; (float)column * square.x - shift.x < area.w; column++) {
            const Vec2 at = {area.x + ((float)column + 0.36f + 0.28f * random_at(column, row)) * square.x - shift.x,
                             horizon - ((float)row + 0.32f + 0.26f * random_at(row, column + 99)) * square.y};
            if (random_at(column + 7, row + 31) < 0.85f) {
                draw_sprite(canvas, theme->doodles[wrap_int(column + 2 * row, SKY_DOODLES)], at, (SpriteStyle){0});
            }
        }
    }
}

static void draw_horizon(Canvas *canvas, const Asset *art, Vec2 foot, Rect area, float floor, Color fill) {
    draw_strip(canvas, art, vec(area.x + foot.x, foot.y - art_size(art).y), (SpriteStyle){0});
    draw_rect(canvas, rect(area.x, foot.y - 2, area.w, max_float(floor - foot.y + 2, 0)), fill);
}

void stickman_draw_blank_page(Canvas *canvas, World world, Rect area, Vec2 scroll) {
    draw_rect(canvas, area, stickman_themes[world].paper);
    draw_ruling(canvas, world, area, scroll);
}

static Sky sky_of(const Theme *theme, float lateness) {
    const float place = clamp(lateness, 0, 1) * (SKIES - 1);
    const int first = min_int((int)place, SKIES - 2);
    const Sky from = theme->skies[first], to = theme->skies[first + 1];
    return (Sky){color_mix(from.zenith, to.zenith, place - (float)first),
                 color_mix(from.horizon, to.horizon, place - (float)first)};
}

void stickman_draw_backdrop(Canvas *canvas, World world, float lateness, Rect area, Vec2 scroll, float seconds) {
    const Theme *theme = &stickman_themes[world];
    const Sky sky = sky_of(theme, lateness);
    const float bottom = area.y + area.h;
    const float far_foot = bottom - area.h * 0.2f + scroll.y * 0.12f,
                near_foot = bottom - area.h * 0.11f + scroll.y * 0.24f;
    canvas_layer(canvas, LAYER_SKY);
    draw_gradient(canvas, rect(area.x, area.y, area.w, min_float(far_foot, bottom) - area.y), sky.zenith, sky.horizon);
    draw_doodles(canvas, theme, area,
                 vec(scroll.x * 0.1f + (world == WORLD_SKETCHBOOK ? seconds * 4 : 0), scroll.y * 0.1f));
    draw_horizon(canvas, theme->far, vec(-scroll.x * 0.16f, far_foot), area, min_float(near_foot, bottom),
                 theme->far_fill);
    draw_horizon(canvas, theme->near, vec(-scroll.x * 0.34f, near_foot), area, bottom, theme->near_fill);
    draw_ruling(canvas, world, area, scroll);
}
