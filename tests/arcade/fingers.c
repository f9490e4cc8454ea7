#include "arcade/fingers.h"

#include "arcade/arcade_driver.h"
#include "platform/window_state.h"

static void send(Uint32 type, int id, Vec2 at) {
    PixelBox whole = {0};
    SDL_GetWindowSize(app->window->handle, &whole.right, &whole.bottom);
    const PixelBox picture = letterbox(whole);
    const Vec2 point = vec_add(vec((float)picture.left, (float)picture.top),
                               vec_scale(at, (float)(picture.right - picture.left) / SCREEN_WIDTH));
    const Vec2 share = vec(point.x / (float)whole.right, point.y / (float)whole.bottom);
    assert_true(rect_contains(rect(0, 0, 1, 1), share));
    SDL_PushEvent(&(SDL_Event){.tfinger = {type, .fingerId = id, .x = share.x, .y = share.y}});
}

void finger_down(int id, Vec2 at) { send(SDL_FINGERDOWN, id, at); }
void finger_move(int id, Vec2 to) { send(SDL_FINGERMOTION, id, to); }
void finger_up(int id) { send(SDL_FINGERUP, id, rect_centre(WHOLE_SCREEN)); }

void finger_tap(Vec2 at) {
    take_time();
    finger_down(0, at);
    frames(3);
    finger_up(0);
    frames(3);
}
