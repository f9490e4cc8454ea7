#include "games/skyraid/rules/targets.h"

#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"

/* An enemy is not shot down before it has been seen. */
#define EDGE_SHELTER 12.0f
#define TOP_SHELTER 36.0f

#define SHUT_DAMAGE_SHARE 0.05f

static int list_boss(const Boss *boss, Target *targets) {
    const BossSpec *spec = raid_bosses[boss->kind];
    int count = 0;
    for (int gun = 0; gun < spec->gun_count; gun++) {
        if (boss->gun_health[gun] > 0) {
            const Rect box = rect_around(raid_boss_gun_at(boss, gun), BOSS_GUN_SIZE, BOSS_GUN_SIZE);
            targets[count++] = (Target){TARGET_GUN, gun, box, boss->velocity, true};
        }
    }
    targets[count++] =
        (Target){TARGET_HULL, 0, rect_around(boss->at, spec->size.x, spec->size.y), boss->velocity, true};
    return count;
}

int raid_list_targets(const GameState *state, Target targets[MAX_TARGETS]) {
    int count = 0;
    for (int i = 0; i < state->enemy_count; i++) {
        const Enemy *enemy = &state->enemies[i];
        const EnemySpec *spec = &raid_enemies[enemy->kind];
        const Rect box = rect_around(enemy->at, spec->size.x, spec->size.y);
        if (enemy->health > 0 && enemy->at.y >= TOP_SHELTER &&
            rect_contains(rect_grow(FIELD, -EDGE_SHELTER), enemy->at)) {
            targets[count++] = (Target){TARGET_ENEMY, i, box, enemy->velocity, !spec->grounded};
        }
    }
    return raid_boss_fights(&state->boss) ? count + list_boss(&state->boss, targets + count) : count;
}

bool raid_target_stands(const GameState *state, const Target *target) {
    if (target->kind == TARGET_ENEMY) {
        return state->enemies[target->index].health > 0;
    }
    return raid_boss_fights(&state->boss) && (target->kind == TARGET_HULL || state->boss.gun_health[target->index] > 0);
}

void raid_damage(GameState *state, const Target *target, float damage, Events *events) {
    if (!raid_target_stands(state, target)) {
        return;
    }
    switch (target->kind) {
    case TARGET_ENEMY: {
        Enemy *enemy = &state->enemies[target->index];
        raid_damage_enemy(state, enemy, raid_enemy_is_shut(enemy) ? damage * SHUT_DAMAGE_SHARE : damage, events);
        break;
    }
    case TARGET_HULL:
        raid_damage_boss(state, damage, events);
        break;
    case TARGET_GUN:
        raid_damage_boss_gun(state, target->index, damage, events);
        break;
    }
}

Rect raid_target_body(const Target *target) {
    return rect_around(rect_centre(target->box), target->box.w * BODY_HIT_SHARE, target->box.h * BODY_HIT_SHARE);
}

void raid_collide(GameState *state, Events *events) {
    Target targets[MAX_TARGETS];
    const int count = raid_list_targets(state, targets);
    for (int i = 0; i < count; i++) {
        for (Ship *ship = &state->ship; targets[i].solid && ship; ship = SHIP_AFTER(state, ship)) {
            if (circle_overlaps_rect(ship->at, SHIP_HIT_RADIUS, raid_target_body(&targets[i]))) {
                raid_hurt_ship(state, ship, events);
            }
        }
    }
}
