/* The one table from keys, mouse buttons and gamepad controls to actions: a page for each game, and one for the
 * arcade's own actions. The menus' controls are not in it, so no binding can lock the player out of them.
 *
 * A page has a row for each action. Where two people can share the keyboard, a second half of rows follows. */
#pragma once

#include "app/catalogue/games.h"
#include "platform/control.h"

typedef enum {
    ARCADE_PAUSE,
    ARCADE_RESTART,
    ARCADE_REWIND,
    ARCADE_BOSS,
    ARCADE_FULL_SCREEN,
    ARCADE_ACTION_COUNT
} ArcadeAction;

typedef enum { SLOT_KEY, SLOT_OTHER_KEY, SLOT_MOUSE, SLOT_PAD, SLOT_OTHER_PAD, SLOT_COUNT } Slot;

/* A game's page has the game's index. */
enum { ARCADE_PAGE = GAME_COUNT, PAGE_COUNT };

enum { MAX_ROWS = 2 * MAX_ACTIONS };

typedef struct {
    Control controls[PAGE_COUNT][MAX_ROWS][SLOT_COUNT];
} Bindings;

typedef struct {
    const char *name;
    const Action *actions;
    int action_count, player_count;
    int halves; /* 1 or 2 */
    int count;  /* of rows */
} ActionPage;

ActionPage action_page(int page);

/* The row that binds this bit of an ActionSet, or -1. */
int row_of_action(ActionPage list, int bit);

/* The row's label and default controls. */
Action action_in_row(int page, int row);

Device slot_device(Slot slot);

/* Puts one page back to its defaults, and any other that would then clash with it. */
void bindings_reset_page(Bindings *bindings, int page);
Bindings bindings_default(void);

/* The actions that the control is bound to; those of the second half count as the second player's. */
ActionSet bindings_lookup(const Bindings *bindings, int page, Control control);

/* The row's first control on that device, or else on any. */
Control bindings_preferred(const Bindings *bindings, int page, int row, Device device);

/* What a view shows in its prompts, for each bit of an ActionSet. */
typedef struct {
    char texts[MAX_PLAYERS * MAX_ACTIONS][32];
    const char *list[MAX_PLAYERS * MAX_ACTIONS];
    bool can_point, by_finger;
} KeyLabels;

void bindings_label(const Bindings *bindings, int page, Device device, KeyLabels *labels);

cJSON *bindings_to_json(const Bindings *bindings);

/* What is missing keeps its default; a page that is unusable as it stands goes back to its defaults. */
Bindings bindings_from_json(const cJSON *json);
