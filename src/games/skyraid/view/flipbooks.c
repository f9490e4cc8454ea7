#include "games/skyraid/view/flipbooks.h"

#include "games/skyraid/assets.h"
#include "media/drawing/palette.h"

#define SLIPSTREAM ((Vec2){0, 1.6f})
#define SOOT HEX(0x8478a0)
#define LONE_FIREBALL_RADIUS 40.0f /* a wider explosion is several */

enum { MOST_FRAMES = 12, EMBER_TICKS = 24 };

static const struct {
    const Asset *frames[MOST_FRAMES];
    int frame_count, ticks_a_frame;
} reels[REEL_COUNT] = {
    [REEL_FIREBALL] = {{&skyraid_art_effects_fireball_1, &skyraid_art_effects_fireball_2,
                        &skyraid_art_effects_fireball_3, &skyraid_art_effects_fireball_4,
                        &skyraid_art_effects_fireball_5, &skyraid_art_effects_fireball_6,
                        &skyraid_art_effects_fireball_7, &skyraid_art_effects_fireball_8,
                        &skyraid_art_effects_fireball_9, &skyraid_art_effects_fireball_10,
                        &skyraid_art_effects_fireball_11, &skyraid_art_effects_fireball_12},
                       12,
                       3},
    [REEL_SMOKE] = {{&skyraid_art_effects_smoke_1, &skyraid_art_effects_smoke_2, &skyraid_art_effects_smoke_3,
                     &skyraid_art_effects_smoke_4, &skyraid_art_effects_smoke_5, &skyraid_art_effects_smoke_6},
                    6,
                    4},
    [REEL_IMPACT] = {{&skyraid_art_effects_impact_1, &skyraid_art_effects_impact_2, &skyraid_art_effects_impact_3},
                     3,
                     3},
};

void raid_add_flipbook(Flipbooks *flipbooks, Flipbook book) {
    if (flipbooks->book_count < MAX_FLIPBOOKS) {
        flipbooks->books[flipbooks->book_count++] = book;
    }
}

void raid_smoulder(Flipbooks *flipbooks, Vec2 at, FlipSize size) {
    raid_add_flipbook(flipbooks, (Flipbook){REEL_SMOKE, size, at, SLIPSTREAM, .tint = SOOT});
}

static void throw_embers(Flipbooks *flipbooks, Random *random, Vec2 at, int count, float speed) {
    const float turn = random_float(random, 0, TAU);
    for (int i = 0; i < count && flipbooks->ember_count < MAX_EMBERS; i++) {
        const float angle = turn + TAU * ((float)i + random_float(random, 0, 0.6f)) / (float)count;
        const Vec2 velocity = vec_polar(angle, speed * random_float(random, 0.75f, 1.15f));
        flipbooks->embers[flipbooks->ember_count++] = (Ember){at, velocity, EMBER_TICKS};
    }
}

void raid_explode(Flipbooks *flipbooks, Effects *effects, Vec2 at, float radius, Color debris) {
    Random *random = effects_random(effects);
    const bool lone = radius <= LONE_FIREBALL_RADIUS;
    const int echoes = lone ? 0 : (int)(radius / 16);
    raid_add_flipbook(flipbooks, (Flipbook){REEL_FIREBALL, lone ? FLIP_MEDIUM : FLIP_LARGE, at, SLIPSTREAM, .age = 0});
    for (int i = 0; i < echoes; i++) {
        const Vec2 out = vec_polar(2.4f * (float)i + at.x, radius * random_float(random, 0.7f, 1.3f));
        const FlipSize size = radius > 100 && i % 3 < 2 ? FLIP_LARGE : FLIP_MEDIUM;
        raid_add_flipbook(flipbooks, (Flipbook){REEL_FIREBALL, size, vec_add(at, out), SLIPSTREAM, .age = -2 * i});
    }
    throw_embers(flipbooks, random, at, 2 + echoes, 7 + radius * 0.06f);
    effects_burst(effects,
                  (Burst){PARTICLE_SPRITE, &skyraid_art_shard, 3 + echoes * 2, at, .speed = 6 + radius * 0.06f,
                          .gravity = 0.12f, .drag = 0.05f, .spin = 0.25f, .size = 10, .life = 22, .color = debris});
}

static void step_embers(Flipbooks *flipbooks) {
    int kept = 0;
    for (int i = 0; i < flipbooks->ember_count; i++) {
        Ember ember = flipbooks->embers[i];
        ember.velocity = vec(ember.velocity.x * 0.95f, ember.velocity.y * 0.95f + 0.2f);
        ember.at = vec_add(ember.at, ember.velocity);
        if (ember.ticks_left % 3 == 0 && ember.ticks_left < EMBER_TICKS - 4) {
            raid_smoulder(flipbooks, ember.at, FLIP_SMALL);
        }
        if (--ember.ticks_left > 0) {
            flipbooks->embers[kept++] = ember;
        }
    }
    flipbooks->ember_count = kept;
}

void raid_step_flipbooks(Flipbooks *flipbooks) {
    int kept = 0;
    for (int i = 0; i < flipbooks->book_count; i++) {
        Flipbook book = flipbooks->books[i];
        book.at = vec_add(book.at, book.drift);
        if (++book.age < reels[book.reel].frame_count * reels[book.reel].ticks_a_frame) {
            flipbooks->books[kept++] = book;
        }
    }
    flipbooks->book_count = kept;
    step_embers(flipbooks);
}

static void draw_reel(const Flipbooks *flipbooks, Canvas *canvas, Reel reel, float alpha) {
    static const float scales[] = {[FLIP_SMALL] = 0.5f, [FLIP_MEDIUM] = 1, [FLIP_LARGE] = 1.4f};
    for (const Flipbook *book = flipbooks->books; book < flipbooks->books + flipbooks->book_count; book++) {
        if (book->reel == reel && book->age >= 0) {
            draw_sprite(canvas, reels[reel].frames[book->age / reels[reel].ticks_a_frame],
                        vec_add(book->at, vec_scale(book->drift, alpha)),
                        (SpriteStyle){.size = scales[book->size], .tint = book->tint});
        }
    }
}

void raid_draw_flipbooks(const Flipbooks *flipbooks, Canvas *canvas, float alpha) {
    draw_reel(flipbooks, canvas, REEL_SMOKE, alpha);
    for (const Ember *ember = flipbooks->embers; ember < flipbooks->embers + flipbooks->ember_count; ember++) {
        draw_sprite(canvas, &skyraid_art_effects_fireball_4, vec_add(ember->at, vec_scale(ember->velocity, alpha)),
                    (SpriteStyle){.size = ember->ticks_left > EMBER_TICKS / 4 ? 0.2f : 0.12f});
    }
    draw_reel(flipbooks, canvas, REEL_FIREBALL, alpha);
    draw_reel(flipbooks, canvas, REEL_IMPACT, alpha);
}
