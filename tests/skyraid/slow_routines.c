/* No fixed routine clears a stage, whatever the weapon and its rank. */
#include "skyraid/flights.h"
#include "support/balance.h"

enum { LOADOUTS = WEAPON_COUNT * RANK_COUNT, PATIENCE = SECONDS(400) };

/* The fire key and `held` are down throughout; with `sweep_ticks`, left and right take turns too. */
static void assert_never_wins(ActionSet held, int sweep_ticks) {
    for (int flight = 0; flight < STAGE_COUNT * LOADOUTS; flight++) {
        const GameLoadout loadout = {.weapon = (Weapon)(flight % WEAPON_COUNT), .rank = flight % RANK_COUNT};
        Run *run = start_flight(flight / LOADOUTS, FIRST_FRESH_SEED + (uint32_t)flight, loadout);
        while (!run_is_over(run) && run->tick < PATIENCE) {
            const bool leftward = sweep_ticks > 0 && (run->tick + sweep_ticks / 2) / sweep_ticks % 2;
            hold(run, FIRE | held | (sweep_ticks > 0 ? ACTION(leftward ? RAID_LEFT : RAID_RIGHT) : 0), 1);
        }
        if (run_summary(run).status == STATUS_WON) {
            fail_msg("%s falls to %s of rank %d, sweeping for %d ticks", raid_stage_names[flight / LOADOUTS],
                     raid_weapon_names[loadout.weapon], loadout.rank + 1, sweep_ticks);
        }
        run_free(run);
    }
}

static void no_corner_or_edge_is_safe(void **unused) {
    (void)unused;
    static const ActionSet across[] = {ACTION(RAID_LEFT), 0, ACTION(RAID_RIGHT)};
    static const ActionSet along[] = {ACTION(RAID_UP), 0, ACTION(RAID_DOWN)};
    for (int i = 0; i < COUNT_OF(across) * COUNT_OF(along); i++) {
        assert_never_wins(across[i % 3] | along[i / 3], 0);
    }
}

static void no_sweep_wins(void **unused) {
    (void)unused;
    static const int sweeps[] = {20, 50, 100, 200};
    for (int i = 0; i < COUNT_OF(sweeps); i++) {
        assert_never_wins(0, sweeps[i]);
        assert_never_wins(ACTION(RAID_DOWN), sweeps[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_corner_or_edge_is_safe),
        cmocka_unit_test(no_sweep_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
