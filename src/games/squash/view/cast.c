#include "games/squash/view/cast.h"

#include "base/translate.h"
#include "games/squash/assets.h"
#include "media/palette.h"
#include "media/shapes.h"

#define SKIN_LIGHT HEX(0xffd9b8)
#define SKIN_ROSY HEX(0xffcfb8)
#define SKIN_TAN HEX(0xf0b888)
#define SKIN_BROWN HEX(0xb9794f)
#define BRONZE HEX(0x96651c)
#define HUE(name) COLOR_##name##_LIGHT, COLOR_##name, COLOR_##name##_SHADE

static const Look looks[WHO_COUNT] = {
    [WHO_PIP] = {N_("Pip"), N_("The keen beginner"), N_("Slow to read the side walls. Hit wide and make him run."),
                 N_("I've been practising!"), &squash_art_head_pip, SKIN_ROSY, COLOR_WHITE, COLOR_RED, COLOR_RED_SHADE,
                 HUE(RED), 0.88f, 0.9f},
    [WHO_MABEL] = {N_("Mabel"), N_("The patient lobber"), N_("She lobs from the back all day. Drop it short."),
                   N_("No hurry, dear."), &squash_art_head_mabel, SKIN_LIGHT, COLOR_PURPLE, COLOR_PINK_LIGHT,
                   COLOR_CREAM, HUE(PURPLE), 0.94f, 1.08f},
    [WHO_BRUNO] = {N_("Bruno"), N_("The big hitter"), N_("Long arms, heavy feet. Stay deep, then change the length."),
                   N_("I may dent the wall."), &squash_art_head_bruno, SKIN_TAN, COLOR_ORANGE, COLOR_NIGHT, COLOR_NIGHT,
                   HUE(ORANGE), 1.1f, 1.4f},
    [WHO_SUKI] = {N_("Suki"), N_("The touch player"), N_("She drops it when you hang back. Hold the middle."),
                  N_("Softly does it."), &squash_art_head_suki, SKIN_LIGHT, COLOR_PINK, COLOR_WHITE, COLOR_WHITE,
                  HUE(PINK), 0.96f, 0.88f},
    [WHO_ZARA] = {N_("Zara"), N_("The volleyer"), N_("She takes it early to rush you. Lob over her head."),
                  N_("Blink and it's over."), &squash_art_head_zara, SKIN_BROWN, COLOR_BLUE, COLOR_YELLOW, COLOR_NIGHT,
                  HUE(BLUE), 1.04f, 0.92f},
    [WHO_MAGNUS] = {N_("Magnus"), N_("The champion"), N_("No weak side. Outlast him, then take the ball early."),
                    N_("Nine years unbeaten."), &squash_art_head_magnus, COLOR_WOOD_SHADE, COLOR_NIGHT, COLOR_YELLOW,
                    COLOR_CREAM, COLOR_YELLOW_LIGHT, COLOR_YELLOW, BRONZE, 1.08f, 1.1f},
    [WHO_YOU] = {N_("You"), NULL, NULL, NULL, &squash_art_head_you, SKIN_TAN, COLOR_TEAL, COLOR_CREAM, COLOR_NIGHT,
                 HUE(TEAL), 1, 1},
    [WHO_FRIEND] = {N_("Player 2"), NULL, NULL, NULL, &squash_art_head_friend, SKIN_LIGHT, COLOR_PURPLE, COLOR_YELLOW,
                    COLOR_CREAM, HUE(PURPLE), 1, 0.95f},
    [WHO_COMPUTER] = {N_("Computer"), NULL, NULL, NULL, &squash_art_head_computer, COLOR_MIST, COLOR_PURPLE,
                      COLOR_YELLOW, COLOR_DUSK, HUE(PURPLE), 1, 1.15f},
};

static const ShotLook shot_looks[SHOT_COUNT] = {
    [SHOT_DRIVE] = {N_("Drive"), COLOR_ORANGE, COLOR_ORANGE_SHADE, &squash_art_shot_drive},
    [SHOT_LOB] = {N_("Lob"), COLOR_BLUE, COLOR_BLUE_SHADE, &squash_art_shot_lob},
    [SHOT_DROP] = {N_("Drop shot"), COLOR_GREEN, COLOR_GREEN_SHADE, &squash_art_shot_drop},
};

static const Asset *const faces[] = {
    [MOOD_CALM] = &squash_art_face_calm,     [MOOD_BLINK] = &squash_art_face_blink, [MOOD_KEEN] = &squash_art_face_keen,
    [MOOD_EFFORT] = &squash_art_face_effort, [MOOD_GLAD] = &squash_art_face_glad,   [MOOD_GLUM] = &squash_art_face_glum,
};

/* From the middle of a head's art. */
static const Vec2 face_offset = {6, 10};
static const Vec2 eye_offsets[] = {{-1, 6.3f}, {14, 6.3f}};

const Look *squash_look(Who who) { return &looks[who]; }

const ShotLook *squash_shot_look(Shot shot) { return &shot_looks[shot]; }

Mood squash_idle_mood(Who who, float seconds) {
    return wrap(seconds + 1 + 0.77f * (float)who, 3.3f) < 0.12f ? MOOD_BLINK : MOOD_CALM;
}

static Vec2 on_head(Vec2 centre, Vec2 offset, HeadStyle style) {
    const Vec2 mirrored = vec(style.flip ? -offset.x : offset.x, offset.y);
    return vec_add(centre, vec_scale(vec_rotate(mirrored, style.tilt), style.size * (1 + style.swell)));
}

void squash_draw_head(Canvas *canvas, Who who, Vec2 centre, HeadStyle style) {
    const SpriteStyle sprite = {.size = style.size,
                                .swell = vec(style.swell, style.swell),
                                .angle = style.tilt,
                                .flip = style.flip,
                                .wash = style.wash};
    draw_sprite(canvas, looks[who].head, centre, sprite);
    draw_sprite(canvas, faces[style.mood], on_head(centre, face_offset, style), sprite);
    if (style.mood == MOOD_BLINK || style.mood == MOOD_GLAD || style.wash) {
        return;
    }
    const float scale = style.size * (1 + style.swell);
    for (int eye = 0; eye < COUNT_OF(eye_offsets); eye++) {
        const Vec2 pupil = vec_add(on_head(centre, eye_offsets[eye], style), vec_scale(style.gaze, 1.6f * scale));
        draw_circle(canvas, pupil, 2.5f * scale, COLOR_INK);
        draw_circle(canvas, vec_add(pupil, vec(-0.8f * scale, -0.9f * scale)), 0.8f * scale, COLOR_WHITE);
    }
}

void squash_draw_portrait(Canvas *canvas, Who who, Vec2 centre, HeadStyle style) {
    draw_circle(canvas, centre, 33 * style.size, style.wash ? COLOR_DUSK : looks[who].shade);
    draw_circle(canvas, centre, 30 * style.size, style.wash ? COLOR_DUSK : looks[who].light);
    squash_draw_head(canvas, who, vec(centre.x, centre.y - 3 * style.size), style);
}
