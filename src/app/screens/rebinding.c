#include "app/screens/controls_page.h"
#include "app/screens/parts.h"
#include "media/assets.h"
#include "media/audio/sound.h"

/* A gamepad or mouse has no Escape to give up with, and must not be left waiting for a key. */
static const float seconds_to_listen = 6;

struct Screen {
    BindingPlace place, rival;
    Control wanted;
    Bindings outcome; /* with the wanted control in place */
    bool offers_swap;
    float seconds_left;
    Phrase refusal;
};

static Control old_control(const Screen *screen, const App *app) {
    return app->settings.bindings.controls[screen->place.page][screen->place.action][screen->place.slot];
}

static Phrase describe_rival(const Screen *screen) {
    return phrase("%s (%s)", controls_action_label(screen->rival), tr(controls_page_title(screen->rival.page)));
}

static void bind_wanted(const Screen *screen, App *app) {
    app->settings.bindings = screen->outcome;
    app_apply_settings(app);
    screens_pop(app);
}

/* The change is tried first, so that a swap is offered only if it can be made. */
static void consider(Screen *screen, App *app, Control wanted) {
    screen->wanted = wanted;
    screen->outcome = app->settings.bindings;
    const char *refusal = rebind(&screen->outcome, screen->place, wanted);
    const bool has_rival = !rebinding_refusal(screen->place, wanted) &&
                           rebinding_find_rival(&app->settings.bindings, screen->place, wanted, &screen->rival);
    sound_play(refusal ? &media_sound_refuse : &media_sound_choose, (SoundStyle){0});
    if (refusal) {
        screen->seconds_left = seconds_to_listen;
        screen->refusal = has_rival
                              ? phrase(tr("It belongs to %s, which cannot have %s instead. Change that one first."),
                                       describe_rival(screen).text, control_label(old_control(screen, app)).text)
                              : phrase("%s", tr(refusal));
    } else if (has_rival) {
        screen->offers_swap = true;
    } else {
        bind_wanted(screen, app);
    }
}

static bool rebinding_event(Screen *screen, App *app, const WindowEvent *event) {
    if (screen->offers_swap || event->kind != WINDOW_PRESS) {
        return false;
    }
    const Control control = event->control;
    const UiCommand command = menu_command_for(control);
    const bool fits = app->device != DEVICE_TOUCH && control.device == slot_device(screen->place.slot);
    const bool clears = control_is(control, DEVICE_KEYBOARD, "Delete");
    if (control_is(control, DEVICE_KEYBOARD, "Escape") || (!fits && (command == UI_BACK || command == UI_CLICK))) {
        screens_pop(app);
    } else if (!event->repeat && (fits || clears)) {
        consider(screen, app, clears ? (Control){0} : control);
    }
    return true;
}

/* Returns the room under the text. */
static Rect draw_request(Canvas *canvas, const char *title, const char *text, Color color) {
    Rect inside = rect_inset(draw_dialog(canvas, 640, 270, 10, COLOR_DUSK), 30, 22);
    draw_label(canvas, cut_top(&inside, 60, 10), title, (TextStyle){30, .align = ALIGN_CENTRE});
    draw_paragraph(canvas, rect_inset(cut_top(&inside, 76, 6), 10, 0), text,
                   (TextStyle){22, color, .align = ALIGN_CENTRE});
    return inside;
}

static void draw_ways_out(const Screen *screen, App *app, Vec2 centre) {
    const Hint keys[] = {{"Esc", tr("Cancel")}, {"Delete", tr("Clear")}};
    if (app->device == DEVICE_TOUCH) {
        draw_hints(app->canvas, centre, &(Hint){tr("Tap"), tr("Cancel")}, 1);
    } else if (app->device != DEVICE_PAD) {
        draw_hints(app->canvas, centre, keys, COUNT_OF(keys));
    } else if (slot_device(screen->place.slot) != DEVICE_PAD) {
        draw_hints(app->canvas, centre, &(Hint){control_pad_label("b"), tr("Cancel")}, 1);
    } else {
        draw_text(app->canvas, centre, tr("Or wait, to leave it as it is"), (TextStyle){19, .align = ALIGN_CENTRE});
    }
}

static void run_listening(Screen *screen, App *app) {
    static const char *const requests[] = {[DEVICE_KEYBOARD] = N_("Press the new key."),
                                           [DEVICE_MOUSE] = N_("Press a mouse button, or turn the wheel."),
                                           [DEVICE_PAD] = N_("Press a gamepad button, or push a stick.")};
    const bool refused = screen->refusal.text[0];
    Rect rest = draw_request(app->canvas, controls_action_label(screen->place),
                             refused ? screen->refusal.text : tr(requests[slot_device(screen->place.slot)]),
                             refused ? COLOR_RED_LIGHT : COLOR_YELLOW_LIGHT);

    draw_gauge(app->canvas, rect_inset(cut_top(&rest, 12, 18), 110, 0), screen->seconds_left / seconds_to_listen,
               COLOR_TEAL);
    draw_ways_out(screen, app, rect_centre(rest));
    screen->seconds_left -= app->elapsed;
    if (screen->seconds_left <= 0) {
        screens_pop(app);
    }
    app->animating = true;
}

static void run_swap_offer(Screen *screen, App *app, Ui *ui) {
    const Control old = old_control(screen, app);
    const Phrase title = phrase(tr("%s is in use"), control_label(screen->wanted).text);
    const Phrase rival = describe_rival(screen);
    const Phrase text =
        old.device ? phrase(tr("It belongs to %s, which would get %s instead."), rival.text, control_label(old).text)
                   : phrase(tr("It belongs to %s, which would lose it."), rival.text);
    const Rect buttons = rect_inset(draw_request(app->canvas, title.text, text.text, COLOR_CREAM), 60, 10);
    if (ui_button(ui, column_of(buttons, 0, 2, 20), tr("Swap"), (ButtonStyle){.color = COLOR_YELLOW})) {
        bind_wanted(screen, app);
    }
    if (ui_button(ui, column_of(buttons, 1, 2, 20), tr("Cancel"), (ButtonStyle){.color = COLOR_NIGHT}) ||
        ui_back_pressed(ui)) {
        screens_pop(app);
    }
}

static void rebinding_frame(Screen *screen, App *app, Ui *ui) {
    page_begin(app, &media_art_icon_keyboard, tr("Controls"), NULL);
    if (screen->offers_swap) {
        run_swap_offer(screen, app, ui);
    } else {
        run_listening(screen, app);
    }
}

void open_rebinding(App *app, const Game *game, BindingPlace place) {
    static const ScreenKind kind = {"rebinding", sizeof(Screen), rebinding_frame, .event = rebinding_event};
    *screens_push(app, &kind, game) = (Screen){place, .seconds_left = seconds_to_listen};
}
