/* How My levels shows one file: the level itself drawn small, or its fault, over its name and record. */
#pragma once

#include "app/player/file_records.h"
#include "app/workshop/shelf.h"

void draw_level_card(Canvas *canvas, const Card *card, const FileRecords *records, Rect area);

Rect level_card_picture(Rect area);

/* The corner that is left free for a button. */
Rect level_card_button(Rect area);
