#include "games/squash/rules/play.h"

#include "games/squash/rules/classic.h"
#include "games/squash/rules/drill.h"
#include "games/squash/rules/score.h"

static const float starting_x[SIDE_COUNT] = {-60, 150};

static void enter_phase(GameState *state, Phase phase) {
    state->phase = phase;
    state->phase_ticks = 0;
}

/* The ball hops from side to side over the server's racket, so that the moment of the serve picks its angle. */
static void juggle_ball(GameState *state) {
    const Player *server = &state->players[state->server];
    const float cycle = (float)(state->phase_ticks % SERVE_SWAY_TICKS) / SERVE_SWAY_TICKS;
    const float sway = (4 * fabsf(cycle - 0.5f) - 1) * SERVE_SWAY * build_of(server).reach;
    const float hop = wrap(cycle * 4 + 0.5f, 1);
    state->ball = (Ball){
        .at = vec(clamp(server->racket.at.x + sway, -BALL_SIDE_LIMIT, BALL_SIDE_LIMIT), server->racket.at.y),
        .velocity = vec(cycle < 0.5f ? -1 : 1, 0),
        .height = RACKET_HEIGHT + 120 * hop * (1 - hop),
        .pace = 1,
    };
}

static void begin_serve(GameState *state) {
    if (state->decided == STAKE_GAME) {
        state->players[SIDE_HOME].points = state->players[SIDE_AWAY].points = 0;
    }
    state->decided = STAKE_POINT;
    state->turn = state->server;
    state->rally = 0;
    enter_phase(state, PHASE_SERVE);
    juggle_ball(state);
}

static Who visitor(Mode mode, Who ladder_opponent) {
    if (mode == MODE_MATCH) {
        return ladder_opponent;
    }
    return mode == MODE_CLASSIC ? WHO_COMPUTER : WHO_FRIEND;
}

void squash_start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout) {
    state->random = random_from_seed(seed);
    for (int side = 0; side < SIDE_COUNT; side++) {
        Player *player = &state->players[side];
        player->who = side == SIDE_HOME ? WHO_YOU : visitor(level->mode, loadout->opponent);
        player->racket.at = vec(starting_x[side], level->mode == MODE_CLASSIC ? classic_depth(side) : SERVE_DEPTH);
        player->mind.whims = random_from_seed(random_next(&state->random));
    }
    if (level->mode == MODE_RALLY) {
        squash_drill_start(&state->drill, &state->random);
    }
    begin_serve(state);
}

static void launch(GameState *state, Mode mode, int side) {
    Player *player = &state->players[side];
    Ball *ball = &state->ball;
    if (mode == MODE_CLASSIC) {
        squash_ball_launch(ball, SHOT_DRIVE, CLASSIC_POWER, squash_classic_hit(state, side));
        return;
    }
    const bool serving = state->phase == PHASE_SERVE;
    const float power = serving ? SERVE_POWER : squash_racket_power(&player->racket, ball);
    const float slope = WIDEST_SLOPE * racket_offset(&player->racket, build_of(player), ball->at);
    /* Nobody could be ready for a drop, so it is no serve. */
    const bool barred = serving && player->racket.shot == SHOT_DROP && mode != MODE_RALLY;
    squash_ball_launch(ball, barred ? SHOT_DRIVE : player->racket.shot, power, slope);
}

static float pace_of_next_hit(const GameState *state, Mode mode) {
    const float hits = (float)state->rally;
    if (mode == MODE_CLASSIC || mode == MODE_RALLY) {
        return min_float(1 + GENTLE_PACE_PER_HIT * hits, GENTLE_TOP_PACE);
    }
    return min_float(squash_style(state->players[SIDE_AWAY].who)->tempo + PACE_PER_HIT * hits, TOP_PACE);
}

static void hit_ball(GameState *state, Mode mode, int side, Events *events) {
    Player *player = &state->players[side];
    launch(state, mode, side);
    state->ball.pace = pace_of_next_hit(state, mode);
    player->racket.connected = true;
    player->racket.swing_ticks = RECOVERY_AFTER_HIT_TICKS;
    player->hits = count_up(player->hits);
    player->perfect_hits = state->ball.power == 1 ? count_up(player->perfect_hits) : player->perfect_hits;
    state->rally = count_up(state->rally);
    state->longest_rally = max_int(state->longest_rally, state->rally);
    state->turn = mode == MODE_RALLY ? side : other_side(side);
    enter_phase(state, PHASE_RALLY);
    emit(events, ball_event(EVENT_HIT, &state->ball, side));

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
    return state->phase == PHASE_SERVE ||
           (ball_is_playable(&state->ball) &&
            rect_contains(racket_area(&player->racket, build_of(player)), state->ball.at));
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

static void end_rally(GameState *state, Mode mode, Ending ending, Events *events) {
    state->ending = ending;
    if (mode == MODE_RALLY) {
        state->drill.streak = 0;
    } else {
        /* The tin is the fault of the one who hit; all else, of the one who should have. */
        state->turn = ending == ENDING_TIN ? other_side(state->turn) : state->turn;
        state->server = other_side(state->turn);
        squash_award_point(state, mode, state->server);
    }
    enter_phase(state, PHASE_POINT);
    emit(events, ball_event(EVENT_POINT, &state->ball, state->server));
}

static void fly_ball(GameState *state, Mode mode, Events *events) {
    static const struct {
        unsigned met;
        EventKind kind;
    } reports[] = {{MET_SIDE_WALL, EVENT_SIDE_WALL},
                   {MET_FRONT_WALL, EVENT_FRONT_WALL},
                   {MET_TIN, EVENT_TIN},
                   {MET_FLOOR, EVENT_FLOOR}};
    Ball *ball = &state->ball;
    const unsigned met = squash_ball_fly(ball);
    for (int i = 0; i < COUNT_OF(reports); i++) {
        if (met & reports[i].met) {
            emit(events, ball_event(reports[i].kind, ball, 0));
        }
    }
    if (state->phase != PHASE_RALLY) {
        return;
    }
    if (met & MET_TIN) {
        end_rally(state, mode, ENDING_TIN, events);
    } else if (ball_is_dead(ball)) {
        end_rally(state, mode, ball->at.y > COURT_LENGTH ? ENDING_PASSED : ENDING_TWO_BOUNCES, events);
    } else if (mode == MODE_RALLY && (met & MET_FRONT_WALL)) {
        squash_drill_strike(&state->drill, ball, &state->random, events);
    }
}

static void wait_after_point(GameState *state) {
    if (state->phase_ticks < (state->decided == STAKE_GAME ? GAME_PAUSE_TICKS : POINT_PAUSE_TICKS)) {
        return;
    }
    if (state->decided == STAKE_MATCH) {
        enter_phase(state, PHASE_OVER);
    } else {
        begin_serve(state);
    }
}

void squash_step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events) {
    (void)runtime;
    const Mode mode = level->mode;
    state->phase_ticks = count_up(state->phase_ticks);

    /* Both decide before either acts, and a swing is judged against the ball as it was last drawn. */
    Intent intents[SIDE_COUNT] = {0};
    for (int side = 0; side < sides_in(mode); side++) {
        intents[side] = squash_intent(state, mode, side, controls);
    }
    for (int side = 0; side < sides_in(mode); side++) {
        Player *player = &state->players[side];
        if (mode == MODE_CLASSIC && side == SIDE_HOME) {
            squash_classic_slide(&player->racket, intents[side]);
        } else {
            squash_racket_run(&player->racket, build_of(player), intents[side]);
        }
        if (state->phase == PHASE_SERVE && state->server == side) {
            juggle_ball(state);
        }
        swing(state, mode, side, intents[side], events);
    }

    if (state->phase != PHASE_SERVE) {
        fly_ball(state, mode, events);
    }
    if (state->phase == PHASE_POINT) {
        wait_after_point(state);
    }
    if (mode == MODE_RALLY && state->longest_rally > 0 && !squash_drill_tick(&state->drill, events)) {
        enter_phase(state, PHASE_OVER);
    }
}

static bool players_suit_mode(const GameState *state, Mode mode) {
    const Who away = state->players[SIDE_AWAY].who;
    const bool alone = mode == MODE_RALLY;
    return state->players[SIDE_HOME].who == WHO_YOU &&
           (mode == MODE_MATCH ? (int)away < LADDER_RUNGS : away == visitor(mode, away)) &&
           (!alone || (state->turn == SIDE_HOME && state->server == SIDE_HOME));
}

/* Whether the next point can be counted. */
static bool score_has_room(const GameState *state) {
    const bool pausing = state->phase == PHASE_POINT || state->phase == PHASE_OVER;
    const bool finished = pausing && state->decided == STAKE_MATCH;
    bool room = games_played(state) <= MAX_GAMES;
    for (int side = 0; side < SIDE_COUNT && !finished; side++) {
        const Player *player = &state->players[side];
        const bool resets = pausing && state->decided == STAKE_GAME;
        room = room && player->games < MATCH_GAMES && (resets || player->points < MAX_POINTS);
    }
    return room;
}

bool squash_validate(const GameState *state, const GameLevel *level, Error *error) {
    if (!players_suit_mode(state, level->mode)) {
        return fail(error, "%s", tr("these players do not belong in this mode"));
    }
    if (state->phase == PHASE_RALLY && !state->ball.returning && state->ball.velocity.y > -1) {
        return fail(error, "%s", tr("the ball would never reach the front wall"));
    }
    if (!score_has_room(state)) {
        return fail(error, "%s", tr("play goes on after the match was won"));
    }
    return true;
}
