#include "games/stickman/rules/bosses/tangle.h"
#include "stickman/arena.h"

/* He stands on the ledge at the arena's left, at the start of this phase. */
static Run *in_phase(int phase) {
    Run *run = start_run(&stickman_rules, "tangle", 1);
    Moment *now = moment_of(run);
    now->fight.phase = phase;
    now->checkpoint = run->level->checkpoint_count;
    now->stirred = true;
    now->figure.x = run->level->arena.x + TILE;
    now->figure.y = box_bottom(run->level->arena) - 2 * TILE - FIGURE_HEIGHT;
    return run;
}

static TangleAct act_of(const Run *run) { return stickman_tangle_step(&moment_of(run)->fight).act; }

static void wait_for(Run *run, TangleAct act) {
    for (int tick = 0; act_of(run) != act; tick++) {
        assert_in_range(tick, 0, 600);
        hold(run, 0, 1);
    }
}

static void put_beside_her(Run *run, bool flies) {
    const Fight *fight = &moment_of(run)->fight;
    const Point her = stickman_tangle_place(run->level, fight->x, fight->y);
    *figure_of(run) = (Figure){.x = her.x, .y = her.y, .riding = NOT_RIDING, .move = MOVE_SWING, .thread.flies = flies};
    hold(run, 0, 1);
}

static void each_phase_opens_with_its_own_attack_which_kills_one_who_stands_still(void **unused) {
    (void)unused;
    static const TangleAct attacks[BOSS_PHASES] = {TANGLE_DROP, TANGLE_SWEEP, TANGLE_VOLLEY};
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        Run *run = in_phase(phase);
        assert_true(hold_until(run, 0, EVENT_DEATH, 300));
        assert_int_equal(act_of(run), attacks[phase]);
        assert_true(hold_until(run, 0, EVENT_RESPAWN, 60));
        assert_int_equal(moment_of(run)->fight.phase, phase);
        run_free(run);
    }
}

static void her_aim_is_fixed_while_she_warns(void **unused) {
    (void)unused;
    Run *run = in_phase(2);
    wait_for(run, TANGLE_POINT);
    hold(run, 0, stickman_tangle_step(&moment_of(run)->fight).ticks - TANGLE_WARNING_TICKS);
    const int aim = moment_of(run)->fight.aim_y;
    hold(run, JUMP, TANGLE_WARNING_TICKS - 1);
    assert_int_equal(act_of(run), TANGLE_POINT);
    assert_int_equal(moment_of(run)->fight.aim_y, aim);
    run_free(run);
}

static void only_a_kick_from_a_swing_hurts_her_and_only_while_she_is_dizzy(void **unused) {
    (void)unused;
    Run *run = in_phase(0);
    run->state->invincible = true;
    wait_for(run, TANGLE_STALK);
    put_beside_her(run, true);
    wait_for(run, TANGLE_DIZZY);
    hold(run, 0, 60);
    put_beside_her(run, false);
    assert_int_equal(moment_of(run)->fight.hits, 0);
    put_beside_her(run, true);
    assert_int_equal(moment_of(run)->fight.hits, 1);
    assert_int_equal(act_of(run), TANGLE_RECOVER);
    run_free(run);
}

static void the_ink_covers_the_floor_and_then_the_steps(void **unused) {
    (void)unused;
    static const int depths[BOSS_PHASES + 1] = {0, 3 * TILE / 4, 7 * TILE / 4, 0};
    Run *run = in_phase(1);
    for (int phase = 0; phase <= BOSS_PHASES; phase++) {
        assert_int_equal(stickman_tangle_ink(&(Fight){.phase = phase, .clock = 200}, run->level),
                         box_bottom(run->level->arena) - depths[phase]);
    }
    figure_of(run)->x += 3 * TILE;
    assert_true(hold_until(run, 0, EVENT_DEATH, 100));
    assert_int_equal(act_of(run), TANGLE_RECOVER);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_phase_opens_with_its_own_attack_which_kills_one_who_stands_still),
        cmocka_unit_test(her_aim_is_fixed_while_she_warns),
        cmocka_unit_test(only_a_kick_from_a_swing_hurts_her_and_only_while_she_is_dizzy),
        cmocka_unit_test(the_ink_covers_the_floor_and_then_the_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
