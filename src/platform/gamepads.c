#include "platform/gamepads.h"

/* Of 32767. Letting go takes less than pressing, so that a stick near the edge does not chatter. */
enum { PRESS_THRESHOLD = 15000, RELEASE_THRESHOLD = 11000 };

typedef struct {
    SDL_GameController *device;
    SDL_JoystickID id;
    int directions[SDL_CONTROLLER_AXIS_MAX]; /* -1, 0 or 1 */
} Pad;

static Pad pads[MAX_PADS];
static SDL_GameControllerType type_in_hand;

void gamepads_start(void) { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

bool gamepads_present(void) { return SDL_WasInit(SDL_INIT_JOYSTICK) && SDL_NumJoysticks() > 0; }

SDL_GameControllerType gamepads_type_in_hand(void) { return type_in_hand; }

static int find_pad(SDL_JoystickID id) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads[i].device && pads[i].id == id) {
            return i;
        }
    }
    return -1;
}

static void add_pad(int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    for (int i = 0; i < MAX_PADS && find_pad(id) < 0; i++) {
        if (!pads[i].device) {
            pads[i] = (Pad){.device = SDL_GameControllerOpen(device_index), .id = id};
            type_in_hand = SDL_GameControllerGetType(pads[i].device);
        }
    }
}

static bool translate_axis(const SDL_Event *source, WindowEvent *event) {
    const int value = source->caxis.value;
    int *direction = &pads[event->pad].directions[source->caxis.axis];
    const int before = *direction;
    if (before != 0 && value * before < RELEASE_THRESHOLD) {
        *direction = 0;
        event->kind = WINDOW_RELEASE;
        /* A stick flicked right across is also a press of the other side. */
        if (abs(value) > PRESS_THRESHOLD) {
            SDL_Event again = *source;
            SDL_PushEvent(&again);
        }
    } else if (before == 0 && abs(value) > PRESS_THRESHOLD) {
        *direction = value > 0 ? 1 : -1;
        event->kind = WINDOW_PRESS;
    }
    event->control = (Control){DEVICE_PAD, PAD_FIRST_AXIS + 2 * source->caxis.axis + (before + *direction > 0)};
    return *direction != before;
}

static bool translate(const SDL_Event *source, WindowEvent *event) {
    switch (source->type) {
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(source->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        event->kind = WINDOW_PAD_REMOVED;
        event->pad = find_pad(source->cdevice.which);
        if (event->pad >= 0) {
            SDL_GameControllerClose(pads[event->pad].device);
            pads[event->pad] = (Pad){0};
        }
        return event->pad >= 0;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        event->kind = source->type == SDL_CONTROLLERBUTTONDOWN ? WINDOW_PRESS : WINDOW_RELEASE;
        event->control = (Control){DEVICE_PAD, source->cbutton.button};
        event->pad = find_pad(source->cbutton.which);
        return event->pad >= 0;
    case SDL_CONTROLLERAXISMOTION:
        event->pad = find_pad(source->caxis.which);
        return event->pad >= 0 && source->caxis.axis < SDL_CONTROLLER_AXIS_MAX && translate_axis(source, event);
    default:
        return false;
    }
}

bool gamepads_translate(const SDL_Event *source, WindowEvent *event) {
    const bool translated = translate(source, event);
    if (translated && event->kind == WINDOW_PRESS) {
        type_in_hand = SDL_GameControllerGetType(pads[event->pad].device);
    }
    return translated;
}

void gamepads_stop(void) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_zeroa(pads);
    type_in_hand = SDL_CONTROLLER_TYPE_UNKNOWN;
}
