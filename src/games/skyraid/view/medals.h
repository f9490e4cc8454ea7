/* The medals, as the HUD, the stage select and the help show them. */
#pragma once

#include "games/skyraid/rules/medals.h"
#include "media/drawing/sprite.h"

typedef struct {
    const Asset *art;
    const char *name, *text; /* marked with N_ */
} MedalLook;

extern const MedalLook raid_medal_looks[MEDAL_COUNT];

/* What it asks for, translated. */
Phrase raid_medal_task(Medal medal);

/* Side by side across the area; those that are neither `lit` nor `pale` are dark. */
void raid_draw_medals(Canvas *canvas, Rect area, Medals lit, Medals pale);

/* At the top right: how the flight stands with each. */
void raid_draw_medal_instrument(Canvas *canvas, const GameState *state);

/* The names of these. */
Phrase raid_list_medals(Medals medals);
