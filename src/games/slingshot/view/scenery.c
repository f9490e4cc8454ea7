#include "games/slingshot/view/scenery.h"

#include "games/slingshot/assets.h"
#include "media/ornaments.h"
#include "media/palette.h"
#include "media/shapes.h"
#include "media/sprite.h"

const Landscape sling_landscapes[REGION_COUNT] = {
    [REGION_MEADOW] =
        {.name = N_("Meadow"),
         .tune = &slingshot_sound_meadow,
         .accent = COLOR_GREEN,
         .early = {COLOR_BLUE, COLOR_BLUE_LIGHT, HEX(0xd8f1f4), HEX(0xfff4cc), COLOR_WHITE, 0x00ffb877, {400, 170}},
         .late = {HEX(0x6f7fd0), HEX(0xffc9b8), HEX(0xffe3a8), HEX(0xffe9a0), HEX(0xffe2d6), 0x48ffb877, {560, 330}},
         .sun = &slingshot_art_sun,
         .sky_sight = &slingshot_art_balloon,
         .far = &slingshot_art_meadow_far,
         .middle = &slingshot_art_meadow_mid,
         .near = &slingshot_art_meadow_near,
         .edge = &slingshot_art_meadow_edge,
         .tuft = &slingshot_art_meadow_tuft,
         .prop = &slingshot_art_meadow_prop,
         .soil = COLOR_WOOD_SHADE,
         .soil_shade = HEX(0x6d4534),
         .soil_light = HEX(0xa36b43)},
    [REGION_GLACIER] =
        {.name = N_("Glacier"),
         .tune = &slingshot_sound_glacier,
         .accent = COLOR_BLUE,
         .early = {HEX(0x35407f), HEX(0x8a7fcb), HEX(0xf3c9dc), COLOR_CREAM, HEX(0xb3a3df), 0x002c2d55, {350, 180}},
         .late = {HEX(0x151a40), HEX(0x2c4483), HEX(0x4f93ad), COLOR_CREAM, HEX(0x4d5f9f), 0x78263a78, {230, 130}},
         .sun = &slingshot_art_moon,
         .sky_sight = &slingshot_art_aurora,
         .starry = true,
         .far = &slingshot_art_glacier_far,
         .middle = &slingshot_art_glacier_mid,
         .near = &slingshot_art_glacier_near,
         .edge = &slingshot_art_glacier_edge,
         .tuft = &slingshot_art_glacier_tuft,
         .prop = &slingshot_art_glacier_prop,
         .soil = HEX(0x3d4a86),
         .soil_shade = COLOR_NIGHT,
         .soil_light = HEX(0x4f61a3)},
    [REGION_QUARRY] =
        {.name = N_("Quarry"),
         .tune = &slingshot_sound_quarry,
         .accent = COLOR_ORANGE,
         .early = {HEX(0x58aeb8), HEX(0xd5d9b8), HEX(0xffdfae), HEX(0xfff8df), HEX(0xfff0dc), 0x009a4a78, {470, 290}},
         .late =
             {HEX(0x54428f), HEX(0xe9838a), HEX(0xffc27a), COLOR_YELLOW_LIGHT, HEX(0xffb8a8), 0x609a4a78, {500, 400}},
         .sun = &slingshot_art_sun,
         .sky_sight = &slingshot_art_vultures,
         .far = &slingshot_art_quarry_far,
         .middle = &slingshot_art_quarry_mid,
         .near = &slingshot_art_quarry_near,
         .edge = &slingshot_art_quarry_edge,
         .tuft = &slingshot_art_quarry_tuft,
         .prop = &slingshot_art_quarry_prop,
         .soil = HEX(0x9c4a3a),
         .soil_shade = HEX(0x733640),
         .soil_light = HEX(0xb75f42)},
};

Landscape sling_landscape_at(int level_index) {
    Landscape land = sling_landscapes[sling_region_of(level_index)];
    land.hour = (float)(max_int(level_index, 0) % LEVELS_PER_REGION) / (LEVELS_PER_REGION - 1);
    return land;
}

static Sky sky_over(const Landscape *land) {
    const Sky *early = &land->early, *late = &land->late;
    const float t = land->hour * land->hour; /* most of the change comes toward the end */
    return (Sky){color_mix(early->top, late->top, t),
                 color_mix(early->middle, late->middle, t),
                 color_mix(early->low, late->low, t),
                 color_mix(early->sun, late->sun, t),
                 color_mix(early->cloud, late->cloud, t),
                 color_mix(early->haze, late->haze, t),
                 vec_lerp(early->sun_at, late->sun_at, land->hour)};
}

static void draw_night_stars(Canvas *canvas, float seconds) {
    for (int i = 0; i < 46; i++) {
        const Vec2 at = vec(random_at(i, 1) * SCREEN_WIDTH, random_at(i, 2) * 270);
        const float twinkle = 0.7f + 0.3f * sine(seconds * (1 + random_at(i, 3)) + (float)i);
        draw_sprite(canvas, &slingshot_art_spark, at,
                    (SpriteStyle){.size = i % 4 ? 0.25f : 0.45f, .fade = 1 - twinkle * (1 - at.y / 300)});
    }
}

static void draw_sky(Canvas *canvas, const Landscape *land, float slide, float horizon, float seconds) {
    const float band = 280;
    const Sky sky = sky_over(land);
    canvas_layer(canvas, LAYER_SKY);
    draw_gradient(canvas, rect(0, 0, SCREEN_WIDTH, band), sky.top, sky.middle);
    draw_gradient(canvas, rect(0, band, SCREEN_WIDTH, 200), sky.middle, sky.low);
    draw_rect(canvas, rect(0, band + 200, SCREEN_WIDTH, max_float(horizon - band - 200, 0)), sky.low);
    if (land->starry) {
        draw_night_stars(canvas, seconds);
    }
    const Vec2 sun = vec(sky.sun_at.x - slide * 0.02f, sky.sun_at.y);
    draw_sprite(canvas, land->sun, sun, (SpriteStyle){.tint = sky.sun});
    draw_sprite(canvas, land->sky_sight, vec(760 - 130 * sine(land->hour * 9) - slide * 0.03f, 150), (SpriteStyle){0});
    for (int i = 0; i < 6; i++) {
        const float speed = 3 + 5 * random_at(i, 7), lane = SCREEN_WIDTH + 300;
        const float x = wrap((float)i * 290 + 3100 * land->hour + seconds * speed - slide * 0.05f, lane) - 150;
        draw_sprite(canvas, i % 2 ? &slingshot_art_cloud_big : &slingshot_art_cloud_small,
                    vec(x, 110 + (float)(i * 5 % 6) * 36), (SpriteStyle){.tint = sky.cloud});
    }
}

void sling_draw_backdrop(Canvas *canvas, const Landscape *land, Framing framing, float seconds) {
    const float slide = framing.x * 60, sink = framing.lift * framing.scale;
    const Asset *const strips[] = {land->far, land->middle, land->near};
    const float nearness[] = {0.1f, 0.25f, 0.5f};
    canvas_no_camera(canvas);
    draw_sky(canvas, land, slide, min_float(GROUND_LINE_PIXELS + sink + 8, SCREEN_HEIGHT), seconds);
    canvas_layer(canvas, LAYER_FAR);
    for (int i = 0; i < COUNT_OF(strips); i++) {
        const float top = GROUND_LINE_PIXELS + sink + 4 - art_size(strips[i]).y;
        draw_strip(canvas, strips[i], vec(-slide * nearness[i] - 2300 * land->hour * (float)(i + 1), top),
                   (SpriteStyle){.wash = sky_over(land).haze});
    }
}

void sling_draw_pebble(Canvas *canvas, const Landscape *land, Vec2 at, float chance) {
    const SpriteStyle style = {.tint = chance < 0.5f ? land->soil_light : land->soil_shade,
                               .size = wrap(chance * 7, 1) < 0.6f ? 0.5f : 0.8f};
    draw_sprite(canvas, &slingshot_art_pebble, at, style);
}

void sling_draw_ground(Canvas *canvas, const Landscape *land) {
    const Rect view = rect_grow(canvas_visible(canvas), 60);
    const float deep = 118, cell = 90;
    canvas_layer(canvas, LAYER_SOIL);
    draw_rect(canvas, rect(view.x, 8, view.w, deep - 8), land->soil);
    draw_rect(canvas, rect(view.x, deep, view.w, max_float(view.y + view.h - deep, 0)), land->soil_shade);
    draw_strip(canvas, land->edge, vec(0, -1), (SpriteStyle){0});
    for (int column = floor_to_int(view.x / cell); (float)column * cell < view.x + view.w; column++) {
        const float x = ((float)column + random_at(column, 1) * 0.7f) * cell;
        if (wrap_int(column, 13) == 4) {
            draw_sprite(canvas, &slingshot_art_fossil, vec(x, 80), (SpriteStyle){.tint = land->soil_light});
        } else {
            sling_draw_pebble(canvas, land, vec(x, 56 + random_at(column, 2) * 44), random_at(column, 3));
        }
        draw_sprite(canvas, &slingshot_art_pebble, vec(x + 30, deep + 16 + random_at(column, 5) * 70),
                    (SpriteStyle){.tint = land->soil, .size = 0.5f});
        if (random_at(column, 4) < 0.3f) {
            canvas_layer(canvas, LAYER_PLANTS);
            draw_sprite(canvas, land->prop, vec(x, 0), (SpriteStyle){.anchor = ANCHOR_BOTTOM});
            canvas_layer(canvas, LAYER_SOIL);
        }
    }
}
