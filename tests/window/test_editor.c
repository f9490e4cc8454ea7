/* A level is built, saved, reloaded and won, with real key and mouse events. */
#include "arcade/players.h"
#include "base/folder.h"
#include "support/programs.h"
#include "window/desktop.h"

#include <signal.h>
#include <string.h>

static bool file_has(const char *path, const char *part) {
    Bytes text = {0};
    Error error;
    const bool has = file_read(path, &text, &error) && strstr(text.data, part);
    bytes_free(&text);
    return has;
}

static bool a_draft_has(const char *data, const char *part) {
    static const char *const endings[] = {".json", NULL};
    const Path folder = path_join(data, "slingshot/drafts");
    Listing listing = {0};
    Error error;
    folder_list(folder.text, endings, &listing, &error);
    const bool has = listing.count > 0 && file_has(path_join(folder.text, listing.files[0].name).text, part);
    listing_free(&listing);
    return has;
}

static void click_and_wait(Recess recess, const char *label) {
    click_labelled(recess, label);
    wait_until_still(recess);
}

static void press_and_wait(Recess recess, const char *key) {
    press(key);
    wait_until_still(recess);
}

static Recess start_at_my_levels(const char *data) {
    xdotool(ARGUMENTS("mousemove", "0", "0"));
    const Recess recess = start_recess(data, ARGUMENTS("play", "slingshot", "--menu"));
    click_and_wait(recess, "My levels");
    return recess;
}

static void build_a_hut(Recess recess) {
    click_and_wait(recess, "Long plank");
    press("r");
    click_at(recess, vec(560, 400));
    click_at(recess, vec(664, 400));
    click_and_wait(recess, "Long plank");
    click_at(recess, vec(612, 300));
    click_and_wait(recess, "Small pig");
    click_at(recess, vec(632, 590));
    click_and_wait(recess, "TNT");
    click_at(recess, vec(590, 590));
}

/* In play the sling is drawn at the left margin, and a flat shot at full power meets the first post. */
static void shoot(Recess recess) { drag(recess, vec(200, 498), vec(40, 504)); }

static void a_level_is_built_survives_a_crash_and_is_saved_reloaded_and_won(void **state) {
    (void)state;
    const Path data = scratch_path("作品"), level = path_join(data.text, "levels/slingshot/hut.xml");
    Recess recess = start_at_my_levels(data.text);
    press_and_wait(recess, "Return");
    build_a_hut(recess);
    WAIT_UNTIL(a_draft_has(data.text, "<TNT"));
    stop_program(recess.process, SIGKILL);

    recess = start_at_my_levels(data.text);
    press_and_wait(recess, "Return");
    press_and_wait(recess, "ctrl+s");
    xdotool(ARGUMENTS("type", "hut"));
    press("Return");
    WAIT_UNTIL(file_exists(level.text) && !a_draft_has(data.text, ""));
    assert_int_equal(stop_program(recess.process, SIGTERM), 0);
    assert_contains(run_program(ARGUMENTS(RECESS_PROGRAM, "check", "--stand", level.text), NULL).out,
                    "\"birds\":3,\"pigs\":1,\"blocks\":3,\"tnt\":1,\"platforms\":0,\"stands\":true");

    recess = start_at_my_levels(data.text);
    click_and_wait(recess, "hut.xml: Edit");
    press("t");
    wait_for_title(recess, "hut.xml - Slingshot - Recess");
    shoot(recess);
    /* The result card. With birds to spare, one shot can only end the level by winning it. */
    WAIT_UNTIL(share_of_color((Snapshot[]){snapshot_of(recess)}, 0x2c2d55) > 0.12);
    press("t");
    wait_for_title(recess, "Slingshot - Recess");
    wait_until_still(recess);
    press_and_wait(recess, "Escape");

    click_labelled(recess, "hut.xml");
    wait_for_title(recess, "hut.xml - Slingshot - Recess");
    press("Return");
    sleep_milliseconds(200);
    shoot(recess);
    WAIT_UNTIL(file_has(path_join(data.text, "slingshot/file-records.json").text, "\"has_best\":true"));
    assert_int_equal(stop_program(recess.process, SIGTERM), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_built_survives_a_crash_and_is_saved_reloaded_and_won),
    };
    game_named("slingshot");
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
