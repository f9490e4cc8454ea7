/* One frame of a level being played. */
#include "games/slingshot/assets.h"
#include "games/slingshot/view/catapult.h"
#include "media/shapes.h"

static const float alarm_distance = 450; /* stage units within which a bird worries a pig */

Framing sling_frame_framing(const Frame *frame) {
    return sling_framing_mix(frame->previous->camera.shown, frame->current->camera.shown, frame->alpha);
}

static float turn_between(float from, float to, float t) { return from + (wrap(to - from + PI, TAU) - PI) * t; }

static Mood pig_mood(const GameScene *scene, const GameState *state, int index, Pose pose) {
    const Flyer *bird = sling_leading_flyer(&state->flight);
    if (scene->flinches[index] > 0) {
        return MOOD_FLINCH;
    }
    if (state->phase == PHASE_LOST || scene->gloat_ticks > 0) {
        return MOOD_GLOAT;
    }
    const bool threatened =
        state->phase == PHASE_FLYING && !bird->gone && vec_distance(pose.watching, pose.at) < alarm_distance;
    return threatened || (state->taut && state->aim.power > 0.9f) ? MOOD_ALERT : MOOD_CALM;
}

static Pose act_pig(const GameScene *scene, const Frame *frame, int index, Pose pose) {
    const GameState *state = frame->current;
    pose.watching =
        stage_point(state->phase == PHASE_FLYING ? sling_leading_flyer(&state->flight)->at : frame->level->sling);
    pose.clock = frame->seconds + random_at(index, 0) * 9;
    pose.mood = pig_mood(scene, state, index, pose);
    if (pose.mood == MOOD_GLOAT) {
        pose.squash = 0.06f * sine(pose.clock * 19);
        pose.at.y -= 4 * fabsf(sine(pose.clock * 9.5f));
    } else if (pose.mood == MOOD_FLINCH) {
        pose.squash =
            0.2f * (float)scene->flinches[index] / FLINCH_TICKS * cosine((float)scene->flinches[index] * 0.6f);
    }
    return pose;
}

static void draw_bodies(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const Arena *before = &frame->previous->arena, *now = &frame->current->arena;
    for (int i = 0; i < now->body_count; i++) {
        const Body *from = &before->bodies[i], *to = &now->bodies[i];
        if (!sling_body_present(to)) {
            continue;
        }
        const Piece *piece = frame->level->pieces[i];
        const Pose pose = {.at = stage_point(vec_lerp(from->at, to->at, frame->alpha)),
                           .angle = -turn_between(from->angle, to->angle, frame->alpha)};
        sling_draw_piece(canvas, piece, piece->material == MATERIAL_PIG ? act_pig(scene, frame, i, pose) : pose,
                         to->health);
    }
}

static void draw_flyer(const GameScene *scene, Canvas *canvas, const Frame *frame, const Flyer *from, const Flyer *to) {
    const bool airborne = to->landed_ticks == 0;
    const float fuse = to->kind == BIRD_BLASTER ? fraction((float)to->landed_ticks, 0, BIRD_FUSE_TICKS) : 0;
    const float bump = (float)scene->bump_ticks / BUMP_TICKS, radius = sling_bird_radius(to->kind);
    Pose pose = {.at = stage_point(vec_lerp(from->at, to->at, frame->alpha)),
                 .angle = -turn_between(from->angle, to->angle, frame->alpha),
                 .squash = airborne ? 0.16f * fraction(vec_length(to->velocity), 6, 21) : -0.25f * bump,
                 .mood = airborne ? MOOD_CALM : (fuse > 0.3f ? MOOD_ALERT : MOOD_FLINCH),
                 .clock = frame->seconds};
    pose.watching = vec_add(pose.at, vec_polar(pose.angle, 500));
    pose.squash += fuse * 0.12f * sine(frame->seconds * 40);
    sling_draw_shadow(canvas, vec(pose.at.x, pose.at.y + radius), radius * 0.6f);
    canvas_layer(canvas, LAYER_BIRDS);
    if (fuse > 0) {
        draw_glow(canvas, pose.at, radius * (1.4f + 1.6f * fuse), 1, color_fade(COLOR_YELLOW, fuse));
    }
    sling_draw_bird(canvas, to->kind, pose, radius, airborne ? 1 : 0, floorf(fuse * 4) * 0.15f);
}

static void draw_flyers(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const Flight *before = &frame->previous->flight, *now = &frame->current->flight;
    for (int i = 0; i < now->flyer_count; i++) {
        if (!now->flyers[i].gone) {
            draw_flyer(scene, canvas, frame, i < before->flyer_count ? &before->flyers[i] : &now->flyers[i],
                       &now->flyers[i]);
        }
    }
}

static void draw_fireballs(const GameScene *scene, Canvas *canvas, float alpha) {
    canvas_layer(canvas, LAYER_EFFECTS + 1);
    for (int i = 0; i < MAX_FIREBALLS; i++) {
        const Fireball *ball = &scene->fireballs[i];
        if (ball->ticks_left > 0) {
            const float age = 1 - ((float)ball->ticks_left - alpha) / FIREBALL_TICKS;
            const float grown = ball->radius / 200 * lerp(0.35f, 1, ease_out(min_float(age * 2.2f, 1))) - 1;
            draw_sprite(canvas, &slingshot_art_blast, ball->at,
                        (SpriteStyle){
                            .size = 2, .swell = vec(grown, grown), .angle = (float)i, .fade = fraction(age, 0.5f, 1)});
        }
    }
}

static void aim_camera(Canvas *canvas, const Frame *frame, Framing framing, Vec2 shake) {
    const float zoom = framing.scale / ART_UNITS;
    const Vec2 origin = vec_add(stage_origin(framing), vec_scale(shake, 1 / zoom));
    if (framing.scale == frame->level->home.scale || framing.scale == frame->level->close.scale) {
        canvas_camera(canvas, origin, zoom);
    } else {
        canvas_zooming_camera(canvas, origin, zoom);
    }
}

void sling_draw_play(const GameScene *scene, const Effects *effects, Canvas *canvas, const Frame *frame) {
    const Layout *layout = &frame->level->layout;
    const Landscape today = sling_landscape_at(frame->level->index), *land = &today;
    const Framing framing = sling_frame_framing(frame);
    const Vec2 shake = effects_shake_offset(effects);
    sling_draw_backdrop(canvas, land, framing, frame->seconds);
    /* The backdrop stays still, and ends just under the ground line: the ground may shake up, but not down. */
    aim_camera(canvas, frame, framing, vec(shake.x, fabsf(shake.y)));
    sling_draw_ground(canvas, land);
    sling_draw_walls(canvas, land, layout->pieces, layout->piece_count);
    draw_bodies(scene, canvas, frame);
    sling_draw_catapult(canvas, frame);
    draw_flyers(scene, canvas, frame);
    draw_fireballs(scene, canvas, frame->alpha);
    effects_draw(effects, canvas, frame->alpha);
}
