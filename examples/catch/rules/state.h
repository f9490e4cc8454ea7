/* Catch: move a basket under falling stars. Three misses end the game. */
#pragma once

#include "core/rules.h"

enum { CATCH_LEFT, CATCH_RIGHT };
enum { EVENT_CAUGHT, EVENT_MISSED };
enum { BASKET_Y = 600, BASKET_REACH = 80, BASKET_SPEED = 12, LIVES = 3 };

struct GameLevel {
    float first_fall_speed; /* units a tick */
};

struct GameState {
    float basket_x;
    Vec2 star;
    int caught, missed;
    Random random;
};
