/* A model of a person at the keyboard. */
#pragma once

#include "core/run.h"
#include "games/squash/rules/state.h"
#include "tools/model_player.h"

enum { AN_HOUR = 3600 * TICKS_PER_SECOND };

typedef struct {
    Skill skill;         /* acts on the ball as it was a reaction time ago */
    int foresight_ticks; /* ...carried on for this long */
    float misjudgement;  /* stands up to this far to the side of where it should */
    float aims;          /* share of shots that it steers away from the opponent */
    float thinks;        /* share for which it picks the kind of shot too; the rest are drives */
} Person;

Person person_of(Skill skill);

/* Plays to the end, or for an hour. */
void play_as(Run *run, Person person, uint32_t seed);
