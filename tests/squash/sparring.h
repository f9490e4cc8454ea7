/* Ways to set up a rally, and model players to measure the opponents against. */
#pragma once

#include "support/testing.h"
#include "tools/squash/model_player.h"

Run *start_with_loadout(const char *mode, GameLoadout loadout, uint32_t seed);

/* Against anyone, on the ladder or not. */
Run *start_match(Who opponent, uint32_t seed);

/* Makes it `side`'s turn in a rally, with a low drive coming straight back from `at`. */
void feed_ball(Run *run, int side, Vec2 at, float speed);

/* Lets a ball go past `loser`, and waits for the next serve or the end. */
void lose_point(Run *run, int loser);

void win_game(Run *run, int side, int points_conceded);

/* Steps with nothing held until an event of this kind; fails if none comes in a minute. */
Event await_event(Run *run, EventKind kind);

typedef struct {
    int wins, points, hits, ticks, longest_ticks;
} Tally;

/* On fresh seeds, from the first side's point of view. */
Tally person_in(const char *mode, GameLoadout loadout, Skill skill, int runs);
Tally opponent_against_double(Who who, int matches);
