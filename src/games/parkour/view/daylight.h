/* The colours of the sky and the land under it. Each landscape has its own hour: the park at dawn, the harbour at
 * sunset, downtown at night. */
#pragma once

#include "base/color.h"

typedef struct {
    Color zenith, sky, horizon;
    Color mountains, cloud, sun;
    Color haze; /* what scenery fades into */
    Color far_land, near_land;
    float darkness; /* 0..1 */
} Daylight;

/* The distance at which the light last changed. */
double parkour_light_step(double metres);

/* 0 at dawn, rising to 1 at the next. */
float parkour_time_of_day(double metres);

Daylight parkour_daylight(double metres);
