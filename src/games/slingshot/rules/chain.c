#include "games/slingshot/rules/chain.h"

enum { MAX_LINKS = MAX_BODIES + MAX_JOINTS };

const Field sling_chain_fields[] = {
    FIELD_NUMBER(Chain, links, 0, MAX_LINKS),
    FIELD_NUMBER(Chain, points, 0, MAX_BODIES *PIG_POINTS),
    FIELD_NUMBER(Chain, ropes_cut, 0, MAX_JOINTS),
    FIELD_NUMBER(Chain, balloons_popped, 0, MAX_JOINTS),
    FIELD_NUMBER(Chain, commotion, 0, MAX_LINKS),
    FIELD_NUMBER(Chain, first_tick, 0, MAX_SHOT_TICKS),
    FIELD_NUMBER(Chain, last_tick, 0, MAX_SHOT_TICKS),
    FIELD_NUMBER(Chain, climax_tick, 0, MAX_SHOT_TICKS),
    FIELDS_END,
};

/* A joint that goes because its body has gone was not cut. */
static void count_cuts(Chain *chain, const GameLevel *level, const Arena *last_tick, const Arena *now) {
    for (int i = 0; i < now->link_count; i++) {
        const Fitting *fitting = &level->fittings[i];
        const bool cut = now->links[i].broken && !last_tick->links[i].broken &&
                         sling_hold_remains(now, fitting->ends[0]) && sling_hold_remains(now, fitting->ends[1]);
        chain->ropes_cut = min_int(chain->ropes_cut + (cut && fitting->kind == JOINT_ROPE), MAX_JOINTS);
        chain->balloons_popped = min_int(chain->balloons_popped + (cut && fitting->kind == JOINT_BALLOON), MAX_JOINTS);
    }
}

static int count_upsets(const Arena *before, const Arena *now) {
    int upsets = 0;
    for (int i = 0; i < now->body_count; i++) {
        const Body *from = &before->bodies[i], *to = &now->bodies[i];
        upsets +=
            sling_body_present(from) && (!sling_body_present(to) || vec_distance(from->at, to->at) > UPSET_DISTANCE);
    }
    for (int i = 0; i < now->link_count; i++) {
        upsets += now->links[i].runs > before->links[i].runs;
    }
    return upsets;
}

void sling_follow_chain(Chain *chain, const GameLevel *level, const Arena *before, const Arena *last_tick,
                        const Arena *now, int tick) {
    count_cuts(chain, level, last_tick, now);
    const int links = min_int(count_upsets(before, now) + chain->ropes_cut + chain->balloons_popped, MAX_LINKS);
    const int gained = max_int(links - chain->links, 0);
    if (gained > 0 || now->score > last_tick->score) {
        chain->first_tick = chain->links == 0 ? tick : chain->first_tick;
        chain->last_tick = tick;
    }
    chain->links += gained;
    chain->points = max_int(now->score - before->score, 0);
    chain->commotion = min_float(chain->commotion * COMMOTION_KEPT + (float)gained, (float)chain->links);
    if (chain->climax_tick == 0 && chain->commotion >= BIG_COLLAPSE) {
        chain->climax_tick = tick;
    }
}
