#include "games/skyraid/rules/weapons.h"

#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/targets.h"
#include "games/skyraid/rules/tuning.h"

#define SHOTGUN_FIRST_ANGLE (PI / 4)
#define SHOTGUN_FAN (PI / 2)
#define GUN_BARREL_GAP 26.0f

enum { LASER_SPARK_TICKS = 5 };

typedef struct {
    Target list[MAX_TARGETS];
    int count;
} Targets;

static float damage_of(const GameState *state) {
    return raid_weapon(state)->damage * (raid_has_effect(&state->ship, EFFECT_WEAKNESS) ? WEAKNESS_FACTOR : 1);
}

/* From the ship's nose to the top of the field. */
static Rect laser_box(const GameState *state) {
    const float width = raid_weapon(state)->size;
    return rect(state->ship.at.x - width / 2, 0, width, state->ship.at.y - SHIP_NOSE);
}

float raid_laser_charge(const Ship *ship) { return 1 - (float)ship->laser_drain / LASER_BURN_TICKS; }

static void burn(GameState *state, const Targets *targets, Events *events) {
    const Rect beam = laser_box(state);
    for (int i = 0; i < targets->count; i++) {
        const Target *target = &targets->list[i];
        if (rects_overlap(beam, target->box)) {
            raid_damage(state, target, damage_of(state), events);
            if (state->ship.laser_drain % LASER_SPARK_TICKS == 0) {
                emit(events, (Event){.kind = EVENT_HIT, .at = vec(state->ship.at.x, target->box.y + target->box.h)});
            }
        }
    }
}

static void work_laser(GameState *state, bool triggered, const Targets *targets, Events *events) {
    Ship *ship = &state->ship;
    const bool was_on = ship->laser_on;
    ship->laser_on = triggered && !ship->overheated;
    if (!ship->laser_on) {
        ship->laser_drain = max_int(ship->laser_drain - LASER_BURN_TICKS / LASER_RECHARGE_TICKS, 0);
        ship->overheated = ship->overheated && ship->laser_drain > 0;
        return;
    }
    if (!was_on) {
        emit(events, (Event){.kind = EVENT_SHOT, .detail = WEAPON_LASER, .at = ship->at});
    }
    burn(state, targets, events);
    if (++ship->laser_drain >= LASER_BURN_TICKS) {
        ship->laser_drain = LASER_BURN_TICKS;
        ship->overheated = true;
        emit(events, (Event){.kind = EVENT_OVERHEATED, .at = ship->at});
    }
}

static Shot make_shot(const GameState *state, int barrel) {
    const WeaponSpec *weapon = raid_weapon(state);
    const float speed = weapon->speed * raid_pace(state);
    const Vec2 nose = vec(state->ship.at.x, state->ship.at.y - SHIP_NOSE / 2);
    if (state->loadout.weapon == WEAPON_SHOTGUN) {
        const float angle = SHOTGUN_FIRST_ANGLE + SHOTGUN_FAN * (float)barrel / (float)(weapon->shots - 1);
        return (Shot){.at = nose, .velocity = vec_polar(-angle, speed)};
    }
    const float aside = ((float)barrel - (float)(weapon->shots - 1) / 2) * GUN_BARREL_GAP;
    return (Shot){.at = vec(nose.x + aside, nose.y), .velocity = vec(0, -speed)};
}

static void work_barrels(GameState *state, bool triggered, Events *events) {
    Ship *ship = &state->ship;
    const WeaponSpec *weapon = raid_weapon(state);
    const int most = weapon->most_in_air > 0 ? weapon->most_in_air : MAX_SHOTS;
    count_down(&ship->reload_ticks);
    if (!triggered || ship->reload_ticks > 0 || state->shot_count + weapon->shots > most) {
        return;
    }
    for (int barrel = 0; barrel < weapon->shots; barrel++) {
        state->shots[state->shot_count++] = make_shot(state, barrel);
    }
    ship->reload_ticks = weapon->reload_ticks;
    emit(events, (Event){.kind = EVENT_SHOT, .detail = (int)state->loadout.weapon, .at = ship->at});
}

static void burst_shell(GameState *state, Shot *shot, const Targets *targets, Events *events) {
    const float range = raid_weapon(state)->blast_range;
    for (int i = 0; i < targets->count; i++) {
        if (circle_overlaps_rect(shot->at, range, targets->list[i].box)) {
            raid_damage(state, &targets->list[i], damage_of(state), events);
        }
    }
    *shot = (Shot){.at = shot->at, .blast_ticks = BLAST_FADE_TICKS};
    emit(events, (Event){.kind = EVENT_BLAST, .amount = range, .at = shot->at});
}

float raid_shot_vigour(const GameState *state, const Shot *shot) {
    return vec_length(shot->velocity) / (raid_weapon(state)->speed * raid_pace(state));
}

/* False when the shot is spent. No shot moves further in a tick than it and the smallest target are long. */
static bool fly_shot(GameState *state, Shot *shot, const Targets *targets, Events *events) {
    if (shot->blast_ticks > 0) {
        return --shot->blast_ticks > 0;
    }
    const WeaponSpec *weapon = raid_weapon(state);
    shot->velocity = vec_scale(shot->velocity, 1 - weapon->drag * raid_pace(state));
    if (weapon->drag > 0 && raid_shot_vigour(state, shot) < SPENT_SHOT_SHARE) {
        return false;
    }
    shot->at = vec_add(shot->at, shot->velocity);
    for (int i = 0; i < targets->count; i++) {
        const Target *target = &targets->list[i];
        if (!circle_overlaps_rect(shot->at, weapon->size / 2, target->box) || !raid_target_stands(state, target)) {
            continue;
        }
        if (weapon->blast_range > 0) {
            burst_shell(state, shot, targets, events);
            return true;
        }
        raid_damage(state, target, damage_of(state), events);
        emit(events, (Event){.kind = EVENT_HIT, .at = shot->at});
        return false;
    }
    return circle_overlaps_rect(shot->at, weapon->size / 2, FIELD);
}

void raid_step_weapon(GameState *state, Events *events) {
    Targets targets;
    targets.count = raid_list_targets(state, targets.list);
    const bool triggered = state->ship.firing && raid_ship_flies(&state->ship) && state->outro_ticks == 0;
    if (state->loadout.weapon == WEAPON_LASER) {
        work_laser(state, triggered, &targets, events);
    } else {
        work_barrels(state, triggered, events);
    }
    int kept = 0;
    for (int i = 0; i < state->shot_count; i++) {
        if (fly_shot(state, &state->shots[i], &targets, events)) {
            state->shots[kept++] = state->shots[i];
        }
    }
    state->shot_count = kept;
}
