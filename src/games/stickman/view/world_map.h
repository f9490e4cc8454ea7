/* The screen that opens from the launcher: a trail of doors through each world, with what has been won at each. */
#pragma once

#include "games/stickman/rules/campaign.h"
#include "media/contract/campaign_map.h"

enum { PREVIEW_COLUMNS = 576, PREVIEW_ROWS = 240 };

/* What the map shows of a level, copied out so that the level need not stay open. */
typedef struct {
    int level_number; /* from 1; 0 until one is loaded */
    int columns, rows;
    uint8_t kinds[PREVIEW_ROWS][PREVIEW_COLUMNS];
    int medal_seconds[MEDAL_COUNT];
} Preview;

struct GameMenu {
    MapFocus focus;
    float walked;       /* where the figure is on the trail, in levels */
    float last_seconds; /* 0 until the figure has been placed */
    Preview preview;
};

void stickman_world_map(GameMenu *memory, Menu *menu);

void stickman_load_preview(Preview *preview, int level_index);
void stickman_draw_preview(Canvas *canvas, const Preview *preview, Rect area);
