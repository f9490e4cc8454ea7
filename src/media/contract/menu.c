#include "media/contract/menu.h"

#include "media/assets.h"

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
    /* With one button more, all are a little smaller. */
    const float scale = menu->reads_files ? 1200.0f / 1394 : 1, height = menu->reads_files ? 44 : 50;
    float x = 40;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].request == MENU_MY_LEVELS && !menu->reads_files) {
            continue;
        }
        const bool continues = buttons[i].request == MENU_CONTINUE;
        const ButtonStyle style = {continues ? COLOR_TEAL_SHADE : 0, buttons[i].icon, continues && !menu->can_continue};
        if (ui_button(menu->ui, rect(x, 677 - height / 2, buttons[i].width * scale, height), tr(buttons[i].label),
                      style)) {
            menu->request = buttons[i].request;
        }
        x += (buttons[i].width + 14) * scale;
    }
}
