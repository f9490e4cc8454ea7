#include "games/stickman/view/picture.h"

#include "games/stickman/assets.h"
#include "media/shapes.h"

enum { LAYER_WIND = LAYER_NEAR, LAYER_PROPS, LAYER_FILL = LAYER_GROUND, LAYER_OUTLINE, LAYER_TOP, LAYER_BLOCKS };

static void draw_fill(Canvas *canvas, const Theme *theme, Rect area) {
    canvas_layer(canvas, LAYER_FILL);
    draw_tiled(canvas, theme->ground, area, vec(0, 0), (SpriteStyle){0});
}

static void draw_outline(Canvas *canvas, const Theme *theme, Rect area, Side side) {
    const SpriteStyle inked = {.tint = theme->pen};
    canvas_layer(canvas, LAYER_TOP);
    if (side == SIDE_LEFT || side == SIDE_RIGHT) {
        const float x = (side == SIDE_LEFT ? area.x : area.x + area.w) - 4;
        draw_tiled(canvas, &stickman_art_outline_down, rect(x, area.y - 1, 8, area.h + 2), vec(x, 0), inked);
    } else {
        const float y = (side == SIDE_UP ? area.y : area.y + area.h) - 4;
        draw_tiled(canvas, &stickman_art_outline_across, rect(area.x - 1, y, area.w + 2, 8), vec(0, y), inked);
    }
}

/* The side that he can stand on has its own trim. */
static void draw_edge(Canvas *canvas, const Theme *theme, Rect area, Side side) {
    enum { TRIM_ABOVE = 7, TRIM_BELOW = 17 };
    if (side != SIDE_UP) {
        draw_outline(canvas, theme, area, side);
        return;
    }
    const float y = area.y - TRIM_ABOVE;
    canvas_layer(canvas, LAYER_OUTLINE);
    draw_tiled(canvas, theme->top, rect(area.x, y, area.w, TRIM_ABOVE + min_float(area.h, TRIM_BELOW)), vec(0, y),
               (SpriteStyle){0});
}

void stickman_draw_slab(Canvas *canvas, const Theme *theme, Rect area) {
    draw_fill(canvas, theme, area);
    for (Side side = SIDE_UP; side < SIDE_COUNT; side++) {
        draw_edge(canvas, theme, area, side);
    }
}

static void draw_repeated(Canvas *canvas, const Asset *art, Rect area) {
    draw_tiled(canvas, art, area, vec(area.x, area.y), (SpriteStyle){0});
}

static void draw_belt(Canvas *canvas, Rect area, float direction, float seconds) {
    draw_repeated(canvas, &stickman_art_belt, area);
    draw_tiled(canvas, direction > 0 ? &stickman_art_tread_right : &stickman_art_tread_left,
               rect(area.x, area.y, area.w, 13), vec(wrap(direction * seconds * BELT_SPEED, 16), area.y),
               (SpriteStyle){0});
}

static void draw_wind(Canvas *canvas, const Theme *theme, Rect area, Kind kind, float seconds) {
    static const Asset *const gusts[] = {&stickman_art_wind_up, &stickman_art_wind_left, &stickman_art_wind_right};
    const float blown = wrap(seconds * 170, 288);
    const Vec2 origin = kind == KIND_WIND_UP ? vec(0, -blown) : vec(kind == KIND_WIND_LEFT ? -blown : blown, 0);
    canvas_layer(canvas, LAYER_WIND);
    if (kind == KIND_WIND_UP) {
        draw_rect(canvas, area, color_fade(theme->wind, 0.1f));
    }
    draw_tiled(canvas, gusts[kind - KIND_WIND_UP], area, origin, (SpriteStyle){.tint = theme->wind, .fade = 0.4f});
}

/* Ink that faces up has a surface. */
static void draw_ink(Canvas *canvas, Rect area, bool has_surface, float seconds) {
    const float waves = has_surface ? min_float(area.h, TILE_UNITS) : 0;
    draw_tiled(canvas, &stickman_art_ink_surface, rect(area.x, area.y, area.w, waves),
               vec(wrap(seconds * 14, 64), area.y), (SpriteStyle){0});
    draw_rect(canvas, rect(area.x, area.y + waves, area.w, area.h - waves), COLOR_PURPLE_SHADE);
}

static const Asset *block_art(Kind kind, bool solid) {
    static const Asset *const art[KIND_COUNT][2] = {
        [KIND_CRUMBLE] = {&stickman_art_crumble_open, &stickman_art_crumble},
        [KIND_GOLD_LOCK] = {NULL, &stickman_art_gold_lock},
        [KIND_PINK_LOCK] = {NULL, &stickman_art_pink_lock},
        [KIND_ON_BLOCK] = {&stickman_art_on_block_open, &stickman_art_on_block},
        [KIND_OFF_BLOCK] = {&stickman_art_off_block_open, &stickman_art_off_block},
    };
    return art[kind][solid];
}

void stickman_draw_tiling(Canvas *canvas, const Theme *theme, Piece piece, bool solid, float seconds) {
    static const Asset *const spikes[] = {&stickman_art_spikes_up, &stickman_art_spikes_down,
                                          &stickman_art_spikes_right, &stickman_art_spikes_left};
    const Rect area = box_units(piece.box);
    canvas_layer(canvas, LAYER_BLOCKS);
    switch (piece.kind) {
    case KIND_BELT_LEFT:
    case KIND_BELT_RIGHT:
        draw_belt(canvas, area, piece.kind == KIND_BELT_LEFT ? -1 : 1, seconds);
        break;
    case KIND_ONE_WAY:
        draw_repeated(canvas, &stickman_art_ledge, rect(area.x, area.y, area.w, 12));
        draw_line(canvas, vec(area.x, area.y + 1.2f), vec(area.x, area.y + 9.4f), 1.7f, COLOR_INK);
        draw_line(canvas, vec(area.x + area.w, area.y + 1.2f), vec(area.x + area.w, area.y + 9.4f), 1.7f, COLOR_INK);
        break;
    case KIND_SPIKES:
        draw_repeated(canvas, spikes[piece.facing], box_units(box_edge(piece.box, side_opposite(piece.facing), TILE)));
        break;
    case KIND_INK:
        canvas_layer(canvas, LAYER_PROPS);
        draw_ink(canvas, area, piece.facing == SIDE_UP, seconds);
        break;
    case KIND_WIND_UP:
    case KIND_WIND_LEFT:
    case KIND_WIND_RIGHT:
        draw_wind(canvas, theme, area, piece.kind, seconds);
        break;
    default:
        if (block_art(piece.kind, solid)) {
            draw_repeated(canvas, block_art(piece.kind, solid), area);
        }
        break;
    }
}

static void draw_spring(const Picture *picture, Piece spring) {
    static const float angles[] = {0, PI, PI / 2, -PI / 2};
    const float since = picture->sprung_id == spring.id ? picture->sprung_seconds : 1;
    const float stretch = since < 0.5f ? (0.5f - since) * 1.8f * cosine(since * 30) : 0;
    const Vec2 base = point_units(box_centre(box_edge(spring.box, side_opposite(spring.facing), 0)));
    canvas_layer(picture->canvas, LAYER_BLOCKS);
    draw_sprite(picture->canvas, &stickman_art_spring, base,
                (SpriteStyle){.anchor = ANCHOR_BOTTOM, .angle = angles[spring.facing], .swell = {0, stretch}});
}

static void draw_piece(const Picture *picture, Piece piece) {
    const bool solid = stickman_is_solid(picture->now, &piece);
    if (piece.kind == KIND_CRUMBLE && solid && stickman_crumble_ticks(picture->now, piece.id)) {
        piece.box.x += (int)(sine(picture->seconds * 70 + (float)(piece.id % 7)) * 1.3f * UNIT);
    }
    if (piece.kind == KIND_SPRING) {
        draw_spring(picture, piece);
    } else {
        stickman_draw_tiling(picture->canvas, picture->theme, piece, solid, picture->seconds);
    }
}

static Piece cell_piece(const GameLevel *level, int column, int row) {
    const Cell cell = level_cell(level, column, row);
    const bool sunk = cell.kind == KIND_INK && row > 0 && level_cell(level, column, row - 1).kind == KIND_INK;
    return (Piece){cell.kind,
                   sunk ? SIDE_DOWN : cell.facing,
                   {column * TILE, row * TILE, TILE, TILE},
                   row * level->columns + column,
                   0};
}

static bool is_ground(const GameLevel *level, int column, int row) {
    return level_cell(level, column, row).kind == KIND_SOLID;
}

/* Ground at the level's edge runs on over the frame's inner line. */
static Rect ground_area(const GameLevel *level, Box box) {
    const int over = (FRAME_UNITS - 3) * UNIT;
    const int left = box.x <= 0 ? -over : box.x, top = box.y <= 0 ? -over : box.y;
    const int right = box_right(box) >= level->bounds.w ? level->bounds.w + over : box_right(box);
    const int bottom = box_bottom(box) >= level->bounds.h ? level->bounds.h + over : box_bottom(box);
    return box_units((Box){left, top, right - left, bottom - top});
}

/* Neighbours of one kind are drawn as one run; springs and biscuits move apart, so each is alone. */
static void draw_row(const Picture *picture, Span span, int row) {
    for (int column = span.left; column <= span.right;) {
        Piece run = cell_piece(picture->level, column++, row);
        for (; column <= span.right && run.kind != KIND_SPRING && run.kind != KIND_CRUMBLE; column++) {
            const Piece next = cell_piece(picture->level, column, row);
            if (next.kind != run.kind || next.facing != run.facing ||
                (run.kind == KIND_SPIKES && run.facing >= SIDE_RIGHT)) {
                break;
            }
            run.box.w += TILE;
        }
        if (run.kind == KIND_SOLID) {
            draw_fill(picture->canvas, picture->theme, ground_area(picture->level, run.box));
        } else if (run.kind != KIND_DECOR) {
            draw_piece(picture, run);
        }
    }
}

typedef enum { EDGE_NONE, EDGE_BARE, EDGE_TRIMMED } Edge;

/* Ground under ink or a belt is not for standing on, so it has no trim. */
static Edge edge_at(const GameLevel *level, int column, int row, Side side) {
    const Point step = side_step(side);
    const Kind beyond = level_cell(level, column + step.x, row + step.y).kind;
    if (!is_ground(level, column, row) || beyond == KIND_SOLID) {
        return EDGE_NONE;
    }
    const bool covered = beyond == KIND_INK || beyond == KIND_BELT_LEFT || beyond == KIND_BELT_RIGHT;
    return side == SIDE_UP && !covered ? EDGE_TRIMMED : EDGE_BARE;
}

static void draw_edges(const Picture *picture, Span span, Side side) {
    const Point along = side == SIDE_UP || side == SIDE_DOWN ? (Point){1, 0} : (Point){0, 1};
    for (int row = span.top; row <= span.bottom; row++) {
        for (int column = span.left; column <= span.right; column++) {
            const Edge edge = edge_at(picture->level, column, row, side);
            const bool continues = column - along.x >= span.left && row - along.y >= span.top &&
                                   edge_at(picture->level, column - along.x, row - along.y, side) == edge;
            if (continues || edge == EDGE_NONE) {
                continue;
            }
            Point end = {column + along.x, row + along.y};
            while (end.x <= span.right && end.y <= span.bottom && edge_at(picture->level, end.x, end.y, side) == edge) {
                end = (Point){end.x + along.x, end.y + along.y};
            }
            const Box run = {column * TILE, row * TILE, (end.x - column + along.y) * TILE,
                             (end.y - row + along.x) * TILE};
            (edge == EDGE_BARE ? draw_outline : draw_edge)(picture->canvas, picture->theme, box_units(run), side);
        }
    }
}

/* Doodles lie in deep ground, at most one to a patch of three cells by three, so that they never touch. */
static void draw_buried(const Picture *picture, Span span) {
    enum { PATCH = 3 };
    canvas_layer(picture->canvas, LAYER_OUTLINE);
    for (int down = span.top / PATCH; down <= span.bottom / PATCH; down++) {
        for (int across = span.left / PATCH; across <= span.right / PATCH; across++) {
            const float luck = random_at(across + picture->level->index * 31, down);
            const int column = across * PATCH + (int)(luck * 100) % 2, row = down * PATCH + (int)(luck * 1000) % 2;
            bool deep = luck < 0.6f && column + 1 < picture->level->columns && row + 1 < picture->level->rows;
            for (int cell = 0; cell < 4 && deep; cell++) {
                deep = is_ground(picture->level, column + cell % 2, row + cell / 2);
            }
            if (deep) {
                draw_sprite(picture->canvas, picture->theme->buried[(across + down) % BURIED_THINGS],
                            vec((float)(column + 1) * TILE_UNITS, (float)(row + 1) * TILE_UNITS + 6), (SpriteStyle){0});
            }
        }
    }
}

static void draw_props(const Picture *picture, Span span) {
    canvas_layer(picture->canvas, LAYER_PROPS);
    for (int row = max_int(span.top, 2); row <= span.bottom; row++) {
        for (int column = span.left; column <= span.right; column++) {
            const Kind above = level_cell(picture->level, column, row - 1).kind;
            const float luck = random_at(column + picture->level->index * 97, row);
            const Vec2 foot = {((float)column + 0.5f) * TILE_UNITS, (float)row * TILE_UNITS};
            if (!is_ground(picture->level, column, row)) {
                continue;
            }
            if (above == KIND_WIND_UP) {
                draw_sprite(picture->canvas, &stickman_art_vent, foot,
                            (SpriteStyle){.anchor = ANCHOR_BOTTOM, .pivot = {0, -3}});
            } else if (above == KIND_DECOR && luck < 0.2f &&
                       level_cell(picture->level, column, row - 2).kind == KIND_DECOR) {
                draw_sprite(picture->canvas, picture->theme->props[(int)(luck * 300) % GROUND_PROPS], foot,
                            (SpriteStyle){.anchor = ANCHOR_BOTTOM});
            }
        }
    }
}

/* The frame's inner line, where no ground meets it. */
static void draw_frame_line(const Picture *picture, Span span, Side side) {
    const GameLevel *level = picture->level;
    const bool across = side == SIDE_UP || side == SIDE_DOWN;
    const Box wall = box_edge(box_grow(level->bounds, FRAME_UNITS * UNIT), side, FRAME_UNITS * UNIT);
    const Point corner = {side == SIDE_RIGHT ? level->columns - 1 : 0, side == SIDE_DOWN ? level->rows - 1 : 0};
    const int last = across ? span.right : span.bottom;
    int first = across ? span.left : span.top;
    for (int i = first; i <= last + 1; i++) {
        if (i <= last && !is_ground(level, across ? i : corner.x, across ? corner.y : i)) {
            continue;
        }
        const int length = min_int(i * TILE, across ? level->bounds.w : level->bounds.h) - first * TILE;
        if (length > 0) {
            const Box run =
                across ? (Box){first * TILE, wall.y, length, wall.h} : (Box){wall.x, first * TILE, wall.w, length};
            draw_edge(picture->canvas, picture->theme, box_units(run), side_opposite(side));
        }
        first = i + 1;
    }
}

static void draw_frame(const Picture *picture, Span span) {
    const Box outer = box_grow(picture->level->bounds, FRAME_UNITS * UNIT);
    for (Side side = SIDE_UP; side < SIDE_COUNT; side++) {
        draw_fill(picture->canvas, picture->theme, box_units(box_edge(outer, side, FRAME_UNITS * UNIT)));
        draw_outline(picture->canvas, picture->theme, rect_grow(box_units(outer), 1), side);
        draw_frame_line(picture, span, side);
    }
}

void stickman_draw_terrain(const Picture *picture) {
    const GameLevel *level = picture->level;
    const Box visible = picture_visible(picture);
    const Span span = box_span(visible, TILE, level->columns, level->rows);
    draw_frame(picture, span);
    for (int row = span.top; row <= span.bottom; row++) {
        draw_row(picture, span, row);
    }
    for (Side side = SIDE_UP; side < SIDE_COUNT; side++) {
        draw_edges(picture, span, side);
    }
    draw_buried(picture, span);
    draw_props(picture, span);
    for (int i = 0; i < level->piece_count; i++) {
        const Piece piece = level->pieces[i];
        if (!kind_fits_grid(piece.kind) || !boxes_overlap(piece.box, visible)) {
            continue;
        }
        if (piece.kind == KIND_SOLID) {
            stickman_draw_slab(picture->canvas, picture->theme, box_units(piece.box));
        } else {
            draw_piece(picture, piece);
        }
    }
}
