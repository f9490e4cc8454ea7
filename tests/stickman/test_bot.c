#include "stickman/arena.h"

#include "core/run_file.h"
#include "games/stickman/rules/bot.h"

#include <string.h>

#define OBSTACLES                                                                                                      \
    "............K./"                                                                                                  \
    "............K./"                                                                                                  \
    "k...........K./"                                                                                                  \
    "==..........K./"                                                                                                  \
    "....s.......K./"                                                                                                  \
    "S...#..^^...KD/"

static void the_bot_searches_a_level_from_a_file_in_slices(void **unused) {
    (void)unused;
    Run *run = start_run(&stickman_rules, PROJECT_FOLDER "/src/games/stickman/levels/vault.tmx", 1);
    Input input;
    assert_false(run_ask_bot(run, &input));
    run_bot_until(run, 3600);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    assert_int_equal(run->state->deaths, 0);
    run_free(run);
}

static void losing_its_cache_does_not_change_the_bots_play(void **unused) {
    (void)unused;
    Run *steady = arena(OBSTACLES), *forgetful = arena(OBSTACLES);
    run_bot_until(steady, 1200);
    while (!run_is_over(forgetful) && forgetful->tick < 1200) {
        run_bot_until(forgetful, forgetful->tick + 17);
        stickman_close_bot(forgetful->bot);
        memset(forgetful->bot, 0, sizeof(GameBot));
    }
    assert_int_equal(run_hash(forgetful), run_hash(steady));
    run_free(steady);
    run_free(forgetful);
}

static void the_bot_takes_over_from_a_player_in_mid_air(void **unused) {
    (void)unused;
    Run *run = start_run(&stickman_rules, "tower", 1);
    hold(run, RIGHT, 70);
    hold(run, LEFT | JUMP, 7);
    run_bot_until(run, 1800);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void the_bot_wins_the_starter_map(void **unused) {
    (void)unused;
    Run *run = start_run(&stickman_rules, PROJECT_FOLDER "/src/games/stickman/levels/starter.tmx", 1);
    run_bot_until(run, 3600);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void the_bot_waits_where_it_finds_no_way(void **unused) {
    (void)unused;
    Run *run = arena("..#./"
                     "S.#D/");
    run_bot_until(run, 300);
    assert_int_equal(run->tick, 300);
    assert_int_equal(run_summary(run).status, STATUS_PLAYING);
    run_free(run);
}

static void a_state_that_does_not_fit_the_level_is_refused(void **unused) {
    (void)unused;
    Run *run = arena("..#./"
                     "S.#D/");
    Error error;
    GameState states[5] = {*run->state, *run->state, *run->state, *run->state, *run->state};
    states[0].now.figure.x = 2 * TILE;
    states[1].now.figure.y = 900 * TILE;
    states[2].now.checkpoint = 1;
    states[3].let_go.figure.riding = 0;
    states[4].now.gems = 1;
    assert_true(stickman_validate(run->state, run->level, &error));
    for (int i = 0; i < COUNT_OF(states); i++) {
        assert_false(stickman_validate(&states[i], run->level, &error));
    }
    run_free(run);
}

static Run *resume(const char *name) {
    return resume_run(&stickman_rules, path_join(PROJECT_FOLDER "/tests/stickman/saves", name).text);
}

/* In the first he was falling through a biscuit, which the wider level numbers differently. */
static void saves_of_levels_that_were_since_redrawn_play_on(void **unused) {
    (void)unused;
    Run *walled_in = resume("landslide-1.json"), *clear = resume("return-1.json");
    assert_int_equal(figure_of(walled_in)->x, walled_in->level->checkpoints[0].x);
    assert_int_equal(walled_in->state->ticks, 100);
    assert_true(moment_of(clear)->gold_key && moment_of(clear)->clock == 700);
    run_bot_until(walled_in, 3600);
    run_bot_until(clear, 3600);
    assert_true(moment_of(walled_in)->won && moment_of(clear)->won);
    run_free(walled_in);
    run_free(clear);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_searches_a_level_from_a_file_in_slices),
        cmocka_unit_test(losing_its_cache_does_not_change_the_bots_play),
        cmocka_unit_test(the_bot_takes_over_from_a_player_in_mid_air),
        cmocka_unit_test(the_bot_wins_the_starter_map),
        cmocka_unit_test(the_bot_waits_where_it_finds_no_way),
        cmocka_unit_test(a_state_that_does_not_fit_the_level_is_refused),
        cmocka_unit_test(saves_of_levels_that_were_since_redrawn_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
