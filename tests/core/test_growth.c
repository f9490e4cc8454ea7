/* The walker of tests/support/walker.c one release later, grown in every way that docs/changing-a-game.md allows. What
 * the old one recorded must play under the new one. */
#include "core/run_file.h"
#include "support/testing.h"

#include <string.h>

extern const Rules walker_rules;

enum { OLD = 2, NEW = 3, OLD_PRINTS = 2 };
enum { WALK_DASH, WALK_LEFT, WALK_RIGHT, WALK_FIRE };
typedef enum { GAIT_STANDING, GAIT_DASHING, GAIT_WALKING, GAIT_FLYING, GAIT_COUNT } Gait;

typedef struct {
    int depth, x;
} Footprint;

struct GameLoadout {
    bool wings, boots;
};

struct GameState {
    int rules_version;
    GameLoadout loadout;
    Gait gait;
    int ticks_in[GAIT_COUNT];
    int thirst;
    Footprint prints[4];
    int print_count;
    int x;
    bool in_the_air;
    Random random;
};

struct GameLevel {
    int first_x;
};

static const Action actions[] = {{"dash", .since = NEW}, {.name = "left"}, {.name = "right"}, {.name = "fire"}};

static const Asset old_hill = {"walker/levels/hill-2.walk", "40", .size = 2},
                   hill = {"walker/levels/hill.walk", "9", .size = 1};
static const LevelInfo levels[] = {{"beach", .file = &hill}, {"hill", .file = &hill}, {"field", .seed = SEED_FIXED}};
static const FormerLevel former_levels[] = {{"hill", OLD, .file = &old_hill}, {.name = NULL}};

static const char *const gait_names[] = {"standing", "dashing", "walking", "flying", NULL};
static const Field loadout_fields[] = {FIELD_BOOL(GameLoadout, wings, .since = NEW), FIELD_BOOL(GameLoadout, boots),
                                       FIELDS_END};
static const Field print_fields[] = {FIELD_NUMBER(Footprint, depth, 0, 9, .since = NEW),
                                     FIELD_NUMBER(Footprint, x, -1000000, 10000), FIELDS_END};

static const Field state_fields[] = {
    FIELD_RULES_VERSION(GameState, rules_version),
    FIELD_STRUCT(GameState, loadout, loadout_fields),
    FIELD_ENUM(GameState, gait, gait_names, .new_names = ADDITIONS({NEW, GAIT_DASHING, GAIT_DASHING})),
    FIELD_KEYED_NUMBERS(GameState, ticks_in, gait_names, 0, INT32_MAX,
                        .new_places = ADDITIONS({NEW, GAIT_DASHING, GAIT_DASHING})),
    FIELD_NUMBER(GameState, thirst, 0, INT32_MAX, .since = NEW),
    FIELD_LIST(GameState, prints, print_count, print_fields),
    FIELD_NUMBER(GameState, x, -1000000, 10000),
    FIELD_BOOL(GameState, in_the_air),
    FIELD_BITS(GameState, random),
    FIELDS_END,
};

/* Files now count in tens, and may not say 13. */
static GameLevel *load_level(LevelSource *source, LevelReport *report) {
    GameLevel *level = walker_rules.format->load(source, report);
    if (source->version >= NEW && level->first_x == 13) {
        level_report_problem(report, 1, "unlucky");
    }
    level->first_x *= source->version >= NEW ? 10 : 1;
    return level;
}

static void free_level(GameLevel *level) { free(level); }

static void start(GameState *state, const GameLevel *level, uint32_t seed, const GameLoadout *loadout) {
    state->loadout = *loadout;
    state->x = level->first_x + (state->rules_version >= NEW);
    state->random = random_from_seed(seed);
}

static void step(GameState *state, const GameLevel *level, GameRuntime *runtime, Controls controls, Events *events) {
    (void)level, (void)runtime, (void)events;
    const int way = held_axis(controls, WALK_LEFT, WALK_RIGHT);
    const bool dashing = is_held(controls, WALK_DASH);
    state->x += way * (1 + state->loadout.boots + 5 * dashing);
    state->in_the_air = is_held(controls, WALK_FIRE) || state->loadout.wings;
    state->gait = state->in_the_air ? GAIT_FLYING : dashing ? GAIT_DASHING : way ? GAIT_WALKING : GAIT_STANDING;
    state->ticks_in[state->gait]++;
    state->thirst++;
    const int most_prints = state->rules_version >= NEW ? COUNT_OF(state->prints) : OLD_PRINTS;
    if (was_pressed(controls, WALK_FIRE) && state->print_count < most_prints) {
        state->prints[state->print_count++] = (Footprint){7, state->x};
    }
    random_next(&state->random);
}

static Summary summarize(const GameState *state, const GameLevel *level) {
    (void)level;
    return (Summary){.score = state->x};
}

static const LevelFormat format = {(const char *const[]){".walk", NULL}, .load = load_level, .unload = free_level};

static const Rules grown_rules = {
    .id = "walker",
    .version = NEW,
    .oldest_version = OLD,
    .actions = actions,
    .action_count = COUNT_OF(actions),
    .player_count = 1,
    .levels = levels,
    .level_count = COUNT_OF(levels),
    .former_levels = former_levels,
    .state_size = sizeof(GameState),
    .state_fields = state_fields,
    .loadout_size = sizeof(GameLoadout),
    .loadout_fields = loadout_fields,
    .start = start,
    .step = step,
    .summarize = summarize,
    .format = &format,
};

static const char journey[] = "70 right\n60 fire\n60\n5 fire left\n55 left\n9 fire\n70 right";

static Run *play(Run *run, const char *script) {
    InputLog log = {0};
    Error error;
    int line = 0;
    assert_true(input_log_parse(&log, run->rules, script, (Input){0}, &line, &error));
    for (int tick = 0; tick < input_log_length(&log); tick++) {
        run_step(run, input_log_at(&log, tick));
    }
    input_log_free(&log);
    return run;
}

/* In boots, which are all of the old loadout. */
static Run *old_run(const char *name) {
    Error error;
    Level *level = level_open(&walker_rules, name, &error);
    Run *run = run_start(level, 5, (const GameLoadout *)&(const bool){true});
    level_release(level);
    return play(run, journey);
}

static bool verifies(const Rules *rules, const Run *run) {
    cJSON *json = replay_to_json(run);
    Replay replay = {0};
    Error error;
    const bool verified = replay_from_json(rules, json, &replay, &error) && replay_verify(&replay, &error);
    run_free(replay.run);
    cJSON_Delete(json);
    return verified;
}

static Run *reload(const Run *run) {
    cJSON *json = save_to_json(run);
    Error error;
    Run *loaded = save_from_json(&grown_rules, json, &error);
    cJSON_Delete(json);
    assert_non_null(loaded);
    return loaded;
}

static void old_replays_verify_on_kept_changed_and_carried_levels(void **state) {
    (void)state;
    const Path file = scratch_file("mine.walk", "70"), unlucky = scratch_file("unlucky.walk", "13");
    const char *const names[] = {"field", "hill", file.text, unlucky.text};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Run *run = old_run(names[i]);
        assert_true(verifies(&grown_rules, run));
        run_free(run);
    }
}

static void each_note_of_growth_is_needed(void **state) {
    (void)state;
    Run *run = old_run("hill");
    Field fields[COUNT_OF(state_fields)];
    Rules careless = grown_rules;
    careless.state_fields = fields;
    for (int i = 0; state_fields[i].name; i++) {
        const Field *field = &state_fields[i];
        memcpy(fields, state_fields, sizeof fields);
        fields[i].since = 0;
        fields[i].new_names = fields[i].new_places = NULL;
        assert_int_equal(verifies(&careless, run), !field->since && !field->new_names && !field->new_places);
    }
    careless = grown_rules;
    careless.former_levels = NULL;
    assert_false(verifies(&careless, run));
    run_free(run);
}

static void an_old_run_stays_old_through_saves_forks_and_take_overs(void **state) {
    (void)state;
    Run *old = old_run("hill"), *loaded = reload(old);
    Run *taken_over = replay_of_run(loaded).run;
    while (run_step_recorded(taken_over)) {
    }
    Run *copies[] = {reload(loaded), run_fork(loaded), taken_over};
    play(old, "60 right\n1 fire\n70 left");
    for (int i = 0; i < COUNT_OF(copies); i++) {
        play(copies[i], "60 right dash\n1 fire\n70 left");
        assert_true(run_version(copies[i]) == OLD && copies[i]->replayable);
        assert_int_equal(run_hash(copies[i]), run_hash(old));
        assert_true(verifies(&grown_rules, copies[i]) && verifies(&walker_rules, copies[i]));
        run_free(copies[i]);
    }
    run_free(loaded);
    run_free(old);
}

static void a_restart_gets_todays_rules_unless_they_refuse_its_file(void **state) {
    (void)state;
    const Path file = scratch_file("mine.walk", "70"), unlucky = scratch_file("unlucky.walk", "13");
    const struct {
        const char *level;
        int version, x;
    } cases[] = {{"hill", NEW, 91}, {file.text, NEW, 701}, {unlucky.text, OLD, 13}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run *old = old_run(cases[i].level), *loaded = reload(old);
        Run *again = run_start(loaded->recording.level, 1, NULL);
        assert_int_equal(run_version(again), cases[i].version);
        assert_int_equal(again->state->x, cases[i].x);
        run_free(again);
        run_free(loaded);
        run_free(old);
    }
}

static void a_new_run_has_and_hashes_all_that_is_new(void **state) {
    (void)state;
    Run *run = play(play(start_run(&grown_rules, "field", 1), journey), "2 right dash");
    GameState *now = run->state;
    assert_true(now->gait == GAIT_DASHING && now->print_count == 3);
    assert_true(verifies(&grown_rules, run) && !verifies(&walker_rules, run));
    int *const members[] = {&now->thirst, &now->ticks_in[GAIT_DASHING], &now->prints[0].depth};
    for (int i = 0; i < COUNT_OF(members); i++) {
        const uint64_t before = run_hash(run);
        ++*members[i];
        assert_int_not_equal(run_hash(run), before);
    }
    run_free(run);
}

static void a_save_from_before_the_oldest_rules_goes_on_under_them(void **state) {
    (void)state;
    Run *old = old_run("hill");
    cJSON *json = save_to_json(old);
    cJSON_ReplaceItemInObject(json, "rules", cJSON_CreateNumber(OLD - 1));
    Error error;
    Run *loaded = save_from_json(&grown_rules, json, &error);
    assert_true(run_version(loaded) == OLD && loaded->level->first_x == 40 && !loaded->replayable);
    cJSON_Delete(json);
    run_free(loaded);
    run_free(old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_replays_verify_on_kept_changed_and_carried_levels),
        cmocka_unit_test(each_note_of_growth_is_needed),
        cmocka_unit_test(an_old_run_stays_old_through_saves_forks_and_take_overs),
        cmocka_unit_test(a_restart_gets_todays_rules_unless_they_refuse_its_file),
        cmocka_unit_test(a_new_run_has_and_hashes_all_that_is_new),
        cmocka_unit_test(a_save_from_before_the_oldest_rules_goes_on_under_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
