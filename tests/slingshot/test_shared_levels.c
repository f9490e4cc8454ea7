/* Other people's Science Birds files. */
#include "fixtures.h"

#include <stdio.h>
#include <string.h>

#define FOLDER SHARED_LEVELS "/science-birds"

typedef struct {
    int files, competition_files, standing;
} Totals;

static bool within_reach(const GameLevel *level, Vec2 target) {
    Aim aim;
    if (!sling_aim_at(level->sling, target, 1, false, &aim)) {
        return false;
    }
    float nearest = INFINITY;
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        nearest = min_float(nearest, vec_distance(sling_flight_point(level->sling, aim, tick), target));
    }
    return nearest < 0.15f;
}

static void check_competition_level(Level *level, Totals *totals) {
    const GameLevel *content = level->content;
    totals->competition_files++;
    totals->standing += sling_level_stands(content);
    for (int i = 0; i < content->settled.body_count; i++) {
        if (sling_piece_role(content->pieces[i]) == ROLE_PIG) {
            assert_true(within_reach(content, content->settled.bodies[i].at));
        }
    }
    Run *run = run_start(level, 1, NULL);
    while (!run_is_over(run)) {
        take_shot(run, deliberate_miss, EVENT_BREAK);
    }
    assert_int_equal(run_summary(run).status, STATUS_LOST);
    assert_int_equal(run_summary(run).score, 0);
    run_free(run);
}

static void check_row(const char *row, size_t length, Totals *totals) {
    const Phrase name = phrase("%.*s", (int)strcspn(row, "\t"), row);
    LevelReport report = {0};
    Level *level = level_inspect(&slingshot_rules, path_join(FOLDER, name.text).text, &report);
    if (!level) {
        fail_msg("%s: %s", name.text, report.problems[0].cause.message);
    }
    const LevelCount *counts = report.counts;
    assert_string_equal(phrase("%s\t%d\t%d\t%d\t%d\t%d", name.text, counts[0].value, counts[1].value, counts[2].value,
                               counts[3].value, counts[4].value)
                            .text,
                        phrase("%.*s", (int)length, row).text);
    totals->files++;
    if (strstr(name.text, "aibirds/")) {
        check_competition_level(level, totals);
    }
    level_release(level);
}

/* One pass, because settling each level is most of the cost. */
static void each_file_gives_its_counts_stands_is_in_reach_and_scores_nothing_for_a_miss(void **unused) {
    (void)unused;
    Bytes table = {0};
    Error error;
    Totals totals = {0};
    assert_true(file_read(FOLDER "/expected.tsv", &table, &error));
    for (const char *end = strchr(table.data, '\n'); end && end[1]; end = strchr(end + 1, '\n')) {
        check_row(end + 1, strcspn(end + 1, "\r\n"), &totals);
    }
    printf("%d files; %d of %d competition levels stand\n", totals.files, totals.standing, totals.competition_files);
    assert_true(totals.competition_files > 0);
    assert_true(totals.standing * 100 >= totals.competition_files * 97);
    bytes_free(&table);
}

static void unknown_objects_are_refused_by_name_and_line(void **unused) {
    (void)unused;
    Error error;
    assert_null(level_open(&slingshot_rules, FOLDER "/unknown-objects/level-00.xml", &error));
    assert_non_null(strstr(error.message, "level-00.xml:22: unknown Block type 'novel_object_9'"));
    assert_null(level_open(&slingshot_rules, FOLDER "/unknown-objects/level-01.xml", &error));
    assert_non_null(strstr(error.message, "level-01.xml:12: unknown Block type 'novel_object_3'"));
}

static void a_drag_knocks_a_standing_level_down(void **unused) {
    (void)unused;
    Run *run = start_run(&slingshot_rules, FOLDER "/aibirds/level-02.xml", 1);
    assert_true(sling_level_stands(run->level));
    take_shot(run, shot_at(run, vec(-2, -0.95f), false), EVENT_BREAK);
    int moved = 0;
    for (int i = 0; i < run->state->arena.body_count; i++) {
        moved += vec_distance(run->state->arena.bodies[i].at, run->level->settled.bodies[i].at) > STAND_DISTANCE;
    }
    assert_true(moved >= 10);
    assert_true(run_summary(run).score > 0);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_gives_its_counts_stands_is_in_reach_and_scores_nothing_for_a_miss),
        cmocka_unit_test(unknown_objects_are_refused_by_name_and_line),
        cmocka_unit_test(a_drag_knocks_a_standing_level_down),
    };
    return file_exists(FOLDER "/expected.tsv") ? cmocka_run_group_tests(tests, NULL, NULL) : EXIT_SKIPPED;
}
