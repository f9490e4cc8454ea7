/* Levels with bounds, golden eggs, and the bonus levels that those open. */
#include "core/progress.h"
#include "fixtures.h"
#include "tools/careers.h"

#define BOUNDS "<Bounds left='-24' right='8' top='9'/>\n"
#define LEFT_PIG PIG("BasicMedium", -22, -3.12)
#define RIGHT_PIG PIG("BasicMedium", 6, -3.12)

static bool in_view(const Run *run, Vec2 world) {
    return rect_contains(rect(-1, 64, SCREEN_WIDTH + 2, SCREEN_HEIGHT),
                         sling_to_screen(run->state->camera.shown, world));
}

static void the_whole_is_shown_until_a_hit_and_again_for_the_next_bird(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, BOUNDS LEFT_PIG RIGHT_PIG);
    const Camera *camera = &run->state->camera;
    assert_true(camera->shown.scale == 40 && in_view(run, vec(-24, 9)) && in_view(run, vec(8, GROUND_Y)));
    let_fly(run, shot_at(run, vec(-22, -3.1f), false));
    while (run->state->arena.pigs_left == 2) {
        assert_true(camera->shown.scale == 40);
        hold(run, 0, 1);
    }
    hold(run, 0, 28);
    assert_true(camera->shown.scale > 64 && in_view(run, vec(-22, -3.1f)) && !in_view(run, vec(6, -3.1f)));
    hold(run, 0, 8 * TICKS_PER_SECOND);
    assert_true(run->state->phase == PHASE_AIMING && camera->shown.scale == 40 && in_view(run, vec(8, 9)));
    run_free(run);
}

static void the_sling_leaves_room_for_a_full_pull_wherever_it_stands(void **unused) {
    (void)unused;
    for (int x = -26; x <= 26; x += 13) {
        const Vec2 sling = vec((float)x, 22),
                   at = sling_to_screen(sling_frame_extent(sling, rect(-26, GROUND_Y, 52, 25.5f)), sling);
        assert_true(at.x > FULL_PULL_PIXELS && at.x < SCREEN_WIDTH - FULL_PULL_PIXELS && at.y > 64);
    }
}

static void up_aims_higher_on_either_side_and_held_it_carries_the_aim_over_the_top(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, BOUNDS LEFT_PIG);
    const Aim *aim = &run->state->aim;
    assert_true(aim->angle == PI - FIRST_ANGLE);
    hold(run, ACTION(ACTION_UP), 1);
    assert_true(aim->angle == PI - FIRST_ANGLE - KEY_ANGLE_STEP);
    hold(run, ACTION(ACTION_UP), 140);
    hold(run, 0, 1);
    const float angle = aim->angle;
    assert_true(angle < PI / 3);
    hold(run, ACTION(ACTION_UP), 1);
    assert_true(aim->angle == angle + KEY_ANGLE_STEP);
    run_free(run);
}

static void an_egg_is_taken_once_and_does_not_turn_the_bird(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, "<GoldenEgg x='-2' y='1'/>" SAFE_PIG);
    assert_int_equal(take_shot(run, shot_at(run, vec(-2, 2), false), EVENT_GOLDEN_EGG), 0);
    const Shot shot = shot_at(run, vec(-2, 1), false);
    assert_int_equal(take_shot(run, shot, EVENT_GOLDEN_EGG), 1);
    const Vec2 late = sling_flight_point(run->level->sling, sling_shot_aim(shot), 20 * TRAIL_INTERVAL_TICKS);
    assert_true(late.x > 1 && vec_distance(run->state->trail[19].at, late) < 1e-4f);
    assert_int_equal(take_shot(run, shot, EVENT_GOLDEN_EGG), 0);
    assert_true(run_summary(run).status == STATUS_LOST && run_summary(run).collected == 0);
    run_free(run);
}

static void no_win_opens_a_bonus_level_but_an_egg_of_its_own_world_does(void **unused) {
    (void)unused;
    Progress progress = progress_new(&slingshot_rules);
    const int bonus = sling_trail(REGION_MOONS).bonus;
    for (int i = 0; i < FIRST_BONUS_LEVEL; i++) {
        progress.levels[i] = (LevelRecord){.cleared = true, .collected = sling_region_of(i) != REGION_MOONS};
    }
    assert_false(progress_level_is_open(&progress, bonus));
    progress.levels[LEVEL_back_door].collected = 1;
    assert_true(progress_level_is_open(&progress, bonus));
    assert_int_equal(sling_level_number(bonus), LEVELS_PER_REGION + 1);
    assert_int_equal(sling_next_level(&progress, bonus), sling_trail(REGION_HARBOUR).bonus);
    progress.levels[sling_trail(REGION_HARBOUR).bonus].cleared = true;
    progress.levels[sling_trail(REGION_FAIRGROUND).bonus].cleared = true;
    assert_int_equal(sling_next_level(&progress, bonus), -1);
    progress_free(&progress);
}

static void each_egg_of_the_moons_can_be_taken_in_a_win_and_is_remembered(void **unused) {
    (void)unused;
    static const struct {
        int level;
        Shot shots[3];
    } hunts[] = {
        {LEVEL_back_door, {{-86, 141, 0}, {-88, 108, 0}, {18, 146, 0}}},
        {LEVEL_skipping_stone, {{-62, 131, 0}, {-97, 0, 0}}},
        {LEVEL_meteor, {{125, -32, 0}, {31, 58, 0}, {115, -119, 0}}},
    };
    Progress progress = progress_new(&slingshot_rules);
    for (int i = 0; i < COUNT_OF(hunts); i++) {
        Run *run = start_run(&slingshot_rules, sling_levels[hunts[i].level].name, 1);
        for (int shot = 0; shot < COUNT_OF(hunts[i].shots) && !run_is_over(run); shot++) {
            take_shot(run, hunts[i].shots[shot], EVENT_GOLDEN_EGG);
        }
        count_new_run(&progress, run);
        assert_int_equal(sling_count_eggs(&progress, REGION_MOONS), i + 1);
        run_free(run);
    }
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_is_shown_until_a_hit_and_again_for_the_next_bird),
        cmocka_unit_test(the_sling_leaves_room_for_a_full_pull_wherever_it_stands),
        cmocka_unit_test(up_aims_higher_on_either_side_and_held_it_carries_the_aim_over_the_top),
        cmocka_unit_test(an_egg_is_taken_once_and_does_not_turn_the_bird),
        cmocka_unit_test(no_win_opens_a_bonus_level_but_an_egg_of_its_own_world_does),
        cmocka_unit_test(each_egg_of_the_moons_can_be_taken_in_a_win_and_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
