/* Draws the whole of a level into a PNG file, with its stored routes as dotted lines. */
#include "games/stickman/view/picture.h"
#include "core/level.h"
#include "games/stickman/rules/campaign.h"
#include "games/stickman/rules/figure.h"
#include "games/stickman/rules/play.h"
#include "games/stickman/view/camera.h"
#include "games/stickman/view/puppet.h"
#include "media/drawing/canvas_frame.h"
#include "tools/stickman/route_book.h"

#include <stdio.h>

static void draw_route(Canvas *canvas, const Level *level, int gem) {
    const Color color = gem == ROUTE_TO_DOOR ? COLOR_RED : COLOR_TEAL;
    Route route = route_in_book(level, stickman_route_name(gem).text);
    Moment moment = stickman_appear(&(Moment){0}, level->content);
    for (int tick = 0; tick < route_ticks(&route) && !moment.won; tick++) {
        stickman_advance(&moment, &(Setup){.level = level->content}, stickman_route_keys(&route, tick));
        if (tick % 2 == 0) {
            draw_circle(canvas, point_units(box_centre(figure_box(&moment.figure))), gem == ROUTE_TO_DOOR ? 2.6f : 1.8f,
                        color);
        }
    }
    bytes_free(&route);
}

static void draw_level(Canvas *canvas, const Level *level, float zoom) {
    static const char *const key_labels[ACTION_COUNT] = {"←", "→", "Space", "↓", "X", "↑"};
    const Moment start = stickman_appear(&(Moment){0}, level->content);
    const Picture picture = {canvas,          level->content, &stickman_themes[level->content->world], &start, &start,
                             .sprung_id = -1, .whole = true};
    const Vec2 origin = {-FRAME_UNITS, -FRAME_UNITS};
    draw_rect(canvas, canvas_visible(canvas), picture.theme->paper);
    const float zoom_in_play = stickman_zoom(level->content);
    canvas_camera(canvas, vec(0, 0), zoom / zoom_in_play);
    stickman_draw_signs(&picture, origin, zoom_in_play, key_labels);
    canvas_camera(canvas, origin, zoom);
    picture_draw_level(&picture);
    stickman_draw_puppet(canvas, &(Puppet){stickman_idle_pose(0), figure_foot(&start.figure), .pen = picture.theme->pen,
                                           .face = COLOR_WHITE});
    for (int gem = level->content->gem_count - 1; gem >= ROUTE_TO_DOOR; gem--) {
        draw_route(canvas, level, gem);
    }
}

static bool save_picture(const Level *level, const char *path, Error *error) {
    const Rect area = rect_grow(box_units(level->content->bounds), FRAME_UNITS);
    const float pixels_per_unit = min_float(1, MAX_IMAGE_SIDE / max_float(area.w, area.h));
    Painter *painter = painter_off_screen(ceil_to_int(area.w * pixels_per_unit), ceil_to_int(area.h * pixels_per_unit));
    Canvas *canvas = canvas_new(painter);
    canvas_begin_frame(canvas);
    canvas_full_window_pass(canvas, 1);
    draw_level(canvas, level, SCREEN_HEIGHT / area.h);
    canvas_end_frame(canvas);
    const bool saved = painter_save_png(painter, path, error);
    canvas_free(canvas);
    painter_free(painter);
    return saved;
}

int main(int argument_count, char **arguments) {
    if (argument_count != 3) {
        fputs("usage: stickman_picture LEVEL FILE.png\n", stderr);
        return 2;
    }
    Error error;
    Level *level = level_open(&stickman_rules, arguments[1], &error);
    const bool has_map =
        level && (level->source.file_count > 0 || fail(&error, "%s is made of other levels", arguments[1]));
    const bool saved = has_map && save_picture(level, arguments[2], &error);
    if (!saved) {
        fprintf(stderr, "%s\n", error.message);
    }
    level_release(level);
    return saved ? 0 : 1;
}
