#include "games/slingshot/view/editor/snapping.h"

#include "base/memory.h"
#include "games/slingshot/rules/tuning.h"

/* A piece fits a gap that is this much too low for it. */
static const float fit_slack = 0.006f;

static bool has_platform(const Group *group) {
    for (int i = 0; i < group->count; i++) {
        if (sling_piece_role(&group->pieces[i]) == ROLE_PLATFORM) {
            return true;
        }
    }
    return false;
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
    if (has_platform(group)) {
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
    if (!has_platform(group)) {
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

Guide sling_snap_group(Group *group, const Plan *plan, float reach) {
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
