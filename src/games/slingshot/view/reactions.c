/* The picture and the sound that answer each event. */
#include "games/slingshot/assets.h"
#include "games/slingshot/view/catapult.h"

enum { SOUNDS_PER_TICK = 3, FULL_BREAKS_PER_TICK = 6, GATHER_TICKS = 7 };

static const float debris_gravity = 0.3f; /* stage units a tick squared */

typedef struct {
    const Asset *knock, *shatter, *debris;
    Color dust;
} Substance;

static const Substance substances[MATERIAL_COUNT] = {
    [MATERIAL_WOOD] = {&slingshot_sound_knock_wood, &slingshot_sound_break_wood, &slingshot_art_debris_wood,
                       COLOR_SAND},
    [MATERIAL_ICE] = {&slingshot_sound_knock_ice, &slingshot_sound_break_ice, &slingshot_art_debris_ice, COLOR_WHITE},
    [MATERIAL_STONE] = {&slingshot_sound_knock_stone, &slingshot_sound_break_stone, &slingshot_art_debris_stone,
                        COLOR_MIST},
    [MATERIAL_PIG] = {&slingshot_sound_thud, &slingshot_sound_pop, NULL, COLOR_PINK_LIGHT},
    [MATERIAL_TNT] = {&slingshot_sound_knock_wood, &slingshot_sound_break_wood, &slingshot_art_debris_wood, COLOR_SAND},
};

/* What one reaction works with. */
typedef struct {
    GameScene *scene;
    Effects *effects;
    const Frame *frame;
    const Event *event;
    Vec2 at; /* on the stage */
} Cue;

static void play(const Cue *cue, const Asset *sound, float semitones, float quieter) {
    const float x = sling_to_screen(cue->frame->current->camera.shown, cue->event->at).x;
    const float pan = lerp(-0.6f, 0.6f, fraction(x, 0, SCREEN_WIDTH));
    effects_sound(cue->effects, sound, (SoundStyle){.semitones = semitones, .pan = pan, .quieter = quieter});
}

static void play_in_crowd(const Cue *cue, const Asset *sound, float quieter) {
    if (cue->scene->sounds_played++ < SOUNDS_PER_TICK) {
        play(cue, sound, 0, quieter);
    }
}

static void puff(const Cue *cue, int count, float size, float speed, Color color) {
    effects_burst(cue->effects, (Burst){.shape = PARTICLE_PUFF,
                                        .count = count,
                                        .at = cue->at,
                                        .scatter = size * 0.6f,
                                        .speed = speed,
                                        .drag = 0.08f,
                                        .gravity = -0.02f,
                                        .size = size,
                                        .life = 30,
                                        .color = color,
                                        .other_color = COLOR_WHITE});
}

static void ring(const Cue *cue, float size, Color color) {
    effects_burst(cue->effects,
                  (Burst){.shape = PARTICLE_RING, .at = cue->at, .size = size, .life = 16, .color = color});
}

static void sparkle(const Cue *cue, int count, Color color) {
    effects_burst(cue->effects, (Burst){.shape = PARTICLE_SPRITE,
                                        .art = &slingshot_art_spark,
                                        .count = count,
                                        .at = cue->at,
                                        .speed = 6,
                                        .drag = 0.08f,
                                        .spin = 0.1f,
                                        .size = 13,
                                        .life = 32,
                                        .color = color});
}

static void shed_feathers(const Cue *cue, int count) {
    const Plumage *plumage = &sling_plumages[cue->event->detail];
    effects_burst(cue->effects, (Burst){.shape = PARTICLE_SPRITE,
                                        .art = &slingshot_art_feather,
                                        .count = count,
                                        .at = cue->at,
                                        .scatter = 14,
                                        .speed = 4.5f,
                                        .drag = 0.09f,
                                        .gravity = 0.07f,
                                        .spin = 0.1f,
                                        .size = 13,
                                        .life = 55,
                                        .color = plumage->color});
}

static void throw_debris(const Cue *cue, Material material, Vec2 at, int count) {
    effects_burst(cue->effects,
                  (Burst){.shape = PARTICLE_SPRITE,
                          .art = substances[material].debris,
                          .count = count,
                          .at = at,
                          .scatter = 12,
                          .speed = 3.6f,
                          .drift = vec_add(vec_scale(stage_velocity(cue->event->velocity), 0.25f), vec(0, -2.5f)),
                          .gravity = debris_gravity,
                          .spin = 0.22f,
                          .size = 14,
                          .life = 46,
                          .layer = LAYER_DEBRIS});
}

static void shatter(const Cue *cue, const Piece *piece) {
    const Vec2 size = sling_piece_size(piece);
    const float angle = -cue->frame->current->arena.bodies[cue->event->detail].angle;
    const bool in_full = cue->scene->breaks_shown++ < FULL_BREAKS_PER_TICK;
    const int spots = in_full ? clamp_int(round_to_int(fabsf(size.x) / 0.4f), 1, 6) : 1;
    for (int i = 0; i < spots; i++) {
        const float along = (((float)i + 0.5f) / (float)spots - 0.5f) * size.x * ART_UNITS;
        throw_debris(cue, piece->material, vec_add(cue->at, vec_polar(angle, along)), fabsf(size.y) > 0.3f ? 4 : 2);
    }
    puff(cue, in_full ? 3 : 1, 24, 1.6f, substances[piece->material].dust);
    play_in_crowd(cue, substances[piece->material].shatter, 0.1f);
    effects_shake(cue->effects, piece->material == MATERIAL_STONE ? 3 : 1.5f);
}

static void pop_pig(const Cue *cue, const Piece *piece) {
    const float radius = fabsf(sling_piece_size(piece).x) * ART_UNITS / 2;
    puff(cue, 9, 16 + radius * 0.5f, 3.2f, COLOR_PINK_LIGHT);
    ring(cue, radius + 55, COLOR_WHITE);
    sparkle(cue, 6, COLOR_YELLOW);
    play(cue, &slingshot_sound_pop, 5 - min_float(radius, 60) / 6, 0);
    effects_float_text(cue->effects, vec(cue->at.x, cue->at.y - 30), phrase("%d", PIG_POINTS).text, 38, COLOR_YELLOW);
    effects_hit_stop(cue->effects, cue->frame->current->arena.pigs_left == 0 ? 7 : 2);
    cue->scene->pig_pulse_ticks = BUMP_TICKS;
}

static void on_break(const Cue *cue) {
    GameScene *scene = cue->scene;
    const Piece *piece = cue->frame->level->pieces[cue->event->detail];
    scene->score_pulse_ticks = BUMP_TICKS;
    if (piece->material == MATERIAL_PIG) {
        pop_pig(cue, piece);
        return;
    }
    shatter(cue, piece);
    if (scene->pending_points == 0) {
        scene->pending_at = cue->at;
        scene->pending_ticks = GATHER_TICKS;
    }
    scene->pending_points += (int)cue->event->amount;
}

static void on_crack(const Cue *cue) {
    const Material material = cue->frame->level->pieces[cue->event->detail]->material;
    if (material == MATERIAL_PIG) {
        cue->scene->flinches[cue->event->detail] = FLINCH_TICKS;
        play(cue, &slingshot_sound_oink, 0, 0.1f);
    } else {
        throw_debris(cue, material, cue->at, 1);
    }
}

static void on_impact(const Cue *cue) {
    const Substance *substance = &substances[cue->event->detail];
    play_in_crowd(cue, substance->knock, 0.75f * (1 - fraction(cue->event->amount, 0, 2.5f)));
    if (cue->event->amount > 0.8f) {
        puff(cue, 1, 15, 1.2f, substance->dust);
    }
}

static void on_blast(const Cue *cue) {
    GameScene *scene = cue->scene;
    const float radius = cue->event->amount * ART_UNITS;
    scene->fireballs[scene->next_fireball] = (Fireball){cue->at, radius, FIREBALL_TICKS};
    scene->next_fireball = (scene->next_fireball + 1) % MAX_FIREBALLS;
    ring(cue, radius, COLOR_CREAM);
    effects_burst(cue->effects, (Burst){.shape = PARTICLE_PUFF,
                                        .count = 8,
                                        .at = cue->at,
                                        .scatter = 40,
                                        .speed = 5.5f,
                                        .drag = 0.09f,
                                        .gravity = -0.05f,
                                        .size = 42,
                                        .life = 46,
                                        .color = COLOR_SLATE,
                                        .other_color = COLOR_MIST});
    effects_burst(cue->effects, (Burst){.shape = PARTICLE_SPARK,
                                        .count = 16,
                                        .at = cue->at,
                                        .speed = 15,
                                        .drag = 0.06f,
                                        .gravity = 0.2f,
                                        .size = 5,
                                        .life = 26,
                                        .color = COLOR_YELLOW_LIGHT,
                                        .other_color = COLOR_ORANGE});
    play(cue, &slingshot_sound_boom, 0, 0);
    effects_shake(cue->effects, 11);
    effects_hit_stop(cue->effects, 2);
}

static void on_bird_hit(const Cue *cue) {
    const float force = fraction(cue->event->amount, 0.5f, 7);
    cue->scene->bump_ticks = BUMP_TICKS;
    play_in_crowd(cue, &slingshot_sound_thud, 0.6f * (1 - force));
    if (cue->event->amount > 1.5f) {
        shed_feathers(cue, 3);
        sparkle(cue, 2, COLOR_WHITE);
        effects_shake(cue->effects, 5 * force);
    }
    if (cue->event->amount > 2.5f && cue->frame->previous->flight.flyers[0].landed_ticks == 0) {
        effects_hit_stop(cue->effects, 3);
    }
}

static void on_launch(const Cue *cue) {
    cue->scene->gloat_ticks = 0;
    cue->scene->launched_by_pointer = cue->frame->previous->grip == GRIP_SLING;
    cue->scene->pigs_at_launch = cue->frame->current->arena.pigs_left;
    play(cue, &slingshot_sound_launch, 4 * cue->event->amount - 2, 0);
    play(cue, &slingshot_sound_cry, 14 - 50 * sling_birds[cue->event->detail].radius, 0.2f);
    shed_feathers(cue, 2);
}

static void on_next_bird(const Cue *cue) {
    play(cue, &slingshot_sound_hop, 0, 0);
    if (cue->frame->current->arena.pigs_left == cue->scene->pigs_at_launch) {
        cue->scene->gloat_ticks = GLOAT_TICKS;
        play(cue, &slingshot_sound_gloat, 0, 0.25f);
    }
}

static void on_bonus(Cue cue) {
    const int first = cue.frame->current->launch_count;
    cue.at = vec_add(sling_queue_spot(&cue.frame->level->layout, first, cue.event->detail), vec(0, -60));
    sparkle(&cue, 7, COLOR_YELLOW);
    effects_float_text(cue.effects, cue.at, phrase("%d", BIRD_POINTS).text, 30, COLOR_YELLOW);
    play(&cue, &slingshot_sound_bonus, 2 * (float)min_int(cue.event->detail - first, 6), 0);
    cue.scene->score_pulse_ticks = BUMP_TICKS;
}

void sling_react(GameScene *scene, Effects *effects, const Frame *frame, const Event *event) {
    const Cue cue = {scene, effects, frame, event, stage_point(event->at)};
    switch ((EventKind)event->kind) {
    case EVENT_NEXT_BIRD:
        on_next_bird(&cue);
        break;
    case EVENT_STRETCH:
        play(&cue, &slingshot_sound_stretch, 10 * event->amount - 4, 0.2f);
        break;
    case EVENT_SLACKEN:
        play(&cue, &slingshot_sound_stretch, -8, 0.4f);
        break;
    case EVENT_LAUNCH:
        on_launch(&cue);
        break;
    case EVENT_ABILITY:
        play(&cue, sling_plumages[event->detail].cry, 0, 0);
        ring(&cue, 75, COLOR_WHITE);
        puff(&cue, 4, 20, 2, COLOR_CREAM);
        break;
    case EVENT_BIRD_HIT:
        on_bird_hit(&cue);
        break;
    case EVENT_BIRD_GONE:
        puff(&cue, 5, 20, 2, COLOR_CREAM);
        shed_feathers(&cue, 5);
        play_in_crowd(&cue, &slingshot_sound_poof, 0.2f);
        break;
    case EVENT_IMPACT:
        on_impact(&cue);
        break;
    case EVENT_CRACK:
        on_crack(&cue);
        break;
    case EVENT_BREAK:
        on_break(&cue);
        break;
    case EVENT_BLAST:
        on_blast(&cue);
        break;
    case EVENT_BONUS:
        on_bonus(cue);
        break;
    case EVENT_WON:
        play(&cue, &slingshot_sound_won, 0, 0);
        break;
    case EVENT_LOST:
        play(&cue, &slingshot_sound_gloat, -2, 0);
        play(&cue, &slingshot_sound_lost, 0, 0);
        break;
    }
}

static void streak_behind_dashers(Effects *effects, const Flight *flight) {
    const Flyer *bird = &flight->flyers[0];
    if (flight->ability_tick > 0 && bird->kind == BIRD_DASHER && !bird->gone &&
        vec_length(bird->velocity) > FASTEST_LAUNCH) {
        effects_burst(effects, (Burst){.shape = PARTICLE_SPARK,
                                       .count = 2,
                                       .at = stage_point(bird->at),
                                       .scatter = 20,
                                       .drift = vec_scale(stage_velocity(bird->velocity), 0.35f),
                                       .drag = 0.1f,
                                       .size = 4,
                                       .life = 14,
                                       .color = COLOR_WHITE,
                                       .layer = LAYER_BIRDS - 1});
    }
}

static void count_down(int *ticks) { *ticks = max_int(*ticks - 1, 0); }

void sling_animate(GameScene *scene, Effects *effects, const Frame *frame) {
    const float score = (float)sling_score(frame->current);
    scene->score = approach(scene->score, score, max_float(fabsf(score - scene->score) * 0.12f, 3));
    for (int i = 0; i < frame->current->arena.body_count; i++) {
        count_down(&scene->flinches[i]);
    }
    for (int i = 0; i < MAX_FIREBALLS; i++) {
        count_down(&scene->fireballs[i].ticks_left);
    }
    count_down(&scene->gloat_ticks);
    count_down(&scene->bump_ticks);
    count_down(&scene->score_pulse_ticks);
    count_down(&scene->pig_pulse_ticks);
    count_down(&scene->pending_ticks);
    if (scene->pending_points > 0 && scene->pending_ticks == 0) {
        effects_float_text(effects, scene->pending_at, phrase("%d", scene->pending_points).text, 24, COLOR_CREAM);
        scene->pending_points = 0;
    }
    scene->sounds_played = scene->breaks_shown = 0;
    streak_behind_dashers(effects, &frame->current->flight);
}
