#include "games/parkour/rules/ride_line.h"

#include "games/parkour/rules/vehicles.h"

/* Ticks before a gate. */
enum {
    CROSS_THE_SKY = 46,
    MAKE_FOR_NARROWS = 36,
    CHECK_FOR_NARROWS = 15,
    CROUCH = 32,
    OLLIE = 16,
    LAUNCH = 22,
    SWAP = 21,
    END_SWAP = 12,
};

static bool ends_down(const RideLine *line) { return line->count % 2 == 1; }

static void set_key(RideLine *line, const Ride *ride, int gate, int ticks_before, bool down) {
    if (down != ends_down(line)) {
        const double x = ride->gates[gate].x - (float)ticks_before * parkour_vehicle_speed(ride->vehicle);
        line->turns[line->count++] = (KeyTurn){x, gate};
    }
}

RideLine parkour_ride_line(const Ride *ride) {
    RideLine line = {0};
    GateKind last_coil = GATE_GIRDER_COIL;
    for (int i = 0; i < ride->gate_count; i++) {
        const GateKind kind = ride->gates[i].kind;
        if (kind == GATE_CLOUDS || kind == GATE_SPIRE) {
            set_key(&line, ride, i, CROSS_THE_SKY, kind == GATE_SPIRE);
        } else if (kind == GATE_NARROWS) {
            set_key(&line, ride, i, MAKE_FOR_NARROWS, !ends_down(&line));
            set_key(&line, ride, i, CHECK_FOR_NARROWS, !ends_down(&line));
        } else if (kind <= GATE_DRUMS) {
            set_key(&line, ride, i, CROUCH, true);
            set_key(&line, ride, i, kind == GATE_CONES ? OLLIE : LAUNCH, kind == GATE_BARRIER);
        } else if (kind != last_coil) {
            set_key(&line, ride, i, SWAP, true);
            set_key(&line, ride, i, END_SWAP, false);
            last_coil = kind;
        }
    }
    if (ends_down(&line)) {
        line.turns[line.count++] = (KeyTurn){run_out_x(ride), ride->gate_count - 1};
    }
    return line;
}

bool parkour_line_holds(const Ride *ride, double x) {
    const RideLine line = parkour_ride_line(ride);
    int passed = 0;
    while (passed < line.count && line.turns[passed].x <= x) {
        passed++;
    }
    return passed % 2 == 1;
}
