#include "app/shell/decoy.h"

#include "app/assets.h"
#include "app/shell/decoy_text.h"
#include "base/memory.h"
#include "media/drawing/canvas_frame.h"
#include "media/drawing/lettering.h"
#include "media/drawing/shapes.h"
#include "media/drawing/sprite.h"

static const Color desk = HEX(0xe6e7ea);
static const Color chrome = HEX(0xf7f7f9);
static const Color rule = HEX(0xd0d2d8);
static const Color print = HEX(0x26272b);
static const Color faint = HEX(0x63666e);
static const Color accent = HEX(0x2f5d9e);
static const Color paper = HEX(0xffffff);

enum {
    PAGE_WIDTH = 780,
    MARGIN = 84,
    RULER_TOP = 76,
    PAGE_TOP = 116,
    LEAST_DESK = 30, /* on each side of the page */
    STATUS_HEIGHT = 24,
    UNDER_CARET = 80,
    MOST_TYPED = 20000
};

const char *decoy_title(void) { return tr("Quarterly report (draft 3) - Documents"); }

void decoy_type(Decoy *decoy, const WindowEvent *event) {
    if (event->kind == WINDOW_PRESS && event->control.device == DEVICE_KEYBOARD && !event->with_alt) {
        decoy->typed = clamp_int(decoy->typed + (control_is(event->control, DEVICE_KEYBOARD, "Backspace") ? -1 : 1), 0,
                                 MOST_TYPED);
    }
}

static TextStyle office_text(float size, Color color) { return (TextStyle){size, color, .plain = true}; }

/* Chinese and its neighbours go through an input method. */
static int keys_to_type(uint32_t character) { return character >= 0x3000 ? 2 : 1; }

/* Sets the report from `top` down, and returns where the caret ends up. */
static Vec2 draw_report(Canvas *canvas, int typed, float left, float top) {
    const float width = PAGE_WIDTH - 2 * MARGIN;
    draw_text(canvas, vec(left, top), tr("Quarterly operations report"), office_text(27, print));
    draw_text(canvas, vec(left, top + 32), tr("Draft for internal review"), office_text(14, faint));
    draw_rect(canvas, rect(left, top + 50, width, 1), rule);
    float y = top + 62;
    for (int index = 0;; index++) {
        const ReportBlock block = report_block(index);
        char *text = duplicate_text(tr(block.text));
        const char *end = text;
        while (*end && (index < REPORT_BLOCKS_AT_FIRST || typed > 0)) {
            const int keys = keys_to_type(text_next_character(&end));
            typed -= index < REPORT_BLOCKS_AT_FIRST ? 0 : keys;
        }
        const bool is_last = *end != 0;
        text[end - text] = 0;
        const TextStyle style = block.is_heading ? office_text(18, accent) : office_text(15, print);
        const Rect area = rect(left, y + (block.is_heading ? 8 : 0), width, 0);
        const Vec2 caret = paragraph_end(area, text, style);
        y = area.y + draw_paragraph(canvas, area, text, style) + 9;
        free(text);
        if (is_last) {
            return caret;
        }
    }
}

static void draw_page(Canvas *canvas, int typed, float left, float height) {
    const float text_top = PAGE_TOP + 62;
    canvas_clip(canvas, rect(0, 0, 0, 0));
    const float scroll = max_float(draw_report(canvas, typed, left + MARGIN, text_top).y + UNDER_CARET - height, 0);
    canvas_no_clip(canvas);
    const Rect page = rect(left, PAGE_TOP - scroll, PAGE_WIDTH, height + scroll);
    draw_rect(canvas, rect_grow(page, 1), rule);
    draw_rect(canvas, page, paper);
    const Vec2 caret = draw_report(canvas, typed, left + MARGIN, text_top - scroll);
    draw_rect(canvas, rect(caret.x + 1, caret.y - 9, 1.2f, 18), print);
}

static void draw_ruler(Canvas *canvas, float left) {
    draw_rect(canvas, rect(left, RULER_TOP + 5, PAGE_WIDTH, 16), rule);
    draw_rect(canvas, rect(left + MARGIN, RULER_TOP + 5, PAGE_WIDTH - 2 * MARGIN, 16), paper);
    for (int quarter = 1; quarter < 66; quarter++) {
        const float x = left + MARGIN + (float)quarter * 9.25f;
        TextStyle number = office_text(10, faint);
        number.align = ALIGN_CENTRE;
        if (quarter % 4 == 0) {
            draw_text(canvas, vec(x, RULER_TOP + 13), phrase("%d", quarter / 4).text, number);
        } else {
            draw_rect(canvas, rect_around(vec(x, RULER_TOP + 13), 1, quarter % 2 ? 2 : 5), faint);
        }
    }
}

static void draw_bars(Canvas *canvas, Vec2 size, int typed) {
    static const char *const menus[] = {N_("File"),
                                        NC_("menu bar", "Edit"),
                                        NC_("menu bar", "View"),
                                        N_("Insert"),
                                        N_("Format"),
                                        N_("Table"),
                                        N_("Tools"),
                                        N_("Window"),
                                        NC_("menu bar", "Help")};
    const float width = size.x, status_top = size.y - STATUS_HEIGHT;
    draw_rect(canvas, rect(0, 0, width, RULER_TOP), chrome);
    draw_rect(canvas, rect(0, RULER_TOP, width, 26), desk);
    draw_rect(canvas, rect(0, RULER_TOP - 1, width, 1), rule);
    float x = 14;
    for (int i = 0; i < COUNT_OF(menus); i++) {
        draw_text(canvas, vec(x, 16), tr(menus[i]), office_text(14, print));
        x += text_width(tr(menus[i]), 14) + 20;
    }
    draw_sprite(canvas, &app_art_decoy_toolbar, vec(8, 34), (SpriteStyle){.anchor = ANCHOR_TOP_LEFT});
    draw_text(canvas, vec(242, 52), tr("Body text"), office_text(13, print));
    draw_text(canvas, vec(372, 52), tr("Sans serif"), office_text(13, print));
    draw_text(canvas, vec(512, 52), "11", office_text(13, print));

    draw_rect(canvas, rect(width - 14, RULER_TOP, 14, status_top - RULER_TOP), chrome);
    draw_rounded_rect(canvas, rect(width - 11, RULER_TOP + 12 + min_float((float)typed / 12, 380), 8, 190), 4,
                      HEX(0xb9bcc4));
    draw_rect(canvas, rect(0, status_top, width, STATUS_HEIGHT), chrome);
    draw_rect(canvas, rect(0, status_top, width, 1), rule);
    const int words = 1286 + typed / 6;
    /* Translators: put the name of your own language at the end. */
    const char *status =
        tr_count("Page 1 of 4      %d word      English", "Page 1 of 4      %d words      English", words);
    draw_text(canvas, vec(14, status_top + 12), phrase(status, words).text, office_text(12, faint));
    draw_rect(canvas, rect(width - 170, status_top + 12, 110, 1), faint);
    draw_rect(canvas, rect(width - 117, status_top + 7, 4, 11), faint);
    draw_text(canvas, vec(width - 48, status_top + 12), "100%", office_text(12, faint));
}

void decoy_draw(const Decoy *decoy, Canvas *canvas) {
    const Vec2 size = canvas_full_window_pass(canvas, PAGE_WIDTH + 2 * LEAST_DESK);
    const float left = (size.x - PAGE_WIDTH) / 2;
    draw_rect(canvas, rect(0, 0, size.x, size.y), desk);
    draw_page(canvas, decoy->typed, left, size.y);
    draw_bars(canvas, size, decoy->typed);
    draw_ruler(canvas, left);
}
