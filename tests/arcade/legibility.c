#include "arcade/legibility.h"

#include "arcade/arcade_driver.h"
#include "arcade/screen_text.h"

static const float smallest_em = 14;
/* The Web Content Accessibility Guidelines' ratio for large or bold text, which all of ours is. */
static const double least_contrast = 3;
/* Anything narrower is a thumbnail or a card's demo, which is a picture and not there to be read. */
enum { NARROWEST_SCENE = 480 };

static double luminance(Pixel pixel) {
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        sum += weights[i] * pow((pixel >> 8 * i & 255) / 255.0, 2.2);
    }
    return sum;
}

/* Between the middles of the strokes and the gaps around them. */
static double contrast(const ShownText *text, const Pixel *frame) {
    const int pitch = text->image->width + 2 * IMAGE_PADDING;
    const PixelBox box = box_intersection(
        (PixelBox){text->ink.left - 1, text->ink.top - 1, text->ink.right + 1, text->ink.bottom + 1}, text->clip);
    double light[2] = {0};
    int counts[2] = {0};
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const Pixel cover = text->image->padded[(y - (int)text->origin.y + IMAGE_PADDING) * pitch + x -
                                                    (int)text->origin.x + IMAGE_PADDING] >>
                                24;
            if (cover == 0 || cover > 230) {
                light[cover > 0] += luminance(frame[y * SCREEN_WIDTH + x]);
                counts[cover > 0]++;
            }
        }
    }
    if (counts[0] == 0 || counts[1] == 0) {
        return INFINITY;
    }
    const double ratio = (light[0] / counts[0] + 0.05) / (light[1] / counts[1] + 0.05);
    return fmax(ratio, 1 / ratio);
}

static bool is_for_reading(const ShownText *text) {
    return !text->in_motion && !box_is_empty(text->ink) && text->clip.right - text->clip.left >= NARROWEST_SCENE;
}

/* A sign that stands in a level may lie partly beyond the camera. */
static bool is_cut_off(const ShownText *text) {
    if (app->play && text->clip.right - text->clip.left == SCREEN_WIDTH) {
        return false;
    }
    return text->ink.left < text->clip.left || text->ink.top < text->clip.top || text->ink.right > text->clip.right ||
           text->ink.bottom > text->clip.bottom;
}

static void find_overlaps(const ScreenText *shown, const ShownText *text, Bytes *faults) {
    for (const ShownText *other = shown->list; other < text; other++) {
        /* The same words twice are a shadow. */
        if (is_for_reading(other) && !text_equal(other->text.text, text->text.text) &&
            !box_is_empty(box_intersection(other->ink, text->ink))) {
            bytes_format(faults, "'%s' overlaps '%s'\n", text->text.text, other->text.text);
        }
    }
}

void find_illegible_text(Bytes *faults) {
    const ScreenText *shown = screen_text();
    Pixel *frame = painter_read(window_painter(app->window));
    for (const ShownText *text = shown->list; text < shown->list + shown->count; text++) {
        if (!is_for_reading(text)) {
            continue;
        }
        if (text->em_pixels < smallest_em) {
            bytes_format(faults, "'%s' is only %g pixels high\n", text->text.text, (double)text->em_pixels);
        }
        if (is_cut_off(text)) {
            bytes_format(faults, "'%s' is cut off\n", text->text.text);
        }
        if (!text->outlined && contrast(text, frame) < least_contrast) {
            bytes_format(faults, "'%s' is too faint\n", text->text.text);
        }
        find_overlaps(shown, text, faults);
    }
    free(frame);
}
