/* The ladder and the tour, on seeds that they were not tuned with. */
#include "squash/sparring.h"
#include "support/balance.h"
#include "tools/squash/routines.h"

enum { OPPONENTS = (CUP_COUNT - 1) * CUP_MATCHES, CUPS = 20, ROUTINES = 15, MINUTE = 60 * TICKS_PER_SECOND };

static Who opponent(int index) { return squash_fixture((Cup)(index / CUP_MATCHES), index % CUP_MATCHES).who; }

static void even_opponents_average_eight_shots_a_rally(void **unused) {
    (void)unused;
    int hits = 0, points = 0;
    for (int i = 0; i < OPPONENTS; i++) {
        const Tally tally = opponent_against_double(opponent(i), 2);
        hits += tally.hits;
        points += tally.points;
    }
    print_message("%.1f shots a rally\n", (double)hits / points);
    assert_in_range(hits, 8 * points, 10 * points);
}

static void no_rung_is_a_wall_for_the_beginner(void **unused) {
    (void)unused;
    enum { MATCHES = 200 };
    int wins_below = MATCHES;
    for (Who rung = 0; (int)rung < LADDER_RUNGS; rung++) {
        const int wins = person_in("match", (GameLoadout){.opponent = rung}, SKILL_BEGINNER, MATCHES).wins;
        print_message("the beginner beats %s in %d of %d matches\n", squash_ladder_names[rung], wins, MATCHES);
        assert_in_range(wins_below - wins, 0, MATCHES * 40 / 100);
        wins_below = wins;
    }
    assert_in_range(wins_below, 0, MATCHES * 5 / 100);
}

static void the_cups_welcome_a_beginner_and_climb_past_the_regular_within_five_minutes_each(void **unused) {
    (void)unused;
    int wins[2][CUP_COUNT];
    for (Skill skill = SKILL_BEGINNER; skill <= SKILL_REGULAR; skill++) {
        for (Cup cup = 0; cup < CUP_COUNT; cup++) {
            const Tally tally = person_in("tour", (GameLoadout){.cup = cup}, skill, CUPS);
            print_message("%s wins %d of %d %s cups, in at most %d s\n", limits_of(skill).name, tally.wins, CUPS,
                          squash_cup_names[cup], tally.longest_ticks / TICKS_PER_SECOND);
            wins[skill][cup] = tally.wins;
            assert_in_range(tally.longest_ticks, 0, 5 * MINUTE);
        }
    }
    assert_in_range(wins[SKILL_BEGINNER][CUP_PLAYGROUND], CUPS * 80 / 100, CUPS);
    assert_true(wins[SKILL_BEGINNER][CUP_PLAYGROUND] > wins[SKILL_BEGINNER][CUP_GARDEN]);
    assert_true(wins[SKILL_REGULAR][CUP_GARDEN] > wins[SKILL_REGULAR][CUP_CROWN]);
    assert_true(wins[SKILL_REGULAR][CUP_CROWN] > wins[SKILL_REGULAR][CUP_MASTERS]);
}

static void the_first_rung_is_welcoming_and_the_last_beats_the_regular_more_often_than_not(void **unused) {
    (void)unused;
    enum { MATCHES = 60 };
    assert_int_equal(person_in("match", (GameLoadout){.opponent = WHO_PIP}, SKILL_BEGINNER, 10).wins, 10);
    const int wins = person_in("match", (GameLoadout){.opponent = WHO_MAGNUS}, SKILL_REGULAR, MATCHES).wins;
    print_message("the regular wins %d of %d matches against Magnus\n", wins, MATCHES);
    assert_in_range(wins, 1, MATCHES / 2 - 1);
}

static void no_fixed_routine_beats_anyone(void **unused) {
    (void)unused;
    Random random = random_from_seed(FIRST_FRESH_SEED);
    for (uint32_t i = 0; i < OPPONENTS * ROUTINES; i++) {
        Run *run = start_match(opponent((int)i % OPPONENTS), FIRST_FRESH_SEED + i);
        assert_in_range(play_routine(run, random_routine(&random)), 0, 3);
        assert_int_equal(run_summary(run).status, STATUS_LOST);
        run_free(run);
    }
}

static void no_shot_wins_more_than_three_points_running_even_with_perfect_feet(void **unused) {
    (void)unused;
    for (Who who = 0; (int)who < LADDER_RUNGS; who++) {
        for (int kind = 0; kind < SHOT_KINDS; kind++) {
            Run *run = start_match(who, FIRST_FRESH_SEED + (uint32_t)kind);
            const int streak = play_one_shot(run, (Plan){(Shot)(kind / LANES), (float)(kind % LANES - 1)}, 2 * MINUTE);
            if (streak > 3) {
                fail_msg("shot %d wins %d running against %s", kind, streak, squash_who_names[who]);
            }
            run_free(run);
        }
    }
}

static void the_bot_wins_every_cup(void **unused) {
    (void)unused;
    for (Cup cup = 0; cup < CUP_COUNT; cup++) {
        Run *run = start_with_loadout("tour", (GameLoadout){.cup = cup}, FIRST_FRESH_SEED);
        run_bot_until(run, AN_HOUR);
        assert_int_equal(run_summary(run).status, STATUS_WON);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_opponents_average_eight_shots_a_rally),
        cmocka_unit_test(no_rung_is_a_wall_for_the_beginner),
        cmocka_unit_test(the_cups_welcome_a_beginner_and_climb_past_the_regular_within_five_minutes_each),
        cmocka_unit_test(the_first_rung_is_welcoming_and_the_last_beats_the_regular_more_often_than_not),
        cmocka_unit_test(no_fixed_routine_beats_anyone),
        cmocka_unit_test(no_shot_wins_more_than_three_points_running_even_with_perfect_feet),
        cmocka_unit_test(the_bot_wins_every_cup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
