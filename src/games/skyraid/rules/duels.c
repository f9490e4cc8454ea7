#include "games/skyraid/rules/duels.h"

#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/waves.h"

/* About what a ship has gathered by the middle of a stage. */
enum { POWER_AT_A_MID_BOSS = 3 };

/* Each is met in its own stage, with that stage's timetable run out. */
static void go_to_stage_of(GameState *state, BossKind kind) {
    state->boss = (Boss){.kind = kind};
    state->round = (int)raid_stage_of_boss(kind);
    state->wave_ticks = raid_boss_tick(state);
    state->outro_ticks = 0;
}

void raid_start_duel(GameState *state, Duel duel) {
    state->duel = duel;
    go_to_stage_of(state, duel == DUEL_PRACTICE ? state->loadout.practised : BOSS_PELICAN);
    if (duel == DUEL_PRACTICE) {
        state->ship.item = ITEM_NONE;
        for (Ship *ship = &state->ship; ship; ship = SHIP_AFTER(state, ship)) {
            ship->power = raid_is_mid_boss(state->boss.kind) ? POWER_AT_A_MID_BOSS : MAX_POWER;
        }
    }
}

/* As in the campaign, each stage is begun with full lives. */
static void go_on_to_next_boss(GameState *state, Events *events) {
    go_to_stage_of(state, state->boss.kind + 1);
    if (raid_is_mid_boss(state->boss.kind)) {
        for (Ship *ship = &state->ship; ship; ship = SHIP_AFTER(state, ship)) {
            ship->lives = max_int(ship->lives, STARTING_LIVES);
            ship->tow_ticks = 0;
        }
        emit(events, (Event){.kind = EVENT_NEW_ROUND});
    }
}

void raid_step_duel(GameState *state, Events *events) {
    if (state->outro_ticks == OUTRO_TICKS && !raid_is_last_boss(state)) {
        go_on_to_next_boss(state, events);
    } else if (state->outro_ticks == 0 && state->boss.mode == BOSS_ABSENT) {
        raid_summon_boss(state, state->boss.kind, events);
    } else {
        raid_step_waves(state, events);
    }
}
