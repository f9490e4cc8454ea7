/* What only a browser does for the program. On a desktop, where the player can reach their files and the program
 * carries its whole font, each of these does nothing. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* If so, files come and go through the two calls below, and there is no quitting. */
bool host_is_browser(void);

/* Shows a file picker. The choice arrives as WINDOW_DROP; if `folder` is not NULL, it is kept there first. */
void host_ask_for_file(const char *folder);

/* Downloads it. */
void host_offer_file(const char *name, const char *data, size_t size);

/* Whether the player is expected to use fingers rather than keys. */
bool host_has_touch_screen(void);

/* What the player's layout prints on the key that SDL gives this character, which in a browser is the US one. */
int host_printed_key(int character);

/* The Chinese font with every common character, which the page fetches when asked; NULL until it is there. */
const char *host_whole_font(void);
void host_fetch_whole_font(void);
