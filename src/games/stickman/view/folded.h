/* How the dash shows, and the folded things that answer it. */
#pragma once

#include "games/stickman/view/picture.h"
#include "games/stickman/view/puppet.h"
#include "media/contract/view.h"

enum { DASH_ECHOES = 4 };

/* What the view remembers of the dash. */
typedef struct {
    float wings; /* 1 spread, while he has his dash; 0 folded away */
    struct {
        Vec2 foot;
        bool faces_left;
        float strength;
    } echoes[DASH_ECHOES];
    int next_echo;
    Vec2 spun_at; /* the pinwheel that threw him last */
    float spin;   /* 1 as it does, fading to 0 */
} DashMarks;

void stickman_animate_dash(DashMarks *marks, Effects *effects, const Moment *now);
void stickman_react_to_dash(DashMarks *marks, Effects *effects, const Frame *frame, const Event *event);

/* Behind the figure: the echoes of a dash, and his paper wings. */
void stickman_draw_dash(const DashMarks *marks, Canvas *canvas, const Puppet *puppet);

/* A lantern, a pinwheel or a beetle. */
void stickman_draw_folded(Canvas *canvas, Kind kind, Rect area, bool heads_left, float seconds);

/* The frame of a lantern whose light he has taken. */
void stickman_draw_dark_lantern(Canvas *canvas, Vec2 at);

/* The crane that carries a ruler in the Origami world. */
void stickman_draw_bearer(Canvas *canvas, Rect ruler, bool heads_left, float seconds);
