/* Each game is won from the launcher on a phone, by fingers alone. The game's bot says what it wants in each tick, and
 * two thumbs bring that about with the gestures that a player has. */
#include "app/screens/sitting.h"
#include "arcade/arcade_driver.h"
#include "arcade/fingers.h"
#include "arcade/players.h"
#include "media/widgets/ui_state.h"

enum { LONGEST_GAME = 400 * TICKS_PER_SECOND };
enum { STEERING_FINGER = 1, TAPPING_FINGER, FIRST_BUTTON_FINGER };

static const Vec2 left_thumb = {400, 360}, right_thumb = {1000, 500};
static const float fastest_thumb = 40; /* units a frame */

/* Takes what each menu offers first, up to the ready card. */
static Run *open_from_launcher(const char *id) {
    const Game *game = game_named(id);
    resize_window(260, 120);
    frames(2);
    for (int taps = 0; !text_equal(top_screen(), "ready"); taps++) {
        assert_true(taps < 12);
        const Ui *ui = screens_top(app)->ui;
        finger_tap(
            rect_centre(screens_top(app)->game ? ui->widgets[ui->focus].area : area_labelled(game->view->title)));
        frames(40);
    }
    Sitting *sitting = current_sitting(app);
    sitting->play.options.seed_chosen = true;
    sitting->play.options.seed = 1;
    sitting_restart(sitting);
    frames(1);
    return current_run();
}

static void put_or_lift(int finger, Vec2 at, ActionSet before, ActionSet now) {
    if (now && !before) {
        finger_down(finger, at);
    } else if (before && !now) {
        finger_up(finger);
    }
}

static void work_buttons(ActionSet before, ActionSet now) {
    const TouchInput *touch = &app->touch;
    for (int i = 0; i < MAX_TOUCH_BUTTONS; i++) {
        const ActionSet action = touch->layout.button_actions[i];
        put_or_lift(FIRST_BUTTON_FINGER + i, touch_button_spot(i, touch->room).centre, before & action, now & action);
    }
    put_or_lift(TAPPING_FINGER, right_thumb, before & touch->layout.tap, now & touch->layout.tap);
}

static void play_to_a_win(Run *run, void (*steer)(Input before, Input now)) {
    Input before = {0};
    for (const int first = frames_so_far(); !run_is_over(run); frames(1)) {
        Input now;
        assert_true(frames_so_far() - first < LONGEST_GAME);
        while (!run_ask_bot(run, &now)) {
        }
        steer(before, now);
        work_buttons(before.held, now.held);
        before = now;
    }
    assert_int_equal(run_summary(run).status, STATUS_WON);
    assert_int_equal(app->device, DEVICE_TOUCH);
}

static bool holds(Input input, const char *name) {
    const Rules *rules = current_run()->rules;
    for (int i = 0; i < rules->action_count; i++) {
        if (text_equal(rules->actions[i].name, name)) {
            return (input.held & ACTION(i)) != 0;
        }
    }
    return false;
}

static Vec2 heading_of(Input input) {
    return vec_unit(
        vec((float)(holds(input, "right") - holds(input, "left")), (float)(holds(input, "down") - holds(input, "up"))));
}

static void push_stick(Input before, Input now) {
    (void)before;
    finger_move(STEERING_FINGER, vec_add(left_thumb, vec_scale(heading_of(now), 40)));
}

/* A thumb that runs out of glass is lifted, and put back. */
static void drag_towards(Vec2 goal) {
    const Vec2 way = vec_sub(goal, app->touch.pointer);
    const Vec2 to = vec_add(touch_input_finger(&app->touch, FINGER_DRAGS)->at,
                            vec_scale(vec_unit(way), min_float(vec_length(way), fastest_thumb)));
    if (rect_contains(WHOLE_SCREEN, to)) {
        finger_move(STEERING_FINGER, to);
    } else {
        finger_up(STEERING_FINGER);
        finger_down(STEERING_FINGER, left_thumb);
    }
}

static void drag_racket(Input before, Input now) {
    (void)before;
    drag_towards(vec(now.pointer_x, now.pointer_y));
}

static void drag_ship(Input before, Input now) {
    (void)before;
    drag_towards(vec_add(app->touch.offer.dragged, vec_scale(heading_of(now), 12)));
}

static void pull_sling(Input before, Input now) {
    const Vec2 at = vec(now.pointer_x, now.pointer_y);
    if (holds(before, "drag")) {
        finger_move(STEERING_FINGER, at);
    }
    put_or_lift(STEERING_FINGER, at, holds(before, "drag"), holds(now, "drag"));
}

static void win_with_a_thumb_down(const char *id, void (*steer)(Input before, Input now)) {
    Run *run = open_from_launcher(id);
    finger_tap(right_thumb);
    finger_down(STEERING_FINGER, left_thumb);
    frames(1);
    play_to_a_win(run, steer);
}

static void stickman_is_won_with_a_stick_and_a_button(void **state) {
    (void)state;
    win_with_a_thumb_down("stickman", push_stick);
}

static void finish_stickman_level(const char *name, int from_second) {
    const Game *game = game_named("stickman");
    int level = 0;
    while (!text_equal(game->rules->levels[level].name, name)) {
        level++;
    }
    resize_window(260, 120);
    frames(2);
    begin_run(game, level);
    finger_tap(right_thumb);
    sitting_restart(current_sitting(app));
    frames(1);
    finger_tap(right_thumb);
    finger_down(STEERING_FINGER, left_thumb);
    frames(1);
    run_bot_until(current_run(), from_second * TICKS_PER_SECOND);
    play_to_a_win(current_run(), push_stick);
}

static void stickman_swings_and_climbs_by_touch(void **state) {
    (void)state;
    finish_stickman_level("rigging", 46); /* the last ship needs both */
}

static void stickman_dashes_by_touch(void **state) {
    (void)state;
    finish_stickman_level("pagoda", 46); /* the door is behind pleats */
}

static void stickman_flips_by_touch(void **state) {
    (void)state;
    finish_stickman_level("topsy", 42); /* the last ink is crossed on the ceiling */
}

static void squash_is_won_by_dragging_and_tapping(void **state) {
    (void)state;
    win_with_a_thumb_down("squash", drag_racket);
}

static void sky_raid_is_won_by_dragging(void **state) {
    (void)state;
    win_with_a_thumb_down("skyraid", drag_ship);
}

static void slingshot_is_won_by_pulling(void **state) {
    (void)state;
    Run *run = open_from_launcher("slingshot");
    finger_tap(right_thumb);
    play_to_a_win(run, pull_sling);
}

/* A touch becomes a jump a little later, so the thumb follows a bot that runs that far ahead. */
static void parkour_is_run_far_by_touches_and_swipes(void **state) {
    (void)state;
    enum { LEAD = 3, GOOD_METRES = 1000 };
    const Run *run = open_from_launcher("parkour");
    finger_tap(right_thumb);
    Run *scout = run_fork(run);
    static Input plan[LONGEST_GAME];
    int jumps_begun = 0, jumps_ended = 0, swipes = 0;
    for (int tick = run->tick; run_summary(run).score < GOOD_METRES; tick++) {
        while (scout->tick <= tick + LEAD) {
            run_bot_until(scout, scout->tick + 1);
            assert_false(run_is_over(scout));
            plan[scout->tick - 1] = scout->input;
        }
        if (holds(plan[tick + LEAD], "jump") && !holds(plan[tick + LEAD - 1], "jump")) {
            finger_down(TAPPING_FINGER + jumps_begun++, right_thumb);
        }
        if (holds(plan[tick - 1], "jump") && !holds(plan[tick], "jump")) {
            finger_up(TAPPING_FINGER + jumps_ended++);
        }
        put_or_lift(STEERING_FINGER, left_thumb, holds(plan[tick - 1], "down"), holds(plan[tick], "down"));
        if (holds(plan[tick], "down") && !holds(plan[tick - 1], "down")) {
            finger_move(STEERING_FINGER, vec_add(left_thumb, vec(0, fastest_thumb)));
            swipes++;
        }
        while (run->tick == tick) {
            assert_false(run_is_over(run));
            frames(1);
        }
    }
    run_free(scout);
    assert_true(jumps_ended > 10 && swipes > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(parkour_is_run_far_by_touches_and_swipes),
        IN_ARCADE(stickman_is_won_with_a_stick_and_a_button),
        IN_ARCADE(stickman_swings_and_climbs_by_touch),
        IN_ARCADE(stickman_dashes_by_touch),
        IN_ARCADE(stickman_flips_by_touch),
        IN_ARCADE(squash_is_won_by_dragging_and_tapping),
        IN_ARCADE(sky_raid_is_won_by_dragging),
        IN_ARCADE(slingshot_is_won_by_pulling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
