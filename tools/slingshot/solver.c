#include "tools/slingshot/solver.h"

#include "base/memory.h"

enum {
    PROPOSALS = 120, /* for each bird */
    ROUGH_PROPOSALS = 36,
    ROUGH_PIXELS = 12, /* how far from a rough shot they stray */
    ROUGH_TICKS = 8,
    FINALISTS = 5,
    REFINEMENTS = 8,
    LIKE_PIXELS = 25,
    HAND_ERRORS = 8, /* the ways in which a hand slips */
    HAND_ERROR_PIXELS = 2,
    SLIPS_TO_SURVIVE = 7,
    HANDS = HAND_ERRORS + 1, /* the last is steady */
};

/* A lob is slow to watch and leaves the screen, so it makes a poor hint. */
static const float win_merit = 3000, lob_cost = 1200;

typedef struct {
    Shot shot;
    float merit;
} Candidate;

/* The level as each hand has left it. */
typedef struct {
    const GameLevel *level;
    Arena arenas[HANDS], scratch;
    int turn;
    BirdKind bird;
    const Shot *shunned; /* NULL unless the search is for another way */
    Random random;
} Attempt;

/* The pull is off sideways, up or down, or both, and the press comes a tick early or late. */
static Shot slip(Shot shot, int error) {
    static const int slips[HAND_ERRORS][3] = {{1, 0, 1},  {-1, 0, -1}, {0, 1, -1}, {0, -1, 1},
                                              {1, 1, -1}, {-1, -1, 1}, {-1, 1, 1}, {1, -1, -1}};
    shot.pull_x += slips[error][0] * HAND_ERROR_PIXELS;
    shot.pull_y += slips[error][1] * HAND_ERROR_PIXELS;
    shot.ability_tick += shot.ability_tick > 1 ? slips[error][2] : 0;
    return shot;
}

static void play_hand(const Attempt *attempt, Arena *arena, Shot shot, int hand) {
    if (arena->pigs_left > 0) {
        sling_play_shot(attempt->level, arena, attempt->bird, hand < HAND_ERRORS ? slip(shot, hand) : shot);
    }
}

static float try_hand(Attempt *attempt, Shot shot, int hand) {
    sling_arena_copy(&attempt->scratch, &attempt->arenas[hand]);
    play_hand(attempt, &attempt->scratch, shot, hand);
    const float steepness = 1 - fraction(fabsf(sling_shot_aim(shot).angle - PI / 2), 0, PI / 4);
    return sling_merit(attempt->level, &attempt->scratch) + (attempt->scratch.pigs_left == 0 ? win_merit : 0) -
           steepness * lob_cost;
}

static void keep_better(Attempt *attempt, Shot shot, Candidate *best) {
    float merit = 0;
    for (int hand = 0; hand < HANDS; hand++) {
        merit += try_hand(attempt, shot, hand);
    }
    if (merit > best->merit) {
        *best = (Candidate){shot, merit};
    }
}

/* Keeps the list in order, best first. */
static void offer(Candidate *finalists, Candidate candidate) {
    for (int i = 0; i < FINALISTS; i++) {
        if (candidate.merit > finalists[i].merit) {
            const Candidate displaced = finalists[i];
            finalists[i] = candidate;
            candidate = displaced;
        }
    }
}

static Shot nudge(Shot shot, int pixels, int ticks, Random *random) {
    shot.pull_x += random_int(random, -pixels, pixels);
    shot.pull_y += random_int(random, -pixels, pixels);
    shot.ability_tick += shot.ability_tick > ticks + 1 ? random_int(random, -ticks, ticks) : 0;
    return shot;
}

static bool is_like(Shot a, Shot b) {
    return vec_distance(sling_pull_from_aim(sling_shot_aim(a)), sling_pull_from_aim(sling_shot_aim(b))) < LIKE_PIXELS;
}

/* `rough` may be NULL. */
static Shot choose_shot(Attempt *attempt, const Shot *rough) {
    Candidate finalists[FINALISTS], best = {.merit = -INFINITY};
    for (int i = 0; i < FINALISTS; i++) {
        finalists[i] = best;
    }
    for (int i = 0; i < (rough ? ROUGH_PROPOSALS : PROPOSALS); i++) {
        const Shot shot =
            rough
                ? nudge(*rough, i * ROUGH_PIXELS / ROUGH_PROPOSALS, i * ROUGH_TICKS / ROUGH_PROPOSALS, &attempt->random)
                : sling_propose_shot(attempt->level, &attempt->arenas[HAND_ERRORS], attempt->bird, &attempt->random);
        if (attempt->shunned && is_like(shot, *attempt->shunned)) {
            continue;
        }
        const Candidate candidate = {shot, try_hand(attempt, shot, HAND_ERRORS)};
        /* A first bird that wins by itself has most likely set off the same machine from another side. */
        if (!attempt->shunned || attempt->turn > 0 || attempt->scratch.pigs_left > 0) {
            offer(finalists, candidate);
        }
    }
    if (attempt->shunned) {
        return finalists[0].shot;
    }
    for (int i = 0; i < FINALISTS; i++) {
        keep_better(attempt, finalists[i].shot, &best);
    }
    for (int i = 0; i < REFINEMENTS; i++) {
        keep_better(attempt, nudge(best.shot, 3, 3, &attempt->random), &best);
    }
    return best.shot;
}

/* A press that comes too late does nothing, and a hint must not show one. */
static Shot without_idle_press(const Attempt *attempt, Shot shot) {
    World *world =
        sling_world_launch(attempt->level, &attempt->arenas[HAND_ERRORS], attempt->bird, sling_shot_aim(shot));
    const Flight *flight = sling_world_flight(world);
    while (!flight->over && flight->ticks < shot.ability_tick) {
        sling_world_step_planned(world, shot.ability_tick);
    }
    shot.ability_tick = flight->ability_tick;
    sling_world_free(world);
    return shot;
}

typedef enum { GUIDE_EXACT, GUIDE_ROUGH, GUIDE_SHUNNED } Guidance;

static Win attempt_level(const GameLevel *level, const Win *guide, Guidance guidance, uint64_t seed) {
    Attempt *attempt = allocate(sizeof *attempt);
    attempt->level = level;
    attempt->shunned = guidance == GUIDE_SHUNNED ? &guide->shots[0] : NULL;
    attempt->random = random_from_seed(seed);
    for (int hand = 0; hand < HANDS; hand++) {
        sling_arena_copy(&attempt->arenas[hand], &level->settled);
    }
    const Arena *steady = &attempt->arenas[HAND_ERRORS];
    Win win = {0};
    while (steady->pigs_left > 0 && win.shot_count < level->layout.bird_count) {
        attempt->turn = win.shot_count;
        attempt->bird = level->layout.birds[win.shot_count];
        const Shot *given =
            win.shot_count < guide->shot_count && !attempt->shunned ? &guide->shots[win.shot_count] : NULL;
        const Shot shot =
            without_idle_press(attempt, given && guidance == GUIDE_EXACT ? *given : choose_shot(attempt, given));
        win.shots[win.shot_count++] = shot;
        for (int hand = 0; hand < HANDS; hand++) {
            play_hand(attempt, &attempt->arenas[hand], shot, hand);
        }
    }
    win.score = steady->score + (level->layout.bird_count - win.shot_count) * BIRD_POINTS;
    const bool won = steady->pigs_left == 0;
    free(attempt);
    return won ? win : (Win){0};
}

Win sling_finish_win(const GameLevel *level, const Win *opening, uint64_t seed) {
    return attempt_level(level, opening, GUIDE_EXACT, seed);
}

Win sling_polish_win(const GameLevel *level, const Win *rough, uint64_t seed) {
    return attempt_level(level, rough, GUIDE_ROUGH, seed);
}

Win sling_find_other_win(const GameLevel *level, const Win *usual, uint64_t seed) {
    return attempt_level(level, usual, GUIDE_SHUNNED, seed);
}

int sling_steadiness_of(const GameLevel *level, const Win *win) {
    Arena *arena = allocate(sizeof *arena);
    Random random = random_from_seed(1);
    int survived = 0, wins = 0;
    for (int game = 0; game < HAND_ERRORS + (survived < SLIPS_TO_SURVIVE ? 0 : SHAKY_GAMES); game++) {
        const bool fixed = game < HAND_ERRORS;
        sling_arena_copy(arena, &level->settled);
        for (int i = 0; i < win->shot_count && arena->pigs_left > 0; i++) {
            sling_play_shot(level, arena, level->layout.birds[i],
                            fixed ? slip(win->shots[i], game) : nudge(win->shots[i], HAND_ERROR_PIXELS, 1, &random));
        }
        survived += fixed && arena->pigs_left == 0;
        wins += !fixed && arena->pigs_left == 0;
    }
    free(arena);
    return wins;
}
