/* Whole shots and whole levels, played with nobody watching. */
#pragma once

#include "games/slingshot/rules/search.h"
#include "tools/model_player.h"

void sling_play_shot(const GameLevel *level, Arena *arena, BirdKind bird, Shot shot);

/* Whether a model of a person wins one try. The beginner has not seen the level's idea, and shoots at whatever is
 * there. The others try the stored win, and use any spare bird as the beginner would. Every pull and press is off by
 * the player's errors. */
bool sling_play_as(const GameLevel *level, Skill skill, Random *nerves);

/* The same with no aim at all: any power, any angle toward the pigs, any moment for the ability. */
bool sling_play_at_random(const GameLevel *level, Random *random);
