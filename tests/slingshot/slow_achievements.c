/* Every achievement is earned by play: the stored wins, and a hunt for golden eggs. */
#include "core/progress.h"
#include "fixtures.h"
#include "games/slingshot/rules/world.h"
#include "tools/careers.h"

#include <stdio.h>

enum { LONG_ENOUGH_TICKS = 20000, EGGS_WANTED = 3, LONGEST_EGG_FLIGHT = 5 * TICKS_PER_SECOND };

static bool takes_egg(const Run *run, Shot shot) {
    World *world =
        sling_world_launch(run->level, &run->state->arena, run->level->layout.birds[0], sling_shot_aim(shot));
    const Flight *flight = sling_world_flight(world);
    while (flight->ticks < LONGEST_EGG_FLIGHT && flight->flyers[0].landed_ticks == 0 && !flight->flyers[0].gone &&
           !sling_world_arena(world)->egg_taken) {
        sling_world_step(world, false, NULL);
    }
    const bool taken = sling_world_arena(world)->egg_taken;
    sling_world_free(world);
    return taken;
}

/* Straight at it, by either arc, with more and more power. */
static bool find_egg_shot(const Run *run, Shot *shot) {
    for (int attempt = 0; attempt <= 41; attempt++) {
        Aim aim;
        const float power = floorf((float)attempt / 2) / 20;
        if (sling_aim_at(run->level->sling, sling_layout_egg(&run->level->layout), power, attempt % 2, &aim)) {
            const Vec2 pull = sling_pull_from_aim(aim);
            *shot = (Shot){.pull_x = round_to_int(pull.x), .pull_y = round_to_int(pull.y)};
            if (takes_egg(run, *shot)) {
                return true;
            }
        }
    }
    return false;
}

static void hunt_egg(Progress *progress, int index) {
    Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
    Shot shot;
    if (run->level->layout.egg_count > 0 && find_egg_shot(run, &shot)) {
        take_shot(run, shot, EVENT_GOLDEN_EGG);
        run_bot_until(run, LONG_ENOUGH_TICKS);
        count_new_run(progress, run);
    }
    run_free(run);
}

static void every_achievement_can_be_earned(void **unused) {
    (void)unused;
    GameProgress own = {0};
    Progress progress = {.own = &own};
    int collapses = 0;
    assert_int_equal(progress_award(&slingshot_rules, &progress), 0);
    for (int index = 0; index < CAMPAIGN_LEVELS; index++) {
        Run *run = start_run(&slingshot_rules, sling_levels[index].name, 1);
        run_bot_until(run, LONG_ENOUGH_TICKS);
        for (int replay = 0; replay < 3; replay++) {
            count_new_run(&progress, run);
        }
        bool collapsed = false;
        for (int shot = 0; shot < run->state->launch_count; shot++) {
            collapsed = collapsed || run->state->launches[shot].chain.climax_tick > 0;
        }
        collapses += collapsed;
        run_free(run);
    }
    for (int index = 3 * LEVELS_PER_REGION; index < CAMPAIGN_LEVELS && sling_eggs_found(&progress) < EGGS_WANTED;
         index++) {
        hunt_egg(&progress, index);
    }
    printf("%d of %d stored wins have a big collapse\n", collapses, CAMPAIGN_LEVELS);
    int earned = 0;
    for (const Achievement *each = sling_achievements; each < sling_achievements + SLING_ACHIEVEMENT_COUNT; each++) {
        printf("%s: %d of %d\n", each->name, (int)each->measure(&progress), (int)each->goal);
        earned += each->measure(&progress) >= each->goal;
    }
    assert_int_equal(earned, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_achievement_can_be_earned)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
