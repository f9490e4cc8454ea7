#include "games/slingshot/view/editor/tools.h"

#include "games/slingshot/assets.h"
#include "games/slingshot/view/landscapes.h"
#include "games/slingshot/view/pieces.h"

#define ADDS(added, art, ...) .icon = &slingshot_art_##art, .addition = {ADDED_##added, .numbers = {__VA_ARGS__}}

static const char in_the_air[] = N_("Iron never breaks. This stays where you put it, ready for a hinge or a bolt.");
static const char helmeted[] = N_("A helmet turns every blow from above.");

/* An addition's numbers are in the order of its row in layout_additions.c. */
const Tool sling_tools[TOOL_COUNT] = {
    {DRAWER_CLASSIC, N_("Frame"), .shape = SHAPE_SQUARE_HOLE},
    {DRAWER_CLASSIC, N_("Cube"), .shape = SHAPE_SQUARE_SMALL},
    {DRAWER_CLASSIC, N_("Small cube"), .shape = SHAPE_SQUARE_TINY},
    {DRAWER_CLASSIC, N_("Brick"), .shape = SHAPE_RECT_FAT},
    {DRAWER_CLASSIC, N_("Small brick"), .shape = SHAPE_RECT_TINY},
    {DRAWER_CLASSIC, N_("Short plank"), .shape = SHAPE_RECT_SMALL},
    {DRAWER_CLASSIC, N_("Plank"), .shape = SHAPE_RECT_MEDIUM},
    {DRAWER_CLASSIC, N_("Long plank"), .shape = SHAPE_RECT_BIG},
    {DRAWER_CLASSIC, N_("Ball"), .shape = SHAPE_CIRCLE},
    {DRAWER_CLASSIC, N_("Small ball"), .shape = SHAPE_CIRCLE_SMALL},
    {DRAWER_CLASSIC, N_("Wedge"), .shape = SHAPE_TRIANGLE},
    {DRAWER_CLASSIC, N_("Roof"), .shape = SHAPE_TRIANGLE_HOLE},
    {DRAWER_CLASSIC, N_("Small pig"), .shape = SHAPE_PIG_SMALL, .starts_group = true},
    {DRAWER_CLASSIC, N_("Medium pig"), .shape = SHAPE_PIG_MEDIUM},
    {DRAWER_CLASSIC, N_("Big pig"), .shape = SHAPE_PIG_BIG},
    {DRAWER_CLASSIC, N_("TNT"), .shape = SHAPE_TNT, .starts_group = true},
    {DRAWER_CLASSIC, N_("Platform"), .shape = SHAPE_PLATFORM},

    {DRAWER_MACHINES, N_("Girder"), in_the_air, .shape = SHAPE_GIRDER},
    {DRAWER_MACHINES, N_("Cartwheel"), in_the_air, .shape = SHAPE_WHEEL},
    {DRAWER_MACHINES, N_("Iron ball"), N_("Very heavy. Hang it from a rope, and then drag it up."),
     .shape = SHAPE_IRON_BALL},
    {DRAWER_MACHINES, N_("Big wheel"), N_("It touches nothing. Put a motor at its hub, and hang things from it."),
     .shape = SHAPE_BIG_WHEEL},
    {DRAWER_MACHINES, N_("Rope"), N_("Put it on what it should hold, then drag its other end. A bird cuts it."),
     .starts_group = true, ADDS(ROPE, tool_rope, 0, 2, 0, 0, 0, 20)},
    {DRAWER_MACHINES, N_("Chain"), N_("Put it on what it should hold, then drag its other end. It never breaks."),
     ADDS(CHAIN, tool_chain, 0, 2, 0, 0, 0)},
    {DRAWER_MACHINES, N_("Balloon"), N_("Tie it to what it should carry. A medium pig needs a lift of 0.6."),
     ADDS(BALLOON, balloon, 0, 1.6, 0, 0, 1)},
    {DRAWER_MACHINES, N_("Hinge"), N_("Put it on a piece to make a seesaw, or where two overlap to make an axle."),
     .starts_group = true, ADDS(HINGE, joint_hinge, 0, 0)},
    {DRAWER_MACHINES, NC_("machine", "Bolt"),
     N_("Put it where two pieces overlap to fix them together, or on one to hold it fast."),
     ADDS(BOLT, joint_bolt, 0, 0)},
    {DRAWER_MACHINES, N_("Motor"), N_("Put it on the piece that it should turn, then drag its bull's-eye."),
     ADDS(MOTOR, joint_motor, 0, 0, 360, 2, -2, 1.5, 0)},
    {DRAWER_MACHINES, N_("Fan"), N_("It blows birds and light things along. Turn it to aim it."), .starts_group = true,
     ADDS(FAN, fan_1, 0, 0, 0, 1.6, 6, 30)},
    {DRAWER_MACHINES, N_("Trampoline"), N_("It throws things back unharmed. Turn it to aim it."),
     ADDS(TRAMPOLINE, trampoline, 0, 0, 0, 2, 1)},

    {DRAWER_WORLDS, N_("Water"), N_("Wood and ice float, and pigs drown. Drag its corners, and give it banks."),
     ADDS(WATER, tool_water, -5, 0, 0, GROUND_Y)},
    {DRAWER_WORLDS, N_("Boat"), N_("It floats until it is holed."), .shape = SHAPE_BOAT},
    {DRAWER_WORLDS, N_("Moon"), N_("Inside its ring things fall toward it. A piece that is put near it stands on it."),
     ADDS(MOON, moon_chalk, 0, 0, 1, 3)},
    {DRAWER_WORLDS, N_("Level size"), N_("Put its top right corner. In a large level the sling may stand anywhere."),
     .starts_group = true, ADDS(BOUNDS, tool_bounds, -20, 0, 0)},
    {DRAWER_WORLDS, N_("Walled room"), N_("Put its top right corner. Its walls throw everything back."),
     ADDS(WALLS, tool_walls, -20, 0, 0)},
    {DRAWER_WORLDS, N_("Small pig in a helmet"), helmeted, .shape = SHAPE_HELMET_SMALL, .starts_group = true},
    {DRAWER_WORLDS, N_("Medium pig in a helmet"), helmeted, .shape = SHAPE_HELMET_MEDIUM},
    {DRAWER_WORLDS, N_("Big pig in a helmet"), helmeted, .shape = SHAPE_HELMET_BIG},
    {DRAWER_WORLDS, N_("Captain Bluster"), N_("He blows birds away."), .shape = SHAPE_BOSS_CAPTAIN,
     .starts_group = true},
    {DRAWER_WORLDS, N_("The Ringmaster"), N_("When he is hurt, he starts the motors that have no bull's-eye."),
     .shape = SHAPE_BOSS_RINGMASTER},
    {DRAWER_WORLDS, N_("The Emperor"), N_("When he is hurt, he escapes to the next throne."),
     .shape = SHAPE_BOSS_EMPEROR},
    {DRAWER_WORLDS, N_("Throne"), N_("The Emperor escapes to each, in the order that you place them."),
     ADDS(THRONE, throne, 0, 0, 0)},
    {DRAWER_WORLDS, N_("Golden egg"), N_("A bird takes it by touch. A level has one at most."), .starts_group = true,
     ADDS(GOLDEN_EGG, golden_egg, 0, 0)},
};

const Tool *sling_tool_for(const Thing *thing) {
    const Tool *tool = sling_tools;
    while (thing->piece ? tool->icon || tool->shape != thing->piece->shape
                        : !tool->icon || tool->addition.kind != thing->addition.kind) {
        tool++;
    }
    return tool;
}

/* Long pieces lie aslant, and all are nearer one size than they are in the world. */
static void draw_shape(Canvas *canvas, Shape shape, Material material, Vec2 centre) {
    const Piece piece = sling_new_piece(shape, material);
    const Vec2 size = sling_piece_size(&piece);
    const bool pig = sling_piece_role(&piece) == ROLE_PIG, aslant = size.x > 5 * size.y && size.x > 1.5f;
    const float widest = sling_is_boss(shape) ? 0.28f : 0.46f;
    const float zoom = aslant ? 0.27f : min_float((size.x > 0.6f ? 0.46f : 0.6f) * (pig ? 0.76f : 1), widest / size.x);
    centre.y += pig ? 7 : 0;
    const Lens lens = {canvas, vec_scale(centre, -1 / zoom), .zoom = zoom};
    sling_look_through(&lens);
    if (shape == SHAPE_PLATFORM) {
        const Country *meadow = &sling_countries[REGION_MEADOW];
        draw_sprite(canvas, meadow->bedrock.rocks[0], vec(0, 2), (SpriteStyle){.size = 0.6f});
        draw_sprite(canvas, meadow->turf.hems[0], vec(0, -24), (SpriteStyle){.size = 1.1f});
    } else {
        sling_draw_bare_piece(&lens, &piece, (Pose){.angle = aslant ? -PI / 4 : 0, .clock = 1}, 1);
    }
    canvas_no_camera(canvas);
}

void sling_draw_tool(Canvas *canvas, const Tool *tool, Material material, Vec2 centre) {
    static const float icon_size = 46, largest_scale = 1.1f;
    if (!tool->icon) {
        draw_shape(canvas, tool->shape, material, centre);
        return;
    }
    const Vec2 size = art_size(tool->icon);
    draw_sprite(canvas, tool->icon, centre,
                (SpriteStyle){.size = min_float(icon_size / max_float(size.x, size.y), largest_scale),
                              .tint = tool->addition.kind == ADDED_BALLOON ? COLOR_RED_LIGHT : 0});
}
