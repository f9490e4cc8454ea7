#include "games/stickman/rules/folded.h"

#include "games/stickman/rules/dash.h"
#include "games/stickman/rules/touch.h"

/* The solver gives a beetle this many times the usual room, or it would hop between its spines to save a dash. */
enum { BEETLE_CAUTION = 3 };

/* It keeps its light for one who has no need of it. */
static void touch_lantern(Moment *moment, const Setup *setup, int mover, Box lantern) {
    if (moment->figure.dash.spent && stickman_put_away(moment, mover)) {
        figure_renew_dash(&moment->figure);
        stickman_announce(setup, EVENT_LANTERN, mover, box_centre(lantern));
    }
}

/* However he strikes it, he goes up from its middle and to the same height, so that errors do not add up along a chain.
 */
static void touch_pinwheel(Figure *figure, const Setup *setup, int mover, Box pinwheel) {
    const Point hub = box_centre(pinwheel), him = box_centre(figure_box(figure));
    const int to_go = (hub.x - him.x) * sign_of(figure->vx);
    if (figure_is_dashing(figure) && to_go > DASH_SPEED / 2) {
        figure->dash.ticks = max_int(figure->dash.ticks, 2);
    } else if (figure_strikes(figure) && !figure->dash.in_pleat) {
        stickman_launch(figure, PINWHEEL_SPEED + (him.y - hub.y) * GRAVITY / PINWHEEL_SPEED, false);
        figure_renew_dash(figure);
        figure->vx = 0;
        stickman_announce(setup, EVENT_PINWHEEL, mover, box_centre(pinwheel));
    }
}

static void bowl_over(Moment *moment, const Setup *setup, int mover, Box creature) {
    if (stickman_defeat(moment, setup->level, mover)) {
        figure_renew_dash(&moment->figure);
        stickman_announce(setup, EVENT_BOWL, (int)setup->level->movers[mover].kind, box_centre(creature));
    }
}

bool stickman_touch_folded(Moment *moment, const Setup *setup, int mover, Box box) {
    const Kind kind = setup->level->movers[mover].kind;
    const bool touches = boxes_overlap(box, figure_box(&moment->figure));
    const bool is_creature = kind == KIND_BLOT || kind == KIND_MOTH || kind == KIND_BEETLE;
    if (touches && is_creature && figure_strikes(&moment->figure)) {
        bowl_over(moment, setup, mover, box);
        return true;
    }
    if (touches && kind == KIND_LANTERN) {
        touch_lantern(moment, setup, mover, box);
    } else if (touches && kind == KIND_PINWHEEL) {
        touch_pinwheel(&moment->figure, setup, mover, box);
    } else if (kind == KIND_BEETLE && !figure_strikes(&moment->figure) &&
               boxes_overlap(box_grow(box, BEETLE_CAUTION * setup->caution), stickman_hurt_box(moment, setup))) {
        stickman_hurt(moment, setup, kind);
    }
    return kind == KIND_LANTERN || kind == KIND_PINWHEEL || kind == KIND_BEETLE;
}
