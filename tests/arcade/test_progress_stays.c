/* Nothing that a player has earned is lost or taken back, and what a screen says was paid, was. These go by the screen
 * and the stored files alone. */
#include "arcade/belongings.h"
#include "arcade/level_files.h"
#include "arcade/screen_text.h"
#include "core/run_file.h"

static void key(const char *name) { tap(DEVICE_KEYBOARD, name); }

static void choose(const char *label) { choose_labelled(DEVICE_KEYBOARD, label); }

static int64_t coins(void) { return STORED(game_named("parkour"), "progress.json", "own", "coins"); }

static int64_t gold(void) { return STORED(game_named("skyraid"), "progress.json", "own", "gold"); }

static int count_rows(const Game *game) {
    cJSON *file = stored_file(game, "scores.json");
    const int count = cJSON_GetArraySize(cJSON_GetObjectItem(file, "scores"));
    cJSON_Delete(file);
    return count;
}

/* From its very first tick, so that the bot finds its stored route. */
static void win(const Game *game) {
    run_return_to_start(current_run());
    finish_run_with_bot(20000);
    assert_int_equal(run_summary(current_run()).status,
                     game->rules->rank_by == RANK_BY_SCORE ? STATUS_LOST : STATUS_WON);
}

static void tap_rewind_and_pause(void) {
    set_control(DEVICE_KEYBOARD, "Backspace", true);
    frames(4);
    key("Escape");
    set_control(DEVICE_KEYBOARD, "Backspace", false);
    assert_on("pause");
}

static void a_win_outlasts_a_rewind_from_its_result(void **state) {
    (void)state;
    static const char *const ids[] = {"slingshot", "stickman"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        const Game *game = game_named(ids[i]);
        const char *level = game->rules->levels[0].name;
        begin_run(game, 0);
        win(game);
        const int64_t stars = STORED(game, "progress.json", "levels", level, "stars");
        const int64_t ticks = STORED(game, "progress.json", "levels", level, "best_ticks");
        assert_true(stars > 0 && ticks > 0);
        tap_rewind_and_pause();
        restart_arcade();
        assert_int_equal(STORED(game, "progress.json", "levels", level, "stars"), stars);
        assert_int_equal(STORED(game, "progress.json", "levels", level, "best_ticks"), ticks);
        assert_true(STORED(game, "progress.json", "levels", level, "cleared"));
    }
}

static void a_run_that_ends_again_and_again_has_one_row_on_each_board(void **state) {
    (void)state;
    const Game *game = game_named("parkour");
    begin_run(game, 0);
    finish_run_with_bot(900);
    const int64_t best = run_summary(current_run()).score;
    int64_t said = result_says_paid();
    for (int i = 0; i < 4; i++) {
        set_control(DEVICE_KEYBOARD, "Backspace", true);
        frames(2);
        set_control(DEVICE_KEYBOARD, "Backspace", false);
        frames(1);
        finish_run_with_bot(0);
        said += result_says_paid();
    }
    assert_int_equal(count_rows(game), 2);
    assert_int_equal(STORED(game, "progress.json", "levels", "rooftops", "best_score"), best);
    assert_int_equal(STORED(game, "progress.json", "levels", "rooftops", "finishes"), 1);
    assert_true(said > 0);
    assert_int_equal(coins(), said);
}

/* The result must pay what it says, and that must be something. */
static void finish_with_more_coins(void) {
    const int64_t before = coins();
    key("Escape");
    finish_run_with_bot(current_run()->tick + 1200);
    const int64_t said = result_says_paid();
    assert_true(said > 0);
    assert_int_equal(coins() - before, said);
}

static void a_run_that_was_taken_over_is_paid_what_it_earns_from_there(void **state) {
    (void)state;
    begin_run(game_named("parkour"), 0);
    finish_run_with_bot(300);
    result_says_paid();
    choose("Watch");
    choose("Take over from here");
    finish_with_more_coins();
}

static void a_slot_of_a_run_that_was_restarted_is_paid_what_it_earns_beyond(void **state) {
    (void)state;
    begin_run(game_named("parkour"), 0);
    play_with_bot_until(600);
    key("Escape");
    choose("Save or load");
    choose("Save here");
    key("Escape");
    choose("Restart");
    key("Escape");
    choose("Save or load");
    choose("Load");
    finish_with_more_coins();
}

static void ones_own_save_from_another_machine_is_paid(void **state) {
    (void)state;
    Run *run = start_run(game_named("parkour")->rules, "rooftops", 5);
    run->id = 77;
    run_bot_until(run, 600);
    Error error;
    assert_true(document_write(save_to_json(run), scratch_path("carried.json").text, NULL, &error));
    run_free(run);
    drop_file(scratch_path("carried.json").text);
    finish_with_more_coins();
}

static void give_sky_raid(const char *own) {
    put_file(data_folder(), "skyraid/progress.json",
             phrase("{\"format\":\"recess-progress\",\"version\":1,\"rules\":2,\"own\":%s}", own).text);
    restart_arcade();
}

static void sky_raids_result_shows_what_the_stage_paid(void **state) {
    (void)state;
    give_sky_raid(
        "{\"gold\":5000,\"reached\":\"desert\",\"carried_to\":\"desert\",\"carried\":{\"of\":{\"gold\":5000}}}");
    begin_run(game_named("skyraid"), 1);
    finish_run_with_bot(900);
    const int64_t said = result_says_paid();
    assert_true(said > 0);
    assert_int_equal(gold(), 5000 + said);
}

static void a_flight_that_is_left_is_paid_and_its_item_is_gone(void **state) {
    (void)state;
    const Game *game = game_named("skyraid");
    give_sky_raid("{\"item\":\"bomb\",\"item_serial\":1}");
    begin_run(game, 0);
    key("E");
    play_with_bot_until(1500);
    key("Escape");
    choose("Game menu");
    const int64_t said = toasts_say_paid();
    assert_true(gold() > 0);
    assert_int_equal(gold(), said);
    choose("Store");
    frames(20);
    assert_true(screen_shows("Bomb") && !screen_shows("On board"));

    open_continue(app, game);
    key("Escape");
    finish_run_with_bot(2400);
    assert_int_equal(said + result_says_paid(), gold());
}

static void loading_a_slot_asks_before_it_drops_the_earlier_run_which_was_paid(void **state) {
    (void)state;
    const Game *game = game_named("parkour");
    begin_run(game, 0);
    key("Escape");
    choose("Save or load");
    choose("Save here");
    begin_run(game, 0);
    play_with_bot_until(900);
    const int earlier_tick = current_run()->tick;
    begin_run(game, 0);
    key("Escape");
    assert_int_equal(STORED(game, "previous.json", "tick"), earlier_tick);
    assert_true(coins() > 0);
    choose("Save or load");
    choose("Load");
    assert_on("slots");
    assert_int_equal(STORED(game, "previous.json", "tick"), earlier_tick);
    choose("Drop the earlier run?");
    assert_on("pause");
}

static void show_me_gives_the_run_back_as_it_was(void **state) {
    (void)state;
    begin_run(game_named("stickman"), 0);
    play_with_bot_until(120);
    key("Escape");
    const uint64_t id = current_run()->id, hash = run_hash(current_run());
    choose("Show me");
    for (int i = 0; i < 1200 && !text_equal(top_screen(), "pause"); i++) {
        frames(1);
    }
    assert_on("pause");
    assert_true(current_run()->id == id && run_hash(current_run()) == hash && !run_is_assisted(current_run()));
}

static void on_a_full_disk_a_save_stays_until_its_result_is_stored(void **state) {
    (void)state;
    const Game *game = game_named("parkour");
    begin_run(game, 0);
    play_with_bot_until(600);
    const int64_t saved_tick = STORED(game, "continue.json", "tick");
    fill_disk(true);
    finish_run_with_bot(900);
    const int64_t said = result_says_paid(), kept_tick = STORED(game, "continue.json", "tick");
    fill_disk(false);
    assert_true(saved_tick > 0 && said > 0);
    assert_int_equal(kept_tick, saved_tick);

    /* With no change to prompt it, and no flush. */
    const Path save = path_join(data_folder(), "parkour/continue.json");
    for (int i = 0; i < 20000 && file_exists(save.text); i++) {
        frames(1);
    }
    assert_false(file_exists(save.text));
    assert_int_equal(coins(), said);
    assert_int_equal(count_rows(game), 1);
}

static void the_best_replay_on_ones_own_level_outlasts_ten_more_runs(void **state) {
    (void)state;
    const Game *game = game_named("stickman");
    const Path level = put_file(levels_of("stickman").text, "mine.tmx", OPEN_CORRIDOR);
    int best = 0;
    for (int i = 0; i < 12; i++) {
        open_level_from_file(app, game, level.text);
        frames(1);
        key("Return");
        frames(i == 0 ? 0 : 30);
        finish_run_with_bot(2000);
        best = i == 0 ? current_run()->tick : best;
        assert_true(current_run()->tick >= best + (i > 0));
    }
    assert_int_equal(count_rows(game), 11);
    open_ranking(app, game, 0);
    frames(20);
    key("Left");
    key("Left");
    assert_true(screen_shows("My levels") && screen_shows("mine.tmx"));
    assert_true(screen_shows(phrase_of_seconds((double)best / TICKS_PER_SECOND).text));
    key("Down");
    key("Return");
    assert_on("viewer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(a_win_outlasts_a_rewind_from_its_result),
        IN_ARCADE(a_run_that_ends_again_and_again_has_one_row_on_each_board),
        IN_ARCADE(a_run_that_was_taken_over_is_paid_what_it_earns_from_there),
        IN_ARCADE(a_slot_of_a_run_that_was_restarted_is_paid_what_it_earns_beyond),
        IN_ARCADE(ones_own_save_from_another_machine_is_paid),
        IN_ARCADE(sky_raids_result_shows_what_the_stage_paid),
        IN_ARCADE(a_flight_that_is_left_is_paid_and_its_item_is_gone),
        IN_ARCADE(loading_a_slot_asks_before_it_drops_the_earlier_run_which_was_paid),
        IN_ARCADE(show_me_gives_the_run_back_as_it_was),
        IN_ARCADE(on_a_full_disk_a_save_stays_until_its_result_is_stored),
        IN_ARCADE(the_best_replay_on_ones_own_level_outlasts_ten_more_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
