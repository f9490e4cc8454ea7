#include "app/screens/parts.h"

#include "app/assets.h"

static const Vec2 page_margin = {56, 28}, page_padding = {34, 18};
static const float heading_height = 48, footer_height = 52, game_name_width = 200;

void draw_backdrop(Canvas *canvas, float seconds) {
    static const struct {
        float start, y, speed, size;
    } clouds[] = {{150, 84, 7, 1}, {990, 62, 5, 0.7f}, {1240, 138, 9, 1}, {560, 470, 4, 0.7f}};
    const Rect window = canvas_overflow(canvas);
    Rect sky = rect(window.x, 0, window.w, WHOLE_SCREEN.h);
    Rect grass = cut_bottom(&sky, 62, -2);
    const Rect haze = cut_bottom(&sky, 280, 0);
    grass.h = window.y + window.h - grass.y;
    draw_rect(canvas, rect(window.x, window.y, window.w, -window.y), HEX(0x4f9fee));
    draw_gradient(canvas, sky, HEX(0x4f9fee), HEX(0xa3dcff));
    draw_gradient(canvas, haze, HEX(0xa3dcff), HEX(0xfff1d6));
    for (int i = 0; i < COUNT_OF(clouds); i++) {
        const float x = sky.x + wrap(clouds[i].start - sky.x + seconds * clouds[i].speed, sky.w + 240) - 120;
        draw_sprite(canvas, &app_art_cloud, vec(x, clouds[i].y), (SpriteStyle){.size = clouds[i].size, .fade = 0.12f});
    }
    draw_strip(canvas, &app_art_yard_far, vec(-40, grass.y - 110), (SpriteStyle){0});
    draw_rect(canvas, grass, HEX(0x58b456));
    draw_strip(canvas, &app_art_yard_near, vec(0, grass.y - 26), (SpriteStyle){0});
}

static Rect page_panel(void) { return rect_inset(WHOLE_SCREEN, page_margin.x, page_margin.y); }

PageAreas page_areas(void) {
    PageAreas page = {.body = rect_inset(page_panel(), page_padding.x, page_padding.y)};
    page.heading = rect_move(cut_top(&page.body, heading_height, 32), 0, 8);
    page.footer = cut_bottom(&page.body, footer_height, 16);
    page.footnote = anchored(page.footer, AT_TOP_RIGHT, page.footer.w - PAGE_BACK_WIDTH, footer_height - 4);
    cut_right(&page.heading, game_name_width, PAGE_BUTTON_GAP);
    return page;
}

PageAreas page_begin(App *app, const Asset *icon, const char *title, const Game *game) {
    Canvas *canvas = app->canvas;
    const PageAreas page = page_areas();
    Rect line = anchored(page.heading, AT_LEFT, page.body.w, heading_height);
    const Vec2 badge = rect_centre(cut_left(&line, 56, 14));
    draw_backdrop(canvas, 0);
    draw_panel(canvas, page_panel(), COLOR_NIGHT);
    draw_circle(canvas, badge, 27, game ? game->view->accent : COLOR_YELLOW);
    draw_sprite(canvas, icon, badge, (SpriteStyle){.tint = COLOR_INK});
    draw_label(canvas, line, title, (TextStyle){.size = 38});
    if (game) {
        draw_label(canvas, line, tr(game->view->title), (TextStyle){26, COLOR_HAZE, .align = ALIGN_RIGHT});
    }
    return page;
}

void page_pager(Ui *ui, int *page, int page_count) {
    ui_pager(ui, anchored(page_areas().footer, AT_RIGHT, PAGE_PAGER_WIDTH, footer_height), page, page_count);
}

void page_end(App *app, Ui *ui) {
    const Rect button = anchored(page_areas().footer, AT_LEFT, PAGE_BACK_WIDTH, footer_height);
    if (ui_button(ui, button, tr("Back"), (ButtonStyle){.icon = &media_art_icon_back}) || ui_back_pressed(ui)) {
        screens_pop(app);
    }
    draw_entrance(app->canvas, ui);
}

void draw_entrance(Canvas *canvas, const Ui *ui) {
    canvas_next_pass(canvas);
    draw_veil(canvas, 1 - ease_out(fraction(ui_page_seconds(ui), 0, 0.22f)));
}

void draw_veil(Canvas *canvas, float strength) {
    draw_rect(canvas, canvas_overflow(canvas), color_fade(COLOR_INK, 0.62f * strength));
}

Rect draw_dialog(Canvas *canvas, float width, float height, float lift, Color color) {
    const Rect card = rect_move(anchored(WHOLE_SCREEN, AT_CENTRE, width, height), 0, -lift);
    draw_panel(canvas, card, color);
    return card;
}

void draw_thumbnail(Canvas *canvas, const Showing *showing, Rect picture, Color backing) {
    canvas_inset_pass(canvas, picture, picture);
    showing_draw(showing, canvas, 1);
    canvas_next_pass(canvas);
    draw_rounded_frame(canvas, rect_grow(picture, 5), 16, 6, backing);
}

void draw_corner_button(App *app, const Asset *icon) {
    const bool pointed = rect_contains(CORNER_BUTTON, app->menu_input.pointer);
    draw_circle(app->canvas, rect_centre(CORNER_BUTTON), 22, color_fade(COLOR_INK, pointed ? 0.9f : 0.5f));
    draw_sprite(app->canvas, icon, rect_centre(CORNER_BUTTON),
                (SpriteStyle){.size = 0.625f, .tint = pointed ? COLOR_YELLOW : COLOR_CREAM});
}

const char *arcade_key(const App *app, ArcadeAction action) { return app->key_labels[ARCADE_PAGE].list[action]; }

const char *carry_on_text(const App *app) {
    return app->device == DEVICE_TOUCH ? tr("Touch to carry on") : tr("Press to carry on");
}

const char *way_back_label(const App *app, const char *usual) {
    const StackedScreen *base = screens_find(app, SCREEN_STARTS_RUNS);
    return tr(base && base->kind->way_back ? base->kind->way_back : usual);
}

void draw_hints(Canvas *canvas, Vec2 centre, const Hint *hints, int count) {
    if (!*hints[0].key) {
        return;
    }
    const float size = 19;
    const float gap = 30;
    float width = -gap;
    for (int i = 0; i < count; i++) {
        width += key_cap_width(hints[i].key) + 10 + text_width(hints[i].text, size) + gap;
    }
    draw_rounded_rect(canvas, rect_around(centre, width + 28, 50), 16, COLOR_NIGHT);
    float x = centre.x - width / 2 - 2;
    for (int i = 0; i < count; i++) {
        x += draw_key_cap(canvas, vec(x, centre.y), hints[i].key, 0) + 10;
        draw_text(canvas, vec(x, centre.y), hints[i].text, (TextStyle){.size = size});
        x += text_width(hints[i].text, size) + gap;
    }
}
