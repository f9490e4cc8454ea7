#include "platform/system.h"

#include "base/text.h"

#include "base/folder.h"
#include "platform/host.h"

#include <SDL.h>

Language system_language(void) {
    Phrase linked;
    if (host_link_has("lang", &linked) && linked.text[0]) {
        return language_of_locale(linked.text);
    }
    /* SDL reads LANG and LANGUAGE only, but these two override them. */
    const char *const overrides[] = {SDL_getenv("LC_ALL"), SDL_getenv("LC_MESSAGES")};
    for (int i = 0; i < 2; i++) {
        if (overrides[i] && *overrides[i]) {
            return language_of_locale(overrides[i]);
        }
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const SDL_Locale first = locales && locales[0].language ? locales[0] : (SDL_Locale){.language = "en"};
    const Phrase locale = phrase("%s_%s", first.language, first.country ? first.country : "");
    SDL_free(locales);
    return language_of_locale(locale.text);
}

Path system_data_folder(void) {
    char *preferred = SDL_GetPrefPath(NULL, "recess");
    Path folder = path_with_suffix(preferred ? preferred : "recess-data/", "");
    folder.text[SDL_strlen(folder.text) - 1] = 0;
    SDL_free(preferred);
    return folder;
}

Path system_downloads_folder(void) {
    const char *home = SDL_getenv("USERPROFILE") ? SDL_getenv("USERPROFILE") : SDL_getenv("HOME");
    const Path downloads = path_join(home ? home : ".", "Downloads");
    return folder_exists(downloads.text) ? downloads : path_with_suffix(home ? home : ".", "");
}
