#include "games/skyraid/rules/ship.h"

#include "games/skyraid/rules/bullets.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/targets.h"
#include "games/skyraid/rules/tuning.h"

float raid_ship_speed(const GameState *state, bool focused) {
    const Ship *ship = &state->ship;
    if (raid_has_effect(ship, EFFECT_GOLDEN) || raid_has_effect(ship, EFFECT_BOUND)) {
        return 0;
    }
    const float haste = raid_has_effect(ship, EFFECT_HASTE) ? HASTE_FACTOR : 1;
    return SHIP_SPEED * raid_pace(state) * haste * (focused ? SHIP_FOCUS_SHARE : 1);
}

Vec2 raid_keep_in_field(Vec2 at) {
    const Rect room = rect_grow(FIELD, -SHIP_MARGIN);
    return vec(clamp(at.x, room.x, room.x + room.w), clamp(at.y, room.y, room.y + room.h));
}

bool raid_ship_is_safe(const GameState *state) {
    const Ship *ship = &state->ship;
    return !raid_ship_flies(ship) || raid_has_effect(ship, EFFECT_GOLDEN) || raid_has_effect(ship, EFFECT_INVINCIBLE) ||
           state->boss.mode == BOSS_DYING || state->outro_ticks > 0;
}

void raid_give_effect(GameState *state, Effect effect, Events *events) {
    state->ship.effects[effect] = raid_effect_ticks[effect];
    emit(events, (Event){.kind = EVENT_EFFECT, .detail = (int)effect, .at = state->ship.at});
}

static void protect(Ship *ship, int ticks) {
    ship->effects[EFFECT_INVINCIBLE] = max_int(ship->effects[EFFECT_INVINCIBLE], ticks);
}

static void drop_bomb(GameState *state, Events *events) {
    Target targets[MAX_TARGETS];
    const int count = raid_list_targets(state, targets);
    for (int i = 0; i < count; i++) {
        raid_damage(state, &targets[i], BOMB_DAMAGE, events);
    }
    raid_clear_fire(state, events);
    protect(&state->ship, BARRIER_SAFE_TICKS);
}

static void use_item(GameState *state, Events *events) {
    Ship *ship = &state->ship;
    switch (ship->item) {
    case ITEM_BOMB:
        drop_bomb(state, events);
        break;
    case ITEM_BONUS_CARD:
        raid_give_effect(state, EFFECT_BONUS_CARD, events);
        break;
    case ITEM_INVINCIBILITY:
        raid_give_effect(state, EFFECT_INVINCIBLE, events);
        break;
    case ITEM_REVIVAL:
        ship->lives = min_int(ship->lives + 1, MAX_LIVES);
        break;
    default:
        return;
    }
    emit(events, (Event){.kind = EVENT_ITEM, .detail = (int)ship->item, .at = ship->at});
    ship->item = ITEM_NONE;
    state->item_used = true;
}

void raid_hurt_ship(GameState *state, Events *events) {
    Ship *ship = &state->ship;
    if (raid_ship_is_safe(state)) {
        return;
    }
    if (ship->barrier) {
        ship->barrier = false;
        protect(ship, BARRIER_SAFE_TICKS);
        emit(events, (Event){.kind = EVENT_BARRIER_BROKEN, .at = ship->at});
        return;
    }
    emit(events, (Event){.kind = EVENT_SHIP_DOWN, .at = ship->at});
    raid_break_chain(state);
    *ship = (Ship){
        .at = ship->at,
        .lives = ship->lives - 1,
        .down_ticks = SHIP_DOWN_TICKS,
        .effects[EFFECT_BONUS_CARD] = ship->effects[EFFECT_BONUS_CARD],
        .item = ship->item,
        .firing = ship->firing,
    };
    if (ship->lives == 0 && ship->item == ITEM_REVIVAL) {
        use_item(state, events);
    }
}

static void revive(GameState *state, Events *events) {
    state->ship.at = SHIP_START;
    protect(&state->ship, REVIVAL_SAFE_TICKS);
    raid_clear_fire(state, events);
    emit(events, (Event){.kind = EVENT_REVIVED, .at = state->ship.at});
}

static void wear_effects_off(Ship *ship) {
    const bool thaws = ship->effects[EFFECT_GOLDEN] == 1;
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        count_down(&ship->effects[effect]);
    }
    if (thaws) {
        protect(ship, THAW_SAFE_TICKS);
    }
}

/* Never faster than the keys would take it. A jinx swaps left and right. */
static Vec2 way_to_pointer(Vec2 from, Controls controls, float speed, bool reversed) {
    const float across = (float)controls.pointer_x - FIELD_HALF_WIDTH;
    const Vec2 way = vec_sub(raid_keep_in_field(vec(reversed ? -across : across, controls.pointer_y)), from);
    return vec_length(way) > speed ? vec_scale(vec_unit(way), speed) : way;
}

static void fly(GameState *state, Controls controls) {
    Ship *ship = &state->ship;
    ship->focused = is_held(controls, RAID_FOCUS);
    const Vec2 stick =
        vec((float)held_axis(controls, RAID_LEFT, RAID_RIGHT), (float)held_axis(controls, RAID_UP, RAID_DOWN));
    const float speed = raid_ship_speed(state, ship->focused);
    const bool reversed = raid_has_effect(ship, EFFECT_REVERSED);
    const Vec2 from = raid_keep_in_field(ship->at);
    const Vec2 way = is_held(controls, RAID_FOLLOW) ? way_to_pointer(from, controls, speed, reversed)
                                                    : vec_scale(vec_unit(stick), reversed ? -speed : speed);
    ship->at = raid_keep_in_field(vec_add(from, way));
    ship->velocity = vec_sub(ship->at, from);
}

void raid_step_ship(GameState *state, Controls controls, Events *events) {
    Ship *ship = &state->ship;
    ship->firing =
        is_held(controls, RAID_AUTOFIRE) ||
        (state->loadout.toggles_fire ? ship->firing != was_pressed(controls, RAID_FIRE) : is_held(controls, RAID_FIRE));
    if (ship->down_ticks > 0) {
        if (--ship->down_ticks == 0) {
            revive(state, events);
        }
        return;
    }
    fly(state, controls);
    wear_effects_off(ship);
    if (was_pressed(controls, RAID_ITEM)) {
        use_item(state, events);
    }
}
