/* Prints, on the seeds that are for tuning, how the four weapons compare in each stage, and how long each boss lasts
 * against the weakest ship and the strongest ones. */
#include "tools/skyraid/contests.h"

#include <stdio.h>

static void print_contests(void) {
    int leads[MERIT_COUNT][WEAPON_COUNT] = {0};
    printf("kills and seconds a flight: gun, shotgun, laser, cannon\n");
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (RaidStage stage = 0; stage < STAGE_COUNT; stage++) {
            const Contest contest = hold_contest(stage, rank, 1);
            printf("rank %d %-10s", rank + 1, raid_stage_names[stage]);
            for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
                printf("  %3d in %4d", (int)(contest.merits[weapon][MERIT_KILLS] / FLIGHTS_IN_A_CONTEST),
                       (int)(-contest.merits[weapon][MERIT_SPEED] / FLIGHTS_IN_A_CONTEST / TICKS_PER_SECOND));
            }
            printf("\n");
            for (Merit merit = 0; merit < MERIT_COUNT; merit++) {
                leads[merit][contest.leaders[merit]]++;
            }
        }
    }
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        printf("%-8s most kills in %d, quickest in %d\n", raid_weapon_names[weapon], leads[MERIT_KILLS][weapon],
               leads[MERIT_SPEED][weapon]);
    }
}

static void print_boss_fights(void) {
    printf("seconds to beat: bare gun; fully armed gun, shotgun, laser, cannon\n");
    for (BossKind boss = 0; boss < BOSS_COUNT; boss++) {
        printf("%-12s %4.0f;", raid_boss_names[boss], seconds_to_beat(boss, (GameLoadout){0}, 0, 1));
        for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
            printf(" %4.0f",
                   seconds_to_beat(boss, (GameLoadout){.weapon = weapon, .rank = RANK_COUNT - 1}, MAX_POWER, 1));
        }
        printf("\n");
    }
}

int main(void) {
    print_contests();
    print_boss_fights();
    return 0;
}
