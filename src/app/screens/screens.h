/* The arcade's screens. Each of these puts one on top of the stack. Where a game is optional, it tells the
 * screen whose page to open at. */
#pragma once

#include "app/play.h"

void open_launcher(App *app);

/* These leave only the launcher, and the game's menu, beneath. */
void open_game_menu(App *app, const Game *game);
void open_new_run(App *app, const Game *game, Level *level, PlayOptions options);
/* Takes the run, and comes back paused. */
void open_loaded_run(App *app, const Game *game, Run *run);

/* Tells the player if it cannot. */
void open_built_in_level(App *app, const Game *game, int index);
void open_continue(App *app, const Game *game);
void open_dropped_file(App *app, const char *path);

/* The depths of the stack at which the launcher, or a game's menu, is on top. */
enum { DEPTH_OF_LAUNCHER = 1, DEPTH_OF_GAME_MENU = 2 };

/* Over the play screen. */
void open_ready(Play *play);
void open_pause(Play *play);
void open_result(Play *play);

void open_help(App *app, const Game *game);
void open_settings(App *app, const Game *game);
void open_controls(App *app, const Game *game);
void open_ranking(App *app, const Game *game, int level_index);
void open_achievements(App *app, const Game *game);

/* With a `play` its run can be saved too. */
void open_slots(App *app, const Game *game, Play *play);

/* Takes the replay's run. */
void open_viewer(App *app, const Game *game, Replay replay);

/* If `score_id` is not 0, that score of the game gets the new name too. */
void open_name_entry(App *app, const Game *game, uint64_t score_id);
