#include "platform/host.h"

bool host_is_browser(void) { return false; }

void host_ask_for_file(void) {}

void host_offer_file(const char *name, const Bytes *content) {
    (void)name;
    (void)content;
}

bool host_has_touch_screen(void) { return false; }

const char *host_whole_font(void) { return NULL; }

void host_fetch_whole_font(void) {}
