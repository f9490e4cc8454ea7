/* The numbers that Squash is tuned by. Lengths are court units (see court.h), times are ticks, and speeds
 * are units a tick. The shots' own figures are in ball.c and the opponents' in opponent.c. */
#pragma once

#include "core/input.h"

/* The court. */
#define COURT_HALF_WIDTH 320.0f
#define COURT_LENGTH 780.0f /* from the front wall to the back line */
#define SHORT_LINE 430.0f
#define TIN_HEIGHT 20.0f

/* The ball. */
#define BALL_RADIUS 9.0f
#define BALL_GRAVITY 0.12f
#define FLOOR_BOUNCE 0.76f /* share of its falling speed that the ball keeps */
#define PACE_PER_HIT 0.1f  /* each hit of a rally adds this to how fast the ball's clock runs */
#define TOP_PACE 2.1f
#define TOP_SAVED_PACE 2.6f       /* a save from version 1 of the rules may hold this */
#define GENTLE_PACE_PER_HIT 0.07f /* in classic and rally */
#define GENTLE_TOP_PACE 1.5f

/* The racket: a rectangle over the floor, within which the ball can be hit. */
#define RACKET_HALF_WIDTH 64.0f
#define RACKET_HALF_DEPTH 62.0f
#define RACKET_HEIGHT 40.0f /* where it is held, and so where the pointer is taken to be */
#define REACH_HEIGHT 100.0f
#define RACKET_SIDE_LIMIT 296.0f
#define RACKET_FRONT_LIMIT 130.0f
#define RACKET_BACK_LIMIT 705.0f
#define RUN_SPEED 7.0f
#define RUN_ACCELERATION 1.3f
#define RECOVERY_SPEED_SHARE 0.45f /* of the running speed, after a swing that met nothing */

/* The stroke. */
#define WIDEST_SLOPE 0.56f /* sideways per forward, off the racket's very edge */
#define SWEET_TICKS 1.6f   /* full power this close to the ball's crossing of the racket's middle */
#define SWEET_DEPTH 14.0f  /* ...or this close to the middle, for a slow ball */
#define TIN_POWER 0.2f     /* a weaker drop from behind the short line hits the tin */
enum { SWING_TICKS = 9, RECOVERY_TICKS = 24, RECOVERY_AFTER_HIT_TICKS = 12 };

/* The serve. */
#define SERVE_DEPTH 540.0f
#define SERVE_POWER 0.35f
#define COMPUTER_SERVE_CHANCE 0.12f /* in each tick, once it is ready */
#define SERVE_SWAY 0.6f             /* share of the racket's width that the waiting ball swings over */
enum { SERVE_READY_TICKS = 20, SERVE_SWAY_TICKS = 120, SERVE_CLOCK_TICKS = 8 * TICKS_PER_SECOND };
enum { COMPUTER_SERVE_TICKS = 28, POINT_PAUSE_TICKS = 50, GAME_PAUSE_TICKS = 130 };

/* Match and versus. */
enum { GAME_POINTS = 11, WINNING_LEAD = 2, MATCH_GAMES = 2, MAX_POINTS = 999 };
enum { SCORE_PER_GAME = 100, SCORE_PER_POINT_OF_LEAD = 10, THREE_STAR_POINTS_LOST = 10 };

/* Classic. */
#define CLASSIC_PLAYER_DEPTH 650.0f
#define CLASSIC_COMPUTER_DEPTH 500.0f
#define CLASSIC_KEY_SPEED 9.0f
#define CLASSIC_COMPUTER_SPEED 12.0f
#define CLASSIC_POWER 0.5f
#define CLASSIC_NARROWEST_SLOPE 0.16f
#define CLASSIC_MISS_CHANCE 0.1f
#define CLASSIC_REVERSE_CHANCE 0.5f
#define CLASSIC_SHORT_BY 112.0f /* how far from the ball a short swing is made */
#define CLASSIC_LATE_BY 90.0f   /* how far past the racket the ball is at a late one */
enum { CLASSIC_POINTS = 3 };

/* Rally. */
#define TARGET_HALF_WIDTH 54.0f
#define TARGET_SPACING 120.0f
enum { TARGET_COLUMNS = 5, TARGET_COUNT = 4, GOLDEN_TARGET_EVERY = 6, DRIVE_ONLY_TARGETS = 5 };
enum { TARGET_SCORE = 100, GOLDEN_TARGET_SCORE = 300, TOP_MULTIPLIER = 5 };
enum { RALLY_TICKS = 75 * TICKS_PER_SECOND, GOLDEN_TARGET_TICKS = 3 * TICKS_PER_SECOND };
enum { RALLY_ONE_STAR = 1500, RALLY_TWO_STARS = 7000, RALLY_THREE_STARS = 15000 };
