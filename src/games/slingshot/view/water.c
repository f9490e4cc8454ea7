#include "games/slingshot/view/water.h"

#include "games/slingshot/assets.h"

enum { SURFACE_POINTS = 120, FISH_PER_SHOAL = 3, SPOUT_TICKS = 26 };

/* Art units. Only the band above `still_depth` is painted again as the ripples move. */
static const float ripple_height = 4.5f, ripple_length = 190, still_depth = 16, far_side_rise = 13;
static const float shoal_spacing = 760, shoal_range = 130, least_depth_for_fish = 110;

static const Tide clear_water = {HEX(0x3cc0e0), HEX(0x1f5fa8), HEX(0xf2fcff)};

/* The part of one pool that is in view. */
typedef struct {
    Rect area;
    int pool;
    const Swell *swell;
    float seconds;
} Stretch;

static void trace_surface(const Stretch *stretch, float rise, float pace, Vec2 points[SURFACE_POINTS]) {
    for (int i = 0; i < SURFACE_POINTS; i++) {
        const float x = stretch->area.x + stretch->area.w * (float)i / (SURFACE_POINTS - 1);
        const float ripple = ripple_height * sine(x * TAU / ripple_length + stretch->seconds * pace);
        const float wave = stretch->swell ? sling_swell_at(stretch->swell, stretch->pool, x / ART_UNITS) : 0;
        points[i] = vec(x, stretch->area.y - rise - ripple - wave * ART_UNITS);
    }
}

static void draw_body_of_water(Canvas *canvas, const Stretch *stretch, const Vec2 *surface, Color top, Color bottom) {
    const Rect area = stretch->area;
    const float still = area.y + min_float(still_depth, area.h);
    canvas_clip(canvas, rect(area.x, still - 2 * ART_UNITS, area.w, 2 * ART_UNITS));
    draw_hill(canvas, surface, SURFACE_POINTS, still + still_depth, top);
    canvas_no_clip(canvas);
    draw_gradient(canvas, rect(area.x, still, area.w, area.y + area.h - still), top, bottom);
}

static void draw_fish(Canvas *canvas, const Stretch *stretch, Color color) {
    const Rect area = stretch->area;
    for (int shoal = floor_to_int(area.x / shoal_spacing); (float)shoal * shoal_spacing < area.x + area.w; shoal++) {
        const float phase = stretch->seconds * 0.3f + TAU * random_at(shoal, 1);
        const Vec2 centre = vec(((float)shoal + 0.5f) * shoal_spacing + shoal_range * sine(phase),
                                area.y + area.h * lerp(0.4f, 0.62f, random_at(shoal, 2)));
        for (int i = 0; i < FISH_PER_SHOAL; i++) {
            const Vec2 at = vec_add(centre, vec(42 * (float)(i - 1), i % 2 ? -16 : 7 * (float)i));
            if (rect_contains(rect_grow(area, -24), at)) {
                draw_stamp(canvas, &slingshot_art_fish, at, (SpriteStyle){.flip = cosine(phase) < 0, .tint = color});
            }
        }
    }
}

static void draw_stretch(Canvas *canvas, const Stretch *stretch, const Tide *tide) {
    Vec2 surface[SURFACE_POINTS];
    canvas_layer(canvas, LAYER_DEEPS);
    trace_surface(stretch, far_side_rise, 1.3f, surface);
    draw_body_of_water(canvas, stretch, surface, color_mix(tide->shallows, tide->deeps, 0.45f), tide->deeps);
    if (stretch->area.h > least_depth_for_fish) {
        draw_fish(canvas, stretch, color_mix(tide->shallows, tide->deeps, 0.1f));
    }
    canvas_layer(canvas, LAYER_SHALLOWS);
    trace_surface(stretch, 0, -1.9f, surface);
    draw_body_of_water(canvas, stretch, surface, color_fade(tide->shallows, 0.5f), color_fade(tide->deeps, 0.3f));
    draw_ribbon(canvas, surface, SURFACE_POINTS, 6, 6, tide->foam);
}

void sling_draw_pools(const Lens *lens, const Landscape *land, const Layout *layout, const Swell *swell,
                      float seconds) {
    const Rect view = rect_grow(canvas_visible(lens->canvas), 24);
    for (int i = 0; i < layout->pool_count; i++) {
        const Pool *pool = &layout->pools[i];
        const Vec2 from = art_point(vec((float)pool->left, (float)pool->top));
        const Vec2 to = art_point(vec((float)pool->right, (float)pool->bottom));
        const float left = max_float(from.x, view.x), right = min_float(to.x, view.x + view.w);
        /* One that stands on the ground reaches the bank, which begins a little lower. */
        const float depth = (to.y < 0 ? to.y : 5 / lens->zoom) - from.y;
        if (left < right) {
            const Stretch stretch = {rect(left, from.y, right - left, depth), i, swell, sling_stepped_clock(seconds)};
            draw_stretch(lens->canvas, &stretch, land->tide.shallows ? &land->tide : &clear_water);
        }
    }
}

/* It shoots up and falls back. */
static void draw_spout(Canvas *canvas, const Particle *spout, Vec2 at, float t) {
    const float height = t < 0.3f ? ease_out(t / 0.3f) : 1 - ease_in_out(fraction(t, 0.3f, 1.1f));
    draw_sprite(canvas, &slingshot_art_spout, at,
                (SpriteStyle){.anchor = ANCHOR_BOTTOM,
                              .swell = vec(spout->size * (0.7f + 0.5f * t) - 1, spout->size * height - 1),
                              .fade = fraction(t, 0.7f, 1)});
}

void sling_splash(Effects *effects, Vec2 at, float force) {
    static const ParticleKind spout = {draw_spout, .most = 6};
    effects_add(effects, (Particle){&spout, .at = vec(at.x, at.y + 6), .size = lerp(0.6f, 2, force),
                                    .life = SPOUT_TICKS, .layer = LAYER_SHALLOWS + 1});
    effects_burst(effects, (Burst){.count = 4 + round_to_int(8 * force),
                                   .at = at,
                                   .scatter = 16,
                                   .speed = lerp(7, 14, force),
                                   .direction = -PI / 2,
                                   .spread = 1.3f,
                                   .gravity = 0.5f,
                                   .size = 8,
                                   .life = 32,
                                   .color = COLOR_WHITE,
                                   .other_color = COLOR_BLUE_LIGHT});
    effects_burst(effects, (Burst){.kind = &particle_ring,
                                   .count = 4,
                                   .at = vec(at.x, at.y + 70),
                                   .scatter = 34,
                                   .drift = vec(0, -1.1f),
                                   .size = 11,
                                   .life = 36,
                                   .color = COLOR_WHITE});
}
