/* A friendly satellite's beam wanders over the field. The patch goes up while a ship stays in it. */
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/tuning.h"

#define WANDERS_ABOUT ((Vec2){0, 490})
#define WANDERING ((Vec2){400, 80})
#define WANDER_RATE 0.0075f /* radians a tick */

enum { PATCH_STEPS = 20 };

Vec2 raid_uplink_at(float ticks) {
    return vec_add(WANDERS_ABOUT,
                   vec(WANDERING.x * sine(ticks * WANDER_RATE), -WANDERING.y * sine(2 * ticks * WANDER_RATE)));
}

bool raid_uplink_holds(const GameState *state) {
    const Vec2 at = raid_uplink_at((float)state->set_piece.ticks);
    const Ship *ship = raid_nearest_ship(state, at);
    return raid_ship_flies(ship) && circles_overlap(at, UPLINK_RADIUS, ship->at, 0);
}

static void step(GameState *state, Events *events) {
    SetPiece *uplink = &state->set_piece;
    if (raid_uplink_holds(state) && ++uplink->linked_ticks % UPLINK_STEP_TICKS == 0) {
        raid_advance_set_piece(state, raid_uplink_at((float)uplink->ticks), events);
    }
}

static Rect room(const GameState *state, Vec2 ship) {
    (void)ship;
    return rect_around(raid_uplink_at((float)state->set_piece.ticks), UPLINK_RADIUS, UPLINK_RADIUS);
}

const SetPieceSpec raid_uplink = {.ticks = SECONDS(23), .goal = PATCH_STEPS, .step = step, .room = room};
