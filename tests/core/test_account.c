/* The ledger's arithmetic: what a run is paid, and what two copies of a career come to. */
#include "core/account.h"
#include "core/run_file.h"
#include "support/testing.h"
#include "support/walker.h"

#include <string.h>

static Run *walk(uint64_t id, int steps) {
    Run *run = start_run(&walker_rules, "field", 1);
    run->id = run->branch = id;
    hold(run, ACTION(WALK_RIGHT), steps);
    return run;
}

static Payment settle(Account *account, uint64_t id, int steps) {
    Run *run = walk(id, steps);
    const Payment payment = account_settle(account, run);
    run_free(run);
    return payment;
}

static void buy(Account *account, uint64_t ware, int price) {
    const Amounts before = account_totals(account);
    account->progress.own->gold -= price;
    account_book(account, ware, &before);
}

static Account read_account(const Rules *rules, const char *text) {
    Error error;
    cJSON *json = json_parse(text, strlen(text), &(int){0}, &error);
    Account account = account_new(rules);
    assert_true(account_from_json(&account, json, &error));
    cJSON_Delete(json);
    return account;
}

static Account stored_and_read(const Account *account, const Rules *rules) {
    cJSON *json = cJSON_CreateObject();
    account_to_json(account, json);
    Bytes text = json_print(json);
    const Account copy = read_account(rules, text.data);
    bytes_free(&text);
    cJSON_Delete(json);
    return copy;
}

static void a_run_is_paid_only_beyond_the_most_it_has_had(void **state) {
    (void)state;
    static const int steps[] = {10, 25, 5, 25, 26}, now[] = {10, 15, 0, 0, 1}, before[] = {0, 10, 25, 25, 25};
    Account account = account_new(&walker_rules);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const Payment payment = settle(&account, 7, steps[i]);
        assert_true(payment.now.of[0] == now[i] && payment.before.of[0] == before[i]);
    }
    assert_int_equal(account.progress.own->gold, 26);
    assert_string_equal(account.ledger.lines.data, "0000000000000007 gold=26\n");
    account_free(&account);
}

static void a_head_start_is_never_paid_and_outlasts_a_save(void **state) {
    (void)state;
    Run *run = walk(7, 100);
    run_take_head_start(run);
    hold(run, ACTION(WALK_RIGHT), 12);
    Error error;
    cJSON *save = save_to_json(run);
    Run *loaded = save_from_json(&walker_rules, save, &error);
    Account account = account_new(&walker_rules);
    assert_int_equal(account_settle(&account, loaded).now.of[0], 12);
    account_free(&account);
    cJSON_Delete(save);
    run_free(loaded);
    run_free(run);
}

static void joining_adds_what_each_did_apart_and_counts_once_what_both_did(void **state) {
    (void)state;
    Account home = account_new(&walker_rules);
    settle(&home, 1, 500);
    settle(&home, 2, 10);
    Account phone = stored_and_read(&home, &walker_rules);
    settle(&home, 2, 25);
    settle(&phone, 2, 18);
    settle(&phone, 3, 700);
    buy(&home, 100, 300);
    buy(&phone, 100, 300);
    buy(&phone, 101, 40);
    for (int i = 0; i < 2; i++) {
        account_join(&home, &phone);
        assert_true(home.progress.own->gold == 500 + 25 + 700 - 300 - 40 && home.progress.own->farthest == 700);
    }
    account_join(&phone, &home);
    assert_int_equal(phone.progress.own->gold, home.progress.own->gold);
    account_free(&home);
    account_free(&phone);
}

static void the_same_gold_spent_on_two_machines_leaves_no_debt(void **state) {
    (void)state;
    Account home = account_new(&walker_rules);
    settle(&home, 1, 300);
    Account phone = stored_and_read(&home, &walker_rules);
    buy(&home, 100, 300);
    buy(&phone, 101, 300);
    account_join(&home, &phone);
    assert_int_equal(home.progress.own->gold, 0);
    settle(&home, 2, 12);
    account_join(&home, &phone);
    assert_int_equal(home.progress.own->gold, 12);
    account_free(&home);
    account_free(&phone);
}

static void purses_from_before_the_ledger_add_up_unless_they_are_the_same(void **state) {
    (void)state;
    static const char first[] = "{\"version\":1,\"own\":{\"gold\":500},\"rewarded\":[{\"id\":\"0000000000000007\"}]}";
    Account home = read_account(&walker_rules, first), same = read_account(&walker_rules, first);
    Account other = read_account(&walker_rules, "{\"version\":1,\"own\":{\"gold\":300}}");
    account_join(&home, &same);
    account_join(&home, &other);
    assert_int_equal(home.progress.own->gold, 800);

    /* A slot of a run that was paid back then. */
    Run *run = walk(7, 100);
    account_recognise(&home, run);
    hold(run, ACTION(WALK_RIGHT), 12);
    assert_int_equal(account_settle(&home, run).now.of[0], 12);
    assert_true(account_branch_is_closed(&home, 7));
    run_free(run);
    account_free(&home);
    account_free(&same);
    account_free(&other);
}

static void assert_open(const Account *account, const char *names) {
    for (int i = 0; i < account->rules->level_count; i++) {
        assert_int_equal(progress_level_is_open(&account->progress, i),
                         strstr(names, account->rules->levels[i].name) != NULL);
    }
}

static void an_open_level_stays_open_when_levels_are_added_or_moved(void **state) {
    (void)state;
    static const LevelInfo at_first[] = {{.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}};
    static const LevelInfo later[] = {{.name = "a"}, {.name = "x"}, {.name = "y"}, {.name = "z"},
                                      {.name = "d"}, {.name = "c"}, {.name = "b"}};
    static const char *const first_order[] = {"a", "b", "c", "d", NULL};
    const Rules released = {.levels = at_first, .level_count = COUNT_OF(at_first)};
    const Rules grown = {
        .levels = later, .level_count = COUNT_OF(later), .career = &(Career){.first_order = first_order}};

    Account before = account_new(&released);
    before.progress.levels[0].cleared = true;
    assert_open(&before, "abc");
    Account after = stored_and_read(&before, &grown);
    assert_open(&after, "abcxy");
    Account migrated = read_account(&grown, "{\"version\":1,\"own\":{},\"levels\":{\"a\":{\"cleared\":true}}}");
    assert_open(&migrated, "abcxy");
    account_free(&before);
    account_free(&after);
    account_free(&migrated);
}

/* A restore reads a save and writes it again. cJSON alone prints this number as 0.3, and the run would lose its replay.
 */
static void a_document_that_is_written_again_keeps_every_bit(void **state) {
    (void)state;
    static const char text[] = "{\"state\":{\"metres\":0.30000000000000004,\"at\":[0.1,2]}}\n";
    Bytes again = document_print(json_parse(text, strlen(text), &(int){0}, &(Error){""}));
    assert_string_equal(again.data, text);
    bytes_free(&again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_paid_only_beyond_the_most_it_has_had),
        cmocka_unit_test(a_head_start_is_never_paid_and_outlasts_a_save),
        cmocka_unit_test(joining_adds_what_each_did_apart_and_counts_once_what_both_did),
        cmocka_unit_test(the_same_gold_spent_on_two_machines_leaves_no_debt),
        cmocka_unit_test(purses_from_before_the_ledger_add_up_unless_they_are_the_same),
        cmocka_unit_test(a_document_that_is_written_again_keeps_every_bit),
        cmocka_unit_test(an_open_level_stays_open_when_levels_are_added_or_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
