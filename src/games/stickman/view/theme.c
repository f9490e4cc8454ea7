#include "games/stickman/view/theme.h"

#include "base/translate.h"
#include "games/stickman/assets.h"
#include "media/shapes.h"

#define THEME_ART(world)                                                                                               \
    .far = &stickman_art_##world##_far, .near = &stickman_art_##world##_near,                                          \
    .sky = {&stickman_art_##world##_sky_a, &stickman_art_##world##_sky_b, &stickman_art_##world##_sky_c,               \
            &stickman_art_##world##_sky_d, &stickman_art_##world##_sky_e},                                             \
    .ground = &stickman_art_##world##_ground, .top = &stickman_art_##world##_top,                                      \
    .props = {&stickman_art_##world##_prop_a, &stickman_art_##world##_prop_b, &stickman_art_##world##_prop_c},         \
    .buried = {&stickman_art_##world##_buried_a, &stickman_art_##world##_buried_b, &stickman_art_##world##_buried_c},  \
    .tool = &stickman_art_##world##_tool, .tune = &stickman_sound_##world

const Theme stickman_themes[WORLD_COUNT] = {
    {N_("Sketchbook"), .paper = COLOR_CREAM, .pen = COLOR_INK, .faint_pen = COLOR_DUSK, .dust = COLOR_SLATE,
     .wind = COLOR_BLUE, .zenith = HEX(0xbfe4f7), .horizon = COLOR_CREAM, .far_fill = HEX(0xd3ecd2),
     .near_fill = HEX(0xddf0ba), THEME_ART(sketch)},
    {N_("Blueprint"), .paper = HEX(0x3058a2), .pen = COLOR_WHITE, .rim = COLOR_INK, .faint_pen = COLOR_YELLOW_LIGHT,
     .dust = COLOR_BLUE_LIGHT, .wind = COLOR_WHITE, .zenith = HEX(0x274a94), .horizon = HEX(0x3c72c0),
     .far_fill = HEX(0x3f73bf), .near_fill = HEX(0x2b5099), THEME_ART(blueprint)},
    {N_("Chalkboard"), .paper = HEX(0x1e3f4c), .pen = COLOR_CREAM, .rim = COLOR_INK, .faint_pen = COLOR_YELLOW_LIGHT,
     .dust = COLOR_CREAM, .wind = COLOR_BLUE_LIGHT, .zenith = HEX(0x172f40), .horizon = HEX(0x234856),
     .far_fill = HEX(0x2b4a62), .near_fill = HEX(0x22504f), THEME_ART(chalk)},
};

static void draw_ruling(Canvas *canvas, World world, Rect area, Vec2 scroll) {
    const float spacing = world == WORLD_SKETCHBOOK ? 36 : 72;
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
static void draw_sky(Canvas *canvas, const Theme *theme, Rect area, Vec2 shift) {
    const Vec2 square = {380, 230};
    const float horizon = area.y + area.h - 470 + shift.y;
    for (int row = max_int(floor_to_int((shift.y - 470) / square.y), 0); horizon - (float)(row - 1) * square.y > area.y;
         row++) {
        for (int column = floor_to_int(shift.x / square.x) - 1; (float)column * square.x - shift.x < area.w; column++) {
            const Vec2 at = {area.x + ((float)column + 0.36f + 0.28f * random_at(column, row)) * square.x - shift.x,
                             horizon - ((float)row + 0.32f + 0.26f * random_at(row, column + 99)) * square.y};
            if (random_at(column + 7, row + 31) < 0.85f) {
                draw_sprite(canvas, theme->sky[wrap_int(column + 2 * row, SKY_DOODLES)], at, (SpriteStyle){0});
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

void stickman_draw_backdrop(Canvas *canvas, World world, Rect area, Vec2 scroll, float seconds) {
    const Theme *theme = &stickman_themes[world];
    const float bottom = area.y + area.h;
    const float far_foot = bottom - area.h * 0.2f + scroll.y * 0.12f,
                near_foot = bottom - area.h * 0.11f + scroll.y * 0.24f;
    canvas_layer(canvas, LAYER_SKY);
    draw_gradient(canvas, rect(area.x, area.y, area.w, min_float(far_foot, bottom) - area.y), theme->zenith,
                  theme->horizon);
    draw_sky(canvas, theme, area,
             vec(scroll.x * 0.1f + (world == WORLD_SKETCHBOOK ? seconds * 4 : 0), scroll.y * 0.1f));
    draw_horizon(canvas, theme->far, vec(-scroll.x * 0.16f, far_foot), area, min_float(near_foot, bottom),
                 theme->far_fill);
    draw_horizon(canvas, theme->near, vec(-scroll.x * 0.34f, near_foot), area, bottom, theme->near_fill);
    draw_ruling(canvas, world, area, scroll);
}
