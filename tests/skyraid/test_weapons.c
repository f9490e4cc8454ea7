/* The four weapons and the two ways to fire. */
#include "games/skyraid/rules/weapons.h"
#include "skyraid/flights.h"

static Run *start_armed(Weapon weapon, int rank) {
    return start_flight(STAGE_SEA, 1, (GameLoadout){.weapon = weapon, .rank = rank});
}

static void the_basic_gun_has_three_bullets_in_the_air_and_still_fires_fast(void **unused) {
    (void)unused;
    Run *run = start_armed(WEAPON_GUN, 0);
    int most = 0, fired = 0;
    hold_in_empty_sky(run, ACTION(RAID_DOWN), 30);
    for (int tick = 0; tick < SECONDS(10); tick++) {
        hold_in_empty_sky(run, FIRE, 1);
        most = max_int(most, run->state->shot_count);
        fired += count_events(run, EVENT_SHOT);
    }
    assert_int_equal(most, 3);
    assert_in_range(fired, 60, 70);
    run_free(run);
}

static void the_laser_burns_for_eight_seconds_and_recharges_in_four(void **unused) {
    (void)unused;
    Run *run = start_armed(WEAPON_LASER, 0);
    const Ship *ship = &run->state->ship;
    hold_in_empty_sky(run, FIRE, SECONDS(4));
    assert_float_equal(raid_laser_charge(ship), 0.5f, 0);
    hold_in_empty_sky(run, FIRE, SECONDS(4));
    assert_true(ship->laser_on);
    for (int tick = 0; tick < SECONDS(4); tick++) {
        hold_in_empty_sky(run, FIRE, 1);
        assert_false(ship->laser_on);
    }
    assert_float_equal(raid_laser_charge(ship), 1, 0);
    hold_in_empty_sky(run, FIRE, SECONDS(2));
    assert_true(ship->laser_on);
    hold_in_empty_sky(run, 0, SECONDS(1));
    assert_float_equal(raid_laser_charge(ship), 1, 0);
    run_free(run);
}

static void the_laser_pierces_to_the_top_at_once(void **unused) {
    (void)unused;
    Run *run = start_armed(WEAPON_LASER, 0);
    const Enemy *near = add_dummy(run, vec(0, 500)), *far = add_dummy(run, vec(0, 38));
    const Enemy *aside = add_dummy(run, vec(40, 300)), *behind = add_dummy(run, vec(0, 690));
    hold_in_empty_sky(run, FIRE, 1);
    assert_float_equal(damage_to(near), 3, 0.01f);
    assert_float_equal(damage_to(far), 3, 0.01f);
    assert_float_equal(damage_to(aside) + damage_to(behind), 0, 0);
    run_free(run);
}

static void the_shotgun_fans_three_five_or_seven_pellets(void **unused) {
    (void)unused;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        Run *run = start_armed(WEAPON_SHOTGUN, rank);
        const float fan = raid_weapons[WEAPON_SHOTGUN][rank].fan * 180 / PI;
        const int pellets = 3 + 2 * rank;
        hold_in_empty_sky(run, FIRE, 1);
        assert_int_equal(run->state->shot_count, pellets);
        for (int i = 0; i < pellets; i++) {
            const float degrees = -vec_angle(run->state->shots[i].velocity) * 180 / PI;
            assert_float_equal(degrees, 90 + fan * ((float)i / (float)(pellets - 1) - 0.5f), 0.01f);
        }
        run_free(run);
    }
}

static void pellets_reach_half_way_up_the_field_in_every_stage(void **unused) {
    (void)unused;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        for (int distance = 320; distance <= 400; distance += 80) {
            Run *run = start_flight(stage, 1, (GameLoadout){.weapon = WEAPON_SHOTGUN});
            const Enemy *dummy = add_dummy(run, vec(0, SHIP_START.y - (float)distance));
            hold_in_empty_sky(run, FIRE, 1);
            hold_in_empty_sky(run, 0, 40);
            assert_float_equal(damage_to(dummy), distance == 320 ? 19.0f : 0.0f, 0);
            assert_int_equal(run->state->shot_count, 0);
            run_free(run);
        }
    }
}

static void a_shell_is_forty_across(void **unused) {
    (void)unused;
    for (int gap = 19; gap <= 21; gap += 2) {
        Run *run = start_armed(WEAPON_CANNON, 0);
        const Enemy *dummy = add_dummy(run, vec((float)gap + raid_enemies[ENEMY_ROCK].size.x / 2, 300));
        hold_in_empty_sky(run, FIRE, 1);
        hold_in_empty_sky(run, 0, 60);
        assert_float_equal(damage_to(dummy), gap < 20 ? 52.0f : 0.0f, 0);
        run_free(run);
    }
}

static void a_blast_reaches_a_hundred(void **unused) {
    (void)unused;
    Run *run = start_armed(WEAPON_CANNON, 0);
    const float half = raid_enemies[ENEMY_ROCK].size.x / 2;
    add_dummy(run, vec(0, 300));
    const Enemy *inside = add_dummy(run, vec(99 + half, 330)), *outside = add_dummy(run, vec(-101 - half, 330));
    hold_in_empty_sky(run, FIRE, 1);
    hold_in_empty_sky(run, 0, 60);
    assert_float_equal(damage_to(inside), 52, 0);
    assert_float_equal(damage_to(outside), 0, 0);
    run_free(run);
}

static void each_rank_deals_more_than_the_last(void **unused) {
    (void)unused;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        float last = 0;
        for (int rank = 0; rank < RANK_COUNT; rank++) {
            Run *run = start_armed(weapon, rank);
            float dealt = 0;
            for (int i = -8; i <= 8; i++) {
                add_dummy(run, vec(36 * (float)i, 400));
            }
            hold_in_empty_sky(run, FIRE, SECONDS(6));
            for (int i = 0; i < run->state->enemy_count; i++) {
                dealt += damage_to(&run->state->enemies[i]);
            }
            assert_true(dealt > last * 1.2f);
            last = dealt;
            run_free(run);
        }
    }
}

static void the_fastest_shot_cannot_skip_the_smallest_target(void **unused) {
    (void)unused;
    for (int y = 100; y < 150; y++) {
        Run *run = start_flight(LEVEL_ENDLESS, 1, (GameLoadout){0});
        run->state->round = MAX_ROUND;
        const Enemy *dummy = add_dummy(run, vec(0, (float)y));
        hold_in_empty_sky(run, FIRE, 1);
        hold_in_empty_sky(run, 0, 30);
        assert_float_equal(damage_to(dummy), 12, 0);
        run_free(run);
    }
}

static void fire_is_held_or_toggled_as_the_option_says(void **unused) {
    (void)unused;
    for (int toggles = 0; toggles < 2; toggles++) {
        Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.toggles_fire = toggles});
        hold_in_empty_sky(run, FIRE, 5);
        hold_in_empty_sky(run, 0, 60);
        assert_int_equal(run->state->shot_count > 0, toggles);
        hold_in_empty_sky(run, FIRE, 60);
        assert_int_equal(run->state->shot_count > 0, !toggles);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basic_gun_has_three_bullets_in_the_air_and_still_fires_fast),
        cmocka_unit_test(the_laser_burns_for_eight_seconds_and_recharges_in_four),
        cmocka_unit_test(the_laser_pierces_to_the_top_at_once),
        cmocka_unit_test(the_shotgun_fans_three_five_or_seven_pellets),
        cmocka_unit_test(pellets_reach_half_way_up_the_field_in_every_stage),
        cmocka_unit_test(a_shell_is_forty_across),
        cmocka_unit_test(a_blast_reaches_a_hundred),
        cmocka_unit_test(each_rank_deals_more_than_the_last),
        cmocka_unit_test(the_fastest_shot_cannot_skip_the_smallest_target),
        cmocka_unit_test(fire_is_held_or_toggled_as_the_option_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
