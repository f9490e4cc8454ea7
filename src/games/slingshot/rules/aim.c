#include "games/slingshot/rules/aim.h"

#include "games/slingshot/rules/tuning.h"

Aim sling_aim_from_pull(Vec2 pull) {
    return (Aim){arctangent(pull.y, -pull.x), fraction(vec_length(pull), DEAD_PULL_PIXELS, FULL_PULL_PIXELS)};
}

Vec2 sling_pull_from_aim(Aim aim) {
    const Vec2 forward = vec_polar(aim.angle, lerp(DEAD_PULL_PIXELS, FULL_PULL_PIXELS, aim.power));
    return vec(-forward.x, forward.y);
}

Aim sling_shot_aim(Shot shot) { return sling_aim_from_pull(vec((float)shot.pull_x, (float)shot.pull_y)); }

static float launch_speed(float power) { return lerp(SLOWEST_LAUNCH, FASTEST_LAUNCH, power); }

Vec2 sling_launch_velocity(Aim aim) { return vec_polar(aim.angle, launch_speed(aim.power)); }

Vec2 sling_flight_point(Vec2 sling, Aim aim, int ticks) {
    const Vec2 velocity = sling_launch_velocity(aim);
    const double seconds = ticks * STEPS_PER_TICK * STEP_SECONDS;
    /* The physics moves a body before it accelerates it, so the fall is one step behind the textbook's. */
    const double fall = GRAVITY * FLIGHT_GRAVITY_SHARE * seconds * (seconds - STEP_SECONDS) / 2;
    return vec((float)(sling.x + velocity.x * seconds), (float)(sling.y + velocity.y * seconds - fall));
}

bool sling_aim_at(Vec2 sling, Vec2 target, float power, bool high_arc, Aim *aim) {
    const Vec2 gap = vec_sub(target, sling);
    const float gravity = GRAVITY * (float)FLIGHT_GRAVITY_SHARE;
    const float square = launch_speed(power) * launch_speed(power);
    const float spare = square * square - gravity * (gravity * gap.x * gap.x + 2 * gap.y * square);
    if (spare < 0) {
        return false;
    }
    *aim = (Aim){arctangent(square + (high_arc ? 1.0f : -1.0f) * sqrtf(spare), gravity * gap.x), power};
    return true;
}
