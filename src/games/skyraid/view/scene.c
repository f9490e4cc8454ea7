/* What moves in the view by itself, tick by tick. */
#include "games/skyraid/view/scene.h"

#include "games/skyraid/assets.h"
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/view/looks.h"

enum { LASER_HUM_TICKS = 10, THUNDER_TICKS = 430, SCROLL_WRAPS_AFTER = SECONDS(3600) };

void raid_enter(GameScene *scene, const Frame *frame) {
    const GameState *state = frame->current;
    const Tally run = raid_run_tally(state);
    scene->scroll = (float)(state->tally.of[TALLY_TICKS] % SCROLL_WRAPS_AFTER) * GROUND_SPEED * raid_pace(state);
    scene->shown_score = run.of[TALLY_SCORE];
    scene->shown_gold = run.of[TALLY_GOLD];
    scene->shown_boss_health = raid_boss_health_share(state);
    scene->ticks = TICKS_PER_SECOND;
}

static int64_t count_toward(int64_t shown, int64_t real) {
    return shown < real ? shown + (real - shown + 5) / 6 : real;
}

static void animate_boss(const GameScene *scene, Effects *effects, const Boss *boss) {
    const BossSpec *spec = raid_bosses[boss->kind];
    if (boss->mode == BOSS_DYING && scene->ticks % 7 == 0) {
        const float x = random_float(effects_random(effects), -0.7f, 0.7f) * spec->size.x;
        const float y = random_float(effects_random(effects), -0.5f, 0.5f) * spec->size.y;
        raid_explode(effects, vec_add(boss->at, vec(x, y)), 36, raid_boss_looks[boss->kind].color);
        effects_sound(effects, &skyraid_sound_pop, (SoundStyle){.semitones = -5});
        effects_shake(effects, 4);
    }
    for (int gun = 0; gun < spec->gun_count && scene->ticks % 6 == 0; gun++) {
        if (boss->gun_health[gun] <= 0) {
            effects_burst(effects,
                          (Burst){PARTICLE_PUFF, .at = raid_boss_gun_at(boss, gun), .scatter = 8, .drift = {0, 1.4f},
                                  .size = 15, .life = 34, .color = color_fade(COLOR_NIGHT, 0.6f)});
        }
    }
}

static void animate_ship(const GameScene *scene, Effects *effects, const Ship *ship) {
    if (scene->ticks % 3 == 0 && !raid_has_effect(ship, EFFECT_GOLDEN)) {
        effects_burst(effects, (Burst){PARTICLE_PUFF, .at = vec(ship->at.x, ship->at.y + 48), .scatter = 2,
                                       .drift = {0, 4.5f}, .size = 8, .life = 18,
                                       .color = color_fade(COLOR_WHITE, 0.5f), .layer = LAYER_ACTORS - 1});
    }
    if (ship->laser_on && scene->ticks % LASER_HUM_TICKS == 0) {
        effects_sound(effects, &skyraid_sound_laser_hum,
                      (SoundStyle){.semitones = 5.0f * (float)ship->laser_drain / LASER_BURN_TICKS});
    }
}

void raid_animate(GameScene *scene, Effects *effects, const Frame *frame) {
    const GameState *state = frame->current;
    const Tally run = raid_run_tally(state);
    const float health = raid_boss_health_share(state);
    scene->ticks++;
    scene->scroll += GROUND_SPEED * raid_pace(state);
    scene->bank = approach(scene->bank, clamp(state->ship.velocity.x / SHIP_SPEED, -1, 1), 0.14f);
    scene->shown_score = count_toward(scene->shown_score, run.of[TALLY_SCORE]);
    scene->shown_gold = count_toward(scene->shown_gold, run.of[TALLY_GOLD]);
    scene->shown_boss_health = max_float(health, lerp(scene->shown_boss_health, health, 0.04f));
    scene->chain_pop = approach(scene->chain_pop, 0, 0.06f);
    scene->gold_pop = approach(scene->gold_pop, 0, 0.12f);
    scene->lightning = approach(scene->lightning, 0, 0.04f);
    scene->coin_ticks = max_int(scene->coin_ticks - 1, 0);
    if (state->status != STATUS_PLAYING) {
        if (scene->ticks_since_end++ == 0) {
            effects_sound(effects, state->status == STATUS_WON ? &skyraid_sound_cleared : &skyraid_sound_defeat,
                          (SoundStyle){0});
        }
        return;
    }
    if (raid_stage(state) == STAGE_STORM && scene->ticks % THUNDER_TICKS == 0 && !frame->calm) {
        scene->lightning = 1;
        effects_sound(effects, &skyraid_sound_boom, (SoundStyle){.semitones = -9, .quieter = 0.6f});
    }
    if (state->boss.mode != BOSS_ABSENT) {
        animate_boss(scene, effects, &state->boss);
    }
    if (raid_ship_flies(&state->ship) && state->outro_ticks == 0) {
        animate_ship(scene, effects, &state->ship);
    }
}
