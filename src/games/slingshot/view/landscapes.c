#include "games/slingshot/view/landscapes.h"

#include "games/slingshot/assets.h"
#include "media/drawing/palette.h"

#define ROCKS(name)                                                                                                    \
    { &slingshot_art_##name##_rock_1, &slingshot_art_##name##_rock_2, &slingshot_art_##name##_rock_3 }

#define TURF_ART(name)                                                                                                 \
    .hems = {&slingshot_art_##name##_turf_1, &slingshot_art_##name##_turf_2},                                          \
    .sprigs = {&slingshot_art_##name##_sprig_1, &slingshot_art_##name##_sprig_2},                                      \
    .fringe = &slingshot_art_##name##_fringe

#define LAYERS(name)                                                                                                   \
    .far = &slingshot_art_##name##_far, .middle = &slingshot_art_##name##_mid, .home = &slingshot_art_##name##_home,   \
    .bank = &slingshot_art_##name##_bank, .front = &slingshot_art_##name##_front

const Country sling_countries[REGION_COUNT] = {
    [REGION_MEADOW] = {.name = N_("Meadow"),
                       .tune = &slingshot_sound_meadow,
                       .accent = COLOR_GREEN,
                       .bedrock = {ROCKS(meadow), .core = HEX(0x4a3040), .hollow = HEX(0x665a7c)},
                       .turf = {TURF_ART(meadow), .base = HEX(0x74cc52), .light = HEX(0xaee86a)}},
    [REGION_GLACIER] = {.name = N_("Glacier"),
                        .tune = &slingshot_sound_glacier,
                        .accent = COLOR_BLUE,
                        .bedrock = {ROCKS(glacier), .core = HEX(0x1c2666), .hollow = HEX(0x6670b4)},
                        .turf = {TURF_ART(glacier), .base = HEX(0xe6eeff), .light = COLOR_WHITE}},
    [REGION_QUARRY] = {.name = N_("Quarry"),
                       .tune = &slingshot_sound_quarry,
                       .accent = COLOR_ORANGE,
                       .bedrock = {ROCKS(quarry), .core = HEX(0x461f3c), .hollow = HEX(0x744c74)},
                       .turf = {TURF_ART(quarry), .base = HEX(0xf5b86c), .light = HEX(0xffdf9c)}},
};

static const Landscape landscapes[] = {
    {.country = &sling_countries[REGION_MEADOW],
     .sky_top = HEX(0x2484e6),
     .sky_middle = HEX(0x7fd0fa),
     .sky_low = HEX(0xe0f6ee),
     .sun = &slingshot_art_sun,
     .sun_at = {470, 130},
     .sun_size = 0.9f,
     .sunlight = HEX(0xfffad8),
     .cloud = COLOR_WHITE,
     .motes = {&slingshot_art_leaf, HEX(0xb4ec70), {46, 20}},
     .sails = &slingshot_art_vale_sails,
     .sails_at = {392, 274},
     LAYERS(vale)},
    {.country = &sling_countries[REGION_MEADOW],
     .sky_top = HEX(0x4446a4),
     .sky_middle = HEX(0xee8a92),
     .sky_low = HEX(0xffd98a),
     .sun = &slingshot_art_sun,
     .sun_at = {470, 420},
     .sun_size = 1.4f,
     .sunlight = HEX(0xfff4c4),
     .light = HEX(0xffe6c8),
     .motes = {&slingshot_art_leaf, HEX(0xffb04a), {52, 26}},
     LAYERS(harvest)},
    {.country = &sling_countries[REGION_GLACIER],
     .sky_top = HEX(0x4460d0),
     .sky_middle = HEX(0xc9a4e6),
     .sky_low = HEX(0xffe0cc),
     .sun = &slingshot_art_sun,
     .sun_at = {385, 305},
     .sun_size = 0.9f,
     .sunlight = HEX(0xfff6e0),
     .motes = {&slingshot_art_mote, COLOR_WHITE, {14, 34}},
     LAYERS(fjord)},
    {.country = &sling_countries[REGION_GLACIER],
     .sky_top = HEX(0x0d1240),
     .sky_middle = HEX(0x1a3478),
     .sky_low = HEX(0x2f8fa4),
     .sun = &slingshot_art_moon,
     .sun_at = {400, 160},
     .sun_size = 1.3f,
     .sunlight = HEX(0xe8f6ff),
     .starry = true,
     .light = HEX(0xd8e8fa),
     .motes = {&slingshot_art_mote, HEX(0xd8ecff), {20, 40}},
     LAYERS(aurora)},
    {.country = &sling_countries[REGION_QUARRY],
     .sky_top = HEX(0x1890bc),
     .sky_middle = HEX(0x8fdcd8),
     .sky_low = HEX(0xffefc0),
     .sun = &slingshot_art_sun,
     .sun_at = {330, 150},
     .sun_size = 0.9f,
     .sunlight = HEX(0xfffad8),
     .cloud = HEX(0xfff8ec),
     .motes = {&slingshot_art_mote, HEX(0xffe9b8), {70, -6}},
     LAYERS(canyon)},
    {.country = &sling_countries[REGION_QUARRY],
     .sky_top = HEX(0x2a1850),
     .sky_middle = HEX(0xb4386a),
     .sky_low = HEX(0xffa04a),
     .sun = &slingshot_art_sun,
     .sun_at = {360, 420},
     .sun_size = 1.2f,
     .sunlight = HEX(0xffd98a),
     .starry = true,
     .light = HEX(0xf0c8d0),
     .motes = {&slingshot_art_mote, HEX(0xffb84a), {22, -36}},
     LAYERS(volcano)},
};

const Landscape *sling_landscape_at(int level_index) {
    return &landscapes[max_int(level_index, 0) * COUNT_OF(landscapes) / CAMPAIGN_LEVELS];
}
