/* The editor's pieces beyond those of Science Birds: machines, joints, water and moons. */
#include "arcade/editor_driver.h"

static void a_level_with_nothing_new_is_a_plain_science_birds_file(void **state) {
    (void)state;
    edit(NULL);
    build_a_hut();
    const Xml plain = unsaved_work();
    static const char *const known[] = {"Level",       "Camera", "Birds", "Bird", "Slingshot",
                                        "GameObjects", "Block",  "Pig",   NULL};
    for (const char *tag = strstr(plain.text, "<Level"); tag; tag = strchr(tag + 1, '<')) {
        assert_true(tag[1] == '/' || text_find(known, phrase("%.*s", (int)strcspn(tag + 1, " >"), tag + 1).text) >= 0);
    }
    assert_level_has("<Level width=\"2\">");
    click_on("Add Maggie");
    assert_level_has("<Level width=\"2\" sizes=\"science-birds\">");
    click_on("Remove the chosen bird");
    place("Machines", "Hinge", world(1.75f, -1.33f));
    assert_level_has("sizes=\"science-birds\"");
    click_on("Undo");
    assert_level_has(plain.text);
}

static void every_tool_places_its_thing_which_can_be_deleted_and_brought_back(void **state) {
    (void)state;
    static const char *const tools[][3] = {
        {"Machines", "Girder", "Girder"},
        {"Machines", "Cartwheel", "\"Wheel"},
        {"Machines", "Iron ball", "IronBall"},
        {"Machines", "Big wheel", "BigWheel"},
        {"Machines", "Rope", "<Rope"},
        {"Machines", "Chain", "<Chain"},
        {"Machines", "Balloon", "<Balloon"},
        {"Machines", "Hinge", "<Hinge"},
        {"Machines", "Bolt", "<Bolt"},
        {"Machines", "Motor", "<Motor"},
        {"Machines", "Fan", "<Fan"},
        {"Machines", "Trampoline", "<Trampoline"},
        {WORLDS, "Water", "<Water"},
        {WORLDS, "Boat", "Boat"},
        {WORLDS, "Moon", "<Moon"},
        {WORLDS, "Level size", "<Bounds"},
        {WORLDS, "Walled room", "<Walls"},
        {WORLDS, "Small pig in a helmet", "HelmetSmall"},
        {WORLDS, "Medium pig in a helmet", "HelmetMedium"},
        {WORLDS, "Big pig in a helmet", "HelmetBig"},
        {WORLDS, "Captain Bluster", "BossCaptain"},
        {WORLDS, "The Ringmaster", "BossRingmaster"},
        {WORLDS, "The Emperor", "BossEmperor"},
        {WORLDS, "Throne", "<Throne"},
        {WORLDS, "Golden egg", "<GoldenEgg"},
    };
    edit(NULL);
    for (int i = 0; i < COUNT_OF(tools); i++) {
        place(tools[i][0], tools[i][1], world(2, 0));
        chord("Left Ctrl", "A");
        key("Delete");
        chord("Left Ctrl", "Z");
        assert_int_equal(count_in_level(tools[i][2]), 1);
        chord("Left Ctrl", "Y");
    }
    assert_int_equal(count_in_level("<"), 0);
}

static void joints_are_moved_turned_copied_and_deleted_with_their_piece(void **state) {
    (void)state;
    resize_window(SCREEN_WIDTH, SCREEN_HEIGHT);
    edit(NULL);
    place("Machines", "Girder", world(0, 0));
    place("Machines", "Hinge", world(0.5f, 0));
    place("Machines", "Rope", world(-0.75f, 0));
    drag(world(-0.75f, 2), world(-2, 2));
    place("Machines", "Balloon", world(0.9f, 0));
    key("Escape");
    drag(world(0, 0), world(1, -1));
    assert_level_has("<Hinge x=\"1.5\" y=\"-1\"");
    assert_level_has("<Rope x=\"-2\" y=\"2\" toX=\"0.25\" toY=\"-1\"");
    assert_level_has("<Balloon x=\"1.9\" y=\"0.6\" toX=\"1.9\" toY=\"-1\"");
    click_on("Width: more");
    assert_level_has("<Hinge x=\"1.55\" y=\"-1\"");
    key("R");
    assert_level_has("<Hinge x=\"1\" y=\"-0.45\"");
    key("D");
    click(world(-4, 1));
    assert_true(count_in_level("<Hinge") == 2 && count_in_level("<Rope") == 2 && count_in_level("<Balloon") == 2);
    key("Escape");
    click(world(1, -1.1f));
    key("Delete");
    assert_true(count_in_level("<Hinge") == 1 && count_in_level("<Rope") == 1 && count_in_level("<Balloon") == 1);
}

static void settings_are_stepped_by_every_device_and_stay_within_what_a_file_may_have(void **state) {
    (void)state;
    resize_window(SCREEN_WIDTH, SCREEN_HEIGHT);
    plug_pad();
    edit(NULL);
    place(WORLDS, "Moon", world(0, 1));
    click_on("Radius: more");
    key("Tab");
    choose_labelled(DEVICE_KEYBOARD, "Radius: more");
    choose_labelled(DEVICE_PAD, "Radius: more");
    finger_tap(rect_centre(area_labelled("Radius: more")));
    assert_level_has("radius=\"1.8\" reach=\"3\"");
    for (int i = 0; i < 8; i++) {
        click_on("Reach: less");
    }
    assert_level_has("radius=\"0.4\" reach=\"0.6\"");
    place("Machines", "Motor", world(3, -1));
    assert_true(screen_shows("Bull's-eye"));
    click_on("Started by: more");
    assert_level_has("<Motor x=\"3\" y=\"-1\" turn=\"360\" seconds=\"2\" />");
}

static void a_finger_fills_a_pool_drags_its_corner_and_floats_a_boat(void **state) {
    (void)state;
    edit(NULL);
    frames(30);
    finger_tap(rect_centre(area_labelled(WORLDS)));
    finger_tap(rect_centre(area_labelled("Water")));
    finger_tap(world(2, -2));
    assert_level_has("<Water left=\"-3\" right=\"2\" top=\"-2\" />");
    finger_down(1, world(2, -2));
    finger_move(1, world(3, -1));
    frames(1);
    finger_up(1);
    assert_level_has("<Water left=\"-3\" right=\"3\" top=\"-1\" />");
    finger_tap(rect_centre(area_labelled("Boat")));
    finger_tap(world(0, 1));
    assert_level_has("type=\"Boat\" material=\"wood\" x=\"0\" y=\"-0.8\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_ARCADE(a_level_with_nothing_new_is_a_plain_science_birds_file),
        IN_ARCADE(every_tool_places_its_thing_which_can_be_deleted_and_brought_back),
        IN_ARCADE(joints_are_moved_turned_copied_and_deleted_with_their_piece),
        IN_ARCADE(settings_are_stepped_by_every_device_and_stay_within_what_a_file_may_have),
        IN_ARCADE(a_finger_fills_a_pool_drags_its_corner_and_floats_a_boat),
    };
    game_named("slingshot");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
