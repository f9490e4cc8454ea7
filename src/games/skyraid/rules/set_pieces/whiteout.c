/* Gusts sweep the fjord, each from a new quarter. A ship that is not in the lee of a berg is frozen and blown along. */
#include "games/skyraid/rules/pickups.h"
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"

#define BERG_ENTRY_Y (-90.0f)
#define WIDEST_LEE 120.0f /* to each side */
#define NARROWEST_LEE 75.0f
#define GUST_PUSH 2.5f
#define PILOT_Y 540.0f

enum { GUST_COINS = 3 };

/* Straight down at first, and then ever more across. The slant is in radians, toward the left. */
static const struct {
    float x, slant;
} gusts[GUSTS] = {{-230, 0}, {260, 0}, {-120, 0.4f}, {60, -0.55f}, {-40, 0.7f}, {140, -0.7f}};

Lee raid_lee(const GameState *state, int gust) {
    const float y =
        BERG_ENTRY_Y + raid_set_piece_scroll(state) - (float)(gust * GUST_TICKS) * GROUND_SPEED * raid_pace(state);
    return (Lee){vec(gusts[gust].x, y), vec_polar(DOWNWARD + gusts[gust].slant, 1),
                 lerp(WIDEST_LEE, NARROWEST_LEE, (float)gust / (GUSTS - 1))};
}

bool raid_lee_shelters(Lee lee, Vec2 at) {
    const Vec2 offset = vec_sub(at, lee.berg);
    return vec_dot(offset, lee.wind) > 0 && fabsf(vec_cross(lee.wind, offset)) < lee.half_width;
}

static Lee current_lee(const GameState *state) {
    return raid_lee(state, min_int(state->set_piece.ticks / GUST_TICKS, GUSTS - 1));
}

static void blow(GameState *state, Lee lee, Events *events) {
    for (Ship *ship = &state->ship; ship; ship = SHIP_AFTER(state, ship)) {
        if (!raid_ship_flies(ship) || raid_lee_shelters(lee, ship->at)) {
            continue;
        }
        if (!state->set_piece.scraped) {
            raid_give_effect(ship, EFFECT_BOUND, events);
        }
        state->set_piece.scraped = true;
        ship->at = raid_keep_in_field(vec_add(ship->at, vec_scale(lee.wind, GUST_PUSH)));
    }
}

static void step(GameState *state, Events *events) {
    SetPiece *whiteout = &state->set_piece;
    const int into_gust = whiteout->ticks % GUST_TICKS;
    const Lee lee = current_lee(state);
    if (into_gust == GUST_BLOWS) {
        emit(events, (Event){.kind = EVENT_GUST});
    }
    if (into_gust >= GUST_BLOWS) {
        blow(state, lee, events);
    }
    if (into_gust == GUST_TICKS - 1) {
        if (!whiteout->scraped) {
            raid_advance_set_piece(state, lee.berg, events);
            raid_drop_coins(state, GUST_COINS, lee.berg, events);
        }
        whiteout->scraped = false;
    }
}

/* Where the lee will cross a pilot's usual height when the gust blows. */
static Rect room(const GameState *state, Vec2 ship) {
    (void)ship;
    const Lee lee = current_lee(state);
    const int ticks_to_wait = max_int(GUST_BLOWS - state->set_piece.ticks % GUST_TICKS, 0);
    const float downwind = PILOT_Y - lee.berg.y - (float)ticks_to_wait * state->ground.speed;
    return rect_around(vec(lee.berg.x + downwind * lee.wind.x / lee.wind.y, PILOT_Y), lee.half_width * 0.7f, 40);
}

const SetPieceSpec raid_whiteout = {
    .ticks = GUSTS * GUST_TICKS, .goal = GUSTS - 1, .lasts = true, .step = step, .room = room};
