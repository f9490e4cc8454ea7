#include "games/slingshot/rules/layout.h"

#include "base/memory.h"

Piece sling_new_piece(Shape shape, Material block_material) {
    const Material materials[ROLE_COUNT] = {sling_shapes[shape].iron ? MATERIAL_IRON : block_material, MATERIAL_PIG,
                                            MATERIAL_TNT, MATERIAL_TERRAIN};
    return (Piece){shape, materials[sling_shapes[shape].role], .scale_x = 1, .scale_y = 1};
}

void sling_layout_add(Layout *layout, Piece piece) {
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

Vec2 sling_piece_size(const Piece *piece) {
    const Vec2 size = sling_shapes[piece->shape].size;
    return vec(size.x * (float)piece->scale_x, size.y * (float)piece->scale_y);
}

float sling_piece_angle(const Piece *piece) { return (float)remainder(piece->rotation, 360) * (PI / 180); }

Rect sling_piece_box(const Piece *piece) {
    const Vec2 size = sling_piece_size(piece);
    const Vec2 along = vec_polar(sling_piece_angle(piece), size.x),
               across = vec_polar(sling_piece_angle(piece), size.y);
    return rect_around(sling_piece_centre(piece), fabsf(along.x) + fabsf(across.y), fabsf(along.y) + fabsf(across.x));
}

bool sling_layout_faces_left(const Layout *layout) {
    bool left = sling_layout_bounds(layout) != NULL;
    for (int i = 0; i < layout->piece_count && left; i++) {
        left = sling_piece_role(&layout->pieces[i]) != ROLE_PIG || layout->pieces[i].x < layout->sling_x;
    }
    return left;
}
