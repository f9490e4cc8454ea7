/* What the parts of the physics world share: world.c steps it, actors.c makes its bodies, damage.c wears
 * and breaks them, and flyers.c flies the birds. Nothing else sees Chipmunk. */
#pragma once

#include "games/slingshot/rules/world.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

/* A Chipmunk body and what the rules know of it. */
typedef struct {
    cpBody *body; /* NULL once it is removed */
    cpShape *shape;
    Material material;
    Body *record;      /* in the arena; NULL for a flyer or the terrain */
    Flyer *flyer;      /* NULL for anything else */
    float strength;    /* the impulse that takes it from whole to broken */
    double spin_drag;  /* share of its spin that it loses in a second */
    cpVect approach;   /* its velocity before this step's collisions */
    cpFloat spin;      /* likewise */
    int fuse_ticks;    /* until a broken TNT crate goes off */
    int resting_ticks; /* of a flyer that has all but stopped */
    int bounces;       /* off trampolines, in this shot */
    bool wet;
} Actor;

/* A joint's constraints, and what the rules know of it. */
typedef struct {
    const Fitting *fitting;
    Link *link;          /* in the arena */
    cpConstraint *tie;   /* keeps its ends together; NULL once it is broken */
    cpConstraint *twist; /* of a pin: holds, slows or drives the turning */
    Actor balloon;
    cpFloat highest, lowest; /* that the balloon has been in this shot */
    cpFloat strain;          /* the impulse beyond its strength that a rope is bearing */
    bool swings;             /* what it holds is slowed once the crashing has stopped */
    bool started;            /* a motor, in this shot */
} Coupling;

struct World {
    const GameLevel *level;
    cpSpace *space;
    Arena arena;
    Flight flight;
    Actor *actors; /* one for each of the arena's bodies */
    Actor flyers[MAX_FLYERS];
    Coupling *couplings; /* one for each of the arena's links */
    Actor terrain;
    cpShape **terrain_shapes;
    int terrain_shape_count;
    cpShape *mats[MAX_TRAMPOLINES];
    cpVect fan_facings[MAX_FANS];
    int next_huff_tick;
    bool whip_cracked; /* by the Ringmaster, in this shot */
    int calm_ticks;
    const Throne *escape; /* where the Emperor goes at the end of this tick, or NULL */
    bool any_broken;      /* in this step */

    /* Of this tick. */
    Events *events;
    int impacts_told;
};

enum { CATEGORY_TERRAIN = 1, CATEGORY_BODY = 2, CATEGORY_FLYER = 4, CATEGORY_BALLOON = 8 };
enum { MAX_IMPACTS_TOLD = 6, WALL_SHAPES = 3 };

static inline cpVect to_chipmunk(Vec2 v) { return cpv(v.x, v.y); }
static inline Vec2 from_chipmunk(cpVect v) { return vec((float)v.x, (float)v.y); }

/* The actor must have a record. */
static inline const Piece *sling_piece_of(const World *world, const Actor *actor) {
    return world->level->pieces[actor - world->actors];
}

/* actors.c */
void sling_add_terrain(World *world);
void sling_add_terrain_shape(World *world, cpShape *shape);
void sling_add_body(World *world, int index);
Actor *sling_add_flyer(World *world, BirdKind kind, cpVect at, cpVect velocity);
void sling_add_balloon(World *world, Actor *actor, cpVect at, cpFloat mass, cpFloat radius);
void sling_remove_actor(World *world, Actor *actor);
void sling_free_actor(Actor *actor);
void sling_move_body(cpBody *body, cpFloat seconds);

/* damage.c */
void sling_enable_damage(World *world);
void sling_destroy(World *world, Actor *actor);
void sling_clear_broken(World *world);
/* True while any is still burning. */
bool sling_burn_fuses(World *world);
/* `harm` multiplies the damage to each block material; it may be NULL. */
void sling_explode(World *world, cpVect at, Blast blast, const float *harm);
/* Whether a wall is in between. */
bool sling_sheltered(const World *world, cpVect from, cpVect to);

/* ringmaster.c */
/* True if this loss of health has been dealt with. */
bool sling_ringmaster_ends_act(World *world, Actor *actor, float loss);

/* linkage.c */
void sling_add_joints(World *world);
void sling_free_joints(World *world);
cpVect sling_place_of(const World *world, Hold hold);
void sling_break_joint(World *world, Coupling *coupling, EventKind how, cpVect at);
void sling_break_joints_of(World *world, const cpBody *body);

/* machinery.c */
void sling_blast_joints(World *world, cpVect at, Blast blast);
/* After each step. */
void sling_strain_joints(World *world);
/* After each tick. True while a body turns on a joint. */
bool sling_tend_joints(World *world);
void sling_stop_motors(World *world);
/* What a blast does to the bodies, without its flash. */
void sling_shove(World *world, cpVect at, Blast blast, const float *harm);

/* moons.c */
void sling_add_moons_and_walls(World *world);
/* That share of the moons' gravity where the body is within their reach, and else the usual. */
cpVect sling_gravity_on(const cpBody *body, cpVect usual, float moon_share);
cpFloat sling_damping_of(const cpBody *body, cpFloat usual, cpFloat seconds);
void sling_move_flyer(cpBody *body, cpFloat seconds);

/* emperor.c */
/* True if the actor is the Emperor, and is spared this loss of health because he is leaving. */
bool sling_emperor_escapes(World *world, Actor *actor, float loss);
void sling_move_emperor(World *world);

/* flyers.c */
/* Before each step. */
void sling_work_magnet(World *world);
void sling_use_ability(World *world);
void sling_flyer_touched(World *world, Actor *actor, cpVect at, float impulse);
void sling_burst_eggs(World *world);
/* True while any is still out. */
bool sling_tend_flyers(World *world);

/* floating.c */
void sling_float(World *world, Actor *actor);
/* One tick of the waves, which wake what they reach. */
void sling_stir_water(World *world);

/* gadgets.c */
void sling_add_gadgets(World *world);
void sling_blow_fans(const World *world, Actor *actor);

/* puffin.c */
void sling_puff_up(World *world, Actor *actor);
void sling_keep_puffed(const World *world, Actor *actor);

/* captain.c */
void sling_huff_at(World *world, Actor *bird);
