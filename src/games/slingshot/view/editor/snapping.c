#include "games/slingshot/view/editor/snapping.h"

#include "base/memory.h"
#include "games/slingshot/rules/tuning.h"
#include "games/slingshot/view/editor/attachments.h"

/* A piece fits a gap that is this much too low for it. */
static const float fit_slack = 0.006f;
static const float boat_freeboard = 0.2f; /* of its middle, over the water */

static bool has_platform(const Group *group) {
    for (int i = 0; i < group->count; i++) {
        if (sling_piece_role(&group->pieces[i]) == ROLE_PLATFORM) {
            return true;
        }
    }
    return false;
}

static bool stays_in_the_air(const Group *group, const Plan *plan) {
    bool stays = group->addition_count > 0 || has_platform(group) || sling_selection_is_jointed(plan);
    for (int i = 0; i < group->count; i++) {
        stays = stays || (sling_shapes[group->pieces[i].shape].iron && group->pieces[i].shape != SHAPE_IRON_BALL);
    }
    return stays;
}

static const Moon *moon_that_pulls(const Layout *layout, Vec2 at) {
    const Moon *nearest = NULL;
    float least = INFINITY;
    for (const Moon *moon = layout->moons; moon < layout->moons + layout->moon_count; moon++) {
        const float distance = vec_distance(at, sling_moon_centre(moon));
        if (distance < moon->reach && distance - moon->radius < least) {
            least = distance - (float)moon->radius;
            nearest = moon;
        }
    }
    return nearest;
}

/* A pig stands on his feet, and a block on whichever side is more nearly down. */
static void stand_on_moon(Group *group, const Moon *moon) {
    static const float pull_in = 0.35f; /* world units above the surface */
    Piece *piece = group->pieces;
    const Vec2 arm = vec_sub(sling_piece_centre(piece), sling_moon_centre(moon)), size = sling_piece_size(piece);
    const double upright = vec_angle(arm) * 180 / PI - 90;
    const int quarters = sling_piece_role(piece) == ROLE_PIG ? 0 : (int)round((piece->rotation - upright) / 90);
    const float rest = (float)moon->radius + fabsf(quarters % 2 ? size.x : size.y) / 2;
    if (vec_length(arm) < rest + pull_in) {
        piece->rotation = sling_tidy(remainder(upright + 90 * quarters, 360));
        sling_group_move(group, vec_sub(vec_polar(vec_angle(arm), rest), arm));
    }
}

typedef struct {
    Span *list;
    int count, capacity;
} Spans;

static void add_span(Spans *spans, Span span) {
    if (span.low < span.high) {
        spans->list = reserve(spans->list, &spans->capacity, spans->count + 1, sizeof span);
        spans->list[spans->count++] = span;
    }
}

/* The heights to which the group cannot be raised. */
static Spans find_blocked_heights(const Group *group, const Plan *plan) {
    Hull *hulls = allocate((size_t)group->count * sizeof(Hull));
    for (int i = 0; i < group->count; i++) {
        hulls[i] = sling_hull_of(&group->pieces[i]);
    }
    Spans blocked = {0};
    add_span(&blocked, (Span){-INFINITY, GROUND_Y - sling_bounds_of(group->pieces, group->count).y});
    for (int other = 0; other < plan->layout.piece_count; other++) {
        if (!plan->selected[other]) {
            const Hull obstacle = sling_hull_of(&plan->layout.pieces[other]);
            for (int i = 0; i < group->count; i++) {
                add_span(&blocked, sling_overlap_span(&hulls[i], &obstacle));
            }
        }
    }
    for (const Pool *pool = plan->layout.pools; pool < plan->layout.pools + plan->layout.pool_count; pool++) {
        const Piece *first = group->pieces;
        if (first->shape == SHAPE_BOAT && first->x > pool->left && first->x < pool->right) {
            add_span(&blocked, (Span){-INFINITY, (float)(pool->top - first->y) + boat_freeboard});
        }
    }
    free(hulls);
    return blocked;
}

static float nearest_free_height(const Spans *blocked, bool upward) {
    float height = 0;
    for (bool moved = true; moved;) {
        moved = false;
        for (const Span *span = blocked->list; span < blocked->list + blocked->count; span++) {
            if (height > span->low + fit_slack && height < span->high - fit_slack) {
                height = upward ? span->high : span->low;
                moved = true;
            }
        }
    }
    return height;
}

void sling_land_group(Group *group, const Plan *plan) {
    if (stays_in_the_air(group, plan)) {
        sling_lift_out_of_ground(group);
        return;
    }
    const Moon *moon = moon_that_pulls(&plan->layout, rect_centre(sling_group_bounds(group)));
    if (moon) {
        if (group->count == 1) {
            stand_on_moon(group, moon);
        }
        sling_lift_out_of_ground(group);
        return;
    }
    const Spans blocked = find_blocked_heights(group, plan);
    const float above = nearest_free_height(&blocked, true), below = nearest_free_height(&blocked, false);
    const float start = above < -below ? above : below;
    float rest = -INFINITY;
    for (int i = 0; i < blocked.count; i++) {
        if (blocked.list[i].high <= start + fit_slack) {
            rest = max_float(rest, blocked.list[i].high);
        }
    }
    free(blocked.list);
    sling_group_move(group, vec(0, rest));
}

void sling_lift_out_of_ground(Group *group) {
    if (group->count > 0 && !has_platform(group) && group->pieces[0].shape != SHAPE_BIG_WHEEL) {
        sling_group_move(group, vec(0, max_float(GROUND_Y - sling_bounds_of(group->pieces, group->count).y, 0)));
    }
}

typedef struct {
    float shift, line;
    bool found;
} Pull;

/* Side to side, or middle to middle; and a middle goes on a side, which is how a beam is shared by a post. */
static void try_lining_up(Pull *pull, Span own, Span other) {
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            const float line = lerp(other.low, other.high, (float)j / 2);
            const float shift = line - lerp(own.low, own.high, (float)i / 2);
            if (fabsf(shift) < fabsf(pull->shift)) {
                *pull = (Pull){shift, line, true};
            }
        }
    }
}

Vec2 sling_snap_place(AddedKind kind, Vec2 place, const Layout *layout, float reach) {
    Vec2 snapped = vec(snap_to_grid(place.x), snap_to_grid(place.y));
    float nearest = 1.5f * reach;
    for (int i = 0; sling_is_joint(kind) && i < layout->piece_count; i++) {
        const Vec2 centre = sling_piece_centre(&layout->pieces[i]);
        if (vec_distance(place, centre) <= nearest) {
            nearest = vec_distance(place, centre);
            snapped = centre;
        }
    }
    return snapped;
}

Guide sling_snap_group(Group *group, const Plan *plan, float reach) {
    if (group->count == 0) {
        const Vec2 anchor = sling_addition_anchor(group->additions);
        sling_group_move(group,
                         vec_sub(sling_snap_place(group->additions[0].kind, anchor, &plan->layout, reach), anchor));
        return (Guide){0};
    }
    const Rect own = sling_bounds_of(group->pieces, group->count);
    Pull across = {.shift = reach}, up = {.shift = reach};
    try_lining_up(&up, (Span){own.y, own.y + own.h}, (Span){GROUND_Y, GROUND_Y});
    for (int i = 0; i < plan->layout.piece_count; i++) {
        if (!plan->selected[i]) {
            const Rect other = sling_hull_of(&plan->layout.pieces[i]).bounds;
            try_lining_up(&across, (Span){own.x, own.x + own.w}, (Span){other.x, other.x + other.w});
            try_lining_up(&up, (Span){own.y, own.y + own.h}, (Span){other.y, other.y + other.h});
        }
    }
    const Vec2 centre = rect_centre(own);
    sling_group_move(group, vec(across.found ? across.shift : snap_to_grid(centre.x) - centre.x,
                                up.found ? up.shift : snap_to_grid(centre.y) - centre.y));
    sling_land_group(group, plan);
    return (Guide){across.found, across.line};
}
