/* What a stage pays and hands on, the store, and the achievements. */
#include "games/skyraid/rules/scoring.h"
#include "skyraid/flights.h"
#include "tools/careers.h"

static const Ware shotgun = {WARE_WEAPON, WEAPON_SHOTGUN, 0}, bomb = {WARE_ITEM, ITEM_BOMB, 0};

/* A stage that has ended with 100 of everything. */
static Run *ended(const Progress *progress, int level, Status status) {
    Run *run = start_equipped(progress, level, 1);
    run->state->status = status;
    for (int kind = 0; kind < TALLY_COUNT; kind++) {
        run->state->tally.of[kind] = 100;
    }
    return run;
}

/* Returns the score of the run. */
static int64_t finish(Progress *progress, int level, Status status) {
    Run *run = ended(progress, level, status);
    const int64_t score = run_summary(run).score;
    count_new_run(progress, run);
    run_free(run);
    return score;
}

static void a_run_carries_its_tally_and_pays_each_stage_once(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        assert_int_equal(progress.own->reached, stage);
        assert_int_equal(finish(&progress, stage, STATUS_WON), 100 * (stage + 1));
        assert_int_equal(skyraid_rules.career->next_level(&progress, stage), stage < STAGE_CLOCKWORKS ? stage + 1 : -1);
    }
    assert_int_equal(progress.own->gold, 800);
    for (int kind = 0; kind < TALLY_COUNT; kind++) {
        assert_int_equal(progress.own->best.of[kind], 800);
        assert_int_equal(progress.own->total.of[kind], 800);
    }
    assert_int_equal(finish(&progress, STAGE_CLOCKWORKS, STATUS_WON), 100);
    progress_free(&progress);
}

static void retrying_or_picking_a_stage_carries_nothing_twice(void **unused) {
    (void)unused;
    static const struct {
        int level;
        Status status;
        int score;
    } evening[] = {
        {STAGE_SEA, STATUS_WON, 100},
        {STAGE_SEA, STATUS_WON, 100}, /* retried after a win */
        {STAGE_DESERT, STATUS_LOST, 200},
        {STAGE_DESERT, STATUS_WON, 100},   /* retried after a loss */
        {STAGE_CITY, STATUS_PLAYING, 200}, /* given up */
        {STAGE_CITY, STATUS_WON, 100},
        {LEVEL_ENDLESS, STATUS_LOST, 100}, /* something else instead of the next stage */
        {STAGE_STORM, STATUS_LOST, 100},
    };
    Progress progress = progress_new(&skyraid_rules);
    for (int i = 0; i < COUNT_OF(evening); i++) {
        assert_int_equal(finish(&progress, evening[i].level, evening[i].status), evening[i].score);
        assert_int_equal(progress.own->gold, 100 * (i + 1));
    }
    progress_free(&progress);
}

static void a_reloaded_win_is_not_handed_on_again_but_a_rescued_loss_is(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    Run *saved = ended(&progress, STAGE_SEA, STATUS_LOST);
    count_new_run(&progress, saved);
    saved->state->status = STATUS_WON;
    progress_note_run(&progress, saved, false);
    progress_note_run(&progress, saved, false);
    assert_int_equal(finish(&progress, STAGE_DESERT, STATUS_LOST), 200);
    progress_note_run(&progress, saved, false);
    assert_int_equal(finish(&progress, STAGE_DESERT, STATUS_LOST), 100);
    assert_int_equal(progress.own->gold, 300);
    run_free(saved);
    progress_free(&progress);
}

static void too_little_gold_says_how_much_is_missing(void **unused) {
    (void)unused;
    GameProgress own = {.gold = 499};
    Error error;
    assert_false(raid_buy(&own, shotgun, &error));
    assert_string_equal(error.message, "Not enough gold: you need 501 more.");
    assert_int_equal(own.gold, 499);
    raid_select(&own, shotgun);
    assert_int_equal(own.weapon, WEAPON_GUN);
}

static void what_is_bought_and_chosen_goes_on_the_ship(void **unused) {
    (void)unused;
    GameProgress own = {.gold = 1000000, .difficulty = DIFFICULTY_HARD, .toggles_fire = true};
    const Progress progress = {.own = &own};
    const Ware second_rank = {WARE_WEAPON, WEAPON_SHOTGUN, 1};
    Error error;
    assert_false(raid_buy(&own, second_rank, &error));
    assert_true(raid_buy(&own, shotgun, &error) && raid_buy(&own, second_rank, &error));
    assert_true(raid_buy(&own, (Ware){WARE_PAINT, 17, 0}, &error) &&
                raid_buy(&own, (Ware){.kind = WARE_BONUS_CARD}, &error));
    Run *run = start_equipped(&progress, STAGE_CITY, 1);
    const GameLoadout *loadout = &run->state->loadout;
    assert_true(loadout->weapon == WEAPON_SHOTGUN && loadout->rank == 1 && loadout->paint == 17 &&
                loadout->toggles_fire);
    assert_int_equal(raid_award_gold(run->state, 10), 10 * 4 * 2 * 3 / 2);
    run_free(run);
    raid_select(&own, (Ware){WARE_WEAPON, WEAPON_GUN, 0});
    assert_int_equal(own.weapon, WEAPON_GUN);
}

static void the_vip_pays_a_fifth_less(void **unused) {
    (void)unused;
    GameProgress own = {.gold = 50800};
    Error error;
    assert_true(raid_buy(&own, (Ware){.kind = WARE_VIP}, &error));
    assert_true(raid_buy(&own, shotgun, &error));
    assert_int_equal(own.gold, 0);
}

static void one_item_is_held_until_it_is_used_and_an_old_save_cannot_take_the_next(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    Error error;
    progress.own->gold = 10000;
    assert_true(raid_buy(progress.own, bomb, &error));
    assert_false(raid_buy(progress.own, (Ware){WARE_ITEM, ITEM_REVIVAL, 0}, &error));
    assert_string_equal(error.message, "The ship holds one item. Use yours first.");
    finish(&progress, STAGE_SEA, STATUS_LOST);
    Run *run = start_equipped(&progress, STAGE_SEA, 1);
    hold(run, ACTION(RAID_ITEM), 1);
    count_new_run(&progress, run);
    assert_int_equal(progress.own->item, ITEM_NONE);
    assert_true(raid_buy(progress.own, bomb, &error));
    progress_note_run(&progress, run, false);
    assert_int_equal(progress.own->item, ITEM_BOMB);
    run_free(run);
    progress_free(&progress);
}

static Ware any_ware(Random *random) {
    static const int choices[] = {WEAPON_COUNT, ITEM_COUNT, PAINT_COUNT, 1, 1};
    const int kind = random_int(random, WARE_WEAPON, WARE_BONUS_CARD);
    const int which = random_int(random, kind == WARE_ITEM, choices[kind] - 1);
    return (Ware){(WareKind)kind, which, random_int(random, 0, RANK_COUNT - 1)};
}

static void no_purchase_is_lost_or_doubled(void **unused) {
    (void)unused;
    Random random = random_from_seed(1999);
    GameProgress own = {0};
    Ware bought[64];
    int count = 0;
    Error error;
    for (int visit = 1; visit <= 2000; visit++) {
        own.gold += 900;
        const GameProgress before = own;
        const Ware ware = any_ware(&random);
        if (raid_buy(&own, ware, &error)) {
            assert_false(raid_owns(&before, ware));
            assert_int_equal(before.gold - own.gold, raid_price(&before, ware));
            bought[count++] = ware;
        } else {
            assert_int_equal(fields_hash(raid_progress_fields, &own), fields_hash(raid_progress_fields, &before));
        }
        assert_int_equal(own.gold + own.spent, 900 * visit);
        for (int i = 0; i < count; i++) {
            assert_true(raid_owns(&own, bought[i]));
        }
    }
    assert_int_equal(count, 11 + 12 + 2 + 1);
}

static bool is_earned(const Progress *progress, int index) {
    return raid_achievements[index].measure(progress) >= raid_achievements[index].goal;
}

static void sixteen_achievements_in_their_tiers_with_only_the_pioneer_lit(void **unused) {
    (void)unused;
    static const int tiers[] = {0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6};
    Progress progress = progress_new(&skyraid_rules);
    assert_int_equal(skyraid_rules.career->achievement_count, COUNT_OF(tiers));
    for (int i = 0; i < COUNT_OF(tiers); i++) {
        assert_int_equal(raid_achievements[i].tier, tiers[i]);
        assert_int_equal(raid_achievements[i].secret, i == 8 || i == 9);
    }
    assert_int_equal(progress_award(&skyraid_rules, &progress), 1u << 15);
    progress_free(&progress);
}

static void each_count_earns_its_achievement_at_its_goal_and_not_before(void **unused) {
    (void)unused;
    GameProgress own = {0};
    Progress progress = {.own = &own};
    const struct {
        int index;
        int64_t *count, goal;
    } counts[] = {
        {0, &own.best.of[TALLY_KILLS], 100},       {1, &own.best.of[TALLY_STONES], 10},
        {2, &own.best.of[TALLY_BONUSES], 10},      {3, &own.best.of[TALLY_SCORE], 100001},
        {4, &own.best.of[TALLY_GOLD], 10001},      {5, &own.total.of[TALLY_KILLS], 10000},
        {6, &own.best.of[TALLY_BOSSES], 1},        {9, &own.best.of[TALLY_GRAZES], 199},
        {10, &own.total.of[TALLY_GOLD], 10000000}, {11, &own.spent, 1000000},
    };
    for (int i = 0; i < COUNT_OF(counts); i++) {
        *counts[i].count = counts[i].goal - 1;
        assert_false(is_earned(&progress, counts[i].index));
        *counts[i].count = counts[i].goal;
        assert_true(is_earned(&progress, counts[i].index));
    }
    for (int met = 0; met < 2; met++) {
        own = (GameProgress){.reached = met ? STAGE_ORBIT : STAGE_STORM, .refused = met, .ranks = {0, 1, 1, met}};
        progress.levels[STAGE_SEA].best_ticks = SECONDS(300) + !met;
        assert_int_equal(is_earned(&progress, 7) + is_earned(&progress, 8) + is_earned(&progress, 13) +
                             is_earned(&progress, 14),
                         4 * met);
    }
}

static void dying_early_counts_from_the_start_of_the_run(void **unused) {
    (void)unused;
    Progress progress = progress_new(&skyraid_rules);
    Run *late = ended(&progress, STAGE_DESERT, STATUS_LOST);
    late->state->loadout.carried.of[TALLY_TICKS] = SECONDS(30) - 99;
    count_new_run(&progress, late);
    assert_false(is_earned(&progress, 12));
    Run *early = start_equipped(&progress, STAGE_SEA, 1);
    ram_enemies(early);
    count_new_run(&progress, early);
    assert_true(is_earned(&progress, 12));
    assert_true(progress.own->met_enemies[ENEMY_DART] && !progress.own->met_enemies[ENEMY_CARRIER]);
    run_free(early);
    run_free(late);
    progress_free(&progress);
}

static void buy_in(Account *account, Item item, uint64_t id) {
    const Amounts before = account_totals(account);
    assert_true(raid_buy(account->progress.own, (Ware){WARE_ITEM, .which = (int)item}, &(Error){""}));
    account_book(account, id, &before);
}

static void joined_careers_neither_lose_an_item_nor_bring_a_used_one_back(void **unused) {
    (void)unused;
    Account home = account_new(&skyraid_rules), phone = account_new(&skyraid_rules);
    home.progress.own->gold = 10000;
    account_book(&home, 1, &(Amounts){{0}});
    buy_in(&home, ITEM_BOMB, 2);
    account_join(&phone, &home);
    assert_int_equal(phone.progress.own->item, ITEM_BOMB);

    phone.progress.own->item = ITEM_NONE;
    account_join(&home, &phone);
    assert_true(home.progress.own->item == ITEM_NONE && home.progress.own->gold == 9500);

    buy_in(&home, ITEM_INVINCIBILITY, 3);
    buy_in(&phone, ITEM_REVIVAL, 4);
    for (int i = 0; i < 2; i++) {
        account_join(&home, &phone);
        assert_true(home.progress.own->item == ITEM_INVINCIBILITY && home.progress.own->gold == 9500 - 1200);
    }
    account_free(&home);
    account_free(&phone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_carries_its_tally_and_pays_each_stage_once),
        cmocka_unit_test(retrying_or_picking_a_stage_carries_nothing_twice),
        cmocka_unit_test(a_reloaded_win_is_not_handed_on_again_but_a_rescued_loss_is),
        cmocka_unit_test(too_little_gold_says_how_much_is_missing),
        cmocka_unit_test(what_is_bought_and_chosen_goes_on_the_ship),
        cmocka_unit_test(the_vip_pays_a_fifth_less),
        cmocka_unit_test(one_item_is_held_until_it_is_used_and_an_old_save_cannot_take_the_next),
        cmocka_unit_test(joined_careers_neither_lose_an_item_nor_bring_a_used_one_back),
        cmocka_unit_test(no_purchase_is_lost_or_doubled),
        cmocka_unit_test(sixteen_achievements_in_their_tiers_with_only_the_pioneer_lit),
        cmocka_unit_test(each_count_earns_its_achievement_at_its_goal_and_not_before),
        cmocka_unit_test(dying_early_counts_from_the_start_of_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
