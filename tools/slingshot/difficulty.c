/* Prints the share of tries that each model player wins on the named levels (or all). The beginner has not seen a
 * level's idea, and shoots at whatever is there. The others try the stored win, and use any spare bird as the
 * beginner would. Every pull and press is off by the player's errors. */
#include "base/memory.h"
#include "core/level.h"
#include "games/slingshot/rules/campaign.h"
#include "games/slingshot/rules/search.h"
#include "games/slingshot/rules/state.h"
#include "tools/model_player.h"

enum { TRIES = 40 };

static Shot by_hand(Shot shot, Limits limits, Random *nerves) {
    shot.pull_x += round_to_int(unsteady(nerves, limits.aim_error_pixels));
    shot.pull_y += round_to_int(unsteady(nerves, limits.aim_error_pixels));
    if (shot.ability_tick > 0) {
        const int meant = shot.ability_tick + round_to_int(unsteady(nerves, limits.timing_error_ticks));
        shot.ability_tick = max_int(meant, 1);
    }
    return shot;
}

static bool wins_a_try(const GameLevel *level, Skill skill, Random *nerves) {
    Arena *arena = duplicate(&level->settled, sizeof *arena);
    for (int i = 0; i < level->layout.bird_count && arena->pigs_left > 0; i++) {
        const BirdKind bird = level->layout.birds[i];
        const bool knows = skill != SKILL_BEGINNER && i < level->win.shot_count;
        const Shot meant = knows ? level->win.shots[i] : sling_propose_shot(level, arena, bird, nerves);
        sling_play_shot(level, arena, bird, by_hand(meant, limits_of(skill), nerves));
    }
    const bool won = arena->pigs_left == 0;
    free(arena);
    return won;
}

int main(int argument_count, char **arguments) {
    for (int i = 0; i < (argument_count > 1 ? argument_count - 1 : CAMPAIGN_LEVELS); i++) {
        const char *name = argument_count > 1 ? arguments[i + 1] : sling_levels[i].name;
        Error error;
        Level *level = level_open(&slingshot_rules, name, &error);
        if (!level) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            Random nerves = random_from_seed(1);
            int wins = 0;
            for (int attempt = 0; attempt < TRIES; attempt++) {
                wins += wins_a_try(level->content, skill, &nerves);
            }
            print_success("slingshot", skill, name, (double)wins / TRIES, "");
        }
        level_release(level);
    }
    return 0;
}
