#include "stickman/maps.h"

Verdict inspect_map(const char *path) {
    LevelReport report = {0};
    Level *level = level_inspect(&stickman_rules, path, &report);
    Verdict verdict = {level != NULL, report.count_count ? report.counts[0].value : -1, report.problems[0].line, ""};
    Bytes problems = {0};
    for (int i = 0; i < report.problem_count; i++) {
        bytes_format(&problems, "%s\n", report.problems[i].cause.message);
    }
    text_copy(verdict.problems, sizeof verdict.problems, bytes_text(&problems));
    bytes_free(&problems);
    if (level) {
        level_release(level);
    }
    return verdict;
}

void assert_same_level(const char *name, const char *other_name) {
    Run *run = start_run(&stickman_rules, name, 1), *other = start_run(&stickman_rules, other_name, 1);
    const GameLevel *a = run->level, *b = other->level;
    assert_memory_equal(&a->bounds, &b->bounds, sizeof a->bounds);
    assert_memory_equal(a->cells, b->cells, (size_t)a->columns * (size_t)a->rows * sizeof(Cell));
    assert_int_equal(a->piece_count, b->piece_count);
    assert_memory_equal(a->pieces, b->pieces, (size_t)a->piece_count * sizeof(Piece));
    assert_int_equal(a->mover_count, b->mover_count);
    for (int tick = 0; tick < max_int(route_ticks(&a->route), 120); tick++) {
        const ActionSet keys = a->route.size ? stickman_route_keys(&a->route, tick) : RIGHT;
        hold(run, keys, 1);
        hold(other, keys, 1);
    }
    assert_int_equal(run_hash(run), run_hash(other));
    run_free(run);
    run_free(other);
}
