#include "games/parkour/rules/missions.h"

enum { MISSIONS_PER_LAP = 5, FIRST_MISSION_COINS = 50, COINS_PER_MISSION_DONE = 10, MOST_MISSION_COINS = 250 };

typedef struct {
    Plural text;
    Tally tally;
    int first_goal, more_each_lap;
    bool adds_up;
} MissionKind;

static const MissionKind kinds[TRICK_SLOT][MISSIONS_PER_LAP] = {
    {
        {NN_("Run %d m in one go", "Run %d m in one go"), TALLY_METRES, 250, 500, false},
        {NN_("Cross %d gap", "Cross %d gaps"), TALLY_GAPS, 12, 20, true},
        {NN_("Run %d m in all", "Run %d m in all"), TALLY_METRES, 2500, 2500, true},
        {NN_("Pass %d flyer in one run", "Pass %d flyers in one run"), TALLY_FLYERS, 5, 5, false},
        {NN_("Cross %d gap in one run", "Cross %d gaps in one run"), TALLY_GAPS, 10, 8, false},
    },
    {
        {NN_("Collect %d coin in one run", "Collect %d coins in one run"), TALLY_COINS, 50, 150, false},
        {NN_("Pick up %d power-up", "Pick up %d power-ups"), TALLY_POWERS, 3, 5, true},
        {NN_("Smash %d crate", "Smash %d crates"), TALLY_CRATES, 4, 6, true},
        {NN_("Collect %d coin in all", "Collect %d coins in all"), TALLY_COINS, 600, 900, true},
        {NN_("Be saved by a shield %d time", "Be saved by a shield %d times"), TALLY_RESCUES, 2, 2, true},
    },
    {
        {NN_("Slide under %d obstacle", "Slide under %d obstacles"), TALLY_SLIDES_UNDER, 4, 20, true},
        {NN_("Have %d near miss", "Have %d near misses"), TALLY_NEAR_MISSES, 5, 10, true},
        {NN_("Fast-fall %d time", "Fast-fall %d times"), TALLY_DIVES, 10, 15, true},
        {NN_("Double-jump %d time", "Double-jump %d times"), TALLY_AIR_JUMPS, 6, 10, true},
        {NN_("Jump %d time in one run", "Jump %d times in one run"), TALLY_JUMPS, 40, 30, false},
    },
};

/* None asks for a thing that the missions before it would not have brought in by themselves. */
static const MissionKind tricks[] = {
    {NN_("Roll on landing %d time", "Roll on landing %d times"), TALLY_ROLLS, 3, 20, true},
    {NN_("Vault %d time", "Vault %d times"), TALLY_VAULTS, 4, 20, true},
    {NN_("Come through %d set piece", "Come through %d set pieces"), TALLY_SET_PIECES, 4, 15, true},
    {NN_("Bounce on %d awning", "Bounce on %d awnings"), TALLY_BOUNCES, 4, 15, true},
    {NN_("Chain %d move", "Chain %d moves"), TALLY_BEST_FLOW, 4, 1, false},
    {NN_("Ride %d zip line", "Ride %d zip lines"), TALLY_ZIP_LINES, 3, 10, true},
    {NN_("Follow %d upper route to its end", "Follow %d upper routes to their ends"), TALLY_ROUTES, 3, 8, true},
    {NN_("Earn %d coin from flow", "Earn %d coins from flow"), TALLY_FLOW_COINS, 200, 600, true},
    {NN_("Roll %d time in one run", "Roll %d times in one run"), TALLY_ROLLS, 8, 4, false},
    {NN_("Come through %d set piece in one run", "Come through %d set pieces in one run"), TALLY_SET_PIECES, 3, 1,
     false},
    {NN_("Grind %d rail", "Grind %d rails"), TALLY_GRINDS, 5, 12, true},
    {NN_("Vault %d time in one run", "Vault %d times in one run"), TALLY_VAULTS, 5, 2, false},
    {NN_("Run along %d wall", "Run along %d walls"), TALLY_WALL_RUNS, 4, 10, true},
};

Mission parkour_mission(int slot, MissionSlot standing, const int tally[TALLY_COUNT]) {
    const int lap = slot == TRICK_SLOT ? COUNT_OF(tricks) : MISSIONS_PER_LAP;
    const MissionKind *kind = &(slot == TRICK_SLOT ? tricks : kinds[slot])[standing.done % lap];
    const int goal = kind->first_goal + kind->more_each_lap * (standing.done / lap);
    const int reached = min_int((kind->adds_up ? standing.carried : 0) + tally[kind->tally], goal);
    return (Mission){
        .text = kind->text,
        .goal = goal,
        .reached = reached,
        .coins = min_int(FIRST_MISSION_COINS + COINS_PER_MISSION_DONE * standing.done, MOST_MISSION_COINS),
        .adds_up = kind->adds_up,
        .accomplished = reached == goal,
    };
}

Phrase parkour_mission_text(Mission mission) {
    return phrase(tr_count(mission.text.one, mission.text.many, mission.goal), mission.goal);
}
