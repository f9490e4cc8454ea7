#include "tools/slingshot/drafting.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool sling_parse_numbers(const char *text, float numbers[3]) {
    for (int count = 1; count <= 3; count++) {
        char *end = NULL;
        numbers[count - 1] = strtof(text, &end);
        if (end == text || !(fabsf(numbers[count - 1]) <= MAX_SHOT_TICKS)) {
            return false;
        }
        if (*end != ',') {
            return *end == 0 && count > 1;
        }
        text = end + 1;
    }
    return false;
}

static bool begins_with(const char *text, const char *beginning) {
    return strncmp(text, beginning, strlen(beginning)) == 0;
}

bool sling_parse_shot(const GameLevel *level, const char *text, Shot *shot, Error *error) {
    const char *colon = strchr(text, ':');
    const bool lob = begins_with(text, "lob:"), aimed = lob || begins_with(text, "at:"),
               pull = begins_with(text, "pull:");
    float numbers[3] = {0};
    if (!sling_parse_numbers(aimed || pull ? colon + 1 : text, numbers)) {
        return fail(error, "'%s' is not a shot", text);
    }
    const int tick = round_to_int(numbers[2]);
    Aim aim = {numbers[0] * PI / 180, clamp(numbers[1] / 100, 0, 1)};
    if (aimed && !sling_aim_at(level->sling, vec(numbers[0], numbers[1]), 1, lob, &aim)) {
        return fail(error, "'%s' is out of reach", text);
    }
    *shot = pull ? (Shot){round_to_int(numbers[0]), round_to_int(numbers[1]), tick} : sling_shot_from_aim(aim, tick);
    return true;
}

bool sling_parse_shots(const GameLevel *level, char *const *texts, int count, Win *shots, Error *error) {
    if (count > level->layout.bird_count) {
        return fail(error, "the level has only %d birds", level->layout.bird_count);
    }
    for (shots->shot_count = 0; shots->shot_count < count; shots->shot_count++) {
        if (!sling_parse_shot(level, texts[shots->shot_count], &shots->shots[shots->shot_count], error)) {
            return false;
        }
    }
    return true;
}

void sling_print_shots(const Win *shots) {
    for (int i = 0; i < shots->shot_count; i++) {
        printf(" pull:%d,%d,%d", shots->shots[i].pull_x, shots->shots[i].pull_y, shots->shots[i].ability_tick);
    }
    printf("  =");
    for (int i = 0; i < shots->shot_count; i++) {
        const Aim aim = sling_shot_aim(shots->shots[i]);
        printf(" %.0f,%.0f,%d", (double)(aim.angle * 180 / PI), (double)aim.power * 100, shots->shots[i].ability_tick);
    }
    printf("\n");
}

Path sling_win_name(const Level *level) { return level_source_stem(&level->source); }

bool sling_find_win(const cJSON *wins, const Level *level, Win *win, Error *error) {
    const cJSON *entry = cJSON_GetObjectItemCaseSensitive(wins, sling_win_name(level).text);
    *win = (Win){0};
    return !entry || fields_from_json(sling_win_fields, entry, win, error);
}
