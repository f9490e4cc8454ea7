/* What each medal asks for, and how medals are kept. */
#include "games/skyraid/rules/medals.h"
#include "skyraid/flights.h"
#include "tools/careers.h"

static bool holds(const Run *run, Medal medal) { return raid_has_medal(raid_medals_in_hand(run->state), medal); }

static void the_hunter_counts_enemies_that_get_away_but_no_stones(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    run->state->tally.of[TALLY_KILLS] = 17;
    for (int escaped = 1; escaped <= 4; escaped++) {
        raid_add_enemy(run->state, ENEMY_DART, vec(500, FIELD_HEIGHT - 20), 1);
        raid_add_enemy(run->state, ENEMY_ROCK, vec(-500, FIELD_HEIGHT - 20), 1)->velocity.y = 4;
        hold_in_empty_sky(run, 0, SECONDS(3));
        assert_int_equal(run->state->enemy_count, 0);
        assert_int_equal(run->state->enemies_escaped, escaped);
        assert_int_equal(holds(run, MEDAL_HUNTER), escaped <= 3);
    }
    run_free(run);
}

static void a_hit_on_the_barrier_loses_the_untouched_medal_but_a_hex_does_not(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    run->state->ship.barrier = true;
    put_bullet(run, BULLET_SPORE, 0);
    assert_true(holds(run, MEDAL_UNTOUCHED));
    put_bullet(run, BULLET_ORB, 0);
    assert_false(holds(run, MEDAL_UNTOUCHED));
    assert_int_equal(raid_medals_missed(run->state), 1 << MEDAL_UNTOUCHED);
    run_free(run);
}

static void a_ship_that_helps_nobody_misses_the_rescuer(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    while (run->state->wave_ticks < SECONDS(50) && run->tick < SECONDS(50)) {
        run->state->ship.effects[EFFECT_INVINCIBLE] = SECONDS(1);
        hold(run, ACTION(RAID_LEFT) | ACTION(RAID_DOWN), 1);
    }
    assert_true(raid_has_medal(raid_medals_missed(run->state), MEDAL_RESCUER));
    assert_false(holds(run, MEDAL_RESCUER));
    run_free(run);
}

static void end_flight(Progress *progress, int level, Status status, SetPieceStatus mission, int hits) {
    Run *run = start_equipped(progress, level, 1);
    run->state->status = status;
    run->state->set_piece.status = mission;
    run->state->hits_taken = hits;
    run->state->enemies_escaped = 1;
    count_new_run(progress, run);
    run_free(run);
}

static void medals_add_up_over_wins_and_belong_to_one_stage_and_difficulty(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    const LevelRecord *city = &progress.levels[STAGE_CITY];
    progress.own->difficulty = DIFFICULTY_EASY;
    end_flight(&progress, STAGE_CITY, STATUS_LOST, SET_PIECE_WON, 0);
    assert_int_equal(city->collected, 0);
    end_flight(&progress, STAGE_CITY, STATUS_WON, SET_PIECE_WON, 1);
    end_flight(&progress, STAGE_CITY, STATUS_WON, SET_PIECE_FAILED, 0);
    end_flight(&progress, LEVEL_RUSH, STATUS_WON, SET_PIECE_WON, 0);
    assert_int_equal(raid_medals_owned(city, DIFFICULTY_EASY), 1 << MEDAL_MISSION | 1 << MEDAL_UNTOUCHED);
    assert_int_equal(raid_medals_owned(city, DIFFICULTY_NORMAL) | raid_medals_owned(city, DIFFICULTY_HARD), 0);
    assert_int_equal(progress.levels[STAGE_SEA].collected | progress.levels[LEVEL_RUSH].collected, 0);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hunter_counts_enemies_that_get_away_but_no_stones),
        cmocka_unit_test(a_hit_on_the_barrier_loses_the_untouched_medal_but_a_hex_does_not),
        cmocka_unit_test(a_ship_that_helps_nobody_misses_the_rescuer),
        cmocka_unit_test(medals_add_up_over_wins_and_belong_to_one_stage_and_difficulty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
