#include "games/slingshot/rules/arena.h"

#include "games/slingshot/rules/tuning.h"

#include <string.h>

int sling_wear(float health) { return (health < CRACKED_HEALTH) + (health < CRUMBLING_HEALTH); }

void sling_arena_copy(Arena *to, const Arena *from) {
    memcpy(to->bodies, from->bodies, (size_t)from->body_count * sizeof(Body));
    to->body_count = from->body_count;
    memcpy(to->links, from->links, (size_t)from->link_count * sizeof(Link));
    to->link_count = from->link_count;
    to->pigs_left = from->pigs_left;
    to->score = from->score;
    to->blocks_broken = from->blocks_broken;
    to->charges_fired = from->charges_fired;
    to->egg_taken = from->egg_taken;
}

bool sling_ability_ready(const Flight *flight) {
    const Flyer *bird = &flight->flyers[0];
    if (flight->flyer_count == 0 || flight->ability_tick > 0 || bird->gone || bird->kind == BIRD_PLAIN ||
        bird->kind == BIRD_EGG) {
        return false;
    }
    return bird->landed_ticks == 0 || bird->kind == BIRD_BLASTER || bird->kind == BIRD_PUFFIN;
}

float sling_puffin_radius(const Flight *flight) {
    const int ticks = flight->ability_tick > 0 ? flight->ticks - flight->ability_tick + 1 : 0;
    return lerp(sling_birds[BIRD_PUFFIN].radius, PUFFED_RADIUS, fraction((float)ticks, 0, SWELLING_TICKS));
}

const Flyer *sling_leading_flyer(const Flight *flight) {
    return &flight->flyers[flight->flyer_count > 1 && flight->flyers[1].kind == BIRD_EGG];
}
