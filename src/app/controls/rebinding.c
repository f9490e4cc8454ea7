#include "app/controls/rebinding.h"

#include "app/controls/menu_input.h"

static bool is_system_key(Control control) {
    static const char *const names[] = {"Left GUI", "Right GUI", "Left Alt", "PrintScreen",
                                        "CapsLock", "Numlock",   NULL};
    return control.device == DEVICE_KEYBOARD ? text_find(names, control_name(control).text) >= 0
                                             : control_is(control, DEVICE_PAD, "guide");
}

const char *rebinding_refusal(BindingPlace place, Control control) {
    const bool for_arcade = place.page == ARCADE_PAGE;
    if (control.device == DEVICE_NONE) {
        return NULL;
    }
    if (always_pauses(control) && !(for_arcade && place.action == ARCADE_PAUSE && control.device == DEVICE_PAD)) {
        return N_("That one always pauses, so that the menus are never out of reach.");
    }
    if (is_system_key(control)) {
        return N_("The system keeps that one for itself.");
    }
    if (!control_equal(control_named(control.device, control_name(control).text), control)) {
        return N_("That key has no name, so it could not be saved.");
    }
    if (for_arcade && (menu_command_for(control) != UI_NOTHING || control_equal(control, leaving_key()))) {
        return N_("The menus need that one, so it cannot be an arcade key.");
    }
    return NULL;
}

static bool can_clash(BindingPlace a, BindingPlace b) {
    if (a.page != b.page) {
        return a.page == ARCADE_PAGE || b.page == ARCADE_PAGE;
    }
    if ((action_in_row(a.page, a.action).shares_with & ACTION(b.action)) ||
        (action_in_row(b.page, b.action).shares_with & ACTION(a.action))) {
        return false;
    }
    /* Each half's gamepad is another one. */
    const int half = action_page(a.page).count / action_page(a.page).halves;
    return a.action != b.action && (slot_device(a.slot) != DEVICE_PAD || a.action / half == b.action / half);
}

/* Steps through every place of every page; start from {0}. */
static bool next_place(BindingPlace *place) {
    if (++place->slot == SLOT_COUNT) {
        place->slot = 0;
        place->action++;
    }
    if (place->action == action_page(place->page).count) {
        place->action = 0;
        place->page++;
    }
    return place->page < PAGE_COUNT;
}

static Control control_at(const Bindings *bindings, BindingPlace place) {
    return bindings->controls[place.page][place.action][place.slot];
}

bool rebinding_find_rival(const Bindings *bindings, BindingPlace place, Control control, BindingPlace *rival) {
    *rival = (BindingPlace){0};
    do {
        if (control.device != DEVICE_NONE && control_equal(control_at(bindings, *rival), control) &&
            can_clash(place, *rival)) {
            return true;
        }
    } while (next_place(rival));
    return false;
}

bool rebinding_page_is_sound(const Bindings *bindings, int page) {
    BindingPlace place = {.page = page};
    do {
        BindingPlace rival;
        const Control control = control_at(bindings, place);
        if (rebinding_refusal(place, control) || rebinding_find_rival(bindings, place, control, &rival)) {
            return false;
        }
    } while (next_place(&place) && place.page == page);
    return true;
}

const char *rebind(Bindings *bindings, BindingPlace place, Control control) {
    const Control old = control_at(bindings, place);
    BindingPlace rival;
    /* An arcade key is the same in every game, so trading one away trades the pair in all of them. */
    const bool everywhere = rebinding_find_rival(bindings, place, control, &rival) && rival.page == ARCADE_PAGE;
    Bindings changed = *bindings;
    changed.controls[place.page][place.action][place.slot] = control;
    const char *refusal = rebinding_refusal(place, control);
    BindingPlace other = {0};
    do {
        const Control held = control_at(bindings, other);
        const bool same_action = other.page == place.page && other.action == place.action;
        Control *slot = &changed.controls[other.page][other.action][other.slot];
        if (held.device == DEVICE_NONE || (same_action && other.slot == place.slot)) {
            continue;
        }
        if (control_equal(held, control) && (same_action || can_clash(place, other))) {
            *slot = old;
            refusal = refusal ? refusal : rebinding_refusal(other, old);
        } else if (everywhere && control_equal(held, old)) {
            *slot = control;
        }
    } while (next_place(&other));
    if (!refusal) {
        *bindings = changed;
    }
    return refusal;
}
