/* A side's tick in boxed play: the box moves, and a swing hits the ball if that is inside. */
#include "games/squash/rules/classic.h"
#include "games/squash/rules/play.h"

static void launch(GameState *state, Mode mode, int side) {
    Player *player = &state->players[side];
    Ball *ball = &state->ball;
    if (mode == MODE_CLASSIC) {
        squash_ball_launch(ball, SHOT_DRIVE, CLASSIC_POWER, squash_classic_hit(state, side));
        return;
    }
    const bool serving = state->phase == PHASE_SERVE;
    const float power = serving ? SERVE_POWER : squash_racket_power(&player->racket, ball);
    const float slope = WIDEST_SLOPE * racket_offset(&player->racket, player->build, ball->at);
    /* Nobody could be ready for a drop, so it is no serve. */
    const bool barred = serving && player->racket.shot == SHOT_DROP && mode != MODE_RALLY;
    squash_ball_launch(ball, barred ? SHOT_DRIVE : player->racket.shot, power, slope);
}

static float pace_of_next_hit(const GameState *state, Mode mode) {
    return mode == MODE_CLASSIC || mode == MODE_RALLY
               ? gentle_pace(state)
               : min_float(state->tempo + PACE_PER_HIT * (float)state->rally, TOP_PACE);
}

static void hit_ball(GameState *state, Mode mode, int side, Events *events) {
    launch(state, mode, side);
    state->ball.pace = pace_of_next_hit(state, mode);
    squash_count_hit(state, mode, side, events);
    Player *next = &state->players[state->turn];
    if ((int)next->who < LADDER_RUNGS) {
        const Sight sight = sight_of(state, state->turn);
        squash_mind_alert(&next->mind, squash_style(next->who), &sight);
    }
}

static bool can_hit(const GameState *state, int side) {
    const Player *player = &state->players[side];
    if (state->turn != side || state->phase == PHASE_POINT) {
        return false;
    }
    return state->phase == PHASE_SERVE || (ball_is_playable(&state->ball) &&
                                           rect_contains(racket_area(&player->racket, player->build), state->ball.at));
}

/* A classic click counts in its own tick only, and needs no recovery. */
static void swing(GameState *state, Mode mode, int side, Intent intent, Events *events) {
    Racket *racket = &state->players[side].racket;
    const bool serving = state->phase == PHASE_SERVE && state->turn == side;
    count_down(&racket->swing_ticks);
    const bool begins = intent.swings && (racket->swing_ticks == 0 || serving || mode == MODE_CLASSIC);
    if (begins) {
        squash_racket_swing(racket, intent.shot);
        emit(events, (Event){.kind = EVENT_SWING, .detail = side, .at = racket->at});
    }
    const bool instant = mode == MODE_CLASSIC || serving;
    if (!(instant ? begins : racket_is_live(racket)) || racket->connected) {
        return;
    }
    if (can_hit(state, side)) {
        hit_ball(state, mode, side, events);
    } else if ((instant || racket->swing_ticks == RECOVERY_TICKS + 1) && state->phase == PHASE_RALLY &&
               state->turn == side) {
        emit(events, ball_event(EVENT_WHIFF, &state->ball, side));
    }
}

void squash_move_box(GameState *state, Mode mode, int side, Intent intent, Events *events) {
    Player *player = &state->players[side];
    if (mode == MODE_CLASSIC && side == SIDE_HOME) {
        squash_classic_slide(&player->racket, intent);
    } else {
        squash_racket_run(&player->racket, player->build, intent);
    }
    if (is_serving(state, side)) {
        squash_juggle_ball(state, 0);
    }
    swing(state, mode, side, intent, events);
}
