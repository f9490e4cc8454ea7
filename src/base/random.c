#include "base/random.h"

uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15u;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

Random random_from_seed(uint64_t seed) {
    Random mixer = {seed};
    return (Random){random_next(&mixer)};
}

int random_int(Random *random, int low, int high) {
    const uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(((random_next(random) >> 32) * choices) >> 32));
}

float random_float(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_next(random) >> 40) / (float)(1 << 24));
}

bool random_chance(Random *random, float probability) { return random_float(random, 0, 1) < probability; }

float random_at(int x, int y) {
    Random random = random_from_seed((uint64_t)(uint32_t)x << 32 | (uint32_t)y);
    return random_float(&random, 0, 1);
}
