/* Damage, abilities, scoring and the result. */
#include "fixtures.h"
#include "games/slingshot/rules/world_private.h"

#define NEAR_PIG PIG("BasicSmall", 0, -3.275)

static const Vec2 near_pig = {0, -3.2f};

static bool present(const Run *run, int body) { return sling_body_present(&run->state->arena.bodies[body]); }

static void pigs_blocks_and_unused_birds_score(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, NEAR_PIG BLOCK("RectSmall", "ice", -0.6, -3.075, 90));
    assert_int_equal(take_shot(run, shot_at(run, near_pig, false), EVENT_BONUS), 2);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    assert_int_equal(run_summary(run).score, 100 + 50 + 2 * 100);
    assert_int_equal(run_summary(run).stars, 3);
    run_free(run);
}

static void the_last_bird_can_win_and_is_judged_at_rest(void **unused) {
    (void)unused;
    Run *run = start_level(BIRD("BirdRed"), NEAR_PIG);
    let_fly(run, shot_at(run, near_pig, false));
    while (run->state->arena.pigs_left > 0 && !run_is_over(run)) {
        hold(run, 0, 1);
    }
    assert_int_equal(run->state->phase, PHASE_FLYING);
    assert_int_equal(run_summary(run).score, 100);
    hold(run, 0, MAX_SHOT_TICKS);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void running_out_of_birds_loses(void **unused) {
    (void)unused;
    Run *run = start_level(BIRD("BirdRed") BIRD("BirdRed"), NEAR_PIG);
    assert_int_equal(take_shot(run, deliberate_miss, EVENT_LOST), 0);
    assert_int_equal(take_shot(run, deliberate_miss, EVENT_LOST), 1);
    assert_int_equal(run_summary(run).status, STATUS_LOST);
    assert_int_equal(run_summary(run).stars, 0);
    run_free(run);
}

static void a_pig_that_leaves_the_bounds_is_defeated(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, PIG("BasicBig", -5, -3.015));
    GameLevel *narrow = duplicate(run->level, sizeof *narrow);
    Arena *arena = duplicate(&narrow->settled, sizeof *arena);
    const Shot nudge = {.pull_x = -30};
    sling_play_shot(narrow, arena, BIRD_PLAIN, nudge);
    assert_int_equal(arena->pigs_left, 1);
    assert_true(arena->bodies[0].at.x > -4.9f);

    narrow->right = -4.95f;
    sling_arena_copy(arena, &narrow->settled);
    sling_play_shot(narrow, arena, BIRD_PLAIN, nudge);
    assert_int_equal(arena->pigs_left, 0);
    assert_int_equal(arena->score, 100);
    free(arena);
    free(narrow);
    run_free(run);
}

/* The share of a slab's strength that a bird takes with a gentle hit; the slab is backed by a wall. */
static float harm_done(BirdKind bird, Material material) {
    const Phrase slab = phrase(
        "<Block type='SquareHole' material='%s' x='-4' y='0' scaleX='2' scaleY='8'/>" WALL(-2.85, -2, 1, 6) SAFE_PIG,
        sling_material_names[material]);
    Run *run = start_level(phrase("<Bird type='%s'/>", sling_bird_types[bird]).text, slab.text);
    let_fly(run, (Shot){.pull_x = -30, .pull_y = 8});
    while (run->state->flight.flyers[0].landed_ticks < 2) {
        hold(run, 0, 1);
    }
    const float harm = (1 - run->state->arena.bodies[0].health) / sling_birds[bird].mass;
    run_free(run);
    return harm;
}

static void each_material_has_its_strength_and_its_bird(void **unused) {
    (void)unused;
    static const BirdKind strongest[] = {
        [MATERIAL_WOOD] = BIRD_DASHER, [MATERIAL_ICE] = BIRD_SPLITTER, [MATERIAL_STONE] = BIRD_BLASTER};
    assert_true(harm_done(BIRD_PLAIN, MATERIAL_ICE) > 1.5f * harm_done(BIRD_PLAIN, MATERIAL_WOOD));
    assert_true(harm_done(BIRD_PLAIN, MATERIAL_WOOD) > 1.5f * harm_done(BIRD_PLAIN, MATERIAL_STONE));
    assert_true(harm_done(BIRD_PLAIN, MATERIAL_STONE) > 0);
    for (Material material = 0; material < BLOCK_MATERIAL_COUNT; material++) {
        for (BirdKind bird = 0; bird < BIRD_KIND_COUNT; bird++) {
            assert_true(bird == strongest[material] ||
                        harm_done(strongest[material], material) > 2 * harm_done(bird, material));
        }
    }
}

static void a_block_cracks_twice_and_then_shatters(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS THREE_PLAIN_BIRDS,
                           BLOCK("SquareHole", "stone", -4, -3.08, 0) WALL(-3.27, -3, 1, 6) SAFE_PIG);
    int cracks = 0;
    while (present(run, 0) && !run_is_over(run)) {
        cracks += take_shot(run, (Shot){.pull_x = -60, .pull_y = 0}, EVENT_CRACK);
    }
    assert_int_equal(cracks, 2);
    assert_int_equal(run_summary(run).score, 50);
    run_free(run);
}

/* Lets body 0 fall on body 1, while the bird drops at the sling. Returns the health that body 1 is left with. */
static float drop_one_on_another(const char *objects, float height) {
    Run *run = start_level(THREE_PLAIN_BIRDS, objects);
    run->state->before.bodies[0].at = vec(0, height);
    World *world = sling_world_launch(run->level, &run->state->before, BIRD_PLAIN, sling_shot_aim(deliberate_miss));
    cpBodyActivate(world->actors[0].body);
    while (!world->flight.over) {
        sling_world_step(world, false, NULL);
    }
    const float health = world->arena.bodies[1].health;
    sling_world_free(world);
    run_free(run);
    return health;
}

static void falling_blocks_hurt_pigs_and_falling_pigs_break_blocks(void **unused) {
    (void)unused;
    const char *plank_and_pig = BLOCK("RectSmall", "wood", 5, -3.39, 0) NEAR_PIG;
    const float bruised = drop_one_on_another(plank_and_pig, -2.6f);
    assert_true(bruised > 0 && bruised < CRACKED_HEALTH);
    assert_true(drop_one_on_another(plank_and_pig, -1) == 0);
    assert_true(drop_one_on_another(PIG("BasicMedium", 5, -3.12) BLOCK("RectBig", "ice", 0, -3.39, 0), -1.5f) == 0);
}

static void weight_alone_does_no_damage(void **unused) {
    (void)unused;
    assert_true(drop_one_on_another(BLOCK("SquareHole", "stone", 5, -3.08, 0) NEAR_PIG, -2.63f) == 1);
}

static void a_mirrored_block_rests_on_a_mirrored_wall(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS,
                           "<Block type='Triangle' x='0' y='0.72' scaleX='-1'/>" WALL(0, 0, 4, -1) SAFE_PIG);
    assert_true(sling_level_stands(run->level));
    run_free(run);
}

static void a_level_that_does_not_stand_falls_before_play_without_damage(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, BLOCK("SquareHole", "stone", 0, 2, 0) NEAR_PIG);
    assert_false(sling_level_stands(run->level));
    assert_true(run->state->arena.bodies[0].at.y < -2 && run->state->arena.bodies[1].health == 1);
    assert_int_equal(run_summary(run).score, 0);
    run_free(run);
}

static void tnt_sets_off_its_neighbours_but_not_through_a_wall(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, TNT(0, -3.225) TNT(1.2, -3.225) TNT(2.4, -3.225) WALL(3.6, -2, 0.3, 6)
                                                  TNT(4, -3.225) SAFE_PIG);
    assert_int_equal(take_shot(run, shot_at(run, vec(0, -3), true), EVENT_BLAST), 3);
    assert_true(run->state->arena.bodies[3].health == 1);
    assert_int_equal(run->state->most_charges_in_a_shot, 3);
    run_free(run);
}

static Run *press_in_flight(const char *bird) {
    Run *run = start_level(bird, NEAR_PIG SAFE_PIG);
    let_fly(run, (Shot){.pull_x = -100, .pull_y = 50});
    hold(run, 0, 20);
    hold(run, ACTION(ACTION_DRAG), 1);
    return run;
}

static void the_plain_bird_has_no_ability(void **unused) {
    (void)unused;
    Run *run = press_in_flight(BIRD("BirdRed"));
    assert_int_equal(count_events(run, EVENT_ABILITY), 0);
    assert_int_equal(run->state->flight.ability_tick, 0);
    run_free(run);
}

static void the_splitter_fans_out_in_three_once(void **unused) {
    (void)unused;
    Run *run = press_in_flight(BIRD("BirdBlue"));
    const Flyer *flyers = run->state->flight.flyers;
    assert_float_equal(flyers[1].angle, flyers[0].angle - 0.13f, 0.002f);
    assert_float_equal(flyers[2].angle, flyers[0].angle + 0.13f, 0.002f);
    hold(run, ACTION(ACTION_FIRE), 1);
    assert_int_equal(run->state->flight.flyer_count, 3);
    run_free(run);
}

static void the_dasher_speeds_up(void **unused) {
    (void)unused;
    Run *run = press_in_flight(BIRD("BirdYellow"));
    assert_float_equal(vec_length(run->state->flight.flyers[0].velocity), 21, 0.1f);
    run_free(run);
}

static void the_blaster_explodes_on_a_press_or_after_landing(void **unused) {
    (void)unused;
    Run *run = press_in_flight(BIRD("BirdBlack") BIRD("BirdBlack"));
    assert_int_equal(count_events(run, EVENT_BLAST), 1);
    assert_true(run->state->flight.flyers[0].gone);
    hold(run, 0, 100);
    assert_int_equal(take_shot(run, deliberate_miss, EVENT_BLAST), 1);
    run_free(run);
}

static void the_egg_falls_straight_down_and_bursts(void **unused) {
    (void)unused;
    Run *run = start_level(BIRD("BirdWhite"), NEAR_PIG);
    Shot shot = shot_at(run, vec(0, 1), false);
    shot.ability_tick = round_to_int(8 / sling_launch_velocity(sling_shot_aim(shot)).x * TICKS_PER_SECOND);
    assert_int_equal(take_shot(run, shot, EVENT_BLAST), 1);
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

/* Play never puts one first, but an edited save can. */
static void an_egg_has_no_ability(void **unused) {
    (void)unused;
    Flight flight = {.flyer_count = 1, .flyers = {{.kind = BIRD_LAYER}}};
    assert_true(sling_ability_ready(&flight));
    flight.flyers[0].kind = BIRD_EGG;
    assert_false(sling_ability_ready(&flight));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pigs_blocks_and_unused_birds_score),
        cmocka_unit_test(the_last_bird_can_win_and_is_judged_at_rest),
        cmocka_unit_test(an_egg_has_no_ability),
        cmocka_unit_test(running_out_of_birds_loses),
        cmocka_unit_test(a_pig_that_leaves_the_bounds_is_defeated),
        cmocka_unit_test(each_material_has_its_strength_and_its_bird),
        cmocka_unit_test(a_block_cracks_twice_and_then_shatters),
        cmocka_unit_test(falling_blocks_hurt_pigs_and_falling_pigs_break_blocks),
        cmocka_unit_test(weight_alone_does_no_damage),
        cmocka_unit_test(a_mirrored_block_rests_on_a_mirrored_wall),
        cmocka_unit_test(a_level_that_does_not_stand_falls_before_play_without_damage),
        cmocka_unit_test(tnt_sets_off_its_neighbours_but_not_through_a_wall),
        cmocka_unit_test(the_plain_bird_has_no_ability),
        cmocka_unit_test(the_splitter_fans_out_in_three_once),
        cmocka_unit_test(the_dasher_speeds_up),
        cmocka_unit_test(the_blaster_explodes_on_a_press_or_after_landing),
        cmocka_unit_test(the_egg_falls_straight_down_and_bursts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
