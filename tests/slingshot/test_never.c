/* What must never happen, each over many seeded shots. */
#include "fixtures.h"
#include "games/slingshot/rules/world_private.h"

#include <malloc.h>
#include <string.h>

/* The birds' own speeds end at a dash, so this one is thrown at up to ten times that. */
static void throw_at_barrier(const GameLevel *level, BirdKind bird, Random *random) {
    const Aim aim = {random_float(random, -0.05f, 0.05f), 1};
    World *world = sling_world_launch(level, &level->settled, bird, aim);
    const float speed = random_float(random, 8, 210), start = random_float(random, -2, -1);
    cpBodySetPosition(world->flyers[0].body, cpv(start, -2.4));
    cpBodySetVelocity(world->flyers[0].body, to_chipmunk(vec_polar(aim.angle, speed)));
    const Flyer *flyer = &world->flight.flyers[0];
    const Body *plank = &world->arena.bodies[0];
    while (flyer->landed_ticks == 0) {
        sling_world_step(world, false, NULL);
        assert_true(flyer->landed_ticks > 0 || flyer->at.x < 0);
    }
    sling_world_step(world, false, NULL);
    const bool is_wall = level->wall_count > 0;
    assert_true(is_wall ? flyer->at.x < 0 : !sling_body_present(plank) || flyer->at.x < plank->at.x);
    sling_world_free(world);
}

static void no_bird_passes_through_the_thinnest_plank_at_any_speed(void **unused) {
    (void)unused;
    static const char *const barriers[] = {
        BLOCK("RectBig", "stone", 0, -2.47, 90) SAFE_PIG,
        BLOCK("RectBig", "wood", 0, -2.47, 90) SAFE_PIG,
        "<Block type='RectBig' material='stone' x='0' y='-2.47' rotation='90' scaleY='0.5'/>" SAFE_PIG,
        WALL(0, -2, 0.001, 8) SAFE_PIG,
    };
    Random random = random_from_seed(1);
    for (int i = 0; i < COUNT_OF(barriers); i++) {
        Run *run = start_level(THREE_PLAIN_BIRDS, barriers[i]);
        for (int shot = 0; shot < 500; shot++) {
            throw_at_barrier(run->level, (BirdKind)(shot % BIRD_KIND_COUNT), &random);
        }
        run_free(run);
    }
}

static bool untouched(const Run *run) {
    const Arena *settled = &run->level->settled;
    return memcmp(run->state->arena.bodies, settled->bodies, (size_t)settled->body_count * sizeof(Body)) == 0;
}

static bool near_anything(const Run *run) {
    const Flight *flight = &run->state->flight;
    bool near = count_events(run, EVENT_BLAST) + count_events(run, EVENT_SPLASH) + count_events(run, EVENT_SNAP) +
                    count_events(run, EVENT_POP) + count_events(run, EVENT_MOTOR) >
                0;
    for (int i = 0; i < flight->flyer_count; i++) {
        near |= flight->flyers[i].landed_ticks > 0 &&
                rect_contains(rect_grow(run->level->targets, 1), flight->flyers[i].at);
    }
    return near;
}

static void no_built_in_structure_moves_or_wears_before_the_first_hit(void **unused) {
    (void)unused;
    Random random = random_from_seed(2);
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        for (int shot = 0; shot < 10; shot++) {
            Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
            hold(run, 0, 60);
            let_fly(run, random_shot(&random));
            while (run->state->phase == PHASE_FLYING && !near_anything(run)) {
                assert_true(untouched(run));
                hold(run, 0, 1);
            }
            run_free(run);
        }
    }
}

static void every_built_in_structure_stands_by_itself(void **unused) {
    (void)unused;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        const GameLevel *level = run->level;
        assert_true(sling_level_stands(level));
        for (int i = 0; i < level->settled.body_count; i++) {
            assert_true(level->settled.bodies[i].health == 1);
            assert_true(vec_distance(level->settled.bodies[i].at, level->placed.bodies[i].at) < 0.08f);
        }
        run_free(run);
    }
}

/* A crash, or a machine that the turn waits for. */
static bool is_eventful(const Run *run) {
    static const EventKind of_note[] = {EVENT_IMPACT, EVENT_BIRD_HIT, EVENT_BLAST,  EVENT_SNAP,  EVENT_POP,
                                        EVENT_UNDONE, EVENT_SPLASH,   EVENT_BOUNCE, EVENT_ESCAPE};
    bool eventful = false;
    for (int i = 0; i < COUNT_OF(of_note); i++) {
        eventful |= count_events(run, (int)of_note[i]) > 0;
    }
    for (int i = 0; i < run->state->arena.link_count; i++) {
        eventful |= run->state->arena.links[i].running_ticks > 0;
    }
    return eventful;
}

/* The quiet is timed here, from the events, and not read from the state. */
static void play_turn_within_its_time(Run *run, Shot shot) {
    let_fly(run, shot);
    for (int quiet = 0; run->state->phase == PHASE_FLYING; quiet++) {
        assert_true(quiet <= 10 * TICKS_PER_SECOND);
        hold(run, run->state->flight.ticks + 1 == shot.ability_tick ? ACTION(ACTION_FIRE) : 0, 1);
        quiet = is_eventful(run) ? 0 : quiet;
    }
    Error error;
    assert_true(fields_check(sling_state_fields, run->state, &error) && sling_validate(run->state, run->level, &error));
}

static void every_turn_ends_within_ten_seconds_of_its_last_impact(void **unused) {
    (void)unused;
    Random random = random_from_seed(3);
    for (int game = 0; game < 2 * CAMPAIGN_LEVELS; game++) {
        Run *run = start_run(&slingshot_rules, sling_levels[game % CAMPAIGN_LEVELS].name, 1);
        while (run->state->phase == PHASE_AIMING) {
            const BirdKind bird = run->level->layout.birds[run->state->launch_count];
            play_turn_within_its_time(run, sling_propose_shot(run->level, &run->state->arena, bird, &random));
        }
        run_free(run);
    }
}

static void a_ball_that_would_roll_for_a_minute_holds_the_turn_for_just_ten_seconds(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS,
                           BLOCK("Circle", "stone", 5, -3.1, 0)
                               PIG("BasicSmall", 190, -3.275) "<Platform x='90' y='10' rotation='-10' scaleX='290'/>");
    run->state->before.bodies[0].at = vec(90, 10.72f);
    World *world = sling_world_launch(run->level, &run->state->before, BIRD_PLAIN, sling_shot_aim(deliberate_miss));
    cpBodyActivate(world->actors[0].body);
    while (!world->flight.over) {
        sling_world_step(world, false, NULL);
    }
    assert_true(cpvlength(world->actors[0].body->v) > CREEP_SPEED);
    assert_int_equal(world->flight.quiet_ticks, 10 * TICKS_PER_SECOND);
    sling_world_free(world);
    run_free(run);
}

static void restart_in_mid_shot(int times) {
    for (int i = 0; i < times; i++) {
        Run *run = start_run(&slingshot_rules, "barn", 1);
        let_fly(run, run->level->win.shots[0]);
        hold(run, 0, 5 + i % 10 * 20);
        run_free(run);
    }
}

static void restarting_does_not_grow_memory(void **unused) {
    (void)unused;
    restart_in_mid_shot(30);
    const size_t before = mallinfo2().uordblks;
    restart_in_mid_shot(200);
    /* The allocator counts the few chunks that it caches as in use; a leak of one block a run would be more. */
    assert_true(mallinfo2().uordblks <= before + 4096);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_bird_passes_through_the_thinnest_plank_at_any_speed),
        cmocka_unit_test(no_built_in_structure_moves_or_wears_before_the_first_hit),
        cmocka_unit_test(every_built_in_structure_stands_by_itself),
        cmocka_unit_test(every_turn_ends_within_ten_seconds_of_its_last_impact),
        cmocka_unit_test(a_ball_that_would_roll_for_a_minute_holds_the_turn_for_just_ten_seconds),
        cmocka_unit_test(restarting_does_not_grow_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
