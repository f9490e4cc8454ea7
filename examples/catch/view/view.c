#include "media/contract/view.h"
#include "games/catch/assets.h"
#include "games/catch/rules/state.h"
#include "media/assets.h"
#include "media/drawing/shapes.h"

static void react(GameScene *scene, Effects *effects, const Frame *frame, const Event *event) {
    (void)scene, (void)frame;
    const bool caught = event->kind == EVENT_CAUGHT;
    effects_sound(effects, caught ? &media_sound_choose : &media_sound_refuse, (SoundStyle){0});
    effects_burst(effects, (Burst){.count = 14, .at = event->at, .speed = 6, .size = 7, .color = COLOR_YELLOW});
    effects_shake(effects, caught ? 0 : 10);
}

static void draw(const GameScene *scene, const Effects *effects, Canvas *canvas, const Frame *frame) {
    (void)scene;
    const GameState *before = frame->previous;
    const GameState *now = frame->current;
    const Vec2 star = before->star.y < now->star.y ? vec_lerp(before->star, now->star, frame->alpha) : now->star;
    const Vec2 basket = vec(lerp(before->basket_x, now->basket_x, frame->alpha), BASKET_Y + 20);
    draw_gradient(canvas, WHOLE_SCREEN, COLOR_INK, COLOR_PURPLE_SHADE);
    draw_text(canvas, vec(640, 60), phrase("%d", now->caught).text, (TextStyle){64, .align = ALIGN_CENTRE});
    canvas_camera(canvas, effects_shake_offset(effects), 1);
    draw_sprite(canvas, &media_art_star_gold, star, (SpriteStyle){.size = 0.6f, .angle = 2 * frame->seconds});
    draw_sprite(canvas, &catch_art_basket, basket, (SpriteStyle){0});
    effects_draw(effects, canvas, frame->alpha);
}

static void teach(const Frame *frame, ReadyCard *card) {
    (void)frame;
    ready_add_lesson(card, (Lesson){ACTION(CATCH_LEFT) | ACTION(CATCH_RIGHT), .text = N_("Catch the falling stars")});
}

static void describe_result(const Frame *frame, ResultCard *card) {
    card->headline = phrase(tr("Stars caught: %d"), frame->current->caught);
}

static Phrase describe_record(const Progress *progress) {
    return phrase(tr("Stars caught: %d"), (int)progress->levels[0].best_score);
}

static void menu(GameMenu *memory, Menu *screen) {
    (void)memory;
    draw_gradient(screen->canvas, WHOLE_SCREEN, COLOR_INK, COLOR_PURPLE_SHADE);
    if (ui_button(screen->ui, anchored(menu_body(0), AT_CENTRE, 400, 80), tr("A starry evening"),
                  (ButtonStyle){.color = COLOR_YELLOW})) {
        menu_play(screen, 0);
    }
    menu_footer(screen);
}

const View catch_view = {
    .title = N_("Catch"),
    .accent = COLOR_YELLOW,
    .card = {N_("Catch the falling stars"), &catch_art_basket, .describe_record = describe_record},
    .menus = {.draw = menu},
    .react = react,
    .draw = draw,
    .teach = teach,
    .describe_result = describe_result,
    .manners = {.counts_in = true},
};
