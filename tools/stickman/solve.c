/* Finds the route to the door and through each gem of the named levels (or all), and prints them as lines of
 * levels/routes.txt. */
#include "games/stickman/rules/campaign.h"
#include "games/stickman/rules/search.h"
#include "tools/named_levels.h"

#include <string.h>

/* Stored routes keep this clear of hazards. */
enum { CAUTION = 3 * UNIT };
enum { MOMENTS_AT_A_TIME = 10000 };

/* Whether the route wins as `def` asks. If so, any beats after the win are cut. */
static bool wins(const GameLevel *level, SearchDef def, Route *route) {
    const Setup setup = {.level = level, .caution = def.caution};
    Moment moment = stickman_appear(&(Moment){0}, level);
    for (int tick = 0; tick < route_ticks(route) && !moment.dead; tick++) {
        stickman_advance(&moment, &setup, stickman_route_keys(route, tick));
        if (def.shuns_wall_jumps && figure_just_kicked(&moment.figure)) {
            return false;
        }
        if (moment.won) {
            route->size = (size_t)(tick / BEAT_TICKS) + 1;
            route->data[route->size] = '\0';
            return def.gem == ROUTE_TO_DOOR || (moment.gems >> def.gem & 1);
        }
    }
    return false;
}

typedef enum { EDIT_CUT, EDIT_NO_JUMP, EDIT_WAIT, EDIT_COUNT } Edit;

static Route edited(const Route *route, size_t first, size_t count, Edit edit) {
    static const char without_jump[] = ".lr.lr.";
    Route result = {0};
    for (size_t i = 0; i < route->size; i++) {
        if (i < first || i >= first + count) {
            bytes_append(&result, &route->data[i], 1);
        } else if (edit != EDIT_CUT) {
            bytes_append(&result,
                         &without_jump[edit == EDIT_WAIT ? 0 : strchr(BEAT_LETTERS, route->data[i]) - BEAT_LETTERS], 1);
        }
    }
    return result;
}

/* The search leaves idle hops and fidgets in a route, which would mislead a player who is shown it. */
static void tidy(const GameLevel *level, SearchDef def, Route *route) {
    enum { LONGEST_EDIT = 9 };
    for (Edit edit = EDIT_CUT; edit < EDIT_COUNT; edit++) {
        for (size_t first = 0; first < route->size; first++) {
            for (size_t count = LONGEST_EDIT; count > 0; count--) {
                Route tried = edited(route, first, count, edit);
                if (!text_equal(bytes_text(&tried), route->data) && wins(level, def, &tried)) {
                    const Route old = *route;
                    *route = tried;
                    tried = old;
                }
                bytes_free(&tried);
            }
        }
    }
}

/* Frees the other. A route through a gem is a route to the door too. */
static void keep_shorter(Route *best, Route *other) {
    if (other->size > 0 && other->size < best->size) {
        const Route longer = *best;
        *best = *other;
        *other = longer;
    }
    bytes_free(other);
}

static Route find_route(const Level *level, int gem) {
    const Moment start = stickman_appear(&(Moment){0}, level->content);
    /* The first world comes before wall jumps are taught. */
    const bool early = level->source.index >= 0 && level->source.index < LEVELS_PER_WORLD;
    /* In these a wall jump is only a risky short cut, which the ghost should not teach. */
    const bool needless = text_find((const char *const[]){"gale", "return", NULL}, level->source.name) >= 0;
    const SearchDef def = {.gem = gem, .caution = CAUTION, .shuns_wall_jumps = early || needless, .patient = true};
    Search *search = stickman_search_open(level->content, &start, false, def);
    Route route = {0};
    while (stickman_search_work(search, MOMENTS_AT_A_TIME, &route) == SEARCH_WORKING) {
    }
    stickman_search_close(search);
    tidy(level->content, def, &route);
    return route;
}

static bool print_route(const Level *level, int gem, const Route *route) {
    const bool found = route->size > 0;
    fprintf(found ? stdout : stderr, "%s %s %s\n", level->source.name, stickman_route_name(gem).text,
            found ? route->data : "was not found within the search's limit");
    return found;
}

static bool solve(const Level *level) {
    Route to_door = find_route(level, ROUTE_TO_DOOR);
    bool solved = true;
    for (int gem = 0; gem < level->content->gem_count && to_door.size > 0; gem++) {
        Route route = find_route(level, gem);
        solved &= print_route(level, gem, &route);
        keep_shorter(&to_door, &route);
    }
    solved &= print_route(level, ROUTE_TO_DOOR, &to_door);
    bytes_free(&to_door);
    return solved;
}

int main(int argument_count, char **arguments) {
    puts("# Written by the solver, tools/stickman/solve.c. rules/route.h explains the letters.");
    return work_on_named_levels(&stickman_rules, argument_count, arguments, solve);
}
