/* Prints the share of flights that each model player wins in each stage, with the starting ship. The bot
 * steers, but from the sky as it was a reaction time ago, carried on in straight lines; it misjudges where the ship
 * is, and changes keys only at uneven intervals. */
#include "base/memory.h"
#include "base/text.h"
#include "core/model_player.h"
#include "core/run.h"
#include "games/skyraid/rules/bot.h"
#include "games/skyraid/rules/waves.h"

#include <stddef.h>
#include <string.h>

enum { FLIGHTS = 30, REMEMBERED_TICKS = 32 };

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

int main(void) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            Error error;
            Level *level = level_open(&skyraid_rules, skyraid_rules.levels[stage].name, &error);
            measure(skill, level, DIFFICULTY_NORMAL);
            measure(skill, level, DIFFICULTY_EASY);
            level_release(level);
        }
    }
    return 0;
}
