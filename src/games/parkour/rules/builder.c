#include "games/parkour/rules/builder.h"

#include "games/parkour/rules/director.h"
#include "games/parkour/rules/pace.h"
#include "games/parkour/rules/rides.h"

/* The check runs at one speed and on whole ticks; the real runner gains a little and arrives between them. */
#define HEADROOM 2.0f
enum { SPARE_TICKS = 2, LINE_COINS = 5, OPENING_COINS = 10 };

static int obstacle_count(const Hurdle *hurdle) {
    int count = 0;
    while (count < MAX_HURDLE_OBSTACLES && hurdle->obstacles[count].kind != OBSTACLE_NONE) {
        count++;
    }
    return count;
}

static Obstacle obstacle_of(const Hurdle *hurdle, int index, double x, float base) {
    return (Obstacle){.kind = hurdle->obstacles[index].kind, .x = x + hurdle->obstacles[index].offset, .base = base};
}

static int gap_ticks(const Hurdle *hurdle, float speed) {
    const float stretch = lerp(START_GAP_TICKS, TOP_GAP_TICKS, fraction(speed, START_SPEED, MIDDLE_SPEED));
    return hurdle->gap_ticks > 0 ? hurdle->gap_ticks + round_to_int(stretch) : 0;
}

static void foresee(Forecast *forecast, const Hurdle *hurdle, float speed) {
    const int count = obstacle_count(hurdle);
    const int sight_ticks = floor_to_int(SIGHT_AHEAD / speed);
    forecast->body = parkour_runner_hitbox(&(Runner){0}, MODE_ROOFTOPS);
    forecast->body.core = rect(-RUNNER_HALF_WIDTH - speed / 2, 0, 2 * RUNNER_HALF_WIDTH + speed, RUNNER_HEIGHT);
    forecast->body.radius = HEADROOM;
    forecast->hazard_count = count;
    forecast->gap = hurdle->gap_ticks > 0;
    forecast->rise = hurdle->rise;
    forecast->seen = HURDLE_TICK + gap_ticks(hurdle, speed) - sight_ticks;
    forecast->begin = HURDLE_TICK - (hurdle->rise > 0 ? SPARE_TICKS : 0);
    forecast->end = HURDLE_TICK + gap_ticks(hurdle, speed) + (hurdle->rise < 0 ? SPARE_TICKS : 0);
    if (hurdle->rise > 0 && !forecast->gap) {
        forecast->end = forecast->begin;
    }
    for (int i = 0; i < count; i++) {
        const Obstacle obstacle = obstacle_of(hurdle, i, 0, 0);
        const float middle = (float)obstacle.x / speed;
        const float reach = (parkour_obstacle_bounds(&obstacle, 0, 0).w / 2 + RUNNER_HALF_WIDTH) / speed;
        const float in_sight = SIGHT_AHEAD / (is_flyer(obstacle.kind) ? 1 + FLYER_APPROACH : 1) / speed;
        forecast->seen = max_int(forecast->seen, HURDLE_TICK + ceil_to_int(middle - in_sight));
        forecast->begin = min_int(forecast->begin, HURDLE_TICK + floor_to_int(middle - reach));
        forecast->end = max_int(forecast->end, HURDLE_TICK + ceil_to_int(middle + reach));
    }
    for (int tick = forecast->begin; tick < forecast->end; tick++) {
        const Runner runner = {.x = (float)(tick - HURDLE_TICK) * speed};
        for (int i = 0; i < count; i++) {
            const Obstacle obstacle = obstacle_of(hurdle, i, 0, 0);
            forecast->hazards[tick][i] = parkour_obstacle_hitbox(&obstacle, &runner);
        }
    }
}

Window parkour_hurdle_window(const Hurdle *hurdle, float speed) {
    Forecast forecast;
    foresee(&forecast, hurdle, speed);
    const Arc arc = parkour_arc(hurdle->move);
    Window window = parkour_find_window(&forecast, &arc, 0);
    if (hurdle->obstacles[0].kind == OBSTACLE_CRATE) {
        /* One who runs into it must be back at full speed before the next hurdle. */
        window.free = max_int(window.free, forecast.end + STUMBLE_TICKS);
    }
    return window;
}

/* Scripts and rides leave room for fewer patterns, so after the first day each is chosen and spaced as if it were
 * further on. */
static double demanding_x(const GameState *state, double x) {
    return has_novelties(state) ? x + PATTERN_HASTE * fmax(x - HARDER_PATTERNS_METRES * UNITS_PER_METRE, 0) : x;
}

static bool suits(const Pattern *pattern, double metres, float height) {
    if (metres < pattern->from_metres || (pattern->until_metres > 0 && metres >= pattern->until_metres)) {
        return false;
    }
    for (int i = 0; i < MAX_PATTERN_PIECES && pattern->pieces[i].hurdle; i++) {
        height += pattern->pieces[i].hurdle->rise;
        if (height < LOWEST_ROOF || height > HIGHEST_ROOF) {
            return false;
        }
    }
    return true;
}

/* Any pattern that suits the place, other than the one just laid; after the first day, the harder of two. */
static void choose_pattern(GameState *state) {
    Builder *builder = &state->builder;
    const double x = demanding_x(state, builder->last_x);
    int suitable[PATTERN_COUNT];
    int count = 0;
    for (int i = 0; i < PATTERN_COUNT; i++) {
        if (i != builder->pattern &&
            suits(&parkour_patterns[i], x / UNITS_PER_METRE, last_roof(&state->course)->height)) {
            suitable[count++] = i;
        }
    }
    if (count > 0) {
        builder->pattern = suitable[random_int(&state->random, 0, count - 1)];
    }
    if (count > 0 && x > builder->last_x) {
        const int other = suitable[random_int(&state->random, 0, count - 1)];
        const bool harder = parkour_patterns[other].from_metres > parkour_patterns[builder->pattern].from_metres;
        builder->pattern = harder ? other : builder->pattern;
    }
    builder->piece = 0;
}

void parkour_add_prize(Course *course, PrizeKind kind, double x, float height) {
    if (course->prize_count < MAX_PRIZES) {
        course->prizes[course->prize_count++] = (Prize){x, height, kind};
    }
}

static void lay_line(Course *course, double from_x, int count, float speed, float height) {
    for (int i = 0; i < count; i++) {
        parkour_add_prize(course, PRIZE_COIN, from_x + (float)(i * TICKS_BETWEEN_COINS) * speed, height);
    }
}

void parkour_lay_slide_coins(Course *course, double x, float speed, float base) {
    const int coins_before = LINE_COINS / 2;
    lay_line(course, x - (float)(coins_before * TICKS_BETWEEN_COINS) * speed, LINE_COINS, speed,
             base + SLIDING_HEIGHT * 0.75f);
}

static void plan_power(GameState *state, double x) {
    Builder *builder = &state->builder;
    const float metres = random_float(&state->random, LEAST_POWER_SPACING_METRES, MOST_POWER_SPACING_METRES);
    const int powers = PRIZE_KIND_COUNT - PRIZE_SHIELD;
    const int skip = random_int(&state->random, 1, powers - 1);
    builder->power_x = x + metres * (has_novelties(state) ? rarity_at(x) : 1) * UNITS_PER_METRE;
    builder->power = (PrizeKind)(PRIZE_SHIELD + wrap_int((int)builder->power - PRIZE_SHIELD + skip, powers));
}

void parkour_offer_power(GameState *state, double x, double due_by_x) {
    if (state->builder.power_x <= due_by_x) {
        parkour_add_prize(&state->course, state->builder.power, x,
                          last_roof(&state->course)->height + RUNNER_HEIGHT / 2);
        plan_power(state, due_by_x);
    }
}

/* Coins from the top of the jump outward, so that they hang evenly; a power-up that is due takes the top. */
static void lay_arc(GameState *state, const Hurdle *hurdle, double take_off_x, float speed, float base) {
    const Arc arc = parkour_arc(hurdle->move);
    int top = 0;
    while (arc.heights[top + 1] > arc.heights[top]) {
        top++;
    }
    const bool power_due = take_off_x >= state->builder.power_x;
    for (int age = top % TICKS_BETWEEN_COINS; age < top || arc.heights[age] > max_float(0, hurdle->rise);
         age += TICKS_BETWEEN_COINS) {
        const PrizeKind kind = power_due && age == top ? state->builder.power : PRIZE_COIN;
        parkour_add_prize(&state->course, kind, take_off_x + (float)age * speed,
                          base + arc.heights[age] + RUNNER_HEIGHT / 2);
    }
    if (power_due) {
        plan_power(state, take_off_x);
    }
}

static void lay_coins(GameState *state, const Hurdle *hurdle, Window window, double x, float speed) {
    const float base = last_roof(&state->course)->height;
    if (hurdle->move == MOVE_HOP || hurdle->move == MOVE_LEAP) {
        const int free_tick = HURDLE_TICK + ceil_to_int((float)(state->builder.free_x - x) / speed);
        const int take_off = (max_int(window.first, free_tick) + window.last + 1) / 2;
        lay_arc(state, hurdle, x + (float)(take_off - HURDLE_TICK) * speed, speed, base);
        return;
    }
    if (hurdle->move == MOVE_SLIDE) {
        parkour_lay_slide_coins(&state->course, x, speed, base);
        return;
    }
    const int coins_before = hurdle->rise < 0 ? LINE_COINS - 1 : LINE_COINS / 2;
    lay_line(&state->course, x - (float)(coins_before * TICKS_BETWEEN_COINS) * speed, LINE_COINS, speed,
             base + RUNNER_HEIGHT / 2);
}

void parkour_cut_roof(Course *course, double edge, double left, float height) {
    Roof *roof = last_roof(course);
    course->roofs[course->roof_count++] = (Roof){left, roof->right, clamp(height, LOWEST_ROOF, HIGHEST_ROOF)};
    roof->right = edge;
}

static void lay_hurdle(Course *course, const Hurdle *hurdle, double x, float speed) {
    const Roof *roof = last_roof(course);
    for (int i = 0; i < obstacle_count(hurdle); i++) {
        course->obstacles[course->obstacle_count++] = obstacle_of(hurdle, i, x, roof->height);
    }
    if (hurdle->gap_ticks > 0 || hurdle->rise != 0) {
        parkour_cut_roof(course, x, x + (float)gap_ticks(hurdle, speed) * speed, roof->height + hurdle->rise);
    }
}

static void lay_piece(GameState *state, const Piece *piece, bool opens_pattern) {
    Builder *builder = &state->builder;
    const float speed = rooftops_speed(builder->free_x);
    const Window window = parkour_hurdle_window(piece->hurdle, speed);
    if (window_width(window) < FAIR_WINDOW_TICKS + SPARE_TICKS) {
        return;
    }
    const double demand = demanding_x(state, builder->free_x);
    const float rest = opens_pattern ? rooftops_ramp(demand, START_REST_TICKS, MIDDLE_REST_TICKS, TOP_REST_TICKS) : 0;
    const float slack = rooftops_ramp(demand, START_SLACK_TICKS, MIDDLE_SLACK_TICKS, TOP_SLACK_TICKS) + rest;
    const double designed_x = builder->last_x + (float)piece->after_ticks * speed;
    const double fair_x = builder->free_x + (slack + (float)(HURDLE_TICK - window.last)) * speed;
    const double x = designed_x > fair_x ? designed_x : fair_x;
    if (piece->coins) {
        lay_coins(state, piece->hurdle, window, x, speed);
    }
    lay_hurdle(&state->course, piece->hurdle, x, speed);
    builder->last_x = x;
    builder->free_x = x + (float)(window.free - HURDLE_TICK) * speed;
}

bool parkour_builder_step_toward_lawn(GameState *state) {
    const float height = last_roof(&state->course)->height;
    if (height != 0) {
        const Hurdle step = {.move = height < 0 ? MOVE_HOP : MOVE_RUN, .rise = -height};
        lay_piece(state, &(Piece){.hurdle = &step, .coins = true}, true);
    }
    return last_roof(&state->course)->height != height;
}

void parkour_builder_extend(GameState *state) {
    Builder *builder = &state->builder;
    const Course *course = &state->course;
    const bool has_room =
        course->roof_count < MAX_ROOFS && course->obstacle_count + MAX_HURDLE_OBSTACLES <= MAX_OBSTACLES;
    if (parkour_ride_extend(state)) {
        return;
    }
    if (state->director.laying && has_room) {
        parkour_director_extend(state);
        return;
    }
    if (builder->free_x > state->runner.x + BUILD_AHEAD || !has_room) {
        return;
    }
    if (builder->piece == MAX_PATTERN_PIECES || !parkour_patterns[builder->pattern].pieces[builder->piece].hurdle) {
        if (parkour_ride_cue(state) || parkour_director_cue(state)) {
            return;
        }
        choose_pattern(state);
    }
    lay_piece(state, &parkour_patterns[builder->pattern].pieces[builder->piece], builder->piece == 0);
    builder->piece++;
}

void parkour_builder_start(GameState *state) {
    Builder *builder = &state->builder;
    builder->pattern = random_int(&state->random, 0, WARM_UP_COUNT - 1);
    builder->free_x = CLEAR_START_TICKS * START_SPEED;
    builder->power = PRIZE_SHIELD; /* so that a newcomer's first slip is forgiven */
    builder->power_x = FIRST_POWER_METRES * UNITS_PER_METRE;
    lay_line(&state->course, SIGHT_AHEAD * 0.7f, OPENING_COINS, START_SPEED, RUNNER_HEIGHT / 2);
}
