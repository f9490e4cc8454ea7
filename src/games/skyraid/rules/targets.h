/* Whatever can be shot, as one list of boxes: enemies, stones, a boss's hull and its guns. Weapons, collisions
 * and the bot all read this list. */
#pragma once

#include "games/skyraid/rules/state.h"

enum { MAX_TARGETS = MAX_ENEMIES + MAX_BOSS_GUNS + 1 };

typedef enum { TARGET_ENEMY, TARGET_HULL, TARGET_GUN } TargetKind;

typedef struct {
    TargetKind kind;
    int index; /* of the enemy or the gun */
    Rect box;
    Vec2 velocity;
    bool solid; /* it hurts to touch */
} Target;

/* Only those in the field. The list holds until enemies are next stepped. */
int raid_list_targets(const GameState *state, Target targets[MAX_TARGETS]);

/* False once damage dealt since the list was made has destroyed it. */
bool raid_target_stands(const GameState *state, const Target *target);

void raid_damage(GameState *state, const Target *target, float damage, Events *events);

/* The part of a target that hurts to touch. */
Rect raid_target_body(const Target *target);

/* Hurts each ship that touches a solid target. */
void raid_collide(GameState *state, Events *events);
