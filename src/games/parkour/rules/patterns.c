#include "games/parkour/rules/patterns.h"

static const Hurdle fence = {MOVE_HOP, .obstacles = {{OBSTACLE_FENCE, 0}}};
static const Hurdle two_fences = {MOVE_LEAP, .obstacles = {{OBSTACLE_FENCE, 0}, {OBSTACLE_FENCE, 80}}};
static const Hurdle tree = {MOVE_LEAP, .obstacles = {{OBSTACLE_TREE, 0}}};
static const Hurdle fence_and_tree = {MOVE_LEAP, .obstacles = {{OBSTACLE_FENCE, 0}, {OBSTACLE_TREE, 84}}};
static const Hurdle spikes = {MOVE_LEAP, .obstacles = {{OBSTACLE_SPIKES, 0}}};
static const Hurdle sign = {MOVE_SLIDE, .obstacles = {{OBSTACLE_SIGN, 0}}};
static const Hurdle two_signs = {MOVE_SLIDE, .obstacles = {{OBSTACLE_SIGN, 0}, {OBSTACLE_SIGN, 104}}};
static const Hurdle crate = {MOVE_HOP, .obstacles = {{OBSTACLE_CRATE, 0}}};
static const Hurdle two_crates = {MOVE_LEAP, .obstacles = {{OBSTACLE_CRATE, 0}, {OBSTACLE_CRATE, 60}}};
static const Hurdle low_flyer = {MOVE_HOP, .obstacles = {{OBSTACLE_LOW_FLYER, 0}}};
static const Hurdle middle_flyer = {MOVE_SLIDE, .obstacles = {{OBSTACLE_MIDDLE_FLYER, 0}}};
static const Hurdle high_flyer = {MOVE_RUN, .obstacles = {{OBSTACLE_HIGH_FLYER, 0}}};
static const Hurdle high_flock = {MOVE_SLIDE, .obstacles = {{OBSTACLE_HIGH_FLYER, 0}, {OBSTACLE_MIDDLE_FLYER, 36}}};
static const Hurdle low_flock = {MOVE_LEAP, .obstacles = {{OBSTACLE_LOW_FLYER, 0}, {OBSTACLE_MIDDLE_FLYER, 36}}};
static const Hurdle low_ball = {MOVE_LEAP, .obstacles = {{OBSTACLE_LOW_BALL, 0}}};
static const Hurdle high_ball = {MOVE_RUN, .obstacles = {{OBSTACLE_HIGH_BALL, 0}}};
static const Hurdle long_spikes = {MOVE_LEAP, .obstacles = {{OBSTACLE_SPIKES, 0}, {OBSTACLE_SPIKES, 168}}};
static const Hurdle two_trees = {MOVE_LEAP, .obstacles = {{OBSTACLE_TREE, 0}, {OBSTACLE_TREE, 80}}};
static const Hurdle flyer_and_fence = {MOVE_LEAP, .obstacles = {{OBSTACLE_LOW_FLYER, 0}, {OBSTACLE_FENCE, 90}}};
static const Hurdle crack = {MOVE_HOP, .gap_ticks = 13};
static const Hurdle gap = {MOVE_LEAP, .gap_ticks = 20};
static const Hurdle chasm = {MOVE_LEAP, .gap_ticks = 28};
static const Hurdle gap_up = {MOVE_LEAP, .gap_ticks = 17, .rise = 50};
static const Hurdle gap_down = {MOVE_LEAP, .gap_ticks = 24, .rise = -50};
static const Hurdle plunge = {MOVE_LEAP, .gap_ticks = 29, .rise = -100};
static const Hurdle guarded_gap = {MOVE_LEAP, .gap_ticks = 21, .obstacles = {{OBSTACLE_MIDDLE_FLYER, 130}}};
static const Hurdle fenced_gap = {MOVE_LEAP, .gap_ticks = 17, .obstacles = {{OBSTACLE_FENCE, -48}}};
static const Hurdle spiked_gap = {MOVE_LEAP, .gap_ticks = 14, .obstacles = {{OBSTACLE_SPIKES, -96}}};
static const Hurdle cliff = {MOVE_LEAP, .gap_ticks = 19, .rise = 100};
static const Hurdle step_up = {MOVE_HOP, .rise = 50};
static const Hurdle wall = {MOVE_LEAP, .rise = 100};
static const Hurdle step_down = {MOVE_RUN, .rise = -50};
static const Hurdle drop = {MOVE_RUN, .rise = -100};

#define COINS true
#define BARE false

/* Every run opens with one of the warm-ups, which show each move once. The hop is the hardest to time, so it is
 * learnt on a crate, which only slows. Saves know a pattern by its place here, so new ones go at the end. */
const Pattern parkour_patterns[PATTERN_COUNT] = {
    {"warm-up", 0, 1, {{&crate, 0, COINS}, {&tree, 110, COINS}, {&sign, 115, COINS}, {&gap, 100, COINS}}},
    {"low warm-up", 0, 1, {{&sign, 0, COINS}, {&crate, 90, COINS}, {&gap, 100, COINS}, {&tree, 115, COINS}}},
    {"long warm-up", 0, 1, {{&crate, 0, COINS}, {&gap, 100, COINS}, {&tree, 115, COINS}, {&sign, 105, COINS}}},
    {"high warm-up", 0, 1, {{&crate, 0, COINS}, {&sign, 105, COINS}, {&tree, 95, COINS}, {&gap, 110, COINS}}},
    {"garden path", 0, 700, {{&fence, 0, COINS}, {&fence, 75, BARE}, {&two_fences, 80, COINS}}},
    {"terrace", 0, 900, {{&step_up, 0, COINS}, {&fence, 80, BARE}, {&step_down, 65, COINS}}},
    {"deliveries", 0, 1200, {{&crate, 0, BARE}, {&two_crates, 70, COINS}, {&crack, 85, COINS}}},
    {"first flight", 0, 900, {{&high_flyer, 0, COINS}, {&low_flyer, 70, COINS}, {&middle_flyer, 80, COINS}}},
    {"up and over", 0, 3000, {{&gap_up, 0, COINS}, {&tree, 90, BARE}}},
    {"way down", 0, 3000, {{&spikes, 0, BARE}, {&gap_down, 75, COINS}}},
    {"stepping stones", 200, 0, {{&crack, 0, COINS}, {&crack, 52, COINS}, {&crack, 52, COINS}}},
    {"over and under", 250, 3500, {{&fence, 0, BARE}, {&sign, 55, COINS}, {&fence, 55, BARE}, {&sign, 55, COINS}}},
    {"staircase", 300, 0, {{&step_up, 0, COINS}, {&step_up, 48, COINS}, {&plunge, 60, COINS}}},
    {"long jump", 350, 3000, {{&high_flyer, 0, COINS}, {&chasm, 55, COINS}}},
    {"chimney row", 400, 3500, {{&tree, 0, BARE}, {&tree, 62, COINS}, {&gap, 60, BARE}}},
    {"the wall", 400, 5000, {{&wall, 0, COINS}, {&sign, 65, BARE}, {&gap, 50, COINS}}},
    {"cascade", 400, 4000, {{&step_down, 0, COINS}, {&fence, 50, BARE}, {&gap_down, 55, COINS}}},
    {"pigeon post", 500, 4000, {{&low_flyer, 0, COINS}, {&high_flyer, 45, BARE}, {&low_flyer, 40, COINS}}},
    {"warehouse", 500, 4500, {{&two_crates, 0, COINS}, {&gap_up, 70, BARE}, {&crate, 65, BARE}, {&sign, 60, COINS}}},
    {"limbo", 600, 4500, {{&sign, 0, COINS}, {&middle_flyer, 45, BARE}, {&high_flock, 45, COINS}}},
    {"hurdles", 650, 0, {{&fence, 0, COINS}, {&fence, 42, BARE}, {&fence, 42, COINS}, {&crack, 42, BARE}}},
    {"skyline", 700, 0, {{&gap_up, 0, COINS}, {&gap_up, 62, BARE}, {&gap, 62, COINS}, {&drop, 65, BARE}}},
    {"bed of nails", 800, 4500, {{&spikes, 0, COINS}, {&high_flyer, 50, BARE}, {&spikes, 45, COINS}}},
    {"duck and leap", 850, 0, {{&sign, 0, COINS}, {&chasm, 40, COINS}, {&sign, 70, BARE}}},
    {"trapdoor", 900, 5000, {{&drop, 0, COINS}, {&middle_flyer, 40, BARE}, {&crack, 40, COINS}}},
    {"sentry", 1000, 0, {{&guarded_gap, 0, COINS}, {&fence, 65, BARE}, {&guarded_gap, 48, COINS}}},
    {"parapets", 1100, 0, {{&fenced_gap, 0, COINS}, {&fenced_gap, 62, COINS}}},
    {"tunnel", 1200, 5500, {{&two_signs, 0, COINS}, {&crack, 45, BARE}, {&two_signs, 50, COINS}}},
    {"crescendo", 1300, 5500, {{&fence, 0, BARE}, {&two_fences, 45, BARE}, {&fence_and_tree, 58, COINS}}},
    {"migration", 1400, 0, {{&low_flock, 0, COINS}, {&high_flock, 55, COINS}, {&low_flock, 45, BARE}}},
    {"islands", 1500, 0, {{&chasm, 0, COINS}, {&crack, 58, BARE}, {&chasm, 42, COINS}, {&crack, 58, BARE}}},
    {"battlements",
     1600,
     0,
     {{&step_up, 0, COINS}, {&step_down, 36, BARE}, {&step_up, 34, COINS}, {&gap_down, 40, COINS}}},
    {"summit", 1700, 0, {{&wall, 0, BARE}, {&low_flyer, 50, COINS}, {&step_up, 40, BARE}, {&plunge, 42, COINS}}},
    {"syncopation",
     1800,
     0,
     {{&fence, 0, BARE}, {&middle_flyer, 38, COINS}, {&tree, 42, BARE}, {&sign, 52, COINS}, {&crack, 38, BARE}}},
    {"air raid",
     2000,
     0,
     {{&high_flyer, 0, BARE},
      {&low_flyer, 28, COINS},
      {&middle_flyer, 38, BARE},
      {&guarded_gap, 38, COINS},
      {&high_flock, 60, BARE}}},
    {"roller coaster",
     2200,
     0,
     {{&gap_down, 0, COINS}, {&wall, 62, BARE}, {&sign, 50, BARE}, {&plunge, 38, COINS}, {&gap_up, 64, COINS}}},
    {"gauntlet",
     2400,
     0,
     {{&fence_and_tree, 0, COINS},
      {&two_signs, 55, BARE},
      {&fenced_gap, 45, COINS},
      {&low_flock, 60, BARE},
      {&spikes, 52, BARE},
      {&chasm, 50, COINS}}},
    {"playground", 2000, 3400, {{&low_ball, 0, COINS}, {&high_ball, 70, COINS}, {&low_ball, 65, COINS}}},
    {"juggler", 2500, 0, {{&high_ball, 0, COINS}, {&gap, 45, COINS}, {&low_ball, 62, COINS}, {&sign, 55, BARE}}},
    {"twin stacks", 3900, 0, {{&two_trees, 0, COINS}, {&crack, 55, BARE}, {&two_trees, 45, COINS}}},
    {"long bed", 4400, 0, {{&long_spikes, 0, COINS}, {&middle_flyer, 56, BARE}, {&long_spikes, 42, COINS}}},
    {"cliffhanger", 3200, 0, {{&cliff, 0, COINS}, {&sign, 58, BARE}, {&plunge, 36, COINS}, {&fence, 60, BARE}}},
    {"ball alley",
     3400,
     0,
     {{&low_ball, 0, COINS},
      {&high_ball, 42, BARE},
      {&crack, 28, COINS},
      {&high_ball, 42, COINS},
      {&low_ball, 34, COINS}}},
    {"moat", 3600, 0, {{&spiked_gap, 0, COINS}, {&two_signs, 54, BARE}, {&spiked_gap, 46, COINS}}},
    {"ambush",
     3000,
     0,
     {{&high_flock, 0, COINS}, {&flyer_and_fence, 52, COINS}, {&high_flock, 54, BARE}, {&flyer_and_fence, 52, COINS}}},
    {"drumroll",
     4200,
     0,
     {{&crack, 0, COINS},
      {&fence, 34, BARE},
      {&crack, 34, COINS},
      {&fence, 34, BARE},
      {&crack, 34, COINS},
      {&sign, 40, BARE}}},
    {"pinnacles",
     4500,
     0,
     {{&cliff, 0, COINS}, {&gap_down, 52, COINS}, {&gap_down, 56, BARE}, {&cliff, 56, COINS}, {&plunge, 52, COINS}}},
    {"rush hour",
     4800,
     0,
     {{&low_flock, 0, COINS},
      {&high_ball, 48, COINS},
      {&middle_flyer, 26, BARE},
      {&low_flyer, 32, COINS},
      {&high_flock, 36, BARE},
      {&two_trees, 52, COINS}}},
    {"tightrope",
     5200,
     0,
     {{&spiked_gap, 0, COINS},
      {&sign, 48, BARE},
      {&chasm, 32, COINS},
      {&low_ball, 54, COINS},
      {&fenced_gap, 50, COINS}}},
    {"avalanche",
     5600,
     0,
     {{&cliff, 0, BARE},
      {&long_spikes, 52, COINS},
      {&gap_down, 50, COINS},
      {&two_signs, 54, BARE},
      {&gap_down, 36, COINS},
      {&flyer_and_fence, 54, COINS}}},
    {"finale",
     6000,
     0,
     {{&two_trees, 0, COINS},
      {&spiked_gap, 50, BARE},
      {&high_flock, 48, COINS},
      {&long_spikes, 52, BARE},
      {&low_ball, 50, COINS},
      {&chasm, 44, COINS}}},
};
