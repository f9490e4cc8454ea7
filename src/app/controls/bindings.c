#include "app/controls/bindings.h"

#include "app/controls/rebinding.h"
#include "app/controls/touch_layout.h"

static const Action arcade_actions[ARCADE_ACTION_COUNT] = {
    [ARCADE_PAUSE] = {"pause", N_("Pause"), {"P"}, .pad = {"start"}},
    [ARCADE_RESTART] = {"restart", N_("Restart"), {"R"}, .pad = {"y"}},
    [ARCADE_REWIND] = {"rewind", N_("Rewind"), {"Backspace"}, .pad = {"lefttrigger+"}},
    [ARCADE_BOSS] = {"boss", N_("Boss key"), {"F9"}, .pad = {"back"}},
    [ARCADE_FULL_SCREEN] = {"full_screen", N_("Full screen"), .keys = {"F11"}},
};

ActionPage action_page(int page) {
    if (page == ARCADE_PAGE) {
        return (ActionPage){"arcade", arcade_actions, ARCADE_ACTION_COUNT, 1, 1, ARCADE_ACTION_COUNT};
    }
    const Rules *rules = games[page].rules;
    const int halves = rules->actions[0].second.label ? 2 : 1;
    int rows = rules->action_count;
    while (!rules->actions[rows - 1].label) {
        rows--;
    }
    return (ActionPage){rules->id, rules->actions, rules->action_count, rules->player_count, halves, halves * rows};
}

int row_of_action(ActionPage list, int bit) {
    const int half = bit / list.action_count, action = bit % list.action_count, rows = list.count / list.halves;
    return half < list.halves && action < rows ? half * rows + action : -1;
}

static int action_of_row(ActionPage list, int row) {
    const int rows = list.count / list.halves;
    return row / rows * list.action_count + row % rows;
}

Action action_in_row(int page, int row) {
    const ActionPage list = action_page(page);
    const Action first = list.actions[action_of_row(list, row) % list.action_count];
    const SecondHalf second = first.second;
    return row < list.count / list.halves
               ? first
               : (Action){
                     first.name, second.label, {second.keys[0], second.keys[1]}, .pad = {first.pad[0], first.pad[1]}};
}

/* In the stored settings. */
static Phrase row_name(int page, int row) {
    return page == ARCADE_PAGE ? phrase("%s", arcade_actions[row].name)
                               : action_name(games[page].rules, action_of_row(action_page(page), row));
}

Device slot_device(Slot slot) {
    return slot < SLOT_MOUSE ? DEVICE_KEYBOARD : slot == SLOT_MOUSE ? DEVICE_MOUSE : DEVICE_PAD;
}

static void set_defaults(Bindings *bindings, int page) {
    for (int i = 0; i < action_page(page).count; i++) {
        const Action action = action_in_row(page, i);
        const char *const names[SLOT_COUNT] = {action.keys[0], action.keys[1], action.mouse, action.pad[0],
                                               action.pad[1]};
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            bindings->controls[page][i][slot] = control_named(slot_device(slot), names[slot]);
        }
    }
}

static void reset_unsound_games(Bindings *bindings) {
    for (int page = 0; page < GAME_COUNT; page++) {
        if (!rebinding_page_is_sound(bindings, page)) {
            set_defaults(bindings, page);
        }
    }
}

void bindings_reset_page(Bindings *bindings, int page) {
    set_defaults(bindings, page);
    if (!rebinding_page_is_sound(bindings, page)) {
        set_defaults(bindings, ARCADE_PAGE);
        reset_unsound_games(bindings);
    }
}

Bindings bindings_default(void) {
    Bindings bindings = {0};
    for (int page = 0; page < PAGE_COUNT; page++) {
        set_defaults(&bindings, page);
    }
    return bindings;
}

ActionSet bindings_lookup(const Bindings *bindings, int page, Control control) {
    const ActionPage list = action_page(page);
    if (control.device == DEVICE_TOUCH) {
        return ACTION(control.code) >> (page == ARCADE_PAGE ? MAX_ACTIONS : 0) & (ACTION(list.action_count) - 1);
    }
    ActionSet found = 0;
    for (int i = 0; i < list.count; i++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            found |= control_equal(bindings->controls[page][i][slot], control) ? ACTION(action_of_row(list, i)) : 0;
        }
    }
    return found;
}

/* Every touchpad has these two. */
static bool is_on_any_mouse(Control control) { return control.code == MOUSE_LEFT || control.code == MOUSE_RIGHT; }

Control bindings_preferred(const Bindings *bindings, int page, int row, Device device) {
    Control any = {0};
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Control control = bindings->controls[page][row][slot];
        if (control.device == device && (device != DEVICE_MOUSE || is_on_any_mouse(control))) {
            return control;
        }
        any = any.device == DEVICE_NONE ? control : any;
    }
    return any;
}

void bindings_label(const Bindings *bindings, int page, Device device, KeyLabels *labels) {
    const bool fingers_point = page != ARCADE_PAGE && touch_layout(games[page].rules, 0).pointing;
    labels->by_finger = device == DEVICE_TOUCH;
    labels->can_point = labels->by_finger ? fingers_point : device != DEVICE_PAD;
    const ActionPage list = action_page(page);
    for (int i = 0; i < max_int(list.halves, list.player_count) * list.action_count; i++) {
        /* Players beyond the keyboard's halves need a gamepad. */
        const int halves_end = list.halves * list.action_count, row = row_of_action(list, i % halves_end);
        const Control control =
            row < 0 ? (Control){0} : bindings_preferred(bindings, page, row, i < halves_end ? device : DEVICE_PAD);
        Phrase label = control.device ? control_label(control) : phrase("–");
        if (labels->by_finger) {
            label = touch_label(i < list.action_count ? list.actions[i].touch : TOUCH_NOTHING);
        }
        text_copy(labels->texts[i], sizeof labels->texts[i], label.text);
        labels->list[i] = labels->texts[i];
    }
}

cJSON *bindings_to_json(const Bindings *bindings) {
    cJSON *json = cJSON_CreateObject();
    for (int page = 0; page < PAGE_COUNT; page++) {
        const ActionPage list = action_page(page);
        cJSON *actions = cJSON_AddObjectToObject(json, list.name);
        for (int i = 0; i < list.count; i++) {
            cJSON *slots = cJSON_AddArrayToObject(actions, row_name(page, i).text);
            for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
                cJSON_AddItemToArray(slots, cJSON_CreateString(control_name(bindings->controls[page][i][slot]).text));
            }
        }
    }
    return json;
}

/* For a row that is newer than the stored settings. It takes a key over from the same action of the first half, where
 * that was only the other key, and goes without any that the player has put to another use. */
static void fit_new_row(Bindings *bindings, int page, int row) {
    const ActionPage list = action_page(page);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Control *control = &bindings->controls[page][row][slot];
        BindingPlace rival;
        if (rebinding_find_rival(bindings, (BindingPlace){page, row, slot}, *control, &rival)) {
            const bool is_spare =
                rival.page == page && rival.slot == SLOT_OTHER_KEY && rival.action == row - list.count / list.halves;
            *(is_spare ? &bindings->controls[page][rival.action][rival.slot] : control) = (Control){0};
        }
    }
}

static const cJSON *stored_row(const cJSON *json, int page, int row) {
    return cJSON_GetObjectItem(cJSON_GetObjectItem(json, action_page(page).name), row_name(page, row).text);
}

Bindings bindings_from_json(const cJSON *json) {
    Bindings bindings = bindings_default();
    for (int page = 0; json && page < PAGE_COUNT; page++) {
        const ActionPage list = action_page(page);
        for (int i = 0; i < list.count; i++) {
            const cJSON *slots = stored_row(json, page, i);
            for (Slot slot = 0; cJSON_IsArray(slots) && slot < SLOT_COUNT; slot++) {
                bindings.controls[page][i][slot] =
                    control_named(slot_device(slot), cJSON_GetStringValue(cJSON_GetArrayItem(slots, (int)slot)));
            }
        }
    }
    for (int page = 0; json && page < PAGE_COUNT; page++) {
        const ActionPage list = action_page(page);
        for (int row = 0; row < list.count; row++) {
            const bool may_be_new = row >= list.count / list.halves || action_in_row(page, row).since > 0;
            if (may_be_new && !stored_row(json, page, row)) {
                fit_new_row(&bindings, page, row);
            }
        }
        if (!rebinding_page_is_sound(&bindings, page)) {
            bindings_reset_page(&bindings, page);
        }
    }
    return bindings;
}
