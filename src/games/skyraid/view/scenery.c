#include "games/skyraid/view/scenery.h"

#include "games/skyraid/assets.h"
#include "games/skyraid/rules/tuning.h"
#include "media/palette.h"
#include "media/shapes.h"
#include "media/sprite.h"

#define BLOCK_SIZE 220.0f

enum { MAX_PROPS = 7 };

/* Props scattered over a grid, at most one to a cell. */
typedef struct {
    const Asset *art[MAX_PROPS];
    Vec2 cell;
    float chance, jitter; /* that a cell has one; the share of a cell that it may stray by */
    float speed;          /* against the ground's */
    SpriteStyle style;
} Scatter;

typedef struct {
    Color ground;
    Scatter patches;
    const Asset *tile;
    float tile_speed;
    Scatter props;
    Color cloud, shadow;
    float cloudiness;
} Landscape;

/* clang-format off */
static const Landscape landscapes[STAGE_COUNT] = {
    [STAGE_SEA] = {
        .ground = HEX(0x3594dc), .tile = &skyraid_art_tile_waves, .tile_speed = 1,
        .patches = {{&skyraid_art_patch}, {440, 400}, 0.6f, 0.6f, 1, {.tint = HEX(0x3594dc)}},
        .props = {{&skyraid_art_island_village, &skyraid_art_reef, &skyraid_art_island_light,
                   &skyraid_art_island_atoll, &skyraid_art_sailboats, &skyraid_art_island_volcano, &skyraid_art_whales},
                  {400, 320}, 0.85f, 0.3f, 1, {.wash = 0x223594dc}},
        .cloud = COLOR_WHITE, .cloudiness = 0.5f, .shadow = 0x38102a60},
    [STAGE_DESERT] = {
        .ground = HEX(0xe6b676), .tile = &skyraid_art_tile_dunes, .tile_speed = 1,
        .patches = {{&skyraid_art_patch}, {440, 400}, 0.6f, 0.6f, 1, {.tint = HEX(0xeab470)}},
        .props = {{&skyraid_art_mesa, &skyraid_art_cacti, &skyraid_art_pyramids, &skyraid_art_oasis,
                   &skyraid_art_caravan, &skyraid_art_ruins},
                  {380, 310}, 0.85f, 0.3f, 1, {0}},
        .cloud = COLOR_CREAM, .cloudiness = 0.3f, .shadow = 0x40703820},
    [STAGE_CITY] = {
        .ground = HEX(0x191a38),
        .props = {{&skyraid_art_block_towers, &skyraid_art_block_offices, &skyraid_art_block_park,
                   &skyraid_art_block_hotel, &skyraid_art_block_offices, &skyraid_art_block_stadium},
                  {BLOCK_SIZE, BLOCK_SIZE}, 1, 0, 1, {0}},
        .cloud = HEX(0x4c4888), .cloudiness = 0.35f, .shadow = 0x50080818},
    [STAGE_STORM] = {
        .ground = HEX(0x2f4660), .tile = &skyraid_art_tile_swell, .tile_speed = 1,
        .patches = {{&skyraid_art_patch}, {440, 400}, 0.7f, 0.6f, 1, {.tint = HEX(0x2c425e)}},
        .props = {{&skyraid_art_whirlpool, &skyraid_art_oil_rig, &skyraid_art_crags}, {460, 400}, 0.6f, 0.3f, 1, {0}},
        .cloud = HEX(0x77809f), .cloudiness = 0.85f, .shadow = 0x40080c20},
    [STAGE_ORBIT] = {
        .ground = HEX(0x171734), .tile = &skyraid_art_tile_stars, .tile_speed = 0.2f,
        .patches = {{&skyraid_art_nebula}, {440, 360}, 0.7f, 0.3f, 0.12f, {0}},
        .props = {{&skyraid_art_moon, &skyraid_art_satellite, &skyraid_art_ringed_planet}, {420, 400}, 0.6f, 0.4f,
                  0.55f, {.wash = 0x60171734}}},
};
/* clang-format on */

Color raid_shadow_color(RaidStage stage) { return landscapes[stage].shadow; }

/* `salt` tells one scatter's dice from another's; `shift` moves every prop. */
static void draw_scatter(Canvas *canvas, const Scatter *scatter, float scroll, int salt, Vec2 shift) {
    int kinds = 0;
    while (kinds < MAX_PROPS && scatter->art[kinds]) {
        kinds++;
    }
    if (kinds == 0) {
        return;
    }
    const Vec2 cell = scatter->cell;
    const Rect area =
        rect_move(rect_grow(canvas_visible(canvas), scatter->jitter * cell.x), 0, -scroll * scatter->speed);
    for (int row = floor_to_int(area.y / cell.y); (float)row * cell.y < area.y + area.h; row++) {
        for (int column = floor_to_int(area.x / cell.x); (float)column * cell.x < area.x + area.w; column++) {
            const int dice = column * 64 + salt * 4;
            if (random_at(dice, row) > scatter->chance) {
                continue;
            }
            const float x = (float)column + 0.5f + (random_at(dice + 1, row) - 0.5f) * scatter->jitter;
            const float y = (float)row + 0.5f + (random_at(dice + 2, row) - 0.5f) * scatter->jitter;
            /* Stepping through the kinds keeps twins from standing side by side. */
            const int kind = wrap_int(column + (int)(random_at(salt * 4 + 3, row) * 2) + 2 * row, kinds);
            draw_sprite(canvas, scatter->art[kind],
                        vec_add(shift, vec(x * cell.x, y * cell.y + scroll * scatter->speed)), scatter->style);
        }
    }
}

static void draw_clouds(Canvas *canvas, const Landscape *land, float scroll) {
    Scatter clouds = {
        {&skyraid_art_cloud_large, &skyraid_art_cloud_small}, {400, 380}, land->cloudiness, 0.7f, 1.9f, {0}};
    clouds.style = (SpriteStyle){.size = 0.8f, .wash = land->shadow | HEX(0), .fade = 0.87f};
    draw_scatter(canvas, &clouds, scroll, 2, vec(34, 70));
    clouds.style = (SpriteStyle){.tint = land->cloud, .fade = 0.38f};
    draw_scatter(canvas, &clouds, scroll, 2, vec(0, 0));
}

static void draw_traffic(Canvas *canvas, float scroll) {
    const Rect area = canvas_visible(canvas);
    for (int street = floor_to_int(area.x / BLOCK_SIZE); (float)street * BLOCK_SIZE < area.x + area.w + 20; street++) {
        for (int car = 0; car < 6; car++) {
            const float way = car % 2 ? 1.0f : -1.0f;
            const float y =
                area.y + wrap(random_at(street, car) * area.h + scroll * (1 + way * 0.6f), area.h + 40) - 20;
            const float x = (float)street * BLOCK_SIZE - way * 8;
            draw_rect(canvas, rect(x - 3, y, 6, 12), COLOR_DUSK);
            draw_rect(canvas, rect(x - 3, y + 5 + way * 6, 6, 2), HEX(0x8f9fe0));
        }
    }
}

void raid_draw_scenery(Canvas *canvas, RaidStage stage, float scroll) {
    const Landscape *land = &landscapes[stage];
    const Rect area = canvas_visible(canvas);
    draw_rect(canvas, area, land->ground);
    draw_scatter(canvas, &land->patches, scroll, 0, vec(0, 0));
    if (land->tile) {
        draw_tiled(canvas, land->tile, area, vec(0, scroll * land->tile_speed), (SpriteStyle){0});
    }
    if (stage == STAGE_CITY) {
        draw_traffic(canvas, scroll);
    }
    draw_scatter(canvas, &land->props, scroll, 5 + (int)stage, vec(0, 0));
    if (land->cloudiness > 0) {
        draw_clouds(canvas, land, scroll);
    }
    if (stage == STAGE_ORBIT) {
        draw_sprite(canvas, &skyraid_art_earth, vec(-190, wrap(780 + scroll * 0.022f, 1600) - 300), (SpriteStyle){0});
    } else if (stage == STAGE_STORM) {
        draw_tiled(canvas, &skyraid_art_tile_rain, area, vec(-scroll * 2, scroll * 9), (SpriteStyle){0});
    }
}
