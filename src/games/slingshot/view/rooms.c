#include "games/slingshot/view/rooms.h"

#include "games/slingshot/assets.h"

/* Art units. */
static const float contact = 6, narrowest_room = 20, widest_room = 260, lowest_window = 128;

static const struct {
    Color wall, joint;
} linings[BLOCK_MATERIAL_COUNT] = {
    [MATERIAL_WOOD] = {HEX(0x74443c), HEX(0x5c3438)},
    [MATERIAL_ICE] = {HEX(0x3a6cc0), HEX(0x5288d4)},
    [MATERIAL_STONE] = {HEX(0x52547e), HEX(0x41436c)},
};

static bool is_square_block(const Piece *piece) {
    return piece->material < BLOCK_MATERIAL_COUNT && sling_shapes[piece->shape].outline == OUTLINE_BOX &&
           fabsf(sine(2 * sling_piece_angle(piece))) < 0.05f;
}

/* The leftmost body that holds up the beam and begins right of `after`, or -1. */
static int next_post(const Rect *boxes, int count, Rect beam, float after) {
    int found = -1;
    for (int i = 0; i < count; i++) {
        const Rect box = boxes[i];
        const bool holds =
            box.w > 0 && fabsf(box.y - beam.y - beam.h) < contact && box.x < beam.x + beam.w && box.x + box.w > beam.x;
        found = holds && box.x > after && (found < 0 || box.x < boxes[found].x) ? i : found;
    }
    return found;
}

static void add_rooms_under(Rooms *rooms, const GameLevel *level, const Rect *boxes, int beam) {
    const int count = level->placed.body_count;
    int left = next_post(boxes, count, boxes[beam], -INFINITY);
    while (left >= 0 && rooms->count < MAX_ROOMS) {
        const Rect post = boxes[left];
        const int right = next_post(boxes, count, boxes[beam], post.x);
        const float width = right < 0 ? 0 : boxes[right].x - post.x - post.w;
        if (width > narrowest_room && width < widest_room) {
            const Rect area = rect(post.x + post.w, post.y, width, min_float(post.h, boxes[right].h));
            rooms->list[rooms->count++] = (Room){area, level->pieces[left]->material, {beam, left, right}};
        }
        left = right;
    }
}

void sling_find_rooms(Rooms *rooms, const GameLevel *level) {
    const int count = level->placed.body_count;
    rooms->count = 0;
    if (count > MOST_BODIES_WITH_ROOMS) {
        return;
    }
    Rect boxes[MOST_BODIES_WITH_ROOMS] = {0};
    for (int i = 0; i < count; i++) {
        if (is_square_block(level->pieces[i])) {
            boxes[i] = sling_art_box(level->pieces[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        if (boxes[i].w > boxes[i].h) {
            add_rooms_under(rooms, level, boxes, i);
        }
    }
}

float sling_steadiness(const GameLevel *level, const Arena *arena, int body) {
    const Body *now = &arena->bodies[body], *placed = &level->placed.bodies[body];
    const float moved = vec_distance(now->at, placed->at) + fabsf(sine(now->angle - placed->angle));
    return sling_body_present(now) ? 1 - fraction(moved, 0.08f, 0.2f) : 0;
}

static void draw_joints(Canvas *canvas, const Room *room, Color color) {
    const Rect area = room->area;
    const bool boarded = room->material == MATERIAL_WOOD;
    const int columns = max_int(round_to_int(area.w / (boarded ? 28 : 56)), 1);
    const int rows = boarded ? 1 : max_int(round_to_int(area.h / 34), 1);
    const Vec2 cell = vec(area.w / (float)columns, area.h / (float)rows);
    for (int row = 0; row < rows; row++) {
        const float top = area.y + (float)row * cell.y, stagger = (float)(row % 2) / 2;
        draw_rect(canvas, rect(area.x, top, area.w, 3), color);
        for (int column = 1 - row % 2; column < columns; column++) {
            draw_rect(canvas, rect(area.x + ((float)column + stagger) * cell.x, top, 3, cell.y), color);
        }
    }
}

static void draw_room(const Lens *lens, const Room *room, float opacity) {
    const Rect area = room->area;
    const Color shade = color_fade(COLOR_INK, 0.3f * opacity);
    draw_rect(lens->canvas, rect(area.x - contact, area.y - 2, area.w + 2 * contact, area.h + 2),
              color_fade(linings[room->material].wall, opacity));
    draw_joints(lens->canvas, room, color_fade(linings[room->material].joint, opacity));
    draw_rect(lens->canvas, rect(area.x, area.y, area.w, 13), shade);
    draw_rect(lens->canvas, rect(area.x, area.y + 13, 9, area.h - 13), shade);
    if (area.h > lowest_window && area.w > 60) {
        draw_stamp(lens->canvas, &slingshot_art_window, vec(rect_centre(area).x, area.y + 46),
                   (SpriteStyle){.fade = 1 - opacity});
    }
}

void sling_draw_rooms(const Lens *lens, const Rooms *rooms, const GameLevel *level, const Arena *arena) {
    canvas_layer(lens->canvas, LAYER_ROOMS);
    for (int i = 0; i < rooms->count; i++) {
        const Room *room = &rooms->list[i];
        float opacity = 1;
        for (int part = 0; part < COUNT_OF(room->bodies); part++) {
            opacity = min_float(opacity, sling_steadiness(level, arena, room->bodies[part]));
        }
        if (opacity > 0) {
            draw_room(lens, room, opacity);
        }
    }
}
