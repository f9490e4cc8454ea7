/* The shared campaign map, with more worlds than tabs, and worlds of unequal length. */
#include "media/contract/campaign_map.h"
#include "media/drawing/canvas_frame.h"
#include "media/widgets/ui_state.h"
#include "support/testing.h"

enum { WORLDS = 7, LEVELS = 33 };
static const int firsts[WORLDS + 1] = {0, 4, 10, 15, 16, 22, 30, LEVELS};

static LevelInfo levels[LEVELS];
static Painter *painter;
static Progress progress;
static Menu menu;
static MapFocus focus;
static int refusals;

static MapWorld world(int index) {
    return (MapWorld){"World", COLOR_TEAL, firsts[index], firsts[index + 1] - firsts[index]};
}

static float stop_drop(int level) { return 100 + (float)level; }
static void draw_scene(GameMenu *memory, Menu *on, int level) { (void)memory, (void)on, (void)level; }
static void draw_stop(Menu *on, const MapStop *stop) { (void)on, (void)stop; }
static void draw_heading(Menu *on, Rect area, int level) { (void)on, (void)area, (void)level; }
static void fill_card(GameMenu *memory, Menu *on, Rect card, int level) {
    (void)memory, (void)on, (void)card, (void)level;
}

static Phrase why_locked(int level) { return phrase("Level %d is locked", level); }

static const CampaignMap map = {
    .levels = levels,
    .world_count = WORLDS,
    .world = world,
    .why_locked = why_locked,
    .side_margin = 40,
    .tabs_width = 600,
    .stop_size = {80, 80},
    .stop_drop = stop_drop,
    .card_size = {400, 100},
    .card_lift = 10,
    .draw_scene = draw_scene,
    .draw_stop = draw_stop,
    .draw_heading = draw_heading,
    .fill_card = fill_card,
};

/* The tabs' row is 600 wide: an arrow, three tabs, an arrow. */
static const Vec2 back_arrow = {360, 54}, third_tab = {800, 54}, next_arrow = {920, 54};

static void tell(Menu *on, const char *message) {
    (void)on;
    assert_contains(message, "is locked");
    refusals++;
}

/* One frame with the command, and two for a new page to be laid out. */
static void give(UiCommand command, Vec2 pointer) {
    for (int frame = 0; frame < 3; frame++) {
        canvas_begin_frame(menu.canvas);
        ui_begin(menu.ui, menu.canvas, (UiInput){frame == 0 ? command : UI_NOTHING, .pointer = pointer});
        campaign_map_run(&map, &focus, NULL, &menu);
        ui_end(menu.ui);
        canvas_end_frame(menu.canvas);
    }
}

static void press(UiCommand command) { give(command, vec(0, 0)); }

/* A 1 in `wins` is a level that has been cleared. Returns the level in focus. */
static int open_map(const char *wins) {
    for (int level = 0; level < LEVELS; level++) {
        progress.levels[level].cleared = *wins && *wins++ == '1';
    }
    focus = (MapFocus){0};
    *menu.ui = (Ui){0};
    menu.request = MENU_STAY;
    press(UI_NOTHING);
    return menu.level_index;
}

static void it_opens_at_the_level_after_the_furthest_win(void **state) {
    (void)state;
    assert_int_equal(open_map(""), 0);
    assert_int_equal(open_map("1111"), 4);
    assert_int_equal(open_map("101101"), 6);
    assert_int_equal(open_map("111110111111111111111111111111111"), 5);
    assert_int_equal(open_map("111111111111111111111111111111111"), 0);
}

static void paging_visits_every_world_and_comes_round(void **state) {
    (void)state;
    open_map("");
    for (int turn = 1; turn <= WORLDS; turn++) {
        press(UI_PAGE_FORWARD);
        assert_int_equal(menu.level_index, firsts[turn % WORLDS]);
    }
    press(UI_PAGE_BACK);
    assert_int_equal(menu.level_index, firsts[WORLDS - 1]);
}

static void arrows_lead_to_the_worlds_that_have_no_tab(void **state) {
    (void)state;
    open_map("111111111111111111111111");
    give(UI_CLICK, back_arrow);
    assert_int_equal(menu.level_index, firsts[0]);
    give(UI_CLICK, next_arrow);
    assert_int_equal(menu.level_index, firsts[3]);
    give(UI_CLICK, third_tab);
    assert_int_equal(menu.level_index, 24);
    give(UI_CLICK, next_arrow);
    give(UI_CLICK, third_tab);
    assert_int_equal(menu.level_index, firsts[6]);
}

static void a_locked_stop_says_so_and_an_open_one_plays(void **state) {
    (void)state;
    open_map("1111");
    give(UI_CLICK, campaign_map_place(&map, 9));
    assert_true(refusals == 1 && menu.request == MENU_STAY && menu.level_index == 9);
    give(UI_CLICK, campaign_map_place(&map, 4));
    press(UI_RIGHT);
    assert_true(refusals == 1 && menu.request == MENU_PLAY && menu.level_index == 5);
}

static void a_world_of_any_length_spans_the_screen(void **state) {
    (void)state;
    assert_true(vec_distance(campaign_map_place(&map, 10), vec(90, 192)) == 0);
    assert_true(vec_distance(campaign_map_place(&map, 11), vec(365, 193)) == 0);
    assert_true(vec_distance(campaign_map_place(&map, 14), vec(1190, 196)) == 0);
    assert_true(vec_distance(campaign_map_place(&map, 15), vec(90, 197)) == 0);
}

static int start(void **state) {
    (void)state;
    for (int level = 0; level < LEVELS; level++) {
        levels[level].title = "Level";
    }
    painter = painter_off_screen(320, 180);
    menu = (Menu){ui_new(), canvas_new(painter), &progress, .tell = tell};
    return 0;
}

static int stop(void **state) {
    (void)state;
    ui_free(menu.ui);
    canvas_free(menu.canvas);
    painter_free(painter);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_at_the_level_after_the_furthest_win),
        cmocka_unit_test(paging_visits_every_world_and_comes_round),
        cmocka_unit_test(arrows_lead_to_the_worlds_that_have_no_tab),
        cmocka_unit_test(a_locked_stop_says_so_and_an_open_one_plays),
        cmocka_unit_test(a_world_of_any_length_spans_the_screen),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
