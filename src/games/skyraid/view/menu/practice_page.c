/* Every boss, with each stage's mid-boss above its boss. Those that have been met can be fought. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/view/menu/pages.h"

/* Screen units of each sort that a card shows: the hull, and the roots of its limbs. */
#define BOSS_SPAN 300.0f
#define MID_BOSS_SPAN 260.0f

static void boss_card(Menu *menu, BossKind kind, Rect card) {
    Canvas *canvas = menu->canvas;
    const bool met = menu->progress->own->met_bosses[kind];
    const char *name = met ? tr(raid_boss_looks[kind].name) : tr("Not met yet");
    if (kind == menu->progress->own->practised) {
        ui_prefer_next(menu->ui);
    }
    ui_name_next(menu->ui, met ? name : phrase(tr("Boss %d of %d"), (int)kind + 1, BOSS_COUNT).text);
    const Spot spot = raid_card(menu, &card, COLOR_NIGHT);
    Rect inside = raid_inside(card);
    const Rect caption = cut_bottom(&inside, 44, 4);
    draw_rounded_rect(canvas, inside, 12, met ? COLOR_BLUE_SHADE : COLOR_DUSK);
    canvas_clip(canvas, inside);
    raid_centre_camera(canvas, rect_centre(inside), inside.w / (raid_is_mid_boss(kind) ? MID_BOSS_SPAN : BOSS_SPAN));
    raid_show_boss(canvas, kind, met && spot.focused ? menu->seconds : 0, (Finish){.wash = met ? 0 : COLOR_NIGHT});
    raid_close_window(canvas, inside, COLOR_NIGHT);
    const TextStyle style = {18, met ? COLOR_CREAM : COLOR_HAZE, .align = ALIGN_CENTRE};
    if (text_width(name, style.size) <= caption.w) {
        draw_label(canvas, caption, name, style);
    } else {
        draw_paragraph(canvas, caption, name, style);
    }
    if (spot.chosen && met) {
        menu->begin_change(menu)->practised = kind;
        menu->end_change(menu);
        menu_play(menu, LEVEL_PRACTICE);
    } else if (spot.chosen) {
        menu->tell(menu, tr("Meet this boss in flight first."));
    }
}

void raid_practice_page(GameMenu *memory, Menu *menu) {
    const Rect body = raid_draw_page(menu, tr("Practice"));
    for (BossKind kind = 0; kind < BOSS_COUNT; kind++) {
        const Rect column = column_of(body, (int)raid_stage_of_boss(kind), STAGE_COUNT, BUTTON_GAP);
        boss_card(menu, kind, row_of(column, raid_is_mid_boss(kind) ? 0 : 1, 2, CARD_GAP));
    }
    draw_label(menu->canvas, anchored(raid_footer(), AT_RIGHT, 900, 40),
               tr("Practice pays no gold, sets no record and uses up no item."),
               (TextStyle){22, COLOR_CREAM, COLOR_INK, .align = ALIGN_RIGHT});
    raid_back_to(memory, menu, PAGE_STAGES);
}
