/* What moons and walls do to anything that flies. The physics and the dotted path both ask here, so they agree. */
#pragma once

#include "games/slingshot/rules/aim.h"
#include "games/slingshot/rules/layout.h"

/* A bird in free flight, as precise as the physics has it. */
typedef struct {
    double x, y, speed_x, speed_y;
} Glide;

static inline bool sling_bends_flights(const Layout *layout) { return layout->moon_count + layout->walls_count > 0; }

/* Whether a point is within any moon's reach. If so, `pull` is the sum of their gravities. */
bool sling_moons_pull(const Layout *layout, Vec2 at, Vec2 *pull);

/* What a bird feels there until it first touches something. */
Vec2 sling_flight_gravity(const Layout *layout, Vec2 at);

/* Whether a disc overlaps a moon's rock. */
bool sling_is_in_a_moon(const Layout *layout, Vec2 at, float radius);

/* True everywhere in a level that has none. */
bool sling_is_within_walls(const Layout *layout, Vec2 at);

/* Turns a bird back, at its full speed, from each wall that it is flying into. True if there was one. */
bool sling_rebound(const Layout *layout, float radius, Glide *glide);

Glide sling_start_glide(const Layout *layout, Aim aim);

/* One tick on, and where that is. Only moons' gravity and walls are heeded: nothing stops it. */
Vec2 sling_glide(const Layout *layout, BirdKind bird, Glide *glide);
