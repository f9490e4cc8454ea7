/* The runner on a vehicle: his pose, the vehicle's picture, and how it answers. */
#pragma once

#include "games/parkour/view/scene.h"

typedef struct {
    const char *name, *lesson, *down_lesson; /* marked with N_; the last may be NULL */
    const Asset *art;
    Color color;
} VehicleLook;

extern const VehicleLook parkour_vehicle_looks[VEHICLE_COUNT];

/* The pose that fits the runner, on foot or on a vehicle. */
Pose parkour_pose_in(const GameState *state, float seconds);

/* Moves a figure that stands at the runner's height onto his board, or hangs it from the girder. */
void parkour_seat_figure(Figure *figure, const GameState *state);

/* Draws the figure, and the vehicle if there is one. `kickflip` is the share of the board's turn that is to come. */
void parkour_draw_rider(Canvas *canvas, const GameState *state, const Figure *figure, FigureStyle style,
                        float kickflip);

void parkour_react_to_ride(GameScene *scene, Effects *effects, const Frame *frame, const Event *event);
void parkour_stir_ride(GameScene *scene, Effects *effects, const Frame *frame);
