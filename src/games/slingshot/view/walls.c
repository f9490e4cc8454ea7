/* Fixed walls, drawn as earth. Every wall's outline goes under every wall's soil, so walls that touch or overlap
 * read as one piece of land. */
#include "games/slingshot/view/scenery.h"

#include "media/palette.h"
#include "media/shapes.h"
#include "media/sprite.h"

/* Finding where turf lies open compares each wall with every other, so more than this in view go without. */
enum { MAX_TUFTED_WALLS = 200 };

static const float rim = 3.5f, tuft_width = 23; /* stage units */

typedef struct {
    Vec2 centre, half;
    Vec2 along; /* its x axis on the stage */
} Slab;

static Vec2 slab_point(Slab slab, float x, float y) {
    return vec_add(slab.centre, vec_add(vec_scale(slab.along, x), vec_scale(vec_perpendicular(slab.along), y)));
}

static Slab slab_of(const Piece *piece) {
    const Vec2 half = vec_scale(sling_piece_size(piece), ART_UNITS / 2);
    return (Slab){stage_point(sling_piece_centre(piece)), vec(fabsf(half.x), fabsf(half.y)),
                  vec_polar(-sling_piece_angle(piece), 1)};
}

static Rect slab_box(Slab slab) {
    const Vec2 turn = vec(fabsf(slab.along.x), fabsf(slab.along.y));
    return rect_around(slab.centre, 2 * vec_dot(turn, slab.half), 2 * vec_dot(turn, vec(slab.half.y, slab.half.x)));
}

/* Clockwise. */
static void slab_corners(Slab slab, float grow, Vec2 corners[4]) {
    const float x = slab.half.x + grow, y = slab.half.y + grow;
    corners[0] = slab_point(slab, -x, -y);
    corners[1] = slab_point(slab, x, -y);
    corners[2] = slab_point(slab, x, y);
    corners[3] = slab_point(slab, -x, y);
}

static bool slab_covers(Slab slab, Vec2 point, float grow) {
    const Vec2 offset = vec_sub(point, slab.centre);
    return fabsf(vec_dot(slab.along, offset)) < slab.half.x + grow &&
           fabsf(vec_cross(slab.along, offset)) < slab.half.y + grow;
}

static void fill_slab(Canvas *canvas, Slab slab, float grow, Color color) {
    if (slab.along.y == 0) {
        draw_rect(canvas, rect_grow(slab_box(slab), grow), color);
        return;
    }
    Vec2 corners[4];
    slab_corners(slab, grow, corners);
    draw_polygon(canvas, corners, COUNT_OF(corners), color);
}

static void scatter_pebbles(Canvas *canvas, const Landscape *land, Slab slab) {
    const float cell = 52;
    const Rect view = rect_grow(canvas_visible(canvas), cell), box = slab_box(slab);
    const float left = max_float(box.x, view.x), right = min_float(box.x + box.w, view.x + view.w);
    const float top = max_float(box.y, view.y), bottom = min_float(box.y + box.h, 0);
    for (int row = floor_to_int(top / cell); (float)row * cell < bottom; row++) {
        for (int column = floor_to_int(left / cell); (float)column * cell < right; column++) {
            const Vec2 at = vec(((float)column + random_at(column, row) * 0.6f) * cell,
                                ((float)row + random_at(row, column) * 0.6f) * cell);
            if (slab_covers(slab, at, -13)) {
                sling_draw_pebble(canvas, land, at, random_at(column + 9, row));
            }
        }
    }
}

typedef struct {
    Slab slabs[MAX_TUFTED_WALLS];
    int count;
} Terrain;

static bool lies_open(const Terrain *terrain, Vec2 point) {
    for (int i = 0; i < terrain->count; i++) {
        if (slab_covers(terrain->slabs[i], point, 1)) {
            return false;
        }
    }
    return point.y < 0;
}

/* Turf grows in scallops, like the ground's, on whatever part of an edge faces up and lies open. */
static void grow_turf(Canvas *canvas, const Landscape *land, const Terrain *terrain, Vec2 from, Vec2 to) {
    const Vec2 up = vec_perpendicular(vec_unit(vec_sub(from, to)));
    const int tufts = up.y < -0.3f ? ceil_to_int(vec_distance(from, to) / tuft_width) : 0;
    const Rect view = rect_grow(canvas_visible(canvas), 2 * tuft_width);
    const SpriteStyle style = {.angle = vec_angle(vec_sub(to, from))};
    for (int i = 0; i < tufts; i++) {
        const Vec2 at = vec_lerp(from, to, ((float)i + 0.5f) / (float)tufts);
        if (rect_contains(view, at) && lies_open(terrain, vec_add(at, vec_scale(up, 4)))) {
            draw_sprite(canvas, land->tuft, at, style);
        }
    }
}

static void draw_slab(Canvas *canvas, const Landscape *land, Slab slab) {
    canvas_layer(canvas, LAYER_WALLS);
    fill_slab(canvas, slab, rim, color_mix(land->soil_shade, COLOR_INK, 0.15f));
    canvas_layer(canvas, LAYER_WALLS + 1);
    /* A hair too large, so that no seam shows between neighbours. */
    fill_slab(canvas, slab, 0.6f, land->soil);
    canvas_layer(canvas, LAYER_WALLS + 2);
    scatter_pebbles(canvas, land, slab);
}

void sling_draw_walls(Canvas *canvas, const Landscape *land, const Piece *pieces, int piece_count) {
    const Rect view = rect_grow(canvas_visible(canvas), tuft_width);
    Terrain terrain = {0};
    for (int i = 0; i < piece_count; i++) {
        if (sling_piece_role(&pieces[i]) != ROLE_PLATFORM) {
            continue;
        }
        const Slab slab = slab_of(&pieces[i]);
        const Rect box = slab_box(slab);
        if (box.y < -1 && rects_overlap(box, view)) {
            draw_slab(canvas, land, slab);
            terrain.slabs[min_int(terrain.count++, MAX_TUFTED_WALLS - 1)] = slab;
        }
    }
    canvas_layer(canvas, LAYER_WALLS + 3);
    for (int i = 0; i < terrain.count && terrain.count <= MAX_TUFTED_WALLS; i++) {
        Vec2 corners[4];
        slab_corners(terrain.slabs[i], 0, corners);
        for (int side = 0; side < 4; side++) {
            grow_turf(canvas, land, &terrain, corners[side], corners[(side + 1) % 4]);
        }
    }
}
