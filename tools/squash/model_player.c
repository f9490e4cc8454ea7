#include "tools/squash/model_player.h"

#include "games/squash/rules/stroke.h"

enum { REMEMBERED_TICKS = 32, SERVES_AFTER_TICKS = 50, LATEST_PRESS_TICKS = 12 };
#define HOME_DEPTH 540.0f

Person person_of(Skill skill) {
    static const Person people[SKILL_COUNT] = {
        {SKILL_BEGINNER, 35, 60, 0.5f, 0.1f}, {SKILL_REGULAR, 50, 45, 0.85f, 0.4f}, {SKILL_EXPERT, 75, 30, 1, 0.8f}};
    return people[skill];
}

/* What it makes of one ball. */
typedef struct {
    float error;
    int press_ticks; /* before the ball comes, at the latest */
    bool aims, thinks;
    Plan plan;
} Turn;

static ActionSet keys_toward(Vec2 gap) {
    const float near = 24;
    return (gap.x < -near ? ACTION(ACT_LEFT) : 0) | (gap.x > near ? ACTION(ACT_RIGHT) : 0) |
           (gap.y < -near ? ACTION(ACT_UP) : 0) | (gap.y > near ? ACTION(ACT_DOWN) : 0);
}

static Turn begin_turn(Person person, Random *nerves) {
    Turn turn = {.error = random_float(nerves, -person.misjudgement, person.misjudgement)};
    turn.press_ticks = LATEST_PRESS_TICKS + round_to_int(unsteady(nerves, limits_of(person.skill).timing_error_ticks));
    turn.aims = random_chance(nerves, person.aims);
    turn.thinks = random_chance(nerves, person.thinks);
    return turn;
}

static ActionSet chase(const GameState *state, Person person, Turn *turn, Ball seen) {
    Sight sight = sight_of(state, SIDE_HOME);
    const Meeting meeting = squash_meeting(sight.ball, sight.own.at, sight.build.reach);
    if (racket_is_set(&sight.own)) {
        return turn->aims ? ACTION(turn->plan.aim < 0 ? ACT_LEFT : ACT_RIGHT) : 0;
    }
    /* It knows that what it sees is old, and so how far down the court the ball must be by now; but not how far across.
     */
    sight.ball = seen;
    for (int tick = 0; tick < limits_of(person.skill).reaction_ticks; tick++) {
        squash_ball_fly(&sight.ball);
    }
    const int foresight = person.foresight_ticks - limits_of(person.skill).reaction_ticks;
    const Vec2 place = vec_add(squash_meeting_place(&sight, HOME_DEPTH, foresight), vec(turn->error, 0));
    const ActionSet steering =
        keys_toward(vec_sub(squash_racket_confine(squash_stand_for(place, &sight)), sight.own.at));
    const bool is_due = meeting.ticks <= turn->press_ticks && meeting.gap < 2 * DIVE_LENGTH;
    if (sight.own.wound_up || !(is_due || (steering == 0 && seen.returning))) {
        return steering;
    }
    turn->plan = turn->thinks ? squash_hardest_shot(&sight, sight.own.at, 1, NULL) : (Plan){SHOT_DRIVE, -sight.rival.x};
    return steering | ACTION(ACT_DRIVE + (int)turn->plan.shot);
}

void play_as(Run *run, Person person, uint32_t seed) {
    Random nerves = random_from_seed(seed);
    const Limits limits = limits_of(person.skill);
    Ball memory[REMEMBERED_TICKS] = {0};
    Turn turn = {0};
    while (!run_is_over(run) && run->tick < AN_HOUR) {
        const GameState *state = run->state;
        memory[run->tick % REMEMBERED_TICKS] = state->ball;
        if (state->phase_ticks <= 1) {
            turn = begin_turn(person, &nerves);
        }
        ActionSet keys = keys_toward(vec_sub(vec(0, HOME_DEPTH), state->players[SIDE_HOME].racket.at));
        if (state->phase == PHASE_RALLY && state->turn == SIDE_HOME && state->phase_ticks > limits.reaction_ticks) {
            keys = chase(state, person, &turn, memory[wrap_int(run->tick - limits.reaction_ticks, REMEMBERED_TICKS)]);
        } else if (state->phase == PHASE_SERVE && state->server == SIDE_HOME &&
                   state->phase_ticks > SERVES_AFTER_TICKS) {
            keys = ACTION(ACT_DRIVE) & ~run->input.held;
        }
        run_step(run, (Input){.held = keys});
    }
}
