/* How an opponent thinks. It glances at the ball once in each reaction time, and runs to where it then seems to be
 * going. It remembers which shots have beaten it, waits where those come, and reads them sooner. It is given a Sight
 * and nothing else, and no roll of the dice decides a miss: it is too late, or too far away. */
#pragma once

#include "base/random.h"
#include "games/squash/rules/rivals.h"

/* A kind of shot is a Shot to the left, the middle or the right; all boasts are one kind. */
enum { LANES = 3, SHOT_KINDS = SHOT_COUNT * LANES, MOST_WARY = 3, MOST_SETBACKS = 3 };

typedef struct {
    Who like; /* whose they are; a stand-in has another's */
    Random whims;
    int ticks_to_glance;
    Vec2 goal;
    Plan plan, answered;
    int shots;                /* of its own, in this rally */
    int wariness[SHOT_KINDS]; /* rises with each point that one wins */
    int repeats;              /* of the rival's last shot, in a row */
    int readiness;            /* for the ball that is coming, up to MOST_WARY */
    int setbacks;             /* points lost in a row */
    bool saw_an_opening;      /* the rival never got near the last ball that beat them */
} Wits;

/* The rival has hit the ball. */
void squash_wits_alert(Wits *wits, const Sight *sight, bool is_serve);

/* On the opponent's own turn. */
Intent squash_wits_chase(Wits *wits, const Sight *sight);

/* On the rival's turn, and between rallies. */
Intent squash_wits_wait(const Wits *wits, const Sight *sight);

/* A rally is over; `sight` has the ball that ended it. */
void squash_wits_learn(Wits *wits, const Sight *sight, bool won);

int squash_kind_of_shot(Plan plan);

/* The shot that is coming has won three points already, and it flies at that one. */
static inline bool wits_are_set_on_it(const Wits *wits) {
    return wits->wariness[squash_kind_of_shot(wits->answered)] == MOST_WARY;
}

/* The shot from `from` that leaves the rival least time, but for those that `wariness` (which may be NULL) warns of. */
Plan squash_hardest_shot(const Sight *sight, Vec2 from, float widest_aim, const int *wariness);
