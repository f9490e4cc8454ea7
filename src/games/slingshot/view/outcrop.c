#include "games/slingshot/view/outcrop.h"

/* Walls closer than `seam` have no edges between them. */
static const float seam = 2, shortest_edge = 12;

/* A part of a line, as shares of its length. Empty unless from < to. */
typedef struct {
    float from, to;
} Stretch;

Slab sling_slab_of(const Piece *wall) {
    const Vec2 size = vec_scale(sling_piece_size(wall), ART_UNITS / 2);
    Slab slab = {.box = sling_art_box(wall),
                 .half = {fabsf(size.x), fabsf(size.y)},
                 .along = vec_polar(-sling_piece_angle(wall), 1)};
    const Vec2 across = vec_scale(slab.along, slab.half.x),
               down = vec_scale(vec_perpendicular(slab.along), slab.half.y);
    const Vec2 top = vec_sub(rect_centre(slab.box), down), bottom = vec_add(rect_centre(slab.box), down);
    slab.corners[0] = vec_sub(top, across);
    slab.corners[1] = vec_add(top, across);
    slab.corners[2] = vec_add(bottom, across);
    slab.corners[3] = vec_sub(bottom, across);
    return slab;
}

static Vec2 in_slab(const Slab *slab, Vec2 point) {
    const Vec2 offset = vec_sub(point, rect_centre(slab->box));
    return vec(vec_dot(slab->along, offset), vec_cross(slab->along, offset));
}

bool sling_outcrop_covers(const Outcrop *outcrop, Vec2 point) {
    for (int i = 0; i < outcrop->slab_count; i++) {
        const Slab *slab = &outcrop->slabs[i];
        const Vec2 local = in_slab(slab, point);
        if (fabsf(local.x) < slab->half.x + seam && fabsf(local.y) < slab->half.y + seam) {
            return true;
        }
    }
    return point.y > 0;
}

/* Keeps the part in which a number that goes from `start` to `end` is within `reach` of 0. */
static Stretch narrowed(Stretch stretch, float start, float end, float reach) {
    if (fabsf(end - start) < 1e-3f) {
        return fabsf(start) < reach ? stretch : (Stretch){0};
    }
    const float a = (-reach - start) / (end - start), b = (reach - start) / (end - start);
    return (Stretch){max_float(stretch.from, min_float(a, b)), min_float(stretch.to, max_float(a, b))};
}

/* Of a line, within a box about the origin. */
static Stretch part_within(Vec2 from, Vec2 to, Vec2 half) {
    return narrowed(narrowed((Stretch){0, 1}, from.x, to.x, half.x), from.y, to.y, half.y);
}

static int list_covered_parts(const Outcrop *outcrop, Edge side, Stretch *parts) {
    const Vec2 off = vec_scale(side.outward, 2 * seam), from = vec_add(side.from, off), to = vec_add(side.to, off);
    int count = 0;
    for (int i = 0; i < outcrop->slab_count; i++) {
        const Slab *slab = &outcrop->slabs[i];
        parts[count] = part_within(in_slab(slab, from), in_slab(slab, to), vec_add(slab->half, vec(seam, seam)));
        count += parts[count].from < parts[count].to;
    }
    return count;
}

static void add_open_parts(Outcrop *outcrop, Edge side, Rect area) {
    const Vec2 centre = rect_centre(area);
    const Stretch wanted =
        part_within(vec_sub(side.from, centre), vec_sub(side.to, centre), vec(area.w / 2, area.h / 2));
    Stretch covered[MAX_SLABS] = {0};
    const int count = list_covered_parts(outcrop, side, covered);
    for (float at = wanted.from; at < wanted.to && outcrop->edge_count < MAX_EDGES;) {
        Stretch next = {wanted.to, wanted.to};
        for (int i = 0; i < count; i++) {
            next = covered[i].to > at && covered[i].from < next.from ? covered[i] : next;
        }
        if ((next.from - at) * vec_distance(side.from, side.to) > shortest_edge) {
            outcrop->edges[outcrop->edge_count++] =
                (Edge){vec_lerp(side.from, side.to, at), vec_lerp(side.from, side.to, next.from), side.outward};
        }
        at = next.to;
    }
}

void sling_trace_outcrop(Outcrop *outcrop, const Piece *pieces, int piece_count, Rect area) {
    area.h = clamp(-seam - area.y, 0, area.h);
    outcrop->slab_count = outcrop->edge_count = 0;
    for (int i = 0; i < piece_count && outcrop->slab_count < MAX_SLABS; i++) {
        if (sling_piece_role(&pieces[i]) == ROLE_PLATFORM && rects_overlap(sling_art_box(&pieces[i]), area)) {
            outcrop->slabs[outcrop->slab_count++] = sling_slab_of(&pieces[i]);
        }
    }
    for (int i = 0; i < outcrop->slab_count; i++) {
        const Vec2 *corners = outcrop->slabs[i].corners;
        for (int side = 0; side < 4; side++) {
            const Vec2 from = corners[side], to = corners[(side + 1) % 4];
            add_open_parts(outcrop, (Edge){from, to, vec_perpendicular(vec_unit(vec_sub(from, to)))}, area);
        }
    }
}
