#include "media/menu.h"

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
        {MENU_SAVES, N_("Saves"), &media_art_icon_save, 144},
        {MENU_RANKING, N_("Ranking"), &media_art_icon_podium, 164},
        {MENU_ACHIEVEMENTS, N_("Achievements"), &media_art_icon_trophy, 216},
        {MENU_HELP, N_("Help"), &media_art_icon_help, 130},
        {MENU_SETTINGS, N_("Settings"), &media_art_icon_gear, 156},
    };
    float x = 40;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        const bool continues = buttons[i].request == MENU_CONTINUE;
        const ButtonStyle style = {continues ? COLOR_TEAL_SHADE : 0, buttons[i].icon, continues && !menu->can_continue};
        if (ui_button(menu->ui, rect(x, 652, buttons[i].width, 50), tr(buttons[i].label), style)) {
            menu->request = buttons[i].request;
        }
        x += buttons[i].width + 14;
    }
}
