/* Ropes, chains, balloons, hinges, bolts and motors: what each does, in a shot and in a file. */
#include "fixtures.h"
#include "games/slingshot/rules/layout_writer.h"

#define IRON(type, x, y, scale_x, scale_y)                                                                             \
    "<Block type='" type "' x='" #x "' y='" #y "' scaleX='" #scale_x "' scaleY='" #scale_y "'/>\n"
#define JOINT(kind, x, y, more) "<" kind " x='" #x "' y='" #y "' " more "/>\n"
#define SPAN(kind, x, y, to_x, to_y, more) JOINT(kind, x, y, "toX='" #to_x "' toY='" #to_y "' " more)

/* It weighs 3.925. */
#define HANGING_BALL(kind, more) IRON("IronBall", 0, 0, 1, 1) SPAN(kind, 0, 3, 0, 0.4, more)
#define HANGING_LOW(x) IRON("Wheel", x, -3.1, 0.5, 0.5) SPAN("Rope", x, -2.2, x, -3.1, "")
/* It weighs 0.3025 * 2.8 = 0.847. */
#define CRATE "<Block type='SquareSmall' material='stone' x='0' y='-3.225' scaleX='1.279' scaleY='1.279'/>\n"
#define GATE(more) IRON("Girder", 4, 0, 1, 1) JOINT("Motor", 3.2, 0, "turn='90' seconds='2' " more)
#define BUTTON "buttonX='-3' buttonY='1'"

static const Body *first_body(const Run *run) { return &run->state->arena.bodies[0]; }

static int shoot(Run *run, Vec2 target, EventKind counted) {
    return take_shot(run, shot_at(run, target, false), counted);
}

static void a_bird_cuts_a_rope_without_slowing_but_not_a_chain(void **unused) {
    (void)unused;
    Run *rope = start_level(THREE_PLAIN_BIRDS, HANGING_BALL("Rope", "") SAFE_PIG);
    Run *chain = start_level(THREE_PLAIN_BIRDS, HANGING_BALL("Chain", "") SAFE_PIG);
    assert_int_equal(take_shot(rope, deliberate_miss, EVENT_SNAP), 0);
    assert_float_equal(first_body(rope)->at.y, 0, 0.01f);
    assert_int_equal(shoot(rope, vec(0, 2), EVENT_SNAP), 1);
    assert_int_equal(shoot(chain, vec(0, 2), EVENT_SNAP), 0);
    assert_float_equal(first_body(rope)->at.y, GROUND_Y + 0.5f, 0.01f);
    assert_float_equal(first_body(chain)->at.y, 0, 0.01f);
    const int last = rope->state->trail_count - 1;
    assert_true(rope->state->trail[last].at.x > 5);
    assert_memory_equal(&rope->state->trail[last].at, &chain->state->trail[last].at, sizeof(Vec2));
    assert_int_equal(shoot(rope, vec(0, 2), EVENT_SNAP), 0);
    run_free(rope);
    run_free(chain);
}

static void a_rope_holds_its_strength_and_no_more(void **unused) {
    (void)unused;
    Run *strong = start_level(THREE_PLAIN_BIRDS, HANGING_BALL("Rope", "strength='4.1'") SAFE_PIG);
    Run *frail = start_level(THREE_PLAIN_BIRDS, HANGING_BALL("Rope", "strength='2'") SAFE_PIG);
    assert_true(sling_level_stands(strong->level));
    assert_false(sling_level_stands(frail->level));
    assert_true(frail->state->arena.links[0].broken);
    assert_int_equal(take_shot(strong, shot_at(strong, vec(-0.35f, 0.6f), true), EVENT_SNAP), 1);
    run_free(strong);
    run_free(frail);
}

static void a_blast_cuts_a_rope_but_not_through_a_wall(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS,
                           TNT(0, -3.225) WALL(0.4, -3.2, 0.3, 2) HANGING_LOW(-1.2) HANGING_LOW(1.2) SAFE_PIG);
    assert_int_equal(take_shot(run, shot_at(run, vec(-0.1f, -3), true), EVENT_BLAST), 1);
    assert_true(run->state->arena.links[0].broken);
    assert_false(run->state->arena.links[1].broken);
    run_free(run);
}

static void a_pendulum_is_brought_to_rest_where_it_would_hang(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, HANGING_BALL("Chain", "") SAFE_PIG);
    shoot(run, vec(0, 0), EVENT_SNAP);
    assert_in_range(run->tick, SWING_TICKS, 8 * TICKS_PER_SECOND);
    assert_true(vec_length(first_body(run)->at) < 0.1f);
    run_free(run);
}

static void a_balloon_carries_its_lift_and_bursts_over_the_level(void **unused) {
    (void)unused;
    Run *weak = start_level(THREE_PLAIN_BIRDS, CRATE SPAN("Balloon", 0, -1, 0, -3.1, "lift='0.8'") SAFE_PIG);
    assert_true(sling_level_stands(weak->level));
    assert_int_equal(shoot(weak, vec(0, -0.8f), EVENT_POP), 1);
    run_free(weak);

    Run *run = start_level(
        THREE_PLAIN_BIRDS,
        CRATE SPAN("Balloon", 0, 1, 0, -1, "") "<Bounds left='-9' right='9' top='6'/>" IRON("Girder", 3, -1, 0.5, 1)
            SPAN("Balloon", 3, 1, 3, -1, "") SPAN("Rope", 3, -1, 3, -3.5, "") SAFE_PIG);
    assert_true(sling_level_stands(run->level));
    let_fly(run, shot_at(run, vec(3, -2), false));
    while (run->state->phase == PHASE_FLYING && count_events(run, EVENT_POP) == 0) {
        hold(run, 0, 1);
    }
    assert_float_equal(run->state->arena.links[2].balloon.y, 6 + BALLOON_HEADROOM, 0.1f);
    assert_float_equal(run->state->arena.bodies[1].at.y, 4 + BALLOON_HEADROOM, 0.1f);
    run_free(run);
}

static void a_joint_goes_with_the_block_that_it_held(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, IRON("IronBall", 0, -1, 1, 1) BLOCK("SquareSmall", "ice", 0, 1, 0)
                                                  JOINT("Bolt", 0, 1, "") SPAN("Chain", 0, 1, 0, -1, "") SAFE_PIG);
    assert_int_equal(shoot(run, vec(0, 1), EVENT_UNDONE), 2);
    assert_float_equal(first_body(run)->at.y, GROUND_Y + 0.5f, 0.01f);
    run_free(run);
}

static void a_seesaw_turns_about_its_hinge_and_iron_never_breaks(void **unused) {
    (void)unused;
    Run *run = start_level(BIRD("BirdBlack") BIRD("BirdRed"),
                           IRON("Girder", 0, -2.5, 2, 1) JOINT("Hinge", 0, -2.5, "") SAFE_PIG);
    take_shot(run, shot_at(run, vec(1.5f, -2.2f), true), EVENT_BLAST);
    assert_true(vec_distance(first_body(run)->at, vec(0, -2.5f)) < 0.005f);
    assert_true(fabsf(first_body(run)->angle) > 0.05f && first_body(run)->health == 1);
    run_free(run);
}

#define CART                                                                                                           \
    IRON("Girder", 0, -3.1, 1, 1)                                                                                      \
    IRON("Wheel", -0.8, -3.1, 1, 1) IRON("Wheel", 0.8, -3.1, 1, 1) JOINT("Hinge", 0.8, -3.1, "")

static void a_driven_wheel_moves_its_cart_by_its_turns(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, CART JOINT("Motor", -0.8, -3.1, "turn='-360' seconds='3'") SAFE_PIG);
    assert_int_equal(take_shot(run, deliberate_miss, EVENT_MOTOR), 1);
    assert_float_equal(first_body(run)->at.x, 0.8f * PI, 0.03f);
    take_shot(run, deliberate_miss, EVENT_MOTOR);
    assert_float_equal(first_body(run)->at.x, 1.6f * PI, 0.06f);
    run_free(run);
}

static void a_bulls_eye_sets_off_one_run_and_a_bolted_part_goes_along(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS BIRD("BirdRed"),
                           GATE(BUTTON) IRON("Girder", 4.9, 0.2, 0.5, 1) JOINT("Bolt", 4.9, 0.1, "") SAFE_PIG);
    assert_int_equal(take_shot(run, deliberate_miss, EVENT_MOTOR), 0);
    for (int quarters = 1; quarters <= 3; quarters++) {
        assert_int_equal(take_shot(run, shot_at(run, vec(-3, 1), true), EVENT_MOTOR), 1);
        assert_int_equal(run->state->arena.links[1].running_ticks, 0);
        for (int body = 0; body < 2; body++) {
            const Vec2 heading = vec_polar(run->state->arena.bodies[body].angle, 1);
            assert_true(vec_distance(heading, vec_polar((float)quarters * PI / 2, 1)) < 0.02f);
        }
    }
    run_free(run);
}

static void a_falling_block_sets_off_a_motor(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, HANGING_BALL("Rope", "") GATE("buttonX='0' buttonY='-2'") SAFE_PIG);
    assert_int_equal(shoot(run, vec(0, 2.6f), EVENT_MOTOR), 1);
    run_free(run);
}

static void a_motor_with_one_run_is_then_spent(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, GATE(BUTTON " runs='1'") SAFE_PIG);
    assert_int_equal(shoot(run, vec(-3, 1), EVENT_MOTOR), 1);
    assert_int_equal(shoot(run, vec(-3, 1), EVENT_MOTOR), 0);
    assert_float_equal(first_body(run)->angle, PI / 2, 0.02f);
    run_free(run);
}

static void a_hinged_girder_comes_down_on_the_ground(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, IRON("Girder", 1, -2.5, 1.5, 1) JOINT("Hinge", -0.4, -2.5, "") SAFE_PIG);
    const Body *girder = first_body(run);
    assert_float_equal(girder->at.y + vec_rotate(vec(1.5f, -0.125f), girder->angle).y, GROUND_Y, 0.01f);
    run_free(run);
}

static void the_parts_of_one_cart_may_overlap(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, CART JOINT("Hinge", -0.8, -3.1, "") IRON("IronBall", 0, -2.6, 1.2, 1.2)
                                                  JOINT("Bolt", 0, -3.1, "") SAFE_PIG);
    assert_true(sling_level_stands(run->level));
    assert_float_equal(vec_distance(first_body(run)->at, vec(0, -3.1f)), 0, 0.02f);
    run_free(run);
}

static void the_ringmaster_loses_one_act_to_a_shot_and_then_cues_his_motor(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, GATE("") PIG("BossRingmaster", 0, -2.77) IRON("IronBall", 0, 2, 2, 2)
                                                  SPAN("Rope", 0, 5, 0, 2, ""));
    assert_int_equal(take_shot(run, deliberate_miss, EVENT_MOTOR), 0);
    assert_int_equal(shoot(run, vec(0, 4), EVENT_WHIP), 1);
    assert_true(sling_boss_health(run->level, &run->state->arena) == 2.0f / RINGMASTER_ACTS);
    assert_float_equal(first_body(run)->angle, PI / 2, 0.02f);
    run_free(run);
}

static void iron_does_not_raise_what_the_stars_ask_for(void **unused) {
    (void)unused;
    Run *bare = start_level(THREE_PLAIN_BIRDS, SAFE_PIG), *with_cart = start_level(THREE_PLAIN_BIRDS, CART SAFE_PIG);
    assert_int_equal(with_cart->level->three_star_score, bare->level->three_star_score);
    run_free(bare);
    run_free(with_cart);
}

#define EVERY_JOINT                                                                                                    \
    HANGING_BALL("Rope", "slack='0.1' strength='9'")                                                                   \
    CART JOINT("Motor", -0.8, -3.1, "turn='-200' seconds='1'") GATE(BUTTON) IRON("Girder", 4.9, 0.2, 0.5, 1)           \
        JOINT("Bolt", 4.9, 0.1, "") PIG("BasicSmall", 2, 0) SPAN("Balloon", 2, 2, 2, 0, "lift='0.5'")                  \
            SPAN("Chain", 2, 0, 0.3, -3.1, "") SAFE_PIG

static void saves_rewinds_and_replays_are_exact_with_every_joint(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, EVERY_JOINT);
    const Shot shots[] = {shot_at(run, vec(-3, 1), false), shot_at(run, vec(0, 1.5f), false),
                          shot_at(run, vec(2, 2.4f), false)};
    run_free(run);
    run = play_with_interruptions(THREE_PLAIN_BIRDS, EVERY_JOINT, shots, COUNT_OF(shots));
    assert_true(run->state->arena.links[0].broken);
    run_free(run);
}

static void a_save_whose_joint_holds_a_missing_block_is_refused(void **unused) {
    (void)unused;
    Run *run = start_level(THREE_PLAIN_BIRDS, HANGING_BALL("Rope", "") SAFE_PIG);
    Error error;
    run->state->before.bodies[0].health = 0;
    assert_false(sling_validate(run->state, run->level, &error));
    run_free(run);
}

static void the_editor_keeps_every_joint_even_one_that_holds_nothing(void **unused) {
    (void)unused;
    Bytes text = level_text(THREE_PLAIN_BIRDS, EVERY_JOINT JOINT("Hinge", 9, 9, ""));
    Layout layouts[2] = {0};
    for (int i = 0; i < 2; i++) {
        Margins margins = {0};
        Error error;
        int line = 0;
        assert_true(sling_layout_read_whole(&layouts[i], &margins, &text, &line, &error));
        bytes_free(&text);
        text = sling_layout_write(&layouts[i], &margins);
        sling_margins_free(&margins);
    }
    assert_memory_equal(layouts[0].joints, layouts[1].joints, sizeof layouts[0].joints);
    assert_int_equal(layouts[1].joint_counts[JOINT_HINGE], 2);
    assert_contains(text.data, "<Motor x=\"-0.8\" y=\"-3.1\" turn=\"-200\" seconds=\"1\" />");
    assert_contains(text.data, "<Block type=\"Wheel\" x=");
    bytes_free(&text);
    sling_layout_free(&layouts[0]);
    sling_layout_free(&layouts[1]);
}

static void a_faulty_joint_is_refused_with_its_line_and_cause(void **unused) {
    (void)unused;
    expect_refusal(JOINT("Hinge", 1, 1, "") SAFE_PIG, 3, "must hold a block");
    expect_refusal(CRATE SPAN("Rope", -0.2, -3.2, 0.2, -3.2, "") SAFE_PIG, 4, "to something else");
    expect_refusal(CRATE SPAN("Chain", 0, -3, 0, -2.9, "") SAFE_PIG, 4, "0.2 apart");
    expect_refusal(CRATE JOINT("Rope", 0, -3, "toX='1'") SAFE_PIG, 4, "has no toY");
    expect_refusal(CRATE SPAN("Balloon", 0, 0, 0, -3, "lift='21'") SAFE_PIG, 4, "from 0.1 to 20");
    expect_refusal(CRATE JOINT("Bolt", 0, -3, "lift='1'") SAFE_PIG, 4, "unknown attribute 'lift'");
    expect_refusal(GATE("buttonX='1'") SAFE_PIG, 4, "both buttonX and buttonY");
    expect_refusal(GATE("runs='1.5'") SAFE_PIG, 4, "whole number");
    Bytes many = {0};
    bytes_format(&many, CRATE SAFE_PIG);
    for (int i = 0; i <= MAX_JOINTS_OF_A_KIND; i++) {
        bytes_format(&many, JOINT("Hinge", 0, -3, ""));
    }
    expect_refusal(many.data, 5 + MAX_JOINTS_OF_A_KIND, "more than 40 <Hinge>");
    bytes_free(&many);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bird_cuts_a_rope_without_slowing_but_not_a_chain),
        cmocka_unit_test(a_rope_holds_its_strength_and_no_more),
        cmocka_unit_test(a_blast_cuts_a_rope_but_not_through_a_wall),
        cmocka_unit_test(a_pendulum_is_brought_to_rest_where_it_would_hang),
        cmocka_unit_test(a_balloon_carries_its_lift_and_bursts_over_the_level),
        cmocka_unit_test(a_joint_goes_with_the_block_that_it_held),
        cmocka_unit_test(a_seesaw_turns_about_its_hinge_and_iron_never_breaks),
        cmocka_unit_test(a_driven_wheel_moves_its_cart_by_its_turns),
        cmocka_unit_test(a_bulls_eye_sets_off_one_run_and_a_bolted_part_goes_along),
        cmocka_unit_test(a_falling_block_sets_off_a_motor),
        cmocka_unit_test(a_motor_with_one_run_is_then_spent),
        cmocka_unit_test(a_hinged_girder_comes_down_on_the_ground),
        cmocka_unit_test(the_parts_of_one_cart_may_overlap),
        cmocka_unit_test(the_ringmaster_loses_one_act_to_a_shot_and_then_cues_his_motor),
        cmocka_unit_test(iron_does_not_raise_what_the_stars_ask_for),
        cmocka_unit_test(saves_rewinds_and_replays_are_exact_with_every_joint),
        cmocka_unit_test(a_save_whose_joint_holds_a_missing_block_is_refused),
        cmocka_unit_test(the_editor_keeps_every_joint_even_one_that_holds_nothing),
        cmocka_unit_test(a_faulty_joint_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
