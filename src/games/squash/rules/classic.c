#include "games/squash/rules/classic.h"

#define WAITING_GAP 170.0f /* to the side of the player, so as not to hide the ball */

void squash_classic_slide(Racket *racket, Intent intent) {
    if (intent.has_goal) {
        racket->at = squash_racket_confine(vec(intent.goal.x, racket->at.y));
        racket->velocity = vec(0, 0);
    } else {
        squash_racket_run(racket, (Build){.speed = CLASSIC_KEY_SPEED}, (Intent){.heading = vec(intent.heading.x, 0)});
    }
}

float squash_classic_crossing(Ball ball, int side) {
    for (int tick = 0; tick < FULL_FORESIGHT && !(ball.returning && ball.at.y >= classic_depth(side)); tick++) {
        squash_ball_fly(&ball);
    }
    return ball.at.x;
}

/* On the side that the racket is coming from, unless the wall is in the way. */
static float short_of(float x, float from) {
    const float near_side = x + copysignf(CLASSIC_SHORT_BY, from - x);
    return fabsf(near_side) <= RACKET_SIDE_LIMIT ? near_side : x - copysignf(CLASSIC_SHORT_BY, x);
}

Intent squash_classic_computer(const GameState *state) {
    const Ball *ball = &state->ball;
    const Racket *racket = &state->players[SIDE_AWAY].racket;
    Intent intent = intent_to_reach(vec(ball->at.x, CLASSIC_COMPUTER_DEPTH));
    if (state->phase != PHASE_RALLY || state->turn != SIDE_AWAY) {
        const Sight sight = sight_of(state, SIDE_AWAY);
        intent.goal.x = squash_waiting_x(&sight, WAITING_GAP);
        return intent;
    }
    if (ball->returning) {
        intent.goal.x = squash_classic_crossing(*ball, SIDE_AWAY);
        intent.goal.x = state->flaw == FLAW_SHORT ? short_of(intent.goal.x, racket->at.x) : intent.goal.x;
        const float swing_depth = CLASSIC_COMPUTER_DEPTH + (state->flaw == FLAW_LATE ? CLASSIC_LATE_BY : 0);
        const float past = ball->at.y - swing_depth;
        intent.swings = past >= 0 && racket->swing_ticks == 0;
        /* Once the ball is by, it stands and watches. */
        intent.goal.x = ball->at.y >= CLASSIC_COMPUTER_DEPTH ? racket->at.x : intent.goal.x;
    }
    return intent;
}

static Flaw draw_flaw(Random *random) {
    if (!random_chance(random, CLASSIC_MISS_CHANCE)) {
        return FLAW_NONE;
    }
    return random_chance(random, 0.5f) ? FLAW_LATE : FLAW_SHORT;
}

float squash_classic_hit(GameState *state, int side) {
    const Player *player = &state->players[side];
    if (side == SIDE_HOME) {
        state->flaw = draw_flaw(&state->random);
        return classic_slope(racket_offset(&player->racket, player->build, state->ball.at));
    }
    const float slope = random_float(&state->random, CLASSIC_NARROWEST_SLOPE, WIDEST_SLOPE);
    const bool reverses = random_chance(&state->random, CLASSIC_REVERSE_CHANCE);
    return copysignf(slope, reverses ? -state->ball.velocity.x : state->ball.velocity.x);
}
