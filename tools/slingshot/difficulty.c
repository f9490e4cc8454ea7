/* Prints the share of tries that each model player wins on the named levels (or all). */
#include "core/level.h"
#include "games/slingshot/rules/campaign.h"
#include "tools/slingshot/model_player.h"

#include <stdio.h>

enum { TRIES = 40 };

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
                wins += sling_play_as(level->content, skill, &nerves);
            }
            print_success("slingshot", skill, name, (double)wins / TRIES, "");
        }
        level_release(level);
    }
    return 0;
}
