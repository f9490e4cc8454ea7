#include "app/controls/rebinding.h"
#include "app/screens/controls_page.h"
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "media/assets.h"

#include <string.h>

enum { ROWS_PER_SHEET = 7 };
static const float choice_height = 52, labels_width = 268, row_height = 44, cell_gap = 11;

struct Screen {
    int page, sheet;
    bool confirms_reset; /* the button is one more press from resetting other pages too */
};

const char *controls_page_title(int page) {
    return page == ARCADE_PAGE ? N_("In every game") : games[page].view->title;
}

const char *controls_action_label(BindingPlace place) { return tr(action_in_row(place.page, place.action).label); }

static void run_table(Screen *screen, App *app, Ui *ui, Rect cells) {
    static const char *const headings[SLOT_COUNT] = {N_("Key"), N_("Other key"), N_("Mouse"), N_("Gamepad"),
                                                     N_("Gamepad 2nd")};
    const ActionPage actions = action_page(screen->page);
    Rect labels = rect_inset(cut_left(&cells, labels_width, 8), 6, 0);
    const Rect top = cut_top(&cells, 28, 8);
    cut_top(&labels, top.h, 6);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        draw_label(app->canvas, column_of(top, (int)slot, SLOT_COUNT, cell_gap), tr(headings[slot]),
                   (TextStyle){17, COLOR_MIST, .align = ALIGN_CENTRE});
    }
    for (int row = 0; row < ROWS_PER_SHEET && screen->sheet * ROWS_PER_SHEET + row < actions.count; row++) {
        BindingPlace place = {.page = screen->page, .action = screen->sheet * ROWS_PER_SHEET + row};
        const Rect line = cut_top(&cells, row_height, 10);
        draw_label(app->canvas, cut_top(&labels, row_height, 10), controls_action_label(place),
                   (TextStyle){.size = 22});
        for (place.slot = 0; place.slot < SLOT_COUNT; place.slot++) {
            const Control control = app->settings.bindings.controls[place.page][place.action][place.slot];
            const Rect cell = column_of(line, (int)place.slot, SLOT_COUNT, cell_gap);
            ui_name_next(ui, phrase("%s: %s", controls_action_label(place), tr(headings[place.slot])).text);
            if (ui_button(ui, cell, control.device ? control_label(control).text : "–",
                          (ButtonStyle){.color = control.device ? 0 : HEX(0x35375f)})) {
                screen->confirms_reset = false;
                open_rebinding(app, screens_top(app)->game, place);
            }
        }
    }
}

/* The titles of the other pages that would change, because they have taken controls that this one gets back. */
static Phrase pages_reset_with(const Bindings *bindings, int page) {
    Bindings reset = *bindings;
    bindings_reset_page(&reset, page);
    Phrase titles = {""};
    for (int other = 0; other < PAGE_COUNT; other++) {
        if (other != page && memcmp(reset.controls[other], bindings->controls[other], sizeof reset.controls[0]) != 0) {
            titles = phrase("%s%s%s", titles.text, *titles.text ? " · " : "", tr(controls_page_title(other)));
        }
    }
    return titles;
}

static void run_reset(Screen *screen, App *app, Ui *ui, PageAreas areas) {
    Bindings *bindings = &app->settings.bindings;
    const bool asks = screen->confirms_reset;
    if (asks) {
        const Phrase others = pages_reset_with(bindings, screen->page);
        const Rect line = anchored(areas.heading, AT_LEFT, areas.body.w, areas.heading.h);
        draw_label(app->canvas, line,
                   phrase(tr("To free this page's keys, these would be reset too: %s"), others.text).text,
                   (TextStyle){21, COLOR_YELLOW_LIGHT, .align = ALIGN_RIGHT, .max_width = 840});
    }
    if (ui_button(ui, anchored(areas.footer, AT_CENTRE, 280, areas.footer.h),
                  asks ? tr("Reset those too?") : tr("Reset to defaults"),
                  (ButtonStyle){asks ? COLOR_RED : 0, .icon = &media_art_icon_retry})) {
        screen->confirms_reset = !asks && pages_reset_with(bindings, screen->page).text[0];
        if (!screen->confirms_reset) {
            bindings_reset_page(bindings, screen->page);
            app_apply_settings(app);
        }
    }
}

static void controls_frame(Screen *screen, App *app, Ui *ui) {
    const char *titles[PAGE_COUNT + 1] = {0};
    for (int page = 0; page < PAGE_COUNT; page++) {
        titles[page] = controls_page_title(page);
    }
    PageAreas areas = page_begin(app, &media_art_icon_keyboard, tr("Controls"), NULL);
    if (ui_choice(ui, cut_top(&areas.body, choice_height, 14), tr("Controls for"), titles, &screen->page)) {
        *screen = (Screen){.page = screen->page};
    }
    /* The footer comes before the table, so that it keeps the focus when the number of rows changes. */
    run_reset(screen, app, ui, areas);
    page_pager(ui, &screen->sheet, (action_page(screen->page).count + ROWS_PER_SHEET - 1) / ROWS_PER_SHEET);
    run_table(screen, app, ui, areas.body);
    page_end(app, ui);
}

void open_controls(App *app, const Game *game) {
    static const ScreenKind kind = {"controls", sizeof(Screen), .frame = controls_frame};
    screens_push(app, &kind, game)->page = game ? game_index(game) : ARCADE_PAGE;
}
