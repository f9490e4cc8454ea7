/* Prints each model player's chance of getting through the hardest stretch between two flags of the named levels (or
 * all) at one try. The stored route to the door is cut into leaps, each from one landing, wall jump or caught pin to
 * the next, or a second's flight, after which a person has seen where he is. The solver cuts corners that a person
 * would not, so each leap is first rehearsed: its presses are moved to where an error costs least. It is then played
 * many times with fresh errors.
 *
 *     --regular   only that player
 *     --fresh     judges with errors that the levels were not tuned on
 */
#include "games/stickman/rules/campaign.h"
#include "games/stickman/rules/play.h"
#include "tools/model_player.h"
#include "tools/named_levels.h"
#include "tools/stickman/route_book.h"

#include <stdlib.h>

enum {
    MAX_FLIPS = 96,
    REHEARSALS = 32,
    TRIES = 200,
    EARLY_TICKS = 10, /* how much sooner or later than the route he may land */
    LATE_TICKS = 40,
    LONGEST_FLIGHT_TICKS = 60,
    LONGEST_SWIM_TICKS = 30, /* water is slow, and he steers all the time */
    SWIMMING_REACH = 2 * TILE,
    FRESH_SEED = 1000000,
    LANDING_REACH = 3 * TILE / 2,
};

static bool only_regular, fresh_errors;

/* A key goes down or comes up. */
typedef struct {
    int tick;
    ActionSet key;
} Flip;

typedef struct {
    Moment from, to;
    ActionSet held;  /* at first */
    int pause_ticks; /* before it begins */
    Flip flips[MAX_FLIPS];
    int flip_count;
} Leap;

static int length_of(const Leap *leap) { return leap->to.clock - leap->from.clock; }

/* Between dashes, a pinwheel or a spring sends him up from a known place, and he times the next dash from that. */
static bool is_thrown(const Figure *figure) {
    return figure->move == MOVE_DASH && figure->lift_ticks == 0 && figure->vy < -SLOPE_TOP_SPEED - CREST_KICK - GRAVITY;
}

static bool has_arrived(const Moment *now, const Moment *goal) {
    const Figure *figure = &now->figure, *wanted = &goal->figure;
    if (figure_just_kicked(wanted)) {
        return figure_just_kicked(figure) && figure->wall == wanted->wall && figure->y < wanted->y + TILE;
    }
    const bool as_far_on = now->gold_key == goal->gold_key && now->pink_key == goal->pink_key &&
                           now->switched == goal->switched && now->king_hits == goal->king_hits &&
                           now->fight.phase == goal->fight.phase && now->fight.hits == goal->fight.hits;
    if (is_hanging(wanted)) {
        return as_far_on && is_hanging(figure) && figure->thread.pin == wanted->thread.pin;
    }
    if (wanted->swimming) {
        return !goal->won && as_far_on && figure->swimming && abs(figure->x - wanted->x) <= SWIMMING_REACH &&
               abs(figure->y - wanted->y) <= SWIMMING_REACH;
    }
    if (is_thrown(wanted)) {
        return as_far_on && is_thrown(figure) && abs(figure->x - wanted->x) <= LANDING_REACH &&
               abs(figure->y - wanted->y) <= 2 * LANDING_REACH;
    }
    if (!wanted->grounded) {
        return !goal->won && as_far_on && abs(figure->x - wanted->x) <= TILE && abs(figure->y - wanted->y) <= TILE;
    }
    const bool near = abs(figure->y - wanted->y) < TILE / 2 && abs(figure->x - wanted->x) <= LANDING_REACH;
    const bool in_place = wanted->riding == NOT_RIDING ? near : figure->riding == wanted->riding;
    return !goal->won && figure->grounded && in_place && as_far_on;
}

/* Presses in quick succession are one gesture: they share its error, and add only a little of their own. */
static void mistime(const Leap *leap, Limits limits, Random *nerves, int *ticks) {
    float error = 0;
    for (int i = 0; i < leap->flip_count; i++) {
        const bool follows_on = i > 0 && leap->flips[i].tick - leap->flips[i - 1].tick < limits.reaction_ticks;
        const float fresh = unsteady(nerves, limits.timing_error_ticks);
        error = follows_on ? error + fresh / 2 : fresh;
        ticks[i] = leap->flips[i].tick + round_to_int(error);
    }
}

static bool lands(const Leap *leap, const Setup *setup, Limits limits, Random *nerves) {
    int ticks[MAX_FLIPS];
    mistime(leap, limits, nerves, ticks);
    Moment now = leap->from;
    for (int tick = -leap->pause_ticks; tick < length_of(leap) + LATE_TICKS && !now.dead; tick++) {
        ActionSet held = tick < 0 ? leap->held & ACTION(ACTION_JUMP) : leap->held;
        for (int i = 0; i < leap->flip_count; i++) {
            held ^= ticks[i] <= tick ? leap->flips[i].key : 0;
        }
        stickman_advance(&now, setup, held);
        if (now.won || (tick >= length_of(leap) - EARLY_TICKS && !now.dead && has_arrived(&now, &leap->to))) {
            return true;
        }
    }
    return false;
}

static int count_landings(const Leap *leap, const Setup *setup, Limits limits, int tries) {
    Random nerves = random_from_seed((uint64_t)tries + (fresh_errors && tries == TRIES ? FRESH_SEED : 0));
    int landings = 0;
    for (int i = 0; i < tries; i++) {
        landings += lands(leap, setup, limits, &nerves);
    }
    return landings;
}

/* Change 0 is to the pause; after it, each flip is moved alone and then with all that follow. */
static Leap changed(Leap leap, int change, int shift) {
    if (change == 0) {
        leap.pause_ticks = max_int(leap.pause_ticks + 3 * shift, 0);
        return leap;
    }
    const int first = (change - 1) / 2;
    for (int i = first; i < (change % 2 ? first + 1 : leap.flip_count); i++) {
        leap.flips[i].tick += shift;
    }
    return leap;
}

static void rehearse(Leap *leap, const Setup *setup, Limits limits) {
    static const int shifts[] = {5, -5, 2, -2, 12, -12};
    int best = count_landings(leap, setup, limits, REHEARSALS);
    for (int before = -1; best > before;) {
        before = best;
        for (int i = 0; i < (2 * leap->flip_count + 1) * COUNT_OF(shifts) && best < REHEARSALS; i++) {
            const Leap tried = changed(*leap, i / COUNT_OF(shifts), shifts[i % COUNT_OF(shifts)]);
            const int landings = count_landings(&tried, setup, limits, REHEARSALS);
            if (landings > best) {
                best = landings;
                *leap = tried;
            }
        }
    }
}

static ActionSet route_keys(const Route *route, int tick) {
    const ActionSet both = ACTION(ACTION_LEFT) | ACTION(ACTION_RIGHT), keys = stickman_route_keys(route, tick);
    return (keys & both) == both ? keys & ~both : keys;
}

static Leap next_leap(const Moment *from, const Setup *setup, const Route *route) {
    int flight_ticks = 0;
    Leap leap = {.from = *from, .to = *from, .held = from->clock ? route_keys(route, from->clock - 1) : 0};
    ActionSet held = leap.held;
    for (bool landed = false; !landed && !leap.to.won && !leap.to.dead && leap.to.clock < route_ticks(route);) {
        const ActionSet keys = route_keys(route, leap.to.clock);
        for (int action = 0; action < ACTION_COUNT && leap.flip_count < MAX_FLIPS; action++) {
            if ((keys ^ held) & ACTION(action)) {
                leap.flips[leap.flip_count++] = (Flip){length_of(&leap), ACTION(action)};
            }
        }
        held = keys;
        const bool flew = !leap.to.figure.grounded, hung = is_hanging(&leap.to.figure);
        const bool swam = leap.to.figure.swimming, thrown = is_thrown(&leap.to.figure);
        stickman_advance(&leap.to, setup, stickman_route_keys(route, leap.to.clock));
        flight_ticks = flew && !hung ? flight_ticks + 1 : 0;
        landed = (flew && leap.to.figure.grounded) || figure_just_kicked(&leap.to.figure) ||
                 (!hung && is_hanging(&leap.to.figure)) || (!thrown && is_thrown(&leap.to.figure)) ||
                 flight_ticks == LONGEST_FLIGHT_TICKS ||
                 (leap.to.figure.swimming && (!swam || length_of(&leap) >= LONGEST_SWIM_TICKS));
    }
    return leap;
}

/* A death costs a stretch, so the deaths to expect in it are its odds against. */
static void measure(const Level *level, const Route *route, Skill skill) {
    const Setup setup = {.level = level->content};
    double stretch = 1, worst_stretch = 1, worst_leap = 1, deaths = 0;
    Figure hardest = {0};
    Moment now = stickman_appear(&(Moment){0}, setup.level), at_flag = now;
    while (now.clock < route_ticks(route) && !now.won && !now.dead) {
        Leap leap = next_leap(&now, &setup, route);
        rehearse(&leap, &setup, limits_of(skill));
        const double share = (double)max_int(count_landings(&leap, &setup, limits_of(skill), TRIES), 1) / TRIES;
        stretch *= share;
        if (share < worst_leap) {
            worst_leap = share;
            hardest = leap.to.figure;
        }
        now = leap.to;
        if (now.won || stickman_has_come_to_flag(&at_flag, &now)) {
            deaths += 1 / stretch - 1;
            worst_stretch = fmin(worst_stretch, stretch);
            stretch = 1;
            at_flag = now;
        }
    }
    const Phrase note = phrase("%.1f deaths in all; the hardest leap, to tile %d,%d, lands %.0f%%", deaths,
                               hardest.x / TILE, hardest.y / TILE, 100 * worst_leap);
    print_success("stickman", skill, level_source_stem(&level->source).text, now.won ? worst_stretch : 0,
                  worst_leap < 1 ? note.text : "");
}

static bool measure_each_player(const Level *level) {
    Route route = route_in_book(level, stickman_route_name(ROUTE_TO_DOOR).text);
    for (Skill skill = 0; skill < SKILL_COUNT && route.size > 0; skill++) {
        if (!only_regular || skill == SKILL_REGULAR) {
            measure(level, &route, skill);
        }
    }
    bytes_free(&route);
    return true;
}

int main(int argument_count, char **arguments) {
    only_regular = take_option("--regular", &argument_count, arguments);
    fresh_errors = take_option("--fresh", &argument_count, arguments);
    return work_on_named_levels(&stickman_rules, argument_count, arguments, measure_each_player);
}
