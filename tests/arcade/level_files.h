/* Small level files for the tests of the app's side of them. */
#pragma once

#include "arcade/players.h"

#define SLINGSHOT_LEVEL(objects)                                                                                       \
    "<Level><Birds><Bird type='BirdRed'/></Birds><Slingshot x='-8' y='-2'/><GameObjects>\n" objects                    \
    "</GameObjects></Level>\n"
#define PIG_IN_THE_OPEN SLINGSHOT_LEVEL("<Pig type='BasicSmall' x='0' y='-3.275'/>")
#define PIG_OUT_OF_REACH SLINGSHOT_LEVEL("<Pig type='BasicSmall' x='90' y='-3.275'/>")

/* One corridor of eight tiles, with its start on line 3 and its door on line 4. */
#define STICKMAN_MAP(tileset, row, door_class)                                                                         \
    "<map orientation='orthogonal' width='8' height='1' tilewidth='32' tileheight='32'>" tileset "\n"                  \
    "<layer width='8' height='1'><data encoding='csv'>" row "</data></layer><objectgroup>\n"                           \
    "<object type='start' x='16' y='32'/>\n<object type='" door_class "' x='240' y='32'/></objectgroup></map>\n"
#define OWN_TILESET "<tileset firstgid='1' tilecount='1'/>"
#define OPEN_CORRIDOR STICKMAN_MAP(OWN_TILESET, "0,0,0,0,0,0,0,0", "door")
#define WALLED_CORRIDOR STICKMAN_MAP(OWN_TILESET, "0,0,0,0,1,0,0,0", "door")

/* Creates the folder too. The file's time moves on with each call, however coarse the disk's clock is. */
Path put_file(const char *folder, const char *name, const char *content);

/* In the running arcade's data. */
Path levels_of(const char *game_id);

void assert_file_is(const char *folder, const char *name, const char *content);
