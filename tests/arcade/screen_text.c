#include "arcade/screen_text.h"

#include "base/memory.h"
#include "base/translate.h"
#include "media/drawing/font.h"
#include "platform/painter.h"

Image *real_font_render(Typeface typeface, const char *text, float em_pixels, Color color,
                        Color outline) __asm__("__real_font_render");
Image *noting_font_render(Typeface typeface, const char *text, float em_pixels, Color color,
                          Color outline) __asm__("__wrap_font_render");
void real_image_free(Image *image) __asm__("__real_image_free");
void noting_image_free(Image *image) __asm__("__wrap_image_free");
void real_painter_paint(Painter *painter, PaintList list) __asm__("__real_painter_paint");
void noting_painter_paint(Painter *painter, PaintList list) __asm__("__wrap_painter_paint");

/* Every picture of text that exists, with its ink in its own pixels. */
static ShownText *rendered;
static int rendered_count, rendered_capacity;
static PaintList last_frame;

static PixelBox ink_of(Image *image) {
    const int pitch = image->width + 2 * IMAGE_PADDING;
    const Pixel *pixels = image_padded(image) + IMAGE_PADDING * pitch + IMAGE_PADDING;
    PixelBox ink = {image->width, image->height, 0, 0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (pixels[y * pitch + x] >> 24 > 100) {
                ink = (PixelBox){min_int(ink.left, x), min_int(ink.top, y), max_int(ink.right, x + 1), y + 1};
            }
        }
    }
    return ink;
}

Image *noting_font_render(Typeface typeface, const char *text, float em_pixels, Color color, Color outline) {
    Image *image = real_font_render(typeface, text, em_pixels, color, outline);
    rendered = reserve(rendered, &rendered_capacity, rendered_count + 1, sizeof *rendered);
    rendered[rendered_count++] =
        (ShownText){phrase("%s", text), .em_pixels = em_pixels, .outlined = outline != 0, .image = image};
    return image;
}

static ShownText *find_rendered(const Image *image) {
    for (int i = 0; i < rendered_count; i++) {
        if (rendered[i].image == image) {
            return &rendered[i];
        }
    }
    return NULL;
}

void noting_image_free(Image *image) {
    ShownText *text = find_rendered(image);
    if (text) {
        *text = rendered[--rendered_count];
    }
    real_image_free(image);
}

void noting_painter_paint(Painter *painter, PaintList list) {
    last_frame = list;
    real_painter_paint(painter, list);
}

static bool box_holds(PixelBox outer, PixelBox inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

/* A veil lies over all of the text, and a card over any part of it. */
static bool covers(const Paint *paint, const ShownText *text) {
    const bool is_veil =
        paint->kind == PAINT_FILL && color_alpha(paint->fill.top) > 64 && box_holds(paint->box, text->clip);
    const bool is_card = paint->kind == PAINT_POLYGON && !paint->polygon.ring &&
                         color_alpha(paint->polygon.color) == 255 &&
                         (paint->box.right - paint->box.left) * 5 > paint->clip.right - paint->clip.left &&
                         !box_is_empty(box_intersection(paint->box, text->ink));
    return is_veil || is_card;
}

static ShownText place_text(ShownText text, const Paint *paint) {
    const PixelBox ink = ink_of(paint->picture.image);
    const Vec2 origin = paint->picture.origin;
    const float scale = paint->picture.across.x;
    text.ink = (PixelBox){
        round_to_int(origin.x + (float)ink.left * scale), round_to_int(origin.y + (float)ink.top * scale),
        round_to_int(origin.x + (float)ink.right * scale), round_to_int(origin.y + (float)ink.bottom * scale)};
    text.clip = paint->clip;
    text.origin = origin;
    text.in_motion = paint->kind == PAINT_RESAMPLED_IMAGE || paint->picture.shading.multiply >> 24 < 128;
    return text;
}

const ScreenText *screen_text(void) {
    static ScreenText shown;
    shown.count = 0;
    for (int i = 0; i < last_frame.count && shown.count < MOST_SHOWN_TEXTS; i++) {
        const Paint *paint = &last_frame.paints[i];
        const ShownText *text = paint->kind >= PAINT_IMAGE ? find_rendered(paint->picture.image) : NULL;
        if (text) {
            shown.list[shown.count++] = place_text(*text, paint);
            continue;
        }
        int kept = 0;
        for (int earlier = 0; earlier < shown.count; earlier++) {
            if (!covers(paint, &shown.list[earlier])) {
                shown.list[kept++] = shown.list[earlier];
            }
        }
        shown.count = kept;
    }
    return &shown;
}

bool screen_shows(const char *english) {
    const ScreenText *shown = screen_text();
    for (int i = 0; i < shown->count; i++) {
        if (text_equal(shown->list[i].text.text, tr(english))) {
            return true;
        }
    }
    return false;
}
