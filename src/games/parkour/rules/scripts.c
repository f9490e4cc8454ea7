#include "games/parkour/rules/scripts.h"

/* clang-format off */
#define FIXTURE(name, start, end, first, last, ...) \
    {PART_FIXTURE, .from = (start), .to = (end), .height = (first), .end_height = (last), \
     .fixture = FIXTURE_##name, __VA_ARGS__}
#define GAP(start, end, ...) {PART_GAP, .from = (start), .to = (end), __VA_ARGS__}
#define OBSTACLE(name, at, ...) {PART_OBSTACLE, .from = (at), .obstacle = OBSTACLE_##name, __VA_ARGS__}
#define LEAP .leap = true
#define BARE .bare = true
#define LATE .late = true
#define GOAL .ends_route = true

/* A hop lasts 29 ticks and is 126 high; a leap lasts 43 and is 183 high. The roofs under a route hold nothing worse than
 * a crate, so that a fall from it costs only its coins. */
const Script parkour_scripts[SCRIPT_COUNT] = {
    [SCRIPT_TOADSTOOLS] = {NOVELTY_PARK_PIECES, 0, 445, 470, 14, {
        GAP(0, 445),
        FIXTURE(TOADSTOOLS, 3, 52, -26, 90),
        FIXTURE(LOG, 70, 135, 90, 90),
        FIXTURE(TOADSTOOLS, 142, 187, 20, 120),
        FIXTURE(TOADSTOOLS, 208, 230, 120, 220),
        FIXTURE(LOG, 248, 310, 220, 220, LEAP),
        FIXTURE(LOG, 322, 378, 200, 200),
        FIXTURE(TOADSTOOLS, 388, 434, 60, 0),
    }},
    [SCRIPT_COASTER] = {NOVELTY_PARK_PIECES, 20, 450, 500, 14, {
        FIXTURE(COASTER, 0, 60, 0, 150),
        GAP(20, 450),
        FIXTURE(COASTER, 60, 115, 150, 40, LEAP),
        FIXTURE(COASTER, 126, 196, 30, 260),
        FIXTURE(COASTER, 196, 260, 260, 60, LEAP),
        OBSTACLE(LOW_FLYER, 198, .height = 260, LATE),
        FIXTURE(COASTER, 273, 325, 50, 170),
        FIXTURE(COASTER, 325, 372, 170, 120, LEAP),
        FIXTURE(COASTER, 386, 465, 120, 4),
    }},
    [SCRIPT_COLLAPSE] = {NOVELTY_TOWN_PIECES, 0, 416, 450, 15, {
        GAP(0, 416, LEAP),
        FIXTURE(CRUMBLING_HOUSE, 12, 76, 30, -40, LEAP, BARE),
        FIXTURE(CRUMBLING_HOUSE, 88, 146, 30, -40, LEAP, BARE),
        FIXTURE(CRUMBLING_HOUSE, 158, 212, 40, -30, LEAP, BARE),
        FIXTURE(CRUMBLING_HOUSE, 224, 284, 60, -30, LEAP, BARE),
        FIXTURE(CRUMBLING_HOUSE, 297, 345, 50, -20, LEAP, BARE),
        FIXTURE(CRUMBLING_HOUSE, 358, 403, 60, -30, LEAP, BARE),
    }},
    [SCRIPT_MARKET] = {NOVELTY_TOWN_PIECES, 0, 440, 450, 0, {
        OBSTACLE(BARREL, 40),
        OBSTACLE(BARREL, 105),
        OBSTACLE(BARREL, 110, LATE, BARE),
        OBSTACLE(BARREL, 165),
        FIXTURE(AWNING, 205, 231, 105, 0),
        OBSTACLE(BARREL, 228, BARE),
        OBSTACLE(CRATE, 305),
        OBSTACLE(BARREL, 365),
        OBSTACLE(BARREL, 370, LATE, BARE),
        OBSTACLE(BARREL, 418, LATE),
    }},
    [SCRIPT_CRANE_SWING] = {NOVELTY_HARBOUR_PIECES, 0, 455, 525, 14, {
        GAP(0, 455, LEAP),
        FIXTURE(HOOK, 6, 66, 90, 110),
        FIXTURE(CONTAINER, 78, 134, 40, 40, LEAP),
        FIXTURE(HOOK, 140, 200, 130, 150, LEAP),
        FIXTURE(HOOK, 214, 274, 180, 200),
        FIXTURE(CONTAINER, 288, 344, 110, 110, LEAP),
        FIXTURE(ZIP_LINE, 350, 480, 210, 50),
    }},
    [SCRIPT_TRAIN] = {NOVELTY_HARBOUR_PIECES, 0, 450, 490, 16, {
        GAP(0, 450, LEAP),
        FIXTURE(CARRIAGE, 10, 104, 50, 50, LEAP),
        FIXTURE(CARRIAGE, 115, 213, 50, 50, LEAP, BARE),
        OBSTACLE(SIGN, 174, .height = 50),
        FIXTURE(CARRIAGE, 225, 327, 50, 50, LEAP, BARE),
        OBSTACLE(LOW_FLYER, 282, .height = 50),
        OBSTACLE(LOW_FLYER, 287, .height = 50, LATE, BARE),
        FIXTURE(CARRIAGE, 339, 436, 50, 50, LEAP, BARE),
        OBSTACLE(SIGN, 397, .height = 50),
    }},
    [SCRIPT_OFFICE] = {NOVELTY_DOWNTOWN_PIECES, 16, 372, 425, 0, {
        GAP(0, 16, .end_height = 50, LEAP),
        OBSTACLE(FENCE, 76, BARE),
        OBSTACLE(FENCE, 126, BARE),
        OBSTACLE(FENCE, 132, LATE, BARE),
        OBSTACLE(MIDDLE_FLYER, 178),
        OBSTACLE(FENCE, 232, BARE),
        OBSTACLE(FENCE, 276, LATE, BARE),
        OBSTACLE(FENCE, 320, BARE),
        OBSTACLE(FENCE, 326, LATE, BARE),
        GAP(372, 396, .end_height = -50, LEAP),
    }},
    [SCRIPT_NEON_CANYON] = {NOVELTY_DOWNTOWN_PIECES, 0, 445, 515, 12, {
        GAP(0, 445, LEAP),
        FIXTURE(BILLBOARD, 6, 66, 80, 110, LEAP),
        FIXTURE(BILLBOARD, 82, 142, 150, 190, LEAP),
        FIXTURE(RAIL, 158, 230, 220, 150, LEAP),
        FIXTURE(BILLBOARD, 248, 302, 210, 240, LEAP),
        FIXTURE(BILLBOARD, 322, 372, 280, 300, LEAP),
        FIXTURE(RAIL, 392, 470, 270, 70),
    }},
    [SCRIPT_AVALANCHE] = {NOVELTY_PEAKS_PIECES, 0, 472, 510, 15, {
        GAP(0, 472, LEAP),
        FIXTURE(SNOW_SLOPE, 12, 114, 80, -20, LEAP, BARE),
        OBSTACLE(BOULDER, 68, .height = 80),
        FIXTURE(SNOW_SLOPE, 126, 228, 70, -30, LEAP, BARE),
        OBSTACLE(BOULDER, 182, .height = 80),
        OBSTACLE(BOULDER, 188, .height = 80, LATE, BARE),
        FIXTURE(SNOW_SLOPE, 240, 342, 60, -30, LEAP, BARE),
        OBSTACLE(BOULDER, 294, .height = 80),
        OBSTACLE(BOULDER, 300, .height = 80, LATE, BARE),
        FIXTURE(SNOW_SLOPE, 354, 458, 60, -30, LEAP, BARE),
        OBSTACLE(BOULDER, 409, .height = 80),
        OBSTACLE(BOULDER, 414, .height = 80, BARE),
    }},
    [SCRIPT_LANTERNS] = {NOVELTY_PEAKS_PIECES, 0, 460, 530, 12, {
        GAP(0, 460, LEAP),
        FIXTURE(LANTERN_RAFT, 12, 60, 20, 110, LEAP),
        FIXTURE(LANTERN_RAFT, 74, 120, 140, 230, LEAP),
        FIXTURE(LANTERN_RAFT, 135, 180, 260, 350, LEAP),
        FIXTURE(ZIP_LINE, 190, 295, 430, 230, LEAP),
        FIXTURE(LANTERN_RAFT, 311, 362, 170, 250, LEAP),
        FIXTURE(ZIP_LINE, 372, 485, 330, 70),
    }},

    [SCRIPT_AWNINGS] = {NOVELTY_AWNINGS, 2, 334, 390, 9, {
        FIXTURE(AWNING, 0, 24, 105, 250),
        FIXTURE(BALCONY, 44, 102, 250, 250, LEAP),
        OBSTACLE(CRATE, 95, BARE),
        FIXTURE(BALCONY, 120, 166, 290, 290, LEAP),
        OBSTACLE(CRATE, 175, BARE),
        FIXTURE(AWNING, 188, 212, 250, 380),
        FIXTURE(BALCONY, 232, 276, 380, 380, LEAP),
        OBSTACLE(CRATE, 255, BARE),
        FIXTURE(BALCONY, 298, 336, 360, 360, GOAL),
    }},
    [SCRIPT_CRANES] = {NOVELTY_CRANES, 2, 394, 445, 9, {
        FIXTURE(HOIST, 0, 60, 110, 250, LEAP),
        FIXTURE(JIB, 76, 150, 300, 300, LEAP),
        OBSTACLE(CRATE, 105, BARE),
        FIXTURE(HOOK, 162, 222, 370, 390, LEAP),
        OBSTACLE(CRATE, 190, BARE),
        FIXTURE(JIB, 244, 302, 350, 350, LEAP),
        OBSTACLE(CRATE, 275, BARE),
        FIXTURE(ZIP_LINE, 314, 396, 420, 200, GOAL),
    }},
    [SCRIPT_UPPER_ROOFS] = {NOVELTY_UPPER_ROOFS, 2, 378, 430, 9, {
        FIXTURE(BILLBOARD, 0, 55, 130, 190, LEAP),
        FIXTURE(UPPER_ROOF, 70, 170, 270, 270, LEAP, BARE),
        OBSTACLE(CRATE, 100, BARE),
        OBSTACLE(FENCE, 124, .height = 270),
        FIXTURE(UPPER_ROOF, 188, 285, 320, 320, LEAP, BARE),
        OBSTACLE(CRATE, 190, BARE),
        OBSTACLE(SIGN, 246, .height = 320),
        OBSTACLE(CRATE, 280, BARE),
        FIXTURE(RAIL, 304, 380, 320, 220, GOAL),
    }},

    [SCRIPT_ZIP_LINE] = {NOVELTY_ZIP_LINES, 0, 95, 155, 16, {
        GAP(0, 95, LEAP),
        FIXTURE(ZIP_LINE, 2, 110, 120, 40),
    }},
    [SCRIPT_RAIL] = {NOVELTY_RAILS, 0, 100, 150, 0, {
        FIXTURE(RAIL, 0, 104, 66, 66),
        OBSTACLE(SPIKES, 36, BARE),
        OBSTACLE(SPIKES, 60, BARE),
        OBSTACLE(SPIKES, 84, BARE),
    }},
    [SCRIPT_WALL_RUN] = {NOVELTY_WALL_RUNS, 0, 72, 125, 18, {
        GAP(0, 72, LEAP),
        FIXTURE(BILLBOARD, 4, 76, 80, 80),
    }},
};
/* clang-format on */
