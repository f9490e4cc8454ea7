/* The buttons that the editor's bars and panels are made of. */
#pragma once

#include "games/slingshot/view/editor/commands.h"

#define BAR_MARGIN 8.0f
#define BUTTON_GAP 4.0f
#define GROUP_GAP 12.0f

typedef struct {
    GameEditor *editor;
    EditorDesk *desk;
    Canvas *canvas;
} Bars;

typedef struct {
    Phrase tip;
    const char *key; /* for the tip, or NULL */
    Color color;
    bool disabled;
    bool says_it_all; /* so the tip is only its name, and is not shown */
} Look;

/* Draws its face and its tip, but nothing on it. True when it is chosen. */
bool sling_run_button(const Bars *bars, Rect area, Look look);

void sling_run_command_button(const Bars *bars, Command command, const Asset *icon, Rect area, Color color);

/* palette.c */
Rect sling_drawer_tabs(void);
void sling_run_palette(const Bars *bars);

/* settings.c */
/* Empty while there is nothing to set. */
Rect sling_settings_panel(const GameEditor *editor);
void sling_run_settings(const Bars *bars);
