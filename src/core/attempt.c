#include "core/attempt.h"

#include "base/memory.h"

enum { TICKS_PER_SLICE = 4, LONGEST_ATTEMPT = 3600 * TICKS_PER_SECOND };

Run *attempt_start(Level *level, int number) {
    Run *run = run_start(level, 1, NULL);
    run->bot = allocate(bot_of(run->rules)->cache_size);
    if (bot_of(run->rules)->vary) {
        bot_of(run->rules)->vary(run->bot, number);
    }
    return run;
}

AttemptStatus attempt_work(Run *run) {
    Input input;
    for (int i = 0; i < TICKS_PER_SLICE && !run_is_over(run) && run_ask_bot(run, &input); i++) {
        run_step(run, input);
    }
    if (run_is_over(run)) {
        return run_summary(run).status == STATUS_WON ? ATTEMPT_WON : ATTEMPT_FAILED;
    }
    const bool stuck = bot_of(run->rules)->gave_up && bot_of(run->rules)->gave_up(run->bot);
    return stuck || run->tick >= LONGEST_ATTEMPT ? ATTEMPT_FAILED : ATTEMPT_WORKING;
}
