/* The tools' command line: the names or files of some levels, or nothing for the whole campaign. */
#pragma once

#include "core/level.h"

#include <stdio.h>

/* Whether the option is among the arguments. It is taken out of them. */
static inline bool take_option(const char *option, int *argument_count, char **arguments) {
    int kept = 0;
    for (int i = 0; i < *argument_count; i++) {
        arguments[kept] = arguments[i];
        kept += !text_equal(arguments[i], option);
    }
    const bool given = kept < *argument_count;
    *argument_count = kept;
    return given;
}

/* Returns main's exit status. */
static inline int work_on_named_levels(const Rules *rules, int argument_count, char **arguments,
                                       bool (*work)(const Level *level)) {
    bool done = true;
    for (int i = 0; i < (argument_count > 1 ? argument_count - 1 : rules->level_count); i++) {
        Error error;
        Level *level = level_open(rules, argument_count > 1 ? arguments[i + 1] : rules->levels[i].name, &error);
        if (!level) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        /* A time attack has no file: it is other levels in a row. */
        if (level->source.file_count > 0) {
            done = work(level) && done;
        } else if (argument_count > 1) {
            fprintf(stderr, "%s is made of other levels; name those\n", arguments[i + 1]);
            done = false;
        }
        level_release(level);
    }
    return done ? 0 : 1;
}
