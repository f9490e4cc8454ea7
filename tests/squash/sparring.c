#include "squash/sparring.h"

#include "games/squash/rules/score.h"
#include "support/balance.h"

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
    for (uint32_t seed = FIRST_FRESH_SEED; seed < FIRST_FRESH_SEED + (uint32_t)matches; seed++) {
        Run *run = start_match(opponent, seed);
        play_as(run, person, seed);
        add_to_tally(&tally, run);
    }
    return tally;
}

Tally opponent_against(Who first, Who second, int matches) {
    Tally tally = {0};
    for (uint32_t seed = FIRST_FRESH_SEED; seed < FIRST_FRESH_SEED + (uint32_t)matches; seed++) {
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
