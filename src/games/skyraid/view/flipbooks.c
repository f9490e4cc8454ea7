#include "games/skyraid/view/flipbooks.h"

#include "games/skyraid/assets.h"

#define SLIPSTREAM ((Vec2){0, 1.6f})
#define SOOT HEX(0x8478a0)
#define LONE_FIREBALL_RADIUS 40.0f /* a wider explosion is several */

enum { MOST_FRAMES = 12, EMBER_TICKS = 24 };
enum { LAYER_SMOKE = LAYER_ACTORS + 1, LAYER_EMBERS }; /* each later reel is two further forward */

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

static void draw_page(Canvas *canvas, const Particle *book, Vec2 at, float t);

static const ParticleKind kinds[REEL_COUNT] = {
    {draw_page, .most = 100}, {draw_page, .most = 48}, {draw_page, .most = 48}};

static void draw_page(Canvas *canvas, const Particle *book, Vec2 at, float t) {
    (void)t;
    const Reel reel = (Reel)(book->kind - kinds);
    draw_sprite(canvas, reels[reel].frames[book->age / reels[reel].ticks_a_frame], at,
                (SpriteStyle){.size = book->size, .tint = book->color});
}

void raid_add_flipbook(Effects *effects, Flipbook book) {
    static const float scales[] = {[FLIP_SMALL] = 0.5f, [FLIP_MEDIUM] = 1, [FLIP_LARGE] = 1.4f};
    effects_add(effects,
                (Particle){&kinds[book.reel], .at = book.at, .velocity = book.drift, .size = scales[book.size],
                           .age = book.age, .life = reels[book.reel].frame_count * reels[book.reel].ticks_a_frame,
                           .color = book.tint, .layer = LAYER_SMOKE + 2 * (int)book.reel});
}

void raid_smoulder(Effects *effects, Vec2 at, FlipSize size) {
    raid_add_flipbook(effects, (Flipbook){REEL_SMOKE, size, at, SLIPSTREAM, .tint = SOOT});
}

static void trail_smoke(Particle *ember, Effects *effects) {
    if (ember->age % 3 == 1 && ember->age > 5) {
        raid_smoulder(effects, ember->at, FLIP_SMALL);
    }
}

static void draw_ember(Canvas *canvas, const Particle *ember, Vec2 at, float t) {
    draw_sprite(canvas, ember->art, at, (SpriteStyle){.size = t < 0.75f ? 0.2f : 0.12f});
}

/* Burning pieces of a wreck. */
static void throw_embers(Effects *effects, Vec2 at, int count, float speed) {
    static const ParticleKind kind = {draw_ember, trail_smoke, .most = 16};
    Random *random = effects_random(effects);
    const float turn = random_float(random, 0, TAU);
    for (int i = 0; i < count; i++) {
        const float angle = turn + TAU * ((float)i + random_float(random, 0, 0.6f)) / (float)count;
        const Vec2 velocity = vec_polar(angle, speed * random_float(random, 0.75f, 1.15f));
        effects_add(effects, (Particle){&kind, &skyraid_art_effects_fireball_4, at, velocity, .gravity = 0.21f,
                                        .drag = 0.05f, .life = EMBER_TICKS, .layer = LAYER_EMBERS});
    }
}

void raid_explode(Effects *effects, Vec2 at, float radius, Color debris) {
    Random *random = effects_random(effects);
    const bool lone = radius <= LONE_FIREBALL_RADIUS;
    const int echoes = lone ? 0 : (int)(radius / 16);
    raid_add_flipbook(effects, (Flipbook){REEL_FIREBALL, lone ? FLIP_MEDIUM : FLIP_LARGE, at, SLIPSTREAM, .age = 0});
    for (int i = 0; i < echoes; i++) {
        const Vec2 out = vec_polar(2.4f * (float)i + at.x, radius * random_float(random, 0.7f, 1.3f));
        const FlipSize size = radius > 100 && i % 3 < 2 ? FLIP_LARGE : FLIP_MEDIUM;
        raid_add_flipbook(effects, (Flipbook){REEL_FIREBALL, size, vec_add(at, out), SLIPSTREAM, .age = -2 * i});
    }
    throw_embers(effects, at, 2 + echoes, 7 + radius * 0.06f);
    effects_burst(effects,
                  (Burst){&particle_sprite, &skyraid_art_shard, 3 + echoes * 2, at, .speed = 6 + radius * 0.06f,
                          .gravity = 0.12f, .drag = 0.05f, .spin = 0.25f, .size = 10, .life = 22, .color = debris});
}
