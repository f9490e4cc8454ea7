/* The stored wins, the bot, hints and progress. */
#include "core/progress.h"
#include "core/run_file.h"
#include "fixtures.h"

enum { LONG_ENOUGH_TICKS = 20000 };

static void the_bot_plays_each_stored_win_to_three_stars_with_a_bird_to_spare(void **unused) {
    (void)unused;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        const GameLevel *level = run->level;
        run_bot_until(run, LONG_ENOUGH_TICKS);
        const Summary summary = run_summary(run);
        if (summary.status != STATUS_WON || summary.score != level->win.score) {
            fail_msg("the stored win of '%s' is stale: run slingshot_solve", sling_levels[index].name);
        }
        assert_int_equal(run->state->launch_count, level->win.shot_count);
        assert_true(sling_birds_left(run->state, level) > 0);
        assert_int_equal(summary.stars, 3);
        assert_int_equal(sling_stars(level, level->settled.pigs_left * PIG_POINTS), 1);
        assert_true(level->two_star_score < level->three_star_score);
        run_free(run);
    }
}

static void birds_are_introduced_one_at_a_time(void **unused) {
    (void)unused;
    bool known[BIRD_KIND_COUNT] = {false};
    int introduced = 0;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        const Layout *layout = &run->level->layout;
        const bool introduces = !known[layout->birds[0]];
        for (int i = 0; i < layout->bird_count; i++) {
            assert_true(introduces ? layout->birds[i] == layout->birds[0] : known[layout->birds[i]]);
        }
        known[layout->birds[0]] = true;
        introduced += introduces;
        run_free(run);
    }
    assert_int_equal(introduced, BIRD_KIND_COUNT);
}

static Run *start_unseen_level(void) {
    return start_level(BIRD("BirdWhite") BIRD("BirdYellow") BIRD("BirdBlue"),
                       WALL(1, -2, 1, 6) PIG("BasicMedium", 3, -3.12) PIG("BasicSmall", -2, -3.275)
                           BLOCK("RectBig", "wood", -3, -2.47, 90));
}

static void the_bot_searches_on_a_level_it_has_never_seen(void **unused) {
    (void)unused;
    Run *run = start_unseen_level();
    run_bot_until(run, LONG_ENOUGH_TICKS);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void a_searching_bot_plays_the_same_when_restored_in_mid_flight(void **unused) {
    (void)unused;
    Run *whole = start_unseen_level(), *broken = start_unseen_level();
    run_bot_until(whole, LONG_ENOUGH_TICKS);
    while (!run_is_over(broken)) {
        run_bot_until(broken, broken->tick + 37);
        GameState *copy = duplicate(broken->state, sizeof *copy);
        run_restore(broken, copy, broken->tick, broken->input);
        free(copy);
    }
    assert_true(run_hash(broken) == run_hash(whole));
    run_free(whole);
    run_free(broken);
}

static void one_hard_shot_at_any_part_of_the_first_hut_wins(void **unused) {
    (void)unused;
    for (int degrees = 12; degrees <= 24; degrees++) {
        Run *run = start_run(&slingshot_rules, "hut", 1);
        take_shot(run, sling_shot_from_aim((Aim){(float)degrees * PI / 180, 1}, 0), EVENT_BREAK);
        assert_int_equal(run_summary(run).status, STATUS_WON);
        run_free(run);
    }
}

static void the_bot_recovers_from_a_wasted_bird(void **unused) {
    (void)unused;
    Run *run = start_run(&slingshot_rules, "hut", 1);
    take_shot(run, deliberate_miss, EVENT_BREAK);
    run_bot_until(run, LONG_ENOUGH_TICKS);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void three_failures_bring_a_hint_that_a_near_aim_snaps_to(void **unused) {
    (void)unused;
    Progress progress = {0};
    GameLoadout loadout = {0};
    progress.levels[3].failures = 2;
    sling_equip(&loadout, &progress, 3);
    assert_false(loadout.hinted);
    progress.levels[3].failures = 3;
    sling_equip(&loadout, &progress, 3);

    Run *plain = start_run(&slingshot_rules, sling_levels[3].name, 1);
    Run *run = run_start(plain->recording.level, 1, &loadout);
    assert_null(sling_hint(plain->state, plain->level));
    while (sling_hint(run->state, run->level)) {
        Shot shot = *sling_hint(run->state, run->level);
        shot.pull_x += 2;
        shot.pull_y -= 2;
        take_shot(run, shot, EVENT_BREAK);
    }
    assert_int_equal(run_summary(run).status, STATUS_WON);
    assert_int_equal(run_summary(run).score, run->level->win.score);
    run_free(run);
    run_free(plain);
}

static void a_win_opens_the_next_two_levels(void **unused) {
    (void)unused;
    Progress progress = {0};
    assert_true(progress_level_is_open(&progress, 0) && !progress_level_is_open(&progress, 1));
    progress.levels[0].cleared = true;
    assert_true(progress_level_is_open(&progress, 2) && !progress_level_is_open(&progress, 3));
    assert_int_equal(sling_next_level(&progress, 0), 1);
    assert_int_equal(sling_next_level(&progress, FIRST_BONUS_LEVEL - 1), -1);
    assert_int_equal(sling_next_level(&progress, -1), -1);
    progress.levels[FIRST_BONUS_LEVEL - 1].collected = 1;
    assert_int_equal(sling_next_level(&progress, FIRST_BONUS_LEVEL - 1), sling_trail(REGION_MOONS).bonus);
}

static void a_state_from_another_level_is_refused(void **unused) {
    (void)unused;
    Run *hut = start_run(&slingshot_rules, "hut", 1), *fort = start_run(&slingshot_rules, "fort", 1);
    Error error;
    assert_true(sling_validate(hut->state, hut->level, &error));
    for (hut->state->phase = PHASE_LOST; hut->state->phase != PHASE_AIMING; hut->state->phase--) {
        assert_false(sling_validate(hut->state, hut->level, &error));
    }
    assert_false(sling_validate(fort->state, hut->level, &error));
    hut->state->phase = PHASE_FLYING;
    assert_false(sling_validate(hut->state, hut->level, &error));
    fort->state->launch_count = fort->level->layout.bird_count;
    assert_false(sling_validate(fort->state, fort->level, &error));
    run_free(hut);
    run_free(fort);
}

static Run *resume_old_save(const char *name) {
    return resume_run(&slingshot_rules, path_join(PROJECT_FOLDER "/tests/slingshot/saves", name).text);
}

static void an_old_save_plays_on_without_the_pig_that_its_level_has_gained(void **unused) {
    (void)unused;
    Run *run = resume_old_save("citadel-version-1.json");
    assert_int_equal(run->state->phase, PHASE_FLYING);
    assert_int_equal(run->state->before.pigs_left, run->level->settled.pigs_left - 1);
    run_bot_until(run, LONG_ENOUGH_TICKS);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void an_old_save_gets_its_shot_back_if_the_bird_in_the_air_was_replaced(void **unused) {
    (void)unused;
    Run *run = resume_old_save("aqueduct-version-1.json");
    assert_int_equal(run->state->phase, PHASE_AIMING);
    assert_int_equal(sling_birds_left(run->state, run->level), 4);
    run_bot_until(run, LONG_ENOUGH_TICKS);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_plays_each_stored_win_to_three_stars_with_a_bird_to_spare),
        cmocka_unit_test(birds_are_introduced_one_at_a_time),
        cmocka_unit_test(the_bot_searches_on_a_level_it_has_never_seen),
        cmocka_unit_test(a_searching_bot_plays_the_same_when_restored_in_mid_flight),
        cmocka_unit_test(one_hard_shot_at_any_part_of_the_first_hut_wins),
        cmocka_unit_test(the_bot_recovers_from_a_wasted_bird),
        cmocka_unit_test(three_failures_bring_a_hint_that_a_near_aim_snaps_to),
        cmocka_unit_test(a_win_opens_the_next_two_levels),
        cmocka_unit_test(a_state_from_another_level_is_refused),
        cmocka_unit_test(an_old_save_plays_on_without_the_pig_that_its_level_has_gained),
        cmocka_unit_test(an_old_save_gets_its_shot_back_if_the_bird_in_the_air_was_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
