/* Two players in one flight. */
#include "core/run_file.h"
#include "games/skyraid/rules/pickups.h"
#include "games/skyraid/rules/ship.h"
#include "skyraid/flights.h"

#define SECOND(action) ACTION(RAID_ACTION_COUNT + (action))

static Run *start_pair(int level, Item item) {
    return start_flight(level, 1, (GameLoadout){.two_players = true, .item = item});
}

static void wreck(Run *run, Ship *ship) {
    ship->lives = 1;
    ship->effects[EFFECT_INVINCIBLE] = 0;
    raid_hurt_ship(run->state, ship, NULL);
}

static void each_player_flies_and_fires_their_own_ship(void **unused) {
    (void)unused;
    Run *run = start_pair(STAGE_SEA, ITEM_NONE);
    hold_in_empty_sky(run, ACTION(RAID_LEFT) | SECOND(RAID_UP) | SECOND(RAID_FIRE), 1);
    assert_float_equal(run->state->ship.at.x, -SHIPS_APART / 2 - SHIP_SPEED, 0);
    assert_float_equal(run->state->partner.at.y, SHIP_START.y - SHIP_SPEED, 0);
    assert_int_equal(run->state->shot_count, 1);
    assert_int_equal(run->state->shots[0].seat, 1);
    run_free(run);
}

static void enemies_aim_at_the_nearest_ship_that_flies(void **unused) {
    (void)unused;
    Run *run = start_pair(STAGE_SEA, ITEM_NONE);
    const Vec2 above_second = vec(run->state->partner.at.x, 100);
    assert_float_equal(raid_angle_to_ship(run->state, above_second), DOWNWARD, 0.001f);
    wreck(run, &run->state->partner);
    assert_true(raid_angle_to_ship(run->state, above_second) > DOWNWARD + 0.3f);
    run_free(run);
}

static void gold_is_shared_and_a_barrier_goes_to_the_ship_without_one(void **unused) {
    (void)unused;
    Run *run = start_pair(STAGE_SEA, ITEM_NONE);
    GameState *state = run->state;
    state->ship.barrier = true;
    state->partner.at.x = 0;
    raid_drop_pickup(state, PICKUP_BARRIER, state->ship.at, NULL);
    raid_drop_coins(state, 1, state->ship.at, NULL);
    raid_drop_coins(state, 1, state->partner.at, NULL);
    hold_in_empty_sky(run, 0, 30);
    assert_true(state->partner.barrier);
    assert_int_equal(state->tally.of[TALLY_GOLD], 2 * COIN_GOLD);
    run_free(run);
}

static void either_player_can_use_the_one_item(void **unused) {
    (void)unused;
    Run *run = start_pair(STAGE_SEA, ITEM_INVINCIBILITY);
    hold_in_empty_sky(run, SECOND(RAID_ITEM), 1);
    hold_in_empty_sky(run, ACTION(RAID_ITEM), 1);
    assert_true(raid_has_effect(&run->state->partner, EFFECT_INVINCIBLE));
    assert_false(raid_has_effect(&run->state->ship, EFFECT_INVINCIBLE));
    run_free(run);
}

static void a_wreck_is_revived_by_a_partner_who_stays_by_it_longer_each_time(void **unused) {
    (void)unused;
    Run *run = start_pair(STAGE_SEA, ITEM_NONE);
    Ship *fallen = &run->state->ship, *helper = &run->state->partner;
    wreck(run, fallen);
    hold_in_empty_sky(run, 0, SECONDS(5));
    assert_true(fallen->lives == 0 && !run_is_over(run));
    helper->at = vec(fallen->at.x + TOW_REACH - 1, fallen->at.y);
    for (int time = 0; time < 3; time++) {
        hold_in_empty_sky(run, 0, FIRST_TOW_TICKS + time * LATER_TOW_TICKS - 1);
        assert_int_equal(fallen->lives, 0);
        hold_in_empty_sky(run, 0, 1);
        assert_true(fallen->lives == 1 && raid_ship_flies(fallen) && raid_ship_is_safe(run->state, fallen));
        wreck(run, fallen);
    }
    wreck(run, helper);
    hold_in_empty_sky(run, 0, 1);
    assert_int_equal(run_summary(run).status, STATUS_LOST);
    run_free(run);
}

static void two_ships_in_one_corner_cannot_keep_each_other_alive(void **unused) {
    (void)unused;
    const ActionSet corner = ACTION(RAID_LEFT) | ACTION(RAID_DOWN) | FIRE;
    Run *run = start_pair(STAGE_SEA, ITEM_NONE);
    hold(run, corner | corner << RAID_ACTION_COUNT, SECONDS(600));
    assert_int_equal(run_summary(run).status, STATUS_LOST);
    run_free(run);
}

static void a_flight_of_two_replays_and_plays_on_from_a_save_in_every_mode(void **unused) {
    (void)unused;
    static const int levels[] = {STAGE_DESERT, LEVEL_ENDLESS, LEVEL_RUSH, LEVEL_PRACTICE};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Run *run = start_pair(levels[i], ITEM_BOMB);
        run_bot_until(run, SECONDS(10));
        Error error;
        cJSON *save = save_to_json(run);
        Run *loaded = save_from_json(&skyraid_rules, save, &error);
        assert_non_null(loaded);
        run_bot_until(run, SECONDS(15));
        run_bot_until(loaded, SECONDS(15));
        assert_true(run_hash(loaded) == run_hash(run));
        assert_true(run->state->partner.at.x != raid_ship_start(run->state, 1).x);
        run_return_to_start(loaded);
        while (run_step_recorded(loaded)) {
        }
        assert_true(run_hash(loaded) == run_hash(run));
        cJSON_Delete(save);
        run_free(loaded);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_flies_and_fires_their_own_ship),
        cmocka_unit_test(enemies_aim_at_the_nearest_ship_that_flies),
        cmocka_unit_test(gold_is_shared_and_a_barrier_goes_to_the_ship_without_one),
        cmocka_unit_test(either_player_can_use_the_one_item),
        cmocka_unit_test(a_wreck_is_revived_by_a_partner_who_stays_by_it_longer_each_time),
        cmocka_unit_test(two_ships_in_one_corner_cannot_keep_each_other_alive),
        cmocka_unit_test(a_flight_of_two_replays_and_plays_on_from_a_save_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
