/* Prints the share of tries that each model player wins on the named levels (or all). */
#include "games/slingshot/rules/campaign.h"
#include "tools/named_levels.h"
#include "tools/slingshot/model_player.h"

enum { TRIES = 40 };

static bool measure_each_player(const Level *level) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Random nerves = random_from_seed(1);
        int wins = 0;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            wins += sling_play_as(level->content, skill, &nerves);
        }
        print_success("slingshot", skill, level->source.name, (double)wins / TRIES, "");
    }
    return true;
}

int main(int argument_count, char **arguments) {
    return work_on_named_levels(&slingshot_rules, argument_count, arguments, measure_each_player);
}
