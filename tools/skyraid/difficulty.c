/* Prints the share of flights that each model player wins in each stage: with the starting ship, and in campaigns in
 * which it spends the gold that it earns. The bot steers, but from the sky as it was a reaction time ago, carried on in
 * straight lines; it misjudges where the ship is, and changes keys only at uneven intervals. */
#include "base/memory.h"
#include "base/text.h"
#include "core/progress.h"
#include "core/run.h"
#include "games/skyraid/rules/bot.h"
#include "games/skyraid/rules/store.h"
#include "games/skyraid/rules/waves.h"
#include "tools/model_player.h"

#include <stddef.h>
#include <string.h>

enum { FLIGHTS = 30, CAMPAIGNS = 20, MOST_TRIES = 30, REMEMBERED_TICKS = 32 };

static void copy_state(GameState *copy, const GameState *state) {
    memcpy(copy, state, offsetof(GameState, bullets) + (size_t)state->bullet_count * sizeof(Bullet));
}

static Vec2 carried_on(Vec2 at, Vec2 velocity, int ticks) { return vec_add(at, vec_scale(velocity, (float)ticks)); }

static void carry_on(GameState *sky, int ticks) {
    for (int i = 0; i < sky->bullet_count; i++) {
        sky->bullets[i].at = carried_on(sky->bullets[i].at, sky->bullets[i].velocity, ticks);
    }
    for (int i = 0; i < sky->enemy_count; i++) {
        sky->enemies[i].at = carried_on(sky->enemies[i].at, sky->enemies[i].velocity, ticks);
    }
    for (Beam *beam = sky->beams; beam < sky->beams + sky->beam_count; beam++) {
        const int burnt = max_int(ticks - beam->warn_ticks, 0);
        beam->warn_ticks -= ticks - burnt;
        beam->burn_ticks -= burnt;
        beam->angle += beam->sweep * (float)burnt;
    }
    sky->boss.at = carried_on(sky->boss.at, sky->boss.velocity, ticks);
}

static void fly(Run *run, Limits limits, Random *nerves) {
    GameState *memory = allocate(REMEMBERED_TICKS * sizeof *memory);
    Input input = {0};
    for (int decision_tick = limits.reaction_ticks; !run_is_over(run); run_step(run, input)) {
        copy_state(&memory[run->tick % REMEMBERED_TICKS], run->state);
        if (run->tick == decision_tick) {
            GameState *seen = &memory[(run->tick - limits.reaction_ticks) % REMEMBERED_TICKS];
            carry_on(seen, limits.reaction_ticks);
            seen->ship.at = run->state->ship.at;
            seen->ship.at.x += unsteady(nerves, limits.aim_error_pixels);
            seen->ship.at.y += unsteady(nerves, limits.aim_error_pixels);
            raid_bot(seen, run->level, NULL, &input);
            const float interval = (float)limits.reaction_ticks / 2 + unsteady(nerves, limits.timing_error_ticks / 2);
            decision_tick += max_int(round_to_int(interval), 1);
        }
    }
    free(memory);
}

static void measure(Skill skill, Level *level, Difficulty difficulty) {
    int wins = 0, winning_ticks = 0, past_a_minute = 0, met_boss = 0;
    for (uint32_t seed = 1; seed <= FLIGHTS; seed++) {
        Run *run = run_start(level, seed, &(GameLoadout){.difficulty = difficulty});
        Random nerves = random_from_seed(seed);
        fly(run, limits_of(skill), &nerves);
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

/* The dearest weapon or rank that it can afford, if that cost more than the one it flies; after a loss, a revival. */
static void go_shopping(GameProgress *own, bool lost) {
    Ware wish = {WARE_WEAPON, (int)own->weapon, raid_ranks_owned(own, own->weapon) - 1};
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const Ware next = {WARE_WEAPON, (int)weapon, raid_ranks_owned(own, weapon)};
        if (next.rank < RANK_COUNT && raid_price(own, next) <= own->gold &&
            raid_price(own, next) > raid_price(own, wish)) {
            wish = next;
        }
    }
    Error declined;
    raid_buy(own, wish, &declined);
    if (lost) {
        raid_buy(own, (Ware){WARE_ITEM, ITEM_REVIVAL, 0}, &declined);
    }
}

/* Flies the stage until it is won, shopping after each try. More than MOST_TRIES means that it gave up. */
static int tries_to_win(Skill skill, Level *level, Progress *progress, Random *nerves) {
    int tries = 1;
    for (; tries <= MOST_TRIES; tries++) {
        GameLoadout loadout;
        raid_equip(&loadout, progress, level->content->index);
        Run *run = run_start(level, (uint32_t)random_next(nerves), &loadout);
        fly(run, limits_of(skill), nerves);
        const bool won = run_summary(run).status == STATUS_WON;
        progress_count_run(progress, run, false);
        run_free(run);
        go_shopping(progress->own, !won);
        if (won) {
            break;
        }
    }
    return tries;
}

static void measure_campaigns(Skill skill, Level *const levels[STAGE_COUNT], Difficulty difficulty) {
    int flights[STAGE_COUNT] = {0}, wins[STAGE_COUNT] = {0}, most[STAGE_COUNT] = {0};
    for (uint32_t seed = 1; seed <= CAMPAIGNS; seed++) {
        Progress progress = progress_new(&skyraid_rules);
        Random nerves = random_from_seed(seed);
        progress.own->difficulty = difficulty;
        for (int stage = 0, tries = 0; stage < STAGE_COUNT && tries <= MOST_TRIES; stage++) {
            tries = tries_to_win(skill, levels[stage], &progress, &nerves);
            flights[stage] += min_int(tries, MOST_TRIES);
            wins[stage] += tries <= MOST_TRIES;
            most[stage] = max_int(most[stage], min_int(tries, MOST_TRIES));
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
