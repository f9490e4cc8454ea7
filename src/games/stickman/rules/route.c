#include "games/stickman/rules/route.h"

#include "base/scalar.h"
#include "games/stickman/assets.h"

#include <string.h>

#define LEFT ACTION(ACTION_LEFT)
#define RIGHT ACTION(ACTION_RIGHT)
#define JUMP ACTION(ACTION_JUMP)

static const char letters[] = ".lrJLR", marks[] = "*^_";
static const ActionSet letter_keys[] = {WAITING_KEYS, LEFT, RIGHT, JUMP, LEFT | JUMP, RIGHT | JUMP};
static const ActionSet mark_keys[] = {ACTION(ACTION_MOVE), ACTION(ACTION_UP), ACTION(ACTION_DOWN)};

const char *stickman_read_leg(const char *word, Route *route) {
    for (ActionSet marked = 0; *word; word++) {
        const char *mark = strchr(marks, *word), *letter = strchr(letters, *word);
        if (mark) {
            marked |= mark_keys[mark - marks];
        } else if (letter) {
            route_add_beat(route, marked | letter_keys[letter - letters]);
            marked = 0;
        } else {
            break;
        }
    }
    return word;
}

void stickman_write_leg(const Route *route, Bytes *text) {
    for (int tick = 0; tick < route_ticks(route); tick += BEAT_TICKS) {
        const ActionSet keys = stickman_route_keys(route, tick);
        for (int i = 0; i < COUNT_OF(mark_keys); i++) {
            bytes_append(text, &marks[i], (keys & mark_keys[i]) != 0);
        }
        for (int i = 0; i < COUNT_OF(letter_keys); i++) {
            bytes_append(text, &letters[i], (keys & (LEFT | RIGHT | JUMP)) == letter_keys[i]);
        }
    }
}

Phrase stickman_route_name(int gem) { return gem == ROUTE_TO_DOOR ? phrase("door") : phrase("gem%d", gem + 1); }

Route stickman_route_in(const char *text, const char *level_name, const char *goal) {
    const Phrase heading = phrase("\n%s %s ", level_name, goal);
    const char *line = strstr(text, heading.text);
    Route route = {0};
    for (const char *gap = line ? line + strlen(heading.text) - 1 : ""; *gap == ' ';) {
        gap = stickman_read_leg(gap + 1, &route);
    }
    return route;
}

Route stickman_stored_route(const char *level_name, int gem) {
    return stickman_route_in(stickman_levels_routes.data, level_name, stickman_route_name(gem).text);
}
