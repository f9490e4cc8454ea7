/* The gold dots of the stored shot. They are traced in the real physics, so that they follow a bird through a fan's
 * stream, off a trampoline and under water. */
#pragma once

#include "games/slingshot/view/lens.h"
#include "media/contract/view.h"

typedef struct {
    const Shot *shot; /* NULL while there is no hint */
    Vec2 dots[MAX_QUIET_TICKS / TRAIL_INTERVAL_TICKS];
    int dot_count;
    Vec2 end; /* where the press comes, if there is one */
} HintPath;

/* It is traced again only when the hint changes. */
void sling_trace_hint(HintPath *path, const GameState *state, const GameLevel *level);

void sling_draw_hint(const Lens *lens, const Frame *frame, const HintPath *path);
