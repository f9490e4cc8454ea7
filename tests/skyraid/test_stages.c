/* Whole stages, flown by the bot and by pilots who do not try. */
#include "core/run_file.h"
#include "skyraid/flights.h"

static void no_kind_fills_more_than_a_fifth_of_a_stage_s_waves(void **unused) {
    (void)unused;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const StagePlan *plan = raid_plans[stage];
        int waves[ENEMY_COUNT] = {0};
        for (int i = 0; i < plan->wave_count; i++) {
            if (++waves[plan->waves[i].kind] * 5 > plan->wave_count) {
                fail_msg("%s has too many waves of %s", raid_stage_names[stage], raid_enemy_names[plan->waves[i].kind]);
            }
        }
    }
}

static void each_stage_has_a_shape_and_a_set_piece_of_its_own(void **unused) {
    (void)unused;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const StagePlan *plan = raid_plans[stage];
        assert_in_range(plan->set_piece_second, 1, plan->boss_second);
        assert_in_range(plan->leg_count, 1, MAX_LEGS);
        for (int other = 0; other < stage; other++) {
            assert_int_not_equal(plan->set_piece, raid_plans[other]->set_piece);
            assert_int_not_equal(plan->boss_second, raid_plans[other]->boss_second);
        }
    }
}

static void waves_come_in_order_and_only_a_set_piece_leaves_a_long_gap(void **unused) {
    (void)unused;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const StagePlan *plan = raid_plans[stage];
        float last = 0;
        for (int i = 0; i <= plan->wave_count; i++) {
            const float second = i < plan->wave_count ? plan->waves[i].second : (float)plan->boss_second;
            const bool over_set_piece = last < (float)plan->set_piece_second && second > (float)plan->set_piece_second;
            assert_true(second > last && (second - last <= 6 || over_set_piece));
            last = second;
        }
    }
}

static void the_bot_clears_every_stage_with_the_starting_ship(void **unused) {
    (void)unused;
    bool met[ENEMY_COUNT] = {0};
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Run *run = start_flight(stage, 1, (GameLoadout){0});
        int most_enemies = 0;
        while (!run_is_over(run)) {
            run_bot_until(run, run->tick + 1);
            most_enemies = max_int(most_enemies, run->state->enemy_count);
            assert_true(run->tick < SECONDS(200));
        }
        assert_int_equal(run_summary(run).status, STATUS_WON);
        assert_true(run->tick > SECONDS(120));
        assert_true(most_enemies < MAX_ENEMIES / 2);
        assert_int_equal(run->state->met_bosses[raid_boss_of((RaidStage)stage, true)],
                         raid_mid_boss_tick(run->state) > 0);
        assert_int_equal(run->state->set_piece.status, SET_PIECE_WON);
        assert_true(run->state->ground.rescued > 0 && run->state->ground.destroyed > 0);
        for (int kind = 0; kind < ENEMY_COUNT; kind++) {
            met[kind] |= run->state->met_enemies[kind];
        }
        run_free(run);
    }
    for (int kind = 0; kind < ENEMY_COUNT; kind++) {
        assert_true(met[kind]);
    }
}

static void the_bot_can_use_a_toggled_trigger(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.weapon = WEAPON_LASER, .toggles_fire = true});
    run_bot_until(run, run->tick + SECONDS(3600));
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void a_ship_that_sits_still_and_fires_loses(void **unused) {
    (void)unused;
    for (int level = 0; level < LEVEL_PRACTICE; level++) {
        for (uint32_t seed = 1; seed <= 12; seed++) {
            Run *run = start_flight(
                level, seed, (GameLoadout){.weapon = (Weapon)(seed % WEAPON_COUNT), .rank = (int)seed % RANK_COUNT});
            hold(run, FIRE, SECONDS(300));
            assert_int_equal(run_summary(run).status, STATUS_LOST);
            run_free(run);
        }
    }
}

static void the_endless_mode_goes_round_all_the_bosses_and_is_never_won(void **unused) {
    (void)unused;
    Run *run = start_flight(LEVEL_ENDLESS, 1, (GameLoadout){0});
    GameState *state = run->state;
    Error error;
    while (state->round < BOSS_COUNT) {
        state->ship.effects[EFFECT_INVINCIBLE] = 2;
        if (state->boss.mode == BOSS_ATTACKING) {
            raid_damage_boss(state, 100000, NULL);
        }
        hold(run, FIRE, 1);
        assert_false(run_is_over(run));
    }
    for (int kind = 0; kind < BOSS_COUNT; kind++) {
        assert_true(state->met_bosses[kind]);
    }
    assert_true(raid_reload_ticks(state, 100) < 30);
    assert_true(skyraid_rules.validate(state, run->level, &error));
    run_free(run);
}

static void every_loadout_keeps_the_state_in_its_ranges(void **unused) {
    (void)unused;
    Random random = random_from_seed(6);
    Error error;
    for (int i = 0; i < 24; i++) {
        const GameLoadout loadout = {(Difficulty)(i % 3), (Weapon)(i % 4), i / 8, .bonus_card = true,
                                     .item = (Item)(i % 5)};
        Run *run = start_flight(i % LEVEL_COUNT, 1, loadout);
        run->state->round = run->state->endless ? MAX_ROUND - i : run->state->round;
        run->state->wave_ticks = raid_boss_tick(run->state) - SECONDS(12);
        while (run->tick < SECONDS(50) && !run_is_over(run)) {
            run->state->ship.lives = 2;
            hold(run, (ActionSet)random_int(&random, 0, 127), 10);
            if (!fields_check(raid_state_fields, run->state, &error)) {
                fail_msg("%s", error.message);
            }
        }
        run_free(run);
    }
}

static void a_state_from_another_stage_or_phase_is_refused(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_CITY, 1, (GameLoadout){0});
    Error error;
    run->state->round = STAGE_SEA;
    assert_false(skyraid_rules.validate(run->state, run->level, &error));
    assert_string_equal(error.message, "the saved flight belongs to another stage");
    run->state->round = STAGE_CITY;
    run->state->boss = (Boss){.kind = BOSS_OWL, .phase = 1};
    assert_false(skyraid_rules.validate(run->state, run->level, &error));
    assert_string_equal(error.message, "the boss has no such phase");
    run_free(run);
}

static void saves_from_the_narrow_field_play_on_to_a_win(void **unused) {
    (void)unused;
    static const char *const files[] = {PROJECT_FOLDER "/tests/skyraid/saves/rules-1-waves.json",
                                        PROJECT_FOLDER "/tests/skyraid/saves/rules-1-boss.json"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Run *run = resume_run(&skyraid_rules, files[i]);
        assert_true(run->state->tally.of[TALLY_KILLS] > 0);
        run_bot_until(run, run->tick + SECONDS(3600));
        assert_int_equal(run_summary(run).status, STATUS_WON);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_kind_fills_more_than_a_fifth_of_a_stage_s_waves),
        cmocka_unit_test(each_stage_has_a_shape_and_a_set_piece_of_its_own),
        cmocka_unit_test(waves_come_in_order_and_only_a_set_piece_leaves_a_long_gap),
        cmocka_unit_test(the_bot_clears_every_stage_with_the_starting_ship),
        cmocka_unit_test(the_bot_can_use_a_toggled_trigger),
        cmocka_unit_test(a_ship_that_sits_still_and_fires_loses),
        cmocka_unit_test(the_endless_mode_goes_round_all_the_bosses_and_is_never_won),
        cmocka_unit_test(every_loadout_keeps_the_state_in_its_ranges),
        cmocka_unit_test(a_state_from_another_stage_or_phase_is_refused),
        cmocka_unit_test(saves_from_the_narrow_field_play_on_to_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
