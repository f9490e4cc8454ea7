#include "games/stickman/rules/beats.h"

#include "games/stickman/rules/boss.h"
#include "games/stickman/rules/swing.h"

/* `across` and `down` are -1, 0 or 1. */
typedef struct {
    int across, down;
    bool jump, move;
} Beat;

static bool is_worth_trying(const Figure *figure, Beat beat) {
    /* A dash cannot be steered, so he keeps holding the way it goes, as a person does. */
    if (figure->dash.ticks >= BEAT_TICKS && beat.across != (figure->faces_left ? -1 : 1)) {
        return false;
    }
    if (!beat.move) {
        const bool drops = figure->grounded && beat.down > 0 && beat.across == 0 && !beat.jump;
        return beat.down == 0 || (figure->swimming && beat.down > 0) || drops;
    }
    switch (figure->move) {
    case MOVE_DASH:
        return !figure->move_held && beat.across != 0 && beat.down == 0 && !beat.jump && !figure->dash.spent &&
               figure->dash.rest_ticks <= BEAT_TICKS;

    case MOVE_SWING:
        return beat.down == 0 && !beat.jump;

    case MOVE_FLIP:
        return !figure->move_held && beat.down == 0 && !beat.jump && (!figure->flip_spent || figure->grounded);

    default:
        return false;
    }
}

static bool is_by_ladder(const Figure *figure, const GameLevel *level) {
    Piece found[MAX_FOUND];
    const int count = stickman_find_pieces(level, box_grow(figure_box(figure), LADDER_REACH), found);
    for (int i = 0; i < count; i++) {
        if (found[i].kind == KIND_LADDER) {
            return true;
        }
    }
    return false;
}

/* A pin that is caught from close by gives a tug, and no swing for a player to learn from. */
static bool has_far_pin(const Moment *moment, const GameLevel *level) {
    const int pin = stickman_pin_in_reach(moment, level);
    return pin != NO_PIN &&
           !boxes_overlap(box_grow(stickman_mover_now(moment, level, pin), 3 * TILE / 2), figure_box(&moment->figure));
}

/* He throws only at a pin, and swings as a person would: through the bottom of the arc. */
static bool suits_thread(const Moment *moment, Beat beat, bool has_pin) {
    const Figure *figure = &moment->figure;
    if (is_hanging(figure)) {
        const Thread *thread = &figure->thread;
        const bool rides = moment->clip_ticks > 0 && moment->clip == thread->pin;
        const bool has_swung = !rides && thread->ticks >= FULL_HAUL_TICKS && figure->vx * thread->to_x < 0;
        return !beat.jump && (beat.move || has_swung || thread->ticks == LONG_HANG_TICKS || figure->grounded);
    }
    return figure->move != MOVE_SWING || !beat.move || (has_pin && !figure->thread.spent);
}

static ActionSet keys_of(Beat beat) {
    const ActionSet steering = beat.across ? ACTION(beat.across < 0 ? ACTION_LEFT : ACTION_RIGHT) : 0;
    const ActionSet plain = steering | (beat.jump ? ACTION(ACTION_JUMP) : 0);
    return (plain ? plain : WAITING_KEYS) | (beat.move ? ACTION(ACTION_MOVE) : 0) |
           (beat.down ? ACTION(beat.down < 0 ? ACTION_UP : ACTION_DOWN) : 0);
}

int stickman_beats_from(const Moment *moment, const GameLevel *level, ActionSet beats[MOST_BEATS]) {
    static const int ways[] = {0, -1, 1};
    const bool by_ladder = is_by_ladder(&moment->figure, level), has_pin = has_far_pin(moment, level);
    int count = 0;
    for (int i = 0; i < MOST_BEATS; i++) {
        const Beat beat = {.across = ways[i % 3], .jump = i / 3 % 2, .down = ways[i / 6 % 3], .move = i / 18};
        const bool climbs = by_ladder && beat.down != 0 && beat.across == 0 && !beat.jump && !beat.move;
        if ((climbs || is_worth_trying(&moment->figure, beat)) && suits_thread(moment, beat, has_pin)) {
            beats[count++] = keys_of(beat);
        }
    }
    return count;
}

/* The clock matters only near things that move, and only as their place on their paths. */
static uint64_t mix_movers(uint64_t hash, const Moment *moment, const GameLevel *level) {
    const Box area = box_grow(figure_box(&moment->figure), 3 * TILE);
    for (int i = 0; i < level->mover_count; i++) {
        const Mover *mover = &level->movers[i];
        if (boxes_overlap(mover->reach, area) && mover->kind != KIND_CLIP && !moment_has_stomped(moment, i)) {
            const int ticks = i == level->king             ? moment->clock
                              : mover->kind == KIND_URCHIN ? moment->tilt
                                                           : moment->clock % mover->period;
            hash = mix_in(hash, ticks / BEAT_TICKS);
        }
    }
    return hash;
}

uint64_t stickman_likeness(const Moment *moment, const GameLevel *level, int place) {
    const Figure *figure = &moment->figure;
    const int traits[] = {
        place,
        figure->x / (8 * UNIT),
        figure->y / (8 * UNIT),
        figure->vx / 90,
        figure->vy / 110,
        moment->chase / TILE,
        figure->dash.ticks / BEAT_TICKS | figure->dash.spent << 2 | figure->dash.rest_ticks / (2 * BEAT_TICKS) << 3,
        figure->climb.on | figure->thread.flies << 1 | (is_hanging(figure) ? figure->thread.pin + 1 : 0) << 2,
        moment->clip_ticks / BEAT_TICKS,
        figure->grounded | figure->jump_held << 1 | (figure->lift_ticks > 0) << 2 | (figure->kick_ticks > 0) << 3,
        (int)figure->move * 2 + figure->move_held,
        figure->flipped | figure->flip_spent << 1 | (figure->stroke_ticks > BEAT_TICKS) << 2,
        fight_is_on(&moment->fight) ? moment->fight.clock / BEAT_TICKS : -1,
        moment->crumbling_count ? moment->crumbling[moment->crumbling_count - 1].ticks / BEAT_TICKS : -1,
    };
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(traits); i++) {
        hash = mix_in(hash, traits[i]);
    }
    return mix_movers(hash, moment, level);
}
