#include "games/skyraid/rules/progress.h"
#include "games/skyraid/rules/tuning.h"

static int64_t kills_in_a_run(const Progress *progress) { return progress->own->best.of[TALLY_KILLS]; }
static int64_t stones_in_a_run(const Progress *progress) { return progress->own->best.of[TALLY_STONES]; }
static int64_t bonuses_in_a_run(const Progress *progress) { return progress->own->best.of[TALLY_BONUSES]; }
static int64_t points_in_a_run(const Progress *progress) { return progress->own->best.of[TALLY_SCORE]; }
static int64_t gold_in_a_run(const Progress *progress) { return progress->own->best.of[TALLY_GOLD]; }
static int64_t grazes_in_a_run(const Progress *progress) { return progress->own->best.of[TALLY_GRAZES]; }
static int64_t bosses_in_a_run(const Progress *progress) { return progress->own->best.of[TALLY_BOSSES]; }
static int64_t kills_in_all(const Progress *progress) { return progress->own->total.of[TALLY_KILLS]; }
static int64_t gold_in_all(const Progress *progress) { return progress->own->total.of[TALLY_GOLD]; }
static int64_t gold_spent(const Progress *progress) { return progress->own->spent; }
static int64_t stage_reached(const Progress *progress) { return progress->own->reached + 1; }
static int64_t refused(const Progress *progress) { return progress->own->refused; }
static int64_t died_early(const Progress *progress) { return progress->own->died_early; }

static int64_t weapons_owned(const Progress *progress) {
    int owned = 0;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        owned += raid_ranks_owned(progress->own, weapon) > 0;
    }
    return owned;
}

static int64_t cleared_in_time(const Progress *progress) {
    const int ticks = progress->levels[STAGE_SEA].best_ticks;
    return ticks > 0 && ticks <= SECONDS(5 * 60);
}

static int64_t always(const Progress *progress) {
    (void)progress;
    return 1;
}

const Achievement raid_achievements[ACHIEVEMENT_COUNT] = {
    {"ace", N_("Ace"), N_("Shoot down 100 enemies in one run"), kills_in_a_run, 100, 0, false},
    {"stonebreaker", N_("Stonebreaker"), N_("Break 10 stones in one run"), stones_in_a_run, 10, 0, false},
    {"scavenger", N_("Scavenger"), N_("Collect 10 bonuses in one run"), bonuses_in_a_run, 10, 0, false},
    {"six_figures", N_("Six Figures"), N_("Score over 100,000 points in one run"), points_in_a_run, 100001, 0, false},
    {"payday", N_("Payday"), N_("Earn over 10,000 gold in one run"), gold_in_a_run, 10001, 1, false},
    {"exterminator", N_("Exterminator"), N_("Shoot down 10,000 enemies in all"), kills_in_all, 10000, 1, false},
    {"giant_killer", N_("Giant Killer"), N_("Destroy a stage's boss"), bosses_in_a_run, 1, 2, false},
    {"thin_air", N_("Thin Air"), N_("Reach stage five"), stage_reached, STAGE_ORBIT + 1, 2, false},
    {"other_plans", N_("Other Plans"), N_("Refuse to save the world"), refused, 1, 3, true},
    {"close_shave", N_("Close Shave"), N_("Graze 199 bullets in one run"), grazes_in_a_run, 199, 3, true},
    {"tycoon", N_("Sky Tycoon"), N_("Earn 10,000,000 gold in all"), gold_in_all, 10000000, 4, false},
    {"big_spender", N_("Best Customer"), N_("Spend 1,000,000 gold"), gold_spent, 1000000, 4, false},
    {"mayfly", N_("Mayfly"), N_("Lose every life within 30 seconds"), died_early, 1, 5, false},
    {"arsenal", N_("Full Arsenal"), N_("Own every weapon"), weapons_owned, WEAPON_COUNT, 5, false},
    {"punctual", N_("Home for Tea"), N_("Clear stage one within five minutes"), cleared_in_time, 1, 6, false},
    {"pioneer", N_("Pioneer"), N_("Be here at the start"), always, 1, 6, false},
};
