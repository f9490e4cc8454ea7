#include "games/slingshot/rules/layout.h"

#include "base/memory.h"

Piece sling_new_piece(Shape shape, Material block_material) {
    const Material materials[ROLE_COUNT] = {sling_shapes[shape].iron ? MATERIAL_IRON : block_material, MATERIAL_PIG,
                                            MATERIAL_TNT, MATERIAL_TERRAIN};
    return (Piece){shape, materials[sling_shapes[shape].role], .scale_x = 1, .scale_y = 1};
}

void sling_layout_add(Layout *layout, Piece piece) {
    piece.sizes = layout->sizes;
    layout->pieces = reserve(layout->pieces, &layout->piece_capacity, layout->piece_count + 1, sizeof piece);
    layout->pieces[layout->piece_count++] = piece;
}

Layout sling_layout_copy(const Layout *layout) {
    Layout copy = *layout;
    copy.pieces = duplicate(layout->pieces, (size_t)layout->piece_count * sizeof(Piece));
    copy.piece_capacity = layout->piece_count;
    return copy;
}

void sling_layout_free(Layout *layout) {
    free(layout->pieces);
    *layout = (Layout){0};
}

Vec2 sling_layout_sling(const Layout *layout) {
    static const Vec2 science_birds_pouch = {-0.15f, 0.8f};
    const Vec2 place = vec((float)layout->sling_x, (float)layout->sling_y);
    return layout->sizes == SIZES_SCIENCE_BIRDS ? vec_add(place, science_birds_pouch) : place;
}

Vec2 sling_piece_size(const Piece *piece) {
    const Vec2 size = sling_shape_size(piece->shape, piece->sizes);
    return vec(size.x * (float)piece->scale_x, size.y * (float)piece->scale_y);
}

float sling_piece_angle(const Piece *piece) { return (float)remainder(piece->rotation, 360) * (PI / 180); }

Rect sling_piece_box(const Piece *piece) {
    const Vec2 size = sling_piece_size(piece);
    const Vec2 along = vec_polar(sling_piece_angle(piece), size.x),
               across = vec_polar(sling_piece_angle(piece), size.y);
    return rect_around(sling_piece_centre(piece), fabsf(along.x) + fabsf(across.y), fabsf(along.y) + fabsf(across.x));
}

float sling_piece_foot(const Piece *piece) {
    const Vec2 size = sling_piece_size(piece);
    Vec2 corners[MAX_OUTLINE_POINTS];
    const int count = sling_outline_points(sling_shapes[piece->shape].outline, size, corners);
    float depth = count == 0 ? fabsf(size.y) / 2 : 0;
    for (int i = 0; i < count; i++) {
        depth = max_float(depth, -vec_rotate(corners[i], sling_piece_angle(piece)).y);
    }
    return (float)piece->y - depth;
}

bool sling_layout_faces_left(const Layout *layout) {
    bool left = sling_layout_bounds(layout) != NULL;
    for (int i = 0; i < layout->piece_count && left; i++) {
        left = sling_piece_role(&layout->pieces[i]) != ROLE_PIG || layout->pieces[i].x < layout->sling_x;
    }
    return left;
}
