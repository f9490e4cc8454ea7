/* How a game looks and sounds. A view reads the state and never changes it. The app supplies everything
 * around play: the ready, pause and result screens, help pages, rankings, achievements and saves. */
#pragma once

#include "media/contract/editor.h"
#include "media/effects/effects.h"

/* The view's own memory: a camera, a scarf, a score that counts up. It is never saved; it is zeroed, and
 * `enter` is called, whenever the state jumps (a start, a load, a seek, each frame of a rewind). */
typedef struct GameScene GameScene;

typedef struct {
    const GameLevel *level;
    const GameState *previous, *current;     /* the same once the run is over */
    float alpha;                             /* how far to draw from `previous` to `current` */
    const GameState *ghost_previous, *ghost; /* another run of this level to show faintly, or NULL */
    float seconds;                 /* a clock for idle motion; it runs on after the result, but not in a pause */
    const Progress *progress;      /* for records on the HUD */
    const char *const *key_labels; /* of each action's current binding, on the device last used */
    bool can_point;                /* the player has a mouse or a finger to hand, and not a gamepad */
    bool calm;                     /* the player has turned flashes off */
} Frame;

/* A row of the ready screen: the keys of these actions, then the text. */
typedef struct {
    ActionSet actions;
    bool pointer;     /* the mouse itself does this too */
    const char *text; /* marked with N_ */
} Lesson;

enum { MAX_LESSONS = 6, MAX_RESULT_ROWS = 6 };

typedef struct {
    const char *title, *text; /* marked with N_ */
    /* Draws the page's picture in an area of 520 x 380, which clips it. */
    void (*illustrate)(Canvas *canvas, Rect area, float seconds);
} HelpPage;

typedef struct {
    const char *label; /* translated */
    Phrase value;
} ResultRow;

typedef struct {
    Phrase headline; /* "You Win" */
    bool shows_stars;
    ResultRow rows[MAX_RESULT_ROWS];
    int row_count;
    float delay_seconds; /* how long the scene plays on before the card covers it; any key cuts this short */
} ResultCard;

static inline void result_add_row(ResultCard *card, const char *label, Phrase value) {
    if (card->row_count < MAX_RESULT_ROWS) {
        card->rows[card->row_count++] = (ResultRow){label, value};
    }
}

typedef struct {
    /* On the launcher. */
    const char *title, *tagline; /* marked with N_ */
    Color accent;
    const Asset *cover; /* 240 x 300, of which the middle 180 always shows */
    int demo_level;     /* the one that the bot plays on the card */
    float demo_lean;    /* the card cuts the sides off: -1 keeps the left one, 1 the right */
    /* The card's line of record, such as "Best 1,204 m"; empty for a new player. */
    Phrase (*describe_record)(const Progress *progress);

    /* Play. */
    size_t scene_size;
    void (*enter)(GameScene *scene, const Frame *frame);
    void (*react)(GameScene *scene, Effects *effects, const Frame *frame, const Event *event);
    /* Once a tick, after `react`; also on the ready screen and after the result, when the state stands still. */
    void (*animate)(GameScene *scene, Effects *effects, const Frame *frame);
    /* Must cover the whole screen. */
    void (*draw)(const GameScene *scene, const Effects *effects, Canvas *canvas, const Frame *frame);
    /* Left out of demos. Keep the top right 64 x 64 free for the pause button. */
    void (*draw_hud)(const GameScene *scene, Canvas *canvas, const Frame *frame);
    const Asset *(*tune)(const Frame *frame);
    /* Optional: ticks per sixtieth of a second, for slow motion or fast-forward; at most 8. */
    float (*pace)(const Frame *frame);
    /* Fills up to MAX_LESSONS and returns how many. */
    int (*teach)(const Frame *frame, Lesson *lessons);
    void (*describe_result)(const Frame *frame, ResultCard *card);
    bool teaches_aside;  /* the ready card stands at the left, so as not to hide the level */
    bool shows_cursor;   /* during play */
    bool counts_in;      /* after a pause */
    bool guards_restart; /* runs are long, so the restart key must be held */
    bool shows_ghost;    /* of the best run, or of the bot as "show me" on a level with a fixed seed */

    const HelpPage *help;
    int help_page_count;

    /* The game's own screens, which open from its card. `menu` draws the whole screen, every frame. */
    size_t menu_size;
    void (*menu)(GameMenu *memory, Menu *menu);
    const Asset *menu_tune;

    /* A game that reads level files makes new ones in one of these two ways. */
    const LevelEditor *editor;
    const Asset *const *starter_files; /* a level to copy, then the files that it needs, then NULL */
} View;
