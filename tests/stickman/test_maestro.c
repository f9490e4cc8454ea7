#include "games/stickman/rules/bosses/maestro.h"
#include "stickman/arena.h"

/* The run is put in the arena, on its floor, at the start of a phase. */
static Run *fight_at(int phase) {
    Run *run = start_run(&stickman_rules, "maestro", 1);
    figure_of(run)->x = run->level->arena.x + 6 * TILE;
    figure_of(run)->y = box_bottom(run->level->arena) - FIGURE_HEIGHT;
    moment_of(run)->fight.phase = phase;
    return run;
}

static Fight *fight_of(const Run *run) { return &moment_of(run)->fight; }

/* Harm is turned off on the way. */
static void wait_for(Run *run, MaestroAct act) {
    run->state->invincible = true;
    for (int tick = 0; stickman_maestro_act(fight_of(run)) != act; tick++) {
        assert_in_range(tick, 0, 600);
        hold(run, 0, 1);
    }
    run->state->invincible = false;
}

/* Each is escaped by one who takes half a second to see the warning. */
static void each_attack_kills_one_who_stands_and_spares_one_who_answers(void **unused) {
    (void)unused;
    static const struct {
        int phase;
        MaestroAct act;
        ActionSet answer;
    } attacks[] = {
        {0, MAESTRO_WASH, MOVE}, {2, MAESTRO_WASH, MOVE}, {0, MAESTRO_DAB, RIGHT}, {2, MAESTRO_SCRIBBLE, MOVE}};
    for (int i = 0; i < 2 * COUNT_OF(attacks); i++) {
        const bool answers = i % 2;
        Run *run = fight_at(attacks[i / 2].phase);
        wait_for(run, attacks[i / 2].act);
        const int step = fight_of(run)->mood;
        assert_false(hold_until(run, 0, EVENT_DEATH, 30));
        while (fight_of(run)->mood == step && !moment_of(run)->dead) {
            hold(run, answers ? attacks[i / 2].answer : 0, 1);
        }
        assert_int_equal(moment_of(run)->dead, !answers);
        run_free(run);
    }
}

static void flicked_drops_come_low_and_high_by_turns(void **unused) {
    (void)unused;
    Run *run = fight_at(1);
    wait_for(run, MAESTRO_FLICK);
    hold(run, 0, 101);
    const Box arena = run->level->arena;
    assert_int_equal(box_bottom(stickman_maestro_wave(fight_of(run), arena, 0)), box_bottom(arena));
    assert_int_equal(stickman_maestro_wave(fight_of(run), arena, 1).y, arena.y);
    assert_true(hold_until(run, 0, EVENT_DEATH, 60));
    run_free(run);
}

static void the_beret_takes_a_flip_past_it_and_a_flip_back(void **unused) {
    (void)unused;
    Run *run = fight_at(0);
    wait_for(run, MAESTRO_DRY);
    figure_of(run)->x = box_centre(stickman_maestro_beret(fight_of(run), run->level->arena)).x;
    assert_false(hold_until(run, JUMP, EVENT_BOSS_HIT, 60));
    assert_false(hold_until(run, MOVE, EVENT_BOSS_HIT, 60));
    hold(run, 0, 1);
    assert_true(hold_until(run, MOVE, EVENT_BOSS_HIT, 60));
    assert_int_equal(fight_of(run)->hits, 1);
    run_free(run);
}

static void he_never_runs_dry_for_one_who_waits_outside(void **unused) {
    (void)unused;
    Run *run = fight_at(0);
    hold(run, 0, 1);
    figure_of(run)->x = run->level->arena.x - 2 * TILE;
    hold(run, 0, 500);
    assert_int_equal(stickman_maestro_act(fight_of(run)), MAESTRO_DIP);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attack_kills_one_who_stands_and_spares_one_who_answers),
        cmocka_unit_test(flicked_drops_come_low_and_high_by_turns),
        cmocka_unit_test(the_beret_takes_a_flip_past_it_and_a_flip_back),
        cmocka_unit_test(he_never_runs_dry_for_one_who_waits_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
