/* Moons and walls in the physics. */
#include "games/slingshot/rules/space.h"
#include "games/slingshot/rules/world_private.h"

enum { COLLISION_WALL = 6 };

static const double wall_thickness = 10;

static World *world_of(const cpBody *body) { return cpSpaceGetUserData(cpBodyGetSpace(body)); }

cpVect sling_gravity_on(const cpBody *body, cpVect usual, float moon_share) {
    Vec2 pull;
    const bool held = sling_moons_pull(&world_of(body)->level->layout, from_chipmunk(body->p), &pull);
    return held ? to_chipmunk(vec_scale(pull, moon_share)) : usual;
}

cpFloat sling_damping_of(const cpBody *body, cpFloat usual, cpFloat seconds) {
    Vec2 pull;
    const bool sways = cpvlengthsq(body->v) < MOON_SWAY_SPEED * MOON_SWAY_SPEED &&
                       sling_moons_pull(&world_of(body)->level->layout, from_chipmunk(body->p), &pull);
    return sways ? usual * (1 - MOON_SWAY_DRAG * seconds) : usual;
}

static void tell_rebound(World *world, cpVect at, cpVect velocity, double speed) {
    if (speed > HARMLESS_SPEED && world->impacts_told++ < MAX_IMPACTS_TOLD) {
        emit(world->events, (Event){EVENT_REBOUND, 0, (float)speed, from_chipmunk(at), from_chipmunk(velocity)});
    }
}

/* A bird never touches the walls' shapes, so that it flies on as the dots said, with its ability still to use. */
void sling_move_flyer(cpBody *body, cpFloat seconds) {
    World *world = world_of(body);
    const Actor *actor = cpBodyGetUserData(body);
    Glide glide = {body->p.x, body->p.y, body->v.x, body->v.y};
    if (sling_rebound(&world->level->layout, sling_birds[actor->flyer->kind].radius, &glide)) {
        const cpVect turned = cpv(glide.speed_x, glide.speed_y);
        tell_rebound(world, body->p, turned, cpvdist(turned, body->v) / 2);
        body->v = turned;
    }
    sling_move_body(body, seconds);
}

/* Whatever the body is made of, and with no harm to it. */
static cpBool throw_back(cpArbiter *arbiter, cpSpace *space, cpDataPointer data) {
    (void)data;
    cpBody *wall = NULL, *body = NULL;
    cpArbiterGetBodies(arbiter, &wall, &body);
    const double speed = -cpvdot(body->v, cpArbiterGetNormal(arbiter));
    cpArbiterSetRestitution(arbiter, speed > HARMLESS_SPEED ? WALL_BOUNCE : 0);
    cpArbiterSetFriction(arbiter, 0);
    tell_rebound(cpSpaceGetUserData(space), cpArbiterGetPointA(arbiter, 0), body->v, speed);
    return cpTrue;
}

static void add_walls(World *world, Bounds walls) {
    const double left = walls.left - wall_thickness, right = walls.right + wall_thickness,
                 top = walls.top + wall_thickness;
    const cpBB sides[WALL_SHAPES] = {
        {left, GROUND_Y - 1, walls.left, top}, {walls.right, GROUND_Y - 1, right, top}, {left, walls.top, right, top}};
    for (int i = 0; i < WALL_SHAPES; i++) {
        cpShape *shape = cpBoxShapeNew2(world->terrain.body, sides[i], 0);
        sling_add_terrain_shape(world, shape);
        cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, CATEGORY_TERRAIN, CATEGORY_BODY));
        cpShapeSetCollisionType(shape, COLLISION_WALL);
    }
    cpSpaceAddCollisionHandler(world->space, COLLISION_WALL, 0)->preSolveFunc = throw_back;
}

void sling_add_moons_and_walls(World *world) {
    const Layout *layout = &world->level->layout;
    for (const Moon *moon = layout->moons; moon < layout->moons + layout->moon_count; moon++) {
        sling_add_terrain_shape(world, cpCircleShapeNew(world->terrain.body, moon->radius, cpv(moon->x, moon->y)));
    }
    if (layout->walls_count > 0) {
        add_walls(world, layout->walls);
    }
}
