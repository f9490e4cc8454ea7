/* A battleship lies across the strait. Its bridge stays shut until all six guns are wrecked. */
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/tuning.h"

#define ANCHORAGE_Y 190.0f

enum { DECK_GUNS = 6, FIRST_GUN_TICK = 70, NEXT_GUN_TICKS = 20 };

/* In the order in which they rise, which is also the order in which they fire. */
static const float gun_x[DECK_GUNS] = {-350, 350, -262, 262, -174, 174};

Vec2 raid_battleship_at(const GameState *state) { return vec(0, ANCHORAGE_Y + raid_set_piece_scroll(state)); }

bool raid_bridge_is_shut(const GameState *state) { return state->set_piece.progress < DECK_GUNS; }

static void step(GameState *state, Events *events) {
    const int tick = state->set_piece.ticks - FIRST_GUN_TICK;
    if (tick >= 0 && tick % NEXT_GUN_TICKS == 0 && tick / NEXT_GUN_TICKS < DECK_GUNS) {
        const Vec2 at = vec(gun_x[tick / NEXT_GUN_TICKS], ANCHORAGE_Y);
        raid_add_enemy(state, ENEMY_DECK_GUN, at, 1);
        emit(events, (Event){.kind = EVENT_VOLLEY, .at = at});
    }
}

void raid_wreck_battleship_part(GameState *state, const Enemy *part, Events *events) {
    if (!raid_set_piece_is_on(state)) {
        return;
    }
    raid_advance_set_piece(state, part->at, events);
    if (state->set_piece.progress == DECK_GUNS) {
        raid_add_enemy(state, ENEMY_BRIDGE, raid_battleship_at(state), 1);
    }
}

const SetPieceSpec raid_battleship = {.ticks = SECONDS(40), .goal = DECK_GUNS + 1, .halts = true, .step = step};
