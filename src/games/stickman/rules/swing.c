#include "games/stickman/rules/swing.h"

#include "games/stickman/rules/touch.h"

#include <stdlib.h>

enum { WHOLE = 4096 }; /* the length of a direction */

/* A square root is exact on every machine, as the other functions of libm are not. */
static int root_of(int64_t square) { return (int)sqrt((double)square); }
static int64_t dot(Point a, Point b) { return (int64_t)a.x * b.x + (int64_t)a.y * b.y; }
static int length_of(Point way) { return root_of(dot(way, way)); }
static Point way_between(Point from, Point to) { return (Point){to.x - from.x, to.y - from.y}; }
static int part_along(Point speed, Point direction) { return (int)(dot(speed, direction) / WHOLE); }
static Point middle_of(const Figure *figure) { return box_centre(figure_box(figure)); }

static Point pin_place(const Moment *moment, const GameLevel *level, int pin) {
    return box_centre(stickman_mover_now(moment, level, pin));
}

Box stickman_clip_box(const Mover *clip, int ticks_run) {
    if (clip->path_count == 1) {
        return clip->reach;
    }
    const int64_t length = clip->path[clip->path_count - 1].distance;
    const int distance = (int)(length * clamp_int(ticks_run, 0, clip->period) / clip->period);
    return box_around(stickman_point_along(clip, distance), clip->width, clip->height);
}

void stickman_advance_clip(Moment *moment, const Setup *setup) {
    if (moment->clip_ticks == 0) {
        return;
    }
    const bool ridden = is_hanging(&moment->figure) && moment->figure.thread.pin == moment->clip;
    if (moment->clip_ticks < setup->level->movers[moment->clip].period + CLIP_WAIT_TICKS) {
        moment->clip_ticks++;
    } else if (!ridden) {
        moment->clip_ticks = 0;
        stickman_announce(setup, EVENT_MOTH_RETURN, 0, pin_place(moment, setup->level, moment->clip));
    }
}

static bool is_in_sight(const Moment *moment, const GameLevel *level, Point from, Point way) {
    enum { STEPS = 12 };
    for (int step = 1; step < STEPS; step++) {
        Piece found[MAX_FOUND];
        const Box spot = {from.x + way.x * step / STEPS, from.y + way.y * step / STEPS, 1, 1};
        const int count = stickman_find_pieces(level, spot, found);
        for (int i = 0; i < count; i++) {
            if (stickman_is_solid(moment, &found[i])) {
                return false;
            }
        }
    }
    return true;
}

/* Nearness is judged from a point ahead of him, so that the next pin wins over the one that he has just left. */
int stickman_pin_in_reach(const Moment *moment, const GameLevel *level) {
    const Figure *figure = &moment->figure;
    const Point middle = middle_of(figure);
    const Point aim = {middle.x + (figure->faces_left ? -AIM_AHEAD : AIM_AHEAD), middle.y - AIM_ABOVE};
    const Box near = box_around(middle, 2 * THREAD_REACH, 2 * THREAD_REACH);
    int best = NO_PIN, least = 0;
    for (int i = 0; i < level->mover_count && figure->move == MOVE_SWING; i++) {
        const Mover *mover = &level->movers[i];
        if (!kind_is_pin(mover->kind) || !boxes_overlap(mover->reach, near) || pin_has_fallen(moment, i)) {
            continue;
        }
        const Point pin = pin_place(moment, level, i), way = way_between(middle, pin);
        const int distance = length_of(way), miss = length_of(way_between(aim, pin));
        const bool well_placed = mover->kind == KIND_BAND ? distance >= BAND_SLACK : way.y <= LOWEST_PIN;
        if (distance <= THREAD_REACH && well_placed && (best == NO_PIN || miss < least) &&
            is_in_sight(moment, level, middle, way)) {
            best = i;
            least = miss;
        }
    }
    return best;
}

static void catch_pin(Moment *moment, const Setup *setup, int pin) {
    Figure *figure = &moment->figure;
    const Kind kind = setup->level->movers[pin].kind;
    figure->thread = (Thread){.hangs = true, .spent = true, .pin = pin};
    figure->climb.on = figure->sliding = false;
    figure->lift_ticks = figure->kick_ticks = figure->buffer_ticks = figure->drift = 0;
    figure->coyote_ticks = figure->wall_coyote_ticks = 0;
    moment->switch_due ^= kind == KIND_PULL_PIN;
    if (kind == KIND_CLIP && (moment->clip != pin || moment->clip_ticks == 0)) {
        moment->clip = pin;
        moment->clip_ticks = 1;
    }
    if (kind == KIND_LOOSE_PIN && !stickman_crumble_ticks(moment, FIRST_MOVER_ID + pin) &&
        moment->crumbling_count < MAX_CRUMBLING) {
        moment->crumbling[moment->crumbling_count++] = (Crumbling){FIRST_MOVER_ID + pin, 1};
    }
    stickman_announce(setup, EVENT_CATCH, (int)kind, pin_place(moment, setup->level, pin));
}

/* He hauls on a taut thread as he leaves it, so that even an early or a late release is a leap. */
static void let_go(Figure *figure, const Setup *setup) {
    const bool hauls = figure->thread.taut && !figure->grounded;
    if (hauls) {
        const int full = max_int(min_int(figure->vy, 0) - RELEASE_RISE, -RELEASE_TOP_RISE);
        const int gain = (full - figure->vy) * min_int(figure->thread.ticks, FULL_HAUL_TICKS) / FULL_HAUL_TICKS;
        figure->vy += gain * clamp_int(-figure->thread.to_y, 0, FULL_HAUL_DEPTH) / FULL_HAUL_DEPTH;
    }
    figure->thread = (Thread){.spent = true, .flies = !figure->grounded};
    stickman_announce(setup, EVENT_RELEASE, hauls, middle_of(figure));
}

static Point pin_speed(const Moment *moment, const GameLevel *level, int pin) {
    const Mover *mover = &level->movers[pin];
    const Box before = mover->kind == KIND_CLIP ? stickman_clip_box(mover, moment->clip_ticks - 1)
                                                : stickman_mover_box(mover, moment->clock - 1);
    return way_between(box_centre(before), pin_place(moment, level, pin));
}

/* `speed` is relative to the pin, and `out` is the direction from it to him. */
static Point swung(Thread *thread, Point speed, Point out, int distance, int direction) {
    const Point round = {out.y, -out.x};
    speed = (Point){speed.x + direction * SWING_PUMP, speed.y + SWING_GRAVITY};
    int along = part_along(speed, round), away = part_along(speed, out);
    const int allowed = max_int((THREAD_LENGTH - distance) / WINDING_TICKS, -WINDING_SPEED) -
                        along * along / (2 * max_int(distance, TILE));
    thread->taut = away >= allowed - TAUT_MARGIN && out.y > 0;
    if (away > allowed) {
        /* The fall that the thread stops is not lost, but goes into the swing. */
        const int stopped = max_int(away - max_int(allowed, 0) - 2 * SWING_GRAVITY, 0);
        along = sign_of(along) * min_int(length_of((Point){along, stopped}), 2 * abs(along));
        away = allowed;
    }
    if (abs(along) > SWING_TOP_SPEED) {
        along = sign_of(along) * max_int(abs(along) - SWING_BRAKE, SWING_TOP_SPEED);
    } else if (direction == 0) {
        along -= along / SWING_SETTLING_TICKS + sign_of(along);
    }
    return (Point){(round.x * along + out.x * away) / WHOLE, (round.y * along + out.y * away) / WHOLE};
}

static void hang(Moment *moment, const Setup *setup, int direction) {
    Figure *figure = &moment->figure;
    Thread *thread = &figure->thread;
    const Point carried = pin_speed(moment, setup->level, thread->pin);
    const Point way = way_between(middle_of(figure), pin_place(moment, setup->level, thread->pin));
    const Point from_pin = way_between(way, carried);
    const int distance = max_int(length_of(from_pin), 1);
    const bool is_band = setup->level->movers[thread->pin].kind == KIND_BAND;
    if (distance > THREAD_BREAKING_LENGTH || (is_band && distance < BAND_LET_GO)) {
        thread->taut = false;
        let_go(figure, setup);
        return;
    }
    const Point out = {from_pin.x * WHOLE / distance, from_pin.y * WHOLE / distance};
    const Point speed =
        is_band ? (Point){-out.x * BAND_SPEED / WHOLE, -out.y * BAND_SPEED / WHOLE}
                : swung(thread, way_between(carried, (Point){figure->vx, figure->vy}), out, distance, direction);
    figure->vx = clamp_int(speed.x + carried.x, -TOP_SPEED, TOP_SPEED);
    figure->vy = clamp_int(speed.y + carried.y, -TOP_SPEED, TOP_SPEED);
    figure->faces_left = direction ? direction < 0 : figure->faces_left;
    thread->ticks = min_int(thread->ticks + 1, LONG_HANG_TICKS);
    thread->to_x = way.x;
    thread->to_y = way.y;
}

void stickman_swing(Moment *moment, const Setup *setup, ActionSet held) {
    const Controls controls = {.held = held};
    Figure *figure = &moment->figure;
    Thread *thread = &figure->thread;
    const bool holds = is_held(controls, ACTION_MOVE) && figure->move == MOVE_SWING;
    const bool jump = is_held(controls, ACTION_JUMP);
    count_down(&thread->cut_ticks);
    thread->flies &= !figure->grounded && !figure->sliding && figure->move == MOVE_SWING;
    if (thread->hangs && (!holds || (jump && !figure->jump_held) || pin_has_fallen(moment, thread->pin))) {
        figure->jump_held |= jump && !figure->grounded;
        let_go(figure, setup);
    } else if (holds && !thread->spent && thread->cut_ticks == 0) {
        const int pin = stickman_pin_in_reach(moment, setup->level);
        if (pin != NO_PIN) {
            catch_pin(moment, setup, pin);
        }
    }
    thread->spent &= holds;
    if (thread->hangs) {
        figure->jump_held = jump;
        hang(moment, setup, held_axis(controls, ACTION_LEFT, ACTION_RIGHT));
    }
}

void stickman_cut_thread(Figure *figure, const Setup *setup, Point blade, int reach) {
    const Point way = {figure->thread.to_x, figure->thread.to_y}, to_blade = way_between(middle_of(figure), blade);
    const int64_t whole = dot(way, way), part = dot(way, to_blade);
    if (is_hanging(figure) && part > 0 && part < whole &&
        length_of(way_between((Point){(int)(way.x * part / whole), (int)(way.y * part / whole)}, to_blade)) < reach) {
        figure->thread = (Thread){.spent = true, .flies = true, .cut_ticks = CUT_TICKS};
        stickman_announce(setup, EVENT_CUT, 0, blade);
    }
}
