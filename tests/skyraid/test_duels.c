/* The boss rush, practice, and the divisions that runs are kept to. */
#include "skyraid/flights.h"
#include "tools/careers.h"

/* Steps once, with a ship that cannot be hurt and a boss that loses a phase whenever it can. */
static void step_as_a_god(Run *run) {
    run->state->ship.effects[EFFECT_INVINCIBLE] = SECONDS(1);
    if (raid_boss_fights(&run->state->boss)) {
        raid_damage_boss(run->state, run->state->boss.health, NULL);
    }
    hold(run, 0, 1);
}

static void the_rush_meets_every_boss_in_its_own_stage_and_restores_lives_between_stages(void **unused) {
    (void)unused;
    Run *run = start_flight(LEVEL_RUSH, 1, (GameLoadout){0});
    GameState *state = run->state;
    int met = 0;
    while (!run_is_over(run)) {
        step_as_a_god(run);
        if (state->boss.mode == BOSS_ENTERING && state->boss.mode_ticks == 0) {
            assert_int_equal(state->boss.kind, met);
            assert_int_equal(state->round, met / 2);
            assert_int_equal(state->ship.lives, met % 2 ? 1 : STARTING_LIVES);
            state->ship.lives = 1;
            met++;
        }
    }
    assert_int_equal(met, BOSS_COUNT);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    assert_int_equal(state->tally.of[TALLY_BOSSES], STAGE_COUNT);
    run_free(run);
}

static void practice_of_any_boss_changes_nothing_that_the_player_has(void **unused) {
    (void)unused;
    for (BossKind boss = 0; boss < BOSS_COUNT; boss++) {
        Progress progress = progress_new(&skyraid_rules);
        *progress.own =
            (GameProgress){.practised = boss, .item = ITEM_BOMB, .carried = {{5000}}, .carried_to = STAGE_CITY};
        const uint64_t before = fields_hash(raid_progress_fields, progress.own);
        Run *run = start_equipped(&progress, LEVEL_PRACTICE, 1);
        assert_int_equal(run->state->ship.item, ITEM_NONE);
        while (!run_is_over(run)) {
            step_as_a_god(run);
        }
        assert_true(run_summary(run).status == STATUS_WON && run->state->boss.kind == boss);
        assert_int_equal(run->state->tally.of[TALLY_GOLD], 0);
        count_new_run(&progress, run);
        assert_true(fields_hash(raid_progress_fields, progress.own) == before);
        run_free(run);
        progress_free(&progress);
    }
}

static void a_score_is_handed_over_only_within_its_division(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    Run *won = start_equipped(&progress, STAGE_SEA, 1);
    won->state->status = STATUS_WON;
    won->state->tally.of[TALLY_SCORE] = 700;
    count_new_run(&progress, won);
    for (int division = 0; division < DIVISION_COUNT; division++) {
        progress.own->difficulty = (Difficulty)(division % DIFFICULTY_COUNT);
        progress.own->two_players = division >= DIFFICULTY_COUNT;
        Run *next = start_equipped(&progress, STAGE_DESERT, 1);
        assert_int_equal(run_summary(next).division, division);
        assert_int_equal(run_summary(next).score, division == 0 ? 700 : 0);
        run_free(next);
    }
    run_free(won);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rush_meets_every_boss_in_its_own_stage_and_restores_lives_between_stages),
        cmocka_unit_test(practice_of_any_boss_changes_nothing_that_the_player_has),
        cmocka_unit_test(a_score_is_handed_over_only_within_its_division),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
