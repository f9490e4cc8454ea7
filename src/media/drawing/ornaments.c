#include "media/drawing/ornaments.h"

#include "media/assets.h"

static const float key_text_size = 18;

void draw_panel(Canvas *canvas, Rect area, Color color) {
    const float radius = min_float(24, area.h / 3);
    /* Only the rim of the shadow is drawn; the panel would hide the rest. */
    draw_rounded_frame(canvas, rect(area.x - 3, area.y + 2, area.w + 6, area.h + 10), radius + 3, radius,
                       color_fade(COLOR_INK, 0.28f));
    draw_rounded_rect(canvas, area, radius, color);
    draw_rounded_frame(canvas, area, radius, 2, color_fade(COLOR_WHITE, 0.12f));
}

void draw_pill(Canvas *canvas, Rect area) {
    draw_rounded_rect(canvas, area, min_float(area.h / 2, 24), color_fade(COLOR_INK, 0.82f));
}

void draw_gauge(Canvas *canvas, Rect area, float filled, Color color) {
    draw_rounded_rect(canvas, area, area.h / 2, color_fade(COLOR_INK, 0.75f));
    if (filled > 0) {
        Rect bar = rect_grow(area, -min_float(2, area.h / 6));
        bar.w = lerp(bar.h, bar.w, min_float(filled, 1));
        draw_rounded_rect(canvas, bar, bar.h / 2, color);
        draw_rounded_rect(canvas,
                          rect(bar.x + bar.h * 0.4f, bar.y + bar.h * 0.16f, bar.w - bar.h * 0.8f, bar.h * 0.24f), bar.h,
                          color_fade(COLOR_WHITE, 0.3f));
    }
}

void draw_stars(Canvas *canvas, Vec2 centre, float star_size, int earned) {
    for (int i = 0; i < 3; i++) {
        draw_sprite(canvas, i < earned ? &media_art_star_gold : &media_art_star_empty,
                    vec(centre.x + (float)(i - 1) * star_size * 1.06f, centre.y),
                    (SpriteStyle){.size = star_size / art_size(&media_art_star_gold).x});
    }
}

float key_cap_width(const char *label) { return *label ? max_float(text_width(label, key_text_size) + 18, 34) : 0; }

/* The typeface's own arrows are too thin for a key. */
static bool draw_arrow_label(Canvas *canvas, Vec2 centre, const char *label, float fade) {
    static const char *const arrows[] = {"→", "↓", "←", "↑", NULL};
    const int quarter_turns = text_find(arrows, label);
    if (quarter_turns >= 0) {
        draw_sprite(
            canvas, &media_art_icon_arrow, centre,
            (SpriteStyle){.size = 0.625f, .angle = (float)quarter_turns * PI / 2, .fade = fade, .tint = COLOR_INK});
    }
    return quarter_turns >= 0;
}

float draw_key_cap(Canvas *canvas, Vec2 left, const char *label, float fade) {
    if (!*label) {
        return 0;
    }
    const Rect face = rect(left.x, left.y - 17, key_cap_width(label), 30);
    draw_rounded_rect(canvas, rect_move(face, 0, 4), 8, color_fade(HEX(0xb9a583), (1 - fade) * (1 - fade)));
    draw_rounded_rect(canvas, face, 8, color_fade(COLOR_CREAM, 1 - fade));
    if (!draw_arrow_label(canvas, rect_centre(face), label, fade)) {
        draw_text(canvas, rect_centre(face), label,
                  (TextStyle){key_text_size, COLOR_INK, .align = ALIGN_CENTRE, .fade = fade});
    }
    return face.w;
}

void draw_prompt(Canvas *canvas, Vec2 centre, const char *key_label, const char *text, float fade) {
    const float size = 22;
    const float key_width = key_label ? key_cap_width(key_label) : 0;
    const Rect area = rect_around(centre, key_width + text_width(text, size) + (key_width > 0 ? 42 : 44), 50);
    draw_rounded_rect(canvas, area, 16, color_fade(COLOR_INK, 0.72f * (1 - fade)));
    if (key_label) {
        draw_key_cap(canvas, vec(area.x + 10, centre.y), key_label, fade);
    }
    draw_text(canvas, vec(area.x + key_width + 22, centre.y), text, (TextStyle){size, .fade = fade});
}
