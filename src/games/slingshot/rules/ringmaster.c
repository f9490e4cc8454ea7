/* The Ringmaster's show has three acts, and each has a third of his health. No shot takes him past the end of an act:
 * he cracks his whip instead, and every motor that has no bull's-eye moves the scene on. */
#include "games/slingshot/rules/world_private.h"

bool sling_ringmaster_ends_act(World *world, Actor *actor, float loss) {
    if (!sling_has_ringmaster(world->level) || actor != &world->actors[world->level->boss]) {
        return false;
    }
    float *health = &actor->record->health;
    for (int acts_left = RINGMASTER_ACTS - 1; acts_left > 0 && !world->whip_cracked; acts_left--) {
        const float end_of_act = (float)acts_left / RINGMASTER_ACTS;
        if (*health > end_of_act && *health - loss <= end_of_act) {
            *health = end_of_act;
            world->whip_cracked = true;
            emit(world->events, (Event){.kind = EVENT_WHIP, .detail = acts_left, .at = from_chipmunk(actor->body->p)});
        }
    }
    return world->whip_cracked;
}
