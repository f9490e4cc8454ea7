#include "games/stickman/rules/touch.h"

#include "core/input_log.h"
#include "games/stickman/rules/dash.h"
#include "games/stickman/rules/flip.h"
#include "games/stickman/rules/folded.h"
#include "games/stickman/rules/paint_box.h"
#include "games/stickman/rules/swing.h"

Box stickman_hurt_box(const Moment *moment, const Setup *setup) {
    return box_grow(figure_box(&moment->figure), setup->caution - HURT_INSET);
}

void stickman_announce(const Setup *setup, EventKind kind, int detail, Point at) {
    emit(setup->events, (Event){.kind = (int)kind, .detail = detail, .at = point_units(at)});
}

void stickman_hurt(Moment *moment, const Setup *setup, Kind by) {
    Figure *figure = &moment->figure;
    if (!setup->invincible) {
        if (!moment->dead && !moment->won) {
            stickman_announce(setup, EVENT_DEATH, (int)by, box_centre(figure_box(figure)));
            moment->dead = true;
        }
    } else if (by == KIND_INK && !figure->flipped && figure->vy > -SPRING_SPEED / 2) {
        /* Nothing else would get him out of a deep pool. */
        stickman_launch(figure, SPRING_SPEED, false);
        stickman_announce(setup, EVENT_SHRUG, (int)by, box_foot(figure_box(figure)));
    }
}

static void bounce(Figure *figure, const Setup *setup, const Piece *spring) {
    const Point push = {side_step(spring->facing).x, side_step(spring->facing).y * figure_down(figure)};
    const Box pad = box_edge(spring->box, side_opposite(spring->facing), SPRING_DEPTH);
    const bool leaving = figure->vx * push.x + figure->vy * push.y > JUMP_SPEED;
    if (leaving || !boxes_overlap(pad, figure_box(figure))) {
        return;
    }
    stickman_launch(figure, push.x ? SIDE_SPRING_RISE : -push.y * SPRING_SPEED, false);
    figure_regain_move(figure);
    if (push.x) {
        figure->vx = push.x * SIDE_SPRING_SPEED;
        figure->faces_left = push.x < 0;
        figure->kick_ticks = WALL_KICK_TICKS;
    }
    stickman_announce(setup, EVENT_SPRING, spring->id, box_centre(pad));
}

static Box harmful_part(const Piece *piece) {
    if (piece->kind == KIND_INK) {
        return box_edge(piece->box, SIDE_DOWN, max_int(piece->box.h - INK_FREEBOARD, UNIT));
    }
    return box_grow(box_edge(piece->box, side_opposite(piece->facing), SPIKE_DEPTH + SPIKE_INSET), -SPIKE_INSET);
}

static void take_key(bool *held, const Setup *setup, const Piece *key) {
    if (!*held) {
        stickman_announce(setup, EVENT_KEY, (int)key->kind, box_centre(key->box));
    }
    *held = true;
}

static void take_token(Figure *figure, const Setup *setup, const Piece *token) {
    const Move move = move_of_token(token->kind);
    if (figure->move != move) {
        figure->move = move;
        figure->dash.spent = figure->flip_spent = false; /* one caught in mid-air must work at once */
        stickman_announce(setup, EVENT_TOKEN, (int)move, box_centre(token->box));
    }
}

static void touch(Moment *moment, const Setup *setup, const Piece *piece) {
    switch (piece->kind) {
    case KIND_SPIKES:
    case KIND_INK:
        if (boxes_overlap(harmful_part(piece), stickman_hurt_box(moment, setup))) {
            stickman_hurt(moment, setup, piece->kind);
        }
        break;
    case KIND_SPRING:
        bounce(&moment->figure, setup, piece);
        break;
    case KIND_GOLD_KEY:
        take_key(&moment->gold_key, setup, piece);
        break;
    case KIND_PINK_KEY:
        take_key(&moment->pink_key, setup, piece);
        break;
    case KIND_DASH_TOKEN:
    case KIND_SWING_TOKEN:
    case KIND_FLIP_TOKEN:
        take_token(&moment->figure, setup, piece);
        break;
    case KIND_GEM:
        if (!(moment->gems >> piece->number & 1)) {
            moment->gems |= 1u << piece->number;
            stickman_announce(setup, EVENT_GEM, count_gems(moment->gems), box_centre(piece->box));
        }
        break;
    default:
        break;
    }
}

static void crack(Moment *moment, const Setup *setup, const Piece *block) {
    const Figure *figure = &moment->figure;
    const Box body = figure_box(figure);
    const bool stood_on = figure->grounded && boxes_overlap(block->box, box_move(body, 0, figure_down(figure)));
    const bool leant_on = !figure->grounded && boxes_overlap(block->box, box_move(body, figure->wall, 0));
    if ((stood_on || leant_on) && moment->crumbling_count < MAX_CRUMBLING &&
        !stickman_crumble_ticks(moment, block->id)) {
        moment->crumbling[moment->crumbling_count++] = (Crumbling){block->id, 1};
        stickman_announce(setup, EVENT_CRACK, block->id, box_centre(block->box));
    }
}

/* From his corner at a flag up to `top`, in parts that are small enough to ask about. */
static bool is_clear_above(const GameLevel *level, Point spot, int top) {
    for (int y = min_int(top, spot.y); y == min_int(top, spot.y) || y < spot.y; y += DISTRICT) {
        if (stickman_is_blocked(level, (Box){spot.x, y, FIGURE_WIDTH, clamp_int(spot.y - y, 1, DISTRICT)}, true)) {
            return false;
        }
    }
    return true;
}

/* A checkpoint is as tall as a jump, so that he cannot miss it by leaping over. */
static void pass_checkpoint(Moment *moment, const Setup *setup) {
    const int height = moment->figure.move == MOVE_FLIP ? FLIP_FLAG_HEIGHT : 4 * TILE;
    const Box body = figure_box(&moment->figure);
    for (int i = 1; i <= setup->level->checkpoint_count; i++) {
        const Point spot = setup->level->checkpoints[i];
        const Box column = {spot.x, spot.y + FIGURE_HEIGHT - height, FIGURE_WIDTH, height};
        if (i != moment->checkpoint && boxes_overlap(column, body) && is_clear_above(setup->level, spot, body.y)) {
            moment->checkpoint = i;
            moment->switched_at_checkpoint = moment->switched;
            moment->move_at_checkpoint = moment->figure.move;
            stickman_announce(setup, EVENT_CHECKPOINT, i, box_foot(column));
            return;
        }
    }
}

void stickman_touch_pieces(Moment *moment, const Setup *setup, const Surroundings *around) {
    const Box body = figure_box(&moment->figure);
    /* The door comes first: a win and a death in one tick are a win. */
    for (int i = around->solid_count; i < around->piece_count && !moment->won; i++) {
        const Piece *piece = &around->pieces[i];
        if (piece->kind == KIND_DOOR && boxes_overlap(piece->box, body) && moment_door_is_open(moment, setup->level)) {
            moment->won = true;
            stickman_announce(setup, EVENT_WIN, piece->id, box_foot(piece->box));
        }
    }
    bool on_switch = false;
    for (int i = 0; i < around->piece_count; i++) {
        const Piece *piece = &around->pieces[i];
        if (piece->kind == KIND_CRUMBLE && i < around->solid_count) {
            crack(moment, setup, piece);
        } else if (boxes_overlap(piece->box, body)) {
            on_switch |= piece->kind == KIND_SWITCH;
            touch(moment, setup, piece);
        }
    }
    moment->switch_due ^= on_switch && !moment->on_switch;
    moment->on_switch = on_switch;
    pass_checkpoint(moment, setup);
}

bool stickman_put_away(Moment *moment, int mover) {
    if (moment->crumbling_count == MAX_CRUMBLING) {
        return false;
    }
    moment->crumbling[moment->crumbling_count++] = (Crumbling){FIRST_MOVER_ID + mover, CRUMBLE_SHAKE_TICKS + 1};
    moment_set_stomped(moment, mover, true);
    return true;
}

bool stickman_defeat(Moment *moment, const GameLevel *level, int mover) {
    /* Moths are stepping stones, so they come back: losing one must not strand him. */
    if (level->movers[mover].kind == KIND_MOTH && !stickman_put_away(moment, mover)) {
        return false;
    }
    moment_set_stomped(moment, mover, true);
    moment->stomps = min_int(moment->stomps + 1, MAX_RUN_TICKS);
    return true;
}

static void stomp(Moment *moment, const Setup *setup, int mover, Box enemy) {
    if (mover == setup->level->king) {
        moment->king_hits++;
        moment->king_daze_ticks = KING_DAZE_TICKS;
        moment->switch_due ^= true;
        stickman_launch(&moment->figure, KING_BOUNCE_SPEED, false);
        stickman_announce(setup, EVENT_KING_HIT, moment->king_hits, box_centre(enemy));
        if (moment->king_hits < KING_HITS) {
            return;
        }
    } else {
        stickman_launch(&moment->figure, STOMP_SPEED, true);
    }
    if (stickman_defeat(moment, setup->level, mover)) {
        stickman_announce(setup, EVENT_STOMP, (int)setup->level->movers[mover].kind, box_centre(enemy));
    }
}

static void touch_mover(Moment *moment, const Setup *setup, const Figure *before, int mover) {
    const Kind kind = setup->level->movers[mover].kind;
    const Box box = stickman_mover_now(moment, setup->level, mover);
    const int clearance =
        box_centre(box_as_he_sees(before, box)).y - box_bottom(box_as_he_sees(before, figure_box(before)));
    const bool from_above = !before->grounded && clearance >= 0;
    if (stickman_touch_folded(moment, setup, mover, box)) {
        return;
    }
    if (kind_is_of_paint_box(kind)) {
        stickman_touch_paint_box(moment, setup, before, mover);
        return;
    }
    if (kind == KIND_SAW) {
        if (disc_overlaps(box, stickman_hurt_box(moment, setup))) {
            stickman_hurt(moment, setup, kind);
        }
    } else if (kind == KIND_SCISSORS) {
        if (boxes_overlap(box, stickman_hurt_box(moment, setup))) {
            stickman_hurt(moment, setup, kind);
        }
    } else if (from_above && boxes_overlap(box, figure_box(&moment->figure))) {
        moment->dead |= clearance < setup->caution;
        stomp(moment, setup, mover, box);
        figure_regain_move(&moment->figure);
    } else if (!from_above && boxes_overlap(box, stickman_hurt_box(moment, setup))) {
        stickman_hurt(moment, setup, kind);
    }
}

void stickman_touch_movers(Moment *moment, const Setup *setup, const Figure *before) {
    const GameLevel *level = setup->level;
    const Box body = figure_box(&moment->figure);
    for (int i = 0; i < level->mover_count && !moment->dead; i++) {
        const bool near = i == level->king ? moment->king_daze_ticks == 0 : boxes_overlap(level->movers[i].reach, body);
        if (level->movers[i].kind == KIND_SCISSORS && is_hanging(&moment->figure)) {
            stickman_cut_thread(&moment->figure, setup, box_centre(stickman_mover_now(moment, level, i)),
                                SCISSORS_REACH);
        }
        if (near && level->movers[i].kind != KIND_PLATFORM && !kind_is_pin(level->movers[i].kind) &&
            !moment_has_stomped(moment, i)) {
            touch_mover(moment, setup, before, i);
        }
    }
}

void stickman_touch_chase(Moment *moment, const Setup *setup) {
    if (moment->chase > 0 &&
        boxes_overlap(stickman_chase_box(moment, setup->level), stickman_hurt_box(moment, setup))) {
        stickman_hurt(moment, setup, setup->level->chase.kind);
    }
}
