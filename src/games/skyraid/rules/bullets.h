/* The enemies' fire: bullets, the patterns that they are fired in, and beams. */
#pragma once

#include "games/skyraid/rules/state.h"

typedef enum { AIM_DOWN, AIM_AT_SHIP, AIM_ANYWHERE_BELOW } Aim;

/* A gun's way of firing. All zero is no gun. */
typedef struct {
    BulletKind kind;
    Aim aim;
    int count;   /* bullets in a volley */
    float fan;   /* the angle from the first to the last; 0 is a full ring */
    float speed; /* units a tick */
    int every;   /* ticks from one burst to the next, on normal */
    int burst;   /* volleys in a burst; 0 is 1 */
    float turn;  /* each volley is turned this much from the one before */
    float wag;   /* the aim swings this far to each side */
    float curl;  /* the bullets' paths bend by this much a tick */
} Pattern;

/* The speed is scaled by the stage's pace and the difficulty. NULL if there is no room. */
Bullet *raid_add_bullet(GameState *state, BulletKind kind, Vec2 at, float angle, float speed);

/* `number` counts the gun's volleys, and `side` (1 or -1) mirrors the pattern. */
void raid_fire_volley(GameState *state, const Pattern *pattern, Vec2 from, int number, float side, Events *events);

/* Fires the volley, if any, that is due `tick` ticks after the gun began. */
void raid_work_gun(GameState *state, const Pattern *pattern, Vec2 from, int tick, float side, Events *events);

/* Ticks between shots, for a gun that waits `ticks` on normal. */
int raid_reload_ticks(const GameState *state, int ticks);

/* To the nearest one. */
float raid_angle_to_ship(const GameState *state, Vec2 from);

/* The beam is given its warning here. */
void raid_add_beam(GameState *state, Beam beam);

/* From a point to the beam's edge; negative inside it. */
float raid_beam_clearance(const Beam *beam, Vec2 point);

static inline bool raid_bullet_is_deadly(BulletKind kind) { return kind <= BULLET_GLOBE; }

/* Removes every bullet and beam. */
void raid_clear_fire(GameState *state, Events *events);

void raid_step_bullets(GameState *state, Events *events);
void raid_step_beams(GameState *state, Events *events);
