#include "games/slingshot/view/editor/geometry.h"

#include "games/slingshot/rules/tuning.h"

/* Pieces that stand side by side may be this much into each other. */
static const float side_slack = 0.004f;

static Span extent_along(const Hull *hull, Vec2 axis) {
    Span extent = {INFINITY, -INFINITY};
    for (int i = 0; i < hull->count; i++) {
        const float along = vec_dot(hull->corners[i], axis);
        extent = (Span){min_float(extent.low, along), max_float(extent.high, along)};
    }
    return extent;
}

Hull sling_hull_of(const Piece *piece) {
    const Outline outline = sling_shapes[piece->shape].outline;
    const Vec2 size = sling_piece_size(piece);
    const Vec2 right = vec_polar(outline == OUTLINE_DISC ? 0 : sling_piece_angle(piece), 1);
    Hull hull = {0};
    hull.count = outline == OUTLINE_DISC ? MAX_CORNERS : sling_outline_points(outline, size, hull.corners);
    for (int i = 0; i < hull.count; i++) {
        const Vec2 own =
            outline == OUTLINE_DISC ? vec_polar(TAU * (float)i / MAX_CORNERS, size.x / 2) : hull.corners[i];
        const Vec2 turned = vec_add(vec_scale(right, own.x), vec_scale(vec_perpendicular(right), own.y));
        hull.corners[i] = vec_add(sling_piece_centre(piece), turned);
    }
    const Span across = extent_along(&hull, vec(1, 0)), up = extent_along(&hull, vec(0, 1));
    hull.bounds = rect(across.low, up.low, across.high - across.low, up.high - up.low);
    return hull;
}

Hull sling_hull_of_rect(Rect area) {
    const float right = area.x + area.w, top = area.y + area.h;
    return (Hull){{{area.x, area.y}, {right, area.y}, {right, top}, {area.x, top}}, 4, area};
}

/* Convex shapes overlap unless the normal of some side parts them, and each normal allows one span of heights. */
static Span narrow_by_sides(Span span, const Hull *sides, const Hull *moved, const Hull *fixed) {
    for (int i = 0; i < sides->count && span.low < span.high; i++) {
        const Vec2 side = vec_sub(sides->corners[(i + 1) % sides->count], sides->corners[i]);
        const Vec2 normal = vec_unit(vec_perpendicular(side.x < 0 ? vec_scale(side, -1) : side));
        const Span a = extent_along(moved, normal), b = extent_along(fixed, normal);
        if (normal.y > 0.002f) {
            span.low = max_float(span.low, (b.low - a.high) / normal.y);
            span.high = min_float(span.high, (b.high - a.low) / normal.y);
        } else if (normal.x != 0 && (a.high < b.low + side_slack || a.low > b.high - side_slack)) {
            return (Span){0};
        }
    }
    return span;
}

Span sling_overlap_span(const Hull *moved, const Hull *fixed) {
    const Rect a = moved->bounds, b = fixed->bounds;
    if (a.x + a.w < b.x + side_slack || a.x > b.x + b.w - side_slack) {
        return (Span){0};
    }
    const Span upright = {b.y - a.y - a.h, b.y + b.h - a.y};
    return narrow_by_sides(narrow_by_sides(upright, moved, moved, fixed), fixed, moved, fixed);
}

bool sling_hulls_overlap(const Hull *a, const Hull *b) {
    const Span span = sling_overlap_span(a, b);
    return span.low < 0 && span.high > 0;
}

static int smallest_piece_over(const Layout *layout, Vec2 point, float reach) {
    const Hull spot = sling_hull_of_rect(rect_around(point, 2 * reach, 2 * reach));
    int best = -1;
    float least_area = INFINITY;
    for (int i = 0; i < layout->piece_count; i++) {
        const Vec2 size = sling_piece_size(&layout->pieces[i]);
        const float area = fabsf(size.x * size.y);
        if (area > least_area ||
            vec_distance(point, sling_piece_centre(&layout->pieces[i])) > vec_length(size) + reach) {
            continue;
        }
        const Hull hull = sling_hull_of(&layout->pieces[i]);
        if (sling_hulls_overlap(&spot, &hull)) {
            best = i;
            least_area = area;
        }
    }
    return best;
}

int sling_piece_at(const Layout *layout, Vec2 point, float reach) {
    const int under = smallest_piece_over(layout, point, 2 * side_slack);
    return under >= 0 ? under : smallest_piece_over(layout, point, reach);
}

Rect sling_bounds_of(const Piece *pieces, int count) {
    Vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        const Rect bounds = sling_hull_of(&pieces[i]).bounds;
        low = vec(min_float(low.x, bounds.x), min_float(low.y, bounds.y));
        high = vec(max_float(high.x, bounds.x + bounds.w), max_float(high.y, bounds.y + bounds.h));
    }
    return rect(low.x, low.y, high.x - low.x, high.y - low.y);
}

Rect sling_rect_around_both(Rect a, Rect b) {
    const Vec2 low = vec(min_float(a.x, b.x), min_float(a.y, b.y));
    return rect(low.x, low.y, max_float(a.x + a.w, b.x + b.w) - low.x, max_float(a.y + a.h, b.y + b.h) - low.y);
}

Rect sling_group_bounds(const Group *group) {
    Rect bounds =
        group->count > 0 ? sling_bounds_of(group->pieces, group->count) : sling_addition_box(group->additions);
    for (int i = 0; i < group->addition_count; i++) {
        bounds = sling_rect_around_both(bounds, sling_addition_box(&group->additions[i]));
    }
    return bounds;
}

double sling_tidy(double number) { return round(number * 10000) / 10000; }

static double moved_by(double value, double offset, double lowest) {
    return sling_tidy(offset) == 0 ? value : fmin(fmax(sling_tidy(value + offset), lowest), MAX_COORDINATE);
}

static void move_piece(Piece *piece, double right, double up) {
    piece->x = moved_by(piece->x, right, -MAX_COORDINATE);
    piece->y = moved_by(piece->y, up, sling_piece_role(piece) == ROLE_PLATFORM ? -MAX_COORDINATE : GROUND_Y);
}

void sling_group_move(Group *group, Vec2 offset) {
    for (int i = 0; i < group->count; i++) {
        move_piece(&group->pieces[i], offset.x, offset.y);
    }
    for (int i = 0; i < group->addition_count; i++) {
        sling_addition_move(&group->additions[i], offset);
    }
}

void sling_group_turn(Group *group, Vec2 pivot, double degrees) {
    for (int i = 0; i < group->count && degrees != 0; i++) {
        Piece *piece = &group->pieces[i];
        const Vec2 arm = vec_sub(sling_piece_centre(piece), pivot);
        const Vec2 shift = vec_sub(vec_rotate(arm, (float)degrees * PI / 180), arm);
        move_piece(piece, shift.x, shift.y);
        piece->rotation = sling_tidy(remainder(piece->rotation + degrees, 360));
    }
    for (int i = 0; i < group->addition_count && degrees != 0; i++) {
        sling_addition_turn(&group->additions[i], pivot, degrees);
    }
}
