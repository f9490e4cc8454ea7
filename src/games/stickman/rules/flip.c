#include "games/stickman/rules/flip.h"

static void turn_over(Figure *figure, Events *events) {
    /* A fall is halved, so that he soon comes round; a leap carries on as his new fall. */
    const int fall = figure->grounded || figure->swimming ? max_int(FLIP_KICK_SPEED, -figure->vy)
                     : figure->vy > 0                     ? -figure->vy / 2
                                                          : -figure->vy;
    figure->vx = clamp_int(figure->vx + figure->carry, -TOP_SPEED, TOP_SPEED);
    stickman_launch(figure, -fall, false);
    figure->flipped = !figure->flipped;
    figure->flip_buffer_ticks = 0;
    emit(events, (Event){.kind = EVENT_FLIP, .at = point_units(box_centre(figure_box(figure)))});
}

void stickman_flip_if_asked(Figure *figure, ActionSet held, Events *events) {
    if (figure->move != MOVE_FLIP) {
        if (figure->flipped) {
            turn_over(figure, events);
        }
        figure->flip_spent = false;
        figure->flip_buffer_ticks = 0;
        return;
    }
    const bool pressed = (held & ACTION(ACTION_MOVE)) && !figure->move_held;
    const bool asked = pressed || figure->flip_buffer_ticks > 0;
    figure->flip_buffer_ticks = pressed ? FLIP_BUFFER_TICKS : max_int(figure->flip_buffer_ticks - 1, 0);
    figure->flip_spent &= !figure->grounded && !figure->swimming;
    if (asked && !figure->flip_spent) {
        turn_over(figure, events);
        figure->flip_spent = true;
    }
}

/* Twice over, it changes nothing. */
static void mirror(Figure *figure, Surroundings *around) {
    figure->y = box_mirrored(figure_box(figure)).y;
    for (int i = 0; i < around->piece_count; i++) {
        Piece *piece = &around->pieces[i];
        piece->box = box_mirrored(piece->box);
        piece->facing = piece->facing <= SIDE_DOWN ? side_opposite(piece->facing) : piece->facing;
    }
    for (int i = 0; i < around->ledge_count; i++) {
        Ledge *ledge = &around->ledges[i];
        ledge->box = box_mirrored(ledge->box);
        ledge->moved.y = -ledge->moved.y;
    }
}

void stickman_move_either_way_up(Figure *figure, Surroundings *around, ActionSet held, Events *events) {
    if (!figure->flipped) {
        stickman_move_figure(figure, around, held, events);
        return;
    }
    const int first_event = events ? events->count : 0;
    mirror(figure, around);
    stickman_move_figure(figure, around, held, events);
    mirror(figure, around);
    for (int i = first_event; events && i < events->count; i++) {
        events->list[i].at.y = -events->list[i].at.y;
    }
}
