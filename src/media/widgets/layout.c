#include "media/widgets/layout.h"

Rect cut_left(Rect *area, float width, float gap) {
    const Rect strip = anchored(*area, AT_LEFT, width, area->h);
    *area = anchored(*area, AT_RIGHT, max_float(area->w - width - gap, 0), area->h);
    return strip;
}

Rect cut_right(Rect *area, float width, float gap) {
    const Rect strip = anchored(*area, AT_RIGHT, width, area->h);
    area->w = max_float(area->w - width - gap, 0);
    return strip;
}

Rect cut_top(Rect *area, float height, float gap) {
    const Rect strip = anchored(*area, AT_TOP, area->w, height);
    *area = anchored(*area, AT_BOTTOM, area->w, max_float(area->h - height - gap, 0));
    return strip;
}

Rect cut_bottom(Rect *area, float height, float gap) {
    const Rect strip = anchored(*area, AT_BOTTOM, area->w, height);
    area->h = max_float(area->h - height - gap, 0);
    return strip;
}

Rect rect_inset(Rect area, float across, float down) {
    return anchored(area, AT_CENTRE, max_float(area.w - 2 * across, 0), max_float(area.h - 2 * down, 0));
}

Rect column_of(Rect area, int index, int count, float gap) {
    const float pitch = (area.w + gap) / (float)count;
    return rect(area.x + pitch * (float)index, area.y, pitch - gap, area.h);
}

Rect row_of(Rect area, int index, int count, float gap) {
    const float pitch = (area.h + gap) / (float)count;
    return rect(area.x, area.y + pitch * (float)index, area.w, pitch - gap);
}

Rect cell_of(Rect area, int index, Grid grid) {
    const Rect row = row_of(area, index / grid.columns, grid.rows, grid.gap.y);
    return column_of(row, index % grid.columns, grid.columns, grid.gap.x);
}

float span_of(int count, float size, float gap) { return count > 0 ? (float)count * (size + gap) - gap : 0; }

Vec2 point_of(Rect area, AnchorPoint point) {
    const int halves_across = (int)point % 3, halves_down = (int)point / 3;
    return vec(area.x + area.w * (float)halves_across / 2, area.y + area.h * (float)halves_down / 2);
}

Rect anchored(Rect area, AnchorPoint point, float width, float height) {
    const Vec2 corner = point_of(rect(area.x, area.y, area.w - width, area.h - height), point);
    return rect(corner.x, corner.y, width, height);
}

void draw_label(Canvas *canvas, Rect area, const char *text, TextStyle style) {
    static const AnchorPoint points[] = {[ALIGN_LEFT] = AT_LEFT, [ALIGN_CENTRE] = AT_CENTRE, [ALIGN_RIGHT] = AT_RIGHT};
    style.max_width = style.max_width > 0 ? style.max_width : area.w;
    draw_text(canvas, point_of(area, points[style.align]), text, style);
}
