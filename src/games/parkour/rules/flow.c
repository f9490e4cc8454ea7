#include "games/parkour/rules/flow.h"

const Tally parkour_stunt_tallies[STUNT_COUNT] = {
    [STUNT_VAULT] = TALLY_VAULTS, [STUNT_WALL_RUN] = TALLY_WALL_RUNS, [STUNT_ZIP] = TALLY_ZIP_LINES,
    [STUNT_GRIND] = TALLY_GRINDS, [STUNT_ROLL] = TALLY_ROLLS,         [STUNT_BOUNCE] = TALLY_BOUNCES,
    [STUNT_SWING] = TALLY_SWINGS,
};

static void add_link(GameState *state, Stunt stunt, Events *events) {
    Flow *flow = &state->flow;
    *flow = (Flow){flow->links + 1, FLOW_TICKS};
    const int coins = flow->links > 1 ? min_int(flow->links, FULL_FLOW) : 0;
    state->tally[parkour_stunt_tallies[stunt]]++;
    state->tally[TALLY_BEST_FLOW] = max_int(state->tally[TALLY_BEST_FLOW], flow->links);
    state->tally[TALLY_FLOW_COINS] += coins;
    state->tally[TALLY_COINS] += coins;
    emit(
        events,
        (Event){.kind = EVENT_STUNT, .detail = (int)stunt, .amount = (float)coins, .at = vec(0, state->runner.height)});
}

void parkour_flow_step(GameState *state, const Stride *stride, Events *events) {
    Flow *flow = &state->flow;
    if (stride->stunt != STUNT_NONE) {
        add_link(state, stride->stunt, events);
    } else if (state->runner.stunt == STUNT_NONE) {
        count_down(&flow->ticks);
        flow->links = flow->ticks > 0 ? flow->links : 0;
    }
    if (stride->ended_route) {
        state->tally[TALLY_ROUTES]++;
        state->tally[TALLY_COINS] += ROUTE_COINS;
        emit(events, (Event){.kind = EVENT_ROUTE, .amount = ROUTE_COINS, .at = vec(0, state->runner.height)});
    }
}

void parkour_flow_break(GameState *state, Events *events) {
    if (state->flow.links > 1) {
        emit(events, (Event){.kind = EVENT_FLOW_BROKEN, .at = vec(0, state->runner.height)});
    }
    state->flow = (Flow){0};
}
