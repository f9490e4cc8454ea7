/* The first page, with the logo that opens the gallery; and the options. */
#include "games/skyraid/assets.h"
#include "games/skyraid/view/menu/pages.h"
#include "games/skyraid/view/scenery.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

#define MIDDLE (SCREEN_WIDTH / 2.0f)
#define BUTTON_WIDTH 236.0f
#define BUTTON_GAP 14.0f

static void draw_backdrop(Menu *menu) {
    Canvas *canvas = menu->canvas;
    const float seconds = menu->seconds;
    raid_centre_camera(canvas, vec(MIDDLE, 0), 1);
    raid_draw_scenery(canvas, STAGE_SEA, 2300 + 45 * seconds);
    for (int i = 0; i < 5; i++) {
        const float age = wrap(seconds * 90 + 500 - 96 * (float)i, 1100);
        const Enemy weaver = {ENEMY_WEAVER, vec(450 + 80 * sine(age * 0.011f), age - 80),
                              vec(2.5f * cosine(age * 0.011f), 2), .side = 1};
        raid_draw_enemy(canvas, &weaver, STAGE_SEA, age, vec(0, 0), (Finish){0});
    }
    ShipPose ship = raid_own_ship(menu->progress->own);
    ship.bank = 0.6f * cosine(seconds * 0.9f);
    raid_centre_camera(canvas, vec(200 + 50 * sine(seconds * 0.9f), 460 + 18 * sine(seconds * 1.4f)), 1.8f);
    draw_sprite(canvas, raid_ship_art(ship)->paintwork, vec(34, 60),
                (SpriteStyle){.size = 0.6f, .flip = ship.bank < 0, .tint = raid_shadow_color(STAGE_SEA)});
    raid_draw_ship(canvas, vec(0, 0), ship, seconds, (Finish){0});
    canvas_no_camera(canvas);
}

static bool logo(Menu *menu) {
    Canvas *canvas = menu->canvas;
    const Rect area = rect(MIDDLE - 270, 22, 540, 276);
    const Spot spot = ui_spot(menu->ui, area);
    const float landing = ease_out_back(fraction(ui_page_seconds(menu->ui), 0, 0.5f));
    const Vec2 at = vec(MIDDLE, 104 + 4 * sine(menu->seconds * 2) - 30 * (1 - landing));
    ui_draw_focus(menu->ui, area, 30, spot.glow);
    draw_sprite(canvas, &skyraid_art_emblem, at, (SpriteStyle){0});
    raid_centre_camera(canvas, vec(at.x, at.y - 8), 0.95f);
    raid_draw_ship(canvas, vec(0, 0), (ShipPose){.bank = 0.5f * sine(menu->seconds * 1.7f), .thrust = 0.5f},
                   menu->seconds, (Finish){0});
    canvas_no_camera(canvas);
    for (int i = 0; i < 3; i++) {
        const float glint = wrap(menu->seconds * 0.5f + (float)i / 3, 1);
        draw_sprite(canvas, &skyraid_art_sparkle, vec(at.x + 190 * (float)(i - 1), at.y - 30 - 28 * (float)(i % 2)),
                    (SpriteStyle){.size = 1.6f, .swell = vec_scale(vec(1, 1), sine(glint * PI) - 1), .angle = glint});
    }
    TextStyle title = {
        .size = 88, .color = COLOR_ORANGE_SHADE, .outline = COLOR_INK, .align = ALIGN_CENTRE, .max_width = 500};
    draw_text(canvas, vec(at.x, at.y + 95), tr("Sky Raid"), title);
    title.color = COLOR_YELLOW;
    draw_text(canvas, vec(at.x, at.y + 88), tr("Sky Raid"), title);
    const Vec2 tag = vec(MIDDLE, 276);
    draw_rounded_rect(canvas, rect_around(tag, 210, 30), 15, color_mix(COLOR_NIGHT, COLOR_PURPLE_SHADE, spot.glow));
    draw_text(canvas, tag, spot.focused ? tr("Open the gallery") : tr("1999 · Gallery"),
              (TextStyle){.size = 18, .align = ALIGN_CENTRE});
    return spot.chosen;
}

static Rect button_place(int index) {
    const int row = index / 2;
    return rect(MIDDLE + (index % 2 ? BUTTON_GAP / 2 : -BUTTON_WIDTH - BUTTON_GAP / 2), 400 + 66 * (float)row,
                BUTTON_WIDTH, 54);
}

static void begin_buttons(GameMenu *memory, Menu *menu) {
    const float width = menu->can_continue ? BUTTON_WIDTH : 2 * BUTTON_WIDTH + BUTTON_GAP;
    if (ui_button(menu->ui, rect(button_place(0).x, 314, width, 72), tr("Begin"),
                  (ButtonStyle){COLOR_ORANGE, &media_art_icon_play, false})) {
        raid_turn_to(memory, menu->progress->own->accepted ? PAGE_STAGES : PAGE_STORY);
    }
    if (menu->can_continue && ui_button(menu->ui, rect(button_place(1).x, 314, width, 72), tr("Continue"),
                                        (ButtonStyle){COLOR_TEAL_SHADE, &media_art_icon_next, false})) {
        menu->request = MENU_CONTINUE;
    }
}

void raid_main_page(GameMenu *memory, Menu *menu) {
    static const struct {
        const char *label;
        const Asset *icon;
        MenuRequest request;
        Page page;
    } entries[] = {
        {N_("Store"), &media_art_icon_cart, MENU_STAY, PAGE_STORE},
        {N_("Options"), &media_art_icon_flag, MENU_STAY, PAGE_OPTIONS},
        {N_("Ranking"), &media_art_icon_podium, MENU_RANKING, PAGE_MAIN},
        {N_("Achievements"), &media_art_icon_trophy, MENU_ACHIEVEMENTS, PAGE_MAIN},
        {N_("Help"), &media_art_icon_help, MENU_HELP, PAGE_MAIN},
        {N_("Saves"), &media_art_icon_save, MENU_SAVES, PAGE_MAIN},
        {N_("Settings"), &media_art_icon_gear, MENU_SETTINGS, PAGE_MAIN},
        {N_("Quit"), &media_art_icon_home, MENU_LEAVE, PAGE_MAIN},
    };
    draw_backdrop(menu);
    begin_buttons(memory, menu);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        if (ui_button(menu->ui, button_place(i), tr(entries[i].label), (ButtonStyle){.icon = entries[i].icon})) {
            menu->request = entries[i].request;
            menu->level_index = STAGE_SEA;
            raid_turn_to(memory, entries[i].page);
        }
    }
    if (logo(menu)) {
        raid_turn_to(memory, PAGE_GALLERY);
    }
    if (memory->just_refused) {
        const char *line = tr("Very well. The world ends at midnight, but do enjoy your evening.");
        draw_rounded_rect(menu->canvas, rect_around(vec(MIDDLE, 688), text_width(line, 22) + 48, 40), 20, COLOR_INK);
        draw_text(menu->canvas, vec(MIDDLE, 688), line,
                  (TextStyle){.size = 22, .color = COLOR_YELLOW, .align = ALIGN_CENTRE});
    }
}

void raid_options_page(GameMenu *memory, Menu *menu) {
    static const char *const triggers[] = {N_("Hold"), N_("Toggle"), NULL};
    static const char *const difficulty_texts[DIFFICULTY_COUNT] = {
        [DIFFICULTY_NORMAL] = N_("The raid as it was meant to be flown."),
        [DIFFICULTY_HARD] = N_("Tougher enemies and thicker fire, for half as much gold and score again."),
        [DIFFICULTY_EASY] = N_("Fewer and slower bullets, for a little less gold and score."),
    };
    const TextStyle note = {.size = 22, .color = COLOR_MIST, .align = ALIGN_CENTRE, .max_width = 680};
    raid_draw_page(menu, tr("Options"));
    draw_panel(menu->canvas, rect(270, 130, 740, 460), COLOR_NIGHT);
    raid_centre_camera(menu->canvas, vec(MIDDLE, 200), 1.05f);
    raid_draw_ship(menu->canvas, vec(0, 0), raid_own_ship(menu->progress->own), menu->seconds, (Finish){0});
    canvas_no_camera(menu->canvas);
    raid_difficulty_row(menu, rect(320, 310, 640, 58));
    draw_text(menu->canvas, vec(MIDDLE, 398), tr(difficulty_texts[menu->progress->own->difficulty]), note);
    int trigger = menu->progress->own->toggles_fire;
    if (ui_choice(menu->ui, rect(320, 448, 640, 58), tr("Fire"), triggers, &trigger)) {
        menu->begin_change(menu)->toggles_fire = trigger != 0;
        menu->end_change(menu);
    }
    draw_text(menu->canvas, vec(MIDDLE, 536), trigger ? tr("Press to start or stop firing") : tr("Hold to fire"), note);
    raid_back_to(memory, menu, PAGE_MAIN);
}
