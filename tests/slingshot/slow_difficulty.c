/* Each level is fair to a shaky hand, and past the first few is not won by luck. */
#include "fixtures.h"

#include <stdio.h>

enum { EASY_LEVELS = 3, RANDOM_GAMES = 100, MOST_LUCKY_WINS = 12, SHAKY_GAMES = 20 };

/* The seed is not the solver's, so these are slips that it has not chosen its wins against. */
static void each_stored_win_survives_a_slip_of_the_hand(void **unused) {
    (void)unused;
    Random random = random_from_seed(5);
    int all_wins = 0, fewest = SHAKY_GAMES;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        int wins = 0;
        for (int game = 0; game < SHAKY_GAMES; game++) {
            wins += sling_play_shakily(run->level, &run->level->win, &random);
        }
        const int survived = sling_slips_survived(run->level, &run->level->win);
        if (survived < SLIPS_TO_SURVIVE || wins * 2 < SHAKY_GAMES) {
            fail_msg("'%s' survives %d fixed slips and %d random ones", sling_levels[index].name, survived, wins);
        }
        all_wins += wins;
        fewest = min_int(fewest, wins);
        run_free(run);
    }
    printf("a shaky hand wins %d of %d games; at worst %d of %d\n", all_wins, SHAKY_GAMES * CAMPAIGN_LEVELS, fewest,
           SHAKY_GAMES);
}

static void random_shots_rarely_win(void **unused) {
    (void)unused;
    int all_wins = 0, most = 0;
    for (int index = EASY_LEVELS; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        /* The same shots for each level, so that changing one level does not change another's count. */
        Random random = random_from_seed(6);
        int wins = 0;
        for (int game = 0; game < RANDOM_GAMES; game++) {
            wins += sling_play_at_random(run->level, &random);
        }
        if (wins > MOST_LUCKY_WINS) {
            fail_msg("random shots win '%s' %d times in %d", sling_levels[index].name, wins, RANDOM_GAMES);
        }
        all_wins += wins;
        most = max_int(most, wins);
        run_free(run);
    }
    printf("random shots win %d of %d games; at most %d of %d\n", all_wins,
           RANDOM_GAMES * (CAMPAIGN_LEVELS - EASY_LEVELS), most, RANDOM_GAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stored_win_survives_a_slip_of_the_hand),
        cmocka_unit_test(random_shots_rarely_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
