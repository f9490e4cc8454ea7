/* A game's saved runs: the one that Continue opens, the one that it last displaced, and three slots. */
#pragma once

#include "app/storage/storage.h"

typedef enum { SAVE_CONTINUE, SAVE_PREVIOUS, SAVE_FIRST_SLOT, SAVE_PLACE_COUNT = SAVE_FIRST_SLOT + 3 } SavePlace;

bool saves_has(Storage *storage, const Rules *rules, SavePlace place);

/* NULL if there is none. */
Run *saves_load(Storage *storage, const Rules *rules, SavePlace place);

/* Writing to SAVE_CONTINUE moves any other run there to SAVE_PREVIOUS, so starting anew loses nothing. */
void saves_write(Storage *storage, Run *run, SavePlace place);

/* Removes the run's automatic saves, once it is over. Slots stay. */
void saves_forget(Storage *storage, const Run *run);
