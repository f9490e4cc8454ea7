/* The Shredder comes up from behind, where no gun points. Powder kegs that are shot loose fall into it. */
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"

#define HIDDEN_Y (FIELD_HEIGHT + 70)
#define CHASING_Y 590.0f
#define SURGE 70.0f
#define SURGE_RATE 0.012f /* radians a tick */
#define HEAD_SPEED 2.2f
#define KEG_SPEED 9.0f
#define THROWN_CLEAR 90.0f
#define SAFE_LEAD 80.0f

enum {
    ARRIVES = 40,
    ARRIVED = 260,
    LEAVING_TICKS = 120,
    BEAM_TICKS = 170,
    BALLOON_TICKS = 170,
    KEGS_TO_WRECK_IT = 7,
};

float raid_shredder_front(const SetPiece *chase) {
    const float ticks = (float)chase->ticks;
    const float surge = SURGE * (1 - cosine(max_float(ticks - ARRIVED, 0) * SURGE_RATE)) / 2;
    const float near_by = fraction(ticks, ARRIVES, ARRIVED) - fraction((float)chase->ticks_over, 0, LEAVING_TICKS);
    return lerp(HIDDEN_Y, CHASING_Y - surge, near_by);
}

void raid_drop_keg(GameState *state, const Enemy *balloon, Events *events) {
    (void)events;
    SetPiece *chase = &state->set_piece;
    if (raid_set_piece_is_on(state) && chase->keg_count < MAX_KEGS) {
        chase->kegs[chase->keg_count++] = (Keg){balloon->at};
    }
}

static void drop_kegs(GameState *state, float front, Events *events) {
    SetPiece *chase = &state->set_piece;
    for (int i = chase->keg_count - 1; i >= 0; i--) {
        Vec2 *at = &chase->kegs[i].at;
        at->y += KEG_SPEED;
        if (at->y > front) {
            emit(events, (Event){.kind = EVENT_SET_PIECE_BLAST, .at = *at});
            raid_advance_set_piece(state, *at, events);
            chase->kegs[i] = chase->kegs[--chase->keg_count];
        }
    }
}

static void send_balloon(GameState *state, int number) {
    const float side = number % 2 ? -1.0f : 1.0f;
    raid_add_enemy(state, ENEMY_KEG_BALLOON, vec(-side * (FIELD_HALF_WIDTH + 50), 110 + 50 * (float)(number % 3)),
                   side);
}

static void step(GameState *state, Events *events) {
    SetPiece *chase = &state->set_piece;
    const float front = raid_shredder_front(chase);
    const int into_beam = (chase->ticks - ARRIVED) % BEAM_TICKS;
    if (state->beam_count == 0) {
        const float quarry = raid_nearest_ship(state, vec(chase->head_x, front))->at.x;
        chase->head_x = approach(chase->head_x, quarry, HEAD_SPEED * raid_pace(state));
    }
    if (chase->ticks >= ARRIVED && into_beam == 0) {
        raid_add_beam(state, (Beam){vec(chase->head_x, front + 30), -DOWNWARD, .width = 56, .burn_ticks = 24});
    }
    if (chase->ticks % BALLOON_TICKS == 0) {
        send_balloon(state, chase->ticks / BALLOON_TICKS);
    }
    drop_kegs(state, front, events);
    for (Ship *ship = &state->ship; ship; ship = SHIP_AFTER(state, ship)) {
        if (raid_ship_flies(ship) && ship->at.y > front) {
            raid_hurt_ship(state, ship, events);
            ship->at.y = front - THROWN_CLEAR;
        }
    }
}

static Rect room(const GameState *state, Vec2 ship) {
    (void)ship;
    return rect(FIELD.x, 0, FIELD.w, min_float(raid_shredder_front(&state->set_piece), CHASING_Y) - SAFE_LEAD);
}

const SetPieceSpec raid_chase = {
    .ticks = SECONDS(28), .goal = KEGS_TO_WRECK_IT, .rush = 2, .step = step, .room = room, .deadly = true};
