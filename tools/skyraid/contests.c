#include "tools/skyraid/contests.h"

#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/tuning.h"
#include "tools/skyraid/model_player.h"

enum { TICKS_FOR_A_LOSS = SECONDS(3600) };

static Run *start(int level_index, uint32_t seed, GameLoadout loadout) {
    Error error;
    Level *level = level_open(&skyraid_rules, skyraid_rules.levels[level_index].name, &error);
    Run *run = run_start(level, seed, &loadout);
    level_release(level);
    return run;
}

Contest hold_contest(RaidStage stage, int rank, uint32_t first_seed) {
    Contest contest = {0};
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        int64_t *merits = contest.merits[weapon];
        for (uint32_t seed = first_seed; seed < first_seed + FLIGHTS_IN_A_CONTEST; seed++) {
            Run *run = start((int)stage, seed, (GameLoadout){.weapon = weapon, .rank = rank});
            Random nerves = random_from_seed(seed);
            fly_as(run, SKILL_EXPERT, &nerves);
            merits[MERIT_KILLS] += run->state->tally.of[TALLY_KILLS];
            merits[MERIT_SPEED] -= run_summary(run).status == STATUS_WON ? run->tick : TICKS_FOR_A_LOSS;
            run_free(run);
        }
        for (Merit merit = 0; merit < MERIT_COUNT; merit++) {
            const bool leads = merits[merit] > contest.merits[contest.leaders[merit]][merit];
            contest.leaders[merit] = leads ? weapon : contest.leaders[merit];
        }
    }
    return contest;
}

float seconds_to_beat(BossKind boss, GameLoadout loadout, int power, uint32_t seed) {
    loadout.practised = boss;
    Run *run = start(LEVEL_PRACTICE, seed, loadout);
    GameState *state = run->state;
    int ticks = 0;
    while (state->boss.mode != BOSS_DYING) {
        for (Ship *ship = &state->ship; ship; ship = SHIP_AFTER(state, ship)) {
            ship->power = power;
            ship->barrier = true;
        }
        run_bot_until(run, run->tick + 1);
        ticks += raid_boss_fights(&state->boss) && state->boss.mode != BOSS_REELING;
    }
    run_free(run);
    return (float)ticks / TICKS_PER_SECOND;
}
