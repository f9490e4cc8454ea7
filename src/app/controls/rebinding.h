/* Which controls an action may take, and what happens to the action that had one before. */
#pragma once

#include "app/controls/bindings.h"

typedef struct {
    int page, action;
    Slot slot;
} BindingPlace;

/* Why the place cannot take the control, marked with N_; or NULL. */
const char *rebinding_refusal(BindingPlace place, Control control);

/* Finds another action that has the control, and could be in use at the same time. */
bool rebinding_find_rival(const Bindings *bindings, BindingPlace place, Control control, BindingPlace *rival);

/* Whether every control on the page is allowed, and has no rival. */
bool rebinding_page_is_sound(const Bindings *bindings, int page);

/* Binds the control; a rival gets the place's old one. Returns a refusal, or NULL when it is done. */
const char *rebind(Bindings *bindings, BindingPlace place, Control control);
