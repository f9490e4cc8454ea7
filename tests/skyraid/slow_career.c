/* What the game promises of its balance, judged with the model player. */
#include "skyraid/flights.h"
#include "support/balance.h"
#include "tools/careers.h"
#include "tools/skyraid/contests.h"
#include "tools/skyraid/model_player.h"

#include <stdio.h>

enum { PLAYERS = 20, MENU_TICKS = SECONDS(60), HOUR = SECONDS(3600) };

static bool is_better_buy(const GameProgress *own, Ware ware, int64_t *cheapest) {
    const bool better = !raid_owns(own, ware) && raid_price(own, ware) < *cheapest;
    *cheapest = better ? raid_price(own, ware) : *cheapest;
    return better;
}

/* The cheapest lasting thing that it lacks, or else a revival. */
static Ware next_wish(const GameProgress *own) {
    Ware wish = {WARE_ITEM, ITEM_REVIVAL, 0};
    int64_t cheapest = INT64_MAX;
    for (int i = 0; i < WEAPON_COUNT * RANK_COUNT + 2; i++) {
        const Ware ware = i < 2 ? (Ware){.kind = i ? WARE_VIP : WARE_BONUS_CARD}
                                : (Ware){WARE_WEAPON, (i - 2) / RANK_COUNT, (i - 2) % RANK_COUNT};
        wish = is_better_buy(own, ware, &cheapest) ? ware : wish;
    }
    for (int paint = 0; paint < PAINT_COUNT && cheapest == INT64_MAX; paint++) {
        const Ware ware = {WARE_PAINT, paint, 0};
        wish = is_better_buy(own, ware, &cheapest) ? ware : wish;
    }
    return wish;
}

static void go_shopping(GameProgress *own, int runs) {
    Error enough;
    while (raid_buy(own, next_wish(own), &enough)) {
    }
    raid_select(own, (Ware){WARE_WEAPON, runs % WEAPON_COUNT, 0});
}

/* From the first stage until it is shot down or has won. Returns the ticks that it took. */
static int fly_a_run(Progress *progress, Random *nerves) {
    int ticks = 0;
    for (int stage = STAGE_SEA; stage >= 0;) {
        Level *level = open_level(stage);
        Run *run = fly_for_gold(level, SKILL_BEGINNER, progress, nerves);
        ticks += run->tick;
        stage = run_summary(run).status == STATUS_WON ? skyraid_rules.career->next_level(progress, stage) : -1;
        run_free(run);
        level_release(level);
    }
    return ticks;
}

static void a_beginner_affords_a_new_weapon_within_two_flights(void **unused) {
    (void)unused;
    Level *sea = open_level(STAGE_SEA);
    Random nerves = random_from_seed(FIRST_FRESH_SEED);
    for (int player = 0; player < PLAYERS; player++) {
        Progress progress = progress_new(&skyraid_rules);
        Error error;
        run_free(fly_for_gold(sea, SKILL_BEGINNER, &progress, &nerves));
        run_free(fly_for_gold(sea, SKILL_BEGINNER, &progress, &nerves));
        assert_true(raid_buy(progress.own, (Ware){WARE_WEAPON, WEAPON_SHOTGUN, 0}, &error));
        progress_free(&progress);
    }
    level_release(sea);
}

static void a_career_earns_every_achievement_within_twenty_hours(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    /* Two are deeds that a player must choose: refusing on the story page, and crashing at once. */
    progress.own->refused = true;
    Run *crash = start_equipped(&progress, STAGE_SEA, 1);
    ram_enemies(crash);
    count_new_run(&progress, crash);
    int ticks = crash->tick;
    run_free(crash);
    Random nerves = random_from_seed(FIRST_FRESH_SEED);
    uint32_t earned = 0;
    for (int runs = 1; earned != (1u << ACHIEVEMENT_COUNT) - 1; runs++) {
        ticks += fly_a_run(&progress, &nerves) + MENU_TICKS;
        go_shopping(progress.own, runs);
        const uint32_t fresh = progress_award(&skyraid_rules, &progress);
        for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
            if (fresh & 1u << i) {
                printf("%-14s run %3d, %5.1f hours\n", raid_achievements[i].name, runs, (double)ticks / HOUR);
            }
        }
        earned |= fresh;
        assert_true(ticks <= 20 * HOUR);
    }
    printf("best run: %lld gold\n", (long long)progress.own->best.of[TALLY_GOLD]);
    assert_true(ticks >= 5 * HOUR);
    progress_free(&progress);
}

/* Each weapon leads somewhere, and none in more than two thirds of the contests of a rank or of a merit. */
static void no_weapon_is_best_everywhere(void **unused) {
    (void)unused;
    int all_leads[WEAPON_COUNT] = {0}, merit_leads[MERIT_COUNT][WEAPON_COUNT] = {0};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        int leads[WEAPON_COUNT] = {0};
        printf("rank %d, most kills/quickest:", rank + 1);
        for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
            const Contest contest = hold_contest(stage, rank, FIRST_FRESH_SEED);
            const Weapon *best = contest.leaders;
            for (int merit = 0; merit < MERIT_COUNT; merit++) {
                leads[best[merit]]++;
                merit_leads[merit][best[merit]]++;
            }
            printf("  %s/%s", raid_weapon_names[best[MERIT_KILLS]], raid_weapon_names[best[MERIT_SPEED]]);
        }
        printf("\n");
        for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
            assert_true(5 * leads[weapon] <= 3 * MERIT_COUNT * STAGE_COUNT);
            all_leads[weapon] += leads[weapon];
        }
    }
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        assert_true(all_leads[weapon] > 0);
        assert_true(3 * merit_leads[MERIT_SPEED][weapon] <= 2 * RANK_COUNT * STAGE_COUNT);
        assert_true(3 * merit_leads[MERIT_KILLS][weapon] <= 2 * RANK_COUNT * STAGE_COUNT);
    }
}

/* Five seconds to a phase, which is about one whole attack; a mid-boss gets to show both of its own. */
static void a_fully_armed_ship_still_has_to_fight_each_boss(void **unused) {
    (void)unused;
    for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
        for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
            const GameLoadout best = {.weapon = weapon, .rank = RANK_COUNT - 1};
            assert_true(seconds_to_beat(raid_boss_of(stage, false), best, MAX_POWER, FIRST_FRESH_SEED) >= 15);
            assert_true(seconds_to_beat(raid_boss_of(stage, true), best, MAX_POWER, FIRST_FRESH_SEED) >= 8);
        }
    }
}

static int count_ranks(const GameProgress *own) {
    int ranks = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        ranks += raid_ranks_owned(own, weapon);
    }
    return ranks;
}

static bool buy_a_paint(GameProgress *own) {
    Error declined;
    int paint = 0;
    while (paint < PAINT_COUNT && !raid_buy(own, (Ware){WARE_PAINT, paint, 0}, &declined)) {
        paint++;
    }
    return paint < PAINT_COUNT;
}

/* A win must pay for a weapon or a rank, and a loss at least for a paint. It retries a stage until it wins, starts over
 * after the last, and spends a minute in the menus after each flight. */
static void a_regular_buys_after_each_of_five_flights_and_owns_every_rank_in_three_hours(void **unused) {
    (void)unused;
    enum { SHOPPERS = 5 };
    Random nerves = random_from_seed(FIRST_FRESH_SEED);
    for (int player = 0; player < SHOPPERS; player++) {
        Progress progress = progress_new(&skyraid_rules);
        int ticks = 0, flights = 0;
        for (int stage = STAGE_SEA; count_ranks(progress.own) < WEAPON_COUNT * RANK_COUNT; flights++) {
            const int ranks_before = count_ranks(progress.own);
            Level *level = open_level(stage);
            Run *run = fly_for_gold(level, SKILL_REGULAR, &progress, &nerves);
            ticks += run->tick + MENU_TICKS;
            const bool won = run_summary(run).status == STATUS_WON;
            stage = won ? (stage + 1) % STAGE_COUNT : stage;
            run_free(run);
            level_release(level);
            go_shopping(progress.own, flights);
            assert_true(flights >= 5 || count_ranks(progress.own) > ranks_before ||
                        (!won && buy_a_paint(progress.own)));
            assert_true(ticks <= 3 * HOUR);
        }
        printf("every rank after %d flights, %.1f hours\n", flights, (double)ticks / HOUR);
        progress_free(&progress);
    }
}

/* One short sitting, for the regular player on normal with the ship that their gold has bought by then. */
static void a_stage_takes_two_to_three_minutes(void **unused) {
    (void)unused;
    Sample seconds[STAGE_COUNT] = {0};
    Random nerves = random_from_seed(FIRST_FRESH_SEED);
    for (int player = 0; player < PLAYERS; player++) {
        Progress progress = progress_new(&skyraid_rules);
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            Level *level = open_level(stage);
            const Siege siege = besiege(level, SKILL_REGULAR, &progress, &nerves);
            assert_true(siege.won);
            sample_add(&seconds[stage], (double)siege.last_flight_ticks / TICKS_PER_SECOND);
            level_release(level);
        }
        progress_free(&progress);
    }
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        printf("%-7s %.0f ± %.0f s\n", raid_stage_names[stage], sample_mean(seconds[stage]),
               sample_margin(seconds[stage]));
        assert_true(surely_above(seconds[stage], 120) && surely_below(seconds[stage], 180));
    }
}

static void the_bot_clears_every_stage_on_other_seeds(void **unused) {
    (void)unused;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        for (uint32_t seed = FIRST_FRESH_SEED; seed < FIRST_FRESH_SEED + PLAYERS; seed++) {
            Run *run = start_flight(stage, seed, (GameLoadout){0});
            run_bot_until(run, HOUR);
            assert_int_equal(run_summary(run).status, STATUS_WON);
            run_free(run);
        }
    }
}

static void a_pair_of_bots_clears_every_stage_and_the_rush(void **unused) {
    (void)unused;
    for (int level = 0; level <= LEVEL_RUSH; level++) {
        if (level != LEVEL_ENDLESS) {
            Run *run = start_flight(level, FIRST_FRESH_SEED, (GameLoadout){.two_players = true});
            run_bot_until(run, HOUR);
            assert_int_equal(run_summary(run).status, STATUS_WON);
            run_free(run);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beginner_affords_a_new_weapon_within_two_flights),
        cmocka_unit_test(a_career_earns_every_achievement_within_twenty_hours),
        cmocka_unit_test(no_weapon_is_best_everywhere),
        cmocka_unit_test(a_fully_armed_ship_still_has_to_fight_each_boss),
        cmocka_unit_test(a_regular_buys_after_each_of_five_flights_and_owns_every_rank_in_three_hours),
        cmocka_unit_test(a_stage_takes_two_to_three_minutes),
        cmocka_unit_test(the_bot_clears_every_stage_on_other_seeds),
        cmocka_unit_test(a_pair_of_bots_clears_every_stage_and_the_rush),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
