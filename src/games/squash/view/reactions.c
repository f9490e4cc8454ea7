/* The answer to each event: a sound, some particles, and a note for the scene. */
#include "games/squash/assets.h"
#include "games/squash/rules/court.h"
#include "games/squash/rules/drill.h"
#include "games/squash/view/markings.h"
#include "games/squash/view/scene.h"

enum { LONG_RALLY = 8 };

static float pan_of(const Event *event) { return 0.6f * event->at.x / COURT_HALF_WIDTH; }

static void ball_sound(GameScene *scene, Effects *effects, const Asset *sound, SoundStyle style) {
    effects_sound(effects, sound, style);
    scene->sound = sound;
}

static void ring(Effects *effects, Vec2 at, float radius, Color color) {
    effects_burst(effects, (Burst){.shape = PARTICLE_RING, .at = at, .size = radius, .life = 14, .color = color});
}

static void sparks(Effects *effects, Vec2 at, int count, float speed, Color color) {
    effects_burst(effects, (Burst){.shape = PARTICLE_SPARK,
                                   .count = count,
                                   .at = at,
                                   .speed = speed,
                                   .drag = 0.12f,
                                   .size = 3,
                                   .life = 15,
                                   .color = color,
                                   .other_color = COLOR_WHITE});
}

static void remark(const GameScene *scene, Effects *effects, const GameState *state, int side, const char *text,
                   Color color) {
    const Vec2 crown = squash_figure_crown(state->players[side].who, &scene->actors[side].pose);
    effects_float_text(effects, vec(crown.x, crown.y - 18), text, 26, color);
}

static const char *mistiming(const GameState *state, int side, Vec2 ball) {
    return ball.y < state->players[side].racket.at.y ? tr("Early") : tr("Late");
}

static void on_hit(GameScene *scene, Effects *effects, const GameState *state, const Event *event) {
    const Ball *ball = &state->ball;
    const int side = event->detail;
    const Player *player = &state->players[side];
    const Vec2 at = squash_ball_on_screen(event->at, event->amount);
    const bool perfect = ball->power == 1;
    const bool smash = perfect && ball->shot == SHOT_DRIVE;
    static const float shot_semitones[SHOT_COUNT] = {[SHOT_LOB] = -4, [SHOT_DROP] = 5};
    squash_actor_strike(&scene->actors[side], player, event->at, event->amount);
    scene->last_hit_moment = scene->moments;
    scene->rally_pop = 1;
    ball_sound(scene, effects, smash ? &squash_sound_smash : &squash_sound_hit,
               (SoundStyle){.semitones = shot_semitones[ball->shot] + 3 * (ball->pace - 1),
                            .pan = pan_of(event),
                            .quieter = 0.4f * (1 - ball->power)});
    effects_burst(effects, (Burst){.shape = PARTICLE_SPRITE,
                                   .art = &squash_art_impact,
                                   .at = at,
                                   .size = perfect ? 46.0f : 28.0f,
                                   .life = 7,
                                   .color = perfect ? COLOR_YELLOW_LIGHT : COLOR_WHITE,
                                   .layer = LAYER_ACTORS});
    ring(effects, at, 26 + 26 * ball->power, perfect ? COLOR_YELLOW : COLOR_WHITE);
    sparks(effects, at, perfect ? 12 : 5, 5 + 6 * ball->power,
           perfect ? COLOR_YELLOW : squash_shot_look(ball->shot)->color);
    if (!is_person(player->who)) {
        return;
    }
    if (perfect) {
        effects_hit_stop(effects, smash ? 4 : 2);
        effects_shake(effects, smash ? 4 : 0);
        remark(scene, effects, state, side, tr("Perfect!"), COLOR_YELLOW);
    } else if (ball->power < SERVE_POWER) {
        remark(scene, effects, state, side, mistiming(state, side, event->at), COLOR_CREAM);
    }
}

static void on_whiff(const GameScene *scene, Effects *effects, const GameState *state, const Event *event) {
    const Player *player = &state->players[event->detail];
    const Vec2 gap = vec_sub(event->at, player->racket.at);
    if (!state->ball.returning || vec_length(gap) > 4 * RACKET_HALF_DEPTH) {
        return;
    }
    const char *why = gap.y < 0 ? tr("Too early") : tr("Too late");
    if (event->amount > REACH_HEIGHT) {
        why = tr("Too high");
    } else if (fabsf(gap.x) > build_of(player).reach && fabsf(gap.y) <= 2 * RACKET_HALF_DEPTH &&
               state->flaw != FLAW_LATE) {
        why = tr("Out of reach");
    }
    remark(scene, effects, state, event->detail, why, COLOR_RED_LIGHT);
}

static void on_front_wall(GameScene *scene, Effects *effects, const Ball *ball, const Event *event) {
    const Vec2 at = squash_ball_on_screen(event->at, event->amount);
    const float force = ball->shot == SHOT_DRIVE ? 0.5f + 0.5f * ball->power : 0.25f;
    scene->smudges[scene->smudge_count++ % MAX_SMUDGES] = at;
    ball_sound(scene, effects, &squash_sound_wall, (SoundStyle){.pan = pan_of(event), .quieter = 0.6f * (1 - force)});
    ring(effects, at, 16 + 30 * force, squash_shot_look(ball->shot)->color);
    sparks(effects, at, (int)(7 * force), 6, COLOR_SLATE);
}

static void on_point(GameScene *scene, Effects *effects, const Frame *frame, const Event *event) {
    const GameState *state = frame->current;
    const bool alone = frame->level->mode == MODE_RALLY;
    const bool welcome = !alone && is_person(state->players[event->detail].who);
    scene->last_point_moment = scene->moments;
    const Asset *jingle = state->decided == STAKE_POINT ? &squash_sound_point_won : &squash_sound_fanfare;
    effects_sound(effects, welcome ? jingle : &squash_sound_point_lost, (SoundStyle){0});
    if (state->ending != ENDING_TIN) {
        ring(effects, court_to_screen(event->at, 0), 50, COLOR_RED);
    }
    if (!alone) {
        scene->score_pops[event->detail] = 1;
        scene->excitement = welcome || state->rally >= LONG_RALLY || state->decided != STAKE_POINT ? 1 : 0.45f;
        effects_sound(effects, &squash_sound_applause, (SoundStyle){.quieter = 1.15f - scene->excitement});
    }
}

static void on_target(GameScene *scene, Effects *effects, const Drill *drill, const Event *event) {
    static const float scale[TOP_MULTIPLIER + 1] = {0, 0, 2, 4, 7, 9};
    const Target target = scene->targets[event->detail];
    const Vec2 at = squash_target_centre(target);
    const Color color = target.golden ? COLOR_YELLOW : squash_shot_look(target.shot)->color;
    scene->target_gaps[event->detail] = 1;
    scene->score_pops[SIDE_HOME] = 1;
    scene->excitement = target.golden ? 1 : 0.5f;
    effects_sound(effects, &squash_sound_target,
                  (SoundStyle){.semitones = scale[min_int(drill->streak, TOP_MULTIPLIER)], .pan = pan_of(event)});
    effects_burst(effects, (Burst){.shape = PARTICLE_CHIP,
                                   .count = 18,
                                   .at = at,
                                   .scatter = 30,
                                   .speed = 4.5f,
                                   .gravity = 0.28f,
                                   .spin = 0.3f,
                                   .size = 7,
                                   .life = 38,
                                   .color = color,
                                   .other_color = COLOR_CREAM});
    effects_float_text(effects, vec(at.x, at.y + 10), phrase("+%d", (int)event->amount).text, 28,
                       color_mix(color, COLOR_WHITE, 0.6f));
    effects_shake(effects, 3);
    if (target.golden) {
        effects_sound(effects, &squash_sound_point_won, (SoundStyle){0});
        effects_float_text(effects, vec(at.x, at.y + 46),
                           phrase(tr("+%d s"), GOLDEN_TARGET_TICKS / TICKS_PER_SECOND).text, 22, COLOR_CREAM);
    }
}

void squash_scene_react(GameScene *scene, Effects *effects, const Frame *frame, const Event *event) {
    const GameState *state = frame->current;
    const Vec2 at = squash_ball_on_screen(event->at, event->amount);
    switch ((EventKind)event->kind) {
    case EVENT_SWING:
        scene->actors[event->detail].pose.sweep = -0.9f;
        effects_sound(effects, &squash_sound_swish, (SoundStyle){.pan = pan_of(event), .quieter = 0.3f});
        break;
    case EVENT_HIT:
        on_hit(scene, effects, state, event);
        break;
    case EVENT_WHIFF:
        on_whiff(scene, effects, state, event);
        break;
    case EVENT_FRONT_WALL:
        on_front_wall(scene, effects, &state->ball, event);
        break;
    case EVENT_SIDE_WALL:
        ball_sound(scene, effects, &squash_sound_wall,
                   (SoundStyle){.semitones = 6, .pan = pan_of(event), .quieter = 0.5f});
        ring(effects, at, 24, COLOR_WHITE);
        break;
    case EVENT_FLOOR:
        ball_sound(scene, effects, &squash_sound_bounce, (SoundStyle){.pan = pan_of(event), .quieter = 0.3f});
        effects_burst(effects, (Burst){.shape = PARTICLE_PUFF,
                                       .count = 3,
                                       .at = court_to_screen(event->at, 0),
                                       .speed = 0.9f,
                                       .size = 8,
                                       .life = 16,
                                       .color = color_fade(COLOR_WHITE, 0.7f),
                                       .layer = LAYER_ACTORS - 1});
        break;
    case EVENT_TIN:
        ball_sound(scene, effects, &squash_sound_tin, (SoundStyle){.pan = pan_of(event)});
        sparks(effects, at, 14, 8, COLOR_RED);
        effects_shake(effects, 5);
        break;
    case EVENT_POINT:
        on_point(scene, effects, frame, event);
        break;
    case EVENT_TARGET:
        on_target(scene, effects, &state->drill, event);
        break;
    case EVENT_CLOCK:
        effects_sound(effects, &squash_sound_clock, (SoundStyle){.semitones = event->detail == 0 ? 7 : 0});
        break;
    }
}
