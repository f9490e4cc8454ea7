/* Joints have only places, so the editor has to keep them with the pieces that they hold. */
#pragma once

#include "games/slingshot/view/editor/plan.h"

/* Moves the ends that held a selected piece at the last commit to where that piece has taken them. */
void sling_bring_joints_along(Plan *plan);

/* Whether a joint held a selected body at the last commit. */
bool sling_selection_is_jointed(const Plan *plan);

/* Adds to the selection the joints that hold selected bodies and no others, or those that hold any. */
void sling_select_own_joints(Plan *plan);
void sling_select_all_their_joints(Plan *plan);
