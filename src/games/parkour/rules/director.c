#include "games/parkour/rules/director.h"

#include "games/parkour/rules/builder.h"
#include "games/parkour/rules/fixtures.h"
#include "games/parkour/rules/pace.h"

enum {
    POWER_EARLY_TICKS = 26, /* one that would fall due within a script comes this long before it */
    LEAP_EARLY_TICKS = 6,   /* before an edge, where coins show the take-off */
    LEAP_COIN_TICKS = 22,   /* they go as far as the top */
    LANDING_TICKS = 22,     /* of a fixture, left without coins for the leap onto it */
    HOP_EARLY_TICKS = 14,   /* before an obstacle */
    HOP_COIN_TICKS = 24,
    SPARSE_COIN_TICKS = 8, /* between coins, except on a route */
};

/* Routes and stunt spots take turns. */
static const ScriptId features[] = {SCRIPT_AWNINGS, SCRIPT_ZIP_LINE,    SCRIPT_CRANES,
                                    SCRIPT_RAIL,    SCRIPT_UPPER_ROOFS, SCRIPT_WALL_RUN};

static double place_of(const Director *director, int tick) {
    return director->x + (double)tick * rooftops_speed(director->x);
}

static void lay_jump_coins(GameState *state, Move move, int take_off, int ticks, float height) {
    const Arc arc = parkour_arc(move);
    for (int age = TICKS_BETWEEN_COINS - 1; age <= ticks; age += TICKS_BETWEEN_COINS) {
        parkour_add_prize(&state->course, PRIZE_COIN, place_of(&state->director, take_off + age),
                          height + arc.heights[age] + RUNNER_HEIGHT / 2);
    }
}

static void lay_leap_coins(GameState *state, int edge, float height) {
    lay_jump_coins(state, MOVE_LEAP, edge - LEAP_EARLY_TICKS, LEAP_COIN_TICKS, height);
}

/* Later in a run, a fixture that is leapt onto starts further off. */
static int trim_ticks(const Director *director, const Part *part) {
    const Script *script = &parkour_scripts[director->script];
    bool leapt_onto = false;
    for (const Part *before = script->parts; before < part; before++) {
        leapt_onto = before->kind == PART_OBSTACLE ? leapt_onto : before->leap;
    }
    const float share = rooftops_ramp(director->x, 0, MIDDLE_TRIM_SHARE, 1);
    return leapt_onto ? round_to_int(share * (float)script->trim_ticks) : 0;
}

static void lay_fixture(GameState *state, const Part *part) {
    const Director *director = &state->director;
    Course *course = &state->course;
    const int trim = trim_ticks(director, part);
    const Fixture fixture = {part->fixture,
                             place_of(director, part->from + trim),
                             place_of(director, part->to),
                             director->base + part->height,
                             director->base + part->end_height,
                             part->ends_route};
    if (course->fixture_count < MAX_FIXTURES) {
        course->fixtures[course->fixture_count++] = fixture;
    }
    const int step = is_route(director->script) ? TICKS_BETWEEN_COINS - 1 : SPARSE_COIN_TICKS;
    const int last = part->bare || stunt_on(&fixture) == STUNT_BOUNCE ? 0 : part->to - LEAP_EARLY_TICKS;
    for (int tick = part->from + max_int(LANDING_TICKS, trim); tick < last; tick += step) {
        const double x = place_of(director, tick);
        parkour_add_prize(course, PRIZE_COIN, x, parkour_fixture_height(&fixture, x) + RUNNER_HEIGHT / 2);
    }
    if (part->leap) {
        lay_leap_coins(state, part->to,
                       parkour_fixture_height(&fixture, place_of(director, part->to - LEAP_EARLY_TICKS)));
    }
}

static void lay_gap(GameState *state, const Part *part) {
    const Director *director = &state->director;
    Course *course = &state->course;
    if (part->leap) {
        lay_leap_coins(state, part->from, last_roof(course)->height);
    }
    parkour_cut_roof(course, place_of(director, part->from), place_of(director, part->to),
                     director->base + part->end_height);
}

static void lay_obstacle(GameState *state, const Part *part) {
    Course *course = &state->course;
    const double x = place_of(&state->director, part->from);
    const float base = max_float(parkour_floor_under(course, x, state->director.base + part->height), LOWEST_ROOF);
    course->obstacles[course->obstacle_count++] = (Obstacle){.kind = part->obstacle, .x = x, .base = base};
    if (part->bare) {
        return;
    }
    if (part->obstacle == OBSTACLE_SIGN || part->obstacle == OBSTACLE_MIDDLE_FLYER) {
        parkour_lay_slide_coins(course, x, rooftops_speed(x), base);
    } else {
        lay_jump_coins(state, MOVE_HOP, part->from - HOP_EARLY_TICKS, HOP_COIN_TICKS, base);
    }
}

void parkour_director_extend(GameState *state) {
    Director *director = &state->director;
    const Part *part = &parkour_scripts[director->script].parts[director->part];
    if (director->part == MAX_SCRIPT_PARTS || part->kind == PART_END) {
        director->laying = false;
        return;
    }
    if (place_of(director, part->from) > state->runner.x + SCRIPT_AHEAD) {
        return;
    }
    director->part++;
    if (part->late && director->x < LATE_PARTS_METRES * UNITS_PER_METRE) {
        return;
    }
    if (part->kind == PART_FIXTURE) {
        lay_fixture(state, part);
    } else if (part->kind == PART_GAP) {
        lay_gap(state, part);
    } else {
        lay_obstacle(state, part);
    }
}

void parkour_director_begin(GameState *state, ScriptId id) {
    const Script *script = &parkour_scripts[id];
    Director *director = &state->director;
    Builder *builder = &state->builder;
    Course *course = &state->course;
    const float rest = rooftops_ramp(builder->free_x, START_REST_TICKS, MIDDLE_REST_TICKS, TOP_REST_TICKS) / 2;
    director->laying = true;
    director->script = id;
    director->part = 0;
    director->x = builder->free_x + (SCRIPT_LEAD_TICKS + rest) * rooftops_speed(builder->free_x);
    director->base = last_roof(course)->height;
    parkour_offer_power(state, place_of(director, -POWER_EARLY_TICKS), place_of(director, script->ticks / 2));
    builder->last_x = builder->free_x = place_of(director, script->ticks);
    if (course->stretch_count < MAX_STRETCHES) {
        course->stretches[course->stretch_count++] =
            (Stretch){id, place_of(director, script->from), place_of(director, script->to)};
    }
}

static bool cue_set_piece(GameState *state) {
    Director *director = &state->director;
    const double metres = state->builder.free_x / UNITS_PER_METRE;
    const int landscape = (int)(metres / LANDSCAPE_METRES);
    const double into = metres - landscape * LANDSCAPE_METRES;
    const int place = landscape % LANDSCAPE_COUNT, day = landscape / LANDSCAPE_COUNT;
    const ScriptId script = (ScriptId)(2 * place + (day + (director->order >> place)) % 2);
    if (landscape < director->next_landscape || into < SET_PIECE_FROM_METRES || into > SET_PIECE_UNTIL_METRES ||
        !may_use(state, parkour_scripts[script].novelty)) {
        return false;
    }
    /* Its scenery is composed for one height. */
    if (!parkour_builder_step_toward_lawn(state)) {
        director->next_landscape = landscape + 1;
        parkour_director_begin(state, script);
        director->feature_x = fmax(director->feature_x, state->builder.free_x + 1);
    }
    return true;
}

static bool cue_feature(GameState *state) {
    Director *director = &state->director;
    for (int i = 1; i <= COUNT_OF(features) && state->builder.free_x >= director->feature_x; i++) {
        const int feature = (director->feature + i) % COUNT_OF(features);
        if (may_use(state, parkour_scripts[features[feature]].novelty)) {
            director->feature = feature;
            parkour_director_begin(state, features[feature]);
            const float metres =
                random_float(&state->random, LEAST_FEATURE_SPACING_METRES, MOST_FEATURE_SPACING_METRES);
            director->feature_x = state->builder.free_x + metres * rarity_at(director->x) * UNITS_PER_METRE;
            return true;
        }
    }
    return false;
}

bool parkour_director_cue(GameState *state) { return cue_set_piece(state) || cue_feature(state); }

void parkour_director_start(GameState *state) {
    if (has_novelties(state)) {
        state->course.stunts = true;
        state->course.vaults = may_use(state, NOVELTY_VAULTS);
        state->director.order = random_int(&state->random, 0, (1 << LANDSCAPE_COUNT) - 1);
        state->director.feature = random_int(&state->random, 0, COUNT_OF(features) - 1);
        state->director.feature_x = FIRST_FEATURE_METRES * UNITS_PER_METRE;
    }
}
