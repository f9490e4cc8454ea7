/* Each level is fair to a person's hand, and past the first few is not won by luck. */
#include "fixtures.h"
#include "support/balance.h"
#include "tools/slingshot/routine.h"

enum { EASY_LEVELS = 3, FEWEST_TRIES = 12, HINTED_TRIES = 100, BLIND_TRIES = 200 };

/* A hint that fails a steady player more often than not would be a lie. */
static const double least_hinted_share = 0.5;

/* The hint comes after three failures. At this share, three blind tries fail two times in three. */
static const double most_blind_share = 0.12;

/* Most levels are far from either bound, and show it in a few tries. The spread is that of a level right at the bound,
 * so that a short run of luck does not look like certainty. */
static bool is_plain_already(Sample wins, bool blind) {
    const double bound = blind ? most_blind_share : least_hinted_share;
    const double lead = blind ? bound * wins.count - wins.sum : wins.sum - bound * wins.count;
    return wins.count >= FEWEST_TRIES && lead > 2.5 * sqrt(wins.count * bound * (1 - bound));
}

static Sample try_level(int index, int tries, bool blind) {
    Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
    Random nerves = random_from_seed(FIRST_FRESH_SEED + (uint64_t)index);
    Sample wins = {0};
    while (wins.count < tries && !is_plain_already(wins, blind)) {
        sample_add(&wins, blind ? sling_play_at_random(run->level, &nerves)
                                : sling_play_as(run->level, SKILL_EXPERT, &nerves));
    }
    print_message("%-12s %3.0f of %d\n", sling_levels[index].name, wins.sum, wins.count);
    run_free(run);
    return wins;
}

static void the_expert_who_follows_the_hint_wins_most_tries(void **unused) {
    (void)unused;
    int unfair_levels = 0;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        unfair_levels += !surely_above(try_level(index, HINTED_TRIES, false), least_hinted_share);
    }
    assert_int_equal(unfair_levels, 0);
}

static void blind_shots_rarely_win(void **unused) {
    (void)unused;
    int lucky_levels = 0;
    for (int index = EASY_LEVELS; index < CAMPAIGN_LEVELS; index++) {
        lucky_levels += !surely_below(try_level(index, BLIND_TRIES, true), most_blind_share);
    }
    assert_int_equal(lucky_levels, 0);
}

/* Flat, hard shots are the ones that win most. slingshot_routines tries 120. */
static void no_repeated_shot_wins_a_finale_or_more_than_a_tenth_of_the_levels(void **unused) {
    (void)unused;
    static const Routine routines[] = {{6, 100, 0}, {10, 100, 0}, {14, 100, 0}, {22, 100, 0}, {14, 75, 0}, {24, 75, 0}};
    int levels_won[COUNT_OF(routines)] = {0};
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        for (int i = 0; i < COUNT_OF(routines); i++) {
            const bool won = sling_routine_wins(run->level, routines[i]);
            levels_won[i] += won;
            if (won && (sling_level_number(index) == LEVELS_PER_REGION || levels_won[i] * 10 > CAMPAIGN_LEVELS)) {
                fail_msg("%d degrees at %d%% wins '%s', and %d levels so far", routines[i].degrees, routines[i].percent,
                         sling_levels[index].name, levels_won[i]);
            }
        }
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expert_who_follows_the_hint_wins_most_tries),
        cmocka_unit_test(blind_shots_rarely_win),
        cmocka_unit_test(no_repeated_shot_wins_a_finale_or_more_than_a_tenth_of_the_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
