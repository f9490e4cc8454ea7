/* What water does to a body. It lifts the part that is under the surface, at that part's own centre, which is why a
 * boat rights itself and a lopsided one tips. */
#include "games/slingshot/rules/world_private.h"

/* The surface across one body, as a line. */
typedef struct {
    cpVect point;
    double slope;
} Surface;

typedef struct {
    double share; /* of the body */
    cpVect centre;
} Immersion;

static double depth_under(Surface surface, cpVect at) {
    return surface.point.y + surface.slope * (at.x - surface.point.x) - at.y;
}

static Surface surface_across(const World *world, int pool, cpBB box) {
    const double left = sling_swell_at(&world->flight.swell, pool, (float)box.l);
    const double right = sling_swell_at(&world->flight.swell, pool, (float)box.r);
    return (Surface){cpv(box.l, world->level->layout.pools[pool].top + left), (right - left) / (box.r - box.l)};
}

static Immersion immerse_polygon(const cpShape *shape, Surface surface) {
    const int count = cpPolyShapeGetCount(shape);
    cpVect whole[MAX_OUTLINE_POINTS], under[2 * MAX_OUTLINE_POINTS];
    int under_count = 0;
    for (int i = 0; i < count; i++) {
        whole[i] = cpBodyLocalToWorld(shape->body, cpPolyShapeGetVert(shape, i));
    }
    for (int i = 0; i < count; i++) {
        const cpVect from = whole[i], to = whole[(i + 1) % count];
        const double from_depth = depth_under(surface, from), to_depth = depth_under(surface, to);
        if (from_depth > 0) {
            under[under_count++] = from;
        }
        if ((from_depth > 0) != (to_depth > 0)) {
            under[under_count++] = cpvlerp(from, to, from_depth / (from_depth - to_depth));
        }
    }
    const double share = cpAreaForPoly(under_count, under, 0) / cpAreaForPoly(count, whole, 0);
    /* A sliver has no centre that could be trusted. */
    return share > 1e-4 ? (Immersion){share, cpCentroidForPoly(under_count, under)} : (Immersion){0};
}

static Immersion immerse(const Actor *actor, Surface surface) {
    if (actor->shape->klass->type != CP_CIRCLE_SHAPE) {
        return immerse_polygon(actor->shape, surface);
    }
    const double radius = cpCircleShapeGetRadius(actor->shape);
    return (Immersion){cpfclamp01((depth_under(surface, actor->body->p) + radius) / (2 * radius)), actor->body->p};
}

/* -1 if the body's centre is in line with none, or it is clear of the highest wave. */
static int pool_around(const World *world, const Actor *actor) {
    const Layout *layout = &world->level->layout;
    const cpVect at = actor->body->p;
    for (int i = 0; i < layout->pool_count; i++) {
        const Pool *pool = &layout->pools[i];
        if (at.x >= pool->left && at.x < pool->right && at.y >= pool->bottom &&
            actor->shape->bb.b < pool->top + HIGHEST_WAVE) {
            return i;
        }
    }
    return -1;
}

static bool is_puffin(const Actor *actor) { return actor->flyer && actor->flyer->kind == BIRD_PUFFIN; }

/* In multiples of its weight, when all of it is under. */
static double lift_of(const World *world, const Actor *actor) {
    if (is_puffin(actor)) {
        return world->flight.ability_tick > 0 ? PUFFED_LIFT : DIVING_LIFT;
    }
    if (!actor->record) {
        return sling_materials[MATERIAL_BIRD].lift;
    }
    const Shape shape = sling_piece_of(world, actor)->shape;
    const double lift = sling_materials[actor->material].lift;
    if (shape == SHAPE_BOAT) {
        return actor->record->health < CRUMBLING_HEALTH ? HOLED_BOAT_LIFT : HULL_LIFT * lift;
    }
    return shape == SHAPE_BOSS_CAPTAIN ? LIFE_RING_LIFT : lift;
}

static bool skims(const Actor *actor) {
    const cpVect velocity = actor->body->v;
    const bool flying = actor->flyer && actor->flyer->landed_ticks == 0 && !is_puffin(actor);
    return flying && fabs(velocity.x) > SLOWEST_SKIM && -velocity.y < fabs(velocity.x) * STEEPEST_SKIM;
}

static void splash(World *world, const Actor *actor, int pool, float impulse) {
    const Vec2 at = vec((float)actor->body->p.x, (float)world->level->layout.pools[pool].top);
    const float height = min_float(impulse * WAVE_PER_IMPULSE, HIGHEST_WAVE);
    world->flight.quiet_ticks = 0;
    emit(world->events, (Event){EVENT_SPLASH, pool, impulse, at, from_chipmunk(actor->body->v)});
    if (height > LOWEST_WAVE) {
        sling_raise_wave(&world->flight.swell, (Wave){pool, at.x, height, 0});
    }
}

/* False if it skipped off again, as a flat stone does. */
static bool enter(World *world, Actor *actor, int pool) {
    cpBody *body = actor->body;
    if (skims(actor)) {
        if (body->v.y < 0) {
            splash(world, actor, pool, (float)(body->m * -body->v.y));
            body->v = cpv(body->v.x * SKIM_SPEED_KEPT, -body->v.y * SKIM_BOUNCE);
        }
        return false;
    }
    if (-body->v.y > SLOWEST_SPLASH) {
        splash(world, actor, pool, (float)(body->m * -body->v.y));
    }
    if (actor->flyer) {
        sling_flyer_touched(world, actor, body->p, 0);
    }
    return true;
}

static void buoy(const World *world, const Actor *actor, Immersion immersion, double slope) {
    cpBody *body = actor->body;
    const double lift = lift_of(world, actor) * immersion.share * body->m * GRAVITY;
    /* At right angles to the surface, so that a wave carries things before it. */
    const cpVect force = cpv(-slope * lift, lift);
    const double grip = cpfmin(immersion.share / FULL_DRAG_SHARE, 1) * (is_puffin(actor) ? DIVING_DRAG_SHARE : 1);
    const cpVect drag = cpv(body->v.x * WATER_DRAG_ALONG, body->v.y * WATER_DRAG_DOWN);
    body->f = cpvadd(body->f, cpvsub(force, cpvmult(drag, grip * body->m)));
    body->t += cpvcross(cpvsub(immersion.centre, body->p), force) - body->w * WATER_SPIN_DRAG * grip * body->i;
}

void sling_float(World *world, Actor *actor) {
    const int pool = pool_around(world, actor);
    if (pool < 0) {
        actor->wet = false;
        return;
    }
    const Surface surface = surface_across(world, pool, actor->shape->bb);
    Immersion immersion = immerse(actor, surface);
    actor->wet = immersion.share > 0 && (actor->wet || enter(world, actor, pool));
    if (!actor->wet) {
        return;
    }
    /* The Captain's ring lifts him by the shoulders, so that he comes up the right way. */
    if (actor->record && sling_piece_of(world, actor)->shape == SHAPE_BOSS_CAPTAIN) {
        immersion.centre = cpBodyLocalToWorld(actor->body, cpv(0, LIFE_RING_HEIGHT));
    }
    buoy(world, actor, immersion, surface.slope);
    const bool sinks = actor->material == MATERIAL_PIG && lift_of(world, actor) < 1;
    if (sinks && immersion.share > DROWNING_SHARE && sling_body_present(actor->record)) {
        splash(world, actor, pool, 0);
        sling_destroy(world, actor);
    }
}

void sling_stir_water(World *world) {
    Swell *swell = &world->flight.swell;
    sling_spread_waves(swell);
    for (int i = 0; swell->wave_count > 0 && i < world->arena.body_count; i++) {
        const Actor *actor = &world->actors[i];
        const int pool = actor->body && actor->wet ? pool_around(world, actor) : -1;
        if (pool >= 0 && (sling_swell_at(swell, pool, (float)actor->shape->bb.l) > 0 ||
                          sling_swell_at(swell, pool, (float)actor->shape->bb.r) > 0)) {
            cpBodyActivate(actor->body);
        }
    }
}
