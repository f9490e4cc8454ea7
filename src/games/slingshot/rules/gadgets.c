/* Fans and trampolines in the physics world. */
#include "games/slingshot/rules/world_private.h"

enum { COLLISION_PLAIN, COLLISION_TRAMPOLINE };

static cpVect facing_of(double rotation) { return to_chipmunk(sling_gadget_facing(rotation)); }

/* A fixed bar with round ends, whose face is at `face`. */
static cpShape *add_bar(World *world, cpVect face, cpVect facing, double width, double thickness) {
    const cpVect centre = cpvsub(face, cpvmult(facing, thickness / 2));
    const cpVect arm = cpvmult(cpvperp(facing), (width - thickness) / 2);
    cpShape *bar = cpSegmentShapeNew(world->terrain.body, cpvsub(centre, arm), cpvadd(centre, arm), thickness / 2);
    sling_add_terrain_shape(world, bar);
    return bar;
}

static int trampoline_of(const World *world, const cpShape *mat) {
    int index = 0;
    while (world->mats[index] != mat) {
        index++;
    }
    return index;
}

/* A bird that bounces has not landed: it flies on, and keeps its ability. */
static cpBool meet_trampoline(cpArbiter *arbiter, cpSpace *space, cpDataPointer data) {
    (void)space;
    World *world = data;
    CP_ARBITER_GET_SHAPES(arbiter, mat, shape);
    Actor *actor = cpShapeGetUserData(shape);
    const int index = trampoline_of(world, mat);
    const double speed = -cpvdot(actor->body->v, cpArbiterGetNormal(arbiter));
    const cpVect at = cpArbiterGetPointA(arbiter, 0);
    cpArbiterSetRestitution(arbiter, 0);
    if (speed > SLOWEST_BOUNCE) {
        const bool lively = actor->bounces++ < LIVELY_BOUNCES;
        cpArbiterSetRestitution(arbiter, lively ? world->level->layout.trampolines[index].bounce : TIRED_BOUNCE);
        cpArbiterSetFriction(arbiter, 0);
        world->flight.quiet_ticks = 0;
        emit(world->events, (Event){.kind = EVENT_BOUNCE, .detail = index, (float)speed, from_chipmunk(at)});
    } else if (actor->flyer && speed > -SLOWEST_BOUNCE * TIRED_BOUNCE / 2) {
        sling_flyer_touched(world, actor, at, 0);
    }
    return cpTrue;
}

void sling_add_gadgets(World *world) {
    const Layout *layout = &world->level->layout;
    for (const Fan *fan = layout->fans; fan < layout->fans + layout->fan_count; fan++) {
        add_bar(world, cpv(fan->x, fan->y), facing_of(fan->rotation), fan->width, fan->width * FAN_DEPTH);
    }
    for (int i = 0; i < layout->trampoline_count; i++) {
        const Trampoline *mat = &layout->trampolines[i];
        world->mats[i] =
            add_bar(world, cpv(mat->x, mat->y), facing_of(mat->rotation), mat->width, mat->width * MAT_DEPTH);
        cpShapeSetCollisionType(world->mats[i], COLLISION_TRAMPOLINE);
    }
    if (layout->trampoline_count > 0) {
        /* It takes the place of the handler that does damage, so a mat harms nothing. */
        cpCollisionHandler *handler = cpSpaceAddCollisionHandler(world->space, COLLISION_TRAMPOLINE, COLLISION_PLAIN);
        handler->preSolveFunc = meet_trampoline;
        handler->userData = world;
    }
    for (int i = 0; i < layout->fan_count; i++) {
        world->fan_facings[i] = facing_of(layout->fans[i].rotation);
    }
}

static void blow_on(Actor *actor, const Fan *fan, cpVect facing) {
    cpBody *body = actor->body;
    const cpVect offset = cpvsub(body->p, cpv(fan->x, fan->y));
    const double along = cpvdot(offset, facing), aside = cpvdot(offset, cpvperp(facing));
    if (along < 0 || along > fan->reach || fabs(aside) > fan->width / 2) {
        return;
    }
    const double lightness =
        actor->flyer ? 1 : sling_materials[MATERIAL_WOOD].density / sling_materials[actor->material].density;
    cpVect push = cpvmult(facing, fan->force * (1 - along / fan->reach) * lightness);
    /* Whatever rides on the stream is steadied by it, and so comes to hover. */
    if (!actor->flyer) {
        push = cpvsub(push, cpvmult(body->v, STREAM_DRAG));
        body->t -= body->w * STREAM_DRAG * body->i;
    }
    body->f = cpvadd(body->f, cpvmult(push, body->m));
}

void sling_blow_fans(const World *world, Actor *actor) {
    for (int i = 0; i < world->level->layout.fan_count; i++) {
        blow_on(actor, &world->level->layout.fans[i], world->fan_facings[i]);
    }
}
