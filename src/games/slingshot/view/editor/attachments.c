#include "games/slingshot/view/editor/attachments.h"

#include "games/slingshot/rules/joints.h"
#include "games/slingshot/rules/tuning.h"
#include "games/slingshot/view/editor/geometry.h"

/* Among the layout's pieces: a body, or the platform that a fixed place is on; or else -1. */
static int piece_held(const Layout *layout, Hold hold) {
    if (hold.body == NO_BODY) {
        return hold.on_wall ? sling_piece_at(layout, hold.offset, JOINT_REACH) : -1;
    }
    int piece = -1;
    for (int bodies = 0; bodies <= hold.body;) {
        bodies += sling_piece_role(&layout->pieces[++piece]) != ROLE_PLATFORM;
    }
    return piece;
}

static Fitting fitting_of(const Layout *layout, const Added *joint) {
    return sling_fit_joint(layout, sling_joint_kind(joint->kind), joint->index);
}

/* How far the place has gone with what it held; false if that is not selected. */
static bool find_shift(const Plan *plan, Hold hold, Vec2 place, Vec2 *shift) {
    const Layout *before = sling_plan_committed(plan);
    const int piece = piece_held(before, hold);
    if (piece < 0 || !plan->selected[piece]) {
        return false;
    }
    const Piece *from = &before->pieces[piece], *to = &plan->layout.pieces[piece];
    const Vec2 own = vec_rotate(vec_sub(place, sling_piece_centre(from)), -sling_piece_angle(from));
    const Vec2 stretched =
        vec(own.x * (float)fabs(to->scale_x / from->scale_x), own.y * (float)fabs(to->scale_y / from->scale_y));
    *shift = vec_sub(vec_add(sling_piece_centre(to), vec_rotate(stretched, sling_piece_angle(to))), place);
    return true;
}

/* A pin goes with either of its bodies, and a balloon with what it carries. */
static void bring_along(const Plan *plan, Added *joint) {
    static const float least_shift = 0.00005f;
    const Fitting fitting = fitting_of(sling_plan_committed(plan), joint);
    Vec2 places[MAX_PLACES] = {0}, shifts[MAX_PLACES] = {0};
    const int count = sling_addition_places(joint, places);
    if (sling_is_span(joint->kind)) {
        find_shift(plan, fitting.ends[1], places[1], &shifts[1]);
        find_shift(plan, fitting.ends[0], places[0], &shifts[0]);
        shifts[0] = joint->kind == ADDED_BALLOON ? shifts[1] : shifts[0];
    } else {
        if (!find_shift(plan, fitting.ends[1], places[0], &shifts[0])) {
            find_shift(plan, fitting.ends[0], places[0], &shifts[0]);
        }
        find_shift(plan, fitting.button, places[1], &shifts[1]);
    }
    for (int i = 0; i < count; i++) {
        if (vec_length(shifts[i]) > least_shift) {
            sling_addition_put_place(joint, i, vec_add(places[i], shifts[i]));
        }
    }
}

void sling_bring_joints_along(Plan *plan) {
    for (Added each = BEFORE_ADDITIONS; sling_next_addition(sling_plan_committed(plan), &each);) {
        if (sling_is_joint(each.kind) && !sling_plan_has_selected(plan, &each)) {
            Added joint = each;
            bring_along(plan, &joint);
            sling_added_replace(&plan->layout, sling_element_of(&joint), joint.index, joint.numbers);
        }
    }
}

typedef struct {
    int selected, others;
} Bodies;

static Bodies bodies_held(const Plan *plan, const Added *addition) {
    const Layout *layout = sling_plan_committed(plan);
    Bodies bodies = {0};
    if (!sling_is_joint(addition->kind)) {
        return bodies;
    }
    const Fitting fitting = fitting_of(layout, addition);
    for (int end = 0; end < 2; end++) {
        if (fitting.ends[end].body != NO_BODY) {
            const bool selected = plan->selected[piece_held(layout, fitting.ends[end])];
            bodies.selected += selected;
            bodies.others += !selected;
        }
    }
    return bodies;
}

bool sling_selection_is_jointed(const Plan *plan) {
    bool jointed = false;
    for (Added each = BEFORE_ADDITIONS; !jointed && sling_next_addition(sling_plan_committed(plan), &each);) {
        jointed = bodies_held(plan, &each).selected > 0;
    }
    return jointed;
}

static void select_joints(Plan *plan, int most_other_bodies) {
    for (Added each = BEFORE_ADDITIONS; sling_next_addition(sling_plan_committed(plan), &each);) {
        const Bodies bodies = bodies_held(plan, &each);
        if (bodies.selected > 0 && bodies.others <= most_other_bodies) {
            sling_plan_select_addition(plan, &each, true);
        }
    }
}

void sling_select_own_joints(Plan *plan) { select_joints(plan, 0); }
void sling_select_all_their_joints(Plan *plan) { select_joints(plan, 1); }
