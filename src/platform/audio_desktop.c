#include "platform/audio.h"

#include <SDL.h>

static SDL_AudioDeviceID device;
static AudioSource *current_source;

static void fill(void *context, Uint8 *buffer, int bytes) {
    (void)context;
    current_source((float *)buffer, bytes / (int)(2 * sizeof(float)));
}

bool audio_open(AudioSource *source) {
    if (device && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED) {
        audio_close();
    }
    if (!device && (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)) {
        const SDL_AudioSpec wanted = {
            .freq = AUDIO_RATE, .format = AUDIO_F32SYS, .channels = 2, .samples = 768, .callback = fill};
        current_source = source;
        device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
        SDL_PauseAudioDevice(device, 0);
    }
    return device != 0;
}

void audio_close(void) {
    if (device) {
        SDL_CloseAudioDevice(device);
        device = 0;
    }
}

void audio_lock(void) {
    if (device) {
        SDL_LockAudioDevice(device);
    }
}

void audio_unlock(void) {
    if (device) {
        SDL_UnlockAudioDevice(device);
    }
}
