#include "platform/clock.h"

#include "base/random.h"

#include <SDL.h>
#include <time.h>

double clock_seconds(void) { return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency(); }

int64_t clock_now(void) { return (int64_t)time(NULL); }

static struct tm local_time(int64_t moment) {
    const time_t when = (time_t)moment;
    struct tm parts = {0};
    localtime_r(&when, &parts);
    return parts;
}

int clock_today(void) {
    const struct tm now = local_time(clock_now());
    return (now.tm_year + 1900) * 10000 + (now.tm_mon + 1) * 100 + now.tm_mday;
}

Phrase clock_describe(int64_t moment) {
    const struct tm parts = local_time(moment);
    Phrase result = {""};
    strftime(result.text, sizeof result.text, "%Y-%m-%d %H:%M", &parts);
    return result;
}

uint64_t clock_unique_bits(void) {
    static Random stream;
    stream.state ^= SDL_GetPerformanceCounter() ^ (uint64_t)clock_now() << 32;
    return random_next(&stream);
}
