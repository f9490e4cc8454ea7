#include "tools/parkour/model.h"

#include "core/run.h"
#include "games/parkour/rules/bot.h"
#include "games/parkour/rules/obstacles.h"
#include "games/parkour/rules/pace.h"
#include "games/parkour/rules/rides.h"
#include "tools/parkour/riding.h"

enum { LEAP_TICKS = 26, GLANCE_TICKS = 3 };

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

void parkour_model_play(Run *run, Skill skill, int most_seconds) {
    Random nerves = random_from_seed(run->state->seed);
    while (!run_is_over(run) && run->tick < most_seconds * TICKS_PER_SECOND) {
        play_next_move(run, skill, &nerves);
    }
}

int parkour_model_seconds(const char *mode, uint32_t seed, Skill skill, int most_seconds) {
    Error error;
    Run *run = run_open(&parkour_rules, mode, seed, &error);
    parkour_model_play(run, skill, most_seconds);
    const int seconds = min_int(run->tick / TICKS_PER_SECOND, most_seconds);
    run_free(run);
    return seconds;
}
