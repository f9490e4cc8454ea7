/* The program as scripts/build-newest builds it, named in RECESS_NEWEST_BUILD. Its SDL2 is sdl2-compat, on SDL3. */
#include "window/desktop.h"

#include <signal.h>

static const char *program;

static bool looks_like(Recess recess, const Snapshot *before) {
    const Snapshot now = snapshot_of(recess);
    return share_changed(before, &now) < 0.02;
}

static bool fills_the_desktop(Recess recess) {
    const Snapshot now = snapshot_of(recess);
    return window_area(recess).w == DESKTOP_WIDTH && share_of_color(&now, 0) < 0.01;
}

static void the_software_renderer_goes_to_full_screen_and_back(void **state) {
    (void)state;
    const Recess recess = start_build(program, scratch_path("data").text,
                                      ARGUMENTS("play", "parkour", "--renderer", "software", "--size", "640x360"));
    assert_int_equal(
        run_program(ARGUMENTS("grep", "-q", "libSDL3", phrase("/proc/%d/maps", (int)recess.process).text), NULL).status,
        0);
    press("Return");
    press("Escape");
    wait_until_still(recess);
    const Snapshot paused = snapshot_of(recess);
    for (int round = 0; round < 3; round++) {
        press("F11");
        WAIT_UNTIL(fills_the_desktop(recess));
        press("F11");
        WAIT_UNTIL(window_area(recess).w == 640 && looks_like(recess, &paused));
    }
    assert_int_equal(stop_program(recess.process, SIGTERM), 0);
}

int main(void) {
    program = getenv("RECESS_NEWEST_BUILD");
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_software_renderer_goes_to_full_screen_and_back)};
    return program ? cmocka_run_group_tests(tests, start_desktop, stop_desktop) : EXIT_SKIPPED;
}
