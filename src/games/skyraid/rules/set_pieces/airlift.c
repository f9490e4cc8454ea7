/* Elephant calves drift down the flood, one at a time. A ship hooks each, and hauls it slowly to the ark. */
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/pickups.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/tuning.h"

#define HIDDEN_Y (FIELD_HEIGHT + 110)
#define MOORED_Y 630.0f
#define ARK_ROAM 150.0f
#define ARK_RATE 0.005f /* radians a tick */
#define RAFT_ENTRY_Y (-70.0f)
#define RAFT_SPEED 2.8f
#define ROPE_LENGTH 84.0f
#define ROPE_PULL 0.1f /* share of the way to below its ship that a calf swings in a tick */
#define PILOT_HIGHEST 340.0f

enum { CALVES_TO_SAVE = 5, ARK_ARRIVING_TICKS = 120, CALF_COINS = 3 };

static const float raft_x[] = {-280, 340, -400, 420, -430, 300};

Vec2 raid_ark_at(const SetPiece *airlift) {
    const float arrived = ease_out(fraction((float)airlift->ticks, 0, ARK_ARRIVING_TICKS));
    return vec(ARK_ROAM * sine((float)airlift->ticks * ARK_RATE),
               lerp(HIDDEN_Y, MOORED_Y, arrived) + (float)airlift->ticks_over);
}

bool raid_carries_calf(const GameState *state, const Ship *ship) {
    const SetPiece *airlift = &state->set_piece;
    return raid_set_piece_is_on(state) && airlift->calf_hooked && airlift->calf_seat == raid_seat_of(state, ship);
}

static void send_calf(SetPiece *airlift) {
    airlift->calf_at = vec(raft_x[airlift->calves_sent++ % COUNT_OF(raft_x)], RAFT_ENTRY_Y);
    airlift->calf_hooked = false;
}

static void drift(GameState *state, Events *events) {
    SetPiece *airlift = &state->set_piece;
    const Ship *ship = raid_nearest_ship(state, airlift->calf_at);
    airlift->calf_at.y += RAFT_SPEED;
    if (raid_ship_flies(ship) && circles_overlap(airlift->calf_at, CALF_REACH, ship->at, 0)) {
        airlift->calf_hooked = true;
        airlift->calf_seat = raid_seat_of(state, ship);
        emit(events, (Event){.kind = EVENT_HOISTING, .at = airlift->calf_at});
    } else if (airlift->calf_at.y > HIDDEN_Y) {
        send_calf(airlift);
    }
}

/* A ship that is shot down lets its calf drop back into the water. */
static void haul(GameState *state, Events *events) {
    SetPiece *airlift = &state->set_piece;
    const Ship *ship = SHIP_IN_SEAT(state, airlift->calf_seat);
    airlift->calf_hooked = raid_ship_flies(ship);
    airlift->calf_at = vec_lerp(airlift->calf_at, vec(ship->at.x, ship->at.y + ROPE_LENGTH), ROPE_PULL);
    if (circles_overlap(airlift->calf_at, ARK_REACH, raid_ark_at(airlift), 0)) {
        raid_advance_set_piece(state, airlift->calf_at, events);
        raid_drop_coins(state, CALF_COINS, airlift->calf_at, events);
        send_calf(airlift);
    }
}

static void step(GameState *state, Events *events) {
    if (state->set_piece.calves_sent == 0) {
        send_calf(&state->set_piece);
    }
    (state->set_piece.calf_hooked ? haul : drift)(state, events);
}

static Rect room(const GameState *state, Vec2 ship) {
    (void)ship;
    const SetPiece *airlift = &state->set_piece;
    const Vec2 above_ark = vec_sub(raid_ark_at(airlift), vec(0, ROPE_LENGTH));
    const Vec2 before_raft = vec(airlift->calf_at.x, max_float(airlift->calf_at.y, PILOT_HIGHEST));
    return rect_around(airlift->calf_hooked ? above_ark : before_raft, CALF_REACH, CALF_REACH);
}

const SetPieceSpec raid_airlift = {.ticks = SECONDS(25), .goal = CALVES_TO_SAVE, .step = step, .room = room};
