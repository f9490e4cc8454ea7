#include "app/screens/play.h"

#include "app/player/file_records.h"
#include "base/memory.h"
#include "platform/clock.h"

static const float seconds_between_saves = 3;
enum { SHORTEST_GUARDED_RUN = 10 * TICKS_PER_SECOND };

Play *play_new(App *app, const Game *game, PlayOptions options) {
    Play *play = allocate(sizeof *play);
    *play = (Play){.app = app, .game = game, .options = options};
    return play;
}

static Profile *profile_of(const Play *play) { return app_profile(play->app, play->game); }

static bool is_unfinished(const Play *play) {
    return play->showing && play_is_stored(play) && !play->counted && play->showing->run->tick > 0;
}

void play_save(Play *play) {
    play->seconds_since_save = 0;
    if (is_unfinished(play) && play->saved_tick != play->showing->run->tick) {
        play->saved_tick = play->showing->run->tick;
        saves_write(play->app->storage, play->showing->run, SAVE_CONTINUE);
    }
}

void play_free(Play *play) {
    play_save(play);
    if (play->app->play == play) {
        play->app->play = NULL;
    }
    showing_free(play->showing);
    timeline_free(play->timeline);
    free(play);
}

/* Of a level's unassisted runs that can still be replayed, the best, at its first tick; or NULL. */
static Run *open_best_run(const Play *play, const Level *level) {
    const Rules *rules = play->game->rules;
    if (!play->game->view->manners.shows_ghost || level->source.index < 0 || play->options.bot) {
        return NULL;
    }
    Rankings scores = rankings_load(play->app->storage, rules);
    const Board board = rankings_board(&scores, rules, level->source.name, false);
    Replay replay = {0};
    Error only_means_no_ghost;
    for (int i = 0; i < board.count && !replay.run; i++) {
        if (rules_can_replay(rules, board.list[i]->rules_version)) {
            rankings_open_replay(play->app->storage, rules, board.list[i], &replay, &only_means_no_ghost);
        }
    }
    rankings_free(&scores);
    return replay.run;
}

/* Takes both runs. */
static void showing_run(Play *play, Run *run, Run *best) {
    App *app = play->app;
    const Recording *recording = &run->recording;
    showing_free(play->showing);
    timeline_free(play->timeline);
    Showing *showing = app_showing(app, play->game, run);
    *play = (Play){
        .app = app,
        .game = play->game,
        .options = play->options,
        .showing = showing,
        .timeline = timeline_new(run, TIMELINE_RECENT),
        .timeline_is_short = run->tick > 0 && run->replayable,
        .saved_tick = -1,
        .has_best = best != NULL,
        .watch = play->watch,
    };
    app->play = play;
    if (play->options.ghost == GHOST_SHOW_ME) {
        showing->ghost = ghost_new(run_start_as_read(recording->level, recording->seed, NULL), true);
    } else if (best && best->recording.seed == recording->seed &&
               (app->settings.ghost || play->options.ghost == GHOST_RACE_BEST)) {
        showing->ghost = ghost_new(best, false);
        return;
    }
    run_free(best);
}

static uint32_t choose_seed(const Play *play, const Level *level, const Run *best) {
    const SeedKind kind = level->source.index >= 0 ? play->game->rules->levels[level->source.index].seed : SEED_FIXED;
    if (best && play->options.ghost == GHOST_RACE_BEST) {
        return best->recording.seed;
    }
    if (play->options.seed_chosen) {
        return play->options.seed;
    }
    return kind == SEED_FIXED ? 1 : kind == SEED_DAILY ? (uint32_t)clock_today() : (uint32_t)clock_unique_bits();
}

static void count_run(Play *play) {
    Run *run = play->showing->run;
    /* The save goes last: if the program is killed in between, the run comes back but is not paid again. */
    profile_count_run(profile_of(play), run);
    if (run_is_over(run)) {
        play->placing = rankings_add(play->app->storage, run, settings_player_name(&play->app->settings));
        file_records_note(play->app->storage, run);
    }
    saves_forget(play->app->storage, run);
    play->counted = true;
}

/* The first save of a new run will push the unfinished one aside, and the one before that out for good. */
static void settle_earlier_runs(Play *play) {
    Storage *storage = play->app->storage;
    const Rules *rules = play->game->rules;
    Run *left = career_of(rules)->record || career_of(rules)->reward ? saves_load(storage, rules, SAVE_CONTINUE) : NULL;
    Run *dropped = left ? saves_load(storage, rules, SAVE_PREVIOUS) : NULL;
    if (left) {
        profile_leave_runs(profile_of(play), left, dropped);
    }
    run_free(left);
    run_free(dropped);
}

/* A NULL loadout is drawn from the progress. */
static void start_with(Play *play, Level *level, const GameLoadout *loadout) {
    if (!play->showing && play_is_stored(play)) {
        settle_earlier_runs(play);
    }
    if (is_unfinished(play)) {
        count_run(play);
    }
    Run *best = open_best_run(play, level);
    const uint32_t seed = choose_seed(play, level, best);
    Run *run = loadout || play->options.bot ? run_start(level, seed, loadout)
                                            : progress_start_run(&profile_of(play)->progress, level, seed);
    run->id = clock_unique_bits();
    showing_run(play, run, best);
}

void play_start(Play *play, Level *level) { start_with(play, level, NULL); }

void play_restart(Play *play) {
    const Recording *recording = &play->showing->run->recording;
    /* Where a win leads on to the same level, as on a ladder, a new loadout would be the next rung. */
    const int next = play_next_level(play);
    start_with(play, recording->level, next >= 0 && next == recording->level->source.index ? recording->loadout : NULL);
}

bool play_guards_restart(const Play *play) {
    return play->game->view->manners.guards_restart && play->showing->run->tick >= SHORTEST_GUARDED_RUN;
}

void play_adopt(Play *play, Run *run) { showing_run(play, run, open_best_run(play, run->recording.level)); }

int play_next_level(const Play *play) {
    const Rules *rules = play->game->rules;
    const Run *run = play->showing->run;
    const int index = run->recording.level->source.index;
    const bool leads_on = career_of(rules)->next_level && index >= 0 && run_summary(run).status == STATUS_WON;
    return leads_on ? career_of(rules)->next_level(&profile_of(play)->progress, index) : -1;
}

static void follow_settings(Play *play) {
    const Settings *settings = &play->app->settings;
    showing_configure(play->showing, (EffectsOptions){true, settings->shake, settings->flashes});
}

static void step_with_player(Play *play) {
    App *app = play->app;
    Run *run = play->showing->run;
    run->assists.slowed = run->assists.slowed || app->settings.speed < 100;
    showing_step(play->showing,
                 game_input_sample(&app->game_input, &app->settings.bindings, game_index(play->game), run->input));
    if (!play_is_stored(play)) {
        return;
    }
    if (run_is_over(run)) {
        count_run(play);
    } else if (run->tick % TICKS_PER_SECOND == 0) {
        profile_award_early(profile_of(play), run);
    }
}

void play_advance(Play *play, float elapsed) {
    Showing *showing = play->showing;
    follow_settings(play);
    play->rewind_seconds = 0;
    const double speed = play->app->settings.speed / 100.0 * showing_pace(showing);
    for (int ticks = pacer_advance(&play->pacer, elapsed, speed); ticks > 0 && !run_is_over(showing->run); ticks--) {
        if (effects_take_hit_stop(showing->effects)) {
            showing_idle(showing);
            continue;
        }
        timeline_forget_after(play->timeline, showing->run->tick);
        if (!play->options.bot) {
            step_with_player(play);
        } else if (!showing_step_bot(showing)) {
            showing_idle(showing);
            break;
        }
        timeline_note(play->timeline, showing->run);
    }
    play->seconds_since_save += elapsed;
    if (play->seconds_since_save >= seconds_between_saves) {
        play_save(play);
    }
}

void play_idle(Play *play, float elapsed) {
    follow_settings(play);
    for (int ticks = pacer_advance(&play->pacer, elapsed, 1); ticks > 0; ticks--) {
        showing_idle(play->showing);
    }
}

static void simulate_the_past(Play *play) {
    Run *run = play->showing->run;
    const int tick = run->tick;
    timeline_free(play->timeline);
    run_return_to_start(run);
    play->timeline = timeline_new(run, TIMELINE_RECENT);
    while (run->tick < tick && run_step_recorded(run)) {
        timeline_note(play->timeline, run);
    }
    play->timeline_is_short = false;
}

void play_rewind(Play *play, float elapsed) {
    Run *run = play->showing->run;
    /* It starts at the speed of play, for precision, and gathers pace. */
    play->rewind_seconds += elapsed;
    const int ticks = pacer_advance(&play->pacer, elapsed, lerp(1, 4, fraction(play->rewind_seconds, 0.4f, 2.5f)));
    if (run->tick - ticks < timeline_start(play->timeline) && play->timeline_is_short) {
        simulate_the_past(play);
    }
    if (ticks == 0 || run->tick <= timeline_start(play->timeline)) {
        return;
    }
    if (play->counted) {
        profile_take_back_run(profile_of(play));
        play->counted = false;
    }
    timeline_seek(play->timeline, run, run->tick - ticks);
    run->assists.rewound = true;
    play->saved_tick = -1;
    showing_jumped(play->showing);
}

void play_draw(Play *play) { showing_present(play->showing, play->app->canvas, pacer_alpha(&play->pacer)); }
