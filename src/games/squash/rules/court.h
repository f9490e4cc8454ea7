/* The court and how it lies on the screen. x runs across it from the middle, y from the front wall toward
 * the back line, and heights up from the floor. The rules need the perspective too,
 * to know what the pointer is over. */
#pragma once

#include "base/vec.h"
#include "games/squash/rules/tuning.h"

#define COURT_HORIZON (-20.0f) /* the screen's y of the vanishing point; art/venue/ is drawn to these four */
#define COURT_EYE_HEIGHT 378.0f
#define COURT_EYE_DEPTH 1600.0f
#define COURT_FOCAL_LENGTH 1520.0f

/* Screen units to a court unit at this depth. */
static inline float court_scale(float depth) { return COURT_FOCAL_LENGTH / (COURT_EYE_DEPTH - depth); }

static inline Vec2 court_to_screen(Vec2 at, float height) {
    const float scale = court_scale(at.y);
    return vec(SCREEN_WIDTH / 2.0f + at.x * scale, COURT_HORIZON + (COURT_EYE_HEIGHT - height) * scale);
}

/* Where a racket must be, between two depths, to appear under a point of the screen. */
static inline Vec2 court_from_screen(Vec2 point, float front, float back) {
    const float pointed = (point.y - COURT_HORIZON) / (COURT_EYE_HEIGHT - RACKET_HEIGHT);
    const float scale = clamp(pointed, court_scale(front), court_scale(back));
    return vec((point.x - SCREEN_WIDTH / 2.0f) / scale,
               clamp(COURT_EYE_DEPTH - COURT_FOCAL_LENGTH / scale, front, back));
}
