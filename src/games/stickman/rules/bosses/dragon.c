#include "games/stickman/rules/bosses/dragon.h"

#include "games/stickman/rules/dash.h"
#include "games/stickman/rules/touch.h"

#include <stdlib.h>

enum {
    BOUTS_IN_PHASE = 3,
    FLIGHTS_IN_BOUT = 2,
    FLIGHTS_IN_PHASE = BOUTS_IN_PHASE * FLIGHTS_IN_BOUT,
    LINE_POINTS = 6,
    ARENA_STEPS = 22, /* from its floor to its top */
    LENGTH = (DRAGON_JOINTS - 1) * DRAGON_JOINT_SPACING,
    REST_PERCENT = 30, /* of the way across, for the pearl */
    RECOIL_SPEED = 700,
};

/* Each flight's height in steps, at even intervals across the arena. It rests on the second of a bout, with its pearl
 * between the second point and the third. */
static const int lines[BOSS_PHASES * FLIGHTS_IN_PHASE][LINE_POINTS] = {
    /* One dip or one hump, and a pearl within a jump. */
    {12, 9, 1, 1, 9, 12},
    {9, 2, 2, 8, 11, 11},
    {1, 1, 1, 1, 1, 1},
    {1, 5, 5, 9, 5, 1},
    {1, 1, 8, 8, 1, 1},
    {12, 6, 6, 1, 1, 8},
    /* Waves, and a pearl that needs a plank or the pinwheel. */
    {1, 8, 1, 8, 1, 5},
    {4, 10, 10, 4, 1, 5},
    {9, 5, 1, 1, 5, 9},
    {1, 10, 10, 2, 5, 1},
    {8, 1, 5, 1, 8, 1},
    {4, 11, 11, 5, 1, 1},
    /* Fire, and a pearl that needs the pinwheel. */
    {1, 5, 11, 14, 14, 14},
    {8, 14, 14, 7, 1, 5},
    {1, 10, 13, 10, 5, 1},
    {9, 15, 15, 8, 2, 1},
    {1, 5, 12, 12, 5, 1},
    {9, 15, 15, 7, 1, 1},
};

static const int speeds[BOSS_PHASES] = {470, 520, 540};

static int flight_of(const Fight *fight) { return wrap_int(fight->y, COUNT_OF(lines)); }
static bool rests_on_this_flight(const Fight *fight) { return flight_of(fight) % FLIGHTS_IN_BOUT == 1; }
static int speed_of(const Fight *fight) { return speeds[flight_of(fight) / FLIGHTS_IN_PHASE]; }
static int resting_place(Box arena) { return arena.w / 100 * REST_PERCENT + LENGTH; }
static int flight_end(Box arena) { return arena.w + LENGTH + TILE; }
static int first_flight_of_bout(const Fight *fight) {
    return fight->phase * FLIGHTS_IN_PHASE + fight->hits * FLIGHTS_IN_BOUT;
}

/* It comes back the way it went, and begins each bout from the other side. */
int stickman_dragon_heading(const Fight *fight) {
    return (flight_of(fight) + flight_of(fight) / FLIGHTS_IN_BOUT) % 2 ? 1 : -1;
}

Point stickman_dragon_line(const Fight *fight, Box arena, int along) {
    const int *heights = lines[flight_of(fight)];
    const double place = (double)clamp_int(along, 0, arena.w - 1) * (LINE_POINTS - 1) / arena.w;
    const int point = (int)place;
    const double share = place - point, eased = share * share * (3 - 2 * share);
    const double height = heights[point] + (heights[point + 1] - heights[point]) * eased;
    return (Point){stickman_dragon_heading(fight) > 0 ? arena.x + along : box_right(arena) - along,
                   box_bottom(arena) - (int)(height * arena.h / ARENA_STEPS)};
}

bool stickman_dragon_breathes_fire(const Fight *fight) {
    return flight_of(fight) / FLIGHTS_IN_PHASE == BOSS_PHASES - 1 && !rests_on_this_flight(fight);
}

Box stickman_dragon_fire(const Fight *fight, Box arena) {
    if (fight->mood != DRAGON_FLIES || !stickman_dragon_breathes_fire(fight)) {
        return (Box){0};
    }
    const int front = dragon_joint(fight, arena, 0).x;
    return (Box){stickman_dragon_heading(fight) > 0 ? front - DRAGON_FIRE_LENGTH : front,
                 box_bottom(arena) - DRAGON_FIRE_HEIGHT, DRAGON_FIRE_LENGTH, DRAGON_FIRE_HEIGHT};
}

static void change_mood(Fight *fight, DragonMood mood) {
    fight->mood = (int)mood;
    fight->mood_ticks = 0;
}

static void warn_of(Fight *fight, int flight) {
    change_mood(fight, DRAGON_WARNS);
    fight->y = flight;
    fight->x = 0;
}

static bool catches(const Fight *fight, Box arena, Box body) {
    bool caught = boxes_overlap(stickman_dragon_fire(fight, arena), body);
    for (int joint = 0; joint < DRAGON_JOINTS - 1; joint++) {
        caught |=
            boxes_overlap(box_around(dragon_joint(fight, arena, joint), DRAGON_JOINT_SIZE, DRAGON_JOINT_SIZE), body);
    }
    return caught && boxes_overlap(arena, body);
}

static void fly(Moment *moment, const Setup *setup) {
    Fight *fight = &moment->fight;
    const Box arena = setup->level->arena;
    fight->x += speed_of(fight);
    if (rests_on_this_flight(fight) && fight->x >= resting_place(arena)) {
        fight->x = resting_place(arena);
        change_mood(fight, DRAGON_RESTS);
    } else if (fight->x >= flight_end(arena)) {
        warn_of(fight, flight_of(fight) + 1);
    } else if (catches(fight, arena, stickman_hurt_box(moment, setup))) {
        stickman_hurt(moment, setup, KIND_BOSS);
    }
}

static void rest(Moment *moment, const Setup *setup) {
    Fight *fight = &moment->fight;
    const Point pearl = dragon_joint(fight, setup->level->arena, DRAGON_JOINTS - 1);
    if (figure_strikes(&moment->figure) &&
        boxes_overlap(box_around(pearl, DRAGON_PEARL_SIZE, DRAGON_PEARL_SIZE), figure_box(&moment->figure))) {
        stickman_launch(&moment->figure, RECOIL_SPEED, false);
        figure_renew_dash(&moment->figure);
        moment->figure.vx = 0;
        change_mood(fight, DRAGON_FLEES);
        stickman_hit_boss(moment, setup, pearl);
    } else if (fight->mood_ticks >= DRAGON_REST_TICKS) {
        change_mood(fight, DRAGON_FLEES);
    }
}

static void advance(Moment *moment, const Setup *setup, const Figure *before) {
    (void)before;
    Fight *fight = &moment->fight;
    fight->mood_ticks = min_int(fight->mood_ticks + 1, DRAGON_REST_TICKS);
    if (fight->mood == DRAGON_WARNS) {
        if (fight->mood_ticks >= DRAGON_WARNING_TICKS) {
            change_mood(fight, DRAGON_FLIES);
        }
    } else if (fight->mood == DRAGON_FLIES) {
        fly(moment, setup);
    } else if (fight->mood == DRAGON_RESTS) {
        rest(moment, setup);
    } else if (fight->x > 0 && fight->x < flight_end(setup->level->arena)) {
        fight->x += DRAGON_FLEEING_SPEED;
    } else {
        warn_of(fight, first_flight_of_bout(fight));
    }
}

static int ticks_to_rest(const Fight *fight, Box arena) {
    const int speed = speed_of(fight), last_flight = DRAGON_WARNING_TICKS + resting_place(arena) / speed;
    const int bout = DRAGON_WARNING_TICKS + flight_end(arena) / speed + last_flight;
    if (fight->mood == DRAGON_RESTS) {
        return 0;
    }
    if (fight->mood == DRAGON_FLEES) {
        return bout + (flight_end(arena) - fight->x) / DRAGON_FLEEING_SPEED;
    }
    const int done = fight->mood == DRAGON_WARNS ? fight->mood_ticks : DRAGON_WARNING_TICKS + fight->x / speed;
    return (rests_on_this_flight(fight) ? last_flight : bout) - done;
}

/* Until it stops, he does best to keep his feet on something, and to be under the place where the pearl will be. */
static int ticks_to_hit(const Moment *moment, const GameLevel *level) {
    enum { CLIMB_TICKS = 80, AIRBORNE_TICKS = 20, GRAINS_PER_TICK = TILE / 8 };
    const Fight *fight = &moment->fight;
    const Fight resting = {.x = resting_place(level->arena), .y = first_flight_of_bout(fight) + 1};
    const Point pearl = dragon_joint(&resting, level->arena, DRAGON_JOINTS - 1);
    const Point him = box_centre(figure_box(&moment->figure));
    if (fight->mood == DRAGON_RESTS) {
        return (abs(pearl.x - him.x) + abs(pearl.y - him.y)) / GRAINS_PER_TICK;
    }
    return ticks_to_rest(fight, level->arena) + max_int(abs(pearl.x - him.x), 3 * TILE) / GRAINS_PER_TICK +
           CLIMB_TICKS + (moment->figure.grounded ? 0 : AIRBORNE_TICKS);
}

const Boss stickman_dragon = {
    N_("Paper Dragon"), {BOUTS_IN_PHASE, BOUTS_IN_PHASE, BOUTS_IN_PHASE}, advance, ticks_to_hit};
