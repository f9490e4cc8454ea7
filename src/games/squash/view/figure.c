#include "games/squash/view/figure.h"

#include "games/squash/assets.h"
#include "games/squash/rules/court.h"
#include "media/palette.h"
#include "media/shapes.h"

/* The body, in its own units: x toward the racket, y down, the origin between the feet. */
#define HIP_HEIGHT 33.0f
#define TORSO_LENGTH 27.0f
#define LEG_BONE 17.5f
#define ARM_BONE 14.5f
#define RACKET_LENGTH 38.0f /* from the hand to the middle of the strings */
#define FLOOR_TILT 0.5f     /* how much of a step toward the front wall shows as a step up the screen */
#define COURT_FIGURE_SIZE 1.3f
#define COURT_FIGURE_SHARE 0.94f

typedef struct {
    Canvas *canvas;
    const Look *look;
    const Pose *pose;
    Vec2 origin;
    float size, scale, side;
    Vec2 hip, neck;
} Rig;

Pose squash_pose_at_ease(Who who, Vec2 feet, float facing, float seconds) {
    const float breath = sine(seconds * 5 + (float)who);
    return (Pose){.feet = feet,
                  .facing = facing,
                  .sweep = -0.1f,
                  .lift = 0.35f + 0.06f * breath,
                  .crouch = 0.3f + 0.14f * breath,
                  .lean = 0.08f,
                  .gaze = vec(facing * 0.5f, 0),
                  .mood = squash_idle_mood(who, seconds)};
}

Pose squash_pose_blend(const Pose *from, const Pose *to, float t) {
    return (Pose){.feet = vec_lerp(from->feet, to->feet, t),
                  .run = vec_lerp(from->run, to->run, t),
                  .stride = lerp(from->stride, to->stride, t),
                  .facing = lerp(from->facing, to->facing, t),
                  .sweep = lerp(from->sweep, to->sweep, t),
                  .smear = lerp(from->smear, to->smear, t),
                  .lift = lerp(from->lift, to->lift, t),
                  .crouch = lerp(from->crouch, to->crouch, t),
                  .lean = lerp(from->lean, to->lean, t),
                  .hop = lerp(from->hop, to->hop, t),
                  .cheer = lerp(from->cheer, to->cheer, t),
                  .gaze = vec_lerp(from->gaze, to->gaze, t),
                  .mood = to->mood};
}

/* The body narrows as it turns round. */
static Vec2 place(const Rig *rig, Vec2 point) {
    const float width = rig->side * max_float(fabsf(rig->pose->facing), 0.35f);
    return vec_add(rig->origin, vec_scale(vec(point.x * width, point.y), rig->scale));
}

static void bone(const Rig *rig, Vec2 from, Vec2 to, float from_width, float to_width, Color color) {
    draw_tapered_line(rig->canvas, place(rig, from), place(rig, to), from_width * rig->scale, to_width * rig->scale,
                      color);
}

/* Skin is close to the colour of the boards, so limbs have a darker edge. */
static Color edge_of(Color skin) { return color_mix(skin, HEX(0x4a2820), 0.8f); }

static void limb(const Rig *rig, Vec2 root, Vec2 middle, Vec2 end, float width, Color skin) {
    for (int coat = 0; coat < 2; coat++) {
        const float edge = coat == 0 ? 2.6f : 0;
        const Color color = coat == 0 ? edge_of(skin) : skin;
        bone(rig, root, middle, width + edge, 0.82f * width + edge, color);
        bone(rig, middle, end, 0.82f * width + edge, 0.68f * width + edge, color);
    }
}

static SpriteStyle part(const Rig *rig, float angle, float width) {
    const float swell = rig->scale / rig->size;
    return (SpriteStyle){.size = rig->size,
                         .swell = vec(swell * width - 1, swell - 1),
                         .angle = angle * rig->side,
                         .flip = rig->side < 0};
}

/* The knee or elbow between two ends; `bend` picks the way that it points. */
static Vec2 joint(Vec2 from, Vec2 to, float bone_length, float bend) {
    const float half = vec_distance(from, to) / 2;
    const float bulge = sqrtf(max_float(bone_length * bone_length - half * half, 0));
    return vec_add(vec_lerp(from, to, 0.5f), vec_scale(vec_perpendicular(vec_unit(vec_sub(to, from))), bulge * bend));
}

static Color shaded(Color color, bool behind) { return behind ? color_mix(color, COLOR_RED_SHADE, 0.13f) : color; }

/* `leg` is 1 for the one on the racket's side and -1 for the other. */
static void draw_leg(const Rig *rig, float leg) {
    const Pose *pose = rig->pose;
    const float effort = fraction(vec_length(pose->run), 0, 3.5f);
    const Vec2 way = vec_unit(pose->run);
    const float reach = leg * sine(pose->stride) * effort;
    const float raised = max_float(leg * cosine(pose->stride), 0) * 11 * effort;
    const float stance = leg * lerp(8 + 11 * pose->crouch, 6, effort);
    const Vec2 ankle = vec(stance + reach * 19 * way.x * rig->side, reach * 9 * way.y - raised - 7);
    const Vec2 hip = vec_add(rig->hip, vec(leg * 5 * rig->look->girth, 0));
    const Vec2 knee = joint(hip, ankle, LEG_BONE, leg > 0 || effort > 0.5f ? -0.7f : -0.25f);
    const float thick = sqrtf(rig->look->girth);
    const Color skin = shaded(rig->look->skin, leg > 0);
    limb(rig, hip, knee, ankle, 9.5f * thick, skin);
    bone(rig, vec_lerp(knee, ankle, 0.62f), ankle, 7.6f * thick, 7 * thick, COLOR_WHITE);
    bone(rig, hip, vec_lerp(hip, knee, 0.42f), 14 * thick, 12.5f * thick, rig->look->shorts);
    draw_sprite(rig->canvas, &squash_art_shoe, place(rig, vec_add(ankle, vec(3.5f, 2.5f))),
                part(rig, raised * 0.05f, 1));
}

static void draw_arm(const Rig *rig, Vec2 shoulder, Vec2 hand, float bend, bool behind) {
    const Vec2 elbow = joint(shoulder, hand, ARM_BONE, bend);
    const float thick = rig->look->girth;
    const Color skin = shaded(rig->look->skin, behind);
    draw_circle(rig->canvas, place(rig, hand), 5.3f * rig->scale, edge_of(skin));
    limb(rig, shoulder, elbow, hand, 7.6f * thick, skin);
    bone(rig, shoulder, vec_lerp(shoulder, elbow, 0.35f), 11 * thick, 10 * thick,
         color_mix(rig->look->shirt, COLOR_INK, behind ? 0.2f : 0.08f));
    bone(rig, vec_lerp(elbow, hand, 0.6f), vec_lerp(elbow, hand, 0.7f), 7.2f * thick, 7.2f * thick, rig->look->trim);
    draw_circle(rig->canvas, place(rig, hand), 4.4f * rig->scale, skin);
}

/* A direction round and above the body, as it appears. */
static Vec2 swung(float sweep, float lift) {
    return vec(cosine(sweep) * cosine(lift), -sine(sweep) * cosine(lift) * FLOOR_TILT - sine(lift));
}

static Vec2 racket_shoulder(const Rig *rig) { return vec_add(rig->neck, vec(7 * rig->look->girth, 6)); }

static Vec2 racket_hand(const Rig *rig, float sweep) {
    const float lift = rig->pose->lift;
    return vec_add(racket_shoulder(rig), vec_scale(swung(sweep, 1.25f * lift - 0.85f), 25));
}

static void draw_smear(const Rig *rig) {
    const Pose *pose = rig->pose;
    Vec2 path[9];
    for (int i = 0; i < COUNT_OF(path); i++) {
        const float sweep = pose->sweep - pose->smear * (float)i / (COUNT_OF(path) - 1);
        path[i] = place(rig, vec_add(racket_hand(rig, sweep), vec_scale(swung(sweep, pose->lift), RACKET_LENGTH + 4)));
    }
    draw_ribbon(rig->canvas, path, COUNT_OF(path), 20 * rig->scale, 0,
                color_fade(COLOR_WHITE, 0.75f * fraction(pose->smear, 0.2f, 0.9f)));
}

static void draw_racket_arm(const Rig *rig, bool behind) {
    const Pose *pose = rig->pose;
    const Vec2 hand = racket_hand(rig, pose->sweep);
    const Vec2 along = vec_sub(place(rig, vec_add(hand, swung(pose->sweep, pose->lift))), place(rig, hand));
    const float length = max_float(vec_length(along) / rig->scale, 0.55f);
    SpriteStyle style = part(rig, 0, length);
    style.flip = false;
    style.angle = vec_angle(along);
    style.pivot = vec(-24, 0);
    style.tint = rig->look->shade;
    draw_sprite(rig->canvas, &squash_art_racket, place(rig, hand), style);
    draw_arm(rig, racket_shoulder(rig), hand, 0.8f, behind);
}

static void draw_free_arm(const Rig *rig) {
    const Pose *pose = rig->pose;
    const Vec2 shoulder = vec_add(rig->neck, vec(-9 * rig->look->girth, 6));
    const float pump = sine(pose->stride) * fraction(vec_length(pose->run), 0, 4);
    /* It swings out against the stroke, for balance. */
    const Vec2 hanging = vec(-6 - 7 * clamp(pose->sweep, 0, 2) + 9 * pump, 20 - 6 * clamp(pose->sweep, 0, 2));
    draw_arm(rig, shoulder, vec_add(shoulder, vec_lerp(hanging, vec(-17, -22), pose->cheer)),
             lerp(0.8f, -0.8f, pose->cheer), false);
}

static void draw_torso(const Rig *rig) {
    const Vec2 middle = place(rig, vec_lerp(rig->hip, rig->neck, 0.52f));
    SpriteStyle style =
        part(rig, rig->pose->lean, rig->look->girth * max_float(fabsf(rig->pose->facing), 0.7f) * 0.95f);
    style.swell.y = (1 + style.swell.y) * 0.88f - 1;
    style.tint = rig->look->shirt;
    draw_sprite(rig->canvas, &squash_art_shirt, middle, style);
    style.tint = rig->look->trim;
    draw_sprite(rig->canvas, &squash_art_shirt_trim, middle, style);
}

void squash_draw_figure(Canvas *canvas, Who who, const Pose *pose, Vec2 ground, float size, float scale) {
    const Look *look = squash_look(who);
    Rig rig = {canvas,
               look,
               pose,
               vec(ground.x, ground.y - pose->hop * scale),
               size,
               scale * look->stature,
               pose->facing < 0 ? -1 : 1,
               vec(0, 0),
               vec(0, 0)};
    const float bob = fabsf(sine(pose->stride)) * 3 * fraction(vec_length(pose->run), 0, 4);
    rig.hip = vec(pose->lean * 8, -HIP_HEIGHT - 5 + 9 * pose->crouch + bob);
    rig.neck = vec_add(rig.hip, vec_rotate(vec(0, -TORSO_LENGTH), pose->lean));

    const bool racket_behind = pose->sweep > 0.7f;
    if (pose->smear > 0.2f) {
        draw_smear(&rig);
    }
    if (racket_behind) {
        draw_racket_arm(&rig, true);
    }
    draw_leg(&rig, 1);
    draw_leg(&rig, -1);
    draw_torso(&rig);
    draw_free_arm(&rig);
    if (!racket_behind) {
        draw_racket_arm(&rig, false);
    }
    /* Heads differ less in size than bodies do. */
    const float nod = pose->lean * 0.6f + pose->gaze.y * 0.12f;
    squash_draw_head(canvas, who, place(&rig, vec_add(rig.neck, vec_rotate(vec(0, -21 / look->stature), nod))),
                     (HeadStyle){.mood = pose->mood,
                                 .gaze = pose->gaze,
                                 .flip = rig.side < 0,
                                 .tilt = nod * rig.side,
                                 .size = size,
                                 .swell = scale * 0.95f / size - 1});
}

void squash_draw_on_court(Canvas *canvas, Who who, const Pose *pose) {
    squash_draw_figure(canvas, who, pose, court_to_screen(pose->feet, 0), COURT_FIGURE_SIZE,
                       COURT_FIGURE_SHARE * court_scale(pose->feet.y));
}

void squash_draw_figure_shadow(Canvas *canvas, const Pose *pose) {
    const float radius = (30 - 0.3f * pose->hop) * court_scale(pose->feet.y);
    draw_ellipse(canvas, court_to_screen(pose->feet, 0), vec(radius, radius * 0.34f), 0,
                 color_fade(COLOR_WOOD_SHADE, 0.55f));
}

Vec2 squash_figure_crown(Who who, const Pose *pose) {
    return court_to_screen(pose->feet, COURT_FIGURE_SHARE * (62 * squash_look(who)->stature + 54 + pose->hop));
}
