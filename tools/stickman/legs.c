#include "tools/stickman/legs.h"

#include <string.h>

enum { MOMENTS_AT_A_TIME = 10000 };

static int ticks_left(const LegWanted *wanted, const Moment *moment) {
    return stickman_guide_estimate(wanted->guide, moment).ticks;
}

static void play_beat(const LegWanted *wanted, Moment *moment, ActionSet keys) {
    const Setup setup = {.level = wanted->level, .caution = wanted->def.caution};
    for (int tick = 0; tick < BEAT_TICKS && !moment->dead && !moment->won; tick++) {
        stickman_advance(moment, &setup, keys);
        moment->dead |= wanted->def.shuns_wall_jumps && figure_just_kicked(&moment->figure);
    }
}

/* Plays the leg on from the beat `first`, at which it has come to `leg->to`. If it gets there, the rest is cut. */
static bool arrives(const LegWanted *wanted, Leg *leg, size_t first) {
    const int bar = ticks_left(wanted, wanted->def.beyond ? wanted->def.beyond : &leg->from);
    for (size_t beat = first; beat < leg->route.size && !leg->to.dead; beat++) {
        play_beat(wanted, &leg->to, (ActionSet)leg->route.data[beat]);
        if (search_has_gem(wanted->def, &leg->to) &&
            (leg->to.won || (stickman_has_come_to_flag(&leg->from, &leg->to) &&
                             ticks_left(wanted, &leg->to) < bar - LEAST_GAIN_TICKS))) {
            leg->route.size = beat + 1;
            return true;
        }
    }
    return false;
}

/* What is taken out of a few beats in a row. */
typedef enum { EDIT_ALL_OF_THEM, EDIT_MOVE, EDIT_JUMP, EDIT_EVERY_KEY, EDIT_COUNT } Edit;

static Route edited(const Route *route, size_t first, size_t count, Edit edit) {
    static const ActionSet kept[] = {0, WAITING_KEYS | ACTION(ACTION_JUMP), ~ACTION(ACTION_JUMP), 0};
    Route result = {0};
    bytes_append(&result, route->data, first);
    for (size_t i = first; i < first + count && edit != EDIT_ALL_OF_THEM; i++) {
        const ActionSet keys = (ActionSet)route->data[i] & kept[edit];
        route_add_beat(&result, keys & (WAITING_KEYS | ACTION(ACTION_JUMP)) ? keys : keys | WAITING_KEYS);
    }
    bytes_append(&result, route->data + first + count, route->size - first - count);
    return result;
}

/* The search leaves idle hops and fidgets in a route, which would mislead a player who is shown it. */
static void tidy(const LegWanted *wanted, Leg *leg) {
    static const size_t counts[] = {9, 5, 3, 2, 1};
    for (Edit edit = EDIT_ALL_OF_THEM; edit < EDIT_COUNT; edit++) {
        Moment reached = leg->from;
        for (size_t first = 0; first < leg->route.size; first++) {
            for (int i = 0; i < COUNT_OF(counts); i++) {
                if (first + counts[i] >= leg->route.size) {
                    continue;
                }
                Leg tried = {true, edited(&leg->route, first, counts[i], edit), leg->from, reached};
                const bool differs = tried.route.size != leg->route.size ||
                                     memcmp(tried.route.data, leg->route.data, leg->route.size) != 0;
                if (differs && arrives(wanted, &tried, first) && (tried.to.gems & ~leg->to.gems) == 0) {
                    bytes_free(&leg->route);
                    *leg = tried;
                } else {
                    bytes_free(&tried.route);
                }
            }
            play_beat(wanted, &reached, (ActionSet)leg->route.data[first]);
        }
    }
}

/* One that ends sooner than it did has only blundered on to a flag. The way to the door must leave all the gems. */
static Leg best_known(const LegWanted *wanted, const Moment *from) {
    const uint32_t allowed = from->gems | (wanted->def.gem == ROUTE_TO_DOOR ? 0 : ~0u);
    Leg best = {.from = *from, .to = *from};
    for (const char *gap = strchr(wanted->known, ' '); gap; gap = strchr(gap + 1, ' ')) {
        Leg leg = {true, .from = *from, .to = *from};
        stickman_read_leg(gap + 1, &leg.route);
        const size_t beats = leg.route.size;
        if (arrives(wanted, &leg, 0) && leg.route.size == beats && !(leg.to.gems & ~allowed) &&
            (!best.found || leg.route.size < best.route.size)) {
            bytes_free(&best.route);
            best = leg;
        } else {
            bytes_free(&leg.route);
        }
    }
    return best;
}

Leg find_leg(const LegWanted *wanted, const Moment *from) {
    Leg leg = best_known(wanted, from);
    if (leg.found) {
        return leg;
    }
    Search *search = stickman_search_open(wanted->level, from, false, wanted->def);
    SearchStatus status = SEARCH_WORKING;
    while (status == SEARCH_WORKING) {
        status = stickman_search_work(search, MOMENTS_AT_A_TIME, &leg.route);
    }
    if (status == SEARCH_GAVE_UP) {
        const Route *nearest = stickman_search_nearest(search);
        bytes_append(&leg.route, bytes_text(nearest), nearest->size);
    }
    stickman_search_close(search);
    leg.found = arrives(wanted, &leg, 0);
    if (leg.found) {
        tidy(wanted, &leg);
    }
    return leg;
}
