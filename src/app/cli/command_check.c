#include "app/cli/commands.h"
#include "app/open_file.h"

#include <string.h>

static void add_problems(cJSON *json, const char *path, const LevelReport *report) {
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    for (int i = 0; i < report->problem_count; i++) {
        const LevelProblem *problem = &report->problems[i];
        Error described = problem->cause;
        if (problem->line > 0) {
            fail(&described, tr("line %d: %s"), problem->line, problem->cause.message);
        }
        cJSON_AddItemToArray(problems, cJSON_CreateString(described.message));
    }
    if (report->problem_count > 0) {
        Error first = report->problems[0].cause;
        /* A file that could not be read is named in the cause already. */
        if (strncmp(first.message, path, strlen(path)) != 0 || first.message[strlen(path)] != ':') {
            fail_in(&first, path, report->problems[0].line);
        }
        print_error_line(&first);
    }
}

static bool check_file(const char *path, bool stand) {
    LevelReport report = {0};
    Error error;
    const Game *game = game_for_level_file(path, &error);
    Level *level = game ? level_inspect(game->rules, path, &report) : NULL;
    if (!game) {
        level_report_problem(&report, 0, "%s", error.message);
    }
    const bool playable = level != NULL;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", path);
    cJSON_AddItemToObject(json, "game", game ? cJSON_CreateString(game->rules->id) : cJSON_CreateNull());
    cJSON_AddBoolToObject(json, "playable", playable);
    add_problems(json, path, &report);
    for (int i = 0; i < report.count_count; i++) {
        cJSON_AddNumberToObject(json, report.counts[i].name, report.counts[i].value);
    }
    if (stand && playable && game->rules->stands) {
        cJSON_AddBoolToObject(json, "stands", game->rules->stands(level->content));
    }
    print_json_line(json);
    level_release(level);
    return playable;
}

ExitStatus command_check(const Options *options, Error *error) {
    (void)error;
    bool all_playable = true;
    for (int i = 1; i < options->word_count; i++) {
        all_playable = check_file(options->words[i], options->given[OPTION_STAND] != NULL) && all_playable;
    }
    return all_playable ? EXIT_DONE : EXIT_BAD_INPUT;
}
