/* A set piece is a stretch of a stage with a task of its own. This runs its clock and records its outcome; each file in
 * set_pieces/ gives one task. */
#pragma once

#include "games/skyraid/rules/state.h"

enum { SET_PIECE_POINTS = 5000, SET_PIECE_COINS = 20 };

typedef struct {
    int ticks;  /* at the most */
    int goal;   /* the progress that wins it */
    bool lasts; /* it runs its whole time, and is judged then */
    bool halts; /* the land and the timetable wait for it */
    float rush; /* the land goes faster by this many times its usual speed */
    void (*step)(GameState *state, Events *events);
    Rect (*room)(const GameState *state, Vec2 ship); /* optional: where a pilot should be */
    bool deadly;                                     /* outside that room */
} SetPieceSpec;

extern const SetPieceSpec raid_battleship, raid_canyon, raid_chase, raid_convoy, raid_uplink, raid_whiteout,
    raid_airlift, raid_dial;

/* The stage's, whether or not this run will meet it. */
const SetPieceSpec *raid_set_piece(const GameState *state);

static inline bool raid_set_piece_is_on(const GameState *state) { return state->set_piece.status == SET_PIECE_ON; }

/* How far the land has moved since the place where it begins; negative before that. */
float raid_set_piece_scroll(const GameState *state);

/* Adds one to its progress, and says so. */
void raid_advance_set_piece(GameState *state, Vec2 at, Events *events);

void raid_step_set_piece(GameState *state, Events *events);
