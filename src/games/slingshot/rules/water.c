#include "games/slingshot/rules/water.h"

#include "games/slingshot/rules/tuning.h"

#include <string.h>

static float height_now(const Wave *wave) {
    const float ticks = (float)wave->ticks;
    return wave->height * fraction(ticks, 0, WAVE_RISING_TICKS) * fraction(ticks, WAVE_TICKS, WAVE_TICKS / 2.0f);
}

float sling_swell_at(const Swell *swell, int pool, float x) {
    float rise = 0;
    for (int i = 0; i < swell->wave_count; i++) {
        const Wave *wave = &swell->waves[i];
        const float from_crest = fabsf(fabsf(x - wave->x) - WAVE_SPEED * (float)wave->ticks / TICKS_PER_SECOND);
        rise += wave->pool == pool ? height_now(wave) * ease_in_out(fraction(from_crest, WAVE_HALF_WIDTH, 0)) : 0;
    }
    return min_float(rise, HIGHEST_WAVE);
}

static void drop_oldest(Swell *swell) {
    memmove(swell->waves, swell->waves + 1, (size_t)--swell->wave_count * sizeof(Wave));
}

void sling_raise_wave(Swell *swell, Wave wave) {
    if (swell->wave_count == MAX_WAVES && swell->waves[0].height <= wave.height) {
        drop_oldest(swell);
    }
    if (swell->wave_count < MAX_WAVES) {
        swell->waves[swell->wave_count++] = wave;
    }
}

void sling_spread_waves(Swell *swell) {
    for (int i = 0; i < swell->wave_count; i++) {
        swell->waves[i].ticks++;
    }
    while (swell->wave_count > 0 && swell->waves[0].ticks >= WAVE_TICKS) {
        drop_oldest(swell);
    }
}
