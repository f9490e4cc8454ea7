/* The land, the forces on it, their wrecks, and the people who wait there. */
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/ground.h"
#include "skyraid/flights.h"

static Enemy *first_of(GameState *state, EnemyKind kind) {
    for (Enemy *enemy = state->enemies; enemy < state->enemies + state->enemy_count; enemy++) {
        if (enemy->kind == kind) {
            return enemy;
        }
    }
    return NULL;
}

/* Of a point in the field, from the top of this leg's picture. */
static float depth_in_leg(const GameState *state, int leg, Vec2 at) {
    return at.y - FIELD_HEIGHT - state->ground.scroll + (float)(leg + 1) * PLACE_HEIGHT;
}

static void a_bunker_keeps_to_its_spot_and_so_does_its_wreck(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){0});
    GameState *state = run->state;
    const Post *post = &raid_sea.route[1].posts[1];
    coast(run, SECONDS(16));
    Enemy *bunker = first_of(state, ENEMY_BUNKER);
    assert_non_null(bunker);
    assert_float_equal(bunker->at.x, post->at.x, 0.1);
    assert_float_equal(depth_in_leg(state, 1, bunker->at), post->at.y, 0.1);
    raid_damage_enemy(state, bunker, 1000, NULL);
    coast(run, SECONDS(2));
    assert_int_equal(state->ground.destroyed, 1);
    assert_int_equal(state->ground.wreck_count, 1);
    assert_float_equal(depth_in_leg(state, 1, state->ground.wrecks[0].at), post->at.y, 0.1);
    coast(run, SECONDS(10));
    assert_int_equal(state->ground.wreck_count, 0);
    run_free(run);
}

static void the_land_stands_still_for_a_mid_boss(void **unused) {
    (void)unused;
    Run *run = start_flight(STAGE_CITY, 1, (GameLoadout){0});
    coast(run, raid_mid_boss_tick(run->state));
    assert_true(run->state->ground.speed < 0.01f);
    const float scroll = run->state->ground.scroll;
    coast(run, SECONDS(5));
    assert_float_equal(run->state->ground.scroll, scroll, 0);
    run_free(run);
}

static Run *meet_person(bool two_players) {
    Run *run = start_flight(STAGE_SEA, 1, (GameLoadout){.two_players = two_players});
    coast(run, SECONDS(13));
    assert_int_equal(run->state->ground.person_count, 1);
    return run;
}

static void hover(Run *run, Ship *ship, float aside, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        ship->at = vec_add(run->state->ground.people[0].at, vec(aside, 0));
        run->state->enemy_count = 0;
        coast(run, 1);
    }
}

static void either_ship_rescues_someone_by_hovering_for_fifty_ticks(void **unused) {
    (void)unused;
    for (int seat = 0; seat < MAX_SHIPS; seat++) {
        Run *run = meet_person(seat > 0);
        hover(run, SHIP_IN_SEAT(run->state, seat), 70, 49);
        assert_int_equal(run->state->ground.rescued, 0);
        const int64_t score = run->state->tally.of[TALLY_SCORE];
        hover(run, SHIP_IN_SEAT(run->state, seat), 70, 1);
        assert_int_equal(count_events(run, EVENT_RESCUED), 1);
        assert_int_equal(run->state->ground.rescued, 1);
        assert_int_equal(run->state->ground.person_count, 0);
        assert_int_equal(run->state->tally.of[TALLY_SCORE] - score, 1000);
        run_free(run);
    }
}

static void a_hoist_unwinds_outside_the_ring(void **unused) {
    (void)unused;
    Run *run = meet_person(false);
    hover(run, &run->state->ship, 0, 30);
    hover(run, &run->state->ship, 74, 10);
    assert_int_equal(run->state->ground.people[0].hoist_ticks, 20);
    run_free(run);
}

/* The medals count on this. */
static void every_post_and_person_of_a_route_comes_in_and_has_time_to_be_reached(void **unused) {
    (void)unused;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        Run *run = start_flight(stage, 1, (GameLoadout){0});
        GameState *state = run->state;
        const StagePlan *plan = raid_plan(state);
        int posts = 0;
        for (int i = 0; i < plan->leg_count * MAX_POSTS; i++) {
            posts += plan->route[i / MAX_POSTS].posts[i % MAX_POSTS].at.y > 0;
        }
        while (state->wave_ticks < raid_boss_tick(state)) {
            const Person *first = &state->ground.people[0];
            state->ship.at = state->ground.person_count > 0 && first->at.y > FIELD_HEIGHT / 2 ? first->at : SHIP_START;
            state->boss.mode = BOSS_ABSENT;
            coast(run, 1);
        }
        assert_int_equal(state->ground.met, posts);
        assert_int_equal(state->ground.rescued, raid_people_in(plan));
        assert_true(posts >= 10 && raid_people_in(plan) >= 5);
        run_free(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bunker_keeps_to_its_spot_and_so_does_its_wreck),
        cmocka_unit_test(the_land_stands_still_for_a_mid_boss),
        cmocka_unit_test(either_ship_rescues_someone_by_hovering_for_fifty_ticks),
        cmocka_unit_test(a_hoist_unwinds_outside_the_ring),
        cmocka_unit_test(every_post_and_person_of_a_route_comes_in_and_has_time_to_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
