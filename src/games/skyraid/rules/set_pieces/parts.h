/* What others need of the set pieces: where their parts are, and what the death of their enemies does. */
#pragma once

#include "games/skyraid/rules/set_piece.h"

Vec2 raid_battleship_at(const GameState *state);
bool raid_bridge_is_shut(const GameState *state);
void raid_wreck_battleship_part(GameState *state, const Enemy *part, Events *events);

enum { CANYON_GATES = 12 };

/* A wall of rock crosses the field at the height of each gap. */
Rect raid_canyon_gap(const GameState *state, int gate);

/* Whatever is below this is in the Shredder's blades. */
float raid_shredder_front(const SetPiece *chase);
void raid_drop_keg(GameState *state, const Enemy *balloon, Events *events);

enum { FERRY_STRENGTH = 2 }; /* the torpedo that sinks it */

Vec2 raid_ferry_at(const SetPiece *convoy, int ferry);

#define UPLINK_RADIUS 130.0f

enum { UPLINK_STEP_TICKS = 57 };

Vec2 raid_uplink_at(float ticks);
bool raid_uplink_holds(const GameState *state);

enum { GUSTS = 6, GUST_TICKS = 250, GUST_BLOWS = 185 }; /* each gathers until it blows */

/* The shelter that a berg gives: a strip that runs downwind from it. */
typedef struct {
    Vec2 berg, wind;
    float half_width;
} Lee;

Lee raid_lee(const GameState *state, int gust);
bool raid_lee_shelters(Lee lee, Vec2 at);

#define CALF_REACH 70.0f
#define ARK_REACH 100.0f

Vec2 raid_ark_at(const SetPiece *airlift);

/* A ship that does flies slowly. */
bool raid_carries_calf(const GameState *state, const Ship *ship);

#define HOUR_REACH 46.0f

Vec2 raid_dial_at(const GameState *state);
Vec2 raid_hour_at(const GameState *state, int hour);
