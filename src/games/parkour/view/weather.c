#include "games/parkour/view/sky.h"

#include "games/parkour/assets.h"
#include "games/parkour/view/seasons.h"
#include "media/drawing/sprite.h"

typedef struct {
    const Asset *art;
    int count;
    float fall_speed; /* of the nearest, in units a second */
    float sway;       /* units */
    float spin;       /* radians a second */
} Falling;

Weather parkour_weather_at(double metres) {
    static const Weather forecast[SEASON_COUNT][LANDSCAPE_COUNT] = {
        [SEASON_SPRING] = {WEATHER_PETALS, WEATHER_CLEAR, WEATHER_CLEAR, WEATHER_CLEAR, WEATHER_SNOW},
        [SEASON_AUTUMN] = {WEATHER_LEAVES, WEATHER_RAIN, WEATHER_CLEAR, WEATHER_RAIN, WEATHER_LEAVES},
        [SEASON_WINTER] = {WEATHER_SNOW, WEATHER_SNOW, WEATHER_CLEAR, WEATHER_SNOW, WEATHER_CLEAR},
    };
    return forecast[season_at(metres)][landscape_at(metres)];
}

void parkour_draw_weather(Canvas *canvas, double metres, float seconds) {
    static const Falling kinds[] = {
        [WEATHER_PETALS] = {&parkour_art_petal, 30, 60, 8, 2},
        [WEATHER_LEAVES] = {&parkour_art_leaf, 24, 90, 14, 3},
        [WEATHER_RAIN] = {&parkour_art_raindrop, 70, 900, 0, 0},
        [WEATHER_SNOW] = {&parkour_art_snowflake, 48, 70, 8, 0},
    };
    const Falling *falling = &kinds[parkour_weather_at(metres)];
    for (int i = 0; i < falling->count; i++) {
        const float nearness = 0.4f + 0.6f * random_at(i, 6);
        const double drift = (metres * UNITS_PER_METRE * 0.55 + seconds * 50) * nearness;
        const float fallen = SCREEN_HEIGHT * random_at(i, 8) + seconds * falling->fall_speed * nearness;
        const Vec2 at = vec(SCREEN_WIDTH - (float)fmod(drift + SCREEN_WIDTH * random_at(i, 7), SCREEN_WIDTH),
                            wrap(fallen, SCREEN_HEIGHT) + falling->sway * sine(seconds * 2 + (float)i));
        draw_sprite(canvas, falling->art, at,
                    (SpriteStyle){.size = nearness < 0.7f ? 0.65f : 1,
                                  .angle = wrap(falling->spin * (seconds + (float)i), TAU),
                                  .fade = 1 - 0.9f * landscape_presence(metres)});
    }
}
