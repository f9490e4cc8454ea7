#include "stickman/arena.h"

#include <string.h>

/* A letter's place is its tile's id. */
static const char letters[KIND_COUNT] = {
    [KIND_DECOR] = '.',        [KIND_SOLID] = '#',          [KIND_BELT_LEFT] = '<',     [KIND_BELT_RIGHT] = '>',
    [KIND_CRUMBLE] = '%',      [KIND_GOLD_LOCK] = 'K',      [KIND_PINK_LOCK] = 'P',     [KIND_ON_BLOCK] = 'A',
    [KIND_OFF_BLOCK] = 'B',    [KIND_ONE_WAY] = '=',        [KIND_SPIKES] = '^',        [KIND_INK] = '~',
    [KIND_SPRING] = 's',       [KIND_WIND_UP] = 'u',        [KIND_WIND_LEFT] = 'l',     [KIND_WIND_RIGHT] = 'r',
    [KIND_GOLD_KEY] = 'k',     [KIND_PINK_KEY] = 'p',       [KIND_SWITCH] = '!',        [KIND_GEM] = '*',
    [KIND_CHECKPOINT] = 'C',   [KIND_DOOR] = 'D',           [KIND_SAW] = 'o',           [KIND_BLOT] = 'b',
    [KIND_MOTH] = 'm',         [KIND_START] = 'S',          [KIND_DASH_TOKEN] = '1',    [KIND_SWING_TOKEN] = '2',
    [KIND_FLIP_TOKEN] = '3',   [KIND_SLOPE_UP] = 'd',       [KIND_SLOPE_DOWN] = 'n',    [KIND_RAMP_UP_LOW] = 'e',
    [KIND_RAMP_UP_HIGH] = 'f', [KIND_RAMP_DOWN_HIGH] = 'g', [KIND_RAMP_DOWN_LOW] = 'h', [KIND_PLEAT] = 'Z',
    [KIND_LANTERN] = 'L',      [KIND_PINWHEEL] = 'X',       [KIND_BEETLE] = 'E',        [KIND_LADDER] = 'H',
    [KIND_PIN] = 'O',          [KIND_LOOSE_PIN] = 'Q',      [KIND_PULL_PIN] = 'Y',      [KIND_BAND] = 'N',
    [KIND_WATER] = 'w',        [KIND_TUBE] = 'T',           [KIND_URCHIN] = 'U',        [KIND_BUBBLE] = '0',
    [KIND_JELLY] = 'J',
};

Path arena_file(const char *rows, const char *objects) {
    const int columns = (int)strcspn(rows, "/"), row_count = (int)strlen(rows) / (columns + 1);
    const char *size = "width='%d' height='%d'";
    Bytes map = {0};
    bytes_format(&map, "<map orientation='orthogonal' tilewidth='32' tileheight='32' ");
    bytes_format(&map, size, columns, row_count);
    bytes_format(&map, "><tileset firstgid='1'>");
    for (int kind = KIND_SOLID; kind < KIND_COUNT; kind++) {
        bytes_format(&map, "<tile id='%d' type='%s'/>", kind - 1, stickman_kind_names[kind]);
    }
    bytes_format(&map, "</tileset><layer ");
    bytes_format(&map, size, columns, row_count);
    bytes_format(&map, "><data encoding='csv'>");
    for (int i = 0; rows[i]; i++) {
        if (rows[i] != '/') {
            const bool spare_door = i == columns - 1 && !strchr(rows, 'D');
            bytes_format(&map, "%d,",
                         spare_door ? KIND_DOOR : (int)((const char *)memchr(letters, rows[i], KIND_COUNT) - letters));
        }
    }
    bytes_format(&map, "</data></layer><objectgroup>%s</objectgroup></map>", objects);
    const Path path = scratch_file("arena.tmx", map.data);
    bytes_free(&map);
    return path;
}

Run *arena_with(const char *rows, const char *objects) {
    return start_run(&stickman_rules, arena_file(rows, objects).text, 1);
}

int hold_until(Run *run, ActionSet actions, EventKind kind, int most_ticks) {
    for (int ticks = 1; ticks <= most_ticks; ticks++) {
        hold(run, actions, 1);
        if (count_events(run, (int)kind) > 0) {
            return ticks;
        }
    }
    return 0;
}

int rise_while_holding(Run *run, ActionSet actions, int ticks) {
    const int start = figure_of(run)->y;
    int top = start;
    for (int i = 0; i < ticks; i++) {
        hold(run, actions, 1);
        top = min_int(top, figure_of(run)->y);
    }
    return (start - top) / UNIT;
}

void assert_not_inside_anything(const Run *run) {
    Error error;
    if (!stickman_validate(run->state, run->level, &error) ||
        !fields_check(stickman_state_fields, run->state, &error)) {
        fail_msg("%s, tick %d: %s", run->recording.level->source.name, run->tick, error.message);
    }
}
