/* The joints of a level as Chipmunk's constraints: made from the arena, and undone when they break. */
#include "games/slingshot/rules/world_private.h"

#include "base/memory.h"

static cpBody *body_of(const World *world, Hold hold) {
    return hold.body == NO_BODY ? world->terrain.body : world->actors[hold.body].body;
}

cpVect sling_place_of(const World *world, Hold hold) {
    return cpBodyLocalToWorld(body_of(world, hold), to_chipmunk(hold.offset));
}

static cpConstraint *attach(World *world, Coupling *coupling, cpConstraint *constraint) {
    cpConstraintSetUserData(constraint, coupling);
    cpConstraintSetMaxBias(constraint, JOINT_MENDING_SPEED);
    return cpSpaceAddConstraint(world->space, constraint);
}

/* Its lift is what it has left after its own weight, and the air holds it to BALLOON_SPEED. */
static void float_balloon(cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds) {
    const cpFloat drag = GRAVITY / BALLOON_MASS * (cpvlength(body->v) + 1) / (BALLOON_SPEED * (BALLOON_SPEED + 1));
    cpBodyUpdateVelocity(body, cpvmult(gravity, -1 / BALLOON_MASS), damping / (1 + drag * seconds), seconds);
}

static cpBody *inflate(World *world, Coupling *coupling) {
    const Joint *joint = coupling->fitting->joint;
    Actor *balloon = &coupling->balloon;
    sling_add_balloon(world, balloon, to_chipmunk(coupling->link->balloon), joint->lift * BALLOON_MASS,
                      sling_balloon_radius(joint));
    cpBodySetVelocityUpdateFunc(balloon->body, float_balloon);
    coupling->highest = coupling->lowest = coupling->link->balloon.y;
    return balloon->body;
}

static float placed_angle(const World *world, Hold hold) {
    return hold.body == NO_BODY ? 0 : world->level->placed.bodies[hold.body].angle;
}

/* The angle between its bodies that a bolt keeps. An arena drops whole turns, so they are put back. */
static cpFloat bolted_angle(const World *world, const Hold ends[2]) {
    const cpFloat now = body_of(world, ends[1])->a - body_of(world, ends[0])->a;
    const cpFloat placed = (cpFloat)placed_angle(world, ends[1]) - placed_angle(world, ends[0]);
    return now - remainder(now - placed, 2 * CP_PI);
}

/* Bodies that are pinned together, however remotely, pass through each other: a cart's load may overlap its wheels. */
static void join_assemblies(World *world, const Hold ends[2]) {
    if (ends[0].body == NO_BODY) {
        return;
    }
    const cpGroup old = world->actors[ends[1].body].shape->filter.group;
    cpShapeFilter *first = &world->actors[ends[0].body].shape->filter;
    first->group = first->group == CP_NO_GROUP ? (cpGroup)ends[0].body + 1 : first->group;
    for (int i = 0; i < world->arena.body_count; i++) {
        cpShape *shape = world->actors[i].shape;
        if (i == ends[1].body || (shape && old != CP_NO_GROUP && shape->filter.group == old)) {
            shape->filter.group = first->group;
        }
    }
}

static void couple(World *world, Coupling *coupling) {
    const Fitting *fitting = coupling->fitting;
    const bool floats = fitting->kind == JOINT_BALLOON;
    cpBody *a = floats ? inflate(world, coupling) : body_of(world, fitting->ends[0]);
    cpBody *b = body_of(world, fitting->ends[1]);
    const cpVect on_a = floats ? cpvzero : to_chipmunk(fitting->ends[0].offset);
    const cpVect on_b = to_chipmunk(fitting->ends[1].offset);
    if (!sling_joint_is_pin(fitting->kind)) {
        coupling->tie = attach(world, coupling, cpSlideJointNew(a, b, on_a, on_b, 0, fitting->length));
        return;
    }
    join_assemblies(world, fitting->ends);
    coupling->tie = attach(world, coupling, cpPivotJointNew2(a, b, on_a, on_b));
    if (fitting->kind == JOINT_BOLT) {
        coupling->twist = attach(world, coupling, cpGearJointNew(a, b, bolted_angle(world, fitting->ends), 1));
    } else {
        /* A motor that stands still is a brake, and a weak brake is a hinge's friction. */
        coupling->twist = attach(world, coupling, cpSimpleMotorNew(a, b, 0));
        cpConstraintSetMaxForce(coupling->twist, fitting->kind == JOINT_MOTOR ? MOTOR_TORQUE : HINGE_FRICTION);
    }
}

static bool is_on_wheels(const World *world, Hold hold) {
    const cpGroup assembly = hold.body == NO_BODY ? CP_NO_GROUP : world->actors[hold.body].shape->filter.group;
    for (int i = 0; assembly != CP_NO_GROUP && i < world->arena.body_count; i++) {
        const Shape shape = world->level->pieces[i]->shape;
        const bool rolls = sling_shapes[shape].outline == OUTLINE_DISC && shape != SHAPE_BIG_WHEEL;
        if (rolls && world->actors[i].shape && world->actors[i].shape->filter.group == assembly) {
            return true;
        }
    }
    return false;
}

void sling_add_joints(World *world) {
    world->couplings = allocate((size_t)world->arena.link_count * sizeof(Coupling));
    for (int i = 0; i < world->arena.link_count; i++) {
        Coupling *coupling = &world->couplings[i];
        *coupling = (Coupling){.fitting = &world->level->fittings[i], .link = &world->arena.links[i]};
        if (!coupling->link->broken) {
            couple(world, coupling);
        }
    }
    for (int i = 0; i < world->arena.link_count; i++) {
        Coupling *coupling = &world->couplings[i];
        const Hold *ends = coupling->fitting->ends;
        coupling->swings = coupling->tie && coupling->fitting->kind != JOINT_BOLT && !is_on_wheels(world, ends[0]) &&
                           !is_on_wheels(world, ends[1]);
    }
}

static void uncouple(World *world, Coupling *coupling) {
    cpConstraint *const constraints[] = {coupling->tie, coupling->twist};
    for (int i = 0; i < COUNT_OF(constraints) && constraints[i]; i++) {
        cpSpaceRemoveConstraint(world->space, constraints[i]);
        cpConstraintFree(constraints[i]);
    }
    coupling->tie = coupling->twist = NULL;
    if (coupling->balloon.body) {
        sling_remove_actor(world, &coupling->balloon);
    }
}

void sling_break_joint(World *world, Coupling *coupling, EventKind how, cpVect at) {
    emit(world->events,
         (Event){.kind = (int)how, .detail = (int)(coupling - world->couplings), .at = from_chipmunk(at)});
    coupling->link->broken = true;
    coupling->link->running_ticks = 0;
    world->flight.quiet_ticks = 0;
    uncouple(world, coupling);
}

void sling_break_joints_of(World *world, const cpBody *body) {
    while (body->constraintList) {
        sling_break_joint(world, cpConstraintGetUserData(body->constraintList), EVENT_UNDONE, body->p);
    }
}

void sling_free_joints(World *world) {
    for (int i = 0; i < world->arena.link_count; i++) {
        uncouple(world, &world->couplings[i]);
    }
    free(world->couplings);
}
