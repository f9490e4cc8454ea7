/* The enemy's fire, which is drawn over everything else. */
#include "games/skyraid/rules/bullets.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/view/battle.h"
#include "media/palette.h"
#include "media/shapes.h"

#define BEAM_LENGTH 1600.0f
#define CRACKLE_STEP 44.0f

/* A jagged thread that runs down a burning beam. */
static void draw_crackle(Canvas *canvas, const Beam *beam, float width, float seconds) {
    const Vec2 along = vec_polar(beam->angle, 1);
    const int flicker = floor_to_int(seconds * 20);
    Vec2 from = beam->from;
    for (int joint = 1; (float)joint * CRACKLE_STEP < BEAM_LENGTH; joint++) {
        const float aside = (joint % 2 ? width : -width) * (0.2f + 0.4f * random_at(joint, flicker));
        const Vec2 to = vec_add(beam->from, vec_add(vec_scale(along, (float)joint * CRACKLE_STEP),
                                                    vec_scale(vec_perpendicular(along), aside)));
        draw_line(canvas, from, to, 3, COLOR_WHITE);
        from = to;
    }
}

void raid_draw_beam(Canvas *canvas, const Beam *beam, float seconds) {
    const Vec2 end = vec_add(beam->from, vec_polar(beam->angle, BEAM_LENGTH));
    if (beam->warn_ticks > 0) {
        const float nearness = 1 - (float)beam->warn_ticks / BEAM_WARN_TICKS;
        draw_line(canvas, beam->from, end, beam->width * (0.3f + 0.7f * nearness),
                  color_fade(COLOR_RED, 0.22f + 0.25f * nearness));
        draw_line(canvas, beam->from, end, 3, color_mix(COLOR_RED, COLOR_WHITE, 0.5f + 0.3f * sine(seconds * 14)));
        return;
    }
    const float width = beam->width * min_float(0.4f + (float)beam->burn_ticks / 6, 1);
    draw_line(canvas, beam->from, end, width + 6, HEX(0xff3d8e));
    draw_line(canvas, beam->from, end, width * 0.72f, COLOR_PINK_LIGHT);
    draw_line(canvas, beam->from, end, width * (0.32f + 0.06f * sine(seconds * 50)), COLOR_WHITE);
    draw_crackle(canvas, beam, width, seconds);
    draw_circle(canvas, beam->from, width * 0.75f, COLOR_WHITE);
}

/* A boss's bullets swell as they leave it, so that they do not bury its face. They are never drawn smaller than they
 * hit. */
static float bullet_scale(const Boss *boss, const Bullet *bullet) {
    if (boss->mode == BOSS_ABSENT || !raid_bullet_is_deadly(bullet->kind) ||
        !circles_overlap(boss->at, 130, bullet->at, 0)) {
        return 1;
    }
    return circles_overlap(boss->at, 85, bullet->at, 0) ? 0.55f : 0.78f;
}

void raid_draw_dangers(Canvas *canvas, const Battle *battle) {
    const GameState *state = battle->state;
    for (int i = 0; i < state->beam_count; i++) {
        raid_draw_beam(canvas, &state->beams[i], battle->calm ? 0 : battle->seconds);
    }
    for (int i = 0; i < state->bullet_count; i++) {
        const Bullet *bullet = &state->bullets[i];
        draw_sprite(canvas, raid_bullet_art[bullet->kind], raid_drawn_at(battle, bullet->at, bullet->velocity),
                    (SpriteStyle){.size = bullet_scale(&state->boss, bullet)});
    }
    if (state->ship.focused && raid_ship_flies(&state->ship) && state->outro_ticks == 0) {
        raid_draw_hitbox(canvas, raid_ship_drawn_at(battle), battle->seconds);
    }
}
