/* Cuts, cells and anchors, to the exact unit. */
#include "media/widgets/layout.h"
#include "support/testing.h"

static const Rect card = {100, 200, 400, 300};

static Phrase describe(Rect r) { return phrase("%g, %g: %g x %g", r.x, r.y, r.w, r.h); }

#define assert_rect(actual, ...) assert_string_equal(describe(actual).text, describe(rect(__VA_ARGS__)).text)

static void a_cut_takes_its_strip_and_a_gap_off_one_side(void **state) {
    (void)state;
    Rect rest = card;
    assert_rect(cut_left(&rest, 50, 10), 100, 200, 50, 300);
    assert_rect(cut_top(&rest, 40, 5), 160, 200, 340, 40);
    assert_rect(cut_right(&rest, 30, 20), 470, 245, 30, 255);
    assert_rect(cut_bottom(&rest, 60, 15), 160, 440, 290, 60);
    assert_rect(rest, 160, 245, 290, 180);
}

static void too_deep_a_cut_keeps_its_size_and_leaves_nothing(void **state) {
    (void)state;
    Rect rest = card;
    assert_rect(cut_left(&rest, 450, 10), 100, 200, 450, 300);
    assert_rect(cut_top(&rest, 295, 10), 500, 200, 0, 295);
    assert_rect(rest, 500, 500, 0, 0);
    rest = card;
    assert_rect(cut_right(&rest, 450, 0), 50, 200, 450, 300);
    assert_rect(cut_bottom(&rest, 310, 0), 100, 190, 0, 310);
    assert_rect(rest, 100, 200, 0, 0);
}

static void an_inset_stays_centred(void **state) {
    (void)state;
    assert_rect(rect_inset(card, 20, 5), 120, 205, 360, 290);
    assert_rect(rect_inset(card, -10, 0), 90, 200, 420, 300);
    assert_rect(rect_inset(card, 250, 160), 300, 350, 0, 0);
}

static void equal_parts_fill_the_area_from_edge_to_edge(void **state) {
    (void)state;
    assert_rect(column_of(card, 0, 3, 20), 100, 200, 120, 300);
    assert_rect(column_of(card, 2, 3, 20), 380, 200, 120, 300);
    assert_rect(row_of(card, 1, 4, 12), 100, 278, 400, 66);
    assert_rect(row_of(card, 3, 4, 12), 100, 434, 400, 66);
    assert_rect(row_of(card, 0, 1, 12), 100, 200, 400, 300);
    assert_true(span_of(3, 120, 20) == card.w && span_of(1, 120, 20) == 120 && span_of(0, 120, 20) == 0);
}

static void cells_are_counted_in_reading_order(void **state) {
    (void)state;
    const Grid grid = {3, 4, {20, 12}};
    assert_rect(cell_of(card, 2, grid), 380, 200, 120, 66);
    assert_rect(cell_of(card, 3, grid), 100, 278, 120, 66);
    assert_rect(cell_of(card, 10, grid), 240, 434, 120, 66);
}

static void a_box_shares_its_anchor_with_the_area(void **state) {
    (void)state;
    static const Vec2 corners[] = {
        [AT_TOP_LEFT] = {100, 200},    [AT_TOP] = {280, 200},    [AT_TOP_RIGHT] = {460, 200},
        [AT_LEFT] = {100, 340},        [AT_CENTRE] = {280, 340}, [AT_RIGHT] = {460, 340},
        [AT_BOTTOM_LEFT] = {100, 480}, [AT_BOTTOM] = {280, 480}, [AT_BOTTOM_RIGHT] = {460, 480},
    };
    for (AnchorPoint point = AT_TOP_LEFT; point <= AT_BOTTOM_RIGHT; point++) {
        const Rect box = anchored(card, point, 40, 20);
        assert_rect(box, corners[point].x, corners[point].y, 40, 20);
        assert_true(vec_distance(point_of(box, point), point_of(card, point)) == 0);
    }
    assert_rect(anchored(card, AT_CENTRE, 500, 400), 50, 150, 500, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_takes_its_strip_and_a_gap_off_one_side),
        cmocka_unit_test(too_deep_a_cut_keeps_its_size_and_leaves_nothing),
        cmocka_unit_test(an_inset_stays_centred),
        cmocka_unit_test(equal_parts_fill_the_area_from_edge_to_edge),
        cmocka_unit_test(cells_are_counted_in_reading_order),
        cmocka_unit_test(a_box_shares_its_anchor_with_the_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
