/* What is promised of the levels from the fourth world on. */
#include "games/stickman/rules/play.h"
#include "stickman/arena.h"

enum { FIRST_LONG_LEVEL = WORLD_ORIGAMI * LEVELS_PER_WORLD, SECOND = TICKS_PER_SECOND };

static Run *start_level(int index) { return start_run(&stickman_rules, stickman_levels[index].name, 1); }

static void the_bot_wins_all_66_levels_in_38_minutes_or_more(void **unused) {
    (void)unused;
    assert_int_equal(LEVEL_COUNT, 66);
    int ticks = 0;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        Run *run = start_level(index);
        run_bot_until(run, 90 * SECOND);
        if (run_summary(run).status != STATUS_WON || (index >= FIRST_LONG_LEVEL && run->tick < 40 * SECOND)) {
            fail_msg("%s takes the bot %d s or more", stickman_levels[index].name, run->tick / SECOND);
        }
        ticks += run->tick;
        run_free(run);
    }
    assert_in_range(ticks, 38 * 60 * SECOND, INT32_MAX);
}

/* A boss's phase counts as a flag, as a death goes back no further. */
static void a_flag_comes_at_least_every_20_seconds(void **unused) {
    (void)unused;
    for (int index = FIRST_LONG_LEVEL; index < LEVEL_COUNT; index++) {
        Run *run = start_level(index);
        for (int safe_at = 0; !run_is_over(run);) {
            const Moment before = *moment_of(run);
            run_bot_until(run, run->tick + 1);
            if (moment_of(run)->checkpoint != before.checkpoint || moment_of(run)->fight.phase != before.fight.phase) {
                safe_at = run->tick;
            } else if (run->tick - safe_at > 20 * SECOND) {
                fail_msg("%s has no flag for 20 s after %d s", stickman_levels[index].name, safe_at / SECOND);
            }
        }
        run_free(run);
    }
}

static void each_boss_fights_for_about_a_minute_and_needs_the_move(void **unused) {
    (void)unused;
    for (World world = WORLD_ORIGAMI; world < WORLD_COUNT; world++) {
        Run *run = start_level(last_level_of(world));
        int fought_ticks = 0, moved_ticks[BOSS_PHASES] = {0};
        for (; moment_of(run)->fight.phase < BOSS_PHASES; run_bot_until(run, run->tick + 1)) {
            assert_in_range(run->tick, 0, 90 * SECOND);
            fought_ticks += moment_of(run)->fight.clock > 0;
            moved_ticks[moment_of(run)->fight.phase] += moment_of(run)->fight.clock > 0 && figure_of(run)->move_held;
        }
        assert_in_range(fought_ticks, 45 * SECOND, 75 * SECOND);
        assert_true(moved_ticks[0] > 0 && moved_ticks[1] > 0 && moved_ticks[2] > 0);
        run_free(run);
    }
}

static void holding_right_and_hopping_wins_none(void **unused) {
    (void)unused;
    static const struct { int period, held; } rhythms[] = {{2, 1}, {14, 7}, {30, 20}, {41, 30}, {53, 14}};
    for (int index = FIRST_LONG_LEVEL; index < LEVEL_COUNT; index++) {
        Run *run = start_level(index);
        const GameState start = *run->state;
        for (int i = 0; i < COUNT_OF(rhythms); i++) {
            GameState state = start;
            for (int tick = 0; tick < 180 * SECOND && !state.now.won; tick++) {
                const ActionSet keys = RIGHT | (tick % rhythms[i].period < rhythms[i].held ? JUMP : 0);
                stickman_step(&state, run->level, NULL, (Controls){.held = keys}, NULL);
            }
            if (state.now.won) {
                fail_msg("%s is won by a hop every %d ticks", stickman_levels[index].name, rhythms[i].period);
            }
        }
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_all_66_levels_in_38_minutes_or_more),
        cmocka_unit_test(a_flag_comes_at_least_every_20_seconds),
        cmocka_unit_test(each_boss_fights_for_about_a_minute_and_needs_the_move),
        cmocka_unit_test(holding_right_and_hopping_wins_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
