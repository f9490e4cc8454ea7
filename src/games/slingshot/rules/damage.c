#include "games/slingshot/rules/world_private.h"

/* Bodies lighter than this all leave a blast at the same speed. */
static const double blast_mass = 0.5;

static int index_of(const World *world, const Actor *actor) { return (int)(actor - world->actors); }

void sling_destroy(World *world, Actor *actor) {
    Arena *arena = &world->arena;
    int points = 0;
    if (actor->material == MATERIAL_PIG) {
        arena->pigs_left--;
        points = PIG_POINTS;
    } else if (actor->material < BLOCK_MATERIAL_COUNT) {
        arena->blocks_broken++;
        points = BLOCK_POINTS;
    }
    arena->score += points;
    actor->record->health = 0;
    world->any_broken = true;
    emit(world->events, (Event){EVENT_BREAK, index_of(world, actor), (float)points,
                                from_chipmunk(cpBodyGetPosition(actor->body)), from_chipmunk(actor->body->v)});
}

/* The share of a blow at `at` that a body feels. */
static float past_helmet(World *world, const Actor *actor, float impulse, cpVect at) {
    const Piece *piece = sling_piece_of(world, actor);
    if (!sling_is_helmeted(piece->shape) || actor->record->health < CRUMBLING_HEALTH) {
        return 1;
    }
    if (impulse > IMPULSE_OF_NOTE) {
        emit(world->events, (Event){.kind = EVENT_CLANG, .detail = index_of(world, actor), .at = from_chipmunk(at)});
    }
    return cpBodyWorldToLocal(actor->body, at).y / sling_piece_size(piece).y > HELMET_BRIM ? 0 : HELMET_HARM;
}

/* Returns the share of the impulse that was left over after breaking the body; 0 if it held. */
static float wear(World *world, Actor *actor, float impulse, cpVect at) {
    Body *record = actor->record;
    if (!record || !sling_body_present(record) || actor->fuse_ticks > 0) {
        return 0;
    }
    const float before = record->health, loss = impulse * past_helmet(world, actor, impulse, at) / actor->strength;
    if (sling_emperor_escapes(world, actor, loss) || sling_ringmaster_ends_act(world, actor, loss)) {
        return 0;
    }
    if (loss < before) {
        record->health -= loss;
        if (sling_wear(record->health) > sling_wear(before)) {
            emit(world->events,
                 (Event){.kind = EVENT_CRACK, .detail = index_of(world, actor), .at = from_chipmunk(at)});
        }
        return 0;
    }
    if (actor->material == MATERIAL_TNT) {
        actor->fuse_ticks = TNT_FUSE_TICKS;
        record->health = min_float(before, CRUMBLING_HEALTH / 2);
        return 0;
    }
    sling_destroy(world, actor);
    return 1 - before / loss;
}

static float harm_to(const Actor *victim, const float *harm) {
    return harm && victim->material < BLOCK_MATERIAL_COUNT ? harm[victim->material] : 1;
}

static float harm_between(const Actor *striker, const Actor *victim) {
    if (striker->flyer) {
        return harm_to(victim, sling_birds[striker->flyer->kind].harm);
    }
    const bool is_block = victim->material < BLOCK_MATERIAL_COUNT;
    if (is_block && striker->material != MATERIAL_PIG) {
        /* Stone still smashes wood and ice, and wood ice. */
        const float edge = sling_materials[striker->material].strength / sling_materials[victim->material].strength;
        return striker->material == MATERIAL_IRON ? IRON_HARM : (edge > 1 ? 2 * RUBBLE_HARM : RUBBLE_HARM);
    }
    return striker->material == MATERIAL_TERRAIN ? TERRAIN_HARM : 1;
}

static void strike(World *world, Actor *striker, Actor *victim, float impulse, cpVect at) {
    const float unspent = wear(world, victim, impulse * harm_between(striker, victim), at);
    if (unspent > 0 && striker->material != MATERIAL_TERRAIN) {
        /* The solver took the victim for unbreakable, so the striker gets some of its speed back. */
        striker->body->v = cpvlerp(striker->body->v, striker->approach, unspent * PUNCH_THROUGH);
    }
}

static cpVect approach_at(const Actor *actor, cpVect offset) {
    return cpvadd(actor->approach, cpvmult(cpvperp(offset), actor->spin));
}

/* How fast two bodies were closing, and where. Weight that merely rests on a body has no such speed. */
static double closing_speed(const cpArbiter *arbiter, const Actor *a, const Actor *b, cpVect *at) {
    double fastest = 0;
    for (int i = 0; i < arbiter->count; i++) {
        const struct cpContact *contact = &arbiter->contacts[i];
        const double speed = cpvdot(cpvsub(approach_at(a, contact->r1), approach_at(b, contact->r2)), arbiter->n);
        if (speed > fastest) {
            fastest = speed;
            *at = cpvadd(a->body->p, contact->r1);
        }
    }
    return fastest;
}

static void tell_impact(World *world, const Actor *actor, float impulse, cpVect at) {
    if (actor->record && world->impacts_told++ < MAX_IMPACTS_TOLD) {
        emit(world->events,
             (Event){.kind = EVENT_IMPACT, .detail = (int)actor->material, .amount = impulse, .at = from_chipmunk(at)});
    }
}

static void after_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer data) {
    (void)space;
    World *world = data;
    Actor *const pair[] = {arbiter->a->userData, arbiter->b->userData};
    cpVect at = cpvzero;
    const double speed = closing_speed(arbiter, pair[0], pair[1], &at);
    const float impulse =
        speed > HARMLESS_SPEED ? (float)(cpvlength(cpArbiterTotalImpulse(arbiter)) * (1 - HARMLESS_SPEED / speed)) : 0;

    for (int side = 0; side < 2; side++) {
        if (pair[side]->flyer) {
            sling_flyer_touched(world, pair[side], at, impulse);
        }
        if (impulse > 0) {
            strike(world, pair[side], pair[1 - side], impulse, at);
        }
        if (impulse > IMPULSE_OF_NOTE) {
            world->flight.quiet_ticks = 0;
            tell_impact(world, pair[side], impulse, at);
        }
    }
}

void sling_enable_damage(World *world) {
    /* Not cpSpaceAddDefaultCollisionHandler: it turns on wildcard handlers, which existing contacts lack. */
    cpCollisionHandler *handler = &world->space->defaultHandler;
    handler->postSolveFunc = after_contact;
    handler->userData = world;
}

void sling_clear_broken(World *world) {
    for (int i = 0; world->any_broken && i < world->arena.body_count; i++) {
        Actor *actor = &world->actors[i];
        if (actor->body && !sling_body_present(actor->record)) {
            sling_remove_actor(world, actor);
        }
    }
    world->any_broken = false;
}

bool sling_sheltered(const World *world, cpVect from, cpVect to) {
    const cpShapeFilter terrain = cpShapeFilterNew(CP_NO_GROUP, CP_ALL_CATEGORIES, CATEGORY_TERRAIN);
    return cpSpaceSegmentQueryFirst(world->space, from, to, 0, terrain, NULL) != NULL;
}

static void blast_actor(World *world, Actor *actor, cpVect from, Blast blast, const float *harm) {
    cpPointQueryInfo nearest;
    const double distance = cpfmax(cpShapePointQuery(actor->shape, from, &nearest), 0);
    /* Halfway in from the near side: off centre, so that it spins, and clear of the floor that it lies on. */
    const cpVect target = cpvlerp(nearest.point, actor->body->p, 0.5);
    if (distance >= blast.radius || sling_sheltered(world, from, target)) {
        return;
    }
    const double share = 1 - distance / blast.radius;
    const cpVect away = cpvnormalize(cpvadd(cpvnormalize(cpvsub(target, from)), cpv(0, 0.3)));
    const double shove = blast.shove * share * cpfmin(cpBodyGetMass(actor->body), blast_mass);
    cpBodyApplyImpulseAtWorldPoint(actor->body, cpvmult(away, shove), target);
    wear(world, actor, blast.impulse * (float)(share * share) * harm_to(actor, harm), target);
}

void sling_shove(World *world, cpVect at, Blast blast, const float *harm) {
    world->flight.quiet_ticks = 0;
    for (int i = 0; i < world->arena.body_count; i++) {
        if (world->actors[i].body) {
            blast_actor(world, &world->actors[i], at, blast, harm);
        }
    }
    sling_clear_broken(world);
}

void sling_explode(World *world, cpVect at, Blast blast, const float *harm) {
    emit(world->events, (Event){.kind = EVENT_BLAST, .amount = blast.radius, .at = from_chipmunk(at)});
    sling_blast_joints(world, at, blast);
    sling_shove(world, at, blast, harm);
}

bool sling_burn_fuses(World *world) {
    bool burning = false;
    for (int i = 0; i < world->arena.body_count; i++) {
        Actor *actor = &world->actors[i];
        if (!actor->body || actor->fuse_ticks == 0) {
            continue;
        }
        burning = true;
        if (--actor->fuse_ticks == 0) {
            const cpVect at = actor->body->p;
            world->arena.charges_fired++;
            sling_destroy(world, actor);
            sling_clear_broken(world);
            sling_explode(world, at, sling_tnt_blast, NULL);
        }
    }
    return burning;
}
