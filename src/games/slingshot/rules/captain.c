/* The harbour's boss blows away any bird that flies at him, for as long as he is dry. */
#include "games/slingshot/rules/world_private.h"

void sling_huff_at(World *world, Actor *bird) {
    const int boss = world->level->boss;
    if (boss < 0 || world->level->pieces[boss]->shape != SHAPE_BOSS_CAPTAIN) {
        return;
    }
    const Actor *captain = &world->actors[boss];
    if (!captain->body || captain->wet) {
        return;
    }
    const cpVect away = cpvsub(bird->body->p, captain->body->p);
    const double share = 1 - cpvlength(away) / HUFF_REACH;
    if (share <= 0) {
        return;
    }
    const cpVect push = cpvmult(cpvnormalize(away), HUFF_FORCE * share * bird->body->m);
    bird->body->f = cpvadd(bird->body->f, push);
    if (world->flight.ticks >= world->next_huff_tick) {
        world->next_huff_tick = world->flight.ticks + HUFF_TICKS;
        emit(world->events, (Event){.kind = EVENT_HUFF,
                                    .detail = boss,
                                    .at = from_chipmunk(captain->body->p),
                                    .velocity = from_chipmunk(away)});
    }
}
