/* What the table of controls and its rebinding dialog share. */
#pragma once

#include "app/controls/rebinding.h"
#include "app/shell/app.h"

/* Marked with N_. */
const char *controls_page_title(int page);

const char *controls_action_label(BindingPlace place);

/* Listens for the place's new control. */
void open_rebinding(App *app, const Game *game, BindingPlace place);
