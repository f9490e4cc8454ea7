/* The last boss cannot be beaten with one blow. His health is shared out among the place where he begins and the
 * level's thrones, and each time that a share is gone he escapes to the next. So his health alone says where he has got
 * to. */
#include "games/slingshot/rules/world_private.h"

static float health_on_arrival(const Layout *layout, int throne) {
    return (float)(layout->throne_count - throne) / (float)(layout->throne_count + 1);
}

int sling_next_throne(const Layout *layout, float health) {
    int throne = 0;
    while (throne < layout->throne_count && health <= health_on_arrival(layout, throne)) {
        throne++;
    }
    return throne;
}

bool sling_emperor_escapes(World *world, Actor *actor, float loss) {
    const GameLevel *level = world->level;
    if (level->boss < 0 || actor != &world->actors[level->boss] ||
        level->pieces[level->boss]->shape != SHAPE_BOSS_EMPEROR) {
        return false;
    }
    const int throne = sling_next_throne(&level->layout, actor->record->health);
    if (!world->escape && throne < level->layout.throne_count &&
        actor->record->health - loss <= health_on_arrival(&level->layout, throne)) {
        actor->record->health = health_on_arrival(&level->layout, throne);
        world->escape = &level->layout.thrones[throne];
    }
    return world->escape != NULL;
}

void sling_move_emperor(World *world) {
    const Throne *throne = world->escape;
    if (!throne) {
        return;
    }
    Actor *actor = &world->actors[world->level->boss];
    const Vec2 from = from_chipmunk(actor->body->p), to = vec((float)throne->x, (float)throne->y);
    sling_break_joints_of(world, actor->body);
    actor->record->at = to;
    actor->record->angle = (float)remainder(throne->rotation, 360) * (PI / 180);
    cpBodySetAngle(actor->body, actor->record->angle);
    cpBodySetPosition(actor->body, to_chipmunk(to));
    cpBodySetVelocity(actor->body, cpvzero);
    cpBodySetAngularVelocity(actor->body, 0);
    emit(world->events, (Event){.kind = EVENT_ESCAPE, .at = from, .velocity = vec_sub(to, from)});
    world->flight.quiet_ticks = 0;
    world->escape = NULL;
}
