/* The instruments, which keep to the corners: the run's figures at the top left, the ship at the bottom left, its item
 * at the bottom right and its effects down the right. */
#include "games/skyraid/assets.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/ship.h"
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/rules/weapons.h"
#include "games/skyraid/view/looks.h"
#include "games/skyraid/view/scene.h"
#include "media/assets.h"
#include "media/ornaments.h"
#include "media/shapes.h"

#define MARGIN 16.0f
#define BOTTOM_ROW 680.0f
#define ROW_HEIGHT 48.0f

static void draw_score(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const int64_t best = frame->progress->levels[frame->level->index].best_score;
    const Phrase score = phrase_of_count(scene->shown_score), gold = phrase_of_count(scene->shown_gold);
    const float width = max_float(text_width(score.text, 36), text_width(gold.text, 24) + 32);
    draw_pill(canvas, rect(MARGIN, MARGIN, max_float(width, 84) + 36, 84));
    draw_text(
        canvas, vec(MARGIN + 18, 43), score.text,
        (TextStyle){.size = 36, .color = best > 0 && scene->shown_score > best ? COLOR_GREEN_LIGHT : COLOR_CREAM});
    draw_sprite(canvas, &skyraid_art_coin, vec(MARGIN + 30, 78 - 5 * scene->gold_pop), (SpriteStyle){0});
    draw_text(canvas, vec(MARGIN + 50, 78), gold.text, (TextStyle){.size = 24, .color = COLOR_YELLOW});
}

static void draw_chain(const GameScene *scene, Canvas *canvas, const GameState *state) {
    const int multiplier = raid_multiplier(state);
    const Color color = multiplier == 1
                            ? COLOR_CREAM
                            : color_mix(COLOR_YELLOW, COLOR_PINK, fraction((float)multiplier, 2, TOP_MULTIPLIER));
    const Rect pill = rect(lerp(-200, MARGIN, ease_out(scene->chain_shown)), 108, 180, ROW_HEIGHT);
    draw_pill(canvas, pill);
    draw_text(canvas, vec(pill.x + 36, pill.y + 24), phrase("×%d", multiplier).text,
              (TextStyle){36, color, .align = ALIGN_CENTRE, .swell = 0.8f * scene->chain_pop * scene->chain_pop});
    draw_text(canvas, vec(pill.x + 68, pill.y + 17), phrase(tr("Chain %d"), state->chain).text,
              (TextStyle){.size = 20, .max_width = 98});
    draw_rect(canvas, rect(pill.x + 68, pill.y + 33, 92, 5), COLOR_INK);
    draw_rect(canvas, rect(pill.x + 68, pill.y + 33, 92 * (float)state->chain_ticks / CHAIN_TICKS, 5), color);
}

/* Returns where its pill ends. */
static float draw_lives(Canvas *canvas, const GameState *state) {
    const int hearts = max_int(state->ship.lives, STARTING_LIVES);
    const float spacing = 38, width = spacing * (float)(hearts + state->ship.barrier + state->loadout.vip) + 20;
    Vec2 at = vec(MARGIN + 29, BOTTOM_ROW);
    draw_pill(canvas, rect(MARGIN, BOTTOM_ROW - ROW_HEIGHT / 2, width, ROW_HEIGHT));
    for (int life = 0; life < hearts; life++, at.x += spacing) {
        draw_sprite(canvas, &media_art_icon_heart, at,
                    (SpriteStyle){.size = 1.15f, .tint = life < state->ship.lives ? COLOR_RED : COLOR_SLATE});
    }
    if (state->ship.barrier) {
        draw_sprite(canvas, &skyraid_art_badge_barrier, at, (SpriteStyle){.size = 0.75f});
        at.x += spacing;
    }
    if (state->loadout.vip) {
        draw_sprite(canvas, &skyraid_art_badge_vip, at, (SpriteStyle){.size = 0.75f});
    }
    return MARGIN + width;
}

static void draw_laser_gauge(Canvas *canvas, const Ship *ship, float left) {
    const Rect pill = rect(left, BOTTOM_ROW - ROW_HEIGHT / 2, 170, ROW_HEIGHT);
    draw_pill(canvas, pill);
    draw_text(canvas, vec(left + 20, pill.y + 16), ship->overheated ? tr("Recharging") : tr("Laser"),
              (TextStyle){.size = 20, .max_width = 130});
    draw_gauge(canvas, rect(left + 18, pill.y + 29, 134, 12), raid_laser_charge(ship),
               ship->overheated ? COLOR_RED : COLOR_TEAL);
}

static void draw_item(Canvas *canvas, const BadgeLook *look, const char *key) {
    const float name_width = text_width(tr(look->name), 22), width = name_width + key_cap_width(key) + 92;
    const Rect pill = rect(SCREEN_WIDTH - MARGIN - width, BOTTOM_ROW - ROW_HEIGHT / 2, width, ROW_HEIGHT);
    draw_pill(canvas, pill);
    draw_sprite(canvas, look->badge, vec(pill.x + 32, BOTTOM_ROW), (SpriteStyle){.size = 0.9f});
    draw_text(canvas, vec(pill.x + 60, BOTTOM_ROW), tr(look->name), (TextStyle){.size = 22});
    draw_key_cap(canvas, vec(pill.x + name_width + 74, BOTTOM_ROW), key, 0);
}

static void draw_effects(Canvas *canvas, const Ship *ship) {
    Rect pill = rect(SCREEN_WIDTH - MARGIN - 200, 76, 200, ROW_HEIGHT);
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        if (!raid_has_effect(ship, effect)) {
            continue;
        }
        const BadgeLook *look = &raid_effect_looks[effect];
        const float ticks = (float)ship->effects[effect];
        draw_pill(canvas, pill);
        draw_sprite(canvas, look->badge, vec(pill.x + 28, pill.y + 24), (SpriteStyle){.size = 0.75f});
        draw_text(canvas, vec(pill.x + 52, pill.y + 17), tr(look->name),
                  (TextStyle){20, look->color, .max_width = 104});
        draw_rect(canvas, rect(pill.x + 52, pill.y + 33, 100 * fraction(ticks, 0, (float)raid_effect_ticks[effect]), 5),
                  look->color);
        draw_text(canvas, vec(pill.x + 175, pill.y + 24), phrase("%d", ceil_to_int(ticks / TICKS_PER_SECOND)).text,
                  (TextStyle){.size = 24, .align = ALIGN_CENTRE});
        pill.y += ROW_HEIGHT + 6;
    }
}

void raid_draw_hud(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    if (raid_shows_ending(state)) {
        return;
    }
    canvas_layer(canvas, LAYER_INSTRUMENTS);
    draw_score(scene, canvas, frame);
    if (scene->chain_shown > 0) {
        draw_chain(scene, canvas, state);
    }
    const float right_of_lives = draw_lives(canvas, state);
    if (state->loadout.weapon == WEAPON_LASER) {
        draw_laser_gauge(canvas, &state->ship, right_of_lives + 8);
    }
    if (state->ship.item != ITEM_NONE) {
        draw_item(canvas, &raid_item_looks[state->ship.item], frame->key_labels[RAID_ITEM]);
    }
    draw_effects(canvas, &state->ship);
    raid_draw_notices(scene, canvas, frame);
}
