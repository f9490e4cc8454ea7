#include "games/squash/rules/progress.h"

#include "games/squash/rules/score.h"

const Field squash_progress_fields[] = {
    FIELD_KEYED_NUMBERS(GameProgress, stars, squash_ladder_names, 0, 3),
    FIELD_ENUM(GameProgress, challenged, squash_ladder_names),
    FIELD_BOOL(GameProgress, climbed),
    FIELD_NUMBER(GameProgress, longest_rally, 0, MAX_TALLY),
    FIELD_BOOL(GameProgress, won_game_to_love),
    FIELDS_END,
};

const Field squash_loadout_fields[] = {FIELD_ENUM(GameLoadout, opponent, squash_ladder_names), FIELDS_END};

int squash_rungs_beaten(const GameProgress *progress) {
    int beaten = 0;
    while (beaten < LADDER_RUNGS && progress->stars[beaten] > 0) {
        beaten++;
    }
    return beaten;
}

void squash_equip(GameLoadout *loadout, const Progress *progress, int level_index) {
    if (level_index == MODE_MATCH) {
        loadout->opponent = progress->own->challenged;
    }
}

static void record_match(GameProgress *progress, const GameState *state, Summary summary) {
    const Player *away = &state->players[SIDE_AWAY];
    for (int game = 0; game < games_played(state); game++) {
        progress->won_game_to_love = progress->won_game_to_love || away->past_points[game] == 0;
    }
    progress->climbed = summary.status == STATUS_WON && (int)away->who + 1 < LADDER_RUNGS;
    progress->stars[away->who] = max_int(progress->stars[away->who], summary.stars);
    if (progress->climbed) {
        progress->challenged = (Who)(away->who + 1);
    }
}

void squash_record(GameProgress *progress, const GameState *state, const GameLevel *level) {
    if (level->mode == MODE_MATCH) {
        record_match(progress, state, squash_summarize(state, level));
    }
    if (level->mode == MODE_MATCH || level->mode == MODE_VERSUS) {
        progress->longest_rally = max_int(progress->longest_rally, state->longest_rally);
    }
}

void squash_reconcile(GameProgress *joined, const GameProgress *leading, const GameProgress *other) {
    (void)other;
    joined->climbed = leading->climbed;
}

int squash_next_level(const Progress *progress, int level_index) {
    return level_index == MODE_MATCH && progress->own->climbed ? MODE_MATCH : -1;
}

static int64_t rungs_beaten(const Progress *progress) { return squash_rungs_beaten(progress->own); }
static int64_t longest_rally(const Progress *progress) { return progress->own->longest_rally; }
static int64_t games_to_love(const Progress *progress) { return progress->own->won_game_to_love; }
static int64_t clean_classics(const Progress *progress) { return progress->levels[MODE_CLASSIC].stars == 3; }
static int64_t best_drill(const Progress *progress) { return progress->levels[MODE_RALLY].best_score; }

const Achievement squash_achievements[ACHIEVEMENT_COUNT] = {
    {"first_rung", N_("First Rung"), N_("Beat Pip in a match"), rungs_beaten, 1, 0, false},
    {"old_school", N_("Old School"), N_("Win a classic game 3–0"), clean_classics, 1, 1, false},
    {"long_rally", N_("Lungs of Steel"), N_("Play a rally of 12 shots in a match"), longest_rally, 12, 2, false},
    {"whitewash", N_("Whitewash"), N_("Win a ladder game 11–0"), games_to_love, 1, 3, false},
    {"wall_breaker", N_("Wall Breaker"), N_("Score 15,000 in Rally"), best_drill, RALLY_THREE_STARS, 4, false},
    {"champion", N_("Club Champion"), N_("Beat all six on the ladder"), rungs_beaten, LADDER_RUNGS, 6, false},
};
