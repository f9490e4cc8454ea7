/* The level on the drawing board: its layout, what is selected, and the steps that can be undone. The layout is
 * changed freely, and sling_plan_commit makes what has happened since the last one a single step. */
#pragma once

#include "games/slingshot/rules/layout_writer.h"

enum { MAX_PLAN_PIECES = MAX_BODIES + MAX_PLATFORMS, MAX_UNDO_STEPS = 500 };

/* Pieces that are handled as one. */
typedef struct {
    Piece pieces[MAX_PLAN_PIECES];
    int count;
} Group;

/* Starts as {0}. */
typedef struct {
    Layout layout;
    Margins margins;
    bool selected[MAX_PLAN_PIECES];
    Layout steps[MAX_UNDO_STEPS]; /* oldest first */
    int step_count, step;         /* the layout was last committed as steps[step] */
    int version;                  /* goes up whenever the committed level changes */
} Plan;

/* As LevelEditor.read. */
bool sling_plan_read(Plan *plan, const Bytes *text, int *line, Error *error);
void sling_plan_free(Plan *plan);

/* Makes no step if nothing has changed. */
void sling_plan_commit(Plan *plan);

/* Goes back to the last commit, and keeps the selection. */
void sling_plan_revert(Plan *plan);

/* -1 undoes and 1 redoes. */
bool sling_plan_can_step(const Plan *plan, int direction);
void sling_plan_step(Plan *plan, int direction);

int sling_plan_count_role(const Plan *plan, Role role);
int sling_plan_count_selected(const Plan *plan);
void sling_plan_select_all(Plan *plan, bool selected);

void sling_plan_copy_selection(const Plan *plan, Group *group);

/* The group must have come from sling_plan_copy_selection. */
void sling_plan_replace_selection(Plan *plan, const Group *group);

/* Selects what it adds. False, with nothing added, if that would pass the game's limits. */
bool sling_plan_add(Plan *plan, const Group *group);

void sling_plan_delete_selection(Plan *plan);
