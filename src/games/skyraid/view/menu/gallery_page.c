/* The ships, enemies and bosses met so far; the rest are silhouettes. */
#include "games/skyraid/view/menu/pages.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

#define SHELF ((Rect){60, 108, 1160, 510})
#define GAP 20.0f

/* Draws entry `index` in a card. */
typedef void Exhibit(const Menu *menu, Rect card, int index);

typedef struct {
    const char *title;
    int count, columns, rows;
    Exhibit *exhibit;
} Section;

static Finish finish_for(bool met) { return (Finish){.wash = met ? 0 : COLOR_INK}; }

static void open_case(const Menu *menu, Rect window, RaidStage stage, bool met, float zoom) {
    raid_open_window(menu->canvas, window, stage, WINDOW_ZOOM, window.x + 50 * menu->seconds);
    if (!met) {
        draw_rect(menu->canvas, canvas_visible(menu->canvas), COLOR_DUSK);
    }
    raid_centre_camera(menu->canvas, rect_centre(window), zoom);
}

static void close_case(Canvas *canvas, Rect window, Rect label, bool met, const char *name, const char *text) {
    raid_close_window(canvas, window, COLOR_NIGHT);
    draw_text(canvas, vec(label.x, label.y + 16), met ? tr(name) : "???",
              (TextStyle){.size = 26, .color = met ? COLOR_YELLOW : COLOR_SLATE, .max_width = label.w});
    draw_paragraph(canvas, rect(label.x, label.y + 40, label.w, label.h - 40), met ? tr(text) : tr("Not met yet."),
                   (TextStyle){.size = 21, .color = met ? COLOR_CREAM : COLOR_SLATE});
}

static Rect upper_window(Rect card) { return rect(card.x + 10, card.y + 10, card.w - 20, 370); }
static Rect lower_label(Rect card) { return rect(card.x + 22, card.y + 392, card.w - 44, card.h - 402); }

static void exhibit_ship(const Menu *menu, Rect card, int index) {
    const GameProgress *own = menu->progress->own;
    const bool met = raid_ranks_owned(own, (Weapon)index) > 0;
    const ShipPose pose = {(Weapon)index, own->paint, 0.4f * sine(menu->seconds + (float)index), met ? 1.0f : 0.0f};
    open_case(menu, upper_window(card), (RaidStage)index, met, 2);
    raid_draw_ship(menu->canvas, vec(0, -8), pose, menu->seconds, finish_for(met));
    close_case(menu->canvas, upper_window(card), lower_label(card), met, raid_ship_looks[index].name,
               raid_ship_looks[index].text);
}

static void exhibit_enemy(const Menu *menu, Rect card, int index) {
    const EnemyLook *look = &raid_enemy_looks[index];
    const bool met = menu->progress->own->met_enemies[index];
    const Rect window = rect(card.x + 10, card.y + 10, 180, card.h - 20);
    const RaidStage stage = (RaidStage)(index % STAGE_COUNT);
    open_case(menu, window, stage, met, art_size(raid_enemy_art((EnemyKind)index, stage, 0)).x > 120 ? 0.9f : 1.4f);
    raid_show_enemy(menu->canvas, (EnemyKind)index, stage, menu->seconds, finish_for(met));
    close_case(menu->canvas, window, rect(card.x + 206, card.y + 24, card.w - 220, card.h - 40), met, look->name,
               look->text);
}

static void exhibit_boss(const Menu *menu, Rect card, int index) {
    const bool met = menu->progress->own->met_bosses[index];
    open_case(menu, upper_window(card), (RaidStage)(index / 2), met, 0.96f);
    raid_show_boss(menu->canvas, (BossKind)index, menu->seconds, finish_for(met));
    close_case(menu->canvas, upper_window(card), lower_label(card), met, raid_boss_looks[index].name,
               raid_boss_looks[index].text);
}

static const Section sections[] = {
    {N_("Ships"), WEAPON_COUNT, 4, 1, exhibit_ship},
    {N_("Enemies"), ENEMY_COUNT, 3, 2, exhibit_enemy},
    {N_("Bosses"), BOSS_COUNT, 2, 1, exhibit_boss},
};

static void draw_leaf(Menu *menu, const Section *section, int first) {
    const Rect shelf = SHELF;
    const float width = (shelf.w + GAP) / (float)section->columns, height = (shelf.h + GAP) / (float)section->rows;
    raid_draw_page(menu, phrase("%s · %s", tr("Gallery"), tr(section->title)).text);
    for (int i = 0; i < section->columns * section->rows && first + i < section->count; i++) {
        const int row = i / section->columns;
        const Rect card = rect(shelf.x + width * (float)(i % section->columns), shelf.y + height * (float)row,
                               width - GAP, height - GAP);
        draw_panel(menu->canvas, card, COLOR_NIGHT);
        section->exhibit(menu, card, first + i);
    }
}

void raid_gallery_page(GameMenu *memory, Menu *menu) {
    int leaves = 0;
    for (int i = 0; i < COUNT_OF(sections); i++) {
        for (int first = 0; first < sections[i].count; first += sections[i].columns * sections[i].rows) {
            if (leaves++ == memory->leaf) {
                draw_leaf(menu, &sections[i], first);
            }
        }
    }
    draw_pill(menu->canvas, rect(580, 651, 120, 40));
    ui_pager(menu->ui, rect(490, 644, 300, 54), &memory->leaf, leaves);
    raid_back_to(memory, menu, PAGE_MAIN);
}
