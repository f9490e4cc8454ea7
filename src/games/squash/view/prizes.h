/* How the tour's cups, and the players and rackets that they open, are named and shown. All texts are marked with N_.
 */
#pragma once

#include "games/squash/rules/state.h"
#include "media/drawing/canvas.h"

typedef struct {
    const char *name;
    Color color;
} CupLook;

const CupLook *squash_cup_look(Cup cup);

/* Translated. */
const char *squash_round_name(int match);

/* `grade` is 0 for one not yet won, and 1 to 3 for bronze to gold. At size 1 it is 150 units high. */
void squash_draw_trophy(Canvas *canvas, Vec2 centre, int grade, float size);

typedef struct {
    const char *name, *trait;
} Offer;

Offer squash_athlete_offer(Athlete athlete);
Offer squash_gear_offer(Gear gear);

/* Translated: what winning the cup opens, or nothing for the last. */
Phrase squash_prize_of(Cup cup);
