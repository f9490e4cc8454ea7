/* Looks for cheap wins: slingshot_routines [LEVEL or FILE...]
 *
 * Prints the repeated shots, as degrees/percent of power, that win each level, and then those that win the most. */
#include "games/slingshot/rules/campaign.h"
#include "tools/named_levels.h"
#include "tools/slingshot/routine.h"

enum { DEGREES_APART = 2, ANGLES = 40, POWERS = 3, PERCENT_APART = 25, ROUTINES = ANGLES * POWERS };

static int levels_won[ROUTINES];

static Routine routine_at(int index) {
    return (Routine){index % ANGLES * DEGREES_APART, 100 - index / ANGLES * PERCENT_APART, 0};
}

static void print_routine(int index) { printf(" %d/%d", routine_at(index).degrees, routine_at(index).percent); }

static bool try_each_routine(const Level *level) {
    printf("%-14s", level->source.name);
    for (int i = 0; i < ROUTINES; i++) {
        if (sling_routine_wins(level->content, routine_at(i))) {
            levels_won[i]++;
            print_routine(i);
        }
    }
    printf("\n");
    return fflush(stdout) == 0;
}

int main(int argument_count, char **arguments) {
    const int status = work_on_named_levels(&slingshot_rules, argument_count, arguments, try_each_routine);
    int most = 0;
    for (int i = 0; i < ROUTINES; i++) {
        most = max_int(most, levels_won[i]);
    }
    printf("No repeated shot wins more than %d:", most);
    for (int i = 0; most > 0 && i < ROUTINES; i++) {
        if (levels_won[i] == most) {
            print_routine(i);
        }
    }
    printf("\n");
    return status;
}
