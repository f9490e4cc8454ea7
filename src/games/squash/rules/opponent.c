#include "games/squash/rules/opponent.h"

/* clang-format off */
static const Style styles[WHO_COUNT] = {
    /*               speed reach  tempo  reaction foresight timing depth aim    lob    drop   cunning */
    [WHO_PIP]    = {{3.0f, .reach = 52},   1.0f,  28,      32,       6.0f,  600,  0.25f, 0.10f, 0.00f, 0.0f},
    [WHO_MABEL]  = {{3.7f, .reach = 58},   1.17f, 22,      44,       4.2f,  620,  0.55f, 0.55f, 0.08f, 0.12f},
    [WHO_BRUNO]  = {{3.75f, .reach = 62},  1.28f, 22,      41,       2.6f,  610,  0.52f, 0.00f, 0.00f, 0.0f},
    [WHO_SUKI]   = {{3.85f, .reach = 55},  1.28f, 23,      32,       4.0f,  560,  0.65f, 0.10f, 0.33f, 0.2f},
    [WHO_ZARA]   = {{4.3f, .reach = 54},   1.36f, 20,      35,       3.1f,  405,  0.60f, 0.06f, 0.14f, 0.2f},
    [WHO_MAGNUS] = {{4.85f, .reach = 58},  1.4f,  17,      36,       2.5f,  485,  0.50f, 0.11f, 0.18f, 0.85f},
    [WHO_YOU]      = {.build = {RUN_SPEED, .reach = RACKET_HALF_WIDTH}},
    [WHO_FRIEND]   = {.build = {RUN_SPEED, .reach = RACKET_HALF_WIDTH}, .tempo = 1.1f},
    [WHO_COMPUTER] = {.build = {CLASSIC_COMPUTER_SPEED, .reach = RACKET_HALF_WIDTH}, .widest_aim = 1},
};
/* clang-format on */

#define ELBOW_ROOM 125.0f /* how far to the side of the rival an opponent waits */
#define COVERING_GAP 90.0f

const Style *squash_style(Who who) { return &styles[who]; }

void squash_mind_alert(Mind *mind, const Style *style, const Sight *sight) {
    mind->ticks_to_glance = style->reaction_ticks;
    mind->early_ticks = random_float(&mind->whims, -style->timing_ticks, style->timing_ticks);
    mind->aim = random_float(&mind->whims, -style->widest_aim, style->widest_aim);
    if (random_chance(&mind->whims, style->cunning)) {
        mind->aim = copysignf(lerp(fabsf(mind->aim), style->widest_aim, 0.5f), -sight->rival.x);
    }
}

static Shot choose_shot(Mind *mind, const Style *style, const Sight *sight) {
    const Shot awkward = squash_awkward_shot(sight);
    if (awkward != SHOT_DRIVE && random_chance(&mind->whims, style->cunning)) {
        return awkward;
    }
    const float whim = random_float(&mind->whims, 0, 1);
    if (whim < style->lob_share) {
        return SHOT_LOB;
    }
    return whim < style->lob_share + style->drop_share ? SHOT_DROP : SHOT_DRIVE;
}

Intent squash_mind_chase(Mind *mind, const Style *style, const Sight *sight) {
    if (mind->ticks_to_glance == 0) {
        const Vec2 meeting = squash_meeting_place(sight, style->liked_depth, style->foresight_ticks);
        mind->goal = stance_for(meeting, mind->aim, style->build);
        mind->ticks_to_glance = style->reaction_ticks;
    }
    count_down(&mind->ticks_to_glance);
    Intent intent = intent_to_reach(mind->goal);
    if (sight->own.swing_ticks == 0 && squash_time_to_swing(sight, mind->early_ticks)) {
        intent.swings = true;
        intent.shot = choose_shot(mind, style, sight);
    }
    return intent;
}

Intent squash_mind_wait(Mind *mind, const Style *style, const Sight *sight) {
    /* A cunning opponent follows the rival forward, to cover the drop shot. */
    const float covering_depth = min_float(sight->rival.y + COVERING_GAP, style->liked_depth);
    mind->goal = vec(squash_waiting_x(sight, ELBOW_ROOM), lerp(style->liked_depth, covering_depth, style->cunning));
    return intent_to_reach(mind->goal);
}
