/* A ride's stretch of the course: its arches, the vehicle that waits, the gates, and the lesson. */
#pragma once

#include "games/parkour/view/course.h"
#include "media/contract/view.h"

void parkour_draw_ride(Canvas *canvas, const Ride *ride, const Vantage *vantage);

/* In screen units. */
void parkour_teach_ride(Canvas *canvas, const Frame *frame);
