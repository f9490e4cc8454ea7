#include "games/stickman/rules/bosses/dragon.h"
#include "stickman/arena.h"

/* He has just dropped into the arena, in that phase. */
static Run *start_fight(int phase) {
    Run *run = start_run(&stickman_rules, "dragon", 1);
    moment_of(run)->checkpoint = run->level->checkpoint_count;
    moment_of(run)->fight.phase = phase;
    figure_of(run)->x = run->level->arena.x + 10 * TILE;
    figure_of(run)->y = box_bottom(run->level->arena) - FIGURE_HEIGHT;
    return run;
}

static int wait_for(Run *run, DragonMood mood) {
    int ticks = 0;
    for (; moment_of(run)->fight.mood != (int)mood; ticks++) {
        assert_true(ticks < 1000);
        hold(run, 0, 1);
    }
    return ticks;
}

static void put_him_at_the_pearl(Run *run) {
    const Point pearl = dragon_joint(&moment_of(run)->fight, run->level->arena, DRAGON_JOINTS - 1);
    figure_of(run)->x = pearl.x - FIGURE_WIDTH / 2;
    figure_of(run)->y = pearl.y - FIGURE_HEIGHT / 2;
}

static void it_warns_before_each_flight_and_a_miss_repeats_the_bout(void **unused) {
    (void)unused;
    Run *run = start_fight(0);
    run->state->invincible = true;
    for (int flight = 0; flight < 4; flight++) {
        wait_for(run, DRAGON_WARNS);
        assert_int_equal(moment_of(run)->fight.y, flight % 2);
        assert_int_equal(wait_for(run, DRAGON_FLIES), 52);
    }
    wait_for(run, DRAGON_RESTS);
    assert_int_equal(wait_for(run, DRAGON_FLEES), 240);
    run_free(run);
}

static void only_a_dash_into_the_pearl_hurts_it_and_nine_open_the_door(void **unused) {
    (void)unused;
    Run *run = start_fight(0);
    run->state->invincible = true;
    for (int hit = 0; hit < 9; hit++) {
        wait_for(run, DRAGON_RESTS);
        assert_false(moment_door_is_open(moment_of(run), run->level));
        put_him_at_the_pearl(run);
        assert_int_equal(hold_until(run, 0, EVENT_BOSS_HIT, 3), 0);
        assert_int_equal(hold_until(run, ACTION(ACTION_MOVE), EVENT_BOSS_HIT, 3), 1);
        assert_int_equal(moment_of(run)->fight.phase, (hit + 1) / 3);
    }
    assert_true(moment_door_is_open(moment_of(run), run->level));
    run_free(run);
}

static void its_body_and_its_fire_kill_and_a_death_keeps_the_phase(void **unused) {
    (void)unused;
    for (int phase = 0; phase < BOSS_PHASES; phase += 2) {
        Run *run = start_fight(phase);
        assert_true(hold_until(run, 0, EVENT_DEATH, 120));
        const Fight fight = moment_of(run)->fight;
        assert_int_equal(boxes_overlap(stickman_dragon_fire(&fight, run->level->arena), figure_box(figure_of(run))),
                         phase == 2);
        assert_true(hold_until(run, 0, EVENT_RESPAWN, 60));
        assert_int_equal(moment_of(run)->fight.phase, phase);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_warns_before_each_flight_and_a_miss_repeats_the_bout),
        cmocka_unit_test(only_a_dash_into_the_pearl_hurts_it_and_nine_open_the_door),
        cmocka_unit_test(its_body_and_its_fire_kill_and_a_death_keeps_the_phase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
