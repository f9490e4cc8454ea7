/* Transcendental functions that give the same bits on every platform. Rules use these, never libm's,
 * which differ between systems and would make replays drift. sqrt, fabs, floor and fmod are exact
 * everywhere and need no replacement. Angles are radians. */
#pragma once

double portable_sin(double angle);
double portable_cos(double angle);
double portable_atan2(double y, double x);
double portable_acos(double x);
double portable_exp(double x);
double portable_log(double x);

/* The base must not be negative. */
double portable_pow(double base, double exponent);

static inline float sine(float angle) { return (float)portable_sin(angle); }
static inline float cosine(float angle) { return (float)portable_cos(angle); }
static inline float arctangent(float y, float x) { return (float)portable_atan2(y, x); }
