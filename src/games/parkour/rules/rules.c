/* Parkour's entry in the list of games. */
#include "games/parkour/rules/bot.h"
#include "games/parkour/rules/play.h"
#include "games/parkour/rules/progress.h"

static const Action actions[ACTION_COUNT] = {
    [ACTION_JUMP] = {"jump", N_("Jump"), {"Space", "Up"}, "left", {"a", "dpup"}, .touch = TOUCH_ANYWHERE},
    [ACTION_DOWN] =
        {"down", N_("Slide / fast fall"), {"Down", "S"}, "right", {"b", "dpdown"}, .touch = TOUCH_SWIPE_DOWN},
    [ACTION_CHEAT] = {"cheat", N_("Cheat: unlimited jumps"), {"C"}, .pad = {"rightstick"}},
};

static const LevelInfo levels[MODE_COUNT] = {
    [MODE_ROOFTOPS] = {"rooftops", N_("Rooftops"), .seed = SEED_FRESH, .mode = &(const GameLevel){MODE_ROOFTOPS}},
    [MODE_CLASSIC] = {"classic", N_("Classic"), .seed = SEED_FRESH, .mode = &(const GameLevel){MODE_CLASSIC}},
    [MODE_DAILY] = {"daily", N_("Daily run"), .seed = SEED_DAILY, .mode = &(const GameLevel){MODE_DAILY}},
};

static Summary summarize(const GameState *state, const GameLevel *level) {
    (void)level;
    return (Summary){
        .status = state->fate == FATE_RUNNING ? STATUS_PLAYING : STATUS_LOST,
        .score = state->tally[TALLY_METRES],
        .assisted = state->cheated,
    };
}

static bool can_be_raced(const GameState *start) { return has_novelties(start) || start->course.mode == MODE_CLASSIC; }

static void join_race(GameLoadout *loadout, const GameLoadout *rival) { loadout->rank = rival->rank; }

static const Career career = {
    .progress_size = sizeof(GameProgress),
    .progress_fields = parkour_progress_fields,
    .equip = parkour_equip,
    .can_be_raced = can_be_raced,
    .join_race = join_race,
    .record = parkour_record,
    .totals = parkour_totals,
    .total_count = TOTAL_COUNT,
    .purse = N_("Coins"),
    .reward = parkour_reward,
    .reconcile = parkour_reconcile,
    .achievements = parkour_achievements,
    .achievement_count = ACHIEVEMENT_COUNT,
};

const Rules parkour_rules = {
    .id = "parkour",
    .version = 3,
    .oldest_version = 2,
    .actions = actions,
    .action_count = ACTION_COUNT,
    .player_count = 1,
    .levels = levels,
    .level_count = MODE_COUNT,
    .rank_by = RANK_BY_SCORE,
    .state_size = sizeof(GameState),
    .state_fields = parkour_state_fields,
    .start = parkour_start,
    .step = parkour_step,
    .summarize = summarize,
    .validate = parkour_validate,
    .loadout_size = sizeof(GameLoadout),
    .loadout_fields = parkour_loadout_fields,
    .bot = &(const Bot){.play = parkour_bot},
    .career = &career,
};
