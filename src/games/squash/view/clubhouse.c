#include "games/squash/view/clubhouse.h"

#include "games/squash/assets.h"
#include "games/squash/rules/progress.h"
#include "games/squash/view/figure.h"
#include "games/squash/view/signs.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

static const float heading_height = 100, ladder_width = 254, details_width = 288, modes_width = 350;
static const float band_height = 82, card_gap = 20;
static const Vec2 host_feet = {-150, 660};
#define HOST_SIZE 1.35f

static bool is_locked(const Menu *menu, Who who) { return (int)who > squash_rungs_beaten(menu->progress->own); }

Phrase squash_standing(const GameProgress *progress) {
    const int beaten = squash_rungs_beaten(progress);
    return beaten == LADDER_RUNGS ? phrase("%s", tr("Club Champion"))
                                  : phrase(tr("%d of %d beaten"), beaten, LADDER_RUNGS);
}

static void challenge(GameMenu *memory, Menu *menu, Who who) {
    menu->begin_change(menu)->challenged = memory->challenged = who;
    menu->end_change(menu);
    menu_play(menu, MODE_MATCH);
}

static void draw_heading(const Menu *menu, Rect heading) {
    Canvas *canvas = menu->canvas;
    const Phrase standing = squash_standing(menu->progress->own);
    /* The plates' outer ends are off the screen. */
    const Rect plates = rect_inset(heading, -70, 0);
    const Vec2 racket = vec_add(rect_centre(cut_left(&heading, 36, 28)), vec(0, 4));
    squash_draw_plate(canvas, anchored(plates, AT_LEFT, text_width(tr("Squash"), 48) + 168, 68), COLOR_INK);
    draw_sprite(canvas, &squash_art_racket, racket, (SpriteStyle){.angle = -0.6f, .tint = COLOR_TEAL_LIGHT});
    draw_sprite(canvas, &squash_art_ball, vec_add(racket, vec(14, -11)), (SpriteStyle){.size = 0.7f});
    draw_label(canvas, heading, tr("Squash"), (TextStyle){.size = 48});
    squash_draw_plate(canvas, anchored(plates, AT_RIGHT, text_width(standing.text, 22) + 146, 58), COLOR_INK);
    draw_sprite(canvas, &squash_art_trophy, rect_centre(cut_right(&heading, 40, 10)), (SpriteStyle){0});
    draw_label(canvas, heading, standing.text,
               (TextStyle){.size = 22, .color = COLOR_YELLOW_LIGHT, .align = ALIGN_RIGHT});
}

static void rung(GameMenu *memory, Menu *menu, Who who, Rect area) {
    Canvas *canvas = menu->canvas;
    const Look *look = squash_look(who);
    ui_name_next(menu->ui, tr(look->name));
    const Spot spot = ui_spot(menu->ui, area);
    const bool locked = is_locked(menu, who);
    Rect inside = rect_inset(area, 16, 10);
    draw_rounded_rect(canvas, area, 16,
                      memory->shown == who ? look->shade : color_mix(COLOR_INK, COLOR_DUSK, 0.2f + 0.6f * spot.glow));
    squash_draw_portrait(canvas, who, rect_centre(cut_left(&inside, 48, 18)),
                         (HeadStyle){.mood = squash_idle_mood(who, menu->seconds), .gaze = vec(0.6f, 0), .size = 0.9f});
    draw_label(canvas, inside, phrase("%d", (int)who + 1).text, (TextStyle){.size = 26, .align = ALIGN_RIGHT});
    draw_label(canvas, cut_top(&inside, 28, 4), tr(look->name),
               (TextStyle){.size = 23, .color = locked && memory->shown != who ? COLOR_MIST : COLOR_WHITE});
    if (locked) {
        draw_sprite(canvas, &media_art_icon_lock, rect_centre(cut_left(&inside, 20, 0)),
                    (SpriteStyle){.size = 0.65f, .tint = COLOR_MIST});
    } else {
        draw_stars(canvas, rect_centre(cut_left(&inside, 64, 0)), 20, menu->progress->own->stars[who]);
    }
    ui_draw_focus(menu->ui, area, 16, spot.glow);
    if (spot.chosen && memory->shown == who && !locked) {
        challenge(memory, menu, who);
    } else if (spot.chosen) {
        memory->shown = who;
        memory->shown_at = menu->seconds;
    }
}

/* The opponent at home on their own court. */
static void draw_host(const GameMenu *memory, const Menu *menu) {
    Canvas *canvas = menu->canvas;
    const Who who = memory->shown;
    const Venue *venue = squash_venue(who);
    const float greeting = fraction(menu->seconds - memory->shown_at, 0.6f, 0.35f);
    Pose pose = squash_pose_at_ease(who, host_feet, 1, menu->seconds);
    pose.stance.racket_arm = (Arm){-0.8f, 0.8f};
    pose.stance.racket += 0.35f;
    pose.stance = squash_stance_blend(pose.stance, squash_stance(STANCE_FIST_PUMP), greeting);
    pose.mood = greeting > 0.5f ? MOOD_GLAD : pose.mood;
    squash_draw_venue(canvas, venue, (Atmosphere){.dimmed = 0.25f, .out_of_focus = true});
    squash_draw_figure(canvas, venue, who, &pose, HOST_SIZE);
    canvas_layer(canvas, LAYER_HUD);
    const Pose still = squash_pose_at_ease(who, host_feet, 1, 0);
    squash_draw_speech(canvas, squash_figure_crown(who, &still, HOST_SIZE), tr(squash_look(who)->greeting));
    draw_rect(canvas, anchored(WHOLE_SCREEN, AT_BOTTOM, WHOLE_SCREEN.w, band_height), COLOR_INK);
}

static void draw_details(const Menu *menu, Who who, Rect area) {
    Canvas *canvas = menu->canvas;
    const Look *look = squash_look(who);
    const Style *style = squash_style(who);
    draw_label(canvas, cut_top(&area, 32, 0), tr(squash_venue(who)->name),
               (TextStyle){.size = 19, .color = COLOR_MIST});
    draw_label(canvas, cut_top(&area, 52, 0), tr(look->name), (TextStyle){.size = 46});
    draw_label(canvas, cut_top(&area, 32, 12), tr(look->manner), (TextStyle){.size = 22, .color = look->light});
    draw_paragraph(canvas, cut_top(&area, 96, 21), tr(look->advice), (TextStyle){.size = 19});
    const struct {
        const char *label;
        float filled;
    } gauges[] = {{tr("Footwork"), fraction(style->build.speed, 2, RUN_SPEED)},
                  {tr("Reflexes"), fraction((float)style->reaction_ticks, 36, 8)},
                  {tr("Reach"), fraction(style->build.reach, 40, 68)},
                  {tr("Timing"), fraction(style->timing_ticks, 9, 1.5f)}};
    for (int i = 0; i < COUNT_OF(gauges); i++) {
        Rect row = cut_top(&area, 14, 24);
        draw_label(canvas, cut_left(&row, 92, 8), gauges[i].label, (TextStyle){.size = 18, .color = COLOR_MIST});
        draw_gauge(canvas, row, gauges[i].filled, look->color);
    }
}

static void match(GameMenu *memory, Menu *menu, Rect ladder_card, Rect details_card) {
    const Rect ladder = rect_inset(ladder_card, 18, 20);
    Rect details = rect_inset(details_card, 20, 22);
    draw_panel(menu->canvas, ladder_card, COLOR_NIGHT);
    draw_panel(menu->canvas, details_card, COLOR_NIGHT);
    draw_details(menu, memory->shown, details);
    const bool locked = is_locked(menu, memory->shown);
    const Phrase label = locked ? phrase(tr("Beat %s first"), tr(squash_look((Who)(memory->shown - 1))->name))
                                : phrase("%s", tr("Play"));
    ui_prefer_next(menu->ui);
    if (ui_button(menu->ui, cut_bottom(&details, 68, 0), label.text,
                  (ButtonStyle){.color = COLOR_TEAL_SHADE,
                                .icon = locked ? &media_art_icon_lock : &media_art_icon_play,
                                .disabled = locked})) {
        challenge(memory, menu, memory->shown);
    }
    for (int who = 0; who < LADDER_RUNGS; who++) {
        rung(memory, menu, (Who)who, row_of(ladder, LADDER_RUNGS - 1 - who, LADDER_RUNGS, 8));
    }
}

static void draw_mode_picture(const Menu *menu, Mode mode, Vec2 centre, bool focused) {
    Canvas *canvas = menu->canvas;
    HeadStyle style = {.mood = focused ? MOOD_GLAD : squash_idle_mood(WHO_YOU, menu->seconds + (float)mode),
                       .gaze = vec(0.6f, 0),
                       .size = 1.6f};
    if (mode == MODE_CLASSIC) {
        squash_draw_portrait(canvas, WHO_COMPUTER, centre, style);
    } else if (mode == MODE_VERSUS) {
        style.size = 1.05f;
        style.mood = focused ? MOOD_EFFORT : MOOD_KEEN;
        squash_draw_portrait(canvas, WHO_YOU, vec_add(centre, vec(-22, -26)), style);
        style.flip = true;
        style.gaze.x = -0.6f;
        squash_draw_portrait(canvas, WHO_FRIEND, vec_add(centre, vec(22, 28)), style);
    } else {
        draw_sprite(canvas, &squash_art_target, centre,
                    (SpriteStyle){.angle = focused ? 0.1f * sine(menu->seconds * 6) : 0});
    }
}

static void mode_card(Menu *menu, Mode mode, Rect area) {
    static const char *const blurbs[MODE_COUNT] = {
        [MODE_CLASSIC] = N_("Slide and swing against the computer. First to 3."),
        [MODE_VERSUS] = N_("Two players, on one keyboard or two gamepads."),
        [MODE_RALLY] = N_("Break the wall's targets against the clock."),
    };
    Canvas *canvas = menu->canvas;
    const LevelRecord *record = &menu->progress->levels[mode];
    ui_name_next(menu->ui, tr(squash_rules.levels[mode].title));
    const Spot spot = ui_spot(menu->ui, area);
    Rect inside = rect_inset(area, 14, 8);
    draw_panel(canvas, area, color_mix(COLOR_NIGHT, COLOR_DUSK, spot.glow));
    draw_mode_picture(menu, mode, rect_centre(cut_left(&inside, 116, 12)), spot.focused);
    draw_label(canvas, cut_top(&inside, 48, 0), tr(squash_rules.levels[mode].title), (TextStyle){.size = 30});
    draw_paragraph(canvas, cut_top(&inside, 68, 0), tr(blurbs[mode]), (TextStyle){.size = 17, .color = COLOR_MIST});
    Rect winnings = rect_inset(cut_top(&inside, 28, 0), 4, 0);
    if (mode != MODE_VERSUS) {
        draw_stars(canvas, rect_centre(cut_left(&winnings, 56, 15)), 20, record->stars);
    }
    if (mode == MODE_RALLY && record->best_score > 0) {
        draw_label(canvas, winnings, phrase(tr("Best %s"), phrase_of_count(record->best_score).text).text,
                   (TextStyle){.size = 18, .color = COLOR_YELLOW_LIGHT, .align = ALIGN_RIGHT});
    }
    ui_draw_focus(menu->ui, area, 20, spot.glow);
    if (spot.chosen) {
        menu_play(menu, (int)mode);
    }
}

void squash_clubhouse(GameMenu *memory, Menu *menu) {
    const Who challenged = menu->progress->own->challenged;
    if (!memory->opened || memory->challenged != challenged) {
        *memory = (GameMenu){true, challenged, .shown = challenged, .shown_at = menu->seconds - 1};
    }
    draw_host(memory, menu);
    Rect body = menu_body(0);
    draw_heading(menu, cut_top(&body, heading_height, 0));
    cut_bottom(&body, 8, 0); /* for the cards' shadows */
    const Rect ladder = cut_left(&body, ladder_width, 0), modes = cut_right(&body, modes_width, card_gap);
    match(memory, menu, ladder, cut_right(&body, details_width, 0));
    for (int mode = MODE_CLASSIC; mode < MODE_COUNT; mode++) {
        mode_card(menu, (Mode)mode, row_of(modes, mode - MODE_CLASSIC, MODE_COUNT - MODE_CLASSIC, 17));
    }
    menu_footer(menu);
}
