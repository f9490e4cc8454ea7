/* What each built-in level is dressed with, to tell what place it is. None of it takes part in play. */
#pragma once

#include "games/slingshot/view/landscapes.h"

enum { MAX_PROPS = 6 };

typedef enum {
    PROP_NONE,
    PROP_STANDING, /* behind everything, on its foot */
    PROP_FOLIAGE,
    PROP_TRACK, /* repeated along the ground, in front of the bodies */
    PROP_WATER, /* an inlet that cuts through the bank */
    PROP_WORN,  /* by the nearest body, for as long as that stays put */
    PROP_SMOKE, /* from the nearest body, likewise */
    PROP_DEN,   /* a hollow from here down to the ground */
} PropKind;

/* In art units. */
typedef struct {
    PropKind kind;
    const Asset *art;
    Vec2 at;
    float width; /* of a track, an inlet or a den */
} Prop;

typedef struct {
    const char *level;
    Prop props[MAX_PROPS];
    const Bedrock *bedrock; /* if not the country's */
    bool open_air;          /* its frames are arches, not rooms */
    bool far_from_home;     /* the birds' home, at the left edge, would be behind what matters */
} Dressing;

/* Never NULL: a level from a file has an empty one. */
const Dressing *sling_dressing_of(int level_index);
