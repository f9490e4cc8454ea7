/* Three ferries cross the storm below the ship, and torpedoes run at them. It is won if none sinks. */
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/tuning.h"

#define FERRY_SPACING 330.0f
#define HIDDEN_Y (FIELD_HEIGHT + 100)
#define SAILING_Y 630.0f
#define FERRY_REACH 52.0f
#define TORPEDO_SPEED 2.4f
#define TORPEDO_SPREAD 170.0f /* to either side of its ferry, where it starts */

enum { JOINING_TICKS = 150, FIRST_TORPEDO = 90, LAST_TORPEDO = SECONDS(23), TORPEDO_TICKS = 54 };

Vec2 raid_ferry_at(const SetPiece *convoy, int ferry) {
    const float joined = ease_out(fraction((float)convoy->ticks, 0, JOINING_TICKS));
    return vec(FERRY_SPACING * (float)(ferry - 1), lerp(HIDDEN_Y, SAILING_Y, joined) + (float)convoy->ticks_over);
}

static void launch_torpedo(GameState *state) {
    const Vec2 target = vec(raid_ferry_at(&state->set_piece, random_int(&state->random, 0, FERRIES - 1)).x, SAILING_Y);
    const Vec2 from = vec(target.x + random_float(&state->random, -TORPEDO_SPREAD, TORPEDO_SPREAD), -60);
    Enemy *torpedo = raid_add_enemy(state, ENEMY_TORPEDO, from, 1);
    if (torpedo) {
        torpedo->velocity = vec_scale(vec_unit(vec_sub(target, from)), TORPEDO_SPEED);
    }
}

static void strike(GameState *state, int ferry, Events *events) {
    int *hits = &state->set_piece.ferry_hits[ferry];
    const Vec2 at = raid_ferry_at(&state->set_piece, ferry);
    for (Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count; enemy++) {
        if (enemy->kind == ENEMY_TORPEDO && enemy->health > 0 && *hits < FERRY_STRENGTH &&
            circles_overlap(enemy->at, FERRY_REACH, at, 0)) {
            enemy->health = 0;
            ++*hits;
            emit(events, (Event){.kind = EVENT_SET_PIECE_BLAST, .at = enemy->at});
        }
    }
}

static void step(GameState *state, Events *events) {
    SetPiece *convoy = &state->set_piece;
    if (convoy->ticks >= FIRST_TORPEDO && convoy->ticks <= LAST_TORPEDO && convoy->ticks % TORPEDO_TICKS == 0) {
        launch_torpedo(state);
    }
    convoy->progress = 0;
    for (int ferry = 0; ferry < FERRIES; ferry++) {
        strike(state, ferry, events);
        convoy->progress += convoy->ferry_hits[ferry] < FERRY_STRENGTH;
    }
}

const SetPieceSpec raid_convoy = {.ticks = SECONDS(28), .goal = FERRIES, .lasts = true, .step = step};
