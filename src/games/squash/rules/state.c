#include "games/squash/rules/state.h"

#define LADDER_NAMES "pip", "mabel", "bruno", "suki", "zara", "magnus"

const char *const squash_ladder_names[] = {LADDER_NAMES, NULL};
static const char *const who_names[] = {LADDER_NAMES, "you", "friend", "computer", NULL};
static const char *const shot_names[] = {"drive", "lob", "drop", NULL};
static const char *const phase_names[] = {"serve", "rally", "point", "over", NULL};
static const char *const ending_names[] = {"passed", "two_bounces", "tin", NULL};
static const char *const stake_names[] = {"point", "game", "match", NULL};
static const char *const flaw_names[] = {"none", "late", "short", NULL};

static const Field ball_fields[] = {
    FIELD_VEC(Ball, at, BALL_BACK_LIMIT),
    FIELD_VEC(Ball, velocity, 20),
    FIELD_NUMBER(Ball, height, 0, 400),
    FIELD_NUMBER(Ball, climb, -40, 40),
    FIELD_NUMBER(Ball, pace, 1, TOP_SAVED_PACE),
    FIELD_ENUM(Ball, shot, shot_names),
    FIELD_NUMBER(Ball, power, 0, 1),
    FIELD_BOOL(Ball, returning),
    FIELD_NUMBER(Ball, bounces, 0, MAX_BOUNCES),
    FIELDS_END,
};

static const Field racket_fields[] = {
    FIELD_VEC(Racket, at, RACKET_BACK_LIMIT),
    FIELD_VEC(Racket, velocity, 20),
    FIELD_NUMBER(Racket, swing_ticks, 0, SWING_TICKS + RECOVERY_TICKS),
    FIELD_ENUM(Racket, shot, shot_names),
    FIELD_BOOL(Racket, connected),
    FIELDS_END,
};

static const Field mind_fields[] = {
    FIELD_BITS(Mind, whims),
    FIELD_NUMBER(Mind, ticks_to_glance, 0, MAX_REACTION_TICKS),
    FIELD_VEC(Mind, goal, 2 * COURT_LENGTH),
    FIELD_NUMBER(Mind, aim, -1, 1),
    FIELD_NUMBER(Mind, early_ticks, -20, 20),
    FIELDS_END,
};

static const Field player_fields[] = {
    FIELD_ENUM(Player, who, who_names),
    FIELD_STRUCT(Player, racket, racket_fields),
    FIELD_STRUCT(Player, mind, mind_fields),
    FIELD_NUMBER(Player, points, 0, MAX_POINTS),
    FIELD_NUMBER(Player, games, 0, MATCH_GAMES),
    FIELD_NUMBERS(Player, past_points, 0, MAX_POINTS),
    FIELD_NUMBER(Player, hits, 0, MAX_TALLY),
    FIELD_NUMBER(Player, perfect_hits, 0, MAX_TALLY),
    FIELDS_END,
};

static const Field target_fields[] = {
    FIELD_NUMBER(Target, column, 0, TARGET_COLUMNS - 1),
    FIELD_ENUM(Target, shot, shot_names),
    FIELD_BOOL(Target, golden),
    FIELDS_END,
};

static const Field drill_fields[] = {
    FIELD_STRUCTS(Drill, targets, target_fields),    FIELD_NUMBER(Drill, broken, 0, MAX_TALLY),
    FIELD_NUMBER(Drill, streak, 0, MAX_TALLY),       FIELD_NUMBER(Drill, score, 0, MAX_RALLY_SCORE),
    FIELD_NUMBER(Drill, ticks_left, 0, RALLY_TICKS), FIELDS_END,
};

const Field squash_state_fields[] = {
    FIELD_BITS(GameState, random),
    FIELD_ENUM(GameState, phase, phase_names),
    FIELD_NUMBER(GameState, phase_ticks, 0, MAX_TALLY),
    FIELD_STRUCT(GameState, ball, ball_fields),
    FIELD_STRUCTS(GameState, players, player_fields),
    FIELD_NUMBER(GameState, turn, SIDE_HOME, SIDE_AWAY),
    FIELD_NUMBER(GameState, server, SIDE_HOME, SIDE_AWAY),
    FIELD_NUMBER(GameState, rally, 0, MAX_TALLY),
    FIELD_NUMBER(GameState, longest_rally, 0, MAX_TALLY),
    FIELD_ENUM(GameState, ending, ending_names),
    FIELD_ENUM(GameState, decided, stake_names),
    FIELD_BOOL(GameState, follows_pointer),
    FIELD_VEC(GameState, pointed, RACKET_BACK_LIMIT),
    FIELD_ENUM(GameState, flaw, flaw_names),
    FIELD_STRUCT(GameState, drill, drill_fields),
    FIELDS_END,
};
