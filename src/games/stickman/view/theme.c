#include "games/stickman/view/theme.h"

#include "base/translate.h"
#include "games/stickman/assets.h"

#define THEME_ART(world)                                                                                               \
    .far = &stickman_art_##world##_far, .near = &stickman_art_##world##_near,                                          \
    .doodles = {&stickman_art_##world##_sky_a, &stickman_art_##world##_sky_b, &stickman_art_##world##_sky_c,           \
                &stickman_art_##world##_sky_d, &stickman_art_##world##_sky_e},                                         \
    .ground = &stickman_art_##world##_ground, .top = &stickman_art_##world##_top,                                      \
    .props = {&stickman_art_##world##_prop_a, &stickman_art_##world##_prop_b, &stickman_art_##world##_prop_c},         \
    .buried = {&stickman_art_##world##_buried_a, &stickman_art_##world##_buried_b, &stickman_art_##world##_buried_c},  \
    .tool = &stickman_art_##world##_tool, .tune = &stickman_sound_##world

const Theme stickman_themes[WORLD_COUNT] = {
    {N_("Sketchbook"), .paper = COLOR_CREAM, .pen = COLOR_INK, .faint_pen = COLOR_DUSK, .dust = COLOR_SLATE,
     .wind = COLOR_BLUE,
     .skies = {{HEX(0xbfe4f7), COLOR_CREAM},
               {HEX(0x9fdcf4), HEX(0xf4fbe8)},
               {HEX(0xb0ccf8), HEX(0xfff0c4)},
               {HEX(0xd8bcf0), HEX(0xffe4dc)}},
     .far_fill = HEX(0xd3ecd2), .near_fill = HEX(0xddf0ba), .sprig = &stickman_art_leaves, THEME_ART(sketch)},
    {N_("Blueprint"), .paper = HEX(0x3058a2), .pen = COLOR_WHITE, .rim = COLOR_INK, .faint_pen = COLOR_YELLOW_LIGHT,
     .dust = COLOR_BLUE_LIGHT, .wind = COLOR_WHITE,
     .skies = {{HEX(0x274a94), HEX(0x3c72c0)},
               {HEX(0x1c5c98), HEX(0x3884c4)},
               {HEX(0x1c3478), HEX(0x3468b8)},
               {HEX(0x342c80), HEX(0x5468c0)}},
     .far_fill = HEX(0x3f73bf), .near_fill = HEX(0x2b5099), THEME_ART(blueprint)},
    {N_("Chalkboard"), .paper = HEX(0x1e3f4c), .pen = COLOR_CREAM, .rim = COLOR_INK, .faint_pen = COLOR_YELLOW_LIGHT,
     .dust = COLOR_CREAM, .wind = COLOR_BLUE_LIGHT,
     .skies = {{HEX(0x172f40), HEX(0x234856)},
               {HEX(0x123430), HEX(0x245848)},
               {HEX(0x161c3c), HEX(0x28446c)},
               {HEX(0x28183c), HEX(0x583458)}},
     .far_fill = HEX(0x2b4a62), .near_fill = HEX(0x22504f), THEME_ART(chalk)},
};
