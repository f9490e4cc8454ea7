#include "media/contract/menu.h"

#include "media/assets.h"

static const float side_margin = 40, band_height = 86, button_height = 50, button_gap = 14;

Rect menu_body(float top_margin) {
    Rect body = rect_inset(WHOLE_SCREEN, side_margin, 0);
    cut_top(&body, top_margin, 0);
    cut_bottom(&body, band_height, 0);
    return body;
}

Rect menu_band(void) { return anchored(WHOLE_SCREEN, AT_BOTTOM, WHOLE_SCREEN.w, band_height); }

Rect menu_footer_row(void) { return rect_inset(menu_band(), side_margin, (band_height - button_height) / 2); }

void menu_footer(Menu *menu) {
    static const struct {
        MenuRequest request;
        const char *label;
        const Asset *icon;
        float width;
    } buttons[] = {
        {MENU_LEAVE, N_("Back"), &media_art_icon_back, 130},
        {MENU_CONTINUE, N_("Continue"), &media_art_icon_play, 176},
        {MENU_MY_LEVELS, N_("My levels"), &media_art_icon_folder, 180},
        {MENU_SAVES, N_("Saves"), &media_art_icon_save, 144},
        {MENU_RANKING, N_("Ranking"), &media_art_icon_podium, 164},
        {MENU_ACHIEVEMENTS, N_("Achievements"), &media_art_icon_trophy, 216},
        {MENU_HELP, N_("Help"), &media_art_icon_help, 130},
        {MENU_SETTINGS, N_("Settings"), &media_art_icon_gear, 156},
    };
    float wanted = -button_gap;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        wanted += buttons[i].request != MENU_MY_LEVELS || menu->reads_files ? buttons[i].width + button_gap : 0;
    }
    /* With one button more, all are a little smaller. */
    Rect row = rect_inset(menu_footer_row(), 0, menu->reads_files ? 3 : 0);
    const float scale = row.w / wanted;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].request == MENU_MY_LEVELS && !menu->reads_files) {
            continue;
        }
        const bool continues = buttons[i].request == MENU_CONTINUE;
        const ButtonStyle style = {continues ? COLOR_TEAL_SHADE : 0, buttons[i].icon, continues && !menu->can_continue};
        if (ui_button(menu->ui, cut_left(&row, buttons[i].width * scale, button_gap * scale), tr(buttons[i].label),
                      style)) {
            menu->request = buttons[i].request;
        }
    }
}
