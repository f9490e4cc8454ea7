/* A flight by the bot, with the view following it off screen. A program that uses this links the view. */
#pragma once

#include "core/progress.h"
#include "games/skyraid/view/scene.h"
#include "media/drawing/canvas_frame.h"

typedef struct {
    Run *run;
    Painter *painter;
    Canvas *canvas;
    Effects *effects;
    Progress progress;
    GameScene scene;
} Studio;

/* The run stays the caller's. */
Studio studio_open(Run *run, int width, int height);
void studio_close(Studio *studio);

/* One tick of the rules and of the effects. */
void studio_step(Studio *studio);

/* The whole picture with its HUD, into the painter. */
void studio_draw(Studio *studio);
