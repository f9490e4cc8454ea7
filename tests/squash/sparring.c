#include "squash/sparring.h"

#include "games/squash/rules/score.h"

enum { AN_HOUR = 3600 * TICKS_PER_SECOND, REMEMBERED_TICKS = 32 };

const Person beginner = {.delay_ticks = 20, .foresight_ticks = 30, .timing_ticks = 12, .misjudgement = 50};
const Person regular = {.delay_ticks = 15, .foresight_ticks = 70, .timing_ticks = 5, .misjudgement = 25};

Run *start_match(Who opponent, uint32_t seed) {
    Error error;
    Level *level = level_open(&squash_rules, "match", &error);
    assert_non_null(level);
    Run *run = run_start(level, seed, &(GameLoadout){opponent});
    level_release(level);
    return run;
}

void feed_ball(Run *run, int side, Vec2 at, float speed) {
    GameState *state = run->state;
    state->phase = PHASE_RALLY;
    state->turn = side;
    state->ball = (Ball){.at = at, .velocity = vec(0, speed), .height = 30, .climb = 2, .pace = 1, .returning = true};
}

void lose_point(Run *run, int loser) {
    feed_ball(run, loser, vec(0, COURT_LENGTH), 10);
    do {
        hold(run, 0, 1);
    } while (run->state->phase == PHASE_POINT);
}

void win_game(Run *run, int side, int points_conceded) {
    for (int point = 0; point < points_conceded + GAME_POINTS; point++) {
        lose_point(run, point < points_conceded ? side : other_side(side));
    }
}

Event await_event(Run *run, EventKind kind) {
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        hold(run, 0, 1);
        for (int i = 0; i < run->events.count; i++) {
            if (run->events.list[i].kind == (int)kind) {
                return run->events.list[i];
            }
        }
    }
    fail_msg("no event of kind %d came", (int)kind);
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
    Ball memory[REMEMBERED_TICKS] = {0};
    float early_ticks = 0;
    float error = 0;
    while (!run_is_over(run) && run->tick < AN_HOUR) {
        const GameState *state = run->state;
        const Racket *racket = &state->players[SIDE_HOME].racket;
        memory[run->tick % REMEMBERED_TICKS] = state->ball;
        const Ball seen = memory[wrap_int(run->tick - person.delay_ticks, REMEMBERED_TICKS)];
        const bool chasing =
            state->phase == PHASE_RALLY && state->turn == SIDE_HOME && state->phase_ticks > person.delay_ticks;
        if (state->phase_ticks <= 1) {
            error = random_float(&nerves, -person.misjudgement, person.misjudgement);
            early_ticks = random_float(&nerves, -person.timing_ticks, person.timing_ticks) / 2;
            early_ticks += random_float(&nerves, -person.timing_ticks, person.timing_ticks) / 2;
        }
        const bool due =
            state->ball.returning && racket->at.y - state->ball.at.y < early_ticks * ball_approach(&state->ball);
        const bool swings = person.mashes || (chasing && due) ||
                            (state->phase == PHASE_SERVE && state->server == SIDE_HOME && state->phase_ticks > 50);
        const ActionSet steering = keys_toward(
            vec_sub(chasing ? vec_add(wanted_place(seen, person), vec(error, 0)) : vec(0, 580), racket->at));
        hold(run, steering | (swings ? ACTION(ACT_DRIVE) & ~run->input.held : 0), 1);
    }
}

static void add_to_tally(Tally *tally, Run *run) {
    assert_true(run_is_over(run));
    tally->wins += run_summary(run).status == STATUS_WON;
    tally->ticks += run->tick;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Player *player = &run->state->players[side];
        tally->hits += player->hits;
        for (int game = 0; game < games_played(run->state); game++) {
            tally->points += player->past_points[game];
        }
    }
    run_free(run);
}

Tally person_against(Person person, Who opponent, int matches) {
    Tally tally = {0};
    for (uint32_t seed = 1; seed <= (uint32_t)matches; seed++) {
        Run *run = start_match(opponent, seed);
        play_as(run, person, seed);
        add_to_tally(&tally, run);
    }
    return tally;
}

Tally opponent_against(Who first, Who second, int matches) {
    Tally tally = {0};
    for (uint32_t seed = 1; seed <= (uint32_t)matches; seed++) {
        Run *run = start_match(second, seed);
        run->state->players[SIDE_HOME].who = first;
        /* Each has the first serve in half of the matches. */
        run->state->turn = run->state->server = (int)(seed % SIDE_COUNT);
        while (!run_is_over(run) && run->tick < AN_HOUR) {
            hold(run, 0, 1);
        }
        add_to_tally(&tally, run);
    }
    return tally;
}
