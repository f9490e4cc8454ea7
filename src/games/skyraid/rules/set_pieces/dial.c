/* The master clock runs backward, and its three hands burn. A ship goes round between them, and lights every hour. */
#include "games/skyraid/rules/bullets.h"
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/tuning.h"

#define HUB_Y 390.0f
#define HOUR_RADIUS 235.0f
#define HAND_RATE (-0.0058f) /* radians a tick */
#define HAND_WIDTH 22.0f
#define SECTOR (TAU / HANDS)
#define PILOT_BERTH 0.5f /* radians that a pilot keeps from a hand */

enum { HANDS = 3, HANDS_START = 70, DIAL_TICKS = SECONDS(24) };

Vec2 raid_dial_at(const GameState *state) { return vec(0, HUB_Y + raid_set_piece_scroll(state)); }

static float hour_angle(int hour) { return TAU * (float)hour / DIAL_HOURS - DOWNWARD; }

Vec2 raid_hour_at(const GameState *state, int hour) {
    return vec_add(raid_dial_at(state), vec_polar(hour_angle(hour), HOUR_RADIUS));
}

/* It starts at noon, which leaves the foot of the field between the other two. */
static float first_hand_angle(int ticks) {
    return HAND_RATE * (float)max_int(ticks - HANDS_START - BEAM_WARN_TICKS, 0) - DOWNWARD;
}

/* Whatever clears the sky of fire takes the hands too, so they may have to be set again. */
static void set_hands(GameState *state) {
    const int burns_from = state->set_piece.ticks + BEAM_WARN_TICKS;
    for (int hand = 0; hand < HANDS && burns_from < DIAL_TICKS; hand++) {
        raid_add_beam(state, (Beam){raid_dial_at(state), first_hand_angle(burns_from) + SECTOR * (float)hand,
                                    .width = HAND_WIDTH, .sweep = HAND_RATE, .burn_ticks = DIAL_TICKS - burns_from});
    }
}

static void step(GameState *state, Events *events) {
    static const Pattern chime = {BULLET_PELLET, AIM_DOWN, .count = 6, .speed = 1.0f, .every = 110, .turn = 0.5f};
    SetPiece *dial = &state->set_piece;
    if (dial->ticks >= HANDS_START && state->beam_count == 0) {
        set_hands(state);
    }
    if (!circles_overlap(raid_dial_at(state), POINT_BLANK, raid_nearest_ship(state, raid_dial_at(state))->at, 0)) {
        raid_work_gun(state, &chime, raid_dial_at(state), dial->ticks - 3 * HANDS_START, 1, events);
    }
    for (int hour = 0; hour < DIAL_HOURS && dial->ticks >= HANDS_START + BEAM_WARN_TICKS; hour++) {
        const Vec2 at = raid_hour_at(state, hour);
        const Ship *ship = raid_nearest_ship(state, at);
        if (!dial->hours_lit[hour] && raid_ship_flies(ship) && circles_overlap(at, HOUR_REACH, ship->at, 0)) {
            dial->hours_lit[hour] = true;
            raid_advance_set_piece(state, at, events);
        }
    }
}

/* At the dark hour that the following hand will reach first; or else midway between two hands. */
static Rect room(const GameState *state, Vec2 ship) {
    const Vec2 hub = raid_dial_at(state);
    const float bearing = vec_angle(vec_sub(ship, hub));
    const float leading_hand = bearing - wrap(bearing - first_hand_angle(state->set_piece.ticks), SECTOR);
    float behind = 0;
    for (int hour = 0; hour < DIAL_HOURS; hour++) {
        const float angle = wrap(hour_angle(hour) - leading_hand, TAU);
        if (!state->set_piece.hours_lit[hour] && angle > PILOT_BERTH && angle < SECTOR - PILOT_BERTH) {
            behind = max_float(behind, angle);
        }
    }
    const Vec2 spot = vec_polar(leading_hand + (behind > 0 ? behind : SECTOR / 2), HOUR_RADIUS);
    return rect_around(vec_add(hub, spot), HOUR_REACH / 2, HOUR_REACH / 2);
}

const SetPieceSpec raid_dial = {.ticks = DIAL_TICKS, .goal = DIAL_HOURS, .halts = true, .step = step, .room = room};
