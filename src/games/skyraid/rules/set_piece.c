#include "games/skyraid/rules/set_piece.h"

#include "games/skyraid/rules/bullets.h"
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/pickups.h"
#include "games/skyraid/rules/plan.h"
#include "games/skyraid/rules/scoring.h"

const SetPieceSpec *raid_set_piece(const GameState *state) {
    static const SetPieceSpec *const specs[SET_PIECE_COUNT] = {
        [SET_PIECE_BATTLESHIP] = &raid_battleship, [SET_PIECE_CANYON] = &raid_canyon,
        [SET_PIECE_CHASE] = &raid_chase,           [SET_PIECE_CONVOY] = &raid_convoy,
        [SET_PIECE_UPLINK] = &raid_uplink,         [SET_PIECE_WHITEOUT] = &raid_whiteout,
        [SET_PIECE_AIRLIFT] = &raid_airlift,       [SET_PIECE_DIAL] = &raid_dial,
    };
    return specs[raid_plan(state)->set_piece];
}

float raid_set_piece_scroll(const GameState *state) {
    return state->ground.scroll - raid_distance_at(state, raid_set_piece_tick(state));
}

void raid_advance_set_piece(GameState *state, Vec2 at, Events *events) {
    emit(events, (Event){.kind = EVENT_SET_PIECE_GAIN, .detail = ++state->set_piece.progress, .at = at});
}

static void finish(GameState *state, bool won, Events *events) {
    const Vec2 at = raid_nearest_ship(state, vec(0, 0))->at;
    state->set_piece.status = won ? SET_PIECE_WON : SET_PIECE_FAILED;
    const float points = won ? (float)raid_award_points(state, SET_PIECE_POINTS) : 0;
    emit(events, (Event){.kind = EVENT_SET_PIECE_ENDS, .amount = points, .at = at});
    if (won) {
        raid_clear_fire(state, events);
        raid_drop_coins(state, SET_PIECE_COINS, vec(at.x, at.y / 2), events);
        raid_offer_barrier(state, vec(at.x, at.y / 2), events);
    }
}

void raid_step_set_piece(GameState *state, Events *events) {
    SetPiece *piece = &state->set_piece;
    const SetPieceSpec *spec = raid_set_piece(state);
    if (piece->status == SET_PIECE_AHEAD && state->wave_ticks > 0 && state->wave_ticks == raid_set_piece_tick(state)) {
        piece->status = SET_PIECE_ON;
        emit(events, (Event){.kind = EVENT_SET_PIECE_BEGINS});
    }
    if (piece->status == SET_PIECE_ON) {
        spec->step(state, events);
        const bool won = piece->progress >= spec->goal;
        if (++piece->ticks >= spec->ticks || (won && !spec->lasts)) {
            finish(state, won, events);
        }
    } else if (piece->status != SET_PIECE_AHEAD) {
        piece->ticks_over = min_int(piece->ticks_over + 1, LONGEST_SET_PIECE);
    }
}
