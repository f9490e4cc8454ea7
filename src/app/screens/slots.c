/* The three slots, and the run that a newer one pushed out of Continue. A thumbnail is the saved state itself,
 * drawn small, so it is sharp at any size and needs no storage. */
#include "app/screens/exchange.h"
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "core/run_file.h"
#include "media/assets.h"
#include "media/drawing/shapes.h"
#include "platform/clock.h"

static const SavePlace places[] = {SAVE_FIRST_SLOT, SAVE_FIRST_SLOT + 1, SAVE_FIRST_SLOT + 2, SAVE_PREVIOUS};

struct Screen {
    const Game *game;
    Play *play;
    Showing *showings[SAVE_PLACE_COUNT];
    SavePlace confirming; /* a slot that is one more press from being overwritten; else SAVE_CONTINUE */
};

static void read_place(Screen *screen, App *app, SavePlace place) {
    const Game *game = screen->game;
    Run *run = saves_load(app->storage, game->rules, place);
    showing_free(screen->showings[place]);
    screen->showings[place] = run ? app_showing(app, game, run) : NULL;
}

static void save(Screen *screen, App *app, SavePlace place) {
    if (screen->showings[place] && screen->confirming != place) {
        screen->confirming = place;
        return;
    }
    screen->confirming = SAVE_CONTINUE;
    storage_flush(app->storage);
    saves_write(app->storage, screen->play->showing->run, place);
    if (storage_flush(app->storage)) {
        toasts_add(&app->toasts, TOAST_NOTE, tr("Saved"));
    } else {
        app_warn(app, tr("The game could not be saved in that slot."));
    }
    /* The automatic save must learn that the run is in a slot. */
    screen->play->saved_tick = -1;
    play_save(screen->play);
    read_place(screen, app, place);
}

static void load(Screen *screen, App *app, SavePlace place) {
    Run *run = saves_load(app->storage, screen->game->rules, place);
    if (run) {
        run->assists.reloaded = run->assists.reloaded || place >= SAVE_FIRST_SLOT;
        open_loaded_run(app, screen->game, run);
    }
}

static Phrase place_name(SavePlace place) {
    return place == SAVE_PREVIOUS ? phrase("%s", tr("Earlier run"))
                                  : phrase(tr("Slot %d"), (int)place - SAVE_FIRST_SLOT + 1);
}

static void draw_place(Canvas *canvas, Rect card, const Showing *showing, SavePlace place) {
    const Rect picture = rect(card.x + 8, card.y + 58, card.w - 16, (card.w - 16) * SCREEN_HEIGHT / SCREEN_WIDTH);
    const float middle = rect_centre(card).x;
    const Color backing = color_mix(COLOR_NIGHT, COLOR_INK, 0.55f);
    draw_rounded_rect(canvas, card, 18, backing);
    draw_text(canvas, vec(middle, card.y + 30), place_name(place).text, (TextStyle){24, .align = ALIGN_CENTRE});
    if (!showing) {
        draw_rounded_rect(canvas, picture, 12, COLOR_NIGHT);
        draw_text(canvas, rect_centre(picture), tr("Empty"), (TextStyle){22, COLOR_HAZE, .align = ALIGN_CENTRE});
        return;
    }
    draw_thumbnail(canvas, showing, picture, backing);
    const Run *run = showing->run;
    const float top = picture.y + picture.h;
    draw_text(canvas, vec(middle, top + 28), level_title(run->recording.level),
              (TextStyle){22, COLOR_YELLOW, .align = ALIGN_CENTRE, .max_width = card.w - 24});
    draw_text(canvas, vec(middle, top + 58), phrase_of_seconds((double)run->tick / TICKS_PER_SECOND).text,
              (TextStyle){19, .align = ALIGN_CENTRE});
    draw_text(canvas, vec(middle, top + 86), clock_describe(run->saved_at).text,
              (TextStyle){18, COLOR_MIST, .align = ALIGN_CENTRE});
}

static void slots_frame(Screen *screen, App *app, Ui *ui) {
    page_begin(app, &media_art_icon_save, tr("Saves"), screen->game);
    for (int i = 0; i < COUNT_OF(places); i++) {
        const SavePlace place = places[i];
        const Rect card = rect(PAGE_BODY.x + 279 * (float)i, PAGE_BODY.y + 6, 263, 448);
        const Rect button = rect(card.x + 16, card.y + 322, card.w - 32, 50);
        const bool confirming = screen->confirming == place;
        draw_place(app->canvas, card, screen->showings[place], place);
        ui_name_next(ui, place_name(place).text);
        if (screen->play && place >= SAVE_FIRST_SLOT &&
            ui_button(ui, button, confirming ? tr("Overwrite it?") : tr("Save here"),
                      (ButtonStyle){confirming ? COLOR_RED : COLOR_TEAL_SHADE, .icon = &media_art_icon_save})) {
            save(screen, app, place);
        }
        ui_name_next(ui, place_name(place).text);
        if (ui_button(ui, rect_move(button, 0, 62), tr("Load"),
                      (ButtonStyle){.icon = &media_art_icon_play, .disabled = !screen->showings[place]})) {
            load(screen, app, place);
        }
        if (screen->showings[place] &&
            run_download_button(ui, place_name(place).text, rect(card.x + card.w - 62, card.y + 8, 54, 40))) {
            download_run(screen->showings[place]->run, "save", save_to_json(screen->showings[place]->run));
        }
    }
    draw_text(app->canvas, vec(1190, PAGE_FOOTER_Y + 24),
              screen->play ? tr("A run loaded from a slot is ranked apart.")
                           : tr("Save from the pause screen. A run loaded from a slot is ranked apart."),
              (TextStyle){19, COLOR_HAZE, .align = ALIGN_RIGHT});
    page_end(app, ui);
}

static void slots_show(Screen *screen, App *app) {
    for (int i = 0; i < COUNT_OF(places); i++) {
        read_place(screen, app, places[i]);
    }
}

static void slots_close(Screen *screen, App *app) {
    (void)app;
    for (int i = 0; i < SAVE_PLACE_COUNT; i++) {
        showing_free(screen->showings[i]);
    }
}

void open_slots(App *app, const Game *game, Play *play) {
    static const ScreenKind kind = {"slots", sizeof(Screen), slots_frame, .show = slots_show, .close = slots_close};
    *screens_push(app, &kind, game) = (Screen){game, .play = play};
}
