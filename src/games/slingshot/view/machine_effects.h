/* What is seen and heard when a rope parts, a balloon pops or a motor runs. */
#pragma once

#include "games/slingshot/view/lens.h"
#include "media/contract/view.h"

/* Returns the sound that goes with it, or NULL. */
const Asset *sling_show_joint_event(Effects *effects, const Frame *frame, const Event *event);

/* On each tick. */
void sling_sound_motors(Effects *effects, const Frame *frame);
