/* Pieces that several of the arcade's screens are made of. */
#pragma once

#include "app/shell/app.h"
#include "media/assets.h"

enum { PAGE_BACK_WIDTH = 160, PAGE_PAGER_WIDTH = 240, PAGE_BUTTON_GAP = 14 };

/* What a page leaves for its content. */
typedef struct {
    Rect heading; /* for buttons, up to the game's name */
    Rect body;
    Rect footer;   /* the back button has its left end */
    Rect footnote; /* the rest of the footer, level with its buttons' labels */
} PageAreas;

PageAreas page_areas(void);

/* The schoolyard behind the launcher and the pages. */
void draw_backdrop(Canvas *canvas, float seconds);
void draw_logo(Canvas *canvas, Vec2 bottom, float seconds);

/* A page's backdrop, panel and title. `game` may be NULL. */
PageAreas page_begin(App *app, const Asset *icon, const char *title, const Game *game);

/* At the footer's right end. */
void page_pager(Ui *ui, int *page, int page_count);

/* The back button and the page's entrance. It closes the screen if the player goes back. */
void page_end(App *app, Ui *ui);

/* A screen comes up out of the dark. */
void draw_entrance(Canvas *canvas, const Ui *ui);

/* Darkens what is behind a card. */
void draw_veil(Canvas *canvas, float strength);

/* A panel in the middle of the screen, or `lift` above it. Returns its place. */
Rect draw_dialog(Canvas *canvas, float width, float height, float lift, Color color);

/* On the screen's middle line, this far from its top or bottom. */
static inline Vec2 below_top(float gap) { return point_of(rect_inset(WHOLE_SCREEN, 0, gap), AT_TOP); }
static inline Vec2 above_bottom(float gap) { return point_of(rect_inset(WHOLE_SCREEN, 0, gap), AT_BOTTOM); }

/* Where a word to the player goes during play, clear of the games' HUDs. */
#define PROMPT_PLACE below_top(130)

/* The scene, small, with its corners rounded off in the colour of the card behind it. */
void draw_thumbnail(Canvas *canvas, const Showing *showing, Rect picture, Color backing);

/* The round button at the top right of a game, which is for the mouse alone. */
#define CORNER_BUTTON anchored(rect_grow(WHOLE_SCREEN, -2), AT_TOP_RIGHT, 60, 60)
void draw_corner_button(App *app, const Asset *icon);

/* The label of an arcade action's control. */
const char *arcade_key(const App *app, ArcadeAction action);

const char *carry_on_text(const App *app);

/* For the button that leaves a run: where it leads, or the `usual` label, marked with N_, if that is the menu. */
const char *way_back_label(const App *app, const char *usual);

typedef struct {
    const char *key, *text;
} Hint;

/* A centred row of keys with what they do; nothing on a touch screen, where keys have no labels. */
void draw_hints(Canvas *canvas, Vec2 centre, const Hint *hints, int count);
