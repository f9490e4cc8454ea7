/* The art, name and description of each kind of thing. All text here is marked with N_. */
#pragma once

#include "base/color.h"
#include "games/skyraid/rules/state.h"

typedef enum {
    BEARING_UPRIGHT,
    BEARING_AHEAD,  /* it points where it flies */
    BEARING_BANKS,  /* it leans into its turns */
    BEARING_HOVERS, /* it bobs */
    BEARING_SPINS,
    BEARING_TUMBLES,
    BEARING_FLAPS,
    BEARING_AIMS,
    BEARING_SIDE_ON, /* drawn facing right */
} Bearing;

typedef struct {
    const Asset *art; /* stones have none of their own: see raid_enemy_art */
    Color debris;
    Bearing bearing;
    const char *name, *text;
    bool has_turret; /* which turns on its middle */
} EnemyLook;

/* A moving part, drawn on the right of a boss and mirrored on its left. */
typedef struct {
    const Asset *art;
    Vec2 joint;         /* on the hull */
    Vec2 pivot;         /* on the art, from its middle */
    float angle, swing; /* radians: where it rests, and how far it swings */
    float rate;         /* radians a tick; with no swing, it spins */
    bool in_front;
} Limb;

typedef struct {
    const Asset *hull, *gun;
    Color color;     /* of its debris and arms */
    float arm_width; /* 0 if the guns need none */
    Limb limbs[2];
    const char *name, *text;
} BossLook;

enum { STONE_VARIETIES = 3 };

/* Stones are made of whatever the stage is. */
typedef struct {
    const Asset *boulders[STONE_VARIETIES], *rocks[STONE_VARIETIES]; /* all but the first may be left out */
    Color color;
    bool upright; /* those with faces do not tumble */
} StoneLook;

typedef enum { ROLL_LEVEL, ROLL_TILTED, ROLL_BANKED, ROLL_COUNT } Roll;

typedef struct {
    const Asset *paintwork, *trim; /* white, to be tinted; and all that lies over it */
} ShipArt;

typedef struct {
    ShipArt rolls[ROLL_COUNT]; /* to the right */
    const char *name, *text;   /* of the ship */
    const char *weapon, *weapon_text;
} ShipLook;

typedef struct {
    const Asset *badge;
    Color color;
    const char *name, *text;
} BadgeLook;

typedef struct {
    Color color;
    const char *name;
} PaintLook;

extern const EnemyLook raid_enemy_looks[ENEMY_COUNT];
extern const StoneLook raid_stone_looks[STAGE_COUNT];
extern const BossLook raid_boss_looks[BOSS_COUNT];
extern const ShipLook raid_ship_looks[WEAPON_COUNT];
extern const BadgeLook raid_effect_looks[EFFECT_COUNT], raid_item_looks[ITEM_COUNT], raid_pickup_looks[PICKUP_COUNT];
extern const PaintLook raid_paints[PAINT_COUNT];
extern const char *const raid_difficulty_labels[DIFFICULTY_COUNT + 1];

/* `variety` is any number, and chooses among stones. */
const Asset *raid_enemy_art(EnemyKind kind, RaidStage stage, int variety);
