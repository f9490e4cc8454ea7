/* What coins buy: runners, upgrades and outfits. */
#include "games/parkour/assets.h"
#include "games/parkour/rules/perks.h"
#include "games/parkour/view/screens.h"
#include "media/assets.h"

static const float card_height = 440, card_gap = 20;

static bool is_within_means(const GameProgress *progress, int price) { return price > 0 && price <= progress->coins; }

static int hero_price(const GameProgress *progress, Hero hero) {
    return parkour_owns(progress, hero) ? 0 : parkour_heroes[hero].price;
}

bool parkour_can_afford_something(const GameProgress *progress) {
    bool can = false;
    for (int i = 0; i < OUTFIT_COUNT; i++) {
        can |= is_within_means(progress, parkour_outfit_price(progress, (Outfit)i)) ||
               (i < HERO_COUNT && is_within_means(progress, hero_price(progress, (Hero)i))) ||
               (i < UPGRADE_COUNT && is_within_means(progress, parkour_upgrade_price(progress, (Upgrade)i)));
    }
    return can;
}

/* Ends the change in which something of that price was asked for. */
static void settle(Menu *menu, const char *ware, int price, bool granted) {
    menu->end_purchase(menu, ware);
    const int lacking = price - menu->progress->own->coins;
    if (!granted && lacking > 0) {
        menu->tell(menu, phrase(tr_count("You need %d more coin", "You need %d more coins", lacking), lacking).text);
    } else if (granted && price > 0) {
        sound_play(&parkour_sound_fanfare, (SoundStyle){0});
    }
}

/* The price, or with none the words. */
static void draw_badge(const Menu *menu, Rect badge, int price, const char *words, bool is_in_use) {
    const bool affordable = is_within_means(menu->progress->own, price);
    draw_rounded_rect(menu->canvas, badge, badge.h / 2,
                      affordable  ? COLOR_GREEN_SHADE
                      : is_in_use ? COLOR_TEAL_SHADE
                                  : COLOR_INK);
    if (price > 0) {
        parkour_draw_coins(menu->canvas, rect_centre(badge), price, 22, affordable ? COLOR_CREAM : COLOR_MIST);
    } else {
        draw_label(menu->canvas, rect_inset(badge, 10, 0), words, (TextStyle){.size = 20, .align = ALIGN_CENTRE});
    }
}

static void draw_model(const Menu *menu, Rect tile, Color color, float zoom, FigureStyle style) {
    draw_rounded_rect(menu->canvas, tile, 14, color);
    canvas_clip(menu->canvas, tile);
    parkour_draw_hero(menu->canvas, vec_add(point_of(tile, AT_BOTTOM), vec(8, -16)), zoom, style);
    canvas_no_clip(menu->canvas);
}

static void hero_card(Menu *menu, Hero hero, Rect area) {
    static const Color tiles[HERO_COUNT] = {COLOR_ORANGE_LIGHT, COLOR_TEAL_LIGHT, COLOR_YELLOW_LIGHT, COLOR_BLUE_LIGHT,
                                            COLOR_PURPLE_LIGHT};
    const GameProgress *progress = menu->progress->own;
    const bool owned = parkour_owns(progress, hero), current = progress->hero == hero;
    if (current) {
        ui_prefer_next(menu->ui);
    }
    ui_name_next(menu->ui, tr(parkour_heroes[hero].name));
    const Spot spot = parkour_card(menu, &area);
    Rect inside = rect_grow(area, -12);
    const Rect tile = cut_top(&inside, 226, 4);
    draw_model(menu, tile, owned || spot.focused ? tiles[hero] : COLOR_SLATE, 1.9f,
               (FigureStyle){hero, .seconds = menu->seconds, .wind = spot.focused});
    if (!owned) {
        draw_sprite(menu->canvas, &media_art_icon_lock, rect_centre(anchored(tile, AT_TOP_LEFT, 52, 52)),
                    (SpriteStyle){.tint = COLOR_NIGHT});
    }
    draw_label(menu->canvas, cut_top(&inside, 40, 0), tr(parkour_heroes[hero].name),
               (TextStyle){.size = 28, .align = ALIGN_CENTRE});
    draw_badge(menu, rect_inset(cut_bottom(&inside, 42, 4), 12, 0), hero_price(progress, hero),
               current ? tr("Your runner") : tr("Choose"), current);
    draw_paragraph(menu->canvas, inside, tr(parkour_heroes[hero].perk),
                   (TextStyle){.size = 18, .color = COLOR_MIST, .align = ALIGN_CENTRE});
    if (spot.chosen) {
        GameProgress *changed = menu->begin_change(menu);
        const int price = hero_price(changed, hero);
        settle(menu, parkour_heroes[hero].name, price, parkour_choose_hero(changed, hero));
    }
}

static Phrase describe_step(Upgrade upgrade, int steps) {
    const int value = parkour_upgrade_value(upgrade, steps);
    switch (upgrade) {
    case UPGRADE_NERVE:
        return phrase(tr("A near miss pays %d more"), value);
    case UPGRADE_MENDING:
        return phrase(tr("Pick up %d coins to mend a lost shield"), value);
    default:
        return phrase(tr("Lasts %d%% longer"), value - 100);
    }
}

static void upgrade_card(Menu *menu, Upgrade upgrade, Rect area) {
    static const struct {
        const char *name;
        const Asset *picture;
        Color color;
    } looks[UPGRADE_COUNT] = {{N_("Magnet"), &parkour_art_power_magnet, COLOR_PINK_LIGHT},
                              {N_("Double jump"), &parkour_art_power_wings, COLOR_TEAL_LIGHT},
                              {N_("Nerve"), &parkour_art_wasp, COLOR_YELLOW_LIGHT},
                              {N_("Mending"), &parkour_art_power_shield, COLOR_BLUE_LIGHT}};
    Canvas *canvas = menu->canvas;
    const int steps = menu->progress->own->upgrades[upgrade];
    ui_name_next(menu->ui, tr(looks[upgrade].name));
    const Spot spot = parkour_card(menu, &area);
    Rect inside = rect_grow(area, -12);
    const Rect tile = cut_top(&inside, 190, 8);
    draw_rounded_rect(canvas, tile, 14, looks[upgrade].color);
    draw_sprite(canvas, looks[upgrade].picture, rect_centre(tile), (SpriteStyle){.size = 2.2f});
    draw_label(canvas, cut_top(&inside, 44, 6), tr(looks[upgrade].name),
               (TextStyle){.size = 28, .align = ALIGN_CENTRE});
    const Rect pips = rect_inset(cut_top(&inside, 14, 16), 24, 0);
    for (int step = 0; step < UPGRADE_STEPS; step++) {
        draw_rounded_rect(canvas, column_of(pips, step, UPGRADE_STEPS, 8), 7, step < steps ? COLOR_TEAL : COLOR_INK);
    }
    draw_badge(menu, rect_inset(cut_bottom(&inside, 42, 4), 12, 0), parkour_upgrade_price(menu->progress->own, upgrade),
               tr("Complete"), steps == UPGRADE_STEPS);
    draw_paragraph(canvas, inside, describe_step(upgrade, min_int(steps + 1, UPGRADE_STEPS)).text,
                   (TextStyle){.size = 19, .color = COLOR_MIST, .align = ALIGN_CENTRE});
    if (spot.chosen) {
        GameProgress *changed = menu->begin_change(menu);
        const Phrase ware = phrase("%s %d", looks[upgrade].name, changed->upgrades[upgrade] + 1);
        const int price = parkour_upgrade_price(changed, upgrade);
        settle(menu, ware.text, price, parkour_buy_upgrade(changed, upgrade));
    }
}

static void outfit_card(Menu *menu, Outfit outfit, Rect area) {
    const GameProgress *progress = menu->progress->own;
    const char *name = parkour_outfit_looks[outfit].name;
    const bool current = progress->outfit == outfit;
    ui_name_next(menu->ui, tr(name));
    const Spot spot = parkour_card(menu, &area);
    Rect inside = rect_grow(area, -12);
    draw_model(menu, cut_left(&inside, 132, 10), spot.focused ? COLOR_MIST : COLOR_SLATE, 1.35f,
               (FigureStyle){progress->hero, outfit, menu->seconds, .wind = spot.focused});
    draw_badge(menu, cut_bottom(&inside, 42, 4), parkour_outfit_price(progress, outfit),
               current ? tr("Worn") : tr("Choose"), current);
    draw_label(menu->canvas, inside, tr(name), (TextStyle){.size = 22, .align = ALIGN_CENTRE});
    if (spot.chosen) {
        GameProgress *changed = menu->begin_change(menu);
        const int price = parkour_outfit_price(changed, outfit);
        settle(menu, name, price, parkour_choose_outfit(changed, outfit));
    }
}

static void fill_shelf(Menu *menu, Shelf shelf, Rect area) {
    for (Hero hero = HERO_REMY; hero < HERO_COUNT && shelf == SHELF_RUNNERS; hero++) {
        hero_card(menu, hero, column_of(area, (int)hero, HERO_COUNT, card_gap));
    }
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT && shelf == SHELF_UPGRADES; upgrade++) {
        upgrade_card(menu, upgrade, column_of(area, (int)upgrade, UPGRADE_COUNT, card_gap));
    }
    for (Outfit outfit = OUTFIT_OWN; outfit < OUTFIT_COUNT && shelf == SHELF_OUTFITS; outfit++) {
        outfit_card(menu, outfit, cell_of(area, (int)outfit, (Grid){OUTFIT_COUNT / 2, 2, {card_gap, card_gap}}));
    }
}

void parkour_shop(GameMenu *memory, Menu *menu) {
    static const char *const names[SHELF_COUNT] = {N_("Runners"), N_("Upgrades"), N_("Outfits")};
    const float back_width = 130, tabs_width = 660, tabs_height = 56;
    Rect body = parkour_draw_heading(menu, ""), footer = menu_footer_row();
    const Rect tabs = rect_move(anchored(body, AT_TOP_LEFT, tabs_width, tabs_height), 0, -tabs_height - 33);
    fill_shelf(menu, memory->shelf, cut_top(&body, card_height, 0));
    Shelf wanted = (Shelf)wrap_int((int)memory->shelf + ui_pages_turned(menu->ui), SHELF_COUNT);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        if (ui_button(menu->ui, column_of(tabs, (int)shelf, SHELF_COUNT, 12), tr(names[shelf]),
                      (ButtonStyle){.color = shelf == memory->shelf ? COLOR_ORANGE_SHADE : 0})) {
            wanted = shelf;
        }
    }
    draw_label(menu->canvas, footer,
               tr("Perks and upgrades work in Rooftops. In Classic and the daily run, all are equal."),
               (TextStyle){.size = 20, .align = ALIGN_RIGHT, .color = COLOR_MIST});
    const bool back =
        ui_button(menu->ui, cut_left(&footer, back_width, 0), tr("Back"), (ButtonStyle){.icon = &media_art_icon_back});
    memory->shopping = !ui_back_pressed(menu->ui) && !back;
    if (wanted != memory->shelf || !memory->shopping) {
        memory->shelf = wanted;
        ui_new_page(menu->ui);
    }
}
