/* What the app hands to a game's own screens (a mode picker, a world map, a store), and what they may ask
 * of it in return. */
#pragma once

#include "core/rules.h"
#include "media/drawing/ornaments.h"
#include "media/widgets/widgets.h"

/* The screens' own memory: the open page, a scroll position. It starts zeroed. */
typedef struct GameMenu GameMenu;

typedef enum {
    MENU_STAY,
    MENU_LEAVE,
    MENU_PLAY,
    MENU_PLAY_UNASKED, /* the player has said that they are ready, so the start card goes by itself */
    MENU_CONTINUE,
    MENU_MY_LEVELS,
    MENU_SAVES,
    MENU_RANKING,
    MENU_ACHIEVEMENTS,
    MENU_HELP,
    MENU_SETTINGS,
} MenuRequest;

typedef struct Menu Menu;
struct Menu {
    Ui *ui;
    Canvas *canvas;
    const Progress *progress;
    const char *const *key_labels; /* of each action's current binding */
    bool can_continue;             /* a run was left unfinished */
    bool reads_files;              /* so the player may have levels of their own */
    bool wants_store;              /* for one frame: the player has asked for it on the result card */
    int today;                     /* as 20270131 */
    float seconds;                 /* a clock for animation */

    /* The screen's answer. Escape leaves, unless the screen asked ui_back_pressed itself. */
    MenuRequest request;
    int level_index; /* to play, or to open the ranking at */

    /* The progress changes only between these two calls. `begin_change` reads it afresh, as another copy
     * of the program may have changed it, so check prices after it. `end_change` stores it and awards
     * achievements. */
    GameProgress *(*begin_change)(Menu *menu);
    void (*end_change)(Menu *menu);
    /* In its place after buying what can be owned only once. If a backup brings the same ware, it is paid for once. */
    void (*end_purchase)(Menu *menu, const char *ware);

    /* Shows a short message, already translated. */
    void (*tell)(Menu *menu, const char *message);
};

static inline void menu_play(Menu *menu, int level_index) {
    menu->request = MENU_PLAY;
    menu->level_index = level_index;
}

/* The screen is a body between margins, over a band from side to side that holds the footer's row. */
Rect menu_body(float top_margin);
Rect menu_band(void);
Rect menu_footer_row(void);

/* The buttons that games share: back, continue, my levels, saves, ranking, achievements, help, settings. */
void menu_footer(Menu *menu);
