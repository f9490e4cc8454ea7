#include "app/controls/rebinding.h"
#include "app/screens/controls_page.h"
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "media/assets.h"

enum { ROWS_PER_SHEET = 7 };
static const float choice_height = 52, labels_width = 268, row_height = 44, cell_gap = 11;

struct Screen {
    int page, sheet;
};

const char *controls_page_title(int page) {
    return page == ARCADE_PAGE ? N_("In every game") : games[page].view->title;
}

const char *controls_action_label(BindingPlace place) { return tr(action_in_row(place.page, place.action).label); }

static void run_table(const Screen *screen, App *app, Ui *ui, Rect cells) {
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
                open_rebinding(app, screens_top(app)->game, place);
            }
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
        screen->sheet = 0;
    }
    /* The footer comes before the table, so that it keeps the focus when the number of rows changes. */
    if (ui_button(ui, anchored(areas.footer, AT_CENTRE, 280, areas.footer.h), tr("Reset to defaults"),
                  (ButtonStyle){.icon = &media_art_icon_retry})) {
        bindings_reset_page(&app->settings.bindings, screen->page);
        app_apply_settings(app);
    }
    page_pager(ui, &screen->sheet, (action_page(screen->page).count + ROWS_PER_SHEET - 1) / ROWS_PER_SHEET);
    run_table(screen, app, ui, areas.body);
    page_end(app, ui);
}

void open_controls(App *app, const Game *game) {
    static const ScreenKind kind = {"controls", sizeof(Screen), .frame = controls_frame};
    screens_push(app, &kind, game)->page = game ? game_index(game) : ARCADE_PAGE;
}
