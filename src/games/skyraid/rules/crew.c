#include "games/skyraid/rules/crew.h"

#include "games/skyraid/rules/tuning.h"

const Ship *raid_nearest_ship(const GameState *state, Vec2 from) {
    const Ship *first = &state->ship, *second = &state->partner;
    if (!state->loadout.two_players || !raid_ship_flies(second)) {
        return first;
    }
    return raid_ship_flies(first) && vec_distance(first->at, from) <= vec_distance(second->at, from) ? first : second;
}

int raid_lives_left(const GameState *state) {
    return state->ship.lives + (state->loadout.two_players ? state->partner.lives : 0);
}

Vec2 raid_ship_start(const GameState *state, int seat) {
    return state->loadout.two_players ? vec(((float)seat - 0.5f) * SHIPS_APART, SHIP_START.y) : SHIP_START;
}

const Ship *raid_wreck_of_partner(const GameState *state, const Ship *ship) {
    const Ship *other = SHIP_IN_SEAT(state, 1 - raid_seat_of(state, ship));
    return state->loadout.two_players && other->lives == 0 ? other : NULL;
}

int raid_tow_length(const Ship *wreck) { return FIRST_TOW_TICKS + wreck->times_towed * LATER_TOW_TICKS; }
