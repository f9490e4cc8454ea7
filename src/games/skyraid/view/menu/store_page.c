/* The store, and the hangar with its paints. */
#include "games/skyraid/assets.h"
#include "games/skyraid/view/menu/pages.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

static const BadgeLook vip_look = {&skyraid_art_badge_vip, COLOR_PURPLE_LIGHT, N_("VIP"),
                                   N_("For good: a fifth off every price, and a badge. It costs only game gold.")};
static const BadgeLook gold_card_look = {&skyraid_art_badge_gold_card, COLOR_YELLOW, N_("Gold card"),
                                         N_("For good: a bonus card that doubles all the gold you pick up.")};

/* Each card returns whether it has the focus. */
static bool weapon_card(Menu *menu, Weapon weapon) {
    Canvas *canvas = menu->canvas;
    const GameProgress *own = menu->progress->own;
    const Ware ware = {WARE_WEAPON, (int)weapon, 0};
    Rect card = rect(60 + 295 * (float)weapon, 108, 275, 262);
    const Spot spot = raid_card(menu, &card, COLOR_NIGHT);
    const Rect window = rect(card.x + 10, card.y + 10, card.w - 20, 156);
    const Vec2 middle = rect_centre(window);
    raid_open_window(canvas, window, (RaidStage)weapon, WINDOW_ZOOM, 500 + 60 * menu->seconds);
    raid_centre_camera(canvas, vec(middle.x, middle.y - 6), 1.15f);
    raid_draw_ship(canvas, vec(0, 0),
                   (ShipPose){weapon, own->paint, spot.glow * 0.6f * sine(menu->seconds * 2), 0.4f + 0.3f * spot.glow},
                   menu->seconds, (Finish){0});
    raid_close_window(canvas, window, COLOR_NIGHT);
    draw_text(canvas, vec(card.x + 20, card.y + 191), tr(raid_ship_looks[weapon].weapon),
              (TextStyle){.size = 26, .max_width = 150});
    draw_stars(canvas, vec(card.x + card.w - 56, card.y + 191), 22, raid_ranks_owned(own, weapon));
    raid_draw_tag(menu, vec(middle.x, card.y + 232), ware, own->weapon == weapon ? tr("In use") : tr("Use"));
    if (spot.chosen) {
        raid_take_ware(menu, ware);
    }
    return spot.focused;
}

static bool badge_card(Menu *menu, int place, Ware ware, const BadgeLook *look) {
    Rect card = rect(60 + 196 * (float)place, 390, 180, 168);
    const Spot spot = raid_card(menu, &card, COLOR_NIGHT);
    const float x = card.x + card.w / 2;
    draw_sprite(menu->canvas, look->badge, vec(x, card.y + 48 + 3 * spot.glow * sine(menu->seconds * 5)),
                (SpriteStyle){.size = 1.5f});
    draw_text(menu->canvas, vec(x, card.y + 100), tr(look->name),
              (TextStyle){.size = 22, .align = ALIGN_CENTRE, .max_width = 160});
    raid_draw_tag(menu, vec(x, card.y + 138), ware, ware.kind == WARE_ITEM ? tr("On board") : tr("Owned"));
    if (spot.chosen) {
        raid_take_ware(menu, ware);
    }
    return spot.focused;
}

void raid_store_page(GameMenu *memory, Menu *menu) {
    const char *about = N_("Gold is kept between runs. Your ship holds one item at a time.");
    raid_draw_page(menu, tr("Store"));
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        about = weapon_card(menu, weapon) ? raid_ship_looks[weapon].weapon_text : about;
    }
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        about = badge_card(menu, item - 1, (Ware){WARE_ITEM, item, 0}, &raid_item_looks[item])
                    ? raid_item_looks[item].text
                    : about;
    }
    about = badge_card(menu, ITEM_COUNT - 1, (Ware){.kind = WARE_VIP}, &vip_look) ? vip_look.text : about;
    about =
        badge_card(menu, ITEM_COUNT, (Ware){.kind = WARE_BONUS_CARD}, &gold_card_look) ? gold_card_look.text : about;
    draw_rounded_rect(menu->canvas, rect(60, 578, 1160, 46), 23, COLOR_INK);
    draw_text(menu->canvas, vec(640, 601), tr(about),
              (TextStyle){.size = 22, .align = ALIGN_CENTRE, .max_width = 1100});
    if (ui_button(menu->ui, rect(666, 644, 310, 54), tr("Weapon advance"),
                  (ButtonStyle){COLOR_ORANGE, &media_art_icon_star, false})) {
        raid_turn_to(memory, PAGE_ADVANCE);
        memory->leaf = (int)menu->progress->own->weapon;
    }
    if (ui_button(menu->ui, rect(990, 644, 230, 54), tr("Hangar"),
                  (ButtonStyle){COLOR_PURPLE_SHADE, &media_art_icon_home, false})) {
        raid_turn_to(memory, PAGE_HANGAR);
    }
    raid_back_to(memory, menu, PAGE_MAIN);
}

void raid_hangar_page(GameMenu *memory, Menu *menu) {
    Canvas *canvas = menu->canvas;
    raid_draw_page(menu, tr("Hangar"));
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        const GameProgress *own = menu->progress->own;
        const Ware ware = {WARE_PAINT, paint, 0};
        const int row = paint / PAINTS_IN_A_ROW;
        Rect card = rect(60 + 196 * (float)(paint % PAINTS_IN_A_ROW), 104 + 176 * (float)row, 180, 162);
        if (paint == own->paint) {
            ui_prefer_next(menu->ui);
        }
        const Spot spot = raid_card(menu, &card, COLOR_NIGHT);
        const Vec2 pad = vec(card.x + card.w / 2, card.y + 50);
        draw_circle(canvas, pad, 43, color_mix(COLOR_SLATE, raid_paints[paint].color, 0.15f));
        draw_ring(canvas, pad, 43, 3, raid_paints[paint].color);
        raid_centre_camera(canvas, pad, 0.74f);
        raid_draw_ship(canvas, vec(0, 0), (ShipPose){own->weapon, paint, spot.glow * sine(menu->seconds * 3), 0},
                       menu->seconds, (Finish){0});
        canvas_no_camera(canvas);
        draw_text(canvas, vec(pad.x, card.y + 107), tr(raid_paints[paint].name),
                  (TextStyle){.size = 18, .align = ALIGN_CENTRE});
        raid_draw_tag(menu, vec(pad.x, card.y + 138), ware, paint == own->paint ? tr("In use") : tr("Use"));
        if (spot.chosen) {
            raid_take_ware(menu, ware);
        }
    }
    raid_back_to(memory, menu, PAGE_STORE);
}
