/* What the app does with Slingshot's shots: taking one back, showing the best again, hints and the ending. */
#include "arcade/arcade_driver.h"
#include "arcade/fingers.h"
#include "arcade/players.h"
#include "arcade/screen_text.h"

static const Game *slingshot(void) { return game_named("slingshot"); }

static void key(const char *name) { tap(DEVICE_KEYBOARD, name); }

static void idle(int ticks) {
    for (int i = 0; i < ticks; i++) {
        play_step(app->play, input_holding(current_run()->input, 0));
    }
}

/* Far too weak to reach anything. */
static void waste_a_bird(void) {
    const Run *run = current_run();
    const int moves = run_moves(run);
    static const ActionSet pull_less = ACTION(3), fire = ACTION(4);
    for (int i = 0; i < 90; i++) {
        play_step(app->play, input_holding(run->input, pull_less));
    }
    play_step(app->play, input_holding(run->input, fire));
    while (!run_at_rest(run) && !run_is_over(run)) {
        idle(1);
    }
    assert_int_equal(run_moves(run), moves + 1);
}

static void one_tap_takes_back_one_shot_however_long_the_player_has_thought(void **state) {
    (void)state;
    const Run *run = begin_run(slingshot(), 0);
    key("Backspace");
    assert_false(run_is_assisted(run));
    for (int shot = 0; shot < 3; shot++) {
        waste_a_bird();
        idle(70 * TICKS_PER_SECOND);
    }
    key("Backspace");
    assert_int_equal(run_moves(run), 2);
    assert_true(run_at_rest(run) && run_is_assisted(run));
    set_control(DEVICE_KEYBOARD, "Backspace", true);
    frames(90);
    set_control(DEVICE_KEYBOARD, "Backspace", false);
    assert_int_equal(run_moves(run), 1);

    restart_arcade();
    open_continue(app, slingshot());
    key("Escape");
    key("Backspace");
    assert_int_equal(run_moves(current_run()), 0);
}

static void a_tap_on_the_result_gives_the_last_bird_back(void **state) {
    (void)state;
    const Run *run = begin_run(slingshot(), 0);
    while (!run_is_over(run)) {
        waste_a_bird();
    }
    const int birds = run_moves(run);
    frames(2);
    assert_on("result");
    key("Backspace");
    assert_on("playing");
    assert_int_equal(run_moves(run), birds - 1);
}

static void a_finger_takes_back_a_shot(void **state) {
    (void)state;
    const Run *run = begin_run(slingshot(), 0);
    finger_tap(vec(700, 200));
    waste_a_bird();
    waste_a_bird();
    frames(30);
    finger_tap(touch_rewind_spot(app->touch.room).centre);
    assert_int_equal(run_moves(run), 1);
}

static void three_restarts_bring_the_hint(void **state) {
    (void)state;
    begin_run(slingshot(), 0);
    for (int restart = 0; restart < 3; restart++) {
        assert_false(screen_shows("Hint: draw the bird into the ring, and follow the gold dots"));
        waste_a_bird();
        key("R");
    }
    assert_true(screen_shows("Hint: draw the bird into the ring, and follow the gold dots"));
}

static void win(const char *level) {
    begin_run(slingshot(), level_find(slingshot()->rules, level));
    finish_run_with_bot(20000);
    assert_int_equal(run_summary(current_run()).status, STATUS_WON);
    frames(50);
}

static void the_best_shot_is_shown_again_and_changes_nothing(void **state) {
    (void)state;
    win("hut");
    const uint64_t hash = run_hash(current_run());
    assert_true(screen_shows("Best shot"));
    frames(8 * TICKS_PER_SECOND);
    assert_true(screen_shows("Level Cleared"));
    assert_true(run_hash(current_run()) == hash && !run_is_assisted(current_run()));
}

static void the_encore_gives_way_at_once_to_the_card_or_a_retry(void **state) {
    (void)state;
    win("hut");
    key("Return");
    assert_false(screen_shows("Best shot"));
    assert_on("result");
    win("hut");
    key("R");
    assert_on("playing");
    win("hut");
    choose_labelled(DEVICE_MOUSE, "Retry");
    assert_on("playing");
}

static void the_emperor_leads_to_the_ending(void **state) {
    (void)state;
    win("emperor");
    frames(70);
    assert_true(screen_shows("The Emperor has run out of thrones."));
    key("Escape");
    frames(30);
    assert_true(screen_shows("The End"));
    key("Return");
    assert_null(current_sitting(app));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(one_tap_takes_back_one_shot_however_long_the_player_has_thought),
        IN_ARCADE(a_tap_on_the_result_gives_the_last_bird_back),
        IN_ARCADE(a_finger_takes_back_a_shot),
        IN_ARCADE(three_restarts_bring_the_hint),
        IN_ARCADE(the_best_shot_is_shown_again_and_changes_nothing),
        IN_ARCADE(the_encore_gives_way_at_once_to_the_card_or_a_retry),
        IN_ARCADE(the_emperor_leads_to_the_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
