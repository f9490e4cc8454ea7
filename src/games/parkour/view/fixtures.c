/* Fixtures on screen. Most are a deck of repeated art on supports; the rest follow their path. */
#include "games/parkour/rules/fixtures.h"
#include "games/parkour/assets.h"
#include "games/parkour/rules/runner.h"
#include "games/parkour/view/course.h"
#include "games/parkour/view/daylight.h"
#include "media/drawing/shapes.h"
#include "media/drawing/sprite.h"

#define FOOT_Y 150.0f    /* supports go down to here, below the screen */
#define SKY_Y (-1400.0f) /* and cables up to here */
#define OVERHANG 110.0f  /* how far art may reach beyond a fixture's ends */
#define PATH_STEP 32.0f
#define GANTRY_HEIGHT 400.0f /* of a hook's jib, above its path */
#define TROLLEY_TRAVEL 0.62f /* as a share of the hook's */
#define TOADSTOOL_PITCH 135.0f
#define CRACK_PITCH 290.0f
enum { LAYER_SUPPORTS = LAYER_GROUND - 1, LAYER_DECKS = LAYER_GROUND + 1, MOST_PATH_POINTS = 64 };

/* A fixture as it is now, in the camera's units. */
typedef struct {
    Canvas *canvas;
    const Fixture *fixture;
    const Vantage *vantage;
    float left, right;
    float y; /* of its path, where the runner is or will come to it */
    Rect view;
    SpriteStyle far; /* for what holds it up, which must not look like a wall */
} Sight;

typedef struct {
    const Asset *art;
    float surface;        /* how far down its art the feet are */
    const Asset *end;     /* closes both ends; drawn for the left */
    const Asset *support; /* repeats down to the ground. With none, the deck hangs from cables */
    float support_pitch;
} Deck;

static const Deck decks[FIXTURE_KIND_COUNT] = {
    [FIXTURE_AWNING] = {&parkour_art_fixture_awning, 4, NULL, &parkour_art_support_post, 500},
    [FIXTURE_BALCONY] = {&parkour_art_fixture_balcony, 40, NULL, &parkour_art_support_post, 260},
    [FIXTURE_LOG] = {&parkour_art_fixture_log, 4, &parkour_art_fixture_log_end, &parkour_art_support_trunk, 420},
    [FIXTURE_JIB] = {&parkour_art_fixture_jib, 4, NULL, &parkour_art_support_mast, 900},
    [FIXTURE_UPPER_ROOF] = {&parkour_art_fixture_upper_roof, 4, NULL, &parkour_art_support_post, 320},
    [FIXTURE_CONTAINER] = {&parkour_art_fixture_container, 4, NULL, NULL, 450},
    [FIXTURE_HOIST] = {&parkour_art_fixture_girder, 4, NULL, NULL, 500},
    [FIXTURE_BILLBOARD] = {&parkour_art_fixture_billboard, 170, NULL, &parkour_art_support_post, 330},
};

static float path_y(const Sight *sight, float x) {
    return -parkour_fixture_height(sight->fixture, sight->vantage->x + x);
}

/* How many spans of about `pitch` it has, and where each begins. */
static int span_count(const Sight *sight, float pitch) {
    return max_int(1, round_to_int((float)(sight->fixture->right - sight->fixture->left) / pitch));
}

static float span_x(const Sight *sight, int span, int count, float inset) {
    return lerp(sight->left + inset, sight->right - inset, (float)span / (float)count);
}

static void draw_band(const Sight *sight, const Asset *art, float top) {
    draw_tiled(sight->canvas, art, rect(sight->left, top, sight->right - sight->left, art_size(art).y),
               vec(sight->left, top), (SpriteStyle){0});
}

static void draw_support(const Sight *sight, const Asset *art, float x, float top) {
    const Rect area = rect(x - art_size(art).x / 2, top, art_size(art).x, FOOT_Y - top);
    canvas_layer(sight->canvas, LAYER_SUPPORTS);
    draw_tiled(sight->canvas, art, area, vec(area.x, top), sight->far);
}

static void draw_cable(const Sight *sight, float x, float bottom) {
    canvas_layer(sight->canvas, LAYER_SUPPORTS);
    draw_rect(sight->canvas, rect(x - 2, SKY_Y, 4, bottom - SKY_Y), COLOR_NIGHT);
    draw_ring(sight->canvas, vec(x, bottom - 8), 9, 4, COLOR_YELLOW);
}

static void draw_deck(const Sight *sight, const Deck *deck, float y) {
    const float top = y - deck->surface, depth = art_size(deck->art).y;
    const int spans = span_count(sight, deck->support_pitch);
    for (int i = 0; i <= spans; i++) {
        if (deck->support) {
            draw_support(sight, deck->support, span_x(sight, i, spans, art_size(deck->support).x), y + 8);
        } else {
            draw_cable(sight, span_x(sight, i, spans, 40), y);
        }
    }
    canvas_layer(sight->canvas, LAYER_DECKS);
    draw_band(sight, deck->art, top);
    for (int end = 0; end < 2; end++) {
        const float x = end ? sight->right : sight->left;
        if (deck->end) {
            draw_sprite(sight->canvas, deck->end, vec(x, top + depth / 2), (SpriteStyle){0});
        } else {
            draw_rounded_rect(sight->canvas, rect(x - 4, top, 8, depth * 0.8f), 4, COLOR_INK);
        }
    }
}

/* A pad dips for a moment after it has thrown the runner, who is then about level with it. */
static float pad_dip(const Sight *sight, float x) {
    const float since = (float)(sight->vantage->x - sight->vantage->bounced_x);
    const bool near = fixture_spans(sight->fixture, sight->vantage->bounced_x) && fabsf(x + since) < TOADSTOOL_PITCH;
    return near ? 22 * cosine(since / 28) * (1 - fraction(since, 0, 240)) : 0;
}

static void draw_toadstools(const Sight *sight) {
    const int spans = span_count(sight, TOADSTOOL_PITCH * 1.25f);
    for (int i = 0; i <= spans; i++) {
        const float x = span_x(sight, i, spans, 60);
        canvas_layer(sight->canvas, LAYER_DECKS - i % 2);
        draw_sprite(sight->canvas, &parkour_art_fixture_toadstool,
                    vec(x - 90, sight->y - 12 + 9 * (float)(i % 2) + pad_dip(sight, x)),
                    (SpriteStyle){.anchor = ANCHOR_TOP_LEFT});
    }
}

/* The part of the path that is in view, `rise` above it. */
static int trace(const Sight *sight, float rise, Vec2 path[MOST_PATH_POINTS]) {
    const float to = min_float(sight->right, sight->view.x + sight->view.w);
    const float from = sight->left + PATH_STEP * floorf(max_float(sight->view.x - sight->left, 0) / PATH_STEP);
    const int count = min_int(ceil_to_int((to - from) / PATH_STEP) + 1, MOST_PATH_POINTS);
    for (int i = 0; i < count; i++) {
        const float x = min_float(from + PATH_STEP * (float)i, sight->right);
        path[i] = vec(x, path_y(sight, x) - rise);
    }
    return count;
}

static void draw_along(const Sight *sight, float rise, float width, Color color) {
    Vec2 path[MOST_PATH_POINTS];
    const int count = trace(sight, rise, path);
    canvas_layer(sight->canvas, LAYER_DECKS);
    if (count > 1) {
        draw_ribbon(sight->canvas, path, count, width, width, color);
    }
}

static void draw_rail(const Sight *sight) {
    const int spans = span_count(sight, 170);
    for (int i = 0; i <= spans; i++) {
        const float x = span_x(sight, i, spans, 12);
        draw_support(sight, &parkour_art_support_post, x, path_y(sight, x) + 6);
    }
    draw_along(sight, -6, 16, COLOR_INK);
    draw_along(sight, -6, 10, COLOR_TEAL);
    draw_along(sight, -3, 3, COLOR_WHITE);
}

static void draw_coaster(const Sight *sight) {
    const Asset *trestle = &parkour_art_support_trestle;
    const int bays = span_count(sight, art_size(trestle).x);
    canvas_layer(sight->canvas, LAYER_SUPPORTS);
    for (int i = 0; i < bays; i++) {
        const float x = span_x(sight, i, bays, 0), next = span_x(sight, i + 1, bays, 0), middle = (x + next) / 2;
        const float top = max_float(path_y(sight, x), path_y(sight, next)) + 14, leg_top = path_y(sight, middle) + 10;
        draw_rect(sight->canvas, rect(x + 43, leg_top, 10, top - leg_top + 2), COLOR_CREAM);
        draw_tiled(sight->canvas, trestle, rect(x, top, next - x, FOOT_Y - top), vec(x, FOOT_Y), (SpriteStyle){0});
    }
    draw_along(sight, -13, 30, COLOR_INK);
    draw_along(sight, -15, 20, COLOR_PURPLE_SHADE);
    draw_along(sight, -5, 8, COLOR_TEAL_LIGHT);
    for (int i = 0; i < 2 * bays; i++) {
        const float x = span_x(sight, i, 2 * bays, 0) + 20;
        const bool lit = (i + (int)wrap(sight->vantage->seconds * 6, 3)) % 3 == 0;
        draw_circle(sight->canvas, vec(x, path_y(sight, x) + 17), 4, lit ? COLOR_WHITE : COLOR_YELLOW);
    }
}

/* What the runner hangs from keeps pace with him, so that it is there wherever he catches it. */
static float handle_x(const Sight *sight) { return clamp(4, sight->left, sight->right); }

static void draw_zip_line(const Sight *sight) {
    for (int end = 0; end < 2; end++) {
        const float x = end ? sight->right + 30 : sight->left - 30, y = path_y(sight, x) - LINE_HEIGHT;
        draw_support(sight, &parkour_art_support_mast, x, y - 14);
        draw_rounded_rect(sight->canvas, rect(x - 34, y - 20, 68, 26), 8, COLOR_TEAL_SHADE);
    }
    draw_along(sight, LINE_HEIGHT, 8, COLOR_INK);
    draw_along(sight, LINE_HEIGHT, 3, COLOR_TEAL_LIGHT);
    draw_sprite(sight->canvas, &parkour_art_fixture_trolley, vec(handle_x(sight), sight->y - LINE_HEIGHT + 18),
                (SpriteStyle){0});
}

static void draw_hook(const Sight *sight) {
    const float middle = (sight->left + sight->right) / 2, jib_y = -sight->fixture->height - GANTRY_HEIGHT;
    const Vec2 hook = vec(handle_x(sight), sight->y - HAND_HEIGHT - 34);
    const Vec2 trolley = vec(lerp(middle, hook.x, TROLLEY_TRAVEL), jib_y + 56);
    draw_support(sight, &parkour_art_support_mast, middle, jib_y - 70);
    draw_line(sight->canvas, vec(middle, jib_y - 70), vec(sight->left + 60, jib_y + 6), 3, COLOR_NIGHT);
    draw_line(sight->canvas, vec(middle, jib_y - 70), vec(sight->right - 60, jib_y + 6), 3, COLOR_NIGHT);
    draw_tiled(sight->canvas, &parkour_art_fixture_jib, rect(sight->left, jib_y, sight->right - sight->left, 58),
               vec(sight->left, jib_y), sight->far);
    canvas_layer(sight->canvas, LAYER_DECKS);
    draw_line(sight->canvas, trolley, vec(hook.x, hook.y - 30), 6, COLOR_INK);
    draw_line(sight->canvas, trolley, vec(hook.x, hook.y - 30), 2, COLOR_TEAL_LIGHT);
    draw_rounded_rect(sight->canvas, rect(trolley.x - 28, trolley.y - 10, 56, 22), 8, COLOR_TEAL_SHADE);
    draw_sprite(sight->canvas, &parkour_art_fixture_hook, hook, (SpriteStyle){0});
}

static void draw_carriage(const Sight *sight, bool leads) {
    const float top = sight->y - 4;
    const int bogies = span_count(sight, 420);
    const Asset *front = leads ? &parkour_art_train_nose : &parkour_art_train_end;
    const float front_x = sight->right - (leads ? 130 : 44);
    canvas_layer(sight->canvas, LAYER_DECKS);
    draw_tiled(sight->canvas, &parkour_art_train_carriage, rect(sight->left + 43, top, front_x - sight->left - 42, 124),
               vec(sight->left + 43, top), (SpriteStyle){0});
    draw_sprite(sight->canvas, &parkour_art_train_end, vec(sight->left + 12, top + 62), (SpriteStyle){0});
    draw_sprite(sight->canvas, front, vec(front_x + art_size(front).x / 2, top + 62), (SpriteStyle){.flip = !leads});
    for (int i = 0; i < 2 * (bogies + 1); i++) {
        const float x = span_x(sight, i / 2, bogies, 110) + (i % 2 ? 28.0f : -28.0f);
        draw_sprite(sight->canvas, &parkour_art_train_wheel, vec(x, top + 122),
                    (SpriteStyle){.turn = PI / 8 * (float)((int)(sight->vantage->ticks / 2) % 4)});
    }
}

static void draw_snow_slope(const Sight *sight) {
    Vec2 path[MOST_PATH_POINTS];
    const int count = trace(sight, -4, path);
    const int bays = span_count(sight, 130);
    canvas_layer(sight->canvas, LAYER_DECKS);
    if (count > 1) {
        draw_hill(sight->canvas, path, count, -sight->fixture->end_height + 40, COLOR_NIGHT);
    }
    for (int i = 0; i < bays; i++) {
        const float x = span_x(sight, i, bays, 0), next = span_x(sight, i + 1, bays, 0), top = path_y(sight, next) + 20;
        draw_tiled(sight->canvas, &parkour_art_cliff_face, rect(x, top, next - x, FOOT_Y - top), vec(sight->left, -100),
                   (SpriteStyle){0});
    }
    for (int i = 0; i <= bays; i++) {
        const float x = span_x(sight, i, bays, 66);
        draw_sprite(sight->canvas, &parkour_art_snow_cornice, vec(x, path_y(sight, x) + 48),
                    (SpriteStyle){.flip = i % 3 == 0});
    }
    draw_along(sight, -11, 26, COLOR_WHITE);
}

/* It shudders as the runner comes to it, and sinks under him. */
static void draw_crumbling_house(const Sight *sight) {
    const Fixture *fixture = sight->fixture;
    const float unrest = 1 - fraction(sight->left, 0, 500), sunk = max_float(-sight->right, 0) * 0.6f;
    const float shudder = 3 * unrest * sine((float)fmod(sight->vantage->ticks, 600) * 1.9f), y = sight->y + sunk;
    parkour_draw_roof(sight->canvas, &(Roof){fixture->left + shudder, fixture->right + shudder, -y}, sight->vantage);
    const int cracks = span_count(sight, CRACK_PITCH);
    canvas_layer(sight->canvas, LAYER_DECKS);
    for (int i = 0; i <= cracks; i++) {
        draw_sprite(sight->canvas, &parkour_art_fixture_cracks, vec(span_x(sight, i, cracks, 90) + shudder, y + 110),
                    (SpriteStyle){.flip = i % 2 != 0});
    }
}

static void draw_lantern_raft(const Sight *sight) {
    const int spans = span_count(sight, 150);
    canvas_layer(sight->canvas, LAYER_DECKS);
    for (int i = 0; i <= spans; i++) {
        draw_sprite(sight->canvas, &parkour_art_sky_lantern, vec(span_x(sight, i, spans, 56), sight->y + 84),
                    (SpriteStyle){0});
    }
    draw_band(sight, &parkour_art_fixture_raft, sight->y - 4);
}

static bool leads_train(const Course *course, const Fixture *carriage) {
    const Stretch *train = parkour_stretch_at(course, carriage->left);
    return train && train->right - carriage->right < (carriage->right - carriage->left) / 2;
}

void parkour_draw_fixture(Canvas *canvas, const Course *course, const Fixture *fixture, const Vantage *vantage) {
    Sight sight = {canvas,
                   fixture,
                   vantage,
                   (float)(fixture->left - vantage->x),
                   (float)(fixture->right - vantage->x),
                   -parkour_fixture_height(fixture, vantage->x),
                   .view = canvas_visible(canvas)};
    if (sight.right + OVERHANG < sight.view.x || sight.left - OVERHANG > sight.view.x + sight.view.w) {
        return;
    }
    sight.far.wash = color_fade(parkour_daylight(vantage->metres).haze, 0.3f);
    switch (fixture->kind) {
    case FIXTURE_TOADSTOOLS:
        draw_toadstools(&sight);
        break;
    case FIXTURE_CARRIAGE:
        draw_carriage(&sight, leads_train(course, fixture));
        break;
    case FIXTURE_SNOW_SLOPE:
        draw_snow_slope(&sight);
        break;
    case FIXTURE_CRUMBLING_HOUSE:
        draw_crumbling_house(&sight);
        break;
    case FIXTURE_LANTERN_RAFT:
        draw_lantern_raft(&sight);
        break;
    case FIXTURE_RAIL:
        draw_rail(&sight);
        break;
    case FIXTURE_COASTER:
        draw_coaster(&sight);
        break;
    case FIXTURE_ZIP_LINE:
        draw_zip_line(&sight);
        break;
    case FIXTURE_HOOK:
        draw_hook(&sight);
        break;
    case FIXTURE_BILLBOARD:
        draw_deck(&sight, &decks[fixture->kind], -(fixture->height + fixture->end_height) / 2);
        break;
    case FIXTURE_AWNING:
        draw_deck(&sight, &decks[fixture->kind], sight.y + pad_dip(&sight, (float)(vantage->bounced_x - vantage->x)));
        break;
    default:
        draw_deck(&sight, &decks[fixture->kind], sight.y);
    }
}
