/* The one table from keys, mouse buttons and gamepad controls to actions: a page for each game, and one for the
 * arcade's own actions. The menus' controls are not in it, so no binding can lock the player out of them. */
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

typedef struct {
    Control controls[PAGE_COUNT][MAX_ACTIONS][SLOT_COUNT];
} Bindings;

typedef struct {
    const char *name;
    const Action *actions;
    int count;
} ActionPage;

ActionPage action_page(int page);
Device slot_device(Slot slot);

/* Puts one page back to its defaults, and any other that would then clash with it. */
void bindings_reset_page(Bindings *bindings, int page);
Bindings bindings_default(void);

/* The actions of a page that a control stands for. `pad` is the gamepad that it is on, if any. */
ActionSet bindings_lookup(const Bindings *bindings, int page, Control control, int pad);

/* The action's first control on that device, or else on any. */
Control bindings_preferred(const Bindings *bindings, int page, int action, Device device);

/* What a view shows in its prompts. */
typedef struct {
    char texts[MAX_ACTIONS][32];
    const char *list[MAX_ACTIONS];
    bool can_point;
} KeyLabels;

void bindings_label(const Bindings *bindings, int page, Device device, KeyLabels *labels);

cJSON *bindings_to_json(const Bindings *bindings);

/* What is missing keeps its default; a page that is unusable as it stands goes back to its defaults. */
Bindings bindings_from_json(const cJSON *json);
