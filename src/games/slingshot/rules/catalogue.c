#include "games/slingshot/rules/catalogue.h"

const ShapeInfo sling_shapes[SHAPE_COUNT] = {
    [SHAPE_SQUARE_HOLE] = {"SquareHole", ROLE_BLOCK, OUTLINE_BOX, {0.84f, 0.84f}, .fill = 0.7f},
    [SHAPE_SQUARE_SMALL] = {"SquareSmall", ROLE_BLOCK, OUTLINE_BOX, {0.43f, 0.43f}, .fill = 1},
    [SHAPE_SQUARE_TINY] = {"SquareTiny", ROLE_BLOCK, OUTLINE_BOX, {0.22f, 0.22f}, .fill = 1},
    [SHAPE_RECT_FAT] = {"RectFat", ROLE_BLOCK, OUTLINE_BOX, {0.85f, 0.43f}, .fill = 1},
    [SHAPE_RECT_TINY] = {"RectTiny", ROLE_BLOCK, OUTLINE_BOX, {0.43f, 0.22f}, .fill = 1},
    [SHAPE_RECT_SMALL] = {"RectSmall", ROLE_BLOCK, OUTLINE_BOX, {0.85f, 0.22f}, .fill = 1},
    [SHAPE_RECT_MEDIUM] = {"RectMedium", ROLE_BLOCK, OUTLINE_BOX, {1.68f, 0.22f}, .fill = 1},
    [SHAPE_RECT_BIG] = {"RectBig", ROLE_BLOCK, OUTLINE_BOX, {2.06f, 0.22f}, .fill = 1},
    [SHAPE_CIRCLE] = {"Circle", ROLE_BLOCK, OUTLINE_DISC, {0.8f, 0.8f}, .fill = 0.785f},
    [SHAPE_CIRCLE_SMALL] = {"CircleSmall", ROLE_BLOCK, OUTLINE_DISC, {0.45f, 0.45f}, .fill = 0.785f},
    [SHAPE_TRIANGLE] = {"Triangle", ROLE_BLOCK, OUTLINE_WEDGE, {0.82f, 0.82f}, .fill = 0.5f},
    [SHAPE_TRIANGLE_HOLE] = {"TriangleHole", ROLE_BLOCK, OUTLINE_GABLE, {0.84f, 0.84f}, .fill = 0.42f},
    [SHAPE_PIG_SMALL] = {"BasicSmall", ROLE_PIG, OUTLINE_PIG, {0.47f, 0.45f}, .fill = 0.82f},
    [SHAPE_PIG_MEDIUM] = {"BasicMedium", ROLE_PIG, OUTLINE_PIG, {0.78f, 0.76f}, .fill = 0.82f},
    [SHAPE_PIG_BIG] = {"BasicBig", ROLE_PIG, OUTLINE_PIG, {0.99f, 0.97f}, .fill = 0.82f},
    [SHAPE_TNT] = {"TNT", ROLE_TNT, OUTLINE_BOX, {0.55f, 0.55f}, .fill = 1},
    [SHAPE_PLATFORM] = {"Platform", ROLE_PLATFORM, OUTLINE_BOX, {0.62f, 0.62f}, .fill = 1},
    [SHAPE_BOSS_CAPTAIN] = {"BossCaptain", ROLE_PIG, OUTLINE_PIG, {1.5f, 1.46f}, .fill = 0.82f, .boss_health = 4.5f},

    [SHAPE_BOSS_RINGMASTER] = {"BossRingmaster", ROLE_PIG, OUTLINE_PIG, {1.5f, 1.46f}, .fill = 0.82f, .boss_health = 4},

    [SHAPE_BOSS_EMPEROR] = {"BossEmperor", ROLE_PIG, OUTLINE_PIG, {1.7f, 1.66f}, .fill = 0.82f, .boss_health = 2},

    [SHAPE_GIRDER] = {"Girder", ROLE_BLOCK, OUTLINE_BOX, {2, 0.25f}, .fill = 0.3f, .iron = true},
    [SHAPE_WHEEL] = {"Wheel", ROLE_BLOCK, OUTLINE_DISC, {0.8f, 0.8f}, .fill = 0.2f, .iron = true},
    [SHAPE_IRON_BALL] = {"IronBall", ROLE_BLOCK, OUTLINE_DISC, {1, 1}, .fill = 0.785f, .iron = true},
    [SHAPE_BIG_WHEEL] = {"BigWheel", ROLE_BLOCK, OUTLINE_DISC, {6, 6}, .fill = 0.06f, .iron = true},

    [SHAPE_HELMET_SMALL] = {"HelmetSmall", ROLE_PIG, OUTLINE_PIG, {0.47f, 0.45f}, .fill = 0.82f},
    [SHAPE_HELMET_MEDIUM] = {"HelmetMedium", ROLE_PIG, OUTLINE_PIG, {0.78f, 0.76f}, .fill = 0.82f},
    [SHAPE_HELMET_BIG] = {"HelmetBig", ROLE_PIG, OUTLINE_PIG, {0.99f, 0.97f}, .fill = 0.82f},
    [SHAPE_BOAT] = {"Boat", ROLE_BLOCK, OUTLINE_HULL, {3.2f, 0.8f}, .fill = 0.865f},
};

const MaterialInfo sling_materials[MATERIAL_COUNT] = {
    [MATERIAL_WOOD] = {.density = 1.1f, .friction = 0.85f, .bounce = 0.25f, .strength = 4.6f, .lift = 2.6f},
    [MATERIAL_ICE] = {.density = 0.9f, .friction = 0.6f, .bounce = 0.15f, .strength = 2.2f, .lift = 2},
    [MATERIAL_STONE] = {.density = 2.8f, .friction = 0.95f, .bounce = 0.08f, .strength = 15, .lift = 0.4f},
    [MATERIAL_PIG] = {.density = 1.2f, .friction = 0.8f, .bounce = 0.3f, .strength = 3.4f, .lift = 0.5f},
    [MATERIAL_TNT] = {.density = 1.0f, .friction = 0.8f, .bounce = 0.2f, .strength = 0.9f, .lift = 2},
    [MATERIAL_TERRAIN] = {.friction = 1, .bounce = 0.8f},
    [MATERIAL_BIRD] = {.friction = 0.6f, .bounce = 0.6f, .lift = 1.8f},
    [MATERIAL_IRON] = {.density = 5, .friction = 0.9f, .bounce = 0.15f, .strength = INFINITY},
    [MATERIAL_BALLOON] = {.friction = 0.2f, .bounce = 0.4f},
};

const BirdInfo sling_birds[FLYER_KIND_COUNT] = {
    [BIRD_PLAIN] = {.radius = 0.25f, .mass = 1.0f, .harm = {1, 1, 1}},
    [BIRD_SPLITTER] = {.radius = 0.18f, .mass = 0.42f, .harm = {0.7f, 3.5f, 0.5f}},
    [BIRD_DASHER] = {.radius = 0.23f, .mass = 0.7f, .harm = {2.6f, 0.6f, 0.6f}},
    [BIRD_BLASTER] = {.radius = 0.33f, .mass = 1.5f, .harm = {1, 1, 3}, .blast = {1.8f, 8, 5.5f}},
    [BIRD_LAYER] = {.radius = 0.31f, .mass = 0.9f, .harm = {0.8f, 0.8f, 0.8f}},
    [BIRD_PUFFIN] = {.radius = 0.26f, .mass = 0.8f, .harm = {0.5f, 0.5f, 0.5f}, .blast = {2.6f, 13, 0}},
    [BIRD_MAGNET] = {.radius = 0.26f, .mass = 0.6f, .harm = {0.6f, 0.6f, 0.6f}},
    [BIRD_EGG] = {.radius = 0.16f, .mass = 0.6f, .harm = {1, 1, 1.5f}, .blast = {1.5f, 7, 5}},
};

const Blast sling_tnt_blast = {.radius = 2.0f, .shove = 11, .impulse = 6.5f};

const char *const sling_role_names[] = {"Block", "Pig", "TNT", "Platform", NULL};
const char *const sling_material_names[] = {"wood", "ice", "stone", NULL};
const char *const sling_bird_types[] = {"BirdRed",   "BirdBlue",   "BirdYellow", "BirdBlack",
                                        "BirdWhite", "BirdPuffin", "BirdMagnet", NULL};

const char *const sling_sizes_names[] = {"recess", "science-birds", NULL};

Vec2 sling_shape_size(Shape shape, Sizes sizes) {
    static const float true_widths[SHAPE_COUNT] = {
        [SHAPE_CIRCLE] = 0.76f, [SHAPE_CIRCLE_SMALL] = 0.41f, [SHAPE_TNT] = 0.66f, [SHAPE_PLATFORM] = 0.64f};
    const float width = sizes == SIZES_SCIENCE_BIRDS ? true_widths[shape] : 0;
    return width > 0 ? vec(width, width) : sling_shapes[shape].size;
}

/* Corners of a box that reaches 1 from its centre each way. */
static const struct {
    int count;
    Vec2 points[MAX_OUTLINE_POINTS];
} outlines[] = {
    [OUTLINE_BOX] = {4, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}},
    [OUTLINE_WEDGE] = {3, {{-1, -1}, {1, -1}, {-1, 1}}},
    [OUTLINE_GABLE] = {3, {{-1, -1}, {1, -1}, {0, 1}}},
    [OUTLINE_HULL] = {4, {{-0.73f, -1}, {0.73f, -1}, {1, 1}, {-1, 1}}},
    [OUTLINE_PIG] =
        {8, {{-0.55f, -1}, {0.55f, -1}, {1, -0.4f}, {1, 0.35f}, {0.4f, 1}, {-0.4f, 1}, {-1, 0.35f}, {-1, -0.4f}}},
};

int sling_outline_points(Outline outline, Vec2 size, Vec2 points[MAX_OUTLINE_POINTS]) {
    for (int i = 0; i < outlines[outline].count; i++) {
        const Vec2 corner = outlines[outline].points[i];
        points[i] = vec(corner.x * size.x / 2, corner.y * size.y / 2);
    }
    return outlines[outline].count;
}
