/* Prints the share of runs in which each model player is still going, every 20 seconds. The player aims each press
 * at the middle of the opening that it has had time to see, and is off by its timing error. */
#include "core/run.h"
#include "games/parkour/rules/bot.h"
#include "games/parkour/rules/obstacles.h"
#include "games/parkour/rules/pace.h"
#include "games/parkour/rules/rides.h"
#include "tools/model_player.h"
#include "tools/parkour/riding.h"

enum { RUNS = 100, MARK_SECONDS = 20, MARKS = 15, LEAP_TICKS = 26, GLANCE_TICKS = 3 };

enum {
    PLANNING_TICKS = 50, /* far enough to see the whole of any opening */
    ROOMY_TICKS = 11,    /* an opening so wide that nobody looks for a slower trick */
};

/* Ticks in a row on which a trick gets past the next harm. */
typedef struct {
    Trick trick;
    int first_tick, ticks;
} Opening;

/* That of the quickest trick that leaves room. It has no ticks if no harm is near, or if nothing helps. */
static Opening next_opening(const Runner *runner, const Course *course) {
    const int harm_tick = parkour_next_harm(*runner, course, PLANNING_TICKS);
    Opening widest = {0};
    for (int i = 0; i < trick_count(course) && harm_tick != DOOMED && widest.ticks < ROOMY_TICKS; i++) {
        int streak = 0;
        for (Runner waiting = *runner; waiting.ticks < harm_tick; parkour_coast(&waiting, course, 1)) {
            streak = parkour_worth(waiting, course, parkour_tricks[i], true, harm_tick) == DOOMED ? 0 : streak + 1;
            if (streak > widest.ticks) {
                widest = (Opening){parkour_tricks[i], waiting.ticks - streak + 1, streak};
            }
        }
    }
    return widest;
}

/* The obstacles that were on screen a reaction time ago. Gaps always come into view long before that. One who
 * is not shown where the routes are keeps to the safe line. */
static Course seen_course(const GameState *state, Limits limits, bool takes_routes) {
    const double seen_from =
        state->runner.x - runner_speed(&state->runner, state->course.mode) * (float)limits.reaction_ticks;
    Course seen = state->course;
    seen.prize_count = 0;
    seen.stretch_count = takes_routes ? seen.stretch_count : 0;
    while (seen.obstacle_count > 0 &&
           obstacle_ahead(&seen.obstacles[seen.obstacle_count - 1], seen_from) > SIGHT_AHEAD) {
        seen.obstacle_count--;
    }
    return seen;
}

static void hold_for(Run *run, ActionSet keys, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        run_step(run, (Input){.held = keys});
    }
}

static void play_next_move(Run *run, Skill skill, Random *nerves) {
    const Limits limits = limits_of(skill);
    if (is_riding(run->state)) {
        parkour_ride_as_model(run, limits, nerves);
        return;
    }
    const Runner *runner = &run->state->runner;
    const Course seen = seen_course(run->state, limits, skill != SKILL_BEGINNER);
    const Opening opening = runner->grounded ? next_opening(runner, &seen) : (Opening){0};
    if (opening.ticks == 0) {
        hold_for(run, 0, runner->grounded ? GLANCE_TICKS : 1);
        return;
    }
    const float wait = (float)(opening.first_tick - runner->ticks) + (float)(opening.ticks - 1) / 2;
    hold_for(run, 0, round_to_int(wait + unsteady(nerves, limits.timing_error_ticks)));
    hold_for(run, opening.trick.key, opening.trick.held ? LEAP_TICKS : 1);
    hold_for(run, 0, 1);
}

static void measure(const char *mode, Skill skill) {
    int survivors[MARKS + 1] = {0};
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        Error error;
        Run *run = run_open(&parkour_rules, mode, seed, &error);
        Random nerves = random_from_seed(seed);
        while (!run_is_over(run) && run->tick < MARKS * MARK_SECONDS * TICKS_PER_SECOND) {
            play_next_move(run, skill, &nerves);
        }
        for (int mark = 0; mark <= MARKS; mark++) {
            survivors[mark] += run->tick >= mark * MARK_SECONDS * TICKS_PER_SECOND;
        }
        run_free(run);
    }
    for (int mark = 0; mark <= MARKS; mark++) {
        print_success(mode, skill, phrase_of_whole_seconds(mark * MARK_SECONDS).text, (double)survivors[mark] / RUNS,
                      "");
    }
}

int main(void) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        measure("rooftops", skill);
        measure("classic", skill);
    }
    return 0;
}
