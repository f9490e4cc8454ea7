/* The bot plays each game for a long time, level after level. RECESS_ENDURANCE_MINUTES sets how long. */
#include "arcade/players.h"
#include "core/progress.h"
#include "core/timeline.h"
#include "tools/careers.h"

#include <malloc.h>

static size_t bytes_in_use(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }

/* Returns the ticks played. */
static int play_level(const Rules *rules, int index, uint32_t seed, int most_ticks, Progress *progress) {
    Error error;
    Level *level = level_open(rules, rules->levels[index].name, &error);
    Run *run = progress_start_run(progress, level, seed);
    Timeline *timeline = timeline_new(run, TIMELINE_RECENT);
    while (run->tick < most_ticks && !run_is_over(run)) {
        run_bot_until(run, run->tick + 1);
        timeline_note(timeline, run);
        if (run->tick % TICKS_PER_SECOND == 0 && !fields_check(rules->state_fields, run->state, &error)) {
            fail_msg("%s, %s, seed %u, tick %d: %s", rules->id, rules->levels[index].name, seed, run->tick,
                     error.message);
        }
    }
    count_new_run(progress, run);
    if (!fields_check(career_of(rules)->progress_fields, progress->own, &error)) {
        fail_msg("%s: %s", rules->id, error.message);
    }
    const int ticks = run->tick;
    timeline_free(timeline);
    run_free(run);
    level_release(level);
    return ticks;
}

static void nothing_overflows_and_memory_stays_flat(void **state) {
    (void)state;
    int64_t minutes = 20;
    assert_true(!getenv("RECESS_ENDURANCE_MINUTES") ||
                text_to_integer(getenv("RECESS_ENDURANCE_MINUTES"), 1, 6000, &minutes));
    const int length = (int)minutes * 60 * TICKS_PER_SECOND;
    for (const Game *game = games; game < games + GAME_COUNT; game++) {
        const Rules *rules = game->rules;
        Progress progress = progress_new(rules);
        const size_t before = bytes_in_use();
        int runs = 0;
        for (int played = 0; played < length; runs++) {
            played += play_level(rules, runs % rules->level_count, (uint32_t)runs, length / 3, &progress);
        }
        print_message("%s: %d runs; %lld more bytes in use\n", rules->id, runs,
                      (long long)bytes_in_use() - (long long)before);
        /* The allocator counts the small blocks that it keeps at hand as in use. */
        assert_true(bytes_in_use() < before + 250000);
        progress_free(&progress);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_overflows_and_memory_stays_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
