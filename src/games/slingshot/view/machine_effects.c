#include "games/slingshot/view/machine_effects.h"

#include "games/slingshot/assets.h"
#include "games/slingshot/view/machines.h"

enum { CHUG_TICKS = 9, ESCAPE_TICKS = 150 };

static void scatter_scraps(Effects *effects, Vec2 at, Color color, float speed) {
    effects_burst(effects, (Burst){.kind = &particle_chip,
                                   .count = 8,
                                   .at = at,
                                   .scatter = speed * 2,
                                   .speed = speed,
                                   .gravity = 0.3f,
                                   .drag = 0.08f,
                                   .spin = 0.3f,
                                   .size = 5 + speed,
                                   .life = 36,
                                   .color = color});
    effects_ring(effects, at, speed * 9, 12, COLOR_WHITE);
}

static void draw_escaping_balloon(Canvas *canvas, const Particle *balloon, Vec2 at, float t) {
    const Vec2 swaying = vec(at.x + 16 * sine(t * 11), at.y);
    const SpriteStyle plain = {.size = balloon->size, .fade = fraction(t, 0.8f, 1)};
    SpriteStyle tinted = plain;
    tinted.tint = balloon->color;
    draw_line(canvas, swaying, vec(at.x, at.y + 110 * balloon->size), 3, color_fade(COLOR_CREAM, 1 - plain.fade));
    draw_stamp(canvas, &slingshot_art_balloon, swaying, tinted);
    draw_stamp(canvas, &slingshot_art_balloon_shine, swaying, plain);
}

/* The rules are done with a balloon that has lost its load, so it floats off as a picture. */
static void let_go(Effects *effects, Vec2 at, SpriteStyle look) {
    static const ParticleKind kind = {draw_escaping_balloon, .most = 12};
    effects_add(effects, (Particle){&kind, .at = at, .gravity = -0.4f, .drag = 0.05f, .size = look.size,
                                    .life = ESCAPE_TICKS, .color = look.tint, .layer = LAYER_ROPES});
}

const Asset *sling_show_joint_event(Effects *effects, const Frame *frame, const Event *event) {
    const Fitting *fitting = &frame->level->fittings[event->detail];
    const Vec2 at = art_point(event->at);
    if (event->kind == EVENT_POP) {
        scatter_scraps(effects, at, sling_balloon_style(fitting, event->detail).tint, 12);
        effects_hit_stop(effects, 2);
        return &slingshot_sound_balloon_pop;
    }
    if (event->kind == EVENT_MOTOR) {
        const bool struck = sling_motor_has_button(fitting->joint);
        const Vec2 bell = struck ? art_point(sling_hold_place(&frame->current->arena, fitting->button)) : at;
        effects_ring(effects, bell, 130, 20, COLOR_YELLOW);
        return struck ? &slingshot_sound_ding : NULL;
    }
    if (fitting->kind == JOINT_BALLOON) {
        let_go(effects, art_point(frame->current->arena.links[event->detail].balloon),
               sling_balloon_style(fitting, event->detail));
    }
    if (event->kind == EVENT_UNDONE) {
        return NULL;
    }
    scatter_scraps(effects, at, COLOR_YELLOW_LIGHT, 7);
    effects_hit_stop(effects, 3);
    return &slingshot_sound_snap;
}

void sling_sound_motors(Effects *effects, const Frame *frame) {
    const Arena *arena = &frame->current->arena;
    int longest = 0;
    for (int i = 0; i < arena->link_count; i++) {
        longest = max_int(longest, arena->links[i].running_ticks);
    }
    if (longest % CHUG_TICKS == 1) {
        effects_sound(effects, &slingshot_sound_chug, (SoundStyle){.semitones = longest / CHUG_TICKS % 2 ? 0 : -3});
    }
}
