/* Power-ups, wingmen, and what they mean for a boss. */
#include "games/skyraid/rules/pickups.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/weapons.h"
#include "skyraid/flights.h"

static int power_ups_in_the_air(const GameState *state) {
    int count = 0;
    for (int i = 0; i < state->pickup_count; i++) {
        count += state->pickups[i].kind == PICKUP_POWER;
    }
    return count;
}

static void kill_a_dart(Run *run) {
    Enemy *dart = raid_add_enemy(run->state, ENEMY_DART, vec(500, 100), 1);
    raid_damage_enemy(run->state, dart, dart->health, NULL);
}

static void the_first_kill_after_each_wait_drops_a_power_up_until_the_ship_is_full(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    hold_in_empty_sky(run, 0, FIRST_POWER_TICKS - 1);
    kill_a_dart(run);
    assert_int_equal(power_ups_in_the_air(run->state), 0);
    hold_in_empty_sky(run, 0, 1);
    kill_a_dart(run);
    kill_a_dart(run);
    assert_int_equal(power_ups_in_the_air(run->state), 1);
    run->state->ship.power = MAX_POWER;
    hold_in_empty_sky(run, 0, POWER_GAP_TICKS);
    kill_a_dart(run);
    assert_int_equal(power_ups_in_the_air(run->state), 0);
    run_free(run);
}

static void power_ups_give_barrels_and_wingmen_by_turns_from_the_rank_that_was_bought(void **unused) {
    (void)unused;
    static const int barrels[MAX_POWER + 1] = {1, 2, 2, 3, 3, 4}, wingmen[MAX_POWER + 1] = {0, 0, 1, 1, 2, 2};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.rank = rank});
        for (int caught = 0; caught <= MAX_POWER + 1; caught++) {
            hold_in_empty_sky(run, 0, 3 * raid_wingman_gun.reload_ticks - 1);
            hold_in_empty_sky(run, FIRE, 1);
            const int power = min_int(caught, MAX_POWER);
            assert_int_equal(run->state->shot_count, rank + barrels[power] + wingmen[power]);
            raid_drop_pickup(run->state, PICKUP_POWER, run->state->ship.at, NULL);
        }
        run_free(run);
    }
}

static void every_step_of_every_weapon_is_stronger_and_looks_different(void **unused) {
    (void)unused;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        for (int step = 1; step < STEP_COUNT; step++) {
            const WeaponSpec *now = &raid_weapons[weapon][step], *before = now - 1;
            assert_true(now->shots > before->shots || now->size >= before->size + 8);
            assert_true(now->damage * (float)max_int(now->shots, 1) / (float)max_int(now->reload_ticks, 1) >
                        before->damage * (float)max_int(before->shots, 1) / (float)max_int(before->reload_ticks, 1));
        }
    }
}

static void a_wingman_hits_what_is_ahead_of_it(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    run->state->ship.power = 2;
    const Enemy *left = add_dummy(run, vec(raid_wingman_offset(0).x, 300));
    const Enemy *right = add_dummy(run, vec(raid_wingman_offset(1).x, 300));
    hold_in_empty_sky(run, FIRE, 2 * raid_wingman_gun.reload_ticks);
    hold_in_empty_sky(run, 0, 30);
    assert_float_equal(damage_to(left), 2 * raid_wingman_gun.damage, 0);
    assert_float_equal(damage_to(right), 0, 0);
    run_free(run);
}

static void a_lost_life_spills_two_power_ups_that_can_be_caught_again(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_ORBIT, 1, (GameLoadout){0});
    run->state->ship.power = MAX_POWER;
    put_bullet(run, BULLET_ORB, 0);
    assert_int_equal(run->state->ship.power, MAX_POWER - 2);
    assert_int_equal(power_ups_in_the_air(run->state), 2);
    hold_in_empty_sky(run, 0, SECONDS(4));
    assert_int_equal(run->state->ship.power, MAX_POWER);
    run_free(run);
}

static float health_met_by(GameLoadout loadout, int power) {
    Run *run = start_flight(STAGE_SEA, 1, loadout);
    run->state->ship.power = power;
    raid_summon_boss(run->state, BOSS_CRAB, NULL);
    const float health = run->state->boss.health / raid_crab.health;
    run_free(run);
    return health;
}

static void a_boss_gains_less_health_than_the_ships_have_gained_firepower(void **unused) {
    (void)unused;
    const float two_barrels = health_met_by((GameLoadout){0}, 1);
    assert_float_equal(health_met_by((GameLoadout){0}, 0), 1, 0);
    assert_true(two_barrels > 1 && two_barrels < 2);
    assert_float_equal(health_met_by((GameLoadout){.rank = 1}, 0), two_barrels, 0);
    assert_float_equal(health_met_by((GameLoadout){.two_players = true}, 0), two_barrels, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_kill_after_each_wait_drops_a_power_up_until_the_ship_is_full),
        cmocka_unit_test(power_ups_give_barrels_and_wingmen_by_turns_from_the_rank_that_was_bought),
        cmocka_unit_test(every_step_of_every_weapon_is_stronger_and_looks_different),
        cmocka_unit_test(a_wingman_hits_what_is_ahead_of_it),
        cmocka_unit_test(a_lost_life_spills_two_power_ups_that_can_be_caught_again),
        cmocka_unit_test(a_boss_gains_less_health_than_the_ships_have_gained_firepower),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
