#include "app/play.h"

#include "app/store/file_records.h"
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
    return play->stage && play_is_stored(play) && !play->counted && play->stage->run->tick > 0;
}

void play_save(Play *play) {
    play->seconds_since_save = 0;
    if (is_unfinished(play) && play->saved_tick != play->stage->run->tick) {
        play->saved_tick = play->stage->run->tick;
        saves_write(play->app->store, play->stage->run, SAVE_CONTINUE);
    }
}

void play_free(Play *play) {
    play_save(play);
    if (play->app->play == play) {
        play->app->play = NULL;
    }
    stage_free(play->stage);
    timeline_free(play->timeline);
    free(play);
}

/* Of a level's unassisted runs that can still be replayed, the best, at its first tick; or NULL. */
static Run *open_best_run(const Play *play, const Level *level) {
    const Rules *rules = play->game->rules;
    if (!play->game->view->shows_ghost || level->source.index < 0 || play->options.bot) {
        return NULL;
    }
    Scores scores = scores_load(play->app->store, rules);
    const Board board = scores_ranked(&scores, rules, level->source.name, false);
    Replay replay = {0};
    Error only_means_no_ghost;
    for (int i = 0; i < board.count && !replay.run; i++) {
        if (board.list[i]->rules_version == rules->version) {
            scores_open_replay(play->app->store, rules, board.list[i], &replay, &only_means_no_ghost);
        }
    }
    scores_free(&scores);
    return replay.run;
}

/* Takes both runs. */
static void stage_run(Play *play, Run *run, Run *best) {
    App *app = play->app;
    const Recording *recording = &run->recording;
    stage_free(play->stage);
    timeline_free(play->timeline);
    Stage *stage = app_stage(app, play->game, run);
    *play = (Play){
        .app = app,
        .game = play->game,
        .options = play->options,
        .stage = stage,
        .timeline = timeline_new(run, TIMELINE_RECENT),
        .timeline_is_short = run->tick > 0 && run->replayable,
        .saved_tick = -1,
        .has_best = best != NULL,
        .watch = play->watch,
    };
    app->play = play;
    if (play->options.ghost == GHOST_SHOW_ME) {
        stage->ghost = ghost_new(run_start(recording->level, recording->seed, NULL), true);
    } else if (best && best->recording.seed == recording->seed &&
               (app->settings.ghost || play->options.ghost == GHOST_RACE_BEST)) {
        stage->ghost = ghost_new(best, false);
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
    Run *run = play->stage->run;
    /* The save goes last: if the program is killed in between, the run comes back but is not paid again. */
    profile_count_run(profile_of(play), run);
    if (run_is_over(run)) {
        play->placing = scores_add(play->app->store, run, settings_player_name(&play->app->settings));
        file_records_note(play->app->store, run);
    }
    saves_forget(play->app->store, run);
    play->counted = true;
}

/* The first save of a new run will push the unfinished one aside, and the one before that out for good. */
static void settle_earlier_runs(Play *play) {
    Store *store = play->app->store;
    const Rules *rules = play->game->rules;
    Run *left = rules->record || rules->reward ? saves_load(store, rules, SAVE_CONTINUE) : NULL;
    Run *dropped = left ? saves_load(store, rules, SAVE_PREVIOUS) : NULL;
    if (left) {
        profile_leave_runs(profile_of(play), left, dropped);
    }
    run_free(left);
    run_free(dropped);
}

/* A NULL loadout is drawn from the progress. */
static void start_with(Play *play, Level *level, const GameLoadout *loadout) {
    if (!play->stage && play_is_stored(play)) {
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
    stage_run(play, run, best);
}

void play_start(Play *play, Level *level) { start_with(play, level, NULL); }

void play_restart(Play *play) {
    const Recording *recording = &play->stage->run->recording;
    /* Where a win leads on to the same level, as on a ladder, a new loadout would be the next rung. */
    const int next = play_next_level(play);
    start_with(play, recording->level, next >= 0 && next == recording->level->source.index ? recording->loadout : NULL);
}

bool play_guards_restart(const Play *play) {
    return play->game->view->guards_restart && play->stage->run->tick >= SHORTEST_GUARDED_RUN;
}

void play_adopt(Play *play, Run *run) { stage_run(play, run, open_best_run(play, run->recording.level)); }

int play_next_level(const Play *play) {
    const Rules *rules = play->game->rules;
    const Run *run = play->stage->run;
    const int index = run->recording.level->source.index;
    const bool leads_on = rules->next_level && index >= 0 && run_summary(run).status == STATUS_WON;
    return leads_on ? rules->next_level(&profile_of(play)->progress, index) : -1;
}

static void follow_settings(Play *play) {
    const Settings *settings = &play->app->settings;
    stage_configure(play->stage, (EffectsOptions){true, settings->shake, settings->flashes});
}

static void step_with_player(Play *play) {
    App *app = play->app;
    Run *run = play->stage->run;
    run->assists.slowed = run->assists.slowed || app->settings.speed < 100;
    stage_step(play->stage,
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
    Stage *stage = play->stage;
    follow_settings(play);
    play->rewind_seconds = 0;
    const double speed = play->app->settings.speed / 100.0 * stage_pace(stage);
    for (int ticks = pacer_advance(&play->pacer, elapsed, speed); ticks > 0 && !run_is_over(stage->run); ticks--) {
        if (effects_take_hit_stop(stage->effects)) {
            stage_idle(stage);
            continue;
        }
        timeline_forget_after(play->timeline, stage->run->tick);
        if (!play->options.bot) {
            step_with_player(play);
        } else if (!stage_step_bot(stage)) {
            stage_idle(stage);
            break;
        }
        timeline_note(play->timeline, stage->run);
    }
    play->seconds_since_save += elapsed;
    if (play->seconds_since_save >= seconds_between_saves) {
        play_save(play);
    }
}

void play_idle(Play *play, float elapsed) {
    follow_settings(play);
    for (int ticks = pacer_advance(&play->pacer, elapsed, 1); ticks > 0; ticks--) {
        stage_idle(play->stage);
    }
}

static void simulate_the_past(Play *play) {
    Run *run = play->stage->run;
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
    Run *run = play->stage->run;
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
    stage_jumped(play->stage);
}

void play_draw(Play *play) { stage_present(play->stage, play->app->canvas, pacer_alpha(&play->pacer)); }
