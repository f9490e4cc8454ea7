#include "games/stickman/rules/ladder.h"

#include <stdlib.h>

bool stickman_is_ladder_top(const GameLevel *level, const Piece *piece) {
    return piece->kind == KIND_LADDER &&
           level_cell(level, box_centre(piece->box).x / TILE, floor_divide(piece->box.y - 1, TILE)).kind != KIND_LADDER;
}

/* The nearest ladder whose rungs he could hold, in these rows. */
static const Piece *ladder_at(const Surroundings *around, Box rows) {
    const Piece *best = NULL;
    int least = 0;
    for (int i = around->solid_count; i < around->piece_count; i++) {
        const Piece *piece = &around->pieces[i];
        const int aside = abs(box_centre(piece->box).x - box_centre(rows).x) - piece->box.w / 2;
        if (piece->kind == KIND_LADDER && boxes_share_rows(piece->box, rows) && aside <= LADDER_REACH &&
            (!best || aside < least)) {
            best = piece;
            least = aside;
        }
    }
    return best;
}

static void take_hold(Figure *figure, int direction, Events *events) {
    const bool was_afloat = !figure->grounded;
    stickman_launch(figure, 0, false);
    figure->kick_ticks = figure->drift = 0;
    figure->climb.on = true;
    figure->climb.stale_direction = direction;
    if (was_afloat) {
        emit(events, (Event){.kind = EVENT_LADDER, .at = figure_foot(figure)});
    }
}

static void leap_off(Figure *figure, int direction, Events *events) {
    stickman_launch(figure, JUMP_SPEED, true);
    figure->vx = direction * RUN_SPEED;
    figure->jump_held = true;
    figure->climb.barred_ticks = LADDER_BARRED_TICKS;
    emit(events, (Event){.kind = EVENT_JUMP, .at = figure_foot(figure)});
}

/* Left alone he is drawn to the middle, so that he fits a shaft one tile wide. */
static void move_on_rungs(Figure *figure, Box ladder, int across, int down) {
    const int middle = box_centre(figure_box(figure)).x;
    const int off_centre = clamp_int(middle, ladder.x + TILE / 2, box_right(ladder) - TILE / 2) - middle;
    figure->vx = across ? across * CLIMB_SPEED : clamp_int(off_centre, -RUN_SPEED, RUN_SPEED);
    figure->vy = down * (down > 0 ? DESCENT_SPEED : CLIMB_SPEED);
    figure->faces_left = across ? across < 0 : figure->faces_left;
    figure->coyote_ticks = COYOTE_TICKS;
}

bool stickman_climb(Figure *figure, const Surroundings *around, ActionSet held, Events *events) {
    const Controls controls = {.held = held};
    Climb *climb = &figure->climb;
    const int direction = held_axis(controls, ACTION_LEFT, ACTION_RIGHT);
    const int down = held_axis(controls, ACTION_UP, ACTION_DOWN) * figure_down(figure);
    const bool up = is_held(controls, ACTION_UP), jump = is_held(controls, ACTION_JUMP);
    const bool jumps = jump && !figure->jump_held && !(up && !climb->up_held);
    climb->up_held = up;
    count_down(&climb->barred_ticks);

    const Box body = figure_box(figure), under_feet = {body.x, box_bottom(body), body.w, 1};
    const Piece *ladder = ladder_at(around, down > 0 && !climb->on ? under_feet : body);
    if (climb->on && (!ladder || figure->grounded)) {
        climb->on = false;
        figure->vy = 0;
        return false;
    }
    if (!climb->on && ladder && down != 0 && climb->barred_ticks == 0 && !is_hanging(figure)) {
        take_hold(figure, direction, events);
    }
    if (!climb->on) {
        return false;
    }
    climb->stale_direction = direction == climb->stale_direction ? direction : 0;
    const int across = direction - climb->stale_direction;
    /* While the Up key holds `jump` down there can be no fresh press, so turning away is enough. */
    if (jumps || (jump && across != 0)) {
        leap_off(figure, direction, events);
        return false;
    }
    figure->jump_held = jump;
    move_on_rungs(figure, ladder->box, down == 0 ? direction : across, down);
    return true;
}
