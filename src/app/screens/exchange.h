/* The buttons by which files enter and leave a browser. On a desktop they are not there. */
#pragma once

#include "core/run.h"
#include "media/widgets/widgets.h"

void run_open_file_button(Ui *ui, Rect area);

/* True if it was chosen. `subject` names what it downloads. */
bool run_download_button(Ui *ui, const char *subject, Rect area);

bool download_file(const char *path, Error *error);

/* Downloads a save or a replay of the run as "parkour-rooftops-KIND.json". Takes the document. */
void download_run(const Run *run, const char *kind, cJSON *document);
