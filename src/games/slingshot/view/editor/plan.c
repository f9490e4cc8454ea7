#include "games/slingshot/view/editor/plan.h"

#include <string.h>

/* The oldest steps are forgotten once all of them together hold this many pieces, which is about 10 MB. */
enum { MAX_UNDO_PIECES = 160000 };

static const char new_level[] = "<Level width='2'><Camera x='0' y='2' minWidth='20' maxWidth='30'/>"
                                "<Birds><Bird type='BirdRed'/><Bird type='BirdRed'/><Bird type='BirdRed'/></Birds>"
                                "<Slingshot x='-8' y='-2'/><GameObjects/></Level>";

bool sling_plan_read(Plan *plan, const Bytes *text, int *line, Error *error) {
    Bytes blank = {0};
    bytes_append(&blank, new_level, strlen(new_level));
    Layout layout = {0};
    const bool read = sling_layout_read_whole(&layout, &plan->margins, text ? text : &blank, line, error);
    bytes_free(&blank);
    sling_layout_free(read ? &plan->layout : &layout);
    if (read) {
        plan->layout = layout;
        sling_plan_select_all(plan, false);
        sling_plan_commit(plan);
    }
    return read;
}

static void forget_steps_from(Plan *plan, int first) {
    while (plan->step_count > first) {
        sling_layout_free(&plan->steps[--plan->step_count]);
    }
}

void sling_plan_free(Plan *plan) {
    forget_steps_from(plan, 0);
    sling_layout_free(&plan->layout);
    sling_margins_free(&plan->margins);
}

static bool is_as_committed(const Plan *plan) {
    Bytes now = sling_layout_write(&plan->layout, &plan->margins);
    Bytes before = sling_layout_write(&plan->steps[plan->step], &plan->margins);
    const bool same = strcmp(now.data, before.data) == 0;
    bytes_free(&now);
    bytes_free(&before);
    return same;
}

static bool history_is_full(const Plan *plan) {
    int pieces = 0;
    for (int i = 0; i < plan->step_count; i++) {
        pieces += plan->steps[i].piece_count;
    }
    return plan->step_count == MAX_UNDO_STEPS || pieces > MAX_UNDO_PIECES;
}

void sling_plan_commit(Plan *plan) {
    if (plan->step_count > 0 && is_as_committed(plan)) {
        return;
    }
    forget_steps_from(plan, plan->step + 1);
    while (history_is_full(plan)) {
        sling_layout_free(&plan->steps[0]);
        memmove(plan->steps, plan->steps + 1, (size_t)--plan->step_count * sizeof(Layout));
    }
    plan->step = plan->step_count++;
    plan->steps[plan->step] = sling_layout_copy(&plan->layout);
    plan->version++;
}

void sling_plan_revert(Plan *plan) {
    sling_layout_free(&plan->layout);
    plan->layout = sling_layout_copy(&plan->steps[plan->step]);
}

bool sling_plan_can_step(const Plan *plan, int direction) {
    return plan->step + direction >= 0 && plan->step + direction < plan->step_count;
}

void sling_plan_step(Plan *plan, int direction) {
    if (!sling_plan_can_step(plan, direction)) {
        return;
    }
    plan->step += direction;
    plan->version++;
    /* A step that only moved pieces leaves them selected. */
    if (plan->steps[plan->step].piece_count != plan->layout.piece_count) {
        sling_plan_select_all(plan, false);
    }
    sling_plan_revert(plan);
}

int sling_plan_count_role(const Plan *plan, Role role) {
    int count = 0;
    for (int i = 0; i < plan->layout.piece_count; i++) {
        count += sling_piece_role(&plan->layout.pieces[i]) == role;
    }
    return count;
}

int sling_plan_count_selected(const Plan *plan) {
    int count = 0;
    for (int i = 0; i < plan->layout.piece_count; i++) {
        count += plan->selected[i];
    }
    return count;
}

void sling_plan_select_all(Plan *plan, bool selected) {
    for (int i = 0; i < MAX_PLAN_PIECES; i++) {
        plan->selected[i] = selected && i < plan->layout.piece_count;
    }
}

void sling_plan_copy_selection(const Plan *plan, Group *group) {
    group->count = 0;
    for (int i = 0; i < plan->layout.piece_count; i++) {
        if (plan->selected[i]) {
            group->pieces[group->count++] = plan->layout.pieces[i];
        }
    }
}

void sling_plan_replace_selection(Plan *plan, const Group *group) {
    for (int i = 0, next = 0; i < plan->layout.piece_count; i++) {
        if (plan->selected[i]) {
            plan->layout.pieces[i] = group->pieces[next++];
        }
    }
}

bool sling_plan_add(Plan *plan, const Group *group) {
    int platforms = sling_plan_count_role(plan, ROLE_PLATFORM);
    for (int i = 0; i < group->count; i++) {
        platforms += sling_piece_role(&group->pieces[i]) == ROLE_PLATFORM;
    }
    if (platforms > MAX_PLATFORMS || plan->layout.piece_count + group->count - platforms > MAX_BODIES) {
        return false;
    }
    sling_plan_select_all(plan, false);
    for (int i = 0; i < group->count; i++) {
        Piece piece = group->pieces[i];
        piece.margin = 0; /* a copy must not share its original's id */
        plan->selected[plan->layout.piece_count] = true;
        sling_layout_add(&plan->layout, piece);
    }
    return true;
}

void sling_plan_delete_selection(Plan *plan) {
    int kept = 0;
    for (int i = 0; i < plan->layout.piece_count; i++) {
        if (!plan->selected[i]) {
            plan->layout.pieces[kept++] = plan->layout.pieces[i];
        }
    }
    plan->layout.piece_count = kept;
    sling_plan_select_all(plan, false);
}
