/* What the level designer's tools share: levels that may not be built in yet, and shots written by hand. */
#pragma once

#include "core/level.h"
#include "tools/slingshot/model_player.h"

/* For a usage message. */
#define SHOT_SYNTAX                                                                                                    \
    "A SHOT is DEGREES,POWER (anticlockwise from the right; 0 to 100), or at:X,Y or lob:X,Y for the low or the high\n" \
    "arc through a point, or pull:X,Y in pixels. Add ,TICK for the press in flight.\n"

/* Two or three, between commas. */
bool sling_parse_numbers(const char *text, float numbers[3]);

bool sling_parse_shot(const GameLevel *level, const char *text, Shot *shot, Error *error);
bool sling_parse_shots(const GameLevel *level, char *const *texts, int count, Win *shots, Error *error);

/* As sling_parse_shot reads them back, exactly; and then as a person thinks of them. */
void sling_print_shots(const Win *shots);

/* What a level's entry in the stored wins is called: a file's name without its ending. */
Path sling_win_name(const Level *level);

/* No shots if the level has no entry. */
bool sling_find_win(const cJSON *wins, const Level *level, Win *win, Error *error);
