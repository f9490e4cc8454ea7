#include "tools/parkour/solver.h"

#include "base/memory.h"
#include "games/parkour/rules/fixtures.h"
#include "games/parkour/rules/obstacles.h"
#include "games/parkour/rules/rides.h"
#include "tools/parkour/riding.h"

enum {
    RUN_UP_TICKS = 72, /* no move that starts earlier than this before the harm can avoid it */
    MAX_SOLVER_TICKS = 1 << 16,
    MOVE_LIMIT_TICKS = 240, /* a jump may run on into bounces */
};

static const Press moves[] = {{0, ACTION_JUMP, 1}, {0, ACTION_JUMP, 26}, {0, ACTION_DOWN, 1}};

/* A place where the runner is on foot and free to act, and how far the search from it has got. */
typedef struct {
    GameState state;
    int move;
    int ticks_early; /* of the next take-off to try, before the harm */
} Node;

typedef struct {
    const GameLevel *level;
    SolverGoal goal;
    int first_tick;
    Route route;
    Node nodes[MAX_ROUTE_PRESSES];
    GameState run_up[RUN_UP_TICKS];      /* the last states before the harm, by tick */
    GameState trials[MAX_SOLVER_WINDOW]; /* by take-off tick */
    double places[MAX_SOLVER_TICKS];     /* of the runner, by ticks since the start */
    bool dead_end[MAX_SOLVER_TICKS];
} Solver;

SolverGoal parkour_fair_goal(Mode mode) {
    return (SolverGoal){.metres = mode == MODE_CLASSIC ? 3000 : 7000, .window_ticks = 5, .reaction_ticks = 18};
}

static int elapsed(const Solver *solver, const GameState *state) { return state->runner.ticks - solver->first_tick; }

/* On an upper route, the runner must be on its last fixture by the end; under one, he must touch none of it. */
static bool keeps_to_its_line(const Solver *solver, const GameState *state) {
    const Runner *runner = &state->runner;
    const Stretch *stretch = parkour_stretch_at(&state->course, runner->x);
    if (!stretch || !is_route(stretch->script)) {
        return true;
    }
    if (!solver->goal.takes_routes) {
        return !runner->on_fixture && runner->stunt != STUNT_BOUNCE;
    }
    return !runner->below_route && (runner->on_fixture || runner->x < stretch->right - TOP_SPEED);
}

static bool step_unharmed(Solver *solver, GameState *state, Controls controls) {
    const int crates = state->tally[TALLY_CRATES];
    parkour_rules.step(state, solver->level, NULL, controls, NULL);
    if (state->fate != FATE_RUNNING || state->grace_ticks > 0 || is_riding(state) ||
        elapsed(solver, state) >= MAX_SOLVER_TICKS) {
        return false;
    }
    if (!keeps_to_its_line(solver, state)) {
        return false;
    }
    solver->places[elapsed(solver, state)] = state->runner.x;
    return solver->goal.smashes_crates || state->tally[TALLY_CRATES] == crates;
}

/* Runs on from a node with no key down. Returns the last tick with a footing before harm, or -1 on reaching the goal.
 */
static int run_into_harm(Solver *solver, const Node *node) {
    GameState state = node->state;
    for (int tick = state.runner.ticks;;) {
        if (state.runner.grounded) {
            tick = state.runner.ticks;
            solver->run_up[tick % RUN_UP_TICKS] = state;
        }
        if (state.runner.metres > solver->route.furthest_metres) {
            solver->route.furthest_metres = state.runner.metres;
        }
        if (state.runner.metres >= solver->goal.metres) {
            return -1;
        }
        if (!step_unharmed(solver, &state, (Controls){0})) {
            return tick;
        }
    }
}

/* Whether all that the runner has now reached was on screen when it stood at `seen_from`. */
static bool all_was_seen(const GameState *state, double seen_from) {
    const Course *course = &state->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        if (obstacle->x <= state->runner.x && obstacle_ahead(obstacle, seen_from) > SIGHT_AHEAD) {
            return false;
        }
    }
    for (int i = 0; i < course->roof_count; i++) {
        if (course->roofs[i].left <= state->runner.x && course->roofs[i].left - seen_from > SIGHT_AHEAD) {
            return false;
        }
    }
    for (int i = 0; i < course->fixture_count; i++) {
        if (course->fixtures[i].left <= state->runner.x && course->fixtures[i].left - seen_from > SIGHT_AHEAD) {
            return false;
        }
    }
    return true;
}

/* Plays a move until the runner is on foot again, which must be beyond the harm. */
static bool try_move(Solver *solver, GameState *state, Press move, int harm_tick) {
    const int looked = elapsed(solver, state) + 1 - solver->goal.reaction_ticks;
    if (looked < 0 || !state->runner.grounded) {
        return false;
    }
    const double seen_from = solver->places[looked];
    bool thrown = false; /* by a pad: where to is not the player's choice, so he need not have seen it */
    for (int tick = 0; tick < MOVE_LIMIT_TICKS; tick++) {
        const ActionSet key = tick < move.hold_ticks ? ACTION(move.action) : 0;
        if (!step_unharmed(solver, state, (Controls){.held = key, .pressed = tick == 0 ? key : 0}) ||
            !(thrown || all_was_seen(state, seen_from))) {
            return false;
        }
        thrown |= state->runner.stunt == STUNT_BOUNCE;
        if (state->runner.grounded && state->runner.slide_ticks == 0 && tick >= move.hold_ticks) {
            return state->runner.ticks > harm_tick;
        }
    }
    return false;
}

/* Runs every trial of a window on to the tick at which the last one ended; they must all agree there. */
static bool trials_meet(Solver *solver, GameState *meeting) {
    const int count = solver->goal.window_ticks;
    int tick = 0;
    for (int i = 0; i < count; i++) {
        tick = max_int(tick, solver->trials[i].runner.ticks);
    }
    for (int i = 0; i < count; i++) {
        GameState state = solver->trials[i];
        while (state.runner.ticks < tick) {
            if (!step_unharmed(solver, &state, (Controls){0})) {
                return false;
            }
        }
        const Runner *own = &state.runner;
        const Runner *other = &meeting->runner;
        if (!own->grounded || (i > 0 && (own->x != other->x || own->height != other->height))) {
            return false;
        }
        *meeting = state;
    }
    return !solver->dead_end[elapsed(solver, meeting)];
}

/* Finds the node's next window, the latest first, and the state that it leads to. */
static bool next_window(Solver *solver, Node *node, int harm_tick, Press *press, GameState *after) {
    const int width = solver->goal.window_ticks;
    const int most_early = min_int(RUN_UP_TICKS - 1, harm_tick - node->state.runner.ticks);
    const int move_count = solver->level->mode == MODE_CLASSIC ? 1 : COUNT_OF(moves);
    for (; node->move < move_count; node->move++, node->ticks_early = 0) {
        int streak = 0;
        for (int early = node->ticks_early; early <= most_early; early++) {
            const int tick = harm_tick - early;
            GameState *trial = &solver->trials[tick % width];
            *trial = solver->run_up[tick % RUN_UP_TICKS];
            const bool had_footing = trial->runner.ticks == tick;
            streak = had_footing && try_move(solver, trial, moves[node->move], harm_tick) ? streak + 1 : 0;
            if (streak >= width && trials_meet(solver, after)) {
                node->ticks_early = early - width + 2;
                *press = moves[node->move];
                press->tick = tick;
                return true;
            }
        }
    }
    return false;
}

/* Proves the ride that starts at `state`, adds its presses at `depth`, and plays them. Returns the depth after them, at
 * which the runner is on foot again, or -1. */
static int ride_through(Solver *solver, GameState state, int depth) {
    const RideProof proof = parkour_prove_ride(&state, solver->goal);
    if (!proof.fair || depth + proof.press_count >= MAX_ROUTE_PRESSES - 1) {
        return -1;
    }
    Input input = {0};
    do {
        const Input before = input;
        input.held = parkour_line_holds(&state.ride, state.runner.x) ? ACTION(ACTION_JUMP) : 0;
        parkour_rules.step(&state, solver->level, NULL, controls_from(before, input), NULL);
        solver->places[min_int(elapsed(solver, &state), MAX_SOLVER_TICKS - 1)] = state.runner.x;
    } while (is_riding(&state));
    for (int i = 0; i < proof.press_count; i++) {
        solver->route.presses[depth++] = proof.presses[i];
    }
    solver->nodes[depth] = (Node){.state = state};
    return state.ride.phase == RIDE_FINISHED ? depth : -1;
}

Route parkour_solve(const GameState *start, const GameLevel *level, SolverGoal goal) {
    Solver *solver = allocate(sizeof *solver);
    solver->level = level;
    solver->goal = goal;
    solver->first_tick = start->runner.ticks;
    solver->places[0] = start->runner.x;
    solver->nodes[0].state = *start;
    /* Every way through a ride ends alike, so the search never goes back past one. */
    for (int depth = 0, after_ride = 0; depth >= max_int(after_ride, 0) && depth < MAX_ROUTE_PRESSES - 1;) {
        Node *node = &solver->nodes[depth];
        const int harm_tick = run_into_harm(solver, node);
        if (harm_tick < 0) {
            solver->route.solved = true;
            solver->route.press_count = depth;
            break;
        }
        if (is_boarding(&solver->run_up[harm_tick % RUN_UP_TICKS])) {
            depth = after_ride = ride_through(solver, solver->run_up[harm_tick % RUN_UP_TICKS], depth);
        } else if (next_window(solver, node, harm_tick, &solver->route.presses[depth], &node[1].state)) {
            node[1].move = node[1].ticks_early = 0;
            depth++;
        } else {
            solver->dead_end[elapsed(solver, &node->state)] = true;
            depth--;
        }
    }
    const Route route = solver->route;
    free(solver);
    return route;
}
