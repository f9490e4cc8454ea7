#include "app/shell/toast_panel.h"

#include "app/assets.h"
#include "media/assets.h"
#include "media/audio/sound.h"
#include "media/drawing/ornaments.h"
#include "media/widgets/layout.h"

#include <string.h>

static const float slide_seconds = 0.25f;
static const float stay_seconds[] = {[TOAST_NOTE] = 2.6f, [TOAST_WARNING] = 7, [TOAST_ACHIEVEMENT] = 3.6f};

void draw_badge(Canvas *canvas, Vec2 centre, float size, int tier, bool earned) {
    static const Color tiers[] = {COLOR_WOOD_LIGHT, COLOR_GREEN,  COLOR_BLUE,  COLOR_PURPLE,
                                  COLOR_PINK,       COLOR_ORANGE, COLOR_YELLOW};
    const Color color = tiers[clamp_int(tier, 0, COUNT_OF(tiers) - 1)];
    draw_sprite(canvas, &app_art_badge, centre,
                (SpriteStyle){.size = size, .tint = earned ? color : color_mix(color, COLOR_NIGHT, 0.72f)});
    draw_sprite(canvas, earned ? &media_art_icon_trophy : &media_art_icon_lock, vec(centre.x, centre.y - 4 * size),
                (SpriteStyle){.size = 0.75f * size, .tint = earned ? COLOR_INK : COLOR_SLATE});
}

static void draw_achievement(Canvas *canvas, const Toast *toast, float shown) {
    const char *caption = tr("Achievement unlocked");
    const float width = max_float(text_width(toast->text, 23), text_width(caption, 15)) + 108;
    const Rect area = rect_move(anchored(WHOLE_SCREEN, AT_TOP_RIGHT, width, 72), width - (width + 16) * shown, 84);
    Rect inside = rect_grow(area, -12);
    draw_panel(canvas, area, COLOR_NIGHT);
    draw_badge(canvas, rect_centre(cut_left(&inside, 60, 10)), 0.85f, toast->tier, true);
    draw_label(canvas, cut_top(&inside, 20, 2), caption, (TextStyle){.size = 15, .color = COLOR_YELLOW});
    draw_label(canvas, inside, toast->text, (TextStyle){.size = 23});
}

static void draw_message(Canvas *canvas, const Toast *toast, float shown) {
    const float size = 20;
    const float widest = 900;
    const float width = text_width(toast->text, size);
    const float height = width < widest ? 28 : 56;
    const Rect text = rect_around(vec(rect_centre(WHOLE_SCREEN).x, lerp(-60, 32 + height / 2, shown)),
                                  min_float(width + 30, widest + 30), height);
    draw_panel(canvas, rect_grow(text, 14), toast->kind == TOAST_WARNING ? COLOR_RED_SHADE : COLOR_TEAL_SHADE);
    draw_paragraph(canvas, text, toast->text, (TextStyle){size, COLOR_WHITE, .align = ALIGN_CENTRE});
}

void toasts_draw(Toasts *toasts, Canvas *canvas, float elapsed) {
    if (toasts->count == 0) {
        return;
    }
    const Toast *toast = &toasts->queue[0];
    const float life = stay_seconds[toast->kind] * (toasts->count > 1 && toast->kind != TOAST_WARNING ? 0.6f : 1);
    if (toasts->age == 0 && toast->kind != TOAST_NOTE) {
        sound_play(toast->kind == TOAST_WARNING ? &media_sound_refuse : &app_sound_achievement, (SoundStyle){0});
    }
    toasts->age += max_float(elapsed, 0.001f);
    const float shown = ease_out(clamp(min_float(toasts->age, life - toasts->age) / slide_seconds, 0, 1));
    if (toast->kind == TOAST_ACHIEVEMENT) {
        draw_achievement(canvas, toast, shown);
    } else {
        draw_message(canvas, toast, shown);
    }
    if (toasts->age >= life) {
        memmove(toasts->queue, toasts->queue + 1, (size_t)--toasts->count * sizeof(Toast));
        toasts->age = 0;
    }
}
