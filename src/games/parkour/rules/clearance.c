#include "games/parkour/rules/clearance.h"

enum { BLOCKED = -1 };

static float next_rise(Move move, float rise, int age) {
    if (move == MOVE_CLASSIC_JUMP) {
        return max_float(rise - CLASSIC_GRAVITY, -CLASSIC_FALL_CAP);
    }
    if (rise <= 0) {
        return max_float(rise - FALL_GRAVITY, -FALL_CAP);
    }
    return rise - (move == MOVE_LEAP || age < TAP_TICKS ? HELD_GRAVITY : RELEASED_GRAVITY);
}

static bool is_jump(Move move) { return move != MOVE_RUN && move != MOVE_SLIDE; }

Arc parkour_arc(Move move) {
    Arc arc = {.move = move};
    float rise = move == MOVE_CLASSIC_JUMP ? CLASSIC_JUMP_SPEED : JUMP_SPEED;
    float height = 0;
    for (int age = 0; age < MAX_ARC_TICKS && is_jump(move); age++) {
        rise = next_rise(move, rise, age);
        height += rise;
        arc.heights[age] = height;
    }
    return arc;
}

static bool meets_hazard(const Forecast *forecast, int tick, float feet, bool sliding) {
    Rect body = rect_move(forecast->body.core, 0, feet);
    body.h = sliding ? SLIDING_HEIGHT : body.h;
    for (int i = 0; i < forecast->hazard_count; i++) {
        const Hitbox *hazard = &forecast->hazards[tick][i];
        const Rect core = hazard->core;
        const float across = max_float(0, max_float(core.x - body.x - body.w, body.x - core.x - core.w));
        const float up = max_float(0, max_float(core.y - body.y - body.h, body.y - core.y - core.h));
        const float reach = forecast->body.radius + hazard->radius;
        if (across * across + up * up <= reach * reach) {
            return true;
        }
    }
    return false;
}

static int free_after_jump(const Forecast *forecast, const Arc *arc, int start) {
    for (int tick = start; tick < start + MAX_ARC_TICKS; tick++) {
        const float feet = arc->heights[tick - start];
        if (tick >= forecast->end) {
            if (feet <= forecast->rise) {
                return tick == forecast->end ? BLOCKED : tick + 1;
            }
        } else if (feet <= 0 || (tick >= forecast->begin && meets_hazard(forecast, tick, feet, false))) {
            return BLOCKED;
        }
    }
    return BLOCKED;
}

static int free_on_foot(const Forecast *forecast, int start, int slide_ticks) {
    if (forecast->gap || forecast->rise > 0) {
        return BLOCKED;
    }
    for (int tick = forecast->begin; tick < forecast->end; tick++) {
        if (meets_hazard(forecast, tick, 0, tick >= start && tick < start + slide_ticks)) {
            return BLOCKED;
        }
    }
    const int fall_ticks = forecast->rise < 0 ? 2 + ceil_to_int(sqrtf(-2 * forecast->rise / FALL_GRAVITY)) : 0;
    return max_int(forecast->end + fall_ticks, start + slide_ticks) + 1;
}

Window parkour_find_window(const Forecast *forecast, const Arc *arc, int earliest) {
    Window widest = {.last = -1};
    int first = max_int(earliest, forecast->seen + REACTION_TICKS);
    if (arc->move == MOVE_RUN) {
        const int free = free_on_foot(forecast, 0, 0);
        return free == BLOCKED ? widest : (Window){first, forecast->begin - 1, free};
    }
    first = max_int(first, forecast->begin - MAX_ARC_TICKS);
    /* Only a hazard leaves ground to take off from once the hurdle has begun. */
    const int too_late = forecast->gap || forecast->rise != 0 ? forecast->begin : forecast->end;
    for (int start = first; start < too_late; start++) {
        const bool reached = start <= forecast->begin || !meets_hazard(forecast, start - 1, 0, false);
        if (!reached) {
            break;
        }
        const int free =
            is_jump(arc->move) ? free_after_jump(forecast, arc, start) : free_on_foot(forecast, start, SLIDE_TICKS);
        if (free == BLOCKED) {
            first = start + 1;
            continue;
        }
        widest.free = max_int(widest.free, free);
        if (start - first + 1 > window_width(widest)) {
            widest.first = first;
            widest.last = start;
        }
    }
    return widest;
}
