#include "core/progress.h"
#include "stickman/arena.h"
#include "tools/careers.h"

static Run *start_level(int index) { return start_run(&stickman_rules, stickman_levels[index].name, 1); }

static void assert_box(Box box, int x, int y, int w, int h) {
    assert_memory_equal(&box, (&(Box){x * UNIT, y * UNIT, w * UNIT, h * UNIT}), sizeof box);
}

static void the_tower_is_the_classic_room(void **unused) {
    (void)unused;
    static const int platforms[][3] = {{0, 480, 100},  {150, 440, 100}, {300, 400, 100}, {175, 350, 60}, {50, 300, 60},
                                       {170, 250, 30}, {230, 200, 30},  {300, 160, 100}, {170, 120, 60}, {45, 60, 60}};
    Run *run = start_run(&stickman_rules, "tower", 1);
    assert_int_equal(run->level->index, 0);
    assert_box(run->level->bounds, 0, 0, 500, 500);
    assert_box(figure_box(figure_of(run)), 0, 450, 27, 30);
    int solids = 0, doors = 0;
    for (int i = 0; i < run->level->piece_count; i++) {
        const Piece piece = run->level->pieces[i];
        if (piece.kind == KIND_SOLID && solids++ < COUNT_OF(platforms)) {
            assert_box(piece.box, platforms[solids - 1][0], platforms[solids - 1][1], platforms[solids - 1][2], 10);
        } else if (piece.kind == KIND_DOOR) {
            assert_box(piece.box, 45, 30, 27, 30);
            doors++;
        }
    }
    assert_int_equal(solids, COUNT_OF(platforms));
    assert_int_equal(doors, 1);
    run_free(run);
}

/* The keys are held for six ticks at a time here, whatever the route's own timing. */
static void every_stored_route_wins_on_a_beat_of_six_ticks(void **unused) {
    (void)unused;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        for (int gem = ROUTE_TO_DOOR; gem < GEMS_PER_LEVEL; gem++) {
            Run *run = start_level(index);
            Route route = stickman_stored_route(stickman_levels[index].name, gem);
            for (size_t beat = 0; beat < route.size; beat++) {
                hold(run, (ActionSet)route.data[beat], 6);
            }
            const Summary summary = run_summary(run);
            if (summary.status != STATUS_WON || run->state->deaths > 0 ||
                (gem >= 0 && !(summary.collected >> gem & 1))) {
                fail_msg("the route '%s %s' fails", stickman_levels[index].name, stickman_route_name(gem).text);
            }
            assert_int_equal(run->level->gem_count, GEMS_PER_LEVEL);
            bytes_free(&route);
            run_free(run);
        }
    }
}

static void no_gem_is_picked_up_on_the_way_to_the_door(void **unused) {
    (void)unused;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        Run *run = start_level(index);
        run_bot_until(run, route_ticks(&run->level->route));
        if (!run_is_over(run) || run_summary(run).collected != 0) {
            fail_msg("%s: the route to the door takes a gem, or does not win", stickman_levels[index].name);
        }
        run_free(run);
    }
}

/* The times are in the maps, and the routes come from the solver. No person keeps to its line, so gold has to leave
 * room for one who is a fifth slower. */
static void the_stored_route_earns_each_gold_with_time_to_spare(void **unused) {
    (void)unused;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        Run *run = start_level(index);
        run_bot_until(run, 120 * TICKS_PER_SECOND);
        const int gold_ticks = run->level->medal_ticks[MEDAL_GOLD];
        if (run_summary(run).stars != MEDAL_GOLD || run->tick * 6 / 5 > gold_ticks) {
            fail_msg("%s: the route takes %d ticks, and gold %d", stickman_levels[index].name, run->tick, gold_ticks);
        }
        assert_int_equal(run->level->world, world_of_level(index));
        run_free(run);
    }
}

/* He moves less than his own size in a tick, so to pass through something he would have to be seen inside it. */
static void assert_passed_through_nothing(const Run *run, Box before) {
    const Box after = figure_box(figure_of(run));
    assert_in_range(abs(after.x - before.x), 0, TOP_SPEED + CORNER_SLIP);
    assert_in_range(abs(after.y - before.y), 0, TOP_SPEED + MOVER_TOP_SPEED + LEDGE_SLIP);
    assert_not_inside_anything(run);
}

/* Random keys take over at points all along each route, so that every part of a level is tried. */
static void random_input_never_puts_him_inside_anything(void **unused) {
    (void)unused;
    Random random = random_from_seed(5);
    for (int index = 0; index < LEVEL_COUNT; index++) {
        Run *guide = start_level(index), *run = start_level(index);
        while (!run_is_over(guide)) {
            run_restore(run, guide->state, 0, guide->input);
            ActionSet keys = 0;
            for (int tick = 0; tick < 600; tick++) {
                keys =
                    random_chance(&random, 0.12f) ? (ActionSet)random_int(&random, 0, (1 << ACTION_COUNT) - 1) : keys;
                const Moment before = *moment_of(run);
                hold(run, keys, 1);
                if (!before.dead) {
                    assert_passed_through_nothing(run, figure_box(&before.figure));
                }
            }
            run_bot_until(guide, guide->tick + max_int(45, route_ticks(&guide->level->route) / 24));
            assert_int_equal(guide->state->deaths, 0);
        }
        run_free(guide);
        run_free(run);
    }
}

static void he_can_rest_at_the_start_and_at_every_flag(void **unused) {
    (void)unused;
    for (int index = 0; index < LEVEL_COUNT; index++) {
        Run *run = start_level(index);
        for (int checkpoint = 0; checkpoint <= run->level->checkpoint_count; checkpoint++) {
            moment_of(run)->checkpoint = checkpoint;
            moment_of(run)->dead = true;
            assert_true(hold_until(run, 0, EVENT_RESPAWN, 60));
            if (hold_until(run, 0, EVENT_DEATH, 20 * TICKS_PER_SECOND)) {
                fail_msg("%s: he dies while standing at checkpoint %d", stickman_levels[index].name, checkpoint);
            }
        }
        run_free(run);
    }
}

static void a_win_opens_the_next_two_levels(void **unused) {
    (void)unused;
    Progress progress = {0};
    assert_true(progress_level_is_open(&progress, 0));
    assert_false(progress_level_is_open(&progress, 1));
    progress.levels[0].cleared = true;
    assert_true(progress_level_is_open(&progress, 2));
    assert_false(progress_level_is_open(&progress, 3));
}

static void gems_open_the_bonus_levels_and_a_boss_its_time_attack(void **unused) {
    (void)unused;
    Progress progress = {.career = stickman_rules.career};
    for (int i = 0; i < STORY_LEVELS; i++) {
        progress.levels[i] = (LevelRecord){.cleared = i != last_level_of(WORLD_BLUEPRINT), .collected = i < 33 ? 7 : 0};
    }
    assert_false(progress_level_is_open(&progress, STORY_LEVELS));
    progress.levels[40].collected = 2;
    progress.levels[STORY_LEVELS].cleared = progress_level_is_open(&progress, STORY_LEVELS);
    assert_true(progress.levels[STORY_LEVELS].cleared);
    assert_false(progress_level_is_open(&progress, STORY_LEVELS + 1));
    assert_true(progress_level_is_open(&progress, FIRST_TIME_ATTACK + WORLD_SKETCHBOOK));
    assert_false(progress_level_is_open(&progress, FIRST_TIME_ATTACK + WORLD_BLUEPRINT));
    assert_int_equal(stickman_rules.career->next_level(&progress, STORY_LEVELS), -1);
}

static int count_achieved(const Progress *progress) {
    int count = 0;
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        count += stickman_achievements[i].measure(progress) >= stickman_achievements[i].goal;
    }
    return count;
}

static void playing_every_route_earns_every_achievement(void **unused) {
    (void)unused;
    Progress progress = {.own = &(GameProgress){0}};
    assert_int_equal(count_achieved(&progress), 0);
    for (int attempt = 0; attempt < LEVEL_COUNT * (GEMS_PER_LEVEL + 1); attempt++) {
        const int index = attempt % LEVEL_COUNT;
        Run *run = start_level(index);
        Route route = stickman_stored_route(stickman_levels[index].name, attempt / LEVEL_COUNT - 1);
        while (run->tick < route_ticks(&route) && !run_is_over(run)) {
            hold(run, stickman_route_keys(&route, run->tick), 1);
        }
        count_new_run(&progress, run);
        bytes_free(&route);
        run_free(run);
    }
    Run *attack = start_level(FIRST_TIME_ATTACK);
    run_bot_until(attack, 600 * TICKS_PER_SECOND);
    count_new_run(&progress, attack);
    run_free(attack);
    assert_int_equal(count_achieved(&progress), ACHIEVEMENT_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tower_is_the_classic_room),
        cmocka_unit_test(every_stored_route_wins_on_a_beat_of_six_ticks),
        cmocka_unit_test(no_gem_is_picked_up_on_the_way_to_the_door),
        cmocka_unit_test(the_stored_route_earns_each_gold_with_time_to_spare),
        cmocka_unit_test(random_input_never_puts_him_inside_anything),
        cmocka_unit_test(he_can_rest_at_the_start_and_at_every_flag),
        cmocka_unit_test(a_win_opens_the_next_two_levels),
        cmocka_unit_test(gems_open_the_bonus_levels_and_a_boss_its_time_attack),
        cmocka_unit_test(playing_every_route_earns_every_achievement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
