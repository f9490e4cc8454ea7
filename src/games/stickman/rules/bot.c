#include "games/stickman/rules/bot.h"

enum { MOMENTS_PER_SLICE = 150 };

static bool same_moment(const Moment *a, const Moment *b) {
    return a->clock == b->clock && a->figure.x == b->figure.x && a->figure.y == b->figure.y &&
           fields_hash(stickman_moment_fields, a) == fields_hash(stickman_moment_fields, b);
}

/* Whether playing the route leads to the present. If so, gives its keys for this tick. */
static bool follow(Cursor *cursor, const Route *route, const GameState *state, const GameLevel *level, Input *input) {
    const Setup setup = {.level = level, .invincible = state->invincible};
    const int tick = state->now.clock - cursor->from.clock;
    if (tick < 0 || tick >= route_ticks(route)) {
        return false;
    }
    if (cursor->reached.clock > state->now.clock) {
        cursor->reached = cursor->from;
    }
    for (int done = cursor->reached.clock - cursor->from.clock; done < tick; done++) {
        stickman_advance(&cursor->reached, &setup, stickman_route_keys(route, done));
    }
    input->held = stickman_route_keys(route, tick);
    return same_moment(&cursor->reached, &state->now);
}

/* False while there is more thinking to do. */
static bool plan(GameBot *bot, const GameState *state, const GameLevel *level) {
    if (!bot->has_goal || !same_moment(&bot->planned.from, &state->let_go)) {
        stickman_close_bot(bot);
        bot->has_goal = true;
        bot->planned = (Cursor){state->let_go, state->let_go};
        bot->search = stickman_search_open(level, &state->let_go, state->invincible,
                                           (SearchDef){.gem = ROUTE_TO_DOOR, .variation = bot->attempt});
    }
    if (bot->search && stickman_search_work(bot->search, MOMENTS_PER_SLICE, &bot->plan) != SEARCH_WORKING) {
        stickman_search_close(bot->search);
        bot->search = NULL;
    }
    return !bot->search;
}

bool stickman_bot(const GameState *state, const GameLevel *level, GameBot *bot, Input *input) {
    if (!bot->has_begun) {
        bot->has_begun = true;
        bot->stored.from = bot->stored.reached = stickman_appear(&(Moment){0}, level);
    }
    if (state->now.dead) {
        input->held = 0;
        return true;
    }
    if (follow(&bot->stored, &level->route, state, level, input)) {
        return true;
    }
    if (!plan(bot, state, level)) {
        return false;
    }
    if (bot->plan.size == 0) {
        input->held = stickman_beat_keys('.');
    } else if (!follow(&bot->planned, &bot->plan, state, level, input)) {
        input->held = 0;
    }
    return true;
}

void stickman_vary_bot(GameBot *bot, int attempt) { bot->attempt = attempt; }

bool stickman_bot_gave_up(const GameBot *bot) { return bot->has_goal && !bot->search && bot->plan.size == 0; }

void stickman_close_bot(GameBot *bot) {
    stickman_search_close(bot->search);
    bot->search = NULL;
    bytes_free(&bot->plan);
}
