/* What is in the air behind the course: the sky with all that hangs in it, and what falls from it. */
#pragma once

#include "games/parkour/view/daylight.h"
#include "media/drawing/canvas.h"

/* Covers the screen down to the land. */
void parkour_draw_sky(Canvas *canvas, const Daylight *light, double metres, float seconds);

/* These fly in front of the mountains. */
void parkour_draw_balloons(Canvas *canvas, const Daylight *light, double metres, float seconds);

typedef enum { WEATHER_CLEAR, WEATHER_PETALS, WEATHER_LEAVES, WEATHER_RAIN, WEATHER_SNOW } Weather;

Weather parkour_weather_at(double metres);
void parkour_draw_weather(Canvas *canvas, double metres, float seconds);
