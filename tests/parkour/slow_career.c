/* Coins stay worth having. A model player runs on fresh seeds, and buys whatever it can afford. */
#include "core/progress.h"
#include "games/parkour/rules/progress.h"
#include "support/balance.h"
#include "support/testing.h"
#include "tools/parkour/model.h"

enum { HOUR = 3600 * TICKS_PER_SECOND, HOURS = 5, LONGEST_RUN_SECONDS = 600 };

static int run_once(Progress *progress, Skill skill, uint32_t seed) {
    Error error;
    Level *level = level_open(&parkour_rules, "rooftops", &error);
    Run *run = progress_start_run(progress, level, seed);
    parkour_model_play(run, skill, LONGEST_RUN_SECONDS);
    progress_note_run(progress, run, true);
    GameProgress earned = {0};
    parkour_reward(&earned, run->state, level->content);
    progress->own->coins += earned.coins;
    const int ticks = run->tick;
    run_free(run);
    level_release(level);
    return ticks;
}

/* Returns how many things are still for sale. It goes on as Remy, as the model uses no perk. */
static int go_shopping(GameProgress *progress) {
    int left = 0;
    for (Hero hero = 0; hero < HERO_COUNT; hero++) {
        left += !parkour_choose_hero(progress, hero);
    }
    progress->hero = HERO_REMY;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        parkour_buy_upgrade(progress, upgrade);
        left += UPGRADE_STEPS - progress->upgrades[upgrade];
    }
    for (Outfit outfit = 0; outfit < OUTFIT_COUNT; outfit++) {
        left += !parkour_choose_outfit(progress, outfit);
    }
    return left;
}

static void the_regular_buys_something_every_hour_and_has_more_to_want_after_five(void **unused) {
    (void)unused;
    Progress progress = progress_new(&parkour_rules);
    uint32_t seed = FIRST_FRESH_SEED;
    int left = go_shopping(progress.own);
    for (int hour = 1, ticks = 0; hour <= HOURS; hour++) {
        const int left_before = left;
        while (ticks < hour * HOUR) {
            ticks += run_once(&progress, SKILL_REGULAR, seed++);
            left = go_shopping(progress.own);
        }
        print_message("hour %d: rank %d, %d things left to buy\n", hour, parkour_rank(progress.own), left);
        assert_in_range(left, 1, left_before - 1);
    }
    assert_int_equal(parkour_rank(progress.own), TOP_RANK);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_regular_buys_something_every_hour_and_has_more_to_want_after_five),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
