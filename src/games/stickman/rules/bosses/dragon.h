/* The Paper Dragon. It crosses its arena along a line that it shows first, turns, crosses again, and stops for breath
 * halfway. Then a dash into the pearl on its tail hurts it. In the last phase it sets fire to the floor.
 *
 * Of the Fight, `y` is the number of the flight and `x` is how far its head has come. */
#pragma once

#include "games/stickman/rules/boss.h"

typedef enum {
    DRAGON_FLEES, /* harmless */
    DRAGON_WARNS,
    DRAGON_FLIES,
    DRAGON_RESTS, /* harmless, and open to a dash */
} DragonMood;

enum {
    DRAGON_JOINTS = 14, /* the head is the first, and the pearl the last */
    DRAGON_JOINT_SPACING = 20 * UNIT,
    DRAGON_JOINT_SIZE = 26 * UNIT,
    DRAGON_PEARL_SIZE = 44 * UNIT,
    DRAGON_FIRE_LENGTH = 7 * TILE,
    DRAGON_FIRE_HEIGHT = 22 * UNIT,
    DRAGON_WARNING_TICKS = 52,
    DRAGON_REST_TICKS = 240,
    DRAGON_FLEEING_SPEED = 1200,
};

extern const Boss stickman_dragon;

/* 1 if this flight goes to the right, and -1 if to the left. */
int stickman_dragon_heading(const Fight *fight);

/* The point of this flight's line that is `along` from the side where it begins. */
Point stickman_dragon_line(const Fight *fight, Box arena, int along);

static inline Point dragon_joint(const Fight *fight, Box arena, int joint) {
    return stickman_dragon_line(fight, arena, fight->x - joint * DRAGON_JOINT_SPACING);
}

bool stickman_dragon_breathes_fire(const Fight *fight);

/* The stretch of floor that is alight. It may reach beyond the arena, and is empty if there is no fire. */
Box stickman_dragon_fire(const Fight *fight, Box arena);
