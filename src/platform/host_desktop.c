#include "platform/host.h"

bool host_is_browser(void) { return false; }

void host_ask_for_file(const char *folder) { (void)folder; }

void host_offer_file(const char *name, const char *data, size_t size) {
    (void)name;
    (void)data;
    (void)size;
}

bool host_has_touch_screen(void) { return false; }

int host_printed_key(int character) { return character; }

const char *host_whole_font(void) { return NULL; }

void host_fetch_whole_font(void) {}
