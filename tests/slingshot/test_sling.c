/* Aiming, launching and the camera. */
#include "fixtures.h"

#define FAR_PIG PIG("BasicSmall", 7, -3.275)

static const ActionSet drag = ACTION(ACTION_DRAG);

static float launch_speed_for(int pull) {
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG);
    let_fly(run, (Shot){.pull_x = -pull});
    const Vec2 velocity = run->state->flight.flyers[0].velocity;
    run_free(run);
    assert_true(velocity.y == 0);
    return velocity.x;
}

static void power_grows_with_the_pull_up_to_a_cap(void **unused) {
    (void)unused;
    assert_float_equal(launch_speed_for(51), 5.375f, 0.001f);
    assert_float_equal(launch_speed_for(84), 7.75f, 0.001f);
    assert_float_equal(launch_speed_for(150), 12.5f, 0.001f);
    assert_float_equal(launch_speed_for(400), 12.5f, 0.001f);
}

static void a_click_or_a_pull_brought_back_wastes_no_bird(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG);
    const Vec2 sling = sling_on_screen(run);
    point(run, drag, sling);
    point(run, 0, sling);
    point(run, drag, sling);
    point(run, drag, vec(sling.x - 120, sling.y));
    assert_true(run->state->taut);
    assert_false(run_at_rest(run));
    point(run, drag, vec(sling.x - 10, sling.y + 5));
    point(run, 0, vec(sling.x - 10, sling.y + 5));
    assert_int_equal(sling_birds_left(run->state, run->level), 3);
    assert_true(run_at_rest(run));
    run_free(run);
}

static void the_preview_is_the_true_path(void **unused) {
    (void)unused;
    Random random = random_from_seed(1);
    for (int i = 0; i < 50; i++) {
        Run *run = start_level(phrase("<Bird type='%s'/>", sling_bird_types[i % BIRD_KIND_COUNT]).text,
                               PIG("BasicSmall", 15, -3.275));
        const Shot shot = random_shot(&random);
        let_fly(run, shot);
        for (int tick = 0; run->state->flight.flyers[0].landed_ticks == 0 && tick < 90; tick++) {
            const Vec2 shown = sling_flight_point(run->level->sling, sling_shot_aim(shot), tick);
            assert_true(vec_distance(shown, run->state->flight.flyers[0].at) < 1e-5f);
            hold(run, 0, 1);
        }
        run_free(run);
    }
}

static void keys_aim_finer_than_a_pixel_of_pull_and_speed_up_when_held(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG);
    hold(run, ACTION(ACTION_UP) | ACTION(ACTION_LEFT), 1);
    assert_float_equal(run->state->aim.angle, 0.5015f, 1e-5f);
    assert_float_equal(run->state->aim.power, 0.7015f, 1e-5f);
    hold(run, ACTION(ACTION_UP) | ACTION(ACTION_LEFT), TICKS_PER_SECOND);
    assert_true(run->state->aim.angle > 1 && run->state->aim.power == 1);
    const Aim aim = run->state->aim;
    hold(run, ACTION(ACTION_FIRE), 1);
    assert_int_equal(run->state->phase, PHASE_FLYING);
    assert_true(sling_same_aim(run->state->launches[0].aim, aim));
    run_free(run);
}

static void the_first_press_only_draws_the_sling(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG);
    hold(run, ACTION(ACTION_FIRE), 30);
    hold(run, 0, 1);
    assert_true(run->state->taut && run->state->launch_count == 0);
    hold(run, ACTION(ACTION_FIRE), 1);
    assert_int_equal(run->state->launch_count, 1);
    run_free(run);
}

static void the_last_trail_stays_until_the_next_launch(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG);
    const Shot shot = {.pull_x = -50, .pull_y = 50};
    assert_int_equal(take_shot(run, shot, EVENT_NEXT_BIRD), 1);
    hold(run, 0, 600);
    assert_true(run->state->trail_count > 30);
    const Vec2 expected = sling_flight_point(run->level->sling, sling_shot_aim(shot), 30 * TRAIL_INTERVAL_TICKS);
    assert_true(vec_distance(run->state->trail[29].at, expected) < 1e-4f);
    let_fly(run, shot);
    assert_int_equal(run->state->trail_count, 0);
    run_free(run);
}

static void the_fast_forward_key_hurries_a_shot_only_while_it_is_held(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG);
    hold(run, ACTION(ACTION_HURRY), 1);
    assert_false(run->state->hurrying);
    let_fly(run, deliberate_miss);
    hold(run, ACTION(ACTION_HURRY), 1);
    assert_true(run->state->hurrying);
    hold(run, 0, 1);
    assert_false(run->state->hurrying);
    run_free(run);
}

static bool on_screen(const Run *run, Vec2 world) {
    return rect_contains(rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), sling_to_screen(run->state->camera.shown, world));
}

static void every_level_opens_on_its_sling_and_all_its_targets(void **unused) {
    (void)unused;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        assert_true(on_screen(run, run->level->sling));
        for (int i = 0; i < run->state->arena.body_count; i++) {
            assert_true(on_screen(run, run->state->arena.bodies[i].at));
        }
        run_free(run);
    }
}

static void a_drag_on_the_scenery_pans_and_launches_nothing(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG);
    const Vec2 before = sling_on_screen(run);
    point(run, drag, vec(900, 300));
    point(run, 0, vec(800, 300));
    assert_float_equal(sling_on_screen(run).x, before.x - 100, 1.5f);
    assert_int_equal(run->state->launch_count, 0);
    run_free(run);
}

static void a_zoomed_camera_follows_the_bird_and_comes_back_to_the_sling(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, FAR_PIG SAFE_PIG);
    point(run, 0, sling_on_screen(run));
    hold(run, ACTION(ACTION_ZOOM_IN), 120);
    hold(run, 0, 120);
    assert_float_equal(run->state->camera.shown.scale, run->level->home.scale * CLOSEST_ZOOM, 0.01f);
    assert_false(on_screen(run, vec(6, -3)));
    let_fly(run, shot_at(run, vec(6, -3.3f), false));
    while (run->state->flight.flyers[0].landed_ticks == 0) {
        assert_true(on_screen(run, run->state->flight.flyers[0].at));
        hold(run, 0, 1);
    }
    hold(run, 0, MAX_QUIET_TICKS);
    assert_true(on_screen(run, run->level->sling));
    run_free(run);
}

static void the_camera_stays_with_the_egg_and_lets_the_hen_go(void **unused) {
    (void)unused;
    Run *run = start_level(BIRD("BirdWhite") BIRD("BirdWhite"), FAR_PIG PIG("BasicSmall", 1, -3.275));
    let_fly(run, (Shot){.pull_x = -150, .pull_y = 50});
    hold(run, 0, 55);
    hold(run, ACTION(ACTION_FIRE), 1);
    while (run->state->phase == PHASE_FLYING) {
        assert_true(on_screen(run, run->state->flight.flyers[1].at));
        hold(run, 0, 1);
    }
    run_free(run);
}

static void a_sling_high_in_the_air_is_in_view_from_the_start(void **unused) {
    (void)unused;
    const Path path = scratch_file("high.xml", "<Level><Birds>" THREE_PLAIN_BIRDS "</Birds><Slingshot x='90' y='60'/>"
                                               "<GameObjects>" FAR_PIG "</GameObjects></Level>");
    Run *run = start_run(&slingshot_rules, path.text, 1);
    assert_true(on_screen(run, run->level->sling));
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(power_grows_with_the_pull_up_to_a_cap),
        cmocka_unit_test(a_click_or_a_pull_brought_back_wastes_no_bird),
        cmocka_unit_test(the_preview_is_the_true_path),
        cmocka_unit_test(keys_aim_finer_than_a_pixel_of_pull_and_speed_up_when_held),
        cmocka_unit_test(the_first_press_only_draws_the_sling),
        cmocka_unit_test(the_last_trail_stays_until_the_next_launch),
        cmocka_unit_test(the_fast_forward_key_hurries_a_shot_only_while_it_is_held),
        cmocka_unit_test(every_level_opens_on_its_sling_and_all_its_targets),
        cmocka_unit_test(a_drag_on_the_scenery_pans_and_launches_nothing),
        cmocka_unit_test(a_zoomed_camera_follows_the_bird_and_comes_back_to_the_sling),
        cmocka_unit_test(the_camera_stays_with_the_egg_and_lets_the_hen_go),
        cmocka_unit_test(a_sling_high_in_the_air_is_in_view_from_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
