#include "games/squash/rules/drill.h"

enum { COUNTED_SECONDS = 5 };

static bool is_taken(const Drill *drill, int placed, Target wanted) {
    for (int i = 0; i < placed; i++) {
        if (drill->targets[i].column == wanted.column && drill->targets[i].shot == wanted.shot) {
            return true;
        }
    }
    return false;
}

/* A free place; so never that of the target it replaces. `serial` counts the run's targets from 1. */
static Target next_target(const Drill *drill, int placed, int serial, Random *random) {
    Target target = {.golden = serial % GOLDEN_TARGET_EVERY == 0};
    do {
        target.column = random_int(random, 0, TARGET_COLUMNS - 1);
        target.shot = serial <= DRIVE_ONLY_TARGETS ? SHOT_DRIVE : (Shot)random_int(random, 0, TARGET_ROWS - 1);
    } while (is_taken(drill, placed, target));
    return target;
}

void squash_drill_start(Drill *drill, Random *random) {
    drill->ticks_left = RALLY_TICKS;
    for (int i = 0; i < TARGET_COUNT; i++) {
        drill->targets[i] = next_target(drill, i, i + 1, random);
    }
}

int squash_drill_target_at(const Drill *drill, Shot shot, float x) {
    int found = -1;
    float least_gap = TARGET_HALF_WIDTH + BALL_RADIUS;
    for (int i = 0; i < TARGET_COUNT; i++) {
        const float gap = fabsf(x - target_x(drill->targets[i]));
        if (drill->targets[i].shot == shot && gap <= least_gap) {
            least_gap = gap;
            found = i;
        }
    }
    return found;
}

void squash_drill_strike(Drill *drill, const Ball *ball, Random *random, Events *events) {
    const int index = squash_drill_target_at(drill, ball->shot, ball->at.x);
    if (index < 0) {
        return;
    }
    const Target target = drill->targets[index];
    const int score = (target.golden ? GOLDEN_TARGET_SCORE : TARGET_SCORE) * drill_multiplier(drill);
    drill->score = min_int(drill->score + score, MAX_RALLY_SCORE);
    drill->ticks_left = min_int(drill->ticks_left + (target.golden ? GOLDEN_TARGET_TICKS : 0), RALLY_TICKS);
    drill->streak = count_up(drill->streak);
    drill->broken = count_up(drill->broken);
    drill->targets[index] = next_target(drill, TARGET_COUNT, TARGET_COUNT + drill->broken, random);
    emit(events,
         (Event){.kind = EVENT_TARGET, .detail = index, .amount = (float)score, .at = vec(target_x(target), 0)});
}

bool squash_drill_tick(Drill *drill, Events *events) {
    count_down(&drill->ticks_left);
    if (drill->ticks_left % TICKS_PER_SECOND == 0 && drill->ticks_left <= COUNTED_SECONDS * TICKS_PER_SECOND) {
        emit(events, (Event){.kind = EVENT_CLOCK, .detail = drill->ticks_left / TICKS_PER_SECOND});
    }
    return drill->ticks_left > 0;
}
