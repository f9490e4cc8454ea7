/* Everything that a level is built from: the shapes of the Science Birds format, what they are made of, and
 * the birds. */
#pragma once

#include "base/vec.h"

typedef enum { ROLE_BLOCK, ROLE_PIG, ROLE_TNT, ROLE_PLATFORM, ROLE_COUNT } Role;

typedef enum {
    SHAPE_SQUARE_HOLE,
    SHAPE_SQUARE_SMALL,
    SHAPE_SQUARE_TINY,
    SHAPE_RECT_FAT,
    SHAPE_RECT_TINY,
    SHAPE_RECT_SMALL,
    SHAPE_RECT_MEDIUM,
    SHAPE_RECT_BIG,
    SHAPE_CIRCLE,
    SHAPE_CIRCLE_SMALL,
    SHAPE_TRIANGLE,
    SHAPE_TRIANGLE_HOLE,
    SHAPE_PIG_SMALL,
    SHAPE_PIG_MEDIUM,
    SHAPE_PIG_BIG,
    SHAPE_TNT,
    SHAPE_PLATFORM,
    SHAPE_BOSS_CAPTAIN,
    SHAPE_BOSS_RINGMASTER,
    SHAPE_BOSS_EMPEROR,
    SHAPE_GIRDER,
    SHAPE_WHEEL,
    SHAPE_IRON_BALL,
    SHAPE_BIG_WHEEL, /* stands behind all else, and touches nothing */
    SHAPE_HELMET_SMALL,
    SHAPE_HELMET_MEDIUM,
    SHAPE_HELMET_BIG,
    SHAPE_BOAT,
    SHAPE_COUNT,
    BLOCK_SHAPE_COUNT = SHAPE_PIG_SMALL,
    SCIENCE_BIRDS_SHAPE_COUNT = SHAPE_PLATFORM + 1,
} Shape;

typedef enum { OUTLINE_BOX, OUTLINE_DISC, OUTLINE_WEDGE, OUTLINE_GABLE, OUTLINE_PIG, OUTLINE_HULL } Outline;

/* Whose sizes a level is built to. Level generators are a little off for four shapes, and so is the campaign, which
 * also launches from the sling's own position. */
typedef enum { SIZES_RECESS, SIZES_SCIENCE_BIRDS } Sizes;

typedef struct {
    const char *type; /* in a file */
    Role role;
    Outline outline;
    Vec2 size;
    float fill;        /* share of its bounding box that has weight */
    float boss_health; /* times that of a plain pig of its size; 0 for all but a boss */
    bool iron;         /* a part of a machine: it has no other material, and never breaks */
} ShapeInfo;

typedef enum {
    MATERIAL_WOOD,
    MATERIAL_ICE,
    MATERIAL_STONE,
    MATERIAL_PIG,
    MATERIAL_TNT,
    MATERIAL_TERRAIN,
    MATERIAL_BIRD,
    MATERIAL_IRON,
    MATERIAL_BALLOON,
    MATERIAL_COUNT,
    BLOCK_MATERIAL_COUNT = MATERIAL_PIG,
} Material;

typedef struct {
    float density;          /* mass of a square unit */
    float friction, bounce; /* a contact has the product of its two bodies' */
    float strength;         /* the impulse that breaks a square unit of it */
    float lift;             /* of water on it, in multiples of its weight */
} MaterialInfo;

typedef enum {
    BIRD_PLAIN,
    BIRD_SPLITTER,
    BIRD_DASHER,
    BIRD_BLASTER,
    BIRD_LAYER,
    BIRD_PUFFIN,
    BIRD_MAGNET,
    BIRD_EGG, /* flies like a bird, but is never in the queue */
    FLYER_KIND_COUNT,
    BIRD_KIND_COUNT = BIRD_EGG,
    SCIENCE_BIRDS_BIRD_COUNT = BIRD_LAYER + 1,
} BirdKind;

typedef struct {
    float radius;  /* units */
    float shove;   /* units a second given to a light body at the centre */
    float impulse; /* the harm at the centre */
} Blast;

typedef struct {
    float radius, mass;
    float harm[BLOCK_MATERIAL_COUNT]; /* multiplies what it does to a block */
    Blast blast;                      /* if it explodes or swells */
} BirdInfo;

enum { MAX_OUTLINE_POINTS = 8 };

extern const ShapeInfo sling_shapes[SHAPE_COUNT];
extern const MaterialInfo sling_materials[MATERIAL_COUNT];
extern const BirdInfo sling_birds[FLYER_KIND_COUNT];
extern const Blast sling_tnt_blast;

/* As a file spells them; each list ends with NULL. */
extern const char *const sling_role_names[];
extern const char *const sling_material_names[];
extern const char *const sling_bird_types[];
extern const char *const sling_sizes_names[];

Vec2 sling_shape_size(Shape shape, Sizes sizes);

static inline bool sling_is_helmeted(Shape shape) { return shape >= SHAPE_HELMET_SMALL && shape <= SHAPE_HELMET_BIG; }
static inline bool sling_is_boss(Shape shape) { return sling_shapes[shape].boss_health > 0; }

/* The corners of an outline of this size, about the centre of its bounding box. A disc has none. */
int sling_outline_points(Outline outline, Vec2 size, Vec2 points[MAX_OUTLINE_POINTS]);
