/* The app's side of the widgets: one Ui for each screen, fed one menu input a frame. */
#pragma once

#include "media/widgets/widgets.h"

typedef enum {
    UI_NOTHING,
    UI_LEFT,
    UI_RIGHT,
    UI_UP,
    UI_DOWN,
    UI_NEXT, /* Tab */
    UI_CONFIRM,
    UI_BACK,
    UI_PAGE_BACK,
    UI_PAGE_FORWARD,
    UI_CLICK,
} UiCommand;

typedef struct {
    UiCommand command;
    Vec2 pointer;
    bool pointer_moved, pointer_down;
    float elapsed; /* seconds since the last frame */
} UiInput;

Ui *ui_new(void);
void ui_free(Ui *ui);

void ui_begin(Ui *ui, Canvas *canvas, UiInput input);
void ui_end(Ui *ui);

/* Whether the page has been laid out, so that input can be aimed at it. */
bool ui_is_laid_out(const Ui *ui);

/* Whether another frame would look different. */
bool ui_is_moving(const Ui *ui);

/* Tells the host of the widgets that were just drawn, and of a message that shows over them. */
void ui_describe(const Ui *ui, const char *message);

/* False over a widget that a double click must choose only once. */
bool ui_takes_quick_clicks(const Ui *ui, Vec2 place);

/* The nearest point of any widget within `reach`; failing that, `place` itself. */
Vec2 ui_snap_to_widget(const Ui *ui, Vec2 place, float reach);
