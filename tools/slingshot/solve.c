/* Finds a level's stored win and a second way to win, on one thread, and rewrites the level's line in WINS.json. */
#include "games/slingshot/rules/campaign.h"
#include "tools/slingshot/drafting.h"
#include "tools/slingshot/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ATTEMPTS = 12,
    ROUGH_ATTEMPTS = 4,
    EXACTING_ATTEMPTS = 3, /* that hold out for a VERY_STEADY win */
    OTHER_WAY_ATTEMPTS = 3,
    RANDOM_GAMES = 50,
};

static const char usage[] =
    "usage: slingshot_solve WINS.json LEVEL [SHOT...]\n"
    "LEVEL is a name or a file. The search starts near the shots, or else from the stored win.\n" SHOT_SYNTAX;

typedef struct {
    Win win;
    int steadiness;
} Answer;

/* The designer's own shots or the stored win come first, so that a win which holds is never replaced by a worse. */
static Win attempt(const GameLevel *level, const Win *stored, const Win *rough, int number) {
    if (number == 0) {
        return sling_finish_win(level, rough->shot_count > 0 ? rough : stored, 0);
    }
    return sling_polish_win(level, rough, (uint64_t)number);
}

static Answer solve(const GameLevel *level, const Win *stored, const Win *rough) {
    const int attempts = rough->shot_count > 0 ? ROUGH_ATTEMPTS : ATTEMPTS;
    Answer best = {0};
    for (int i = 0; i < attempts && best.steadiness < (i < EXACTING_ATTEMPTS ? VERY_STEADY : STEADY); i++) {
        const Win win = attempt(level, stored, rough, i);
        const int steadiness = sling_steadiness_of(level, &win);
        if (steadiness > best.steadiness || best.win.shot_count == 0) {
            best = (Answer){win, steadiness};
        }
    }
    return best;
}

static void report(const Level *level, const Answer *answer) {
    const GameLevel *content = level->content;
    printf("%s: %d of %d birds, score %d; a shaky hand wins %d of %d\n  win:", sling_win_name(level).text,
           answer->win.shot_count, content->layout.bird_count, answer->win.score, answer->steadiness, SHAKY_GAMES);
    sling_print_shots(&answer->win);
    (void)fflush(stdout);
    Win other = {0};
    for (int i = 0; i < OTHER_WAY_ATTEMPTS && other.shot_count == 0; i++) {
        other = sling_find_other_win(content, &answer->win, (uint64_t)i);
    }
    printf("  another way%s:", other.shot_count > 0 ? "" : " was not found");
    sling_print_shots(&other);
    Random random = random_from_seed(1);
    int random_wins = 0;
    for (int i = 0; i < RANDOM_GAMES; i++) {
        random_wins += sling_play_at_random(content, &random);
    }
    printf("  random shots win %d of %d\n", random_wins, RANDOM_GAMES);
}

static const cJSON *first_after(const cJSON *wins, const char *name) {
    const cJSON *first = NULL, *entry = NULL;
    cJSON_ArrayForEach (entry, wins) {
        if (strcmp(entry->string, name) > 0 && (!first || strcmp(entry->string, first->string) < 0)) {
            first = entry;
        }
    }
    return first;
}

/* A level to a line and in alphabetical order, so that two people's new levels merge. */
static bool write_wins(const char *path, const cJSON *wins, Error *error) {
    Bytes text = {0};
    bytes_format(&text, "{");
    for (const cJSON *entry = first_after(wins, ""); entry; entry = first_after(wins, entry->string)) {
        char *line = cJSON_PrintUnformatted(entry);
        bytes_format(&text, "%s\n  \"%s\": %s", text.size > 1 ? "," : "", entry->string, line);
        cJSON_free(line);
    }
    bytes_format(&text, "\n}\n");
    const bool written = file_write(path, &text, NULL, error);
    bytes_free(&text);
    return written;
}

static bool solve_and_store(const char *path, cJSON *wins, const Level *level, const Win *rough, Error *error) {
    const Path name = sling_win_name(level);
    Win stored;
    if (!sling_find_win(wins, level, &stored, error)) {
        return false;
    }
    const Answer answer = solve(level->content, &stored, rough);
    if (answer.win.shot_count == 0) {
        return fail(error, "no win was found for '%s'", name.text);
    }
    cJSON_DeleteItemFromObjectCaseSensitive(wins, name.text);
    cJSON_AddItemToObject(wins, name.text, fields_to_json(sling_win_fields, &answer.win));
    if (!write_wins(path, wins, error)) {
        return false;
    }
    report(level, &answer);
    return answer.steadiness >= STEADY || fail(error, "the win of '%s' is not steady", name.text);
}

int main(int argc, char **argv) {
    if (argc < 3) {
        (void)fputs(usage, stderr);
        return 2;
    }
    Error error;
    Win rough = {0};
    cJSON *wins = json_read_file(argv[1], &error);
    Level *level = wins ? level_open(&slingshot_rules, argv[2], &error) : NULL;
    const bool done = level && sling_parse_shots(level->content, argv + 3, argc - 3, &rough, &error) &&
                      solve_and_store(argv[1], wins, level, &rough, &error);
    if (!done) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    if (level) {
        level_release(level);
    }
    cJSON_Delete(wins);
    return done ? 0 : 1;
}
