/* Maestro Sable, the brush who painted the Watercolour world. Only his wet paint hurts, and he shows where it will go
 * first. When he runs dry he hangs in mid-air with his beret turned away, so that a stomp on it takes two flips. */
#pragma once

#include "games/stickman/rules/boss.h"

typedef enum {
    MAESTRO_DIP,      /* loads his bristles */
    MAESTRO_WASH,     /* sweeps the half of the arena that the figure falls toward */
    MAESTRO_DAB,      /* follows him, then stabs from floor to ceiling */
    MAESTRO_FLICK,    /* sends walls of drops across, low and high by turns */
    MAESTRO_SCRIBBLE, /* a zigzag through the place where he stood */
    MAESTRO_DRY,
} MaestroAct;

enum {
    MAESTRO_LENGTH = 150 * UNIT,
    MAESTRO_WAVES = 3,
    SCRIBBLE_LEG = 6 * TILE, /* across, from floor to ceiling */
    SCRIBBLE_WIDTH = 22 * UNIT,
};

/* In the Fight, `mood` is the step of the round. `x` and `y` are his tip, from the arena's centre. `aim_x` is where the
 * figure was, likewise, and `aim_y` the way that the figure fell. */
extern const Boss stickman_maestro;

MaestroAct stickman_maestro_act(const Fight *fight);

/* Ticks since his paint began to flow in this step; negative while he warns. */
int stickman_maestro_painting(const Fight *fight);

/* -1 or 1: he starts from the wall that is further from the figure. */
static inline int maestro_heading(const Fight *fight) { return fight->aim_x < 0 ? -1 : 1; }

/* What a wash, a dab or a scribble will cover, and what it has covered so far. */
Box stickman_maestro_canvas(const Fight *fight, Box arena);
Box stickman_maestro_wet(const Fight *fight, Box arena);

/* A wall of flicked drops; it has no size unless it is in the air. */
Box stickman_maestro_wave(const Fight *fight, Box arena, int wave);

int stickman_scribble_y(const Fight *fight, Box arena, int x);
Box stickman_maestro_beret(const Fight *fight, Box arena);
