#include "fixtures.h"

Bytes level_text(const char *birds, const char *objects) {
    Bytes text = {0};
    bytes_format(&text, "<Level><Birds>%s</Birds><Slingshot x='-8' y='-2'/>\n<GameObjects>\n", birds);
    bytes_format(&text, "%s</GameObjects></Level>\n", objects);
    return text;
}

Run *start_level(const char *birds, const char *objects) {
    Bytes text = level_text(birds, objects);
    const Path path = scratch_file("level.xml", bytes_text(&text));
    bytes_free(&text);
    return start_run(&slingshot_rules, path.text, 1);
}

void point(Run *run, ActionSet held, Vec2 at) {
    run_step(run, (Input){held, .pointer_x = (int16_t)at.x, .pointer_y = (int16_t)at.y});
}

Vec2 sling_on_screen(const Run *run) {
    const Vec2 at = sling_to_screen(run->state->camera.shown, run->level->sling);
    return vec(floorf(at.x), floorf(at.y));
}

void let_fly(Run *run, Shot shot) {
    const Vec2 from = sling_on_screen(run), to = vec_add(from, vec((float)shot.pull_x, (float)shot.pull_y));
    point(run, ACTION(ACTION_DRAG), from);
    point(run, ACTION(ACTION_DRAG), to);
    point(run, 0, to);
    assert_int_equal(run->state->phase, PHASE_FLYING);
}

Shot shot_at(const Run *run, Vec2 target, bool high_arc) {
    Aim aim;
    assert_true(sling_aim_at(run->level->sling, target, 1, high_arc, &aim));
    const Vec2 pull = vec_scale(sling_pull_from_aim(aim), 8);
    return (Shot){.pull_x = round_to_int(pull.x), .pull_y = round_to_int(pull.y)};
}

int take_shot(Run *run, Shot shot, EventKind counted) {
    int count = 0;
    let_fly(run, shot);
    while (run->state->phase == PHASE_FLYING || run->state->phase == PHASE_TALLY) {
        const bool now = run->state->phase == PHASE_FLYING && run->state->flight.ticks + 1 == shot.ability_tick;
        hold(run, now ? ACTION(ACTION_FIRE) : 0, 1);
        count += count_events(run, (int)counted);
    }
    return count;
}

Shot random_shot(Random *random) {
    Shot shot;
    shot.pull_x = random_int(random, -160, -20);
    shot.pull_y = random_int(random, -10, 130);
    shot.ability_tick = random_int(random, 1, 150);
    return shot;
}
