/* The puffin swells into a big, light ball that shoves things aside and rises, hardest of all from under water. */
#include "games/slingshot/rules/world_private.h"

#include <chipmunk/chipmunk_unsafe.h>

void sling_puff_up(World *world, Actor *actor) {
    cpBody *body = actor->body;
    sling_flyer_touched(world, actor, body->p, 0);
    cpBodySetMass(body, PUFFED_MASS);
    cpBodySetMoment(body, cpMomentForCircle(PUFFED_MASS, 0, PUFFED_RADIUS, cpvzero));
    cpBodySetVelocity(body, cpvmult(body->v, PUFFED_SPEED_KEPT));
    sling_shove(world, body->p, sling_birds[BIRD_PUFFIN].blast, NULL);
}

void sling_keep_puffed(const World *world, Actor *actor) {
    if (actor->flyer->kind != BIRD_PUFFIN || world->flight.ability_tick == 0) {
        return;
    }
    cpBody *body = actor->body;
    cpCircleShapeSetRadius(actor->shape, sling_puffin_radius(&world->flight));
    const cpVect pull = cpvsub(cpv(0, GRAVITY + PUFFED_RISE), cpvmult(body->v, PUFFED_DRAG));
    body->f = cpvadd(body->f, cpvmult(pull, body->m));
}
