/* One tick of play: the level's moving parts, the figure, and then whatever he touches. */
#pragma once

#include "games/stickman/rules/state.h"

typedef struct {
    const GameLevel *level;
    bool invincible;
    int caution; /* grains by which hazards count as larger, so that the solver's routes leave room for error */
    Events *events;
} Setup;

/* The moment at which he appears at his checkpoint, keeping his gems and keys. */
Moment stickman_appear(const Moment *before, const GameLevel *level);

/* Whether he has since found a footing past another flag, or won a phase of a boss. */
bool stickman_has_come_to_flag(const Moment *from, const Moment *now);

/* The name of the stored route from where he would appear: "door" at the start, or such as "flag2-gold". */
Phrase stickman_flag_name(const Moment *moment, const GameLevel *level);

void stickman_advance(Moment *moment, const Setup *setup, ActionSet held);

void stickman_start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout);

/* A level may have been redrawn since an older save: if a wall is now in his place, he goes back to his flag. */
void stickman_refit_state(GameState *state, const GameLevel *level);

/* To his last flag at once, and with no death counted. */
void stickman_go_back(GameState *state, const GameLevel *level);

void stickman_step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events);
