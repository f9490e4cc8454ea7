#include "platform/system.h"

#include <SDL.h>

Language system_language(void) {
    /* SDL reads LANG and LANGUAGE only, but these two override them. */
    const char *const overrides[] = {SDL_getenv("LC_ALL"), SDL_getenv("LC_MESSAGES")};
    for (int i = 0; i < 2; i++) {
        if (overrides[i] && *overrides[i]) {
            return SDL_strncmp(overrides[i], "zh", 2) == 0 ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH;
        }
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const bool chinese = locales && locales[0].language && SDL_strcmp(locales[0].language, "zh") == 0;
    SDL_free(locales);
    return chinese ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH;
}

Path system_data_folder(void) {
    char *preferred = SDL_GetPrefPath(NULL, "recess");
    Path folder = path_with_suffix(preferred ? preferred : "recess-data/", "");
    folder.text[SDL_strlen(folder.text) - 1] = 0;
    SDL_free(preferred);
    return folder;
}
