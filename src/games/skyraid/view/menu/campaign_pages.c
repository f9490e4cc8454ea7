/* The way into a run: the story, the stage select, and the ending for those who have earned it. */
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/view/menu/pages.h"
#include "games/skyraid/view/tale.h"
#include "media/assets.h"
#include "media/drawing/shapes.h"

#define LOCKED_GREY HEX(0x74767e)

static void answer(GameMenu *memory, Menu *menu, bool accepted) {
    GameProgress *own = menu->begin_change(menu);
    own->accepted |= accepted;
    own->refused |= !accepted;
    menu->end_change(menu);
    raid_turn_to(memory, PAGE_MAIN);
    memory->just_refused = !accepted;
    if (accepted) {
        menu->request = MENU_PLAY_UNASKED;
        menu->level_index = STAGE_SEA;
    }
}

void raid_story_page(GameMenu *memory, Menu *menu) {
    const bool is_retold = menu->progress->own->accepted;
    raid_draw_story(menu->canvas, min_float(ui_page_seconds(menu->ui), TALE_SECONDS), menu->seconds);
    const Rect answers = anchored(rect_inset(raid_footer(), 0, 2), AT_BOTTOM_RIGHT, 600, 62);
    const bool accepts = ui_button(menu->ui, column_of(answers, 0, 2, CARD_GAP), tr("Accept"),
                                   (ButtonStyle){COLOR_ORANGE, &media_art_icon_check, false});
    const bool refuses = ui_button(menu->ui, column_of(answers, 1, 2, CARD_GAP), tr("Refuse"),
                                   (ButtonStyle){.icon = &media_art_icon_close});
    raid_back_to(memory, menu, is_retold ? PAGE_STAGES : PAGE_MAIN);
    /* To skip the story is to go on to what follows it. */
    const bool skips = ui_clicked_elsewhere(menu->ui);
    if (skips && is_retold) {
        raid_turn_to(memory, PAGE_STAGES);
    } else if (skips || accepts || refuses) {
        answer(memory, menu, !refuses);
    }
}

void raid_ending_page(GameMenu *memory, Menu *menu) {
    raid_draw_ending(menu->canvas, raid_own_ship(menu->progress->own), ui_page_seconds(menu->ui));
    raid_back_to(memory, menu, PAGE_STAGES);
}

/* A stage that was left unfinished has taken the tally with it. */
static bool carries_on(const Menu *menu, RaidStage stage) {
    return raid_run_continues_at(menu->progress->own, (int)stage) && !menu->can_continue;
}

static Phrase stage_note(const Menu *menu, RaidStage stage) {
    const Progress *progress = menu->progress;
    const int64_t best = progress->levels[stage].best_score;
    if (stage > progress->own->reached) {
        return phrase("%s", tr("Not reached yet"));
    }
    if (carries_on(menu, stage)) {
        return phrase(tr("Carry on from %s"), phrase_of_count(progress->own->carried.of[TALLY_SCORE]).text);
    }
    return best > 0 ? phrase(tr("Best %s"), phrase_of_count(best).text) : phrase("%s", tr("Not flown yet"));
}

static void stage_card(Menu *menu, RaidStage stage, Rect card) {
    Canvas *canvas = menu->canvas;
    const GameProgress *own = menu->progress->own;
    const bool reached = stage <= own->reached;
    const Color color = reached ? COLOR_NIGHT : HEX(0x44464f);
    const BossKind boss = raid_boss_of(stage, false);
    if (stage == own->carried_to) {
        ui_prefer_next(menu->ui);
    }
    ui_name_next(menu->ui, phrase(tr("Stage %d"), (int)stage + 1).text);
    const Spot spot = raid_card(menu, &card, color);
    Rect inside = raid_inside(card);
    const Rect window = cut_top(&inside, 284, 10);
    const float seconds = reached ? menu->seconds : 0;
    raid_open_window(canvas, window, stage, WINDOW_ZOOM, 500 + 50 * seconds);
    if (!reached) {
        draw_rect(canvas, canvas_visible(canvas), color_fade(LOCKED_GREY, 0.86f));
    }
    raid_centre_camera(canvas, rect_centre(window), 0.46f);
    raid_show_boss(canvas, boss, spot.focused ? seconds : 0, (Finish){.wash = reached ? 0 : color});
    raid_close_window(canvas, window, color);
    if (!reached || menu->progress->levels[stage].cleared) {
        const Vec2 corner = rect_centre(anchored(window, AT_TOP_RIGHT, 52, 52));
        draw_circle(canvas, corner, 19, reached ? COLOR_TEAL_SHADE : color);
        draw_sprite(canvas, reached ? &media_art_icon_check : &media_art_icon_lock, corner,
                    (SpriteStyle){.size = 0.7f});
    }
    const Color grey = HEX(0xb4b6bc);
    TextStyle style = {.size = 18, .color = reached ? COLOR_TEAL_LIGHT : grey, .align = ALIGN_CENTRE};
    draw_label(canvas, cut_top(&inside, 28, 0), phrase(tr("Stage %d"), (int)stage + 1).text, style);
    style.color = !reached ? grey : carries_on(menu, stage) ? COLOR_YELLOW : COLOR_MIST;
    draw_label(canvas, cut_bottom(&inside, 32, 2), stage_note(menu, stage).text, style);
    style.size = 26;
    style.color = reached ? COLOR_CREAM : grey;
    draw_label(canvas, inside, tr(skyraid_rules.levels[stage].title), style);
    if (spot.chosen && reached) {
        menu_play(menu, (int)stage);
    } else if (spot.chosen) {
        menu->tell(menu, tr("Clear the stage before it first."));
    }
}

void raid_stages_page(GameMenu *memory, Menu *menu) {
    const float row_height = 62, button_width = 200;
    Rect body = rect_inset(raid_draw_page(menu, tr("Choose a stage")), 0, 6), footer = raid_footer();
    const Rect row = cut_bottom(&body, row_height, 26);
    for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
        stage_card(menu, stage, column_of(body, (int)stage, STAGE_COUNT, CARD_GAP));
    }
    const int64_t best = menu->progress->levels[LEVEL_ENDLESS].best_score;
    const Phrase endless =
        best > 0 ? phrase(tr("Endless · best %s"), phrase_of_count(best).text) : phrase("%s", tr("Endless"));
    if (ui_button(menu->ui, column_of(row, 0, 2, CARD_GAP), endless.text,
                  (ButtonStyle){COLOR_PURPLE_SHADE, &media_art_icon_retry, false})) {
        menu_play(menu, LEVEL_ENDLESS);
    }
    raid_difficulty_row(menu, column_of(row, 1, 2, CARD_GAP));
    if (ui_button(menu->ui, cut_right(&footer, button_width, BUTTON_GAP), tr("Store"),
                  (ButtonStyle){.icon = &media_art_icon_cart})) {
        raid_turn_to(memory, PAGE_STORE);
    }
    if (ui_button(menu->ui, cut_right(&footer, button_width, BUTTON_GAP), tr("Story"),
                  (ButtonStyle){.icon = &media_art_icon_clock})) {
        raid_turn_to(memory, PAGE_STORY);
    }
    if (menu->progress->levels[STAGE_ORBIT].cleared &&
        ui_button(menu->ui, cut_right(&footer, button_width, BUTTON_GAP), tr("Ending"),
                  (ButtonStyle){.icon = &media_art_icon_star})) {
        raid_turn_to(memory, PAGE_ENDING);
    }
    raid_back_to(memory, menu, PAGE_MAIN);
}
