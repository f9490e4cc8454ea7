#include "tools/squash/model_player.h"

enum { REMEMBERED_TICKS = 32 };

Person person_of(Skill skill) {
    static const Person people[SKILL_COUNT] = {
        {SKILL_BEGINNER, 30, 50, false}, {SKILL_REGULAR, 45, 42, false}, {SKILL_EXPERT, 70, 30, false}};
    return people[skill];
}

static ActionSet keys_toward(Vec2 gap) {
    const float near = 24;
    return (gap.x < -near ? ACTION(ACT_LEFT) : 0) | (gap.x > near ? ACTION(ACT_RIGHT) : 0) |
           (gap.y < -near ? ACTION(ACT_UP) : 0) | (gap.y > near ? ACTION(ACT_DOWN) : 0);
}

/* Follows the ball sideways from a fixed depth, and runs in only for a drop shot. */
static Vec2 wanted_place(Ball seen, Person person) {
    for (int tick = 0; tick < person.foresight_ticks && !(seen.returning && seen.at.y > 600); tick++) {
        squash_ball_fly(&seen);
    }
    return vec(seen.at.x, seen.shot == SHOT_DROP ? 190 : 610);
}

void play_as(Run *run, Person person, uint32_t seed) {
    Random nerves = random_from_seed(seed);
    const Limits limits = limits_of(person.skill);
    Ball memory[REMEMBERED_TICKS] = {0};
    float early_ticks = 0;
    float error = 0;
    while (!run_is_over(run) && run->tick < AN_HOUR) {
        const GameState *state = run->state;
        const Racket *racket = &state->players[SIDE_HOME].racket;
        memory[run->tick % REMEMBERED_TICKS] = state->ball;
        const Ball seen = memory[wrap_int(run->tick - limits.reaction_ticks, REMEMBERED_TICKS)];
        const bool chasing =
            state->phase == PHASE_RALLY && state->turn == SIDE_HOME && state->phase_ticks > limits.reaction_ticks;
        if (state->phase_ticks <= 1) {
            error = random_float(&nerves, -person.misjudgement, person.misjudgement);
            early_ticks = unsteady(&nerves, limits.timing_error_ticks);
        }
        const bool due =
            state->ball.returning && racket->at.y - state->ball.at.y < early_ticks * ball_approach(&state->ball);
        const bool swings = person.mashes || (chasing && due) ||
                            (state->phase == PHASE_SERVE && state->server == SIDE_HOME && state->phase_ticks > 50);
        const ActionSet steering = keys_toward(
            vec_sub(chasing ? vec_add(wanted_place(seen, person), vec(error, 0)) : vec(0, 580), racket->at));
        run_step(run, (Input){.held = steering | (swings ? ACTION(ACT_DRIVE) & ~run->input.held : 0)});
    }
}
