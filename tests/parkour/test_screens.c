/* The light, weather and scenery that a distance brings, and the daily ranking. */
#include "app/player/rankings.h"
#include "courses.h"
#include "games/parkour/view/landscapes.h"
#include "games/parkour/view/sky.h"

static int color_gap(Color a, Color b) {
    int gap = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        gap = max_int(gap, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    }
    return gap;
}

static void no_day_looks_like_the_one_before(void **unused) {
    (void)unused;
    for (int metres = 200; metres < SEASON_COUNT * DAY_METRES; metres += (int)LANDSCAPE_METRES) {
        const Daylight today = parkour_daylight(metres), tomorrow = parkour_daylight(metres + DAY_METRES);
        if (color_gap(today.sky, tomorrow.sky) + color_gap(today.horizon, tomorrow.horizon) < 40) {
            fail_msg("the sky at %d m is much the same a day later", metres);
        }
    }
    assert_int_equal(parkour_weather_at(183), WEATHER_PETALS);
    assert_int_equal(parkour_weather_at(2183), WEATHER_LEAVES);
    assert_int_equal(parkour_weather_at(4183), WEATHER_SNOW);
    assert_ptr_not_equal(parkour_landscape_look(183)->near[0], parkour_landscape_look(2183)->near[0]);
}

static void the_light_never_jumps_even_as_the_year_turns(void **unused) {
    (void)unused;
    for (int metres = 0; metres < (SEASON_COUNT + 1) * DAY_METRES; metres++) {
        const Daylight now = parkour_daylight(metres), next = parkour_daylight(metres + 1);
        assert_in_range(color_gap(now.sky, next.sky), 0, 4);
        assert_in_range(color_gap(now.horizon, next.horizon), 0, 4);
    }
}

static void each_day_is_ranked_by_itself_even_in_an_older_file(void **unused) {
    (void)unused;
    Error error;
    cJSON *document = cJSON_Parse(
        "{\"scores\":["
        "{\"id\":\"0000000000000001\",\"level\":\"daily\",\"built_in\":true,\"score\":900,\"seed\":20270101},"
        "{\"id\":\"0000000000000002\",\"level\":\"daily\",\"built_in\":true,\"score\":40,\"seed\":20270102}]}");
    Rankings rankings = {0};
    assert_true(rankings_from_json(&parkour_rules, document, &rankings, &error));
    const Board second = rankings_division(&rankings, "daily", "20270102", false);
    assert_true(second.count == 1 && second.list[0]->score == 40 && second.list[0]->rank == 1);
    assert_int_equal(rankings_division(&rankings, "daily", "20270101", false).count, 1);
    rankings_free(&rankings);
    cJSON_Delete(document);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_day_is_ranked_by_itself_even_in_an_older_file),
        cmocka_unit_test(no_day_looks_like_the_one_before),
        cmocka_unit_test(the_light_never_jumps_even_as_the_year_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
