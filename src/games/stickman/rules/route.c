#include "games/stickman/rules/route.h"

#include "games/stickman/assets.h"

#include <string.h>

ActionSet stickman_beat_keys(char letter) {
    static const ActionSet keys[] = {
        ACTION(ACTION_LEFT) | ACTION(ACTION_RIGHT),
        ACTION(ACTION_LEFT),
        ACTION(ACTION_RIGHT),
        ACTION(ACTION_JUMP),
        ACTION(ACTION_LEFT) | ACTION(ACTION_JUMP),
        ACTION(ACTION_RIGHT) | ACTION(ACTION_JUMP),
        ACTION(ACTION_DOWN),
    };
    for (size_t i = 1; i < sizeof keys / sizeof keys[0]; i++) {
        if (BEAT_LETTERS[i] == letter) {
            return keys[i];
        }
    }
    return keys[0];
}

ActionSet stickman_route_keys(const Route *route, int tick) {
    return stickman_beat_keys(tick < route_ticks(route) ? route->data[tick / BEAT_TICKS] : '.');
}

Phrase stickman_route_name(int gem) { return gem == ROUTE_TO_DOOR ? phrase("door") : phrase("gem%d", gem + 1); }

Route stickman_stored_route(const char *level_name, int gem) {
    const Phrase heading = phrase("\n%s %s ", level_name, stickman_route_name(gem).text);
    const char *line = strstr(stickman_levels_routes.data, heading.text);
    Route route = {0};
    if (line) {
        const char *letters = line + strlen(heading.text);
        bytes_append(&route, letters, strspn(letters, BEAT_LETTERS));
    }
    return route;
}
