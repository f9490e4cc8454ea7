#include "tools/squash/routines.h"

#include "games/squash/rules/court.h"
#include "games/squash/rules/stroke.h"

enum { LONGEST_MATCH_TICKS = 20 * 60 * TICKS_PER_SECOND };

Routine random_routine(Random *random) {
    Routine routine = {.stand.x = random_float(random, -200, 200)};
    routine.stand.y = random_float(random, RACKET_FRONT_LIMIT, RACKET_BACK_LIMIT);
    routine.sweep.x = random_chance(random, 0.5f) ? random_float(random, 0, 300) : 0;
    routine.sweep.y = random_chance(random, 0.3f) ? random_float(random, -280, 280) : 0;
    routine.sweep_ticks = random_int(random, 20, 240);
    routine.shot = (Shot)random_int(random, 0, SHOT_COUNT - 1);
    routine.press_ticks = random_chance(random, 0.6f) ? random_int(random, 2, 30) : random_int(random, 30, 240);
    return routine;
}

static Input pointing_at(Vec2 place, ActionSet held) {
    const Vec2 pointer = court_to_screen(squash_racket_confine(place), RACKET_HEIGHT);
    return (Input){held, .pointer_x = (int16_t)round_to_int(pointer.x), .pointer_y = (int16_t)round_to_int(pointer.y)};
}

typedef struct {
    int kind, now, longest;
} Streak;

static void step_and_count(Run *run, Input input, Streak *streak) {
    const Phase before = run->state->phase;
    run_step(run, input);
    if (before == PHASE_RALLY && run->state->phase == PHASE_POINT) {
        const int kind = squash_kind_of_shot((Plan){run->state->ball.shot, run->state->ball.aim});
        streak->now = run->state->server != SIDE_HOME ? 0 : kind == streak->kind ? streak->now + 1 : 1;
        streak->kind = kind;
        streak->longest = max_int(streak->longest, streak->now);
    }
}

int play_routine(Run *run, Routine routine) {
    Streak streak = {0};
    while (!run_is_over(run) && run->tick < LONGEST_MATCH_TICKS) {
        const float way = run->tick / routine.sweep_ticks % 2 ? 1 : -1;
        const ActionSet press = run->tick % routine.press_ticks == 0 ? ACTION(ACT_DRIVE + (int)routine.shot) : 0;
        step_and_count(run, pointing_at(vec_add(routine.stand, vec_scale(routine.sweep, way)), press), &streak);
    }
    return streak.longest;
}

int play_one_shot(Run *run, Plan plan, int most_ticks) {
    const ActionSet shots = (ACTION(SHOT_COUNT) - 1) << ACT_DRIVE;
    Streak streak = {0};
    for (Input input = {0}; !run_is_over(run) && run->tick < most_ticks; step_and_count(run, input, &streak)) {
        const Racket *racket = &run->state->players[SIDE_HOME].racket;
        run_ask_bot(run, &input);
        const ActionSet press =
            (input.held & shots) && !racket->wound_up ? ACTION(ACT_DRIVE + (int)plan.shot) & ~run->input.held : 0;
        input = racket_is_set(racket) ? pointing_at(vec(plan.aim * AIM_SPAN, racket->at.y), 0)
                                      : input_holding(input, press);
    }
    return streak.longest;
}
