/* Each set piece, won and failed. */
#include "games/skyraid/rules/set_pieces/parts.h"
#include "games/skyraid/rules/ship.h"
#include "skyraid/flights.h"

static Run *begin(RaidStage stage, GameLoadout loadout) {
    Run *run = start_flight((int)stage, 1, loadout);
    run->state->wave_ticks = raid_set_piece_tick(run->state) - 1;
    coast(run, 1);
    assert_int_equal(count_events(run, EVENT_SET_PIECE_BEGINS), 1);
    return run;
}

static int destroy_all(GameState *state, EnemyKind kind) {
    int count = 0;
    for (int i = 0; i < state->enemy_count; i++) {
        if (state->enemies[i].kind == kind && state->enemies[i].health > 0) {
            raid_damage_enemy(state, &state->enemies[i], 1e6f, NULL);
            count++;
        }
    }
    return count;
}

static void each_is_failed_by_a_ship_that_does_nothing_and_the_stage_goes_on(void **unused) {
    (void)unused;
    for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
        Run *run = begin(stage, (GameLoadout){0});
        coast(run, raid_set_piece(run->state)->ticks - 2);
        assert_int_equal(run->state->set_piece.status, SET_PIECE_ON);
        coast(run, 1);
        assert_int_equal(run->state->set_piece.status, SET_PIECE_FAILED);
        const int wave_ticks = run->state->wave_ticks;
        coast(run, 1);
        assert_int_equal(run->state->wave_ticks, wave_ticks + 1);
        run_free(run);
    }
}

static void the_battleship_holds_the_stage_and_opens_its_bridge_after_the_last_gun(void **unused) {
    (void)unused;
    Run *run = begin(STAGE_SEA, (GameLoadout){0});
    GameState *state = run->state;
    coast(run, SECONDS(5));
    assert_int_equal(state->wave_ticks, raid_set_piece_tick(state));
    assert_int_equal(destroy_all(state, ENEMY_BRIDGE), 0);
    assert_int_equal(destroy_all(state, ENEMY_DECK_GUN), 6);
    assert_int_equal(destroy_all(state, ENEMY_BRIDGE), 1);
    const int64_t score = state->tally.of[TALLY_SCORE];
    coast(run, 1);
    assert_int_equal(state->set_piece.status, SET_PIECE_WON);
    assert_int_equal(state->tally.of[TALLY_SCORE] - score, 5000);
    run_free(run);
}

static void a_canyon_wall_costs_a_life_and_its_gap_does_not(void **unused) {
    (void)unused;
    for (int inside = -1; inside <= 1; inside += 2) {
        Run *run = begin(STAGE_DESERT, (GameLoadout){0});
        GameState *state = run->state;
        while (state->set_piece.gates_passed == 0) {
            state->ship.at.x = raid_canyon_gap(state, 0).x + (float)inside;
            hold(run, 0, 1);
        }
        assert_int_equal(state->ship.lives, inside > 0 ? 2 : 1);
        assert_int_equal(state->set_piece.progress, inside > 0);
        run_free(run);
    }
}

static void the_shredder_bites_a_ship_that_lags_and_seven_kegs_wreck_it(void **unused) {
    (void)unused;
    Run *run = begin(STAGE_CITY, (GameLoadout){0});
    GameState *state = run->state;
    state->ship.barrier = true;
    state->ship.at.y = 680;
    hold(run, 0, 150);
    assert_true(state->ship.barrier);
    hold(run, 0, 20);
    assert_false(state->ship.barrier);
    assert_true(state->ship.at.y < raid_shredder_front(&state->set_piece));
    int balloons = 0;
    while (raid_set_piece_is_on(state)) {
        balloons += destroy_all(state, ENEMY_KEG_BALLOON);
        coast(run, 1);
    }
    assert_int_equal(state->set_piece.status, SET_PIECE_WON);
    assert_int_equal(balloons, 7);
    run_free(run);
}

static void a_ferry_outlives_one_torpedo_but_not_two(void **unused) {
    (void)unused;
    for (int torpedoes = 1; torpedoes <= 2; torpedoes++) {
        Run *run = begin(STAGE_STORM, (GameLoadout){0});
        GameState *state = run->state;
        for (int i = 0; i < torpedoes; i++) {
            raid_add_enemy(state, ENEMY_TORPEDO, raid_ferry_at(&state->set_piece, 0), 1);
        }
        while (raid_set_piece_is_on(state)) {
            coast(run, 1);
            destroy_all(state, ENEMY_TORPEDO);
        }
        assert_int_equal(state->set_piece.progress, 4 - torpedoes);
        assert_int_equal(state->set_piece.status, torpedoes == 1 ? SET_PIECE_WON : SET_PIECE_FAILED);
        run_free(run);
    }
}

static void nineteen_seconds_in_the_ring_keep_the_watcher_away(void **unused) {
    (void)unused;
    for (int in_ring = SECONDS(19) - 1; in_ring <= SECONDS(19); in_ring++) {
        Run *run = start_flight(STAGE_ORBIT, 1, (GameLoadout){0});
        GameState *state = run->state;
        state->wave_ticks = raid_set_piece_tick(state) - 1;
        for (int tick = 0; tick < SECONDS(30); tick++) {
            state->ship.at = tick < in_ring ? raid_uplink_at((float)tick) : vec(0, 100);
            coast(run, 1);
        }
        assert_int_equal(state->set_piece.status, in_ring == SECONDS(19) ? SET_PIECE_WON : SET_PIECE_FAILED);
        assert_int_equal(state->met_bosses[BOSS_WATCHER], in_ring < SECONDS(19));
        run_free(run);
    }
}

static void a_gust_freezes_a_ship_outside_the_lee_and_five_weathered_win(void **unused) {
    (void)unused;
    for (int missed = 1; missed <= 2; missed++) {
        Run *run = begin(STAGE_GLACIER, (GameLoadout){0});
        GameState *state = run->state;
        while (raid_set_piece_is_on(state)) {
            const int gust = state->set_piece.ticks / GUST_TICKS;
            const bool blows = state->set_piece.ticks % GUST_TICKS == GUST_BLOWS;
            const Lee lee = raid_lee(state, gust);
            const Vec2 aside = vec_scale(vec_perpendicular(lee.wind), lee.half_width + (gust < missed ? 3.0f : -3.0f));
            state->ship.at = vec_add(vec_add(lee.berg, vec_scale(lee.wind, 200)), aside);
            coast(run, 1);
            assert_true(!blows || raid_has_effect(&state->ship, EFFECT_BOUND) == (gust < missed));
        }
        assert_int_equal(state->set_piece.progress, 6 - missed);
        assert_int_equal(state->set_piece.status, missed == 1 ? SET_PIECE_WON : SET_PIECE_FAILED);
        run_free(run);
    }
}

static void a_calf_slows_its_ship_falls_with_it_and_counts_at_the_ark(void **unused) {
    (void)unused;
    Run *run = begin(STAGE_JUNGLE, (GameLoadout){0});
    GameState *state = run->state;
    const float free_speed = raid_ship_speed(state, &state->ship, false);
    coast(run, 120);
    state->ship.at = state->set_piece.calf_at;
    coast(run, 1);
    assert_float_equal(raid_ship_speed(state, &state->ship, false), 0.45f * free_speed, 0.001f);
    state->ship.down_ticks = 10;
    coast(run, 1);
    assert_false(raid_carries_calf(state, &state->ship));
    state->ship.down_ticks = 0;
    coast(run, 1);
    assert_int_equal(state->set_piece.progress, 0);
    state->ship.at = vec(raid_ark_at(&state->set_piece).x, 550);
    coast(run, 40);
    assert_int_equal(state->set_piece.progress, 1);
    assert_float_equal(raid_ship_speed(state, &state->ship, false), free_speed, 0);
    run_free(run);
}

static void each_hour_counts_once_and_the_hands_come_back_after_a_bomb(void **unused) {
    (void)unused;
    Run *run = begin(STAGE_CLOCKWORKS, (GameLoadout){0});
    GameState *state = run->state;
    coast(run, SECONDS(3));
    raid_clear_fire(state, NULL);
    coast(run, 1);
    assert_int_equal(state->beam_count, 3);
    state->ship.at = raid_hour_at(state, 6);
    coast(run, 5);
    assert_int_equal(state->set_piece.progress, 1);
    for (int hour = 0; hour < DIAL_HOURS; hour++) {
        assert_int_equal(state->set_piece.status, SET_PIECE_ON);
        state->ship.at = raid_hour_at(state, hour);
        coast(run, 1);
    }
    assert_int_equal(state->set_piece.status, SET_PIECE_WON);
    assert_int_equal(state->beam_count, 0);
    run_free(run);
}

static void two_bots_win_each_and_keep_the_state_in_its_ranges(void **unused) {
    (void)unused;
    for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
        Run *run = begin(stage, (GameLoadout){.rank = 1, .two_players = true});
        while (raid_set_piece_is_on(run->state) && !run_is_over(run)) {
            Error error;
            run_bot_until(run, run->tick + 10);
            if (!fields_check(raid_state_fields, run->state, &error)) {
                fail_msg("%s", error.message);
            }
        }
        assert_int_equal(run->state->set_piece.status, SET_PIECE_WON);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_failed_by_a_ship_that_does_nothing_and_the_stage_goes_on),
        cmocka_unit_test(the_battleship_holds_the_stage_and_opens_its_bridge_after_the_last_gun),
        cmocka_unit_test(a_canyon_wall_costs_a_life_and_its_gap_does_not),
        cmocka_unit_test(the_shredder_bites_a_ship_that_lags_and_seven_kegs_wreck_it),
        cmocka_unit_test(a_ferry_outlives_one_torpedo_but_not_two),
        cmocka_unit_test(nineteen_seconds_in_the_ring_keep_the_watcher_away),
        cmocka_unit_test(a_gust_freezes_a_ship_outside_the_lee_and_five_weathered_win),
        cmocka_unit_test(a_calf_slows_its_ship_falls_with_it_and_counts_at_the_ark),
        cmocka_unit_test(each_hour_counts_once_and_the_hands_come_back_after_a_bomb),
        cmocka_unit_test(two_bots_win_each_and_keep_the_state_in_its_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
