#include "games/parkour/view/backdrop.h"

#include "games/parkour/assets.h"
#include "games/parkour/view/daylight.h"
#include "games/parkour/view/landscapes.h"
#include "media/palette.h"
#include "media/shapes.h"
#include "media/sprite.h"

#define HORIZON 490.0f
#define MID_SKY 250.0f
enum { STAR_COUNT = 70, FLAKE_COUNT = 36, HILL_STEP = 40, HILL_POINTS = SCREEN_WIDTH / HILL_STEP + 2 };

/* A layer is a row of cells; what stands in each follows from its number. */
typedef struct {
    int salt;
    float parallax; /* its speed, as a share of the course's */
    float cell;
    float margin; /* how far a cell's art may reach beyond it */
} Row;

typedef struct {
    Row row;
    bool near;
    float ground, bottom;
    float swing; /* of its hills */
    float size, haze;
    int landmark_period; /* cells */
} Skyline;

static const Row cloud_row = {1, 0.02f, 330, 330};
static const Row balloon_row = {2, 0.06f, 520, 300};
static const Row far_range = {3, 0.018f, 430, 560};
static const Row near_range = {4, 0.04f, 330, 440};
static const Skyline far_skyline = {{5, 0.13f, 105, 180}, false, 522, 680, 20, 0.48f, 0.88f, 15};
static const Skyline near_skyline = {{6, 0.32f, 270, 340}, true, 592, SCREEN_HEIGHT, 26, 0.85f, 0.56f, 9};

static double scroll_of(const Row *row, double metres) { return metres * UNITS_PER_METRE * row->parallax; }
static int first_cell(const Row *row, double scroll) { return (int)floor((scroll - row->margin) / row->cell); }
static int last_cell(const Row *row, double scroll) { return (int)((scroll + SCREEN_WIDTH + row->margin) / row->cell); }
static float dice(const Row *row, int cell, int throw) { return random_at(cell, row->salt * 16 + throw); }

static float cell_x(const Row *row, int cell, double scroll) {
    return (float)((double)cell * row->cell - scroll) + (dice(row, cell, 0) - 0.5f) * row->cell * 0.5f;
}

/* How far the runner has come when this place of a layer is in the middle of the screen. */
static double metres_of(const Row *row, double place) {
    return (place - SCREEN_WIDTH / 2.0) / row->parallax / UNITS_PER_METRE;
}

static void draw_stars(Canvas *canvas, float darkness, float seconds) {
    const float shine = fraction(darkness, 0.25f, 0.9f);
    for (int i = 0; i < STAR_COUNT && shine > 0; i++) {
        const Vec2 at = vec(random_at(i, 1) * SCREEN_WIDTH, random_at(i, 2) * 360);
        const float twinkle = 0.7f + 0.3f * sine(seconds * (1 + 2 * random_at(i, 3)) + (float)i);
        const float light = shine * twinkle * (1 - at.y / 480);
        if (i % 9 == 0) {
            draw_sprite(canvas, &parkour_art_sparkle, at, (SpriteStyle){.size = 0.6f, .fade = 1 - light});
        } else {
            draw_circle(canvas, at, 0.9f + random_at(i, 4), color_fade(COLOR_CREAM, light));
        }
    }
    const float streak = wrap(seconds, 7) / 0.7f;
    if (streak < 1 && shine > 0) {
        const Vec2 head = vec(500 + 700 * random_at((int)(seconds / 7), 5) - 320 * streak, 30 + 130 * streak);
        draw_tapered_line(canvas, head, vec_add(head, vec(96, -39)), 3, 0.4f,
                          color_fade(COLOR_CREAM, shine * sine(PI * streak)));
    }
}

/* From its rising at 0 to its setting at 1. */
static Vec2 sky_path(float t) { return vec(lerp(930, 560, t), 430 - 320 * sine(PI * t)); }

static void draw_halo(Canvas *canvas, Vec2 at, float radius, Color color) {
    draw_sprite(canvas, &parkour_art_halo, at, (SpriteStyle){.size = radius / 50, .tint = color});
}

/* 1 within a landscape, falling to 0 over its first and last stretch. */
static float presence(double metres) {
    const float into = (float)fmod(metres / LANDSCAPE_METRES, 1);
    return fraction(min_float(metres < LANDSCAPE_METRES ? 1 : into, 1 - into), 0, 0.12f);
}

static void draw_aurora(Canvas *canvas, double metres, float darkness, float seconds) {
    const float glow = presence(metres) * fraction(darkness, 0.45f, 0.8f) * (0.85f + 0.15f * sine(seconds));
    const float x = 760 - 0.5f * (float)fmod(metres, LANDSCAPE_METRES);
    draw_sprite(canvas, &parkour_art_aurora, vec(x, 170), (SpriteStyle){.fade = 1 - glow});
}

static void draw_sky(Canvas *canvas, const Daylight *light, double metres, float seconds) {
    draw_gradient(canvas, rect(0, 0, SCREEN_WIDTH, MID_SKY), light->zenith, light->sky);
    draw_gradient(canvas, rect(0, MID_SKY, SCREEN_WIDTH, HORIZON - MID_SKY), light->sky, light->horizon);
    draw_rect(canvas, rect(0, HORIZON, SCREEN_WIDTH, 80), light->horizon);
    draw_stars(canvas, light->darkness, seconds);
    if (landscape_at(metres) == LANDSCAPE_PEAKS) {
        draw_aurora(canvas, metres, light->darkness, seconds);
    }
    const float time = parkour_time_of_day(metres);
    /* The sun is just up when a run starts, so it has to climb quickly at the end of the night. */
    const float sun = time < 0.9f ? 0.1f + time / 0.68f : (time - 0.975f) * 4;
    const float moon = (time - 0.55f) / 0.42f;
    if (sun > -0.14f && sun < 1.14f) {
        draw_halo(canvas, sky_path(sun), 50, light->sun);
        draw_circle(canvas, sky_path(sun), 50, light->sun);
    }
    if (moon > 0) {
        const Vec2 at = vec(sky_path(moon).x, 560 - 440 * sine(PI * moon));
        draw_halo(canvas, at, 30, COLOR_BLUE_LIGHT);
        draw_sprite(canvas, &parkour_art_moon, at, (SpriteStyle){.size = 0.8f});
    }
}

static void draw_clouds(Canvas *canvas, const Daylight *light, double metres, float seconds) {
    const Row *row = &cloud_row;
    const double scroll = scroll_of(row, metres) + seconds * 5;
    for (int cell = first_cell(row, scroll); cell <= last_cell(row, scroll); cell++) {
        const float depth = dice(row, cell, 1);
        const Asset *art = dice(row, cell, 2) < 0.5f ? &parkour_art_cloud_a : &parkour_art_cloud_b;
        draw_sprite(canvas, art, vec(cell_x(row, cell, scroll), 80 + 190 * depth),
                    (SpriteStyle){.size = depth < 0.5f ? 0.9f : 0.6f,
                                  .tint = color_mix(light->cloud, light->sky, 0.15f + 0.35f * depth)});
    }
}

static void draw_balloons(Canvas *canvas, const Daylight *light, double metres, float seconds) {
    const Row *row = &balloon_row;
    const double scroll = scroll_of(row, metres);
    for (int cell = first_cell(row, scroll); cell <= last_cell(row, scroll); cell++) {
        if (parkour_landscapes[landscape_at(metres_of(row, (double)cell * row->cell))].by_day) {
            const float y = 130 + 110 * dice(row, cell, 1) + 8 * sine(seconds * 0.6f + (float)(cell % 7));
            draw_sprite(canvas, &parkour_art_balloon, vec(cell_x(row, cell, scroll), y),
                        (SpriteStyle){.size = cell % 2 ? 0.7f : 0.45f, .wash = color_fade(light->sky, 0.5f)});
        }
    }
}

static void draw_range(Canvas *canvas, const Row *row, double metres, float foot, float size, Color color) {
    const double scroll = scroll_of(row, metres);
    for (int cell = first_cell(row, scroll); cell <= last_cell(row, scroll); cell++) {
        const Asset *art = dice(row, cell, 1) < 0.45f ? &parkour_art_mountain_a : &parkour_art_mountain_b;
        draw_sprite(canvas, art, vec(cell_x(row, cell, scroll), foot + 40 * dice(row, cell, 2)),
                    (SpriteStyle){.anchor = ANCHOR_BOTTOM, .size = size, .wash = color});
    }
}

static float ground_at(const Skyline *skyline, double place) {
    const double metres = metres_of(&skyline->row, place);
    const float from = parkour_landscapes[landscape_at(metres - LANDSCAPE_METRES / 8)].hills;
    const float to = parkour_landscapes[landscape_at(metres + LANDSCAPE_METRES / 8)].hills;
    const float change = (float)fmod(fabs(metres / LANDSCAPE_METRES + 0.125), 1) * 4;
    const double phase = place / 170 + skyline->row.salt;
    const float roll = (float)(portable_sin(phase) * 0.65 + portable_sin(phase * 0.43) * 0.35);
    return skyline->ground + skyline->swing * roll * lerp(from, to, ease_in_out(min_float(change, 1)));
}

static void draw_props(Canvas *canvas, const Skyline *skyline, double scroll, float drop, Color haze) {
    const Row *row = &skyline->row;
    for (int cell = first_cell(row, scroll); cell <= last_cell(row, scroll); cell++) {
        const LandscapeLook *look = &parkour_landscapes[landscape_at(metres_of(row, (double)cell * row->cell))];
        const bool landmark = wrap_int(cell, skyline->landmark_period) == skyline->landmark_period / 2;
        if (!landmark && dice(row, cell, 1) >= look->density) {
            continue;
        }
        /* Stepping through the list keeps a prop from standing beside its twin. */
        const int choice = wrap_int(2 * cell + (dice(row, cell, 2) < 0.5f), SKYLINE_PROPS);
        const float x = cell_x(row, cell, scroll);
        const float y = ground_at(skyline, scroll + x) + drop + skyline->size * (12 + 16 * dice(row, cell, 3));
        const Asset *common = (skyline->near ? look->near : look->far)[choice];
        draw_sprite(canvas, landmark ? look->landmarks[skyline->near] : common, vec(x, y),
                    (SpriteStyle){.anchor = ANCHOR_BOTTOM, .size = skyline->size, .wash = haze});
    }
}

static void draw_ripples(Canvas *canvas, const Skyline *skyline, double scroll, float drop, Color color) {
    const Row row = {skyline->row.salt + 2, skyline->row.parallax, 46, 80};
    for (int cell = first_cell(&row, scroll); cell <= last_cell(&row, scroll); cell++) {
        if (landscape_at(metres_of(&row, (double)cell * row.cell)) == LANDSCAPE_HARBOUR) {
            const float y = skyline->ground + drop + 5 + 130 * skyline->size * dice(&row, cell, 1);
            const float width = (30 + 90 * dice(&row, cell, 2)) * skyline->size;
            draw_rect(canvas, rect(cell_x(&row, cell, scroll), y, width, 2), color);
        }
    }
}

static void draw_skyline(Canvas *canvas, const Skyline *skyline, const Daylight *light, double metres, float lift) {
    const double scroll = scroll_of(&skyline->row, metres);
    const float drop = lift * skyline->row.parallax;
    const Color land = skyline->near ? light->near_land : light->far_land;
    /* The air clears after dark, so that lit windows shine through it. */
    const float haze = skyline->haze - 0.3f * light->darkness;
    draw_props(canvas, skyline, scroll, drop, color_fade(color_mix(light->haze, land, 0.7f), haze));
    Vec2 outline[HILL_POINTS];
    for (int i = 0; i < HILL_POINTS; i++) {
        const float x = (float)(i * HILL_STEP) - (float)fmod(scroll, HILL_STEP);
        outline[i] = vec(x, ground_at(skyline, scroll + x) + drop);
    }
    const float level = skyline->ground + skyline->swing + drop + 2;
    draw_hill(canvas, outline, HILL_POINTS, level + 1, land);
    draw_gradient(canvas, rect(0, level, SCREEN_WIDTH, skyline->bottom - level), land, light->haze);
    draw_ripples(canvas, skyline, scroll, drop, color_mix(land, light->horizon, 0.45f));
}

static void draw_flakes(Canvas *canvas, double metres, float seconds) {
    const Color color = parkour_landscapes[landscape_at(metres)].flakes;
    for (int i = 0; i < FLAKE_COUNT && color; i++) {
        const float nearness = 0.4f + 0.6f * random_at(i, 6);
        const double drift = (metres * UNITS_PER_METRE * 0.55 + seconds * 50) * nearness;
        const Vec2 at = vec(SCREEN_WIDTH - (float)fmod(drift + SCREEN_WIDTH * random_at(i, 7), SCREEN_WIDTH),
                            wrap(SCREEN_HEIGHT * random_at(i, 8) + seconds * 60 * nearness, SCREEN_HEIGHT));
        const float turn = seconds * 2 + (float)i;
        draw_ellipse(canvas, vec(at.x, at.y + 8 * sine(turn)), vec(4 * nearness, 2.6f * nearness), turn,
                     color_fade(color, 0.85f * presence(metres)));
    }
}

void parkour_draw_backdrop(Canvas *canvas, double metres, float lift, float seconds) {
    const Daylight light = parkour_daylight(metres);
    canvas_layer(canvas, LAYER_SKY);
    draw_sky(canvas, &light, metres, seconds);
    draw_clouds(canvas, &light, metres, seconds);
    canvas_layer(canvas, LAYER_FAR);
    draw_range(canvas, &far_range, metres, 545, 1.1f, color_fade(color_mix(light.mountains, light.sky, 0.5f), 0.89f));
    draw_range(canvas, &near_range, metres, 545, 0.7f, color_fade(light.mountains, 0.87f));
    draw_balloons(canvas, &light, metres, seconds);
    draw_skyline(canvas, &far_skyline, &light, metres, lift);
    canvas_layer(canvas, LAYER_NEAR);
    draw_skyline(canvas, &near_skyline, &light, metres, lift);
    draw_flakes(canvas, metres, seconds);
}
