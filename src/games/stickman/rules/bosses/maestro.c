#include "games/stickman/rules/bosses/maestro.h"

#include "games/stickman/rules/flip.h"
#include "games/stickman/rules/touch.h"

#include <stdlib.h>

enum {
    ROUNDS = 2, /* in a phase; each ends with a hit */
    MOST_STEPS = 7,
    DIP_TICKS = 45,
    SWEEP_TICKS = 56,
    SOAK_TICKS = 8, /* for which a finished stroke stays wet */
    DAB_FOLLOW_TICKS = 16,
    DAB_TICKS = 14,
    DAB_WIDTH = 2 * TILE,
    WAVE_CROSSING_TICKS = 125,
    WAVE_GAP_TICKS = 50,
    WAVE_WIDTH = 16 * UNIT,
    DRY_TICKS = 270,
    DROOP_TICKS = 24, /* before the beret is in its place */
    BERET_WIDTH = 76 * UNIT,
    BERET_HEIGHT = 30 * UNIT,
    BERET_BOUNCE_SPEED = 480,
    GLIDE_SHARE = 6, /* of the way to his place, in each tick */
};

static const MaestroAct rounds[BOSS_PHASES][ROUNDS][MOST_STEPS] = {
    {{MAESTRO_DIP, MAESTRO_WASH, MAESTRO_WASH, MAESTRO_DAB, MAESTRO_DAB, MAESTRO_DRY},
     {MAESTRO_DIP, MAESTRO_DAB, MAESTRO_WASH, MAESTRO_DAB, MAESTRO_WASH, MAESTRO_DRY}},
    {{MAESTRO_DIP, MAESTRO_FLICK, MAESTRO_DAB, MAESTRO_WASH, MAESTRO_DRY},
     {MAESTRO_DIP, MAESTRO_DAB, MAESTRO_DAB, MAESTRO_FLICK, MAESTRO_DRY}},
    {{MAESTRO_DIP, MAESTRO_SCRIBBLE, MAESTRO_WASH, MAESTRO_SCRIBBLE, MAESTRO_DAB, MAESTRO_DAB, MAESTRO_DRY},
     {MAESTRO_DIP, MAESTRO_DAB, MAESTRO_FLICK, MAESTRO_SCRIBBLE, MAESTRO_DRY}},
};

/* Any Fight that a save can hold is given some step. */
MaestroAct stickman_maestro_act(const Fight *fight) {
    return rounds[min_int(fight->phase, BOSS_PHASES - 1)][fight->hits % ROUNDS][fight->mood % MOST_STEPS];
}

static int warning_ticks(const Fight *fight) {
    static const int by_phase[BOSS_PHASES + 1] = {54, 46, 40};
    return by_phase[fight->phase];
}

static int ticks_of_step(const Fight *fight) {
    switch (stickman_maestro_act(fight)) {
    case MAESTRO_DIP:
        return DIP_TICKS;
    case MAESTRO_DAB:
        return warning_ticks(fight) + DAB_TICKS;
    case MAESTRO_FLICK:
        return warning_ticks(fight) + (MAESTRO_WAVES - 1) * WAVE_GAP_TICKS + WAVE_CROSSING_TICKS;
    case MAESTRO_DRY:
        return DRY_TICKS;
    default:
        return warning_ticks(fight) + SWEEP_TICKS + SOAK_TICKS;
    }
}

int stickman_maestro_painting(const Fight *fight) { return fight->mood_ticks - warning_ticks(fight); }

static int share_of(int length, int done, int whole) {
    return (int)((int64_t)length * clamp_int(done, 0, whole) / whole);
}
static Side starting_side(const Fight *fight) { return maestro_heading(fight) > 0 ? SIDE_LEFT : SIDE_RIGHT; }
static Box half_toward(Box arena, int down) { return box_edge(arena, down > 0 ? SIDE_DOWN : SIDE_UP, arena.h / 2); }

Box stickman_maestro_canvas(const Fight *fight, Box arena) {
    switch (stickman_maestro_act(fight)) {
    case MAESTRO_WASH:
        return half_toward(arena, fight->aim_y);
    case MAESTRO_DAB:
        return (Box){box_centre(arena).x + fight->aim_x - DAB_WIDTH / 2, arena.y, DAB_WIDTH, arena.h};
    case MAESTRO_SCRIBBLE:
        return arena;
    default:
        return (Box){0};
    }
}

Box stickman_maestro_wet(const Fight *fight, Box arena) {
    const Box canvas = stickman_maestro_canvas(fight, arena);
    const int ticks = stickman_maestro_painting(fight);
    if (ticks <= 0) {
        return (Box){0};
    }
    return stickman_maestro_act(fight) == MAESTRO_DAB
               ? canvas
               : box_edge(canvas, starting_side(fight), share_of(canvas.w, ticks, SWEEP_TICKS));
}

Box stickman_maestro_wave(const Fight *fight, Box arena, int wave) {
    const int ticks = stickman_maestro_painting(fight) - wave * WAVE_GAP_TICKS;
    if (stickman_maestro_act(fight) != MAESTRO_FLICK || ticks <= 0 || ticks >= WAVE_CROSSING_TICKS) {
        return (Box){0};
    }
    const Box half = half_toward(arena, wave % 2 ? -fight->aim_y : fight->aim_y);
    const Box crossed = box_edge(half, starting_side(fight), share_of(arena.w, ticks, WAVE_CROSSING_TICKS));
    return box_edge(crossed, side_opposite(starting_side(fight)), WAVE_WIDTH);
}

int stickman_scribble_y(const Fight *fight, Box arena, int x) {
    const int along = abs(x - box_centre(arena).x - fight->aim_x) % (2 * SCRIBBLE_LEG);
    const int depth = share_of(arena.h, SCRIBBLE_LEG - abs(along - SCRIBBLE_LEG), SCRIBBLE_LEG);
    return fight->aim_y > 0 ? box_bottom(arena) - depth : arena.y + depth;
}

static int resting_x(const Fight *fight, Box arena) {
    return box_centre(arena).x - maestro_heading(fight) * arena.w / 6;
}

Box stickman_maestro_beret(const Fight *fight, Box arena) {
    const int y = box_centre(arena).y - sign_of(fight->aim_y) * (MAESTRO_LENGTH - BERET_HEIGHT) / 2;
    return box_around((Point){resting_x(fight, arena), y}, BERET_WIDTH, BERET_HEIGHT);
}

static Point place_for_tip(const Fight *fight, Box arena) {
    const Point centre = box_centre(arena);
    const int ticks = stickman_maestro_painting(fight), heading = maestro_heading(fight), down = sign_of(fight->aim_y);
    const int wall = centre.x - heading * arena.w / 2;
    const int front = wall + heading * clamp_int(share_of(arena.w, ticks, SWEEP_TICKS), 2 * TILE, arena.w);
    switch (stickman_maestro_act(fight)) {
    case MAESTRO_WASH:
        return (Point){front, centre.y + down * arena.h / 3};
    case MAESTRO_SCRIBBLE:
        return (Point){front, stickman_scribble_y(fight, arena, front)};
    case MAESTRO_DAB:
        return (Point){centre.x + fight->aim_x, centre.y + down * (ticks > 0 ? arena.h / 2 : 2 * TILE)};
    case MAESTRO_FLICK: {
        const int next_wave = clamp_int((ticks + WAVE_GAP_TICKS * 2 / 3) / WAVE_GAP_TICKS, 0, MAESTRO_WAVES - 1);
        return (Point){wall + heading * 2 * TILE, centre.y + (next_wave % 2 ? -down : down) * arena.h / 3};
    }
    case MAESTRO_DRY:
        return (Point){resting_x(fight, arena), centre.y + down * MAESTRO_LENGTH / 2};
    default:
        return (Point){centre.x, centre.y + MAESTRO_LENGTH / 2};
    }
}

static void move_tip(Fight *fight, Box arena) {
    const MaestroAct act = stickman_maestro_act(fight);
    const bool paints = stickman_maestro_wet(fight, arena).w > 0;
    const int share = !paints ? GLIDE_SHARE : act == MAESTRO_DAB ? 2 : 1;
    const Point place = place_for_tip(fight, arena);
    fight->x += (place.x - box_centre(arena).x - fight->x) / share;
    fight->y += (place.y - box_centre(arena).y - fight->y) / share;
}

static bool is_painted(const Fight *fight, Box arena, Box body) {
    for (int wave = 0; wave < MAESTRO_WAVES; wave++) {
        if (boxes_overlap(stickman_maestro_wave(fight, arena, wave), body)) {
            return true;
        }
    }
    if (!boxes_overlap(stickman_maestro_wet(fight, arena), body)) {
        return false;
    }
    const Point middle = box_centre(body);
    return stickman_maestro_act(fight) != MAESTRO_SCRIBBLE ||
           abs(stickman_scribble_y(fight, arena, middle.x) - middle.y) < body.h + SCRIBBLE_WIDTH / 2;
}

static bool stomps_beret(const Moment *moment, Box arena, const Figure *before) {
    const Fight *fight = &moment->fight;
    const Figure *figure = &moment->figure;
    const Box beret = stickman_maestro_beret(fight, arena);
    return stickman_maestro_act(fight) == MAESTRO_DRY && fight->mood_ticks >= DROOP_TICKS &&
           figure_down(figure) == fight->aim_y && figure->vy > 0 && boxes_overlap(beret, figure_box(figure)) &&
           box_as_he_sees(figure, figure_box(before)).y < box_as_he_sees(figure, beret).y;
}

static void follow_round(Fight *fight, Box arena, const Figure *figure) {
    /* He will not paint for an empty room, so nothing is gained by waiting outside. */
    const bool watched = boxes_overlap(arena, figure_box(figure));
    if (!watched || ++fight->mood_ticks >= ticks_of_step(fight)) {
        fight->mood = !watched || stickman_maestro_act(fight) == MAESTRO_DRY ? 0 : (fight->mood + 1) % MOST_STEPS;
        fight->mood_ticks = 0;
    }
    if (fight->mood_ticks <= (stickman_maestro_act(fight) == MAESTRO_DAB ? DAB_FOLLOW_TICKS : 0)) {
        fight->aim_x = box_centre(figure_box(figure)).x - box_centre(arena).x;
        fight->aim_y = figure_down(figure);
    }
}

static void advance(Moment *moment, const Setup *setup, const Figure *before) {
    Fight *fight = &moment->fight;
    const Box arena = setup->level->arena;
    follow_round(fight, arena, &moment->figure);
    move_tip(fight, arena);
    if (is_painted(fight, arena, stickman_hurt_box(moment, setup))) {
        stickman_hurt(moment, setup, KIND_BOSS);
    } else if (stomps_beret(moment, arena, before)) {
        const Point at = box_centre(stickman_maestro_beret(fight, arena));
        stickman_launch(&moment->figure, BERET_BOUNCE_SPEED, false);
        figure_regain_move(&moment->figure);
        fight->mood = fight->mood_ticks = 0;
        stickman_hit_boss(moment, setup, at);
    }
}

static int ticks_to_hit(const Moment *moment, const GameLevel *level) {
    enum { WAY_ROUND_TICKS = 200, FLIP_TICKS = 40 };
    Fight fight = moment->fight;
    const Figure *figure = &moment->figure;
    if (stickman_maestro_act(&fight) != MAESTRO_DRY) {
        int ticks = WAY_ROUND_TICKS - fight.mood_ticks;
        for (; stickman_maestro_act(&fight) != MAESTRO_DRY; fight.mood++) {
            ticks += ticks_of_step(&fight);
        }
        return ticks;
    }
    const Point beret = box_centre(stickman_maestro_beret(&fight, level->arena)), at = box_centre(figure_box(figure));
    const int beyond = (beret.y - at.y) * fight.aim_y;
    return abs(beret.x - at.x) / RUN_SPEED + (beyond > 0 ? 0 : FLIP_TICKS - beyond / FALL_SPEED);
}

const Boss stickman_maestro = {N_("Maestro Sable"), {ROUNDS, ROUNDS, ROUNDS}, advance, ticks_to_hit};
