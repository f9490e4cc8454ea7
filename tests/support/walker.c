#include "support/walker.h"

#include "base/memory.h"
#include "base/text.h"

static const Action actions[] = {{.name = "left"}, {.name = "right"}, {.name = "fire"}};
static const Asset hill = {"walker/levels/hill.walk", "40", .size = 2};
static const LevelInfo levels[] = {{"field", "Field", .seed = SEED_FIXED}, {"hill", "Hill", &hill, .seed = SEED_FIXED}};
static const char *const endings[] = {".walk", NULL};

static const char *const gait_names[] = {"standing", "walking", "flying", NULL};
static const Field loadout_fields[] = {FIELD_BOOL(GameLoadout, boots), FIELDS_END};
static const Field print_fields[] = {FIELD_NUMBER(Footprint, x, -1000000, 10000), FIELDS_END};

static const Field state_fields[] = {
    FIELD_STRUCT(GameState, loadout, loadout_fields),
    FIELD_ENUM(GameState, gait, gait_names),
    FIELD_KEYED_NUMBERS(GameState, ticks_in, gait_names, 0, INT32_MAX),
    FIELD_LIST(GameState, prints, print_count, print_fields),
    FIELD_NUMBER(GameState, x, -1000000, 10000),
    FIELD_BOOL(GameState, in_the_air),
    FIELD_BITS(GameState, random),
    FIELDS_END,
};

static const Field progress_fields[] = {FIELD_NUMBER(GameProgress, gold, 0, 1e6),
                                        FIELD_NUMBER(GameProgress, farthest, 0, 1e6), FIELDS_END};

/* "@name" takes the number from another file. */
static GameLevel *load_level(LevelSource *source, LevelReport *report) {
    const LevelFile *file = source->file_count ? &source->files[0] : NULL;
    Error error;
    if (file && file->content.data[0] == '@') {
        file = level_source_open(source, file, file->content.data + 1, &error);
        if (!file) {
            level_report_problem(report, 1, "%s", error.message);
            return NULL;
        }
    }
    int64_t x = 0;
    if (file && !text_to_integer(file->content.data, 0, 9999, &x)) {
        level_report_problem(report, 1, "not a number");
        return NULL;
    }
    return duplicate(&(GameLevel){(int)x}, sizeof(GameLevel));
}

static void free_level(GameLevel *level) { free(level); }

static void start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout) {
    state->loadout = *loadout;
    state->x = level->first_x;
    state->random = random_from_seed(seed);
}

static void step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events) {
    (void)level;
    (void)runtime;
    (void)events;
    const int way = held_axis(controls, WALK_LEFT, WALK_RIGHT);
    state->x = min_int(state->x + way * (1 + state->loadout.boots), 10000);
    state->in_the_air = is_held(controls, WALK_FIRE);
    state->gait = state->in_the_air ? GAIT_FLYING : way ? GAIT_WALKING : GAIT_STANDING;
    state->ticks_in[state->gait]++;
    if (was_pressed(controls, WALK_FIRE) && state->print_count < COUNT_OF(state->prints)) {
        state->prints[state->print_count++] = (Footprint){state->x};
    }
    random_next(&state->random);
}

static Summary summarize(const GameState *state, const GameLevel *level) {
    (void)level;
    return (Summary){state->x == 10000 ? STATUS_WON : STATUS_PLAYING, state->x, .stars = 2};
}

static GameRuntime *open_runtime(const GameState *state, const GameLevel *level) {
    (void)state, (void)level;
    return NULL;
}

static bool at_rest(const GameState *state) { return !state->in_the_air; }

static const Field gold_total = TOTAL("gold", gold, 1e6);

static void reward(GameProgress *earned, const GameState *state, const GameLevel *level) {
    earned->gold = state->x - level->first_x;
}

static void record(GameProgress *progress, const GameState *state, const GameLevel *level) {
    (void)level;
    progress->farthest = max_int(progress->farthest, state->x);
}

static int64_t gold(const Progress *progress) { return progress->own->gold; }

static const Achievement achievements[] = {{"rich", "Rich", "Earn 100 gold", gold, .goal = 100}};

static const LevelFormat format = {
    .endings = endings,
    .load = load_level,
    .unload = free_level,
};

static const Runtime runtime = {.open = open_runtime, .at_rest = at_rest};

static const Career career = {
    .progress_size = sizeof(GameProgress),
    .progress_fields = progress_fields,
    .record = record,
    .totals = &gold_total,
    .total_count = 1,
    .purse = "Gold",
    .reward = reward,
    .achievements = achievements,
    .achievement_count = COUNT_OF(achievements),
};

const Rules walker_rules = {
    .id = "walker",
    .version = 2,
    .oldest_version = 2,
    .actions = actions,
    .action_count = COUNT_OF(actions),
    .player_count = 1,
    .levels = levels,
    .level_count = COUNT_OF(levels),
    .state_size = sizeof(GameState),
    .state_fields = state_fields,
    .loadout_size = sizeof(GameLoadout),
    .loadout_fields = loadout_fields,
    .start = start,
    .step = step,
    .summarize = summarize,
    .format = &format,
    .runtime = &runtime,
    .career = &career,
};
