/* The rank and file: a table of kinds, each with its own way to move and to fire, and the code that runs them.
 * Stones are enemies too, but are counted apart. */
#pragma once

#include "games/skyraid/rules/bullets.h"

typedef struct {
    const GameState *state;
    const Enemy *enemy;
    float time; /* its age, in ticks of the first stage's pace */
} Flying;

typedef struct {
    Vec2 size;
    float health;
    int points, coins;
    bool stone;
    bool grounded;             /* the ship passes over it */
    Footing footing;           /* with one, it moves with the land and leaves a wreck */
    float drive;               /* how far it goes sideways while the land goes by one unit */
    bool urgent;               /* a set piece depends on shooting it */
    bool flanks;               /* it enters from the side */
    Vec2 (*steer)(Flying now); /* its velocity in the first stage */
    Pattern gun;
    int first_shot;                                                    /* ticks after it enters */
    void (*act)(GameState *state, const Enemy *enemy, Events *events); /* optional: each tick */
    void (*die)(GameState *state, const Enemy *enemy, Events *events); /* optional */
} EnemySpec;

extern const EnemySpec raid_enemies[ENEMY_COUNT];

/* The ticks of a hornet's life between which it hangs still and takes aim. */
enum { HORNET_AIMS = 50, HORNET_DIVES = 95 };

/* The tick of its life on which an alarm clock rings. */
enum { ALARM_RINGS = 190 };

/* A flytrap opens only to spit, and little hurts it while it is shut. */
bool raid_enemy_is_shut(const Enemy *enemy);

/* NULL if there is no room. */
Enemy *raid_add_enemy(GameState *state, EnemyKind kind, Vec2 at, float side);

void raid_damage_enemy(GameState *state, Enemy *enemy, float damage, Events *events);
void raid_step_enemies(GameState *state, Events *events);
