#include "games/parkour/rules/obstacles.h"

/* No obstacle further than this from the runner can touch or graze it. */
#define OBSTACLE_REACH 160.0f

static const struct {
    float width, height;
    float lift; /* of its lower edge above the roof */
} sizes[OBSTACLE_KIND_COUNT] = {
    [OBSTACLE_FENCE] = {72, 62, 0},         [OBSTACLE_TREE] = {80, 124, 0},        [OBSTACLE_PINBALL] = {64, 64, 0},
    [OBSTACLE_SPIKES] = {168, 40, 0},       [OBSTACLE_SIGN] = {92, 170, 52},       [OBSTACLE_LOW_FLYER] = {72, 40, 14},
    [OBSTACLE_MIDDLE_FLYER] = {72, 40, 56}, [OBSTACLE_HIGH_FLYER] = {72, 40, 116}, [OBSTACLE_CRATE] = {58, 58, 0},
    [OBSTACLE_LOW_BALL] = {64, 64, 0},      [OBSTACLE_HIGH_BALL] = {64, 64, 0},    [OBSTACLE_BARREL] = {64, 64, 0},
    [OBSTACLE_BOULDER] = {76, 66, 0},
};

static float pinball_gravity(const Obstacle *pinball) {
    return PINBALL_BASE_GRAVITY + PINBALL_GRAVITY_PER_GRADIENT * pinball->gradient;
}

static float pinball_lift(const Obstacle *pinball, double ticks) {
    const double gravity = pinball_gravity(pinball);
    const double period = 2 * sqrt(2 * PINBALL_BOUNCE_HEIGHT / gravity);
    const double clock = ticks + pinball->phase;
    const double since_bounce = clock - floor(clock / period) * period;
    return (float)(gravity / 2 * since_bounce * (period - since_bounce));
}

/* A ball on the rooftops keeps time with the runner's place, so that a stumble cannot change how it is met. */
static float ball_lift(const Obstacle *ball, float ahead) {
    const float through = wrap(ahead / BALL_BOUNCE_LENGTH + (ball->kind == OBSTACLE_HIGH_BALL ? 0.5f : 0), 1);
    return 4 * PINBALL_BOUNCE_HEIGHT * through * (1 - through);
}

Vec2 parkour_obstacle_growth(const Obstacle *obstacle) {
    const float steps = (float)min_int((int)(obstacle->gradient / GRADIENT_PER_GROWTH), MOST_GROWTH_STEPS);
    const float taller = obstacle->kind == OBSTACLE_TREE ? 1 + TREE_GROWTH * steps : 1;
    return vec(obstacle->kind == OBSTACLE_FENCE ? 1 + steps : taller, taller);
}

Rect parkour_obstacle_bounds(const Obstacle *obstacle, double runner_x, double ticks) {
    const Vec2 growth = parkour_obstacle_growth(obstacle);
    const float width = sizes[obstacle->kind].width * growth.x;
    const float ahead = obstacle_ahead(obstacle, runner_x);
    float lift = sizes[obstacle->kind].lift;
    if (is_ball(obstacle->kind)) {
        lift = obstacle->kind == OBSTACLE_PINBALL ? pinball_lift(obstacle, ticks) : ball_lift(obstacle, ahead);
    } else if (obstacle->kind == OBSTACLE_BOULDER) {
        lift = BOULDER_DROP * max_float(0, ahead - BOULDER_LANDS_AHEAD);
    }
    return rect(ahead - width / 2, obstacle->base + lift, width, sizes[obstacle->kind].height * growth.y);
}

Hitbox parkour_obstacle_hitbox(const Obstacle *obstacle, const Runner *runner) {
    const Rect bounds = parkour_obstacle_bounds(obstacle, runner->x, runner->ticks);
    const Rect box =
        rect(bounds.x + FORGIVEN_AT_SIDES, bounds.y, bounds.w - 2 * FORGIVEN_AT_SIDES, bounds.h - FORGIVEN_AT_TOP);
    if (obstacle->kind != OBSTACLE_PINBALL) {
        return (Hitbox){box, 0};
    }
    const float radius = box.w / 2;
    return (Hitbox){rect(box.x + radius, box.y + box.h - radius, 0, 0), radius};
}

Hitbox parkour_runner_hitbox(const Runner *runner, Mode mode) {
    if (mode == MODE_CLASSIC) {
        return (Hitbox){rect(0, runner->height + CLASSIC_RADIUS, 0, 0), CLASSIC_RADIUS};
    }
    const float height = runner->slide_ticks > 0 ? SLIDING_HEIGHT : RUNNER_HEIGHT;
    return (Hitbox){rect(-RUNNER_HALF_WIDTH, runner->height, 2 * RUNNER_HALF_WIDTH, height), 0};
}

static bool within_reach(const Runner *runner, const Obstacle *obstacle) {
    return fabs(obstacle->x - runner->x) < OBSTACLE_REACH;
}

bool parkour_runner_near(const Runner *runner, Mode mode, const Obstacle *obstacle, float gap) {
    if (!within_reach(runner, obstacle) || runner->stunt == STUNT_VAULT) {
        return false;
    }
    const Hitbox body = parkour_runner_hitbox(runner, mode);
    const Hitbox other = parkour_obstacle_hitbox(obstacle, runner);
    if (mode == MODE_CLASSIC) {
        return circle_overlaps_rect(rect_centre(body.core), body.radius + other.radius + gap, other.core);
    }
    return rects_overlap(rect_grow(body.core, gap), other.core);
}

int parkour_touched_obstacle(const Runner *runner, const Course *course) {
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        if (within_reach(runner, obstacle) && parkour_runner_near(runner, course->mode, obstacle, 0)) {
            return i;
        }
    }
    return -1;
}
