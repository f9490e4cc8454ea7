/* Parkour's tuning numbers. Lengths are screen units, times are ticks, speeds are units a tick and gravities
 * are units a tick, each tick. Heights count upward from the park's lawn. */
#pragma once

/* What the player sees. */
#define SIGHT_AHEAD 1040.0f /* from the runner to the right edge of the screen */
#define SIGHT_BEHIND 240.0f

/* What every course promises. */
enum {
    CLEAR_START_TICKS = 180,
    REACTION_TICKS = 18,
    FAIR_WINDOW_TICKS = 5,
};

/* An obstacle hurts within less than its picture. */
#define FORGIVEN_AT_SIDES 10.0f
#define FORGIVEN_AT_TOP 5.0f

#define CEILING_HEIGHT 440.0f /* of the runner's feet */
enum { JUMP_BUFFER_TICKS = 6 };

/* Classic. */
#define CLASSIC_RADIUS 32.0f
#define CLASSIC_BASE_SPEED 8.0f
#define CLASSIC_JUMP_SPEED 27.0f
#define CLASSIC_GRAVITY 1.3f
#define CLASSIC_FALL_CAP 19.0f
#define METRES_PER_GRADIENT 100.0
#define MAX_GRADIENT 20.0
#define CLASSIC_BASE_METRES 0.1 /* a tick */
#define CLASSIC_METRES_PER_GRADIENT 0.01
#define CLASSIC_BASE_SPACING 80.0f
#define CLASSIC_SPACING_PER_GRADIENT 3.0f
#define FENCE_ODDS 100.0f /* one tick in so many */
#define TREE_ODDS 120.0f
#define PINBALL_ODDS 200.0f
#define ODDS_PER_GRADIENT 2.0f
#define PINBALL_FROM_METRES 50.0
#define PINBALL_BASE_GRAVITY 0.5f
#define PINBALL_GRAVITY_PER_GRADIENT 0.06f
#define PINBALL_BOUNCE_HEIGHT 210.0f
/* Speed alone makes an obstacle easier to time, so fences and trees grow with the gradient, in steps. */
#define GRADIENT_PER_GROWTH 3.0f
#define TREE_GROWTH 0.2f /* share of its first size, at each step */
enum { MOST_GROWTH_STEPS = 2 };

/* Rooftops: the runner. */
#define UNITS_PER_METRE 50.0
#define START_SPEED 10.0f
#define MIDDLE_SPEED 16.0f
#define TOP_SPEED 18.0f
#define MIDDLE_METRES 3000.0f /* a MIDDLE_ value holds here, between a START_ and a TOP_ one */
#define TOP_METRES 6000.0f
#define RUNNER_HALF_WIDTH 14.0f
#define RUNNER_HEIGHT 78.0f
#define SLIDING_HEIGHT 30.0f
#define JUMP_SPEED 16.6f
#define AIR_JUMP_SPEED 14.5f
#define HELD_GRAVITY 0.72f    /* rising, with the key down */
#define RELEASED_GRAVITY 1.9f /* rising, with the key up */
#define FALL_GRAVITY 0.95f
#define FALL_CAP 20.0f
#define DIVE_SPEED 24.0f
#define LEDGE_REACH 24.0f /* a runner this far below an edge still scrambles onto it */
#define ABYSS_HEIGHT (-270.0f)
#define STUMBLE_SLOWDOWN 0.5f /* share of speed that a crate takes, at first */
enum {
    TAP_TICKS = 7, /* every press up to this long gives the same hop */
    COYOTE_TICKS = 6,
    SLIDE_TICKS = 30,
    STUMBLE_TICKS = 40,
};

/* Rooftops: stunts, and the flow that they build. */
#define HIGH_CEILING_HEIGHT 800.0f /* leaves room for the upper routes */
#define GRIP_REACH 44.0f           /* a runner this far below a line, hook or wall still catches it */
#define SLOPE_STICK 20.0f          /* feet follow a surface that falls away by up to this in a tick */
#define VAULT_CLEARANCE 44.0f      /* from the middle of an obstacle to a runner who is clear of it */
#define VAULT_HEIGHT 50.0f
#define VAULT_ELBOW_ROOM 170.0f /* no vault with another obstacle this near its path */
#define BOUNCE_OVERSHOOT 110.0f /* above the higher end of a bounce */
#define BOUNCE_TOP_SHARE 0.6f   /* of its length */
#define SWING_RELEASE_SPEED 9.0f
#define ROLL_FALL 160.0f  /* more than a hop, less than a leap */
#define ROLL_REACH 100.0f /* the key may go down this far above the landing */
enum {
    VAULT_RUN_UP_TICKS = 9,
    VAULT_RUN_OUT_TICKS = 6,
    BOUNCE_TICKS = 34,   /* from the far end of the pad to the landing */
    ROLL_LATE_TICKS = 6, /* the key may go down this long after the landing */
    FLOW_TICKS = 240,    /* to begin the next stunt in */
    FULL_FLOW = 5,       /* links; each pays its number in coins, up to this */
    ROUTE_COINS = 25,
};

/* Rooftops: the course. */
#define LOWEST_ROOF (-50.0f)
#define HIGHEST_ROOF 150.0f
#define BUILD_AHEAD 2600.0f
#define FLYER_APPROACH 0.25f       /* a flyer's own speed, as a share of the runner's */
#define BALL_BOUNCE_LENGTH 1000.0f /* how far the runner comes during one bounce */
#define BOULDER_LANDS_AHEAD 560.0f
#define BOULDER_DROP 1.1f /* units down for each that the runner comes */
#define LANDSCAPE_METRES 400.0
#define FIRST_POWER_METRES 130.0f
#define LEAST_POWER_SPACING_METRES 200.0f
#define MOST_POWER_SPACING_METRES 320.0f
#define START_SLACK_TICKS 20.0f /* the least time to take off in, after landing from the hurdle before */
#define MIDDLE_SLACK_TICKS 8.0f
#define TOP_SLACK_TICKS 7.0f
#define START_GAP_TICKS (-5.0f) /* added to each gap, as speed alone would make every hurdle easier to time */
#define TOP_GAP_TICKS 3.0f      /* from the middle speed on */
#define START_REST_TICKS 60.0f  /* between patterns */
#define MIDDLE_REST_TICKS 20.0f
#define TOP_REST_TICKS 0.0f
enum { TICKS_BETWEEN_COINS = 5 };

/* Rooftops: set pieces, routes and stunt spots. */
#define SET_PIECE_FROM_METRES 70.0 /* into a landscape */
#define SET_PIECE_UNTIL_METRES 270.0
#define FIRST_FEATURE_METRES 300.0f
#define LEAST_FEATURE_SPACING_METRES 130.0f
#define MOST_FEATURE_SPACING_METRES 230.0f
#define HIGHEST_FIXTURE 600.0f
#define SCRIPT_AHEAD 1500.0f
#define LATE_PARTS_METRES 2000.0
#define HARDER_PATTERNS_METRES 2000.0
#define PATTERN_HASTE 1.0 /* from there, patterns come in by this many more metres for each one run */
#define MIDDLE_TRIM_SHARE 0.75f
#define MIDDLE_RARITY 1.7f /* times the first spacing of power-ups, routes and stunt spots */
#define TOP_RARITY 2.2f
enum { SCRIPT_LEAD_TICKS = 36 };

/* Rooftops: prizes. */
#define PRIZE_REACH 24.0f /* beyond the runner's box */
#define MAGNET_REACH 330.0f
#define MAGNET_PULL 26.0f
#define NEAR_MISS_GAP 14.0f
#define GLIDE_FALL 1.5f
#define STOMP_SPEED 15.0f
#define RESCUE_SPEED 21.0f
enum {
    NEAR_MISS_COINS = 5,
    MAGNET_TICKS = 600,
    WINGS_TICKS = 720,
    GRACE_TICKS = 100, /* of safety after a shield breaks */
    PERK_FACTOR = 2,
};
