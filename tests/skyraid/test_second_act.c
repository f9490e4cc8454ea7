/* The enemies of the second act, and how it joins the first. */
#include "games/skyraid/rules/targets.h"
#include "skyraid/flights.h"

static void an_icicle_hangs_until_a_ship_passes_below(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_GLACIER, 1, (GameLoadout){0});
    const Enemy *icicle = raid_add_enemy(run->state, ENEMY_ICICLE, vec(81, -70), 1);
    hold_in_empty_sky(run, 0, 100);
    assert_float_equal(icicle->velocity.y, 0, 0);
    run->state->ship.at.x = 2;
    hold_in_empty_sky(run, 0, 1);
    run->state->ship.at.x = -300;
    hold_in_empty_sky(run, 0, 30);
    assert_true(icicle->velocity.y > 5);
    run_free(run);
}

static void a_penguin_bounces_off_the_side(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_GLACIER, 1, (GameLoadout){0});
    const Enemy *penguin = raid_add_enemy(run->state, ENEMY_PENGUIN, vec(500, 100), 1);
    hold_in_empty_sky(run, 0, 1);
    const Vec2 before = penguin->velocity;
    hold_in_empty_sky(run, 0, 30);
    assert_float_equal(penguin->velocity.x, -before.x, 0.001f);
    assert_float_equal(penguin->velocity.y, before.y, 0.001f);
    run_free(run);
}

static void a_boomerang_reaches_the_foot_of_the_field_and_comes_back(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_JUNGLE, 1, (GameLoadout){0});
    const Enemy *boomerang = raid_add_enemy(run->state, ENEMY_BOOMERANG, vec(100, -70), 1);
    hold_in_empty_sky(run, 0, 110);
    assert_true(boomerang->at.y > SHIP_START.y + 50);
    hold_in_empty_sky(run, 0, 100);
    assert_true(boomerang->at.y < 100);
    run_free(run);
}

static void a_shut_flytrap_takes_a_twentieth_of_a_blow(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_JUNGLE, 1, (GameLoadout){0});
    Enemy *flytrap = raid_add_enemy(run->state, ENEMY_FLYTRAP, vec(0, 200), 1);
    const float health = flytrap->health;
    const Target target = {.kind = TARGET_ENEMY};
    flytrap->age = 89;
    raid_damage(run->state, &target, 20, NULL);
    assert_float_equal(flytrap->health, health - 1, 0.001f);
    flytrap->age = 90;
    raid_damage(run->state, &target, 20, NULL);
    assert_float_equal(flytrap->health, health - 21, 0.001f);
    run_free(run);
}

static void an_alarm_clock_is_silent_until_it_rings(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_CLOCKWORKS, 1, (GameLoadout){0});
    raid_add_enemy(run->state, ENEMY_ALARM, vec(0, -70), 1);
    hold_in_empty_sky(run, 0, ALARM_RINGS - 1);
    assert_int_equal(run->state->bullet_count, 0);
    hold_in_empty_sky(run, 0, 20);
    assert_int_equal(run->state->bullet_count, 48);
    run_free(run);
}

static void the_cuckoo_stops_its_bullets_and_sends_them_back(void **unused) {
    (void)unused;
    Run *run = start_flight(LEVEL_PRACTICE, 1, (GameLoadout){.practised = BOSS_CUCKOO});
    GameState *state = run->state;
    while (state->boss.mode != BOSS_WARNING) {
        coast(run, 1);
    }
    state->boss.phase = 2;
    state->boss.attack = 1;
    coast(run, BOSS_WARN_TICKS + 120);
    state->bullet_count = 1;
    state->bullets[0] = (Bullet){.at = vec(400, 400), .velocity = vec(0, 1.6f)};
    hold(run, 0, 20);
    assert_float_equal(state->bullets[0].velocity.y, -0.1f, 0.001f);
    hold(run, 0, 50);
    assert_float_equal(state->bullets[0].velocity.y, -1.6f, 0.001f);
    run_free(run);
}

static void an_endless_run_of_the_first_release_never_meets_the_second_act(void **unused) {
    (void)unused;
    Run *run = start_flight(LEVEL_ENDLESS, 1, (GameLoadout){0});
    run->state->round = 5;
    assert_int_equal(raid_closing_boss(run->state), BOSS_MAMMOTH);
    run->state->version = 2;
    assert_int_equal(raid_closing_boss(run->state), BOSS_CRAB);
    run_free(run);
}

static void whoever_cleared_the_orbit_in_the_first_release_may_fly_on(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    progress.own->reached = STAGE_ORBIT;
    assert_int_equal(raid_stage_reached(&progress), STAGE_ORBIT);
    progress.levels[STAGE_ORBIT].cleared = true;
    assert_int_equal(raid_stage_reached(&progress), STAGE_GLACIER);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_icicle_hangs_until_a_ship_passes_below),
        cmocka_unit_test(a_penguin_bounces_off_the_side),
        cmocka_unit_test(a_boomerang_reaches_the_foot_of_the_field_and_comes_back),
        cmocka_unit_test(a_shut_flytrap_takes_a_twentieth_of_a_blow),
        cmocka_unit_test(an_alarm_clock_is_silent_until_it_rings),
        cmocka_unit_test(the_cuckoo_stops_its_bullets_and_sends_them_back),
        cmocka_unit_test(an_endless_run_of_the_first_release_never_meets_the_second_act),
        cmocka_unit_test(whoever_cleared_the_orbit_in_the_first_release_may_fly_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
