#include "games/squash/view/pose.h"

#define TORSO_LENGTH 32.0f
#define NECK_LENGTH 19.0f /* to the middle of the head's art */
#define LEG_BONE 23.0f
#define ARM_BONE 17.0f
#define ANKLE_HEIGHT 8.0f
#define RACKET_LENGTH 41.0f /* from the hand to the middle of the strings */

/* An arm's angle runs on past a half turn, so that a blend swings it under the shoulder and not across the face. */
/* clang-format off */
static const Stance stances[STANCE_COUNT] = {
    /*                     hip       lean    twist  front foot  back foot   racket arm       racket  free arm */
    [STANCE_READY]     = {{-3, 44},  0.26f,  0.5f,  {22, 0},    {-23, 0},   {-0.75f, 0.85f}, 0.75f,  {-2.2f, 0.8f}},
    [STANCE_SPRINT]    = {{2, 46},   0.45f,  0.3f,  {10, 0},    {-10, 0},   {-0.6f, 0.8f},   0.95f,  {-2.3f, 0.75f}},
    [STANCE_JUGGLE]    = {{-2, 48},  0.08f,  0.7f,  {17, 0},    {-17, 0},   {-1.0f, 0.95f},  -0.1f,  {-2.0f, 0.7f}},
    [STANCE_WIND_UP]   = {{-9, 39},  -0.08f, -1.1f, {28, 0},    {-27, 0},   {-3.4f, 0.9f},   2.05f,  {0.15f, 1}},
    [STANCE_CONTACT]   = {{5, 33},   0.32f,  1,     {37, 0},    {-38, 0},   {-0.45f, 1},     0,      {-3.3f, 1}},
    [STANCE_DRIVE]     = {{9, 37},   0.05f,  1.1f,  {36, 0},    {-35, 4},   {0.55f, 1},      1.55f,  {-2.7f, 0.95f}},
    [STANCE_LOB]       = {{4, 51},   -0.2f,  1,     {20, 0},    {-22, 10},  {0.75f, 1},      1.2f,   {-2.4f, 1}},
    [STANCE_DROP]      = {{13, 27},  0.55f,  1,     {44, 0},    {-36, 0},   {-0.35f, 1},     0.25f,  {-3.5f, 1}},
    [STANCE_BOAST]     = {{-4, 33},  0.4f,   1.1f,  {40, 0},    {-30, 0},   {0.1f, 1},       0.9f,   {-3.2f, 1}},
    [STANCE_DIVE]      = {{12, 17},  1.3f,   0.6f,  {-27, 3},   {-24, 22},  {0, 1},          0.05f,  {-3.7f, 0.9f}},
    [STANCE_FIST_PUMP] = {{0, 41},   -0.1f,  -1,    {25, 0},    {-25, 0},   {-2.5f, 0.9f},   2.4f,   {0.6f, 0.85f}},
    [STANCE_LEAP]      = {{0, 50},   -0.16f, -1.1f, {17, 9},    {-20, 12},  {-3.85f, 1},     1.95f,  {0.75f, 1}},
    [STANCE_SLUMP]     = {{-8, 47},  0.66f,  0.2f,  {10, 0},    {-14, 0},   {-1.4f, 1},      -0.8f,  {-1.75f, 1}},
};
/* clang-format on */

Stance squash_stance(StanceName name) { return stances[name]; }

static Arm blend_arm(Arm from, Arm to, float t) {
    return (Arm){lerp(from.angle, to.angle, t), lerp(from.stretch, to.stretch, t)};
}

Stance squash_stance_blend(Stance from, Stance to, float t) {
    return (Stance){.hip = vec_lerp(from.hip, to.hip, t),
                    .lean = lerp(from.lean, to.lean, t),
                    .twist = lerp(from.twist, to.twist, t),
                    .front_foot = vec_lerp(from.front_foot, to.front_foot, t),
                    .back_foot = vec_lerp(from.back_foot, to.back_foot, t),
                    .racket_arm = blend_arm(from.racket_arm, to.racket_arm, t),
                    .racket = lerp(from.racket, to.racket, t),
                    .free_arm = blend_arm(from.free_arm, to.free_arm, t)};
}

static Vec2 up_the_spine(Stance stance, Vec2 offset) { return vec_add(stance.hip, vec_rotate(offset, -stance.lean)); }

static Vec2 shoulder(Stance stance, float forward) { return up_the_spine(stance, vec(forward, TORSO_LENGTH - 7)); }

Stance squash_stance_meeting(Vec2 ball) {
    /* Up on the toes for a high ball. */
    Stance stance = squash_stance_blend(stances[STANCE_CONTACT], stances[STANCE_LOB], fraction(ball.y, 60, 120));
    const Vec2 from = shoulder(stance, 10 * stance.twist);
    stance.racket = clamp(vec_angle(vec_sub(ball, from)) + 0.15f, -1.3f, 1.3f);
    const Vec2 to_hand = vec_sub(vec_sub(ball, vec_polar(stance.racket, RACKET_LENGTH)), from);
    stance.racket_arm =
        (Arm){clamp(vec_angle(to_hand), -2.5f, 1.3f), clamp(vec_length(to_hand) / (2 * ARM_BONE), 0.4f, 1.15f)};
    return stance;
}

Pose squash_pose_at_ease(Who who, Vec2 feet, float facing, float seconds) {
    const float bounce = sine(seconds * 8 + (float)who);
    Pose pose = {.stance = stances[STANCE_READY],
                 .feet = feet,
                 .facing = facing,
                 .gaze = vec(facing * 0.5f, 0),
                 .mood = squash_idle_mood(who, seconds)};
    pose.stance.hip = vec_add(pose.stance.hip, vec(3 * sine(seconds * 4 + (float)who), 2.5f * bounce));
    pose.stance.racket -= 0.08f * bounce;
    return pose;
}

Pose squash_pose_blend(const Pose *from, const Pose *to, float t) {
    return (Pose){.stance = squash_stance_blend(from->stance, to->stance, t),
                  .feet = vec_lerp(from->feet, to->feet, t),
                  .run = vec_lerp(from->run, to->run, t),
                  .stride = lerp(from->stride, to->stride, t),
                  .running = lerp(from->running, to->running, t),
                  .facing = lerp(from->facing, to->facing, t),
                  .smear = lerp(from->smear, to->smear, t),
                  .hop = lerp(from->hop, to->hop, t),
                  .gaze = vec_lerp(from->gaze, to->gaze, t),
                  .mood = to->mood};
}

/* `bend` is 1 for a joint to the left of the way from root to end, and -1 for one to the right. */
static Limb limb_between(Vec2 root, Vec2 end, float bone_length, float bend) {
    const float half = vec_distance(root, end) / 2;
    const float bulge = sqrtf(max_float(bone_length * bone_length - half * half, 0)) * bend;
    const Vec2 aside = vec_scale(vec_perpendicular(vec_unit(vec_sub(end, root))), bulge);
    return (Limb){root, vec_add(vec_lerp(root, end, 0.5f), aside), end};
}

/* The elbow hangs down, whether the hand is before the body or behind it. */
static Limb arm_from(Vec2 root, Arm arm) {
    const Vec2 way = vec_polar(arm.angle, 1);
    return limb_between(root, vec_add(root, vec_scale(way, 2 * ARM_BONE * arm.stretch)), ARM_BONE,
                        0.85f * clamp(-2.5f * way.x - 2.4f * max_float(-way.y, 0), -1, 1));
}

/* `leg` is 1 for the front one and -1 for the back. */
static Limb leg_from(const Pose *pose, Vec2 hip, Vec2 planted, float leg, float girth) {
    const Vec2 way = vec_unit(pose->run);
    const Vec2 cycle = vec_polar(pose->stride, leg);
    const float forward = way.x * pose->facing;
    const Vec2 striding = vec(cycle.y * 33 * forward + leg * 9 * fabsf(way.y) - 5 * forward,
                              max_float(cycle.x + 0.25f, 0) * 20 - cycle.y * 5 * way.y);
    const Vec2 ankle = vec_add(vec_lerp(planted, striding, pose->running), vec(0, ANKLE_HEIGHT));
    /* A planted back knee turns out, as in a squat; a running one leads. */
    const float bend = leg > 0 ? 0.9f : lerp(-0.45f, 0.9f, pose->running);
    return limb_between(vec(hip.x + leg * 5 * girth, hip.y), ankle, LEG_BONE, bend);
}

Skeleton squash_skeleton(const Pose *pose, float girth) {
    Stance stance = pose->stance;
    const float swing = sine(pose->stride) * pose->running;
    stance.hip.y += 5 * fabsf(swing) - 2 * pose->running;
    stance.free_arm.angle += 0.8f * swing;
    stance.racket_arm.angle -= 0.3f * swing;
    const float shoulders = 10 * girth * stance.twist;
    Skeleton skeleton = {
        .hip = stance.hip,
        .neck = up_the_spine(stance, vec(0, TORSO_LENGTH)),
        .front_leg = leg_from(pose, stance.hip, stance.front_foot, 1, girth),
        .back_leg = leg_from(pose, stance.hip, stance.back_foot, -1, girth),
        .racket_arm = arm_from(shoulder(stance, shoulders), stance.racket_arm),
        .free_arm = arm_from(shoulder(stance, -shoulders - 4 * (1 - fabsf(stance.twist))), stance.free_arm),
    };
    skeleton.head = vec_add(skeleton.neck, vec_rotate(vec(0, NECK_LENGTH), -0.55f * stance.lean));
    skeleton.strings = vec_add(skeleton.racket_arm.end, vec_polar(stance.racket, RACKET_LENGTH));
    return skeleton;
}
