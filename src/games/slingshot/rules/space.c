#include "games/slingshot/rules/space.h"

#include "games/slingshot/rules/tuning.h"

bool sling_moons_pull(const Layout *layout, Vec2 at, Vec2 *pull) {
    bool held = false;
    *pull = vec(0, 0);
    for (const Moon *moon = layout->moons; moon < layout->moons + layout->moon_count; moon++) {
        const Vec2 inward = vec_sub(sling_moon_centre(moon), at);
        if (vec_dot(inward, inward) < moon->reach * moon->reach) {
            *pull = vec_add(*pull, vec_scale(vec_unit(inward), GRAVITY));
            held = true;
        }
    }
    return held;
}

Vec2 sling_flight_gravity(const Layout *layout, Vec2 at) {
    Vec2 pull;
    return sling_moons_pull(layout, at, &pull) ? vec_scale(pull, MOON_FLIGHT_SHARE)
                                               : vec(0, -GRAVITY * (float)FLIGHT_GRAVITY_SHARE);
}

bool sling_is_in_a_moon(const Layout *layout, Vec2 at, float radius) {
    bool inside = false;
    for (const Moon *moon = layout->moons; moon < layout->moons + layout->moon_count; moon++) {
        inside = inside || circles_overlap(at, radius, sling_moon_centre(moon), (float)moon->radius);
    }
    return inside;
}

bool sling_is_within_walls(const Layout *layout, Vec2 at) {
    const Bounds *walls = &layout->walls;
    return layout->walls_count == 0 || (at.x > walls->left && at.x < walls->right && at.y < walls->top);
}

bool sling_rebound(const Layout *layout, float radius, Glide *glide) {
    if (layout->walls_count == 0) {
        return false;
    }
    const Bounds *walls = &layout->walls;
    const bool side =
        glide->speed_x < 0 ? glide->x - radius < walls->left : glide->speed_x > 0 && glide->x + radius > walls->right;
    const bool top = glide->speed_y > 0 && glide->y + radius > walls->top;
    glide->speed_x = side ? -glide->speed_x : glide->speed_x;
    glide->speed_y = top ? -glide->speed_y : glide->speed_y;
    return side || top;
}

Glide sling_start_glide(const Layout *layout, Aim aim) {
    const Vec2 sling = sling_layout_sling(layout), velocity = sling_launch_velocity(aim);
    return (Glide){sling.x, sling.y, velocity.x, velocity.y};
}

/* In the physics' own order: a body moves, and then it is accelerated. */
Vec2 sling_glide(const Layout *layout, BirdKind bird, Glide *glide) {
    Vec2 at = vec(0, 0);
    for (int step = 0; step < STEPS_PER_TICK; step++) {
        sling_rebound(layout, sling_birds[bird].radius, glide);
        glide->x += glide->speed_x * STEP_SECONDS;
        glide->y += glide->speed_y * STEP_SECONDS;
        at = vec((float)glide->x, (float)glide->y);
        const Vec2 gravity = sling_flight_gravity(layout, at);
        glide->speed_x += gravity.x * STEP_SECONDS;
        glide->speed_y += gravity.y * STEP_SECONDS;
    }
    return at;
}
