/* Balance, by simulation. Each test prints the figures that the manual quotes. */
#include "skyraid/flights.h"

#include <stdio.h>

enum {
    HUMAN_LAPSE = 9, /* ticks between the career pilot's decisions, which gets it shot down often */
    MENU_TICKS = SECONDS(60),
    HOUR = SECONDS(3600),
};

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
static int fly_a_run(Progress *progress, uint32_t seed) {
    int ticks = 0;
    for (int level = STAGE_SEA; level >= 0;) {
        Run *run = start_equipped(progress, level, seed);
        fly_out(run, HUMAN_LAPSE);
        progress_count_run(progress, run, false);
        ticks += run->tick;
        level = run_summary(run).status == STATUS_WON ? skyraid_rules.career->next_level(progress, level) : -1;
        run_free(run);
    }
    return ticks;
}

static void even_a_clumsy_pilot_affords_a_new_weapon_within_two_runs(void **unused) {
    (void)unused;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        Progress progress = progress_new(&skyraid_rules);
        Error error;
        for (uint32_t i = 0; i < 2; i++) {
            Run *run = start_equipped(&progress, STAGE_SEA, 100 * i + seed);
            fly_out(run, 24);
            progress_count_run(&progress, run, false);
            run_free(run);
        }
        assert_true(raid_buy(progress.own, (Ware){WARE_WEAPON, WEAPON_SHOTGUN, 0}, &error));
        progress_free(&progress);
    }
}

static void a_career_earns_every_achievement_within_twenty_hours(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    /* Two are deeds that a player must choose: refusing on the story page, and crashing at once. */
    progress.own->refused = true;
    Run *crash = start_equipped(&progress, STAGE_SEA, 1);
    ram_enemies(crash);
    progress_count_run(&progress, crash, false);
    int ticks = crash->tick;
    run_free(crash);
    uint32_t earned = 0;
    for (int runs = 1; earned != (1u << ACHIEVEMENT_COUNT) - 1; runs++) {
        ticks += fly_a_run(&progress, (uint32_t)runs) + MENU_TICKS;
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

typedef enum { MERIT_KILLS, MERIT_SPEED, MERIT_COUNT } Merit;

static void add_merits(RaidStage stage, GameLoadout loadout, int64_t merits[MERIT_COUNT]) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Run *run = start_flight((int)stage, seed, loadout);
        fly_out(run, 2);
        merits[MERIT_KILLS] += run->state->tally.of[TALLY_KILLS];
        merits[MERIT_SPEED] -= run_summary(run).status == STATUS_WON ? run->tick : HOUR;
        run_free(run);
    }
}

static void no_weapon_is_best_everywhere(void **unused) {
    (void)unused;
    int all_leads[WEAPON_COUNT] = {0}, merit_leads[MERIT_COUNT][WEAPON_COUNT] = {0};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        int leads[WEAPON_COUNT] = {0};
        printf("rank %d, most kills/quickest:", rank + 1);
        for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
            int64_t merits[WEAPON_COUNT][MERIT_COUNT] = {0};
            int best[MERIT_COUNT] = {0};
            for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
                add_merits(stage, (GameLoadout){.weapon = (Weapon)weapon, .rank = rank}, merits[weapon]);
                for (int merit = 0; merit < MERIT_COUNT; merit++) {
                    best[merit] = merits[weapon][merit] > merits[best[merit]][merit] ? weapon : best[merit];
                }
            }
            for (int merit = 0; merit < MERIT_COUNT; merit++) {
                leads[best[merit]]++;
                merit_leads[merit][best[merit]]++;
            }
            printf("  %s/%s", raid_weapon_names[best[MERIT_KILLS]], raid_weapon_names[best[MERIT_SPEED]]);
        }
        printf("\n");
        for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
            assert_true(leads[weapon] <= 6);
            all_leads[weapon] += leads[weapon];
        }
    }
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        assert_true(all_leads[weapon] > 0);
        assert_true(max_int(merit_leads[MERIT_KILLS][weapon], merit_leads[MERIT_SPEED][weapon]) <= 10);
    }
}

static void the_bot_clears_every_stage_on_other_seeds(void **unused) {
    (void)unused;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        int ticks = 0;
        for (uint32_t seed = 1; seed <= 20; seed++) {
            Run *run = start_flight(stage, seed, (GameLoadout){0});
            fly_out(run, 1);
            assert_int_equal(run_summary(run).status, STATUS_WON);
            ticks += run->tick;
            run_free(run);
        }
        printf("%-7s %d s\n", raid_stage_names[stage], ticks / 20 / TICKS_PER_SECOND);
        assert_in_range(ticks / 20, SECONDS(120), SECONDS(180));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_a_clumsy_pilot_affords_a_new_weapon_within_two_runs),
        cmocka_unit_test(a_career_earns_every_achievement_within_twenty_hours),
        cmocka_unit_test(no_weapon_is_best_everywhere),
        cmocka_unit_test(the_bot_clears_every_stage_on_other_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
