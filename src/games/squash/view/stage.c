/* Draws play: the live moment, or the replay's. */
#include "games/squash/assets.h"
#include "games/squash/rules/court.h"
#include "games/squash/view/arena.h"
#include "games/squash/view/markings.h"
#include "games/squash/view/scene.h"
#include "games/squash/view/scoreboard.h"
#include "media/shapes.h"

#define REPLAY_ZOOM 1.4f
enum { TRAIL_MOMENTS = 11, CAMERA_MOMENTS = 30, SHOWN_RALLY = 3 };

static Moment blend(const Moment *from, const Moment *to, float t) {
    Moment moment = *to;
    /* A new serve's ball has not flown there. */
    if (to->phase != PHASE_SERVE || from->phase == PHASE_SERVE) {
        moment.ball.at = vec_lerp(from->ball.at, to->ball.at, t);
        moment.ball.height = lerp(from->ball.height, to->ball.height, t);
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        moment.rackets[side] = vec_lerp(from->rackets[side], to->rackets[side], t);
        moment.poses[side] = squash_pose_blend(&from->poses[side], &to->poses[side], t);
    }
    return moment;
}

static void draw_wall(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    for (int i = 0; i < min_int(scene->smudge_count, MAX_SMUDGES); i++) {
        const int age = wrap_int(scene->smudge_count - 1 - i, MAX_SMUDGES);
        draw_ellipse(canvas, scene->smudges[i], vec(6, 4.5f), 0,
                     color_fade(COLOR_RED_SHADE, 0.26f * fraction((float)age, MAX_SMUDGES, 0)));
    }
    if (frame->level->mode == MODE_RALLY) {
        for (int i = 0; i < TARGET_COUNT; i++) {
            squash_draw_target(canvas, state->drill.targets[i], 1 - scene->target_gaps[i], frame->seconds);
        }
    } else if (state->phase == PHASE_RALLY && state->rally >= SHOWN_RALLY) {
        const Color color = color_mix(COLOR_DUSK, COLOR_RED_SHADE, fraction(state->ball.pace, 1.2f, 1.8f));
        draw_text(
            canvas, court_to_screen(vec(0, 0), 108), phrase(tr("Rally %d"), state->rally).text,
            (TextStyle){
                .size = 44, .color = color, .align = ALIGN_CENTRE, .swell = 0.15f * scene->rally_pop, .fade = 0.25f});
    }
}

static void draw_floor_marks(const GameScene *scene, Canvas *canvas, const Frame *frame, const Moment *moment) {
    const GameState *state = frame->current;
    for (int side = 0; side < sides_in(frame->level->mode); side++) {
        const Player *player = &state->players[side];
        const Rect area = racket_area(&(Racket){.at = moment->rackets[side]}, build_of(player));
        const bool lit = state->turn == side && ball_is_playable(&state->ball) && rect_contains(area, state->ball.at);
        const bool recovering = frame->level->mode != MODE_CLASSIC && racket_is_recovering(&player->racket);
        const float resting = is_person(player->who) && state->phase != PHASE_OVER ? 0.22f : 0;
        const float strength =
            max_float(scene->turn_lights[side] * (recovering || !is_person(player->who) ? 0.45f : 1), resting);
        if (strength > 0) {
            squash_draw_racket_area(canvas, area, squash_look(player->who), strength, lit && !recovering);
        }
    }
    squash_draw_guides(canvas, state, frame->level->mode);
    /* The cursor is hidden, so a mark shows where the racket is running to. */
    const float lag = vec_distance(state->pointed, moment->rackets[SIDE_HOME]);
    if (state->follows_pointer && state->phase == PHASE_RALLY) {
        draw_ellipse(canvas, court_to_screen(state->pointed, 0), vec(12, 5.5f), 0,
                     color_fade(COLOR_TEAL_SHADE, 0.6f * fraction(lag, 30, 70)));
    }
}

/* Through the moments that lead up to `newest`, in the colour of whoever must hit the ball. */
static void draw_trail(const GameScene *scene, Canvas *canvas, const Moment *moment, int newest, Color color) {
    Vec2 path[TRAIL_MOMENTS] = {squash_ball_on_screen(moment->ball.at, moment->ball.height)};
    int count = 1;
    while (count < TRAIL_MOMENTS && newest + 1 - count >= 0) {
        const Moment *past = squash_kept_moment(scene, newest + 1 - count);
        if (past->phase == PHASE_SERVE) {
            break;
        }
        path[count++] = squash_ball_on_screen(past->ball.at, past->ball.height);
    }
    const float width = 2 * BALL_RADIUS * court_scale(moment->ball.at.y) / TRAIL_MOMENTS;
    const bool fiery = moment->ball.power == 1;
    for (int i = count - 1; i > 0; i--) {
        const float left = (float)(TRAIL_MOMENTS - i);
        const Color core = color_mix(color, fiery ? COLOR_YELLOW : COLOR_WHITE, fiery ? left / TRAIL_MOMENTS : 0.25f);
        draw_tapered_line(canvas, path[i], path[i - 1], width * (left - 1), width * left,
                          color_fade(core, 0.25f + 0.5f * left / TRAIL_MOMENTS));
    }
}

static void draw_players(Canvas *canvas, const Frame *frame, const Moment *moment) {
    const int sides = sides_in(frame->level->mode);
    const int further =
        sides > 1 && moment->poses[SIDE_AWAY].feet.y <= moment->poses[SIDE_HOME].feet.y ? SIDE_AWAY : SIDE_HOME;
    for (int i = 0; i < sides; i++) {
        const int side = i == 0 ? further : other_side(further);
        canvas_layer(canvas, LAYER_GROUND + 1);
        squash_draw_figure_shadow(canvas, &moment->poses[side]);
        canvas_layer(canvas, LAYER_ACTORS);
        squash_draw_on_court(canvas, frame->current->players[side].who, &moment->poses[side]);
    }
}

static void draw_turn_arrows(const GameScene *scene, Canvas *canvas, const Frame *frame, const Moment *moment) {
    for (int side = 0; side < SIDE_COUNT && frame->level->mode != MODE_RALLY; side++) {
        const Who who = frame->current->players[side].who;
        const Vec2 at =
            vec_add(squash_figure_crown(who, &moment->poses[side]), vec(0, 3 * sine(frame->seconds * 9) - 14));
        const float fade = 1 - scene->turn_lights[side];
        if (fade < 1) {
            draw_sprite(canvas, &squash_art_turn_arrow, at, (SpriteStyle){.size = 1.2f, .fade = fade});
            draw_sprite(canvas, &squash_art_turn_arrow, vec(at.x, at.y - 0.5f),
                        (SpriteStyle){.size = 0.85f, .fade = fade, .tint = squash_look(who)->shade});
        }
    }
}

/* Close in, following the ball on a smoothed path and keeping the one who lost the point in view. */
static void aim_replay_camera(const GameScene *scene, Canvas *canvas, float replayed, int loser) {
    Vec2 sum = vec(0, 0);
    float total = 0;
    for (int index = (int)replayed - CAMERA_MOMENTS; index <= (int)replayed + CAMERA_MOMENTS; index++) {
        const Moment *moment = squash_kept_moment(scene, index);
        const float weight = fraction(fabsf((float)index - replayed), CAMERA_MOMENTS, 0);
        const Vec2 ball = squash_ball_on_screen(moment->ball.at, moment->ball.height);
        sum = vec_add(sum, vec_scale(vec_lerp(ball, court_to_screen(moment->poses[loser].feet, 50), 0.4f), weight));
        total += weight;
    }
    const Vec2 size = vec(SCREEN_WIDTH / REPLAY_ZOOM, SCREEN_HEIGHT / REPLAY_ZOOM);
    const Vec2 corner = vec_sub(vec_scale(sum, 1 / total), vec_scale(size, 0.5f));
    canvas_camera(canvas, vec(clamp(corner.x, 0, SCREEN_WIDTH - size.x), clamp(corner.y, 60, SCREEN_HEIGHT - size.y)),
                  REPLAY_ZOOM);
}

void squash_scene_draw(const GameScene *scene, const Effects *effects, Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    const float replay = squash_replay_progress(scene, frame);
    const float replayed = squash_replay_moment(scene, replay);
    const int trail_end = replay >= 0 ? (int)replayed : scene->moments - 2;
    const Moment moment = replay >= 0 ? blend(squash_kept_moment(scene, trail_end),
                                              squash_kept_moment(scene, trail_end + 1), wrap(replayed, 1))
                                      : blend(&scene->before, &scene->now, frame->alpha);

    if (replay >= 0) {
        aim_replay_camera(scene, canvas, replayed, state->turn);
    } else {
        canvas_camera(canvas, effects_shake_offset(effects), 1);
    }
    const Who host = state->players[sides_in(frame->level->mode) - 1].who;
    squash_draw_arena(canvas, squash_look(host)->shade, replay >= 0 ? 0 : scene->excitement, frame->seconds);
    canvas_layer(canvas, LAYER_GROUND);
    draw_wall(scene, canvas, frame);
    if (replay < 0) {
        draw_floor_marks(scene, canvas, frame, &moment);
    }
    draw_players(canvas, frame, &moment);
    if (moment.phase != PHASE_OVER) {
        canvas_layer(canvas, LAYER_GROUND + 1);
        squash_draw_ball_shadow(canvas, moment.ball.at, moment.ball.height);
        /* The ball is never hidden, even by a player who stands in front of it. */
        canvas_layer(canvas, LAYER_ACTORS + 1);
        draw_turn_arrows(scene, canvas, frame, &moment);
        if (moment.phase != PHASE_SERVE) {
            draw_trail(scene, canvas, &moment, trail_end, squash_look(state->players[moment.turn].who)->color);
        }
        squash_draw_ball(canvas, moment.ball.at, moment.ball.height);
    }
    effects_draw(effects, canvas, frame->alpha);
    canvas_no_camera(canvas);
    canvas_layer(canvas, LAYER_FRONT);
    if (replay < 0) {
        squash_draw_scoreboard(scene, canvas, frame);
    }
}
