/* Water, boats, fans, trampolines, helmets, the puffin and the Captain. */
#include "fixtures.h"
#include "games/slingshot/rules/layout_writer.h"

#define SEA "<Water left='-6' right='12' top='-1'/>\n"
#define LOW_SEA "<Water left='-6' right='30' top='-2.6'/>\n"
#define BOAT(x) BLOCK("Boat", "wood", x, -0.8, 0)
#define FAN(x, y, more) "<Fan x='" #x "' y='" #y "' " more "/>\n"
#define MAT(x, y, more) "<Trampoline x='" #x "' y='" #y "' " more "/>\n"
#define PUFFINS BIRD("BirdPuffin") BIRD("BirdPuffin")

static const float sea_level = -1;

static Body body(const Run *run, int index) { return run->state->arena.bodies[index]; }
static const Flyer *bird(const Run *run) { return &run->state->flight.flyers[0]; }

/* Until the tick that gives an event of this kind. */
static Event await(Run *run, EventKind kind) {
    while (run->state->phase == PHASE_FLYING) {
        hold(run, 0, 1);
        for (int i = 0; i < run->events.count; i++) {
            if (run->events.list[i].kind == (int)kind) {
                return run->events.list[i];
            }
        }
    }
    fail_msg("the turn ended with no event %d", kind);
}

static void wood_and_ice_float_at_their_own_depths_and_stone_sinks(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, BLOCK("RectFat", "wood", 0, -1, 0) BLOCK("RectFat", "ice", 2, -1, 0)
                                                  BLOCK("RectFat", "stone", 4, -1, 0) BOAT(8) SEA SAFE_PIG);
    assert_float_equal(body(run, 0).at.y, sea_level + 0.43f * (0.5f - 1 / 2.6f), 0.005f);
    assert_float_equal(body(run, 1).at.y, sea_level, 0.005f);
    assert_float_equal(body(run, 2).at.y, GROUND_Y + 0.215f, 0.01f);
    assert_float_equal(body(run, 3).at.y, sea_level + 0.225f, 0.01f);
    run_free(run);
}

static void a_boat_tips_toward_its_load_and_sinks_once_it_is_holed(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, BOAT(2) BLOCK("RectFat", "stone", 3, -0.18, 0) SEA SAFE_PIG);
    assert_true(body(run, 0).angle < -0.05f && body(run, 0).angle > -0.3f);
    run->state->before.bodies[0].health = CRUMBLING_HEALTH - 0.01f;
    take_shot(run, shot_at(run, vec(-1, sea_level), true), EVENT_SPLASH);
    assert_true(body(run, 0).at.y < GROUND_Y + 1);
    run_free(run);
}

static void a_pig_that_goes_under_is_gone_helmet_and_all(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, PIG("HelmetBig", -3, 0.485) WALL(-3, -1.86, 1, 6) SEA);
    let_fly(run, shot_at(run, vec(-3, 0.5f), false));
    const Event end = await(run, EVENT_BREAK);
    assert_true(end.at.y < sea_level - 0.2f && end.at.y > sea_level - 0.6f);
    assert_int_equal(run->state->arena.score, PIG_POINTS);
    run_free(run);

    run = start_level(THREE_PLAIN_BIRDS, PIG("BasicSmall", 0, -3.275) SEA SAFE_PIG);
    assert_false(sling_level_stands(run->level));
    run_free(run);
}

static void a_splash_sends_out_a_wave_that_lifts_what_floats(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, BLOCK("RectFat", "wood", 5, -1, 0) SEA SAFE_PIG);
    const float calm = body(run, 0).at.y;
    let_fly(run, shot_at(run, vec(0.5f, sea_level), true));
    const Event splash = await(run, EVENT_SPLASH);
    const float height = splash.amount * WAVE_PER_IMPULSE;
    assert_float_equal(splash.amount, -splash.velocity.y, 0.001f);
    hold(run, 0, TICKS_PER_SECOND);
    assert_float_equal(sling_swell_at(&run->state->flight.swell, 0, splash.at.x + WAVE_SPEED), height, 0.001f);
    assert_float_equal(sling_swell_at(&run->state->flight.swell, 0, splash.at.x), 0, 0);
    assert_true(body(run, 0).at.y > calm + height / 3);
    run_free(run);
}

static void a_flat_shot_skips_and_a_steep_one_does_not(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, LOW_SEA "<Bounds left='-12' right='30' top='5'/>" SAFE_PIG);
    assert_true(take_shot(run, (Shot){.pull_x = -160}, EVENT_SPLASH) >= 4);
    assert_int_equal(take_shot(run, (Shot){.pull_x = -60, .pull_y = 60}, EVENT_SPLASH), 1);
    let_fly(run, (Shot){.pull_x = -160});
    await(run, EVENT_SPLASH);
    assert_float_equal(bird(run)->velocity.x, FASTEST_LAUNCH * SKIM_SPEED_KEPT, 0.001f);
    assert_true(bird(run)->velocity.y > 0 && bird(run)->landed_ticks == 0);
    run_free(run);
}

static void a_fan_holds_up_wood_but_not_stone_and_lifts_a_bird(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, BLOCK("RectFat", "wood", 9, 0, 0) BLOCK("RectFat", "stone", 12, -1, 0)
                                                  FAN(9, -2.9, "force='20'") FAN(12, -2.9, "force='20'")
                                                      FAN(-3, -2.9, "reach='30'") SAFE_PIG);
    assert_float_equal(body(run, 0).at.y, -2.9f + 6 * (1 - GRAVITY / 20), 0.08f);
    assert_float_equal(body(run, 1).at.y, -2.9f + 0.215f, 0.01f);
    let_fly(run, (Shot){.pull_x = -160});
    hold(run, 0, 30);
    const float fall = GRAVITY * (float)FLIGHT_GRAVITY_SHARE / 2, rise = 29.5f * 1.6f / FASTEST_LAUNCH;
    assert_float_equal(bird(run)->velocity.y, rise - fall, 0.15f);
    run_free(run);
}

static void a_trampoline_gives_a_bird_its_speed_back_and_leaves_its_ability(void **unused) {
    (void)unused;
    Run *run = start_level(BIRD("BirdYellow"), MAT(0, -3, "bounce='1.5'") SAFE_PIG);
    let_fly(run, shot_at(run, vec(0, -2.8f), false));
    const float along = bird(run)->velocity.x;
    const Event bounce = await(run, EVENT_BOUNCE);
    assert_float_equal(bird(run)->velocity.y, 1.5f * bounce.amount, 0.1f);
    assert_float_equal(bird(run)->velocity.x, along, 0.001f);
    assert_true(sling_ability_ready(&run->state->flight));
    run_free(run);
}

static void a_pig_dropped_on_a_trampoline_comes_to_rest_unhurt(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, PIG("BasicMedium", 0, -2.62) MAT(0, -3, ""));
    run->state->before.bodies[0].at.y = 1;
    World *world = sling_world_drop(run->level, &run->state->before);
    while (!sling_world_flight(world)->over) {
        sling_world_step(world, false, NULL);
    }
    assert_true(sling_world_flight(world)->ticks < 12 * TICKS_PER_SECOND);
    assert_true(sling_world_arena(world)->bodies[0].at.y < -2.5f);
    assert_float_equal(sling_world_arena(world)->bodies[0].health, 1, 0);
    sling_world_free(world);
    run_free(run);
}

/* The first loss of health of a big pig that has this much, from a gentle hit in the side. */
static float harm_to(const char *type, float health) {
    Run *run =
        start_level(THREE_PLAIN_BIRDS, phrase("<Pig type='%s' x='-6' y='-2.5' scaleX='2' scaleY='2'/>", type).text);
    run->state->before.bodies[0].health = health;
    let_fly(run, (Shot){.pull_x = -30});
    await(run, EVENT_BIRD_HIT);
    const float loss = health - body(run, 0).health;
    run_free(run);
    return loss;
}

static void a_helmet_takes_most_of_a_blow_until_it_comes_off_and_all_of_one_from_above(void **unused) {
    (void)unused;
    const float bare = harm_to("BasicBig", 1);
    assert_true(bare > 0.05f);
    assert_float_equal(harm_to("HelmetBig", 1), bare * HELMET_HARM, 0.0001f);
    assert_float_equal(harm_to("HelmetBig", CRUMBLING_HEALTH - 0.01f), bare, 0.0001f);

    Run *run = start_level(THREE_PLAIN_BIRDS, PIG("HelmetBig", -2, -3.015));
    let_fly(run, shot_at(run, vec(-2, -2.3f), true));
    await(run, EVENT_CLANG);
    assert_float_equal(body(run, 0).health, 1, 0);
    run_free(run);
}

static void the_puffin_shoves_without_harm_and_then_rises(void **unused) {
    (void)unused;
    Run *run = start_level(PUFFINS, BLOCK("CircleSmall", "stone", -4.6, -3.275, 0) SAFE_PIG);
    let_fly(run, (Shot){.pull_x = -20});
    hold(run, 0, 22);
    const float height = bird(run)->at.y;
    hold(run, ACTION(ACTION_FIRE), 1);
    assert_float_equal(body(run, 0).health, 1, 0);
    hold(run, 0, PUFFED_TICKS);
    assert_float_equal(sling_puffin_radius(&run->state->flight), PUFFED_RADIUS, 0);
    assert_true(body(run, 0).at.x > -4 && bird(run)->at.y > height + 0.5f && !bird(run)->gone);
    hold(run, 0, 1);
    assert_true(bird(run)->gone);
    run_free(run);
}

static void the_puffin_dives_under_a_boat_and_throws_it(void **unused) {
    (void)unused;
    Run *run = start_level(PUFFINS, BOAT(0) PIG("HelmetMedium", 0, 0) SEA SAFE_PIG);
    let_fly(run, (Shot){.pull_x = -34, .pull_y = 45});
    await(run, EVENT_SPLASH);
    hold(run, 0, 22);
    assert_true(bird(run)->at.y < sea_level - 0.5f && sling_ability_ready(&run->state->flight));
    hold(run, ACTION(ACTION_FIRE), 1);
    assert_int_equal(await(run, EVENT_BREAK).detail, 1);
    run_free(run);
}

static void the_captain_blows_birds_away_while_he_is_dry_and_never_drowns(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, PIG("BossCaptain", 2, -2.77));
    assert_true(take_shot(run, shot_at(run, vec(2, -2.6f), false), EVENT_HUFF) > 0);
    assert_float_equal(body(run, 0).health, 1, 0);
    run_free(run);

    run = start_level(THREE_PLAIN_BIRDS, PIG("BossCaptain", 2, -2.77) SEA);
    assert_true(body(run, 0).at.y > sea_level);
    assert_int_equal(take_shot(run, shot_at(run, vec(2, -0.6f), false), EVENT_HUFF), 0);
    assert_true(body(run, 0).health < 1);
    run_free(run);
}

#define EVERY_PIECE                                                                                                    \
    SEA BOAT(0) PIG("HelmetMedium", 0, 0) BLOCK("RectFat", "wood", 6, 3, 0) FAN(6, -0.5, "reach='5'")                  \
        MAT(3, 1, "rotation='40' width='3'") SAFE_PIG

static void saves_rewinds_and_replays_are_exact_with_every_piece(void **unused) {
    (void)unused;
    const Shot shots[] = {{-150, 62, 0}, {-34, 45, 125}, {-130, 80, 0}};
    run_free(play_with_interruptions(BIRD("BirdRed") PUFFINS, EVERY_PIECE, shots, COUNT_OF(shots)));
}

static void the_editor_keeps_every_piece(void **unused) {
    (void)unused;
    Bytes text = level_text(PUFFINS, EVERY_PIECE);
    Layout layout = {0};
    Margins margins = {0};
    Error error;
    int line = 0;
    assert_true(sling_layout_read_whole(&layout, &margins, &text, &line, &error));
    Bytes written = sling_layout_write(&layout, &margins);
    assert_contains(written.data, "<Water left=\"-6\" right=\"12\" top=\"-1\" />");
    assert_contains(written.data, "<Fan x=\"6\" y=\"-0.5\" reach=\"5\" />");
    assert_contains(written.data, "<Trampoline x=\"3\" y=\"1\" rotation=\"40\" width=\"3\" />");
    assert_contains(written.data, "<Block type=\"Boat\" material=\"wood\"");
    assert_contains(written.data, "<Pig type=\"HelmetMedium\"");
    assert_contains(written.data, "<Bird type=\"BirdPuffin\" />");
    bytes_free(&text);
    bytes_free(&written);
    sling_margins_free(&margins);
    sling_layout_free(&layout);
}

static void a_faulty_piece_is_refused_with_its_line_and_cause(void **unused) {
    (void)unused;
    expect_refusal("<Water left='3' right='3' top='0'/>", 3, "right must be more than left");
    expect_refusal("<Water left='0' right='3' top='0' bottom='1'/>", 3, "top must be more than bottom");
    expect_refusal("<Water left='0' right='3'/>", 3, "<Water> has no top");
    expect_refusal(SEA SEA SEA SEA SEA SEA SEA SEA SEA, 11, "more than 8 <Water>");
    expect_refusal(FAN(0, 0, "force='101'"), 3, "force is 101, but must be from 1 to 100");
    expect_refusal(MAT(0, 0, "bounse='1'"), 3, "unknown attribute 'bounse'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wood_and_ice_float_at_their_own_depths_and_stone_sinks),
        cmocka_unit_test(a_boat_tips_toward_its_load_and_sinks_once_it_is_holed),
        cmocka_unit_test(a_pig_that_goes_under_is_gone_helmet_and_all),
        cmocka_unit_test(a_splash_sends_out_a_wave_that_lifts_what_floats),
        cmocka_unit_test(a_flat_shot_skips_and_a_steep_one_does_not),
        cmocka_unit_test(a_fan_holds_up_wood_but_not_stone_and_lifts_a_bird),
        cmocka_unit_test(a_trampoline_gives_a_bird_its_speed_back_and_leaves_its_ability),
        cmocka_unit_test(a_pig_dropped_on_a_trampoline_comes_to_rest_unhurt),
        cmocka_unit_test(a_helmet_takes_most_of_a_blow_until_it_comes_off_and_all_of_one_from_above),
        cmocka_unit_test(the_puffin_shoves_without_harm_and_then_rises),
        cmocka_unit_test(the_puffin_dives_under_a_boat_and_throws_it),
        cmocka_unit_test(the_captain_blows_birds_away_while_he_is_dry_and_never_drowns),
        cmocka_unit_test(saves_rewinds_and_replays_are_exact_with_every_piece),
        cmocka_unit_test(the_editor_keeps_every_piece),
        cmocka_unit_test(a_faulty_piece_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
