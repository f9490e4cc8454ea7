/* The folded things that answer a dash: lanterns, pinwheels and beetles. Each follows a path, or stays where it is. */
#pragma once

#include "games/stickman/rules/play.h"

/* Plays out a touch if it is one of theirs, or a dash into a creature. False leaves it to the usual rules. */
bool stickman_touch_folded(Moment *moment, const Setup *setup, int mover, Box box);
