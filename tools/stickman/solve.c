/* Finds the routes of the named levels or files (or all): to the door, through each gem to the door, and from each
 * flag to the next. It writes them into levels/routes.txt, and keeps the legs there that still work.
 *
 *     --door     only the route to the door, and with no second thoughts
 *     --afresh   searches for every leg again
 */
#include "games/stickman/rules/campaign.h"
#include "tools/named_levels.h"
#include "tools/stickman/legs.h"
#include "tools/stickman/route_book.h"

#include <limits.h>
#include <string.h>

/* Stored routes keep this clear of hazards. */
enum { CAUTION = 3 * UNIT };
enum { MOST_LEGS = 32 };

static bool only_door, afresh;

typedef struct {
    const GameLevel *level;
    Phrase name;
    bool shuns_wall_jumps;
    Guide door_guide;
    Bytes known, lines;
} Solving;

typedef struct {
    Leg legs[MOST_LEGS];
    int count;
} Journey;

static const Leg *last_leg(const Journey *journey) { return &journey->legs[journey->count - 1]; }

static void cut_journey(Journey *journey, int count) {
    while (journey->count > count) {
        bytes_free(&journey->legs[--journey->count].route);
    }
}

static void add_copy(Journey *journey, Leg leg) {
    const Route route = leg.route;
    leg.route = (Route){0};
    bytes_append(&leg.route, route.data, route.size);
    journey->legs[journey->count++] = leg;
}

static Guide ready_guide(const GameLevel *level, int gem) {
    Guide guide = stickman_guide_open(level, gem);
    stickman_guide_prepare(&guide, INT_MAX);
    return guide;
}

static Leg next_leg(Solving *solving, const Guide *guide, const Moment *from, const Moment *beyond) {
    const SearchDef def = {guide->gem,       CAUTION,        solving->shuns_wall_jumps, .stops_at_flag = true,
                           .beyond = beyond, .patient = true};
    const Leg leg = find_leg(&(LegWanted){solving->level, def, guide, bytes_text(&solving->known)}, from);
    bytes_format(&solving->known, " ");
    stickman_write_leg(&leg.route, &solving->known);
    return leg;
}

/* A leg may end too fast, too late or at the wrong flag for the next one. Then the two are found as one. */
static void finish(Solving *solving, const Guide *guide, Journey *journey) {
    while (last_leg(journey)->found && !last_leg(journey)->to.won && journey->count < MOST_LEGS) {
        const Leg *last = last_leg(journey);
        Leg leg = next_leg(solving, guide, &last->to, NULL);
        Leg joined = !leg.found && !only_door ? next_leg(solving, guide, &last->from, &last->to) : (Leg){0};
        if (joined.found) {
            cut_journey(journey, journey->count - 1);
        }
        add_copy(journey, joined.found ? joined : leg);
        bytes_free(&leg.route);
        bytes_free(&joined.route);
    }
}

static float seconds_of(int ticks) { return (float)ticks / TICKS_PER_SECOND; }

/* A route that was not found is kept too, as far as it came, for stickman_picture to show. */
static bool note_route(Solving *solving, const char *goal, const Journey *journey) {
    const Leg *last = last_leg(journey);
    bytes_format(&solving->lines, "%s %s", solving->name.text, goal);
    printf("%s %s: %.1f s =", solving->name.text, goal, (double)seconds_of(last->to.clock));
    for (const Leg *leg = journey->legs; leg <= last; leg++) {
        bytes_format(&solving->lines, " ");
        stickman_write_leg(&leg->route, &solving->lines);
        printf(" %.1f", (double)seconds_of(leg->to.clock - leg->from.clock));
    }
    bytes_format(&solving->lines, "\n");
    if (!last->found) {
        printf("  NOT FOUND: it came as near as tile %d,%d", last->to.figure.x / TILE, last->to.figure.y / TILE);
    }
    puts("");
    fflush(stdout);
    return last->found;
}

/* The last leg that starts before the gem: from later ones the way round by it is longer. */
static int leg_toward_gem(const Solving *solving, const Guide *guide, const Journey *to_door) {
    int best = 0, least = INT_MAX;
    for (int i = 0; i < to_door->count; i++) {
        /* In a fight the guide says nothing of the way. */
        Moment from = to_door->legs[i].from;
        from.fight = (Fight){0};
        const int by_gem = stickman_guide_estimate(guide, &from).ticks;
        const int detour = by_gem - stickman_guide_estimate(&solving->door_guide, &from).ticks;
        if (by_gem >= 0 && detour - LEAST_GAIN_TICKS <= least) {
            best = i;
            least = min_int(least, detour);
        }
    }
    return best;
}

static bool solve_gem(Solving *solving, int gem, const Journey *to_door) {
    Guide guide = ready_guide(solving->level, gem);
    Journey journey = {0};
    const int nearest = leg_toward_gem(solving, &guide, to_door);
    for (int kept = nearest; kept >= max_int(nearest - 1, 0) && (journey.count == 0 || !last_leg(&journey)->found);
         kept--) {
        cut_journey(&journey, 0);
        while (journey.count < kept) {
            add_copy(&journey, to_door->legs[journey.count]);
        }
        journey.legs[journey.count++] = next_leg(solving, &guide, &to_door->legs[kept].from, NULL);
    }
    finish(solving, &guide, &journey);
    const bool found = note_route(solving, stickman_route_name(gem).text, &journey);
    cut_journey(&journey, 0);
    stickman_guide_close(&guide);
    return found;
}

/* Wherever he may appear after a death on the way to the door. */
static bool solve_flags(Solving *solving, const Journey *to_door) {
    bool found = true;
    for (const Leg *leg = to_door->legs; leg <= last_leg(to_door); leg++) {
        Moment now = leg->from;
        for (int tick = 0; tick < route_ticks(&leg->route) && !now.won; tick++) {
            stickman_advance(&now, &(Setup){.level = solving->level}, stickman_route_keys(&leg->route, tick));
            const Phrase goal = stickman_flag_name(&now, solving->level);
            if (!strstr(solving->lines.data, phrase(" %s ", goal.text).text)) {
                Moment from = stickman_appear(&now, solving->level);
                from.figure.jump_held = from.figure.move_held = false;
                Journey journey = {{next_leg(solving, &solving->door_guide, &from, NULL)}, 1};
                found &= note_route(solving, goal.text, &journey);
                cut_journey(&journey, 0);
            }
        }
    }
    return found;
}

static Bytes known_legs(const char *level_name) {
    Bytes book = read_route_book(), known = {0};
    const Phrase heading = phrase("\n%s ", level_name);
    for (const char *line = strstr(bytes_text(&book), heading.text); line && !afresh;
         line = strstr(line + 1, heading.text)) {
        bytes_append(&known, line, 1 + strcspn(line + 1, "\n"));
    }
    bytes_free(&book);
    return known;
}

static bool solve(const Level *level) {
    Solving solving = {level->content, phrase("%s", level_source_stem(&level->source).text),
                       .door_guide = ready_guide(level->content, ROUTE_TO_DOOR)};
    /* The first world comes before wall jumps are taught. In the others a wall jump is only a risky short cut. */
    solving.shuns_wall_jumps =
        (level->source.index >= 0 && level->source.index < LEVELS_PER_WORLD) ||
        level->content->world == WORLD_ORIGAMI ||
        text_find((const char *const[]){"gale", "return", "postcard", "rigging", NULL}, solving.name.text) >= 0;
    solving.known = known_legs(solving.name.text);
    const Moment start = stickman_appear(&(Moment){0}, level->content);
    Journey to_door = {{next_leg(&solving, &solving.door_guide, &start, NULL)}, 1};
    finish(&solving, &solving.door_guide, &to_door);
    bool solved = note_route(&solving, stickman_route_name(ROUTE_TO_DOOR).text, &to_door);
    if (last_leg(&to_door)->to.gems) {
        printf("%s: THE WAY TO THE DOOR TAKES A GEM\n", solving.name.text);
    }
    if (solved && !only_door) {
        solved = solve_flags(&solving, &to_door);
        for (int gem = 0; gem < level->content->gem_count; gem++) {
            solved &= solve_gem(&solving, gem, &to_door);
        }
    }
    solved &= write_routes(level, solving.lines.data);
    cut_journey(&to_door, 0);
    stickman_guide_close(&solving.door_guide);
    bytes_free(&solving.known);
    bytes_free(&solving.lines);
    return solved;
}

int main(int argument_count, char **arguments) {
    only_door = take_option("--door", &argument_count, arguments);
    afresh = take_option("--afresh", &argument_count, arguments);
    return work_on_named_levels(&stickman_rules, argument_count, arguments, solve);
}
