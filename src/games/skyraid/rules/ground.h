/* The land and what it carries: it brings in the ground forces and the people of a stage's route, and carries off
 * wrecks. Ground forces are enemies like any other once they are in. */
#pragma once

#include "games/skyraid/rules/state.h"

#define RESCUE_REACH 72.0f

enum { RESCUE_TICKS = 50, HOIST_STEPS = 5, RESCUE_POINTS = 1000, RESCUE_COINS = 5 };

/* For an enemy that has just been destroyed. Only those on the ground leave one. */
void raid_leave_wreck(GameState *state, const Enemy *enemy);

/* A wreck lies still on the land, unless it is coupled into a train. */
Vec2 raid_wreck_velocity(const Ground *ground, const Wreck *wreck);

/* After the timetable has moved on, and before the enemies do. */
void raid_step_ground(GameState *state, Events *events);
