/* What a test can learn of a running program's game: its automatic save. */
#pragma once

#include "app/catalogue/games.h"
#include "window/desktop.h"

/* NULL if there is none just now. */
Run *read_continue(const char *data_folder, const Game *game);

/* -1 if there is none just now. */
int continue_tick(const char *data_folder, const Game *game);

/* Sends SIGTERM, checks that the program ends well, and returns the run that it saved. */
Run *stop_and_read_run(Recess recess, const char *data_folder, const Game *game);

/* For how many ticks the named action was held. */
int ticks_holding(const Run *run, const char *action);
