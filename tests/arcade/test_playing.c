/* What every game gets around its play: pause, Continue, rewind, the boss key, scores and rewards. */
#include "arcade/arcade_driver.h"
#include "arcade/players.h"
#include "core/run_file.h"

#include <SDL.h>

static void key(const char *name) { tap(DEVICE_KEYBOARD, name); }

static void hold_key(const char *name, int frame_count) {
    set_control(DEVICE_KEYBOARD, name, true);
    frames(frame_count);
    set_control(DEVICE_KEYBOARD, name, false);
}

static void assert_idle(void) {
    storage_flush(app->storage);
    assert_int_not_equal(frames(60), NEXT_FRAME_DUE);
}

static void a_paused_game_stands_still_and_asks_for_no_frames(void **state) {
    (void)state;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        const Run *run = begin_run(game, 0);
        assert_int_equal(SDL_ShowCursor(SDL_QUERY), game->view->manners.shows_cursor);
        key("P");
        assert_on("pause");
        const int tick = run->tick;
        key("Left");
        assert_idle();
        assert_true(run->tick == tick && SDL_ShowCursor(SDL_QUERY) && !app->playing);
        key("P");
        frames(70);
        assert_int_equal(run->tick == tick, game->view->manners.counts_in);
        frames(20);
        assert_true(run->tick > tick);
        assert_int_equal(input_log_at(&run->recording.inputs, tick).held, 0);
    }
}

static void a_hidden_window_or_an_unfocused_menu_asks_for_no_frames(void **state) {
    (void)state;
    assert_int_equal(frames(60), NEXT_FRAME_DUE);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_idle();
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    begin_run(games, 0);
    send_window_event(SDL_WINDOWEVENT_MINIMIZED);
    frames(1);
    assert_on("pause");
    assert_idle();
}

static void losing_the_focus_pauses_and_no_key_sticks(void **state) {
    (void)state;
    const Run *run = begin_run(game_named("stickman"), 0);
    set_control(DEVICE_KEYBOARD, "Right", true);
    frames(3);
    assert_int_not_equal(run->input.held, 0);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    frames(2);
    assert_on("pause");
    key("Escape");
    frames(100);
    assert_int_equal(run->input.held, 0);
}

static void leaving_keeps_the_exact_tick_of_each_game(void **state) {
    (void)state;
    uint64_t hashes[GAME_COUNT];
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        const Run *run = begin_run(game, 0);
        hold_key("Right", 17);
        key("Escape");
        hashes[game_index(game)] = run_hash(run);
        key("Q");
        assert_on("launcher");
    }
    restart_arcade();
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        choose_labelled(DEVICE_KEYBOARD, phrase("%s: Continue", game->view->title).text);
        assert_on("pause");
        assert_int_equal(run_hash(current_run()), hashes[game_index(game)]);
        assert_false(run_is_assisted(current_run()));
        key("Q");
    }
}

static void a_new_run_moves_the_unfinished_one_aside(void **state) {
    (void)state;
    const uint64_t first = begin_run(games, 0)->id;
    const uint64_t second = begin_run(games, 0)->id;
    restart_arcade();
    Run *continued = saves_load(app_profile(app, games), SAVE_CONTINUE);
    Run *earlier = saves_load(app_profile(app, games), SAVE_PREVIOUS);
    assert_true(continued->id == second && earlier->id == first);
    run_free(continued);
    run_free(earlier);
}

static void rewinding_runs_every_game_backwards_even_after_continue(void **state) {
    (void)state;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        /* These go back a move at a time: see test_shots.c. */
        if (run_goes_by_moves(begin_run(game, 0))) {
            continue;
        }
        frames(90);
        restart_arcade();
        open_continue(app, game);
        key("Escape");
        const Run *run = current_run();
        const int tick = run->tick;
        hold_key("Backspace", 20);
        assert_in_range(tick - run->tick, 19, 21);
        assert_true(run_is_assisted(run));
        const int turning_point = run->tick;
        frames(10);
        assert_true(run->tick > turning_point);
    }
}

static void in_slingshot_a_rewind_takes_back_the_shot_and_a_pause_does_not_loose_it(void **state) {
    (void)state;
    const Run *run = begin_run(game_named("slingshot"), 0);
    frames(200);
    key("Space");
    key("Space");
    frames(30);
    assert_false(run_at_rest(run));
    key("Backspace");
    frames(30);
    assert_true(run_at_rest(run));

    Input bot = {0};
    while (bot.held == 0) {
        if (run_ask_bot(current_run(), &bot) && bot.held == 0) {
            frames(1);
        }
    }
    move_pointer(vec(bot.pointer_x, bot.pointer_y));
    set_control(DEVICE_MOUSE, "left", true);
    frames(2);
    move_pointer(vec((float)bot.pointer_x - 90, (float)bot.pointer_y + 40));
    frames(2);
    key("Escape");
    const uint64_t pulled = run_hash(run);
    set_control(DEVICE_MOUSE, "left", false);
    key("Escape");
    frames(30);
    assert_int_equal(run_hash(run), pulled);
}

static void a_long_run_restarts_only_when_the_key_is_held(void **state) {
    (void)state;
    const Game *game = game_named("squash");
    const uint64_t first = begin_run(game, 0)->id;
    key("R");
    const uint64_t second = current_run()->id;
    assert_int_not_equal(second, first);
    run_bot_until(current_run(), 900);
    key("R");
    assert_int_equal(current_run()->id, second);
    hold_key("R", 45);
    assert_true(current_run()->id != second && current_run()->tick < 10);
}

static void the_boss_key_works_on_any_screen_within_a_frame(void **state) {
    (void)state;
    const Run *run = begin_run(games, 0);
    const int tick = run->tick;
    set_control(DEVICE_KEYBOARD, "F9", true);
    frames(1);
    assert_true(app->decoy.shown && run->tick == tick);
    key("Return");
    key("Escape");
    assert_int_equal(app->decoy.typed, 2);
    assert_idle();
    assert_int_equal(frames(1), NEXT_FRAME_ON_EVENT);
    key("F9");
    assert_false(app->decoy.shown);
    assert_on("pause");
    open_name_entry(app, NULL, 0);
    key("F9");
    assert_true(app->decoy.shown);
}

static void a_key_still_held_or_tapped_does_not_dismiss_the_result(void **state) {
    (void)state;
    begin_run(game_named("parkour"), 0);
    finish_run_with_bot(0);
    for (int i = 0; i < 300; i++) {
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .repeat = i > 5, .keysym.scancode = SDL_SCANCODE_SPACE}});
        frames(1);
    }
    assert_on("result");
    set_control(DEVICE_KEYBOARD, "R", true);
    frames(1);
    assert_on("playing");
    assert_int_equal(current_run()->tick, 1);
}

static void a_finished_run_is_ranked_with_a_replay_and_races_as_a_ghost(void **state) {
    (void)state;
    const Game *game = game_named("stickman");
    const Run *run = begin_run(game, 0);
    run_return_to_start(current_run());
    finish_run_with_bot(20000);
    const int ticks = run->tick;
    assert_int_equal(run_summary(run).status, STATUS_WON);
    assert_int_equal(app->play->placing.rank, 1);
    restart_arcade();
    assert_false(saves_has(app_profile(app, game), SAVE_CONTINUE));
    assert_int_equal(app_profile(app, game)->account.progress.levels[0].best_ticks, ticks);

    begin_run(game, 0);
    frames(60);
    const Showing *showing = current_sitting(app)->showing;
    assert_non_null(showing_frame(showing, 1).ghost);
    assert_int_not_equal(run_hash(app->play->ghost->run), run_hash(showing->run));
}

static void the_ghost_is_the_best_run_under_todays_rules(void **state) {
    (void)state;
    const Game *game = game_named("stickman");
    Run *best = start_run(game->rules, game->rules->levels[0].name, 1);
    run_bot_until(best, 20000);
    Run *older = run_snapshot(best);
    older->replayable = false;
    older->tick = 1;
    assert_int_equal(rankings_add(app->storage, older, "Older").rank, 1);
    assert_int_equal(rankings_add(app->storage, best, "Newer").rank, 2);
    begin_run(game, 0);
    assert_non_null(app->play->ghost);
    run_free(older);
    run_free(best);
}

static void a_slower_game_runs_slower_and_is_an_assist(void **state) {
    (void)state;
    app->settings.speed = 50;
    const Run *run = begin_run(games, 0);
    const int tick = run->tick;
    frames(60);
    assert_int_equal(run->tick - tick, 30);
    assert_true(run_is_assisted(run));
}

static void a_dropped_replay_plays_and_can_be_sought_and_taken_over(void **state) {
    (void)state;
    Run *recorded = start_run(games->rules, games->rules->levels[0].name, 4);
    run_bot_until(recorded, 1200);
    Error error;
    assert_true(document_write(replay_to_json(recorded), scratch_path("dropped.json").text, NULL, &error));
    drop_file(scratch_path("dropped.json").text);
    assert_on("viewer");
    key("Return");
    frames(120);
    choose_labelled(DEVICE_MOUSE, "Position");
    choose_labelled(DEVICE_MOUSE, "Take over from here");
    assert_on("pause");
    const Run *run = current_run();
    assert_true(run->tick == 600 && run_is_assisted(run));
    assert_int_equal(run_hash(run), recorded->recording.hashes[9]);
    run_free(recorded);

    drop_file(scratch_file("notes.txt", "hello").text);
    assert_on("pause");
    assert_contains(app->toasts.queue[app->toasts.count - 1].text, "notes.txt: not a level file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(a_paused_game_stands_still_and_asks_for_no_frames),
        IN_ARCADE(a_hidden_window_or_an_unfocused_menu_asks_for_no_frames),
        IN_ARCADE(losing_the_focus_pauses_and_no_key_sticks),
        IN_ARCADE(leaving_keeps_the_exact_tick_of_each_game),
        IN_ARCADE(a_new_run_moves_the_unfinished_one_aside),
        IN_ARCADE(rewinding_runs_every_game_backwards_even_after_continue),
        IN_ARCADE(in_slingshot_a_rewind_takes_back_the_shot_and_a_pause_does_not_loose_it),
        IN_ARCADE(a_long_run_restarts_only_when_the_key_is_held),
        IN_ARCADE(the_boss_key_works_on_any_screen_within_a_frame),
        IN_ARCADE(a_key_still_held_or_tapped_does_not_dismiss_the_result),
        IN_ARCADE(a_finished_run_is_ranked_with_a_replay_and_races_as_a_ghost),
        IN_ARCADE(the_ghost_is_the_best_run_under_todays_rules),
        IN_ARCADE(a_slower_game_runs_slower_and_is_an_assist),
        IN_ARCADE(a_dropped_replay_plays_and_can_be_sought_and_taken_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
