#include "games/slingshot/view/lens.h"

Rect sling_art_box(const Piece *piece) {
    const Rect box = sling_piece_box(piece);
    return rect_around(art_point(rect_centre(box)), box.w * ART_UNITS, box.h * ART_UNITS);
}

Lens sling_lens(Canvas *canvas, Framing framing) {
    const float zoom = framing.scale / ART_UNITS;
    return (Lens){canvas, vec_scale(sling_to_screen(framing, vec(0, GROUND_Y)), -1 / zoom), .zoom = zoom};
}

void sling_look_through(const Lens *lens) {
    if (lens->zooming) {
        canvas_zooming_camera(lens->canvas, lens->origin, lens->zoom, exp2f(ceilf(log2f(lens->zoom) * 2) / 2));
    } else {
        canvas_camera(lens->canvas, lens->origin, lens->zoom);
    }
}

void sling_draw_art(const Lens *lens, const Asset *art, Vec2 at, SpriteStyle style) {
    if (!(lens->zoom > lens->wide_zoom && lens->zoom < lens->close_zoom)) {
        draw_sprite(lens->canvas, art, at, style);
        return;
    }
    /* Each picture changes over at its own point of the way, so that no frame has to rasterise them all. */
    const bool close = fraction(lens->zoom, lens->wide_zoom, lens->close_zoom) > 0.9f * random_at((int)art->size, 0);
    const float borrowed = close ? lens->close_zoom : lens->wide_zoom, shrink = lens->zoom / borrowed;
    style.size = (style.size > 0 ? style.size : 1) * borrowed;
    style.swell = vec((1 + style.swell.x) * shrink - 1, (1 + style.swell.y) * shrink - 1);
    canvas_no_camera(lens->canvas);
    draw_sprite(lens->canvas, art, vec_scale(vec_sub(at, lens->origin), lens->zoom), style);
    sling_look_through(lens);
}
