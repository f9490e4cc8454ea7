#include "games/slingshot/view/creatures.h"

#include "base/translate.h"
#include "games/slingshot/assets.h"
#include "media/palette.h"
#include "media/shapes.h"
#include "media/sprite.h"

#define PIG_SKIN HEX(0xffa7c6)
#define PIG_INK HEX(0x7d3561)

/* Of the body in the art. */
static const float bird_art_radius = 30;
static const Vec2 pig_art_size = {100, 96};

const Plumage sling_plumages[FLYER_KIND_COUNT] = {
    [BIRD_PLAIN] = {N_("Pip"),
                    N_("No tricks: a steady, heavy hitter"),
                    &slingshot_art_bird_plain,
                    &slingshot_sound_cry,
                    COLOR_TEAL,
                    COLOR_TEAL_SHADE,
                    HEX(0x1b5867),
                    {{19, -8}, {6, -8}},
                    8.5f},
    [BIRD_SPLITTER] = {N_("Trio"),
                       N_("Split in three: strong on ice"),
                       &slingshot_art_bird_splitter,
                       &slingshot_sound_split,
                       COLOR_ORANGE,
                       COLOR_ORANGE_SHADE,
                       HEX(0x804232),
                       {{20, -8}, {6, -8}},
                       9.5f},
    [BIRD_DASHER] = {N_("Dart"),
                     N_("Dash: strong on wood"),
                     &slingshot_art_bird_dasher,
                     &slingshot_sound_dash,
                     COLOR_BLUE,
                     COLOR_BLUE_SHADE,
                     HEX(0x284582),
                     {{21, -9}, {9, -8}},
                     8},
    [BIRD_BLASTER] = {N_("Hoot"),
                      N_("Explode: strong on stone"),
                      &slingshot_art_bird_blaster,
                      &slingshot_sound_cry,
                      COLOR_PURPLE,
                      COLOR_PURPLE_SHADE,
                      HEX(0x423179),
                      {{17, -7}, {-1, -7}},
                      9},
    [BIRD_LAYER] = {N_("Dotty"),
                    N_("Drop an egg straight down"),
                    &slingshot_art_bird_layer,
                    &slingshot_sound_lay,
                    COLOR_YELLOW,
                    COLOR_YELLOW_SHADE,
                    HEX(0x896230),
                    {{19, -9}, {7, -9}},
                    7},
    [BIRD_EGG] = {.art = &slingshot_art_bird_egg, .color = COLOR_CREAM, .shade = COLOR_SAND},
};

/* Places a creature's features: from its art's units to the stage. */
typedef struct {
    Pose pose;
    Vec2 scale, turn;
} Face;

static Face face_of(Pose pose, Vec2 scale) {
    return (Face){pose, vec(scale.x * (1 + pose.squash), scale.y * (1 - pose.squash)), vec_polar(pose.angle, 1)};
}

static Vec2 on_face(const Face *face, float x, float y) {
    const Vec2 across = vec_scale(face->turn, x * face->scale.x);
    return vec_add(face->pose.at, vec_add(across, vec_scale(vec_perpendicular(face->turn), y * face->scale.y)));
}

static void draw_body(Canvas *canvas, const Face *face, const Asset *art, float size, float glow) {
    draw_sprite(canvas, art, face->pose.at,
                (SpriteStyle){.size = size,
                              .swell = vec(face->scale.x / size - 1, face->scale.y / size - 1),
                              .angle = face->pose.angle,
                              .wash = glow > 0 ? color_fade(COLOR_CREAM, glow) : 0});
}

/* A shut eye: a V on its side when it flinches, an arch when it laughs, a line when it blinks. */
static void draw_shut_eye(Canvas *canvas, const Face *face, Vec2 at, float radius, float inward, Color ink) {
    Vec2 points[] = {{-0.8f, 0.1f}, {0, 0.3f}, {0.8f, 0.1f}};
    if (face->pose.mood == MOOD_FLINCH) {
        points[0] = vec(-0.6f * inward, -0.6f);
        points[1] = vec(0.6f * inward, 0);
        points[2] = vec(-0.6f * inward, 0.6f);
    } else if (face->pose.mood == MOOD_GLOAT) {
        points[1].y = -0.6f;
    }
    for (int i = 0; i < 2; i++) {
        draw_line(canvas, on_face(face, at.x + points[i].x * radius, at.y + points[i].y * radius),
                  on_face(face, at.x + points[i + 1].x * radius, at.y + points[i + 1].y * radius),
                  radius * face->scale.x * 0.4f, ink);
    }
}

static void draw_eye(Canvas *canvas, const Face *face, Vec2 at, float radius, float inward, Color ink) {
    const Pose *pose = &face->pose;
    const bool blinking = pose->mood == MOOD_CALM && wrap(pose->clock, 3.7f) > 3.56f;
    if (blinking || pose->mood == MOOD_FLINCH || pose->mood == MOOD_GLOAT) {
        draw_shut_eye(canvas, face, at, radius, inward, ink);
        return;
    }
    const bool alert = pose->mood == MOOD_ALERT;
    const Vec2 centre = on_face(face, at.x, at.y);
    const float size = radius * face->scale.x * (alert ? 1.12f : 1), pupil = size * (alert ? 0.46f : 0.58f);
    const Vec2 gaze = vec_add(centre, vec_scale(vec_unit(vec_sub(pose->watching, centre)), (size - pupil) * 0.85f));
    draw_circle(canvas, centre, size * 1.16f, ink);
    draw_circle(canvas, centre, size, COLOR_WHITE);
    draw_circle(canvas, gaze, pupil, COLOR_INK);
    draw_circle(canvas, vec(gaze.x - pupil * 0.3f, gaze.y - pupil * 0.35f), pupil * 0.3f, COLOR_WHITE);
}

float sling_bird_radius(BirdKind kind) { return sling_birds[kind].radius * ART_UNITS + 4; }

void sling_draw_bird(Canvas *canvas, BirdKind kind, Pose pose, float radius, float flap, float glow) {
    const Plumage *plumage = &sling_plumages[kind];
    const float size = radius / bird_art_radius;
    const Face face = face_of(pose, vec(size, size));
    draw_body(canvas, &face, plumage->art, size, glow);
    if (kind == BIRD_EGG) {
        return;
    }
    const float beat = -0.3f + flap * (0.6f + 0.8f * sine(pose.clock * 34));
    const Vec2 tip = vec_polar(beat, -11);
    const Vec2 wing = on_face(&face, -6 + tip.x, 7 + tip.y);
    draw_ellipse(canvas, wing, vec(15 * size, 9.5f * size), pose.angle + beat, plumage->ink);
    draw_ellipse(canvas, wing, vec(13 * size, 7.5f * size), pose.angle + beat, plumage->shade);
    draw_eye(canvas, &face, plumage->eyes[0], plumage->eye_radius * 0.85f, -1, plumage->ink);
    draw_eye(canvas, &face, plumage->eyes[1], plumage->eye_radius, 1, plumage->ink);
}

static void draw_pig_mouth(Canvas *canvas, const Face *face, int wear_stage) {
    const float unit = face->scale.x, angle = face->pose.angle;
    if (face->pose.mood == MOOD_GLOAT) {
        draw_ellipse(canvas, on_face(face, -4, 28), vec(14 * unit, 8.5f * unit), angle, PIG_INK);
        draw_ellipse(canvas, on_face(face, -4, 32), vec(8 * unit, 3.5f * unit), angle, COLOR_RED_LIGHT);
    } else if (face->pose.mood != MOOD_CALM) {
        draw_ellipse(canvas, on_face(face, -4, 28), vec(6 * unit, 6.5f * unit), angle, PIG_INK);
    } else if (wear_stage > 0) {
        draw_arc(canvas, on_face(face, -4, 38), 12 * unit, 3.4f * unit, angle - 2.3f, angle - 0.84f, PIG_INK);
    } else {
        draw_arc(canvas, on_face(face, -4, 14), 14 * unit, 3.4f * unit, angle + 0.8f, angle + 2.2f, PIG_INK);
    }
}

void sling_draw_pig(Canvas *canvas, Shape shape, Pose pose, Vec2 size, int wear_stage) {
    static const Asset *const arts[] = {&slingshot_art_pig_small, &slingshot_art_pig_medium, &slingshot_art_pig_big};
    const Vec2 scale = vec(size.x / pig_art_size.x, size.y / pig_art_size.y);
    const Face face = face_of(pose, scale);
    const float eye_radius = shape == SHAPE_PIG_SMALL ? 12 : 10;
    draw_body(canvas, &face, arts[shape - SHAPE_PIG_SMALL], scale.x, 0);
    if (wear_stage >= 1) {
        draw_circle(canvas, on_face(&face, 15, -13), 17 * scale.x, color_mix(PIG_SKIN, COLOR_PURPLE, 0.75f));
    }
    if (wear_stage >= 2) {
        draw_circle(canvas, on_face(&face, -31, 16), 10 * scale.x, color_mix(PIG_SKIN, COLOR_PURPLE, 0.55f));
        draw_sprite(canvas, &slingshot_art_pig_plaster, on_face(&face, 27, 19),
                    (SpriteStyle){.size = scale.x, .angle = pose.angle});
    }
    draw_pig_mouth(canvas, &face, wear_stage);
    draw_eye(canvas, &face, vec(-22, -15), eye_radius, 1, PIG_INK);
    draw_eye(canvas, &face, vec(14, -15), eye_radius, -1, PIG_INK);
}
