#include "games/stickman/rules/paint_box.h"

#include "games/stickman/rules/touch.h"

Box stickman_tube_paint(const Mover *tube, int clock) {
    const int ticks = (clock + tube->phase) % tube->period, length = tube->path[1].distance;
    const int head = min_int(ticks * TUBE_PAINT_SPEED, length);
    const int tail = clamp_int((ticks - tube_squirt_ticks(tube)) * TUBE_PAINT_SPEED, 0, length);
    if (head == tail) {
        return (Box){0};
    }
    return box_union(box_around(stickman_point_along(tube, tail), tube->width, tube->height),
                     box_around(stickman_point_along(tube, head), tube->width, tube->height));
}

Box stickman_urchin_box(const Mover *urchin, int tilt) {
    const int64_t eased = (int64_t)tilt * tilt * (3 * TILT_TICKS - 2 * tilt);
    const int64_t distance =
        urchin->path[urchin->path_count - 1].distance * eased / TILT_TICKS / TILT_TICKS / TILT_TICKS;
    return box_around(stickman_point_along(urchin, (int)distance), urchin->width, urchin->height);
}

static void pop_bubble(Moment *moment, const Setup *setup, int mover, Box bubble) {
    Figure *figure = &moment->figure;
    if (stickman_put_away(moment, mover)) {
        figure->vy = min_int(figure->vy, BUBBLE_FALL_SPEED);
        figure_regain_move(figure);
        stickman_announce(setup, EVENT_POP, 0, box_centre(bubble));
    }
}

static void touch_jelly(Moment *moment, const Setup *setup, const Figure *before, Box jelly) {
    Figure *figure = &moment->figure;
    if (!figure->flipped && before->y + FIGURE_HEIGHT <= box_centre(jelly).y) {
        if (figure->vy >= 0) {
            stickman_launch(figure, JELLY_BOUNCE_SPEED, true);
            figure_regain_move(figure);
            stickman_announce(setup, EVENT_JELLY_BOUNCE, 0, box_centre(jelly));
        }
    } else if (boxes_overlap(jelly, stickman_hurt_box(moment, setup))) {
        stickman_hurt(moment, setup, KIND_JELLY);
    }
}

void stickman_touch_paint_box(Moment *moment, const Setup *setup, const Figure *before, int mover) {
    const Kind kind = setup->level->movers[mover].kind;
    const Box box = stickman_mover_now(moment, setup->level, mover), tender = stickman_hurt_box(moment, setup);
    if (box.w == 0 || !boxes_overlap(box, figure_box(&moment->figure))) {
        return;
    }
    if (kind == KIND_BUBBLE) {
        pop_bubble(moment, setup, mover, box);
    } else if (kind == KIND_JELLY) {
        touch_jelly(moment, setup, before, box);
    } else if (kind == KIND_URCHIN ? disc_overlaps(box, tender) : boxes_overlap(box, tender)) {
        stickman_hurt(moment, setup, kind);
    }
}
