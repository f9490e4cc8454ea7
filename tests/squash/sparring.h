/* Ways to set up a rally, and model players to measure the opponents against. */
#pragma once

#include "games/squash/rules/state.h"
#include "support/testing.h"

Run *start_match(Who opponent, uint32_t seed);

/* Makes it `side`'s turn in a rally, with a low drive coming straight back from `at`. */
void feed_ball(Run *run, int side, Vec2 at, float speed);

/* Lets a ball go past `loser`, and waits for the next serve or the end. */
void lose_point(Run *run, int loser);

void win_game(Run *run, int side, int points_conceded);

/* Steps with nothing held until an event of this kind; fails if none comes in a minute. */
Event await_event(Run *run, EventKind kind);

/* A model of a person at the keyboard, who only drives. */
typedef struct {
    int delay_ticks;     /* acts on the ball as it was this long ago */
    int foresight_ticks; /* ...carried on for this long */
    float timing_ticks;  /* swings up to this early or late */
    float misjudgement;  /* stands up to this far to the side of where it should */
    bool mashes;         /* presses as fast as possible instead */
} Person;

extern const Person beginner, regular;

void play_as(Run *run, Person person, uint32_t seed);

typedef struct {
    int wins, points, hits, ticks;
} Tally;

/* Over seeds 1 to `matches`, from the first side's point of view. */
Tally person_against(Person person, Who opponent, int matches);
Tally opponent_against(Who first, Who second, int matches);
