/* Plays a designer's shots on a level. It prints a script for `recess run`, with what happened in its comments; or,
 * with --scan, a chart of what one more shot would do. */
#include "base/memory.h"
#include "core/run.h"
#include "games/slingshot/rules/campaign.h"
#include "tools/slingshot/drafting.h"

#include <stdio.h>

enum { LOOK_TICKS = 50, PULL_TICKS = 10, SCAN_COLUMNS = 40 };

static const char usage[] =
    "usage: slingshot_try LEVEL [SHOT...] [--scan FROM,TO[,TICK]]\n"
    "LEVEL is a name or a file; a name alone plays its stored win. A scan is of those angles.\n" SHOT_SYNTAX;

static void play_line(Run *run, int ticks, ActionSet held, Vec2 pointer) {
    const Input input = {held, .pointer_x = (int16_t)pointer.x, .pointer_y = (int16_t)pointer.y};
    printf("%d%s pointer=%d,%d\n", ticks, held ? " drag" : "", input.pointer_x, input.pointer_y);
    for (int i = 0; i < ticks; i++) {
        run_step(run, input);
    }
}

static void tell_events(const Run *run) {
    static const char *const names[EVENT_LOST + 1] = {
        [EVENT_BLAST] = "blast", [EVENT_GOLDEN_EGG] = "golden egg", [EVENT_SNAP] = "snap",
        [EVENT_POP] = "pop",     [EVENT_MOTOR] = "motor",           [EVENT_WHIP] = "whip"};
    for (int i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.list[i];
        const bool broke = event->kind == EVENT_BREAK && run->level->pieces[event->detail]->material == MATERIAL_PIG;
        const char *what = broke ? "pig" : names[event->kind];
        if (what) {
            printf("#   %3d: %s at %.1f,%.1f\n", run->state->flight.ticks, what, (double)event->at.x,
                   (double)event->at.y);
        }
    }
}

static void take_shot(Run *run, Shot shot) {
    const GameState *state = run->state;
    play_line(run, LOOK_TICKS, 0, vec(0, 0));
    const Vec2 sling = sling_to_screen(state->camera.shown, run->level->sling),
               from = vec(floorf(sling.x), floorf(sling.y));
    const Vec2 to = vec_add(from, vec((float)shot.pull_x, (float)shot.pull_y));
    play_line(run, 1, ACTION(ACTION_DRAG), from);
    play_line(run, PULL_TICKS, ACTION(ACTION_DRAG), to);
    play_line(run, 1, 0, to);
    const int launch = run->tick;
    int last_crash = launch;
    for (bool touched = false; state->phase == PHASE_FLYING;) {
        run_step(run, (Input){.held = state->flight.ticks + 1 == shot.ability_tick ? ACTION(ACTION_FIRE) : 0});
        const Flyer *bird = &state->flight.flyers[0];
        if (!touched && bird->landed_ticks > 0) {
            touched = true;
            printf("#   %3d: lands at %.1f,%.1f\n", state->flight.ticks, (double)bird->at.x, (double)bird->at.y);
        }
        last_crash = state->phase == PHASE_FLYING && state->flight.quiet_ticks == 0 ? run->tick : last_crash;
        tell_events(run);
    }
    const int ticks = run->tick - launch;
    if (shot.ability_tick > 1 && shot.ability_tick < ticks) {
        printf("%d\n1 fire\n%d\n", shot.ability_tick - 1, ticks - shot.ability_tick);
    } else {
        printf("%d\n", ticks);
    }
    printf("# shot from tick %d to %d: %d pigs left, score %d, boss %.2f\n", launch,
           last_crash > launch ? last_crash : run->tick, state->arena.pigs_left, state->arena.score,
           (double)sling_boss_health(run->level, &state->arena));
}

static void tell_unsettled_bodies(const GameLevel *level) {
    for (int i = 0; i < level->settled.body_count; i++) {
        const float moved = vec_distance(level->settled.bodies[i].at, level->placed.bodies[i].at);
        if (moved >= 0.08f) {
            printf("# the body on line %d moves %.2f as the level settles\n", level->pieces[i]->line, (double)moved);
        }
    }
}

static char mark_of(const Arena *before, const Arena *after) {
    if (after->egg_taken != before->egg_taken || after->pigs_left == 0) {
        return after->pigs_left == 0 ? 'W' : 'e';
    }
    const int pigs = min_int(before->pigs_left - after->pigs_left, 9);
    return (char)(pigs > 0 ? '0' + pigs : (after->score > before->score ? '+' : '.'));
}

static void scan(const GameLevel *level, const Arena *arena, BirdKind bird, const float range[3]) {
    const float step = (range[1] - range[0]) / SCAN_COLUMNS;
    Arena *after = allocate(sizeof *after);
    printf("# pigs defeated; W a win, e the egg, + only blocks\n#     ");
    for (int column = 0; column <= SCAN_COLUMNS; column += 5) {
        printf("%-5.0f", (double)(range[0] + step * (float)column));
    }
    for (int power = 100; power >= 30; power -= 10) {
        printf("\n# %3d ", power);
        for (int column = 0; column <= SCAN_COLUMNS; column++) {
            const Aim aim = {(range[0] + step * (float)column) * PI / 180, (float)power / 100};
            sling_arena_copy(after, arena);
            sling_play_shot(level, after, bird, sling_shot_from_aim(aim, round_to_int(range[2])));
            putchar(mark_of(arena, after));
        }
    }
    printf("\n");
    free(after);
}

static bool try_level(Run *run, char *const *words, int count, Error *error) {
    const bool scanning = count >= 2 && text_equal(words[count - 2], "--scan");
    float range[3] = {0};
    Win shots = run->level->win;
    if (scanning && !sling_parse_numbers(words[count - 1], range)) {
        return fail(error, "'%s' is not a range of angles", words[count - 1]);
    }
    if (count > 0 && !sling_parse_shots(run->level, words, scanning ? count - 2 : count, &shots, error)) {
        return false;
    }
    tell_unsettled_bodies(run->level);
    for (int i = 0; i < shots.shot_count && run->state->phase == PHASE_AIMING; i++) {
        take_shot(run, shots.shots[i]);
    }
    if (scanning && run->state->phase == PHASE_AIMING) {
        scan(run->level, &run->state->arena, run->level->layout.birds[run->state->launch_count], range);
    }
    printf("%d\n", LOOK_TICKS);
    return true;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        (void)fputs(usage, stderr);
        return 2;
    }
    Error error;
    Run *run = run_open(&slingshot_rules, argv[1], 1, &error);
    const bool done = run && try_level(run, argv + 2, argc - 2, &error);
    if (!done) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    if (run) {
        run_free(run);
    }
    return done ? 0 : 1;
}
