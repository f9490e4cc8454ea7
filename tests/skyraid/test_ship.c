/* The ship: flying, lives, timed effects and items. */
#include "games/skyraid/rules/pickups.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/ship.h"
#include "skyraid/flights.h"

static Run *start_sea(void) { return start_flight(STAGE_SEA, 1, (GameLoadout){0}); }

static Vec2 step_of(Run *run, ActionSet actions) {
    const Vec2 before = run->state->ship.at;
    hold_in_empty_sky(run, actions, 1);
    return vec_sub(run->state->ship.at, before);
}

static void pick_up(Run *run, PickupKind kind) {
    raid_drop_pickup(run->state, kind, run->state->ship.at, NULL);
    hold_in_empty_sky(run, 0, 1);
}

static int ticks_under(Run *run, Effect effect) {
    int ticks = 0;
    for (; raid_has_effect(&run->state->ship, effect); ticks++) {
        hold_in_empty_sky(run, 0, 1);
    }
    return ticks;
}

static void it_flies_eight_ways_at_one_speed_and_slower_in_focus(void **unused) {
    (void)unused;
    Run *run = start_sea();
    assert_float_equal(step_of(run, ACTION(RAID_LEFT)).x, -6.0f, 0.001f);
    assert_float_equal(step_of(run, ACTION(RAID_DOWN)).y, 6.0f, 0.001f);
    const Vec2 diagonal = step_of(run, ACTION(RAID_RIGHT) | ACTION(RAID_UP));
    assert_float_equal(diagonal.x, 4.243f, 0.001f);
    assert_float_equal(diagonal.y, -4.243f, 0.001f);
    assert_float_equal(step_of(run, ACTION(RAID_RIGHT) | ACTION(RAID_FOCUS)).x, 2.7f, 0.001f);
    assert_true(run->state->ship.focused);
    hold_in_empty_sky(run, ACTION(RAID_LEFT) | ACTION(RAID_UP), 300);
    assert_float_equal(run->state->ship.at.x, -600, 0);
    assert_float_equal(run->state->ship.at.y, 40, 0);
    run_free(run);
}

static void each_stage_of_the_first_act_is_a_tenth_faster_for_both_sides(void **unused) {
    (void)unused;
    float pace = 1;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Run *run = start_flight(stage, 1, (GameLoadout){0});
        const Enemy *dart = raid_add_enemy(run->state, ENEMY_DART, vec(300, 50), 1);
        assert_float_equal(step_of(run, ACTION(RAID_RIGHT) | FIRE).x, 6.0f * pace, 0.001f);
        assert_float_equal(run->state->shots[0].velocity.y, -26 * pace, 0.001f);
        assert_float_equal(dart->velocity.y, 3.2f * pace, 0.001f);
        assert_float_equal(raid_add_bullet(run->state, BULLET_ORB, vec(0, 0), 0, 2)->velocity.x, 2 * pace, 0.001f);
        pace *= stage < STAGE_ORBIT ? 1.1f : 1;
        run_free(run);
    }
}

static void only_the_middle_is_hit_and_a_near_miss_scores_once(void **unused) {
    (void)unused;
    Run *run = start_sea();
    put_bullet(run, BULLET_PELLET, 8.5f);
    hold_in_empty_sky(run, 0, 10);
    assert_int_equal(run->state->ship.lives, 2);
    assert_int_equal(run->state->tally.of[TALLY_GRAZES], 1);
    assert_int_equal(run_summary(run).score, 20);
    put_bullet(run, BULLET_PELLET, 35);
    assert_int_equal(run->state->tally.of[TALLY_GRAZES], 1);
    put_bullet(run, BULLET_PELLET, 7.5f);
    assert_int_equal(run->state->ship.lives, 1);
    run_free(run);
}

static void the_second_life_is_protected_for_three_seconds(void **unused) {
    (void)unused;
    Run *run = start_sea();
    put_bullet(run, BULLET_ORB, 200);
    put_bullet(run, BULLET_ORB, 0);
    assert_int_equal(count_events(run, EVENT_SHIP_DOWN), 1);
    hold_in_empty_sky(run, 0, SHIP_DOWN_TICKS);
    assert_int_equal(count_events(run, EVENT_REVIVED), 1);
    assert_int_equal(run->state->bullet_count, 0);
    put_bullet(run, BULLET_ORB, 0);
    hold_in_empty_sky(run, 0, SECONDS(3) - 2);
    assert_int_equal(run_summary(run).status, STATUS_PLAYING);
    hold_in_empty_sky(run, 0, 1);
    assert_int_equal(run_summary(run).status, STATUS_LOST);
    run_free(run);
}

static void a_barrier_takes_one_hit(void **unused) {
    (void)unused;
    Run *run = start_sea();
    pick_up(run, PICKUP_BARRIER);
    assert_int_equal(run->state->tally.of[TALLY_BONUSES], 1);
    put_bullet(run, BULLET_ORB, 0);
    assert_int_equal(run->state->ship.lives, 2);
    assert_int_equal(ticks_under(run, EFFECT_INVINCIBLE), 90);
    put_bullet(run, BULLET_ORB, 0);
    assert_int_equal(run->state->ship.lives, 1);
    run_free(run);
}

static void a_golden_body_cannot_be_hurt_or_move(void **unused) {
    (void)unused;
    Run *run = start_sea();
    pick_up(run, PICKUP_GOLDEN);
    put_bullet(run, BULLET_GLOBE, 0);
    assert_int_equal(run->state->tally.of[TALLY_GOLD], 5);
    raid_add_enemy(run->state, ENEMY_BOULDER, run->state->ship.at, 1);
    assert_float_equal(step_of(run, ACTION(RAID_LEFT)).x, 0, 0);
    assert_int_equal(ticks_under(run, EFFECT_GOLDEN), SECONDS(3) - 2);
    assert_int_equal(run->state->ship.lives, 2);
    assert_true(step_of(run, ACTION(RAID_LEFT)).x < 0);
    run_free(run);
}

static void haste_speeds_the_ship_up(void **unused) {
    (void)unused;
    Run *run = start_sea();
    pick_up(run, PICKUP_HASTE);
    assert_float_equal(step_of(run, ACTION(RAID_RIGHT)).x, 6.0f * 1.4f, 0.001f);
    assert_int_equal(ticks_under(run, EFFECT_HASTE), SECONDS(8) - 1);
    run_free(run);
}

static void spores_halve_every_weapon(void **unused) {
    (void)unused;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        float dealt[2];
        for (int weak = 0; weak < 2; weak++) {
            Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.weapon = weapon});
            const Enemy *dummy = add_dummy(run, vec(0, 300));
            put_bullet(run, BULLET_SPORE, weak ? 0.0f : 100.0f);
            hold_in_empty_sky(run, FIRE, 60);
            dealt[weak] = damage_to(dummy);
            assert_int_equal(ticks_under(run, EFFECT_WEAKNESS), weak * SECONDS(5));
            run_free(run);
        }
        assert_true(dealt[0] > 0);
        assert_float_equal(dealt[1], dealt[0] / 2, 0.5f);
    }
}

static void a_net_binds_briefly_but_the_gun_still_fires(void **unused) {
    (void)unused;
    Run *run = start_sea();
    put_bullet(run, BULLET_NET, 0);
    assert_float_equal(step_of(run, ACTION(RAID_LEFT) | FIRE).x, 0, 0);
    assert_int_equal(run->state->shot_count, 1);
    put_bullet(run, BULLET_NET, 0);
    assert_int_equal(ticks_under(run, EFFECT_BOUND), SECONDS(1) - 2);
    assert_int_equal(run->state->ship.lives, 2);
    run_free(run);
}

static void static_and_the_jinx_reverse_the_controls(void **unused) {
    (void)unused;
    Run *run = start_sea();
    put_bullet(run, BULLET_STATIC, 0);
    const Vec2 step = step_of(run, ACTION(RAID_LEFT) | ACTION(RAID_DOWN));
    assert_true(step.x > 0 && step.y < 0);
    assert_int_equal(ticks_under(run, EFFECT_REVERSED), SECONDS(4) - 1);
    pick_up(run, PICKUP_JINX);
    assert_true(step_of(run, ACTION(RAID_RIGHT)).x < 0);
    assert_int_equal(run->state->tally.of[TALLY_GOLD], 250);
    run_free(run);
}

static void invincibility_lasts_ten_seconds_and_works_once(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.item = ITEM_INVINCIBILITY});
    hold_in_empty_sky(run, ACTION(RAID_ITEM), 1);
    put_bullet(run, BULLET_ORB, 0);
    hold_in_empty_sky(run, ACTION(RAID_ITEM), SECONDS(10) - 2);
    assert_int_equal(run->state->ship.lives, 2);
    hold_in_empty_sky(run, 0, 1);
    assert_int_equal(run->state->ship.lives, 1);
    run_free(run);
}

static void the_bonus_card_doubles_for_thirty_seconds(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.item = ITEM_BONUS_CARD});
    hold_in_empty_sky(run, ACTION(RAID_ITEM), 1);
    assert_int_equal(raid_award_gold(run->state, 10), 20);
    assert_int_equal(raid_award_points(run->state, 10), 20);
    assert_int_equal(ticks_under(run, EFFECT_BONUS_CARD), SECONDS(30));
    assert_int_equal(raid_award_gold(run->state, 10), 10);
    run_free(run);
}

static void a_bomb_clears_the_sky(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.item = ITEM_BOMB});
    const Enemy *dummy = add_dummy(run, vec(-400, 40));
    put_bullet(run, BULLET_ORB, 300);
    raid_strike_column(run->state, 0, 40);
    hold_in_empty_sky(run, ACTION(RAID_ITEM), 1);
    assert_int_equal(run->state->bullet_count + run->state->beam_count, 0);
    assert_float_equal(damage_to(dummy), 300, 0);
    assert_int_equal(run->state->ship.item, ITEM_NONE);
    run_free(run);
}

static void a_revival_adds_a_life_by_key_or_by_itself(void **unused) {
    (void)unused;
    for (int by_key = 0; by_key < 2; by_key++) {
        Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.item = ITEM_REVIVAL});
        hold_in_empty_sky(run, by_key ? ACTION(RAID_ITEM) : 0, 1);
        assert_int_equal(run->state->ship.lives, 2 + by_key);
        int deaths = 0;
        while (!run_is_over(run)) {
            put_bullet(run, BULLET_ORB, 0);
            deaths += count_events(run, EVENT_SHIP_DOWN);
        }
        assert_int_equal(deaths, 3);
        assert_true(run->state->item_used);
        run_free(run);
    }
}

static void a_full_pool_of_pickups_costs_no_gold(void **unused) {
    (void)unused;
    Run *run = start_sea();
    raid_drop_coins(run->state, MAX_PICKUPS + 8, vec(0, 520), NULL);
    hold_in_empty_sky(run, 0, 60);
    assert_int_equal(run->state->tally.of[TALLY_GOLD], (MAX_PICKUPS + 8) * 10);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_flies_eight_ways_at_one_speed_and_slower_in_focus),
        cmocka_unit_test(each_stage_of_the_first_act_is_a_tenth_faster_for_both_sides),
        cmocka_unit_test(only_the_middle_is_hit_and_a_near_miss_scores_once),
        cmocka_unit_test(the_second_life_is_protected_for_three_seconds),
        cmocka_unit_test(a_barrier_takes_one_hit),
        cmocka_unit_test(a_golden_body_cannot_be_hurt_or_move),
        cmocka_unit_test(haste_speeds_the_ship_up),
        cmocka_unit_test(spores_halve_every_weapon),
        cmocka_unit_test(a_net_binds_briefly_but_the_gun_still_fires),
        cmocka_unit_test(static_and_the_jinx_reverse_the_controls),
        cmocka_unit_test(invincibility_lasts_ten_seconds_and_works_once),
        cmocka_unit_test(the_bonus_card_doubles_for_thirty_seconds),
        cmocka_unit_test(a_bomb_clears_the_sky),
        cmocka_unit_test(a_revival_adds_a_life_by_key_or_by_itself),
        cmocka_unit_test(a_full_pool_of_pickups_costs_no_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
