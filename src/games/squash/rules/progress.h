/* What lasts between games: the ladder, and the feats that achievements measure. */
#pragma once

#include "games/squash/rules/state.h"

enum { ACHIEVEMENT_COUNT = 6 };

struct GameProgress {
    int stars[LADDER_RUNGS]; /* the best against each opponent; 0 until beaten */
    Who challenged;          /* the opponent in the next match */
    bool climbed;            /* the last match was won, and there is a rung above it */
    int longest_rally;
    bool won_game_to_love;
};

extern const Field squash_progress_fields[];
extern const Field squash_loadout_fields[];
extern const Achievement squash_achievements[ACHIEVEMENT_COUNT];

/* Also the highest rung, counted from 0, that may be challenged. */
int squash_rungs_beaten(const GameProgress *progress);

void squash_equip(GameLoadout *loadout, const Progress *progress, int level_index);
void squash_record(GameProgress *progress, const GameState *state, const GameLevel *level);
void squash_reconcile(GameProgress *joined, const GameProgress *leading, const GameProgress *other);
int squash_next_level(const Progress *progress, int level_index);
