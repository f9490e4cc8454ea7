/* Enemies, stones, bosses, chains and difficulties. */
#include "games/skyraid/rules/scoring.h"
#include "skyraid/flights.h"

/* What an enemy did when it was left alone. */
typedef struct {
    Vec2 path[4];
    int bullets[BULLET_COUNT];
    int beams, launched;
} Behaviour;

static Behaviour observe(EnemyKind kind, Difficulty difficulty) {
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.difficulty = difficulty});
    GameState *state = run->state;
    Behaviour seen = {0};
    raid_add_enemy(state, kind, raid_enemies[kind].flanks ? vec(-510, 100) : vec(-100, -70), 1);
    for (int tick = 0; state->enemy_count > 0; tick++) {
        assert_true(tick < SECONDS(20));
        state->ship.effects[EFFECT_INVINCIBLE] = 2;
        hold_in_empty_sky(run, 0, 1);
        if (tick < 160) {
            seen.path[tick / 40] = state->enemies[0].at;
        }
        for (; state->bullet_count > 0; state->bullet_count--) {
            seen.bullets[state->bullets[state->bullet_count - 1].kind]++;
        }
        seen.beams += count_events(run, EVENT_BEAM_LIT);
        seen.launched = max_int(seen.launched, state->enemy_count - 1);
    }
    assert_true(state->met_enemies[kind]);
    run_free(run);
    return seen;
}

static int fire_of(const Behaviour *behaviour) {
    int signature = behaviour->beams + 10 * behaviour->launched;
    for (int kind = 0; kind < BULLET_COUNT; kind++) {
        signature = signature * 7 + behaviour->bullets[kind];
    }
    return signature;
}

static void fifteen_kinds_each_move_their_own_way_and_the_armed_ones_fire_their_own_way(void **unused) {
    (void)unused;
    Behaviour seen[ENEMY_BOULDER];
    int armed = 0;
    assert_int_equal(COUNT_OF(seen), 15);
    for (int kind = 0; kind < COUNT_OF(seen); kind++) {
        seen[kind] = observe((EnemyKind)kind, DIFFICULTY_NORMAL);
        armed += fire_of(&seen[kind]) > 0;
        for (int other = 0; other < kind; other++) {
            float apart = 0;
            for (int i = 0; i < COUNT_OF(seen[kind].path); i++) {
                apart += vec_distance(seen[kind].path[i], seen[other].path[i]);
            }
            assert_true(apart > 50);
            assert_true(fire_of(&seen[kind]) == 0 || fire_of(&seen[kind]) != fire_of(&seen[other]));
        }
    }
    assert_int_equal(armed, 11);
}

static void destroy(Run *run, EnemyKind kind) {
    raid_damage_enemy(run->state, raid_add_enemy(run->state, kind, vec(0, 100), 1), 1000, NULL);
    hold_in_empty_sky(run, 0, 1);
}

static void boulders_break_mines_burst_and_blimps_drop_a_bonus(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    const GameState *state = run->state;
    destroy(run, ENEMY_BOULDER);
    assert_int_equal(state->enemy_count, 3);
    assert_int_equal(state->enemies[2].kind, ENEMY_ROCK);
    assert_int_equal(state->tally.of[TALLY_STONES], 1);
    assert_int_equal(state->tally.of[TALLY_KILLS], 0);
    destroy(run, ENEMY_MINE);
    assert_int_equal(state->bullet_count, 8);
    destroy(run, ENEMY_BLIMP);
    assert_int_not_equal(state->pickups[state->pickup_count - 1].kind, PICKUP_COIN);
    assert_int_equal(state->tally.of[TALLY_KILLS], 2);
    run_free(run);
}

static int barriers_in_the_air(const GameState *state) {
    int count = 0;
    for (int i = 0; i < state->pickup_count; i++) {
        count += state->pickups[i].kind == PICKUP_BARRIER;
    }
    return count;
}

static void kills_earn_a_barrier_for_a_ship_that_has_none(void **unused) {
    (void)unused;
    static const int needed[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = 12, [DIFFICULTY_NORMAL] = 30, [DIFFICULTY_HARD] = 60};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int shielded = 0; shielded < 2; shielded++) {
            Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.difficulty = difficulty});
            GameState *state = run->state;
            state->ship.barrier = shielded;
            for (int kills = 1; kills <= 2 * needed[difficulty]; kills++) {
                raid_damage_enemy(state, &(Enemy){ENEMY_DART, .at = {0, 100}}, 1, NULL);
                assert_int_equal(barriers_in_the_air(state), !shielded && kills >= needed[difficulty]);
            }
            run_free(run);
        }
    }
}

static void a_broken_phase_drops_a_barrier(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    raid_summon_boss(run->state, BOSS_CRAB, NULL);
    raid_damage_boss(run->state, run->state->boss.health, NULL);
    assert_int_equal(barriers_in_the_air(run->state), 1);
    run_free(run);
}

static void aircraft_hurt_to_touch_and_hovercraft_do_not(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    raid_add_enemy(run->state, ENEMY_GUNBOAT, run->state->ship.at, 1);
    hold_in_empty_sky(run, 0, 1);
    assert_int_equal(run->state->ship.lives, 2);
    raid_add_enemy(run->state, ENEMY_DART, run->state->ship.at, 1);
    hold_in_empty_sky(run, 0, 1);
    assert_int_equal(run->state->ship.lives, 1);
    run_free(run);
}

static void a_chain_multiplies_points_until_it_lapses(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    add_dummy(run, vec(300, 100));
    for (int kill = 0; kill < 11; kill++) {
        destroy(run, ENEMY_DART);
    }
    assert_int_equal(run_summary(run).score, 10 * 50 + 2 * 50);
    for (int kill = 0; kill < 100; kill++) {
        destroy(run, ENEMY_DART);
    }
    hold_in_empty_sky(run, 0, CHAIN_TICKS - 2);
    assert_int_equal(raid_multiplier(run->state), 8);
    hold_in_empty_sky(run, 0, 1);
    assert_int_equal(raid_multiplier(run->state), 1);
    run_free(run);
}

static void harder_means_more_fire_more_health_and_more_pay(void **unused) {
    (void)unused;
    static const Difficulty rising[] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD};
    static const float health[] = {112.5f, 150, 195}, speed[] = {1.5f, 2, 2.3f};
    static const int gold[] = {70, 100, 150};
    int fewer = 0;
    for (int i = 0; i < COUNT_OF(rising); i++) {
        Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.difficulty = rising[i]});
        const int bullets = observe(ENEMY_SPINNER, rising[i]).bullets[BULLET_PELLET];
        assert_true(bullets > fewer);
        fewer = bullets;
        assert_float_equal(raid_add_enemy(run->state, ENEMY_BOMBER, vec(0, 0), 1)->health, health[i], 0.01f);
        assert_float_equal(raid_add_bullet(run->state, BULLET_ORB, vec(0, 0), 0, 2)->velocity.x, speed[i], 0.01f);
        assert_int_equal(raid_award_gold(run->state, 100), gold[i]);
        run_free(run);
    }
}

static void a_beam_is_harmless_while_it_warns(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    raid_strike_column(run->state, 0, 40);
    hold_in_empty_sky(run, 0, 55);
    assert_int_equal(run->state->ship.lives, 2);
    hold_in_empty_sky(run, 0, 1);
    assert_int_equal(run->state->ship.lives, 1);
    run_free(run);
}

static Run *meet_boss(BossKind kind) {
    Run *run = start_flight((int)kind / 2, 1, (GameLoadout){0});
    run->state->wave_ticks = (raid_is_mid_boss(kind) ? raid_mid_boss_tick : raid_boss_tick)(run->state) - 1;
    hold(run, 0, 1 + BOSS_ENTER_TICKS);
    assert_int_equal(run->state->boss.kind, kind);
    return run;
}

/* Watches for a minute without firing, and returns how many attacks did something. */
static int sit_through_phase(Run *run) {
    GameState *state = run->state;
    int attacks = 0, warned = 0;
    for (int tick = 0; tick < SECONDS(60); tick++) {
        const BossMode mode = state->boss.mode;
        state->ship.effects[EFFECT_INVINCIBLE] = 2;
        state->bullet_count = state->beam_count = state->enemy_count = 0;
        hold(run, 0, 1);
        warned += mode == BOSS_WARNING;
        if (state->bullet_count + state->beam_count > 0) {
            assert_int_equal(mode, BOSS_ATTACKING);
            attacks += warned > 0;
            assert_true(warned == 0 || warned == 50);
            warned = 0;
        }
        assert_true(raid_boss_fights(&state->boss));
    }
    return attacks;
}

static void wait_for_warning(Run *run) {
    run->state->ship.effects[EFFECT_INVINCIBLE] = SECONDS(10);
    while (run->state->boss.mode != BOSS_WARNING) {
        hold(run, 0, 1);
    }
}

static void every_boss_stays_and_warns_before_each_attack_through_all_its_phases(void **unused) {
    (void)unused;
    for (BossKind kind = 0; kind < BOSS_COUNT; kind++) {
        Run *run = meet_boss(kind);
        const int phases = raid_is_mid_boss(kind) ? 1 : 3;
        for (int phase = 0; phase < phases; phase++) {
            wait_for_warning(run);
            assert_float_equal(raid_boss_health_share(run->state), 1 - (float)phase / (float)phases, 0.001f);
            assert_true(sit_through_phase(run) >= 9);
            raid_damage_boss(run->state, 100000, NULL);
        }
        hold(run, 0, BOSS_DYING_TICKS + OUTRO_TICKS);
        assert_int_equal(run_summary(run).status, raid_is_mid_boss(kind) ? STATUS_PLAYING : STATUS_WON);
        assert_int_equal(run->state->tally.of[TALLY_BOSSES], !raid_is_mid_boss(kind));
        run_free(run);
    }
}

static void a_wrecked_gun_is_silent_until_the_next_phase(void **unused) {
    (void)unused;
    Run *run = meet_boss(BOSS_CRAB);
    raid_damage_boss_gun(run->state, 0, 260, NULL);
    hold(run, 0, BOSS_WARN_TICKS + 1);
    assert_int_equal(count_events(run, EVENT_VOLLEY), 1);
    raid_damage_boss(run->state, 100000, NULL);
    assert_float_equal(run->state->boss.gun_health[0], 260, 0);
    run_free(run);
}

static void a_last_shot_and_a_last_hit_on_one_tick_is_a_win(void **unused) {
    (void)unused;
    Run *run = meet_boss(BOSS_CRAB);
    GameState *state = run->state;
    state->boss.phase = 2;
    state->boss.health = 1;
    state->ship.lives = 1;
    state->shots[state->shot_count++] = (Shot){.at = state->boss.at};
    raid_add_bullet(state, BULLET_ORB, state->ship.at, 0, 0);
    raid_add_enemy(state, ENEMY_DART, state->ship.at, 1);
    hold(run, 0, SECONDS(6));
    assert_int_equal(run_summary(run).status, STATUS_WON);
    run_free(run);
}

static void over_two_thousand_bullets_fly_in_a_small_state(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    const Pattern ring = {BULLET_PELLET, AIM_DOWN, .count = 2500, .speed = 1};
    raid_fire_volley(run->state, &ring, vec(0, 200), 0, 1, NULL);
    hold_in_empty_sky(run, 0, 100);
    assert_int_equal(run->state->bullet_count, 2500);
    assert_true(sizeof(GameState) < 100000);
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fifteen_kinds_each_move_their_own_way_and_the_armed_ones_fire_their_own_way),
        cmocka_unit_test(boulders_break_mines_burst_and_blimps_drop_a_bonus),
        cmocka_unit_test(kills_earn_a_barrier_for_a_ship_that_has_none),
        cmocka_unit_test(a_broken_phase_drops_a_barrier),
        cmocka_unit_test(aircraft_hurt_to_touch_and_hovercraft_do_not),
        cmocka_unit_test(a_chain_multiplies_points_until_it_lapses),
        cmocka_unit_test(harder_means_more_fire_more_health_and_more_pay),
        cmocka_unit_test(a_beam_is_harmless_while_it_warns),
        cmocka_unit_test(every_boss_stays_and_warns_before_each_attack_through_all_its_phases),
        cmocka_unit_test(a_wrecked_gun_is_silent_until_the_next_phase),
        cmocka_unit_test(a_last_shot_and_a_last_hit_on_one_tick_is_a_win),
        cmocka_unit_test(over_two_thousand_bullets_fly_in_a_small_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
