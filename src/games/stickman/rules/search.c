#include "games/stickman/rules/search.h"

#include "base/memory.h"
#include "games/stickman/rules/guide.h"

#include <string.h>

enum {
    BEAT_KINDS = sizeof BEAT_LETTERS - 1,
    GUIDE_CELLS_PER_MOMENT = 40, /* about the same work */
    TICK_COST = 100,
    CHANGE_COST = 25, /* of pressing other keys, so that routes do not fidget */
    JUMP_COST = 200,
    LATE_JUMP_COST = 3000, /* of one that needs coyote time, which is there to forgive, not to be relied on */
    WALL_JUMP_COST = 800,  /* so that routes use one only where the level means them to */
    VISIT_SLOTS = 1 << 16,
};

/* How one attempt weighs things. When it runs out of moments, the next and hastier one starts afresh. */
typedef struct {
    int greed_percent; /* the weight of the estimate: 100 finds quick routes, more finds routes quickly */
    int boredom;       /* the cost of each earlier visit to a tile */
    int max_moments;
} Temper;

static const Temper tempers[] = {{140, 30, 60000}, {200, 400, 30000}, {300, 4000, 120000}};

/* A power of two, with room for all that the longest attempt can queue. */
enum { SEEN_SLOTS = 1 << 20 };

typedef struct {
    Moment moment;
    int parent, cost;
    char beat;
} Node;

struct Search {
    SearchDef def;
    Setup setup;
    Guide guide;
    Node *nodes;
    int node_count, node_capacity;
    Heap open; /* a node times BEAT_KINDS, plus the beat to follow it with */
    int attempt;
    Temper temper;
    uint32_t seen[SEEN_SLOTS]; /* a hash set of likenesses */
    int visits[VISIT_SLOTS];
};

static uint64_t mix(uint64_t hash, int value) {
    hash = (hash ^ (uint32_t)value) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 29;
}

/* The clock matters only near things that move, and only as their place on their paths. */
static uint64_t mix_movers(uint64_t hash, const Moment *moment, const GameLevel *level) {
    const Box area = box_grow(figure_box(&moment->figure), 3 * TILE);
    for (int i = 0; i < level->mover_count; i++) {
        const Mover *mover = &level->movers[i];
        if (boxes_overlap(mover->reach, area) && !moment_has_stomped(moment, i)) {
            hash =
                mix(hash, i == level->king ? moment->clock / BEAT_TICKS : moment->clock % mover->period / BEAT_TICKS);
        }
    }
    return hash;
}

static uint64_t likeness(const Moment *moment, const GameLevel *level, int place) {
    const Figure *figure = &moment->figure;
    const int traits[] = {
        place,
        figure->x / (8 * UNIT),
        figure->y / (8 * UNIT),
        figure->vx / 90,
        figure->vy / 110,
        moment->chase / TILE,
        figure->grounded | figure->jump_held << 1 | (figure->lift_ticks > 0) << 2 | (figure->kick_ticks > 0) << 3,
        moment->crumbling_count ? moment->crumbling[moment->crumbling_count - 1].ticks / BEAT_TICKS : -1,
    };
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(traits); i++) {
        hash = mix(hash, traits[i]);
    }
    return mix_movers(hash, moment, level);
}

static bool is_new(Search *search, uint64_t hash) {
    const uint32_t mark = (uint32_t)(hash >> 32) | 1;
    uint32_t slot = (uint32_t)hash % SEEN_SLOTS;
    while (search->seen[slot] && search->seen[slot] != mark) {
        slot = (slot + 1) % SEEN_SLOTS;
    }
    const bool unseen = !search->seen[slot];
    search->seen[slot] = mark;
    return unseen;
}

static Node follow(const Search *search, int parent, char beat) {
    const Node *from = &search->nodes[parent];
    Node node = {from->moment, parent, from->cost + (beat == from->beat ? 0 : CHANGE_COST), beat};
    const ActionSet keys = stickman_beat_keys(beat);
    const Figure *figure = &node.moment.figure;
    if ((keys & ACTION(ACTION_JUMP)) && !figure->jump_held) {
        node.cost += !figure->grounded && figure->coyote_ticks > 0 ? LATE_JUMP_COST : JUMP_COST;
    }
    for (int tick = 0; tick < BEAT_TICKS && !node.moment.dead && !node.moment.won; tick++) {
        stickman_advance(&node.moment, &search->setup, keys);
        const bool kicked = figure_just_kicked(figure);
        node.cost += TICK_COST + kicked * WALL_JUMP_COST;
        node.moment.dead |= kicked && search->def.shuns_wall_jumps;
    }
    return node;
}

static void add_node(Search *search, const Node *node) {
    search->nodes = reserve(search->nodes, &search->node_capacity, search->node_count + 1, sizeof *node);
    search->nodes[search->node_count++] = *node;
}

/* Queues what can follow the newest node. Only the parent and the beat are kept until its turn comes. */
static void expand(Search *search) {
    const int parent = search->node_count - 1;
    for (int beat = 0; beat < BEAT_KINDS; beat++) {
        if (BEAT_LETTERS[beat] == 'd' && !search->nodes[parent].moment.figure.grounded) {
            continue;
        }
        const Node node = follow(search, parent, BEAT_LETTERS[beat]);
        const Moment *moment = &node.moment;
        const bool lacks_gem = search->def.gem != ROUTE_TO_DOOR && !(moment->gems >> search->def.gem & 1);
        if (moment->dead || (moment->won && lacks_gem)) {
            continue;
        }
        const Estimate estimate = stickman_guide_estimate(&search->guide, moment);
        int priority = 0;
        if (!moment->won) {
            if (estimate.ticks < 0 || !is_new(search, likeness(moment, search->setup.level, estimate.place))) {
                continue;
            }
            /* Standing is counted apart, or the leaps through a tile would keep him from waiting in it. */
            const Figure *figure = &moment->figure;
            int *visits =
                &search->visits[mix(mix(0, estimate.place), figure->grounded + (figure->grounded && !figure->vx)) %
                                VISIT_SLOTS];
            const Temper *temper = &search->temper;
            priority = node.cost + estimate.ticks * temper->greed_percent + (*visits)++ * temper->boredom;
        }
        stickman_heap_push(&search->open, (HeapEntry){priority, parent * BEAT_KINDS + beat});
    }
}

static void begin_attempt(Search *search, int attempt) {
    search->attempt = attempt;
    search->temper = tempers[attempt];
    if (search->def.variation != 0) {
        Random random = random_from_seed((uint64_t)search->def.variation);
        search->temper.greed_percent = search->temper.greed_percent * random_int(&random, 60, 160) / 100;
        search->temper.boredom = search->temper.boredom * random_int(&random, 20, 300) / 100;
    }
}

Search *stickman_search_open(const GameLevel *level, const Moment *from, bool invincible, SearchDef def) {
    Search *search = allocate(sizeof *search);
    search->def = def;
    search->setup = (Setup){.level = level, .invincible = invincible, .caution = def.caution};
    search->guide = stickman_guide_open(level, def.gem);
    begin_attempt(search, def.patient ? 0 : 1);
    add_node(search, &(Node){.moment = *from, .parent = -1});
    return search;
}

static Route trace_back(const Search *search) {
    Route route = {0};
    for (const Node *node = &search->nodes[search->node_count - 1]; node->parent >= 0;
         node = &search->nodes[node->parent]) {
        bytes_append(&route, &node->beat, 1);
    }
    for (size_t i = 0; i < route.size / 2; i++) {
        const char late = route.data[i];
        route.data[i] = route.data[route.size - 1 - i];
        route.data[route.size - 1 - i] = late;
    }
    return route;
}

static SearchStatus try_again(Search *search) {
    if (search->attempt + 1 == COUNT_OF(tempers)) {
        return SEARCH_GAVE_UP;
    }
    begin_attempt(search, search->attempt + 1);
    search->node_count = 1;
    search->open.count = 0;
    memset(search->seen, 0, sizeof search->seen);
    memset(search->visits, 0, sizeof search->visits);
    return SEARCH_WORKING;
}

SearchStatus stickman_search_work(Search *search, int moments, Route *route) {
    if (!stickman_guide_prepare(&search->guide, moments * GUIDE_CELLS_PER_MOMENT)) {
        return SEARCH_WORKING;
    }
    for (; moments > 0; moments--) {
        expand(search);
        if (search->open.count == 0 || search->node_count >= search->temper.max_moments) {
            return try_again(search);
        }
        const int next = stickman_heap_pop(&search->open).item;
        const Node node = follow(search, next / BEAT_KINDS, BEAT_LETTERS[next % BEAT_KINDS]);
        add_node(search, &node);
        if (node.moment.won) {
            *route = trace_back(search);
            return SEARCH_FOUND;
        }
    }
    return SEARCH_WORKING;
}

void stickman_search_close(Search *search) {
    if (search) {
        stickman_guide_close(&search->guide);
        free(search->nodes);
        free(search->open.entries);
        free(search);
    }
}
