/* A canyon at four times the speed, with walls of rock across it. It is won by touching none. */
#include "games/skyraid/rules/pickups.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"

#define FIRST_GATE 560.0f /* above the field, when it begins */
#define GATE_SPACING 400.0f
#define WALL_DEPTH 76.0f
#define WIDEST_GAP 380.0f
#define NARROWEST_GAP 230.0f
#define ELBOW_ROOM 60.0f

enum { GATE_COINS = 2 };

/* Easy bends, a long sweep to each side, and a slalom to end on. */
static const float gap_x[CANYON_GATES] = {0, -160, 60, 260, 400, 140, -140, -380, -120, 130, -130, 130};

Rect raid_canyon_gap(const GameState *state, int gate) {
    const float y = raid_set_piece_scroll(state) - FIRST_GATE - GATE_SPACING * (float)gate;
    return rect_around(vec(gap_x[gate], y), lerp(WIDEST_GAP, NARROWEST_GAP, (float)gate / (CANYON_GATES - 1)),
                       WALL_DEPTH);
}

static bool is_in_rock(const GameState *state, Vec2 at) {
    for (int gate = 0; gate < CANYON_GATES; gate++) {
        const Rect gap = raid_canyon_gap(state, gate);
        if (at.y > gap.y && at.y < gap.y + gap.h) {
            return !rect_contains(gap, at);
        }
    }
    return false;
}

static void step(GameState *state, Events *events) {
    SetPiece *canyon = &state->set_piece;
    float hindmost = 0;
    for (int seat = 0; seat < raid_ship_count(state); seat++) {
        Ship *ship = SHIP_IN_SEAT(state, seat);
        hindmost = ship->lives > 0 ? max_float(hindmost, ship->at.y) : hindmost;
        const bool crashes = raid_ship_flies(ship) && is_in_rock(state, ship->at);
        canyon->scraped |= crashes || (ship->lives > 0 && !raid_ship_flies(ship));
        if (crashes) {
            raid_hurt_ship(state, ship, events);
        }
    }
    if (canyon->gates_passed >= CANYON_GATES || raid_canyon_gap(state, canyon->gates_passed).y < hindmost) {
        return;
    }
    const Vec2 middle = rect_centre(raid_canyon_gap(state, canyon->gates_passed++));
    if (!canyon->scraped) {
        raid_advance_set_piece(state, middle, events);
        raid_extend_chain(state, events);
        raid_drop_coins(state, GATE_COINS, middle, events);
    }
    canyon->scraped = false;
}

/* In line with the next gap. */
static Rect room(const GameState *state, Vec2 ship) {
    for (int gate = 0; gate < CANYON_GATES; gate++) {
        const Rect gap = raid_canyon_gap(state, gate);
        if (gap.y < ship.y) {
            return rect(gap.x + ELBOW_ROOM, 0, gap.w - 2 * ELBOW_ROOM, FIELD_HEIGHT);
        }
    }
    return FIELD;
}

const SetPieceSpec raid_canyon = {
    .ticks = SECONDS(23), .goal = CANYON_GATES, .lasts = true, .rush = 3, .step = step, .room = room, .deadly = true};
