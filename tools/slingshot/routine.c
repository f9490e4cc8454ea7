#include "tools/slingshot/routine.h"

#include "base/memory.h"
#include "tools/slingshot/model_player.h"

#include <string.h>

bool sling_routine_wins(const GameLevel *level, Routine routine) {
    const Aim aim = {(float)routine.degrees * PI / 180, (float)routine.percent / 100};
    const Shot shot = sling_shot_from_aim(aim, routine.ability_tick);
    Arena *arena = duplicate(&level->settled, sizeof *arena), *before = allocate(sizeof *before);
    bool idle = false;
    for (int i = 0; i < level->layout.bird_count && arena->pigs_left > 0; i++) {
        /* A bird that changed nothing would change nothing again. */
        if (idle && level->layout.birds[i] == level->layout.birds[i - 1]) {
            continue;
        }
        sling_arena_copy(before, arena);
        sling_play_shot(level, arena, level->layout.birds[i], shot);
        idle = memcmp(before->bodies, arena->bodies, (size_t)arena->body_count * sizeof(Body)) == 0;
    }
    const bool won = arena->pigs_left == 0;
    free(arena);
    free(before);
    return won;
}
