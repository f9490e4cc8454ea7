/* Runs the fairness solver and the bot over a range of seeds, and names each seed that either fails on.
 *
 *     parkour_fairness MODE FIRST_SEED LAST_SEED
 */
#include "core/run.h"
#include "tools/parkour/solver.h"

#include <stdio.h>

static bool solver_gets_through(const Run *run, bool takes_routes, int *presses) {
    SolverGoal goal = parkour_fair_goal(run->level->mode);
    goal.takes_routes = takes_routes;
    const Route route = parkour_solve(run->state, run->level, goal);
    if (!route.solved) {
        printf("seed %u: no fair way %s past %.0f m\n", run->recording.seed,
               takes_routes ? "by the upper routes" : "by the safe line", route.furthest_metres);
    }
    *presses += route.press_count;
    return route.solved;
}

static bool bot_gets_through(Run *run) {
    const GameState *state = run->state;
    while (!run_is_over(run) && state->runner.metres < parkour_fair_goal(run->level->mode).metres) {
        run_bot_until(run, run->tick + 1);
    }
    const bool unharmed = !run_is_over(run) && state->tally[TALLY_RESCUES] + state->tally[TALLY_WRECKS] == 0;
    if (!unharmed) {
        printf("seed %u: the bot crashed, lost a vehicle or needed a shield by %.0f m\n", run->recording.seed,
               state->runner.metres);
    }
    return unharmed;
}

int main(int count, char **arguments) {
    int64_t first = 0;
    int64_t last = 0;
    if (count != 4 || !text_to_integer(arguments[2], 0, UINT32_MAX, &first) ||
        !text_to_integer(arguments[3], first, UINT32_MAX, &last)) {
        fputs("usage: parkour_fairness MODE FIRST_SEED LAST_SEED\n", stderr);
        return 2;
    }
    int solved = 0;
    int finished = 0;
    int presses = 0;
    for (int64_t seed = first; seed <= last; seed++) {
        Error error;
        Run *run = run_open(&parkour_rules, arguments[1], (uint32_t)seed, &error);
        if (!run) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        solved += solver_gets_through(run, false, &presses) &&
                  (!run->state->course.stunts || solver_gets_through(run, true, &presses));
        finished += bot_gets_through(run);
        run_free(run);
    }
    const int seeds = (int)(last - first + 1);
    printf("%s: %d seeds, %d solved with %d moves, %d finished by the bot\n", arguments[1], seeds, solved, presses,
           finished);
    return solved == seeds && finished == seeds ? 0 : 1;
}
