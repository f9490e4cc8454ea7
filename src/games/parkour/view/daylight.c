#include "games/parkour/view/daylight.h"

#include "games/parkour/rules/pace.h"

/* Two for each landscape: at its start and its middle. */
static const Daylight hours[2 * LANDSCAPE_COUNT] = {
    /* dawn */
    {HEX(0x5b62b0), HEX(0xec9fb4), HEX(0xffdfae), HEX(0xcf93b8), HEX(0xffd8c8), HEX(0xfff3d6), HEX(0xf5bdb4),
     HEX(0xb48cb8), HEX(0x6c7fa4), 0.12f},
    /* morning */
    {HEX(0x6a92e8), HEX(0xcfc2f2), HEX(0xffe8c4), HEX(0xaca4e6), HEX(0xfff6f0), HEX(0xfffbe8), HEX(0xecdcf0),
     HEX(0xa0a4e0), HEX(0x6ca4c0), 0},
    /* noon */
    {HEX(0x3f97ee), HEX(0x8fd0ff), HEX(0xe2f4ff), HEX(0x88b8ec), HEX(0xffffff), HEX(0xffffff), HEX(0xcbe6f8),
     HEX(0x98c6e2), HEX(0x7cb0c4), 0},
    /* afternoon */
    {HEX(0x4a9be0), HEX(0xa3dcf0), HEX(0xfff3d4), HEX(0x98bce4), HEX(0xfffaf0), HEX(0xfffbe8), HEX(0xdce8f0),
     HEX(0xa8c0e2), HEX(0x8ca0d0), 0},
    /* golden hour */
    {HEX(0x5f7fd0), HEX(0xf0b9a4), HEX(0xffe29a), HEX(0xdc9cac), HEX(0xffe6c8), HEX(0xfff6d0), HEX(0xf6cba4),
     HEX(0xc898b8), HEX(0x9480b8), 0.08f},
    /* sunset */
    {HEX(0x5e41a8), HEX(0xf2708f), HEX(0xffbf7c), HEX(0xd46c98), HEX(0xffb0a0), HEX(0xffe9a0), HEX(0xf59a8c),
     HEX(0xb45c9c), HEX(0x7c4c9c), 0.3f},
    /* dusk */
    {HEX(0x25245a), HEX(0x5e41a8), HEX(0xd8709c), HEX(0x64449c), HEX(0x9a68b4), HEX(0xff8c62), HEX(0x9c60a8),
     HEX(0x58408f), HEX(0x3c3078), 0.7f},
    /* night */
    {HEX(0x11112c), HEX(0x24265a), HEX(0x7a5cb4), HEX(0x483e8c), HEX(0x3c3c78), HEX(0xff8c62), HEX(0x7060b8),
     HEX(0x38327a), HEX(0x34306e), 1},
    /* small hours */
    {HEX(0x0f1530), HEX(0x1d3560), HEX(0x4494a4), HEX(0x38648e), HEX(0x2c4a74), HEX(0xff8c62), HEX(0x44789c),
     HEX(0x2e5280), HEX(0x243c68), 1},
    /* first light */
    {HEX(0x1f2558), HEX(0x4a4f94), HEX(0xb094c4), HEX(0x7470b4), HEX(0x7c74b0), HEX(0xffd0a0), HEX(0x948cc4),
     HEX(0x6468a8), HEX(0x484c8c), 0.7f},
};

float parkour_time_of_day(double metres) { return (float)fmod(metres / (LANDSCAPE_METRES * LANDSCAPE_COUNT), 1); }

Daylight parkour_daylight(double metres) {
    const float hour = parkour_time_of_day(metres) * (float)COUNT_OF(hours);
    const Daylight *from = &hours[floor_to_int(hour) % COUNT_OF(hours)];
    const Daylight *to = &hours[(floor_to_int(hour) + 1) % COUNT_OF(hours)];
    const float t = ease_in_out(wrap(hour, 1));
    return (Daylight){
        .zenith = color_mix(from->zenith, to->zenith, t),
        .sky = color_mix(from->sky, to->sky, t),
        .horizon = color_mix(from->horizon, to->horizon, t),
        .mountains = color_mix(from->mountains, to->mountains, t),
        .cloud = color_mix(from->cloud, to->cloud, t),
        .sun = color_mix(from->sun, to->sun, t),
        .haze = color_mix(from->haze, to->haze, t),
        .far_land = color_mix(from->far_land, to->far_land, t),
        .near_land = color_mix(from->near_land, to->near_land, t),
        .darkness = lerp(from->darkness, to->darkness, t),
    };
}
