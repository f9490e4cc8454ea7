/* What each side means to do in a tick, whether it is a person, a ladder opponent or the classic computer. */
#include "games/squash/rules/classic.h"
#include "games/squash/rules/court.h"
#include "games/squash/rules/play.h"

/* The side's actions as the first player's. Someone playing alone may use either set of keys. */
static ActionSet own_actions(ActionSet actions, Mode mode, int side) {
    const ActionSet first = actions_of_player(actions, 0, ACTIONS_EACH);
    const ActionSet second = actions_of_player(actions, 1, ACTIONS_EACH);
    if (mode != MODE_VERSUS) {
        return first | second;
    }
    return side == SIDE_HOME ? first : second;
}

static Intent person_intent(GameState *state, const GameLevel *level, int side, Controls controls) {
    const Mode mode = level->mode;
    controls.held = own_actions(controls.held, mode, side);
    controls.pressed = own_actions(controls.pressed, mode, side);
    Intent intent = {
        .heading = vec((float)held_axis(controls, ACT_LEFT, ACT_RIGHT), (float)held_axis(controls, ACT_UP, ACT_DOWN))};
    for (int shot = SHOT_COUNT - 1; shot >= 0; shot--) {
        if (was_pressed(controls, ACT_DRIVE + shot) && (mode != MODE_CLASSIC || shot == SHOT_DRIVE)) {
            intent.swings = true;
            intent.shot = (Shot)shot;
        }
    }
    if (mode != MODE_VERSUS || side == controls.pointing_player) {
        const bool steers = intent.heading.x != 0 || intent.heading.y != 0;
        state->follows_pointer = !steers && (state->follows_pointer || controls.pointer_moved);
        const Vec2 pointer = vec(controls.pointer_x, controls.pointer_y);
        intent.has_goal = state->follows_pointer;
        intent.goal = mode == MODE_CLASSIC ? court_from_screen(pointer, CLASSIC_PLAYER_DEPTH, CLASSIC_PLAYER_DEPTH)
                                           : court_from_screen(pointer, RACKET_FRONT_LIMIT, RACKET_BACK_LIMIT);
        state->pointed = squash_racket_confine(intent.goal);
    }
    return intent;
}

static Intent opponent_intent(GameState *state, const GameLevel *level, int side) {
    Player *player = &state->players[side];
    const Style *style = squash_style(player->who);
    const Sight sight = sight_of(state, side);
    const bool chasing = state->phase == PHASE_RALLY && state->turn == side;
    if (!level->boxed) {
        return chasing ? squash_wits_chase(&player->wits, &sight) : squash_wits_wait(&player->wits, &sight);
    }
    return chasing ? squash_mind_chase(&player->mind, style, &sight) : squash_mind_wait(&player->mind, style, &sight);
}

/* The next server walks to the service row, and is free only to move along it. */
static Intent on_service_row(Intent intent, const Racket *racket) {
    const float stride = 3 * RUN_SPEED;
    intent.goal = vec(intent.has_goal ? intent.goal.x : racket->at.x + intent.heading.x * stride, SERVE_DEPTH);
    intent.has_goal = true;
    return intent;
}

/* Machines pause for a varying time, so that the swaying ball is not always served the same way, and serve no
 * wider than they hit. */
static bool machine_serves(GameState *state, const GameLevel *level, const Player *player) {
    const float offset =
        level->boxed ? racket_offset(&player->racket, player->build, state->ball.at) : serve_sway(state);
    const float widest =
        level->boxed ? squash_style(player->who)->widest_aim : squash_rival(player->wits.like)->widest_aim;
    return state->phase_ticks >= COMPUTER_SERVE_TICKS && fabsf(offset) <= widest &&
           random_chance(&state->random, COMPUTER_SERVE_CHANCE);
}

Intent squash_intent(GameState *state, const GameLevel *level, int side, Controls controls) {
    const Mode mode = level->mode;
    const Player *player = &state->players[side];
    Intent intent;
    if (player->is_person) {
        intent = person_intent(state, level, side, controls);
    } else {
        intent = mode == MODE_CLASSIC ? squash_classic_computer(state) : opponent_intent(state, level, side);
    }
    if (state->phase == PHASE_SERVE && state->server == side) {
        const bool wants = player->is_person ? intent.swings : machine_serves(state, level, player);
        const bool ready = state->phase_ticks >= SERVE_READY_TICKS || state->longest_rally == 0;
        intent.swings = (wants && ready) || state->phase_ticks >= SERVE_CLOCK_TICKS;
    }
    const bool next_to_serve = state->phase != PHASE_RALLY && state->server == side && state->decided != STAKE_MATCH;
    return next_to_serve && mode != MODE_CLASSIC ? on_service_row(intent, &player->racket) : intent;
}
