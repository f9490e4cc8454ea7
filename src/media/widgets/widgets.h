/* Immediate-mode widgets: a screen is one function that draws itself and returns what was chosen. Each
 * works by keyboard, mouse and gamepad. Widgets are known by their order within the screen, and the focus
 * moves between them by their places. All are in screen units, on the canvas's current layer. */
#pragma once

#include "media/drawing/lettering.h"
#include "media/drawing/palette.h"
#include "media/drawing/sprite.h"
#include "media/widgets/layout.h"

typedef struct Ui Ui;

/* A place that takes the focus, for a widget that the caller draws. */
typedef struct {
    bool focused;
    bool chosen; /* clicked or confirmed in this frame */
    float glow;  /* eases from 0 to 1 with the focus */
} Spot;

Spot ui_spot(Ui *ui, Rect area);

/* The arcade's focus ring. */
void ui_draw_focus(Ui *ui, Rect area, float radius, float glow);

/* Call when a screen turns into another page: the focus goes to its first widget, or its preferred one. */
void ui_new_page(Ui *ui);

/* The next widget has the focus when the page opens. */
void ui_prefer_next(Ui *ui);

/* Every widget has a name, by which a screen reader and the tests know it: usually its label. This names a next widget
 * that has no label, or goes before a label that does not say enough, as in "Slot 2: Load". */
void ui_name_next(Ui *ui, const char *name);

/* The second click of a double click does not reach a widget. This lets it reach the next one, as a stepper needs. */
void ui_next_repeats(Ui *ui);

/* A click that no widget has taken; ask after them all. */
bool ui_clicked_elsewhere(Ui *ui);

/* Escape, the gamepad's B or the right mouse button. True for the first caller only. */
bool ui_back_pressed(Ui *ui);

/* Since the page opened; for entrances. */
float ui_page_seconds(const Ui *ui);

typedef struct {
    Color color; /* dusk if not given */
    const Asset *icon;
    bool disabled; /* shown dim; takes the focus but is never chosen */
} ButtonStyle;

bool ui_button(Ui *ui, Rect area, const char *label, ButtonStyle style);

/* Rows with a label at the left and a value at the right. Each returns true when it changed the value. */
bool ui_toggle(Ui *ui, Rect area, const char *label, bool *value);
bool ui_slider(Ui *ui, Rect area, const char *label, int *percent, int lowest);
/* `options` are marked with N_ and ended by NULL. */
bool ui_choice(Ui *ui, Rect area, const char *label, const char *const *options, int *chosen);

/* A bar whose knob is dragged, or moved by `step` with left and right. `share` is 0..1. */
bool ui_seek_bar(Ui *ui, Rect area, float *share, float step);

/* Previous and next buttons with "2 / 5" between; Page Up, Page Down, the wheel and the shoulder buttons
 * turn pages too, and so do left and right if it is the screen's first widget. A single page gets none of it. True
 * when the page changed. */
bool ui_pager(Ui *ui, Rect area, int *page, int page_count);

/* A pager's parts: -1 or 1 if those keys were pressed, and the button that goes that way. */
int ui_pages_turned(Ui *ui);
bool ui_page_arrow(Ui *ui, Rect area, int step);
