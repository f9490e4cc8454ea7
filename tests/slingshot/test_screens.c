/* What the view works out from a level: the edges of its land, its rooms and its dressing. */
#include "base/memory.h"
#include "fixtures.h"
#include "games/slingshot/view/hint.h"
#include "games/slingshot/view/set.h"

static Set *set_of(const Run *run) {
    Set *set = allocate(sizeof *set);
    sling_build_set(set, run->level);
    return set;
}

static float open_length(const Outcrop *outcrop, Vec2 outward) {
    float length = 0;
    for (int i = 0; i < outcrop->edge_count; i++) {
        const Edge edge = outcrop->edges[i];
        length += vec_dot(edge.outward, outward) > 0.9f ? vec_distance(edge.from, edge.to) : 0;
    }
    return length;
}

static void walls_that_touch_have_edges_only_where_they_lie_open(void **unused) {
    (void)unused;
    /* A post 62 wide and 186 high, and a shelf as long as that, which leaves its top to the right. */
    Run *run = start_level(THREE_PLAIN_BIRDS, SAFE_PIG WALL(0, -2.57, 1, 3) WALL(1.24, -1.95, 3, 1));
    Set *set = set_of(run);
    const Outcrop *outcrop = &set->terrain.outcrop;
    assert_float_equal(open_length(outcrop, vec(0, -1)), 248, 3);
    assert_float_equal(open_length(outcrop, vec(0, 1)), 186, 3);
    assert_float_equal(open_length(outcrop, vec(-1, 0)), 186, 3);
    assert_float_equal(open_length(outcrop, vec(1, 0)), 186, 5);
    assert_int_equal(set->terrain.roof_count, 1);
    free(set);
    run_free(run);
}

/* What looks solid must be solid, give or take a rock's bulge. */
static void no_rock_of_the_campaign_stands_far_out_of_its_wall(void **unused) {
    (void)unused;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        Set *set = set_of(run);
        const Terrain *terrain = &set->terrain;
        assert_true((terrain->rock_count > 0) == (run->level->wall_count > 0));
        assert_true(terrain->rock_count < MAX_ROCKS);
        for (int i = 0; i < 8 * terrain->rock_count; i++) {
            const Rock *rock = &terrain->rocks[i / 8];
            const Vec2 near_rim = vec_add(rock->at, vec_polar((float)i * TAU / 8, max_float(rock->radius - 16, 0)));
            if (!sling_outcrop_covers(&terrain->outcrop, near_rim)) {
                fail_msg("%s: a rock stands out at %g, %g", sling_levels[index].name, near_rim.x, near_rim.y);
            }
        }
        free(set);
        run_free(run);
    }
}

static void more_walls_than_can_be_sculpted_stay_within_the_limits(void **unused) {
    (void)unused;
    Bytes walls = {0};
    bytes_format(&walls, SAFE_PIG WALL(0, 60, 300, 100));
    for (int i = 0; i < 2 * MAX_SLABS; i++) {
        bytes_format(&walls, "<Platform x='%d' y='%d' scaleX='1.2'/>", i % 20 - 8, i / 20 - 2);
    }
    Run *run = start_level(THREE_PLAIN_BIRDS, bytes_text(&walls));
    Set *set = set_of(run);
    assert_int_equal(set->terrain.outcrop.slab_count, MAX_SLABS);
    assert_int_equal(set->terrain.outcrop.edge_count, MAX_EDGES);
    assert_int_equal(set->terrain.roof_count, MAX_HOLLOWS);
    assert_in_range(set->terrain.rock_count, 1, MAX_ROCKS);
    free(set);
    run_free(run);
    bytes_free(&walls);
}

static void a_room_lies_between_two_posts_and_goes_when_they_fall(void **unused) {
    (void)unused;
    Run *run = start_run(&slingshot_rules, "hut", 1);
    Set *set = set_of(run);
    const Room *room = &set->rooms.list[0];
    assert_int_equal(set->rooms.count, 4);
    assert_float_equal(room->area.x, -81, 0.1f);
    assert_float_equal(room->area.w, 162, 0.1f);
    assert_float_equal(room->area.h, 206, 0.1f);
    assert_true(sling_steadiness(run->level, &run->state->arena, room->bodies[0]) == 1);
    take_shot(run, run->level->win.shots[0], EVENT_BREAK);
    assert_true(sling_steadiness(run->level, &run->state->arena, room->bodies[0]) == 0);
    free(set);
    run_free(run);
}

static void every_built_in_level_is_dressed_and_lies_in_its_own_country(void **unused) {
    (void)unused;
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        assert_int_not_equal(sling_dressing_of(index)->props[0].kind, PROP_NONE);
        assert_ptr_equal(sling_landscape_at(index)->country, &sling_countries[sling_region_of(index)]);
    }
    assert_int_equal(sling_dressing_of(-1)->props[0].kind, PROP_NONE);
}

static void the_hint_follows_the_bird_off_a_trampoline(void **unused) {
    (void)unused;
    Run *run = start_run(&slingshot_rules, "sender", 1);
    HintPath path = {0};
    run->state->hinted = true;
    sling_trace_hint(&path, run->state, run->level);
    take_shot(run, run->level->win.shots[0], EVENT_BOUNCE);
    assert_true(path.dots[0].x > run->level->sling.x && path.end.x < run->level->sling.x);
    for (int i = 0; i < path.dot_count - 1; i++) {
        assert_memory_equal(&path.dots[i], &run->state->trail[i].at, sizeof(Vec2));
    }
    run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_that_touch_have_edges_only_where_they_lie_open),
        cmocka_unit_test(no_rock_of_the_campaign_stands_far_out_of_its_wall),
        cmocka_unit_test(more_walls_than_can_be_sculpted_stay_within_the_limits),
        cmocka_unit_test(a_room_lies_between_two_posts_and_goes_when_they_fall),
        cmocka_unit_test(every_built_in_level_is_dressed_and_lies_in_its_own_country),
        cmocka_unit_test(the_hint_follows_the_bird_off_a_trampoline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
