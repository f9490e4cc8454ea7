#include "games/skyraid/view/battle.h"

#include "games/skyraid/assets.h"
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/enemies.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/view/scenery.h"
#include "media/palette.h"
#include "media/shapes.h"

#define BEAM_LENGTH 1600.0f
#define CRACKLE_STEP 44.0f

enum { DEATH_RAYS = 8 };

static void draw_shadow(Canvas *canvas, const Battle *battle, const Asset *art, Vec2 at) {
    const Color shadow = raid_shadow_color(raid_stage(battle->state));
    if (shadow) {
        const SpriteStyle style = {
            .size = 0.62f, .wash = shadow | HEX(0), .fade = 1 - (float)color_alpha(shadow) / 255};
        draw_sprite(canvas, art, vec(at.x + 40, at.y + 56 + art_size(art).y * 0.15f), style);
    }
}

static void draw_shadows(Canvas *canvas, const Battle *battle) {
    const GameState *state = battle->state;
    for (int i = 0; i < state->enemy_count; i++) {
        const Enemy *enemy = &state->enemies[i];
        if (enemy->age > 0 && !raid_enemies[enemy->kind].grounded) {
            draw_shadow(canvas, battle, raid_enemy_art(enemy->kind, raid_stage(state)),
                        raid_drawn_at(battle, enemy->at, enemy->velocity));
        }
    }
    if (state->boss.mode != BOSS_ABSENT) {
        const Vec2 at = raid_drawn_at(battle, state->boss.at, state->boss.velocity);
        draw_shadow(canvas, battle, raid_boss_looks[state->boss.kind].hull, vec(at.x + 16, at.y + 30));
    }
    if (raid_ship_flies(&state->ship)) {
        draw_shadow(canvas, battle, raid_ship_looks[state->loadout.weapon].rolls[ROLL_LEVEL].paintwork,
                    raid_ship_drawn_at(battle));
    }
}

static Finish hurt_finish(const Battle *battle, int hurt_ticks, float strength) {
    const bool flashes = hurt_ticks >= HURT_TICKS / 2 && !battle->calm;
    return (Finish){.wash = flashes ? color_fade(COLOR_WHITE, strength) : 0};
}

static void draw_enemies(Canvas *canvas, const Battle *battle, bool grounded) {
    for (int i = 0; i < battle->state->enemy_count; i++) {
        Enemy enemy = battle->state->enemies[i];
        if (enemy.wait_ticks == 0 && raid_enemies[enemy.kind].grounded == grounded) {
            enemy.at = raid_drawn_at(battle, enemy.at, enemy.velocity);
            enemy.at.y -= (float)enemy.hurt_ticks; /* a hit knocks it back */
            raid_draw_enemy(canvas, &enemy, raid_stage(battle->state), (float)enemy.age - battle->lag,
                            battle->state->ship.at, hurt_finish(battle, enemy.hurt_ticks, 0.65f));
        }
    }
}

/* Light gathers where the next attack will come from. */
static void draw_charge(Canvas *canvas, Vec2 at, float charge, float radius) {
    draw_glow(canvas, at, radius * (0.4f + 0.5f * charge), 1, color_fade(COLOR_PINK_LIGHT, charge));
    for (int ring = 0; ring < 2; ring++) {
        const float closing = wrap(charge * 2 + 0.5f * (float)ring, 1);
        draw_ring(canvas, at, radius * (1.1f - closing), 3, color_fade(COLOR_WHITE, closing));
    }
}

/* Light breaks out through the cracks of a dying boss. */
static void draw_death_rays(Canvas *canvas, Vec2 at, float progress) {
    for (int ray = 0; ray < DEATH_RAYS; ray++) {
        const float grown = ease_out(clamp(progress * (DEATH_RAYS + 1) - (float)ray, 0, 1));
        const float angle = 2.4f * (float)ray + 0.5f * progress, spread = 0.04f + 0.05f * progress;
        const Vec2 outline[] = {at, vec_add(at, vec_polar(angle - spread, 260 * grown)),
                                vec_add(at, vec_polar(angle, 460 * grown)),
                                vec_add(at, vec_polar(angle + spread, 260 * grown))};
        draw_polygon(canvas, outline, COUNT_OF(outline), color_fade(COLOR_YELLOW_LIGHT, 0.75f));
    }
}

static void draw_boss(Canvas *canvas, const Battle *battle) {
    Boss boss = battle->state->boss;
    boss.at = raid_drawn_at(battle, boss.at, boss.velocity);
    Finish finish = hurt_finish(battle, boss.hurt_ticks, 0.1f);
    if (boss.mode == BOSS_DYING || boss.mode == BOSS_REELING) {
        const float fit = boss.mode == BOSS_DYING ? 1 : 1 - fraction((float)boss.mode_ticks, 0, BOSS_REEL_TICKS);
        boss.at.x += 5 * fit * sine((float)boss.mode_ticks * 1.9f);
        finish.wash = color_fade(COLOR_ORANGE_LIGHT, boss.mode == BOSS_DYING
                                                         ? 0.7f * fraction((float)boss.mode_ticks, 0, BOSS_DYING_TICKS)
                                                         : 0.4f * fit);
    }
    if (boss.mode == BOSS_DYING) {
        draw_death_rays(canvas, boss.at, fraction((float)boss.mode_ticks, 0, BOSS_DYING_TICKS));
    }
    raid_draw_boss(canvas, &boss, (float)boss.age - battle->lag, finish);
    if (boss.mode != BOSS_WARNING) {
        return;
    }
    const Attack *attack = raid_boss_attack(&boss);
    const float charge = fraction((float)boss.mode_ticks - battle->lag, 0, BOSS_WARN_TICKS);
    if (attack->hull.count > 0 || attack->special) {
        draw_charge(canvas, boss.at, charge, 90);
    }
    for (int gun = 0; gun < raid_bosses[boss.kind]->gun_count; gun++) {
        if (attack->guns.count > 0 && boss.gun_health[gun] > 0) {
            draw_charge(canvas, raid_boss_gun_at(&boss, gun), charge, 52);
        }
    }
}

static void draw_pickups(Canvas *canvas, const Battle *battle) {
    for (int i = 0; i < battle->state->pickup_count; i++) {
        const Pickup *pickup = &battle->state->pickups[i];
        const BadgeLook *look = &raid_pickup_looks[pickup->kind];
        const Vec2 at = raid_drawn_at(battle, pickup->at, pickup->velocity);
        SpriteStyle style = {0};
        if (pickup->kind == PICKUP_COIN) {
            /* It gleams but does not spin: edge on, it would look like a shot. */
            style.size = 1.2f;
            style.wash = color_fade(COLOR_WHITE, 0.5f * fraction(sine(battle->seconds * 5 + at.x * 0.05f), 0.7f, 1));
        } else {
            const float pulse = wrap(battle->seconds * 1.2f, 1);
            draw_glow(canvas, at, 44, 1, color_fade(look->color, 0.7f));
            draw_ring(canvas, at, 24 + 20 * pulse, 2.5f, color_fade(COLOR_WHITE, 1 - pulse));
        }
        draw_sprite(canvas, look->badge, at, style);
    }
}

void raid_draw_fighters(Canvas *canvas, const Battle *battle) {
    draw_enemies(canvas, battle, true);
    draw_shadows(canvas, battle);
    if (battle->state->boss.mode != BOSS_ABSENT) {
        draw_boss(canvas, battle);
    }
    draw_enemies(canvas, battle, false);
    draw_pickups(canvas, battle);
    if (raid_ship_flies(&battle->state->ship)) {
        raid_draw_shots(canvas, battle);
        raid_draw_player(canvas, battle);
    }
}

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
                  color_fade(COLOR_RED, 0.14f + 0.2f * nearness));
        draw_line(canvas, beam->from, end, 2.5f, color_mix(COLOR_RED, COLOR_WHITE, 0.3f + 0.3f * sine(seconds * 14)));
        return;
    }
    const float width = beam->width * min_float(0.4f + (float)beam->burn_ticks / 6, 1);
    draw_line(canvas, beam->from, end, width + 6, HEX(0xff3d8e));
    draw_line(canvas, beam->from, end, width * 0.72f, COLOR_PINK_LIGHT);
    draw_line(canvas, beam->from, end, width * (0.32f + 0.06f * sine(seconds * 50)), COLOR_WHITE);
    draw_crackle(canvas, beam, width, seconds);
    draw_circle(canvas, beam->from, width * 0.75f, COLOR_WHITE);
}

void raid_draw_dangers(Canvas *canvas, const Battle *battle) {
    const GameState *state = battle->state;
    for (int i = 0; i < state->beam_count; i++) {
        raid_draw_beam(canvas, &state->beams[i], battle->calm ? 0 : battle->seconds);
    }
    for (int i = 0; i < state->bullet_count; i++) {
        const Bullet *bullet = &state->bullets[i];
        draw_sprite(canvas, raid_bullet_art[bullet->kind], raid_drawn_at(battle, bullet->at, bullet->velocity),
                    (SpriteStyle){0});
    }
    if (state->ship.focused && raid_ship_flies(&state->ship) && state->outro_ticks == 0) {
        raid_draw_hitbox(canvas, raid_ship_drawn_at(battle), battle->seconds);
    }
}
