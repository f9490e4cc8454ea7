/* Prints the share of flights that each model player wins in each stage: with the starting ship, and in campaigns in
 * which it spends the gold that it earns. */
#include "games/skyraid/rules/store.h"
#include "games/skyraid/rules/waves.h"
#include "tools/skyraid/model_player.h"

enum { FLIGHTS = 30, CAMPAIGNS = 20 };

static void measure(Skill skill, Level *level, Difficulty difficulty) {
    int wins = 0, winning_ticks = 0, past_a_minute = 0, met_boss = 0;
    for (uint32_t seed = 1; seed <= FLIGHTS; seed++) {
        Run *run = run_start(level, seed, &(GameLoadout){.difficulty = difficulty});
        Random nerves = random_from_seed(seed);
        fly_as(run, skill, &nerves);
        const bool won = run_summary(run).status == STATUS_WON;
        wins += won;
        winning_ticks += won ? run->tick : 0;
        past_a_minute += run->tick >= SECONDS(60);
        met_boss += run->state->wave_ticks >= raid_boss_tick(run->state);
        run_free(run);
    }
    const Phrase note = phrase("of %d, %d last a minute and %d meet the boss; %d s a win", FLIGHTS, past_a_minute,
                               met_boss, winning_ticks / max_int(wins, 1) / TICKS_PER_SECOND);
    print_success(difficulty == DIFFICULTY_EASY ? "skyraid-easy" : "skyraid", skill, level->source.name,
                  (double)wins / FLIGHTS, note.text);
}

static void measure_campaigns(Skill skill, Level *const levels[STAGE_COUNT], Difficulty difficulty) {
    int flights[STAGE_COUNT] = {0}, wins[STAGE_COUNT] = {0}, most[STAGE_COUNT] = {0};
    for (uint32_t seed = 1; seed <= CAMPAIGNS; seed++) {
        Progress progress = progress_new(&skyraid_rules);
        Random nerves = random_from_seed(seed);
        progress.own->difficulty = difficulty;
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            const Siege siege = besiege(levels[stage], skill, &progress, &nerves);
            flights[stage] += siege.flights;
            wins[stage] += siege.won;
            most[stage] = max_int(most[stage], siege.flights);
            if (!siege.won) {
                break;
            }
        }
        progress_free(&progress);
    }
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const Phrase note = phrase("%d of %d campaigns get through, in %d flights; the longest takes %d", wins[stage],
                                   CAMPAIGNS, flights[stage], most[stage]);
        print_success(difficulty == DIFFICULTY_EASY ? "skyraid-easy-store" : "skyraid-store", skill,
                      levels[stage]->source.name, (double)wins[stage] / max_int(flights[stage], 1), note.text);
    }
}

int main(void) {
    Level *levels[STAGE_COUNT];
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Error error;
        levels[stage] = level_open(&skyraid_rules, skyraid_rules.levels[stage].name, &error);
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            measure(skill, levels[stage], DIFFICULTY_NORMAL);
            measure(skill, levels[stage], DIFFICULTY_EASY);
        }
        measure_campaigns(skill, levels, DIFFICULTY_NORMAL);
        measure_campaigns(skill, levels, DIFFICULTY_EASY);
    }
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        level_release(levels[stage]);
    }
    return 0;
}
