/* Finds the stored wins: slingshot_solve WINS.json [LEVEL...]
 *
 * It searches real shots, a level to a core, and rewrites those levels' entries (all, if none is named). Each
 * shot is chosen for how it does across the exact aim and every slip of the hand at once, so that the win it
 * ends with is one a person can repeat. The answer does not depend on the number of cores. */
#include "base/memory.h"
#include "core/level.h"
#include "games/slingshot/rules/campaign.h"
#include "tools/slingshot/model_player.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum {
    ATTEMPTS = 16,
    EXACTING_ATTEMPTS = 3, /* that hold out for a VERY_STEADY win */
    PROPOSALS = 160,       /* for each bird */
    FINALISTS = 8,
    REFINEMENTS = 14,
    SHAKY_GAMES = 30,
    STEADY = 22,
    VERY_STEADY = 27,
    RANDOM_GAMES = 100,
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
    BirdKind bird;
    Random random;
} Attempt;

typedef struct {
    Level *level;
    Win win;
    int steadiness;
} Job;

typedef struct {
    Job jobs[CAMPAIGN_LEVELS];
    int count;
    atomic_int next;
} Queue;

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
    const float steepness = fraction(sling_shot_aim(shot).angle, PI / 4, PI / 2);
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

static Shot choose_shot(Attempt *attempt) {
    Candidate finalists[FINALISTS], best = {.merit = -INFINITY};
    for (int i = 0; i < FINALISTS; i++) {
        finalists[i] = best;
    }
    for (int i = 0; i < PROPOSALS; i++) {
        const Shot shot =
            sling_propose_shot(attempt->level, &attempt->arenas[HAND_ERRORS], attempt->bird, &attempt->random);
        offer(finalists, (Candidate){shot, try_hand(attempt, shot, HAND_ERRORS)});
    }
    for (int i = 0; i < FINALISTS; i++) {
        keep_better(attempt, finalists[i].shot, &best);
    }
    for (int i = 0; i < REFINEMENTS; i++) {
        Shot near = best.shot;
        near.pull_x += random_int(&attempt->random, -3, 3);
        near.pull_y += random_int(&attempt->random, -3, 3);
        near.ability_tick += near.ability_tick > 4 ? random_int(&attempt->random, -3, 3) : 0;
        keep_better(attempt, near, &best);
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

/* Plays the opening's shots, and searches from there. No shots if the birds ran out. */
static Win attempt_level(const GameLevel *level, const Win *opening, uint64_t seed) {
    Attempt *attempt = allocate(sizeof *attempt);
    attempt->level = level;
    attempt->random = random_from_seed(seed);
    for (int hand = 0; hand < HANDS; hand++) {
        sling_arena_copy(&attempt->arenas[hand], &level->settled);
    }
    const Arena *steady = &attempt->arenas[HAND_ERRORS];
    Win win = {0};
    while (steady->pigs_left > 0 && win.shot_count < level->layout.bird_count) {
        attempt->bird = level->layout.birds[win.shot_count];
        const Shot shot = without_idle_press(
            attempt, win.shot_count < opening->shot_count ? opening->shots[win.shot_count] : choose_shot(attempt));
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

static Shot shake(Shot shot, Random *random) {
    shot.pull_x += random_int(random, -HAND_ERROR_PIXELS, HAND_ERROR_PIXELS);
    shot.pull_y += random_int(random, -HAND_ERROR_PIXELS, HAND_ERROR_PIXELS);
    shot.ability_tick += shot.ability_tick > 1 ? random_int(random, -1, 1) : 0;
    return shot;
}

/* Of SHAKY_GAMES, how many it wins; none if it fails the fixed slips, which are played first. */
static int steadiness(const GameLevel *level, const Win *win) {
    Arena *arena = allocate(sizeof *arena);
    Random random = random_from_seed(1);
    int survived = 0, wins = 0;
    for (int game = 0; game < HAND_ERRORS + (survived < SLIPS_TO_SURVIVE ? 0 : SHAKY_GAMES); game++) {
        const bool fixed = game < HAND_ERRORS;
        sling_arena_copy(arena, &level->settled);
        for (int i = 0; i < win->shot_count && arena->pigs_left > 0; i++) {
            sling_play_shot(level, arena, level->layout.birds[i],
                            fixed ? slip(win->shots[i], game) : shake(win->shots[i], &random));
        }
        survived += fixed && arena->pigs_left == 0;
        wins += !fixed && arena->pigs_left == 0;
    }
    free(arena);
    return wins;
}

static void solve(Job *job) {
    const GameLevel *level = job->level->content;
    for (int i = 0; i < ATTEMPTS && job->steadiness < (i < EXACTING_ATTEMPTS ? VERY_STEADY : STEADY); i++) {
        /* The stored win comes first, so that one which still holds is never replaced by a worse. */
        const Win win = attempt_level(level, i == 0 ? &level->win : &(Win){0}, (uint64_t)i);
        const int wins = steadiness(level, &win);
        if (wins > job->steadiness || job->win.shot_count == 0) {
            job->win = win;
            job->steadiness = wins;
        }
    }
    Random random = random_from_seed(1);
    int random_wins = 0;
    for (int i = 0; i < RANDOM_GAMES; i++) {
        random_wins += sling_play_at_random(level, &random);
    }
    printf("%-12s %d of %d birds, score %4d; a shaky hand wins %2d of %d, random shots %2d of %d\n",
           job->level->source.name, job->win.shot_count, level->layout.bird_count, job->win.score, job->steadiness,
           SHAKY_GAMES, random_wins, RANDOM_GAMES);
    (void)fflush(stdout);
}

static void *work(void *data) {
    Queue *queue = data;
    for (int i = queue->next++; i < queue->count; i = queue->next++) {
        solve(&queue->jobs[i]);
    }
    return NULL;
}

static void solve_on_all_cores(Queue *queue) {
    pthread_t helpers[CAMPAIGN_LEVELS];
    const int wanted = min_int((int)sysconf(_SC_NPROCESSORS_ONLN), queue->count) - 1;
    int started = 0;
    while (started < wanted && pthread_create(&helpers[started], NULL, work, queue) == 0) {
        started++;
    }
    work(queue);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
}

/* One level to a line, in the campaign's order. */
static bool write_wins(const char *path, cJSON *wins, const Queue *queue, Error *error) {
    for (int i = 0; i < queue->count; i++) {
        const char *name = queue->jobs[i].level->source.name;
        cJSON_DeleteItemFromObjectCaseSensitive(wins, name);
        cJSON_AddItemToObject(wins, name, fields_to_json(sling_win_fields, &queue->jobs[i].win));
    }
    Bytes text = {0};
    bytes_format(&text, "{");
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        char *entry = cJSON_PrintUnformatted(cJSON_GetObjectItemCaseSensitive(wins, sling_levels[i].name));
        if (entry) {
            bytes_format(&text, "%s\n  \"%s\": %s", text.size > 1 ? "," : "", sling_levels[i].name, entry);
        }
        cJSON_free(entry);
    }
    bytes_format(&text, "\n}\n");
    const bool written = file_write(path, &text, NULL, error);
    bytes_free(&text);
    return written;
}

static bool queue_level(Queue *queue, const char *name, Error *error) {
    if (level_find(&slingshot_rules, name) < 0) {
        return fail(error, "no built-in level is named '%s'", name);
    }
    Level *level = level_open(&slingshot_rules, name, error);
    queue->jobs[queue->count++].level = level;
    return level != NULL;
}

static bool solve_levels(const char *path, char *const *names, int name_count, Error *error) {
    static Queue queue;
    for (int i = 0; i < (name_count > 0 ? name_count : CAMPAIGN_LEVELS); i++) {
        if (!queue_level(&queue, name_count > 0 ? names[i] : sling_levels[i].name, error)) {
            return false;
        }
    }
    cJSON *wins = json_read_file(path, error);
    if (!wins) {
        return false;
    }
    solve_on_all_cores(&queue);
    bool done = write_wins(path, wins, &queue, error);
    cJSON_Delete(wins);
    for (int i = 0; i < queue.count; i++) {
        if (done && queue.jobs[i].steadiness < STEADY) {
            done = fail(error, "no steady win was found for '%s'", queue.jobs[i].level->source.name);
        }
        level_release(queue.jobs[i].level);
    }
    return done;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > 2 + CAMPAIGN_LEVELS) {
        (void)fprintf(stderr, "usage: %s WINS.json [LEVEL...]\n", argv[0]);
        return 2;
    }
    Error error;
    if (!solve_levels(argv[1], argv + 2, argc - 2, &error)) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    return 0;
}
