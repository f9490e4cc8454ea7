/* The files in a game's levels folder, a page at a time. */
#include "app/player/drafts.h"
#include "app/player/file_records.h"
#include "app/screens/exchange.h"
#include "app/screens/level_card.h"
#include "app/screens/parts.h"
#include "app/screens/screens.h"
#include "app/workshop/intake.h"
#include "app/workshop/shelf.h"
#include "media/assets.h"
#include "media/audio/sound.h"
#include "media/drawing/shapes.h"
#include "platform/host.h"
#include "platform/shell.h"

enum { COLUMNS = 4, FEWEST_PAGES_FOR_A_BAR = 5 };
static const Vec2 card_size = {263, 218};

struct Screen {
    Shelf shelf;
    FileRecords records;
    int page;
    bool by_name;
    bool has_draft;
};

static int page_count(const Screen *screen) {
    return max_int((screen->shelf.listing.count + SHELF_CARDS - 1) / SHELF_CARDS, 1);
}

static void sort(Screen *screen) {
    (screen->by_name ? listing_sort_by_name : listing_sort_newest_first)(&screen->shelf.listing);
}

static void levels_show(Screen *screen, App *app) {
    const Game *game = screen->shelf.game;
    Error error;
    if (!shelf_scan(&screen->shelf, &error)) {
        app_warn(app, error.message);
    }
    sort(screen);
    screen->page = min_int(screen->page, page_count(screen) - 1);
    file_records_free(&screen->records);
    screen->records = file_records_load(app->storage, game->rules);
    Draft draft = {0};
    screen->has_draft = game->view->editor && drafts_read_newest(app->storage, game->rules, &draft);
    bytes_free(&draft.text);
}

static Rect card_area(int index) {
    const int row = index / COLUMNS;
    return rect(PAGE_BODY.x + 279 * (float)(index % COLUMNS), PAGE_BODY.y + 232 * (float)row, card_size.x, card_size.y);
}

static const char *card_button_meaning(const Game *game) {
    return game->view->editor ? tr("Edit") : tr("Find a solution");
}

static void run_card(Screen *screen, App *app, Ui *ui, int index) {
    const Card *card = &screen->shelf.cards[index];
    const Game *game = screen->shelf.game;
    const Rect area = card_area(index);
    const Rect picture = level_card_picture(area);
    const Rect button = rect(area.x + area.w - 56, area.y + area.h - 58, 46, 48);
    draw_level_card(app->canvas, card, &screen->records, area);
    if (index == 0 && !screen->has_draft) {
        ui_prefer_next(ui);
    }
    ui_name_next(ui, card->file.name);
    const Spot spot = ui_spot(ui, picture);
    ui_draw_focus(ui, picture, 12, spot.glow);
    const Path path = path_join(screen->shelf.folder.text, card->file.name);
    if (spot.chosen) {
        open_level_from_file(app, game, path.text);
    }
    Error error;
    if (run_download_button(ui, card->file.name, rect(button.x, picture.y + 4, button.w - 2, 44)) &&
        !download_file(path.text, &error)) {
        app_warn(app, error.message);
    }
    /* A level that is made elsewhere is solved from here; the editor has its own button for that. */
    ui_name_next(ui, phrase("%s: %s", card->file.name, card_button_meaning(game)).text);
    if (game->view->editor) {
        if (ui_button(ui, button, "", (ButtonStyle){.icon = &media_art_icon_pencil})) {
            open_editor(app, game, card->file.name);
        }
    } else if (ui_button(ui, button, "", (ButtonStyle){.icon = &media_art_icon_bulb, .disabled = !card->showing}) &&
               card->showing) {
        open_solving(app, game, card->showing->run->recording.level);
    }
}

static const char *how_to_begin(const Game *game) {
    const StarterLevel *starter = game->rules->format->starter;
    if (game->view->editor) {
        return tr("Choose New level to build one in the editor.");
    }
    return starter ? tr(host_is_browser() ? starter->invitation_in_browser : starter->invitation) : "";
}

static void draw_welcome(const Screen *screen, Canvas *canvas) {
    const Game *game = screen->shelf.game;
    Phrase endings = {""};
    for (const char *const *ending = game->rules->format->endings; *ending; ending++) {
        endings = phrase("%s %s", endings.text, *ending);
    }
    const Rect cover = rect_around(vec(330, 350), 240, 300);
    draw_sprite(canvas, game->view->card.cover, rect_centre(cover), (SpriteStyle){0});
    draw_rounded_frame(canvas, rect_grow(cover, 8), 26, 10, COLOR_NIGHT);
    draw_text(canvas, vec(500, 230), tr("No levels yet"), (TextStyle){36, .color = COLOR_YELLOW});
    draw_paragraph(canvas, rect(500, 272, 600, 90), how_to_begin(game), (TextStyle){.size = 23});
    draw_paragraph(canvas, rect(500, 380, 600, 90),
                   phrase(host_is_browser()
                              ? tr("Or add other people's files (%s), or drop one on this window.")
                              : tr("Or put other people's files (%s) in the folder below, or drop one on this window."),
                          endings.text + 1)
                       .text,
                   (TextStyle){23, .color = COLOR_MIST});
}

static void add_starter(Screen *screen, App *app) {
    Path name;
    Error error;
    if (shelf_add_starter(&screen->shelf, &name, &error)) {
        /* No other program can reach into a browser's storage. */
        const StarterLevel *starter = screen->shelf.game->rules->format->starter;
        const Asset *const *files = starter->files;
        for (int i = 0; files[i]; i++) {
            host_offer_file(i == 0 ? name.text : path_file_name(files[i]->name), files[i]->data, files[i]->size);
        }
        toasts_add(&app->toasts, TOAST_NOTE, phrase(tr(starter->made), name.text).text);
        screen->by_name = false;
        screen->page = 0;
        levels_show(screen, app);
    } else {
        app_warn(app, error.message);
    }
}

static void run_folder_button(const Screen *screen, App *app, Ui *ui, Rect area) {
    if (host_is_browser()) {
        if (ui_button(ui, area, tr("Add files"), (ButtonStyle){.icon = &media_art_icon_upload})) {
            host_ask_for_files();
        }
    } else if (ui_button(ui, area, tr("Open folder"), (ButtonStyle){.icon = &media_art_icon_folder}) &&
               !shell_show_folder(screen->shelf.folder.text)) {
        app_warn(app, tr("No file manager would open the folder."));
    }
}

static void run_actions(Screen *screen, App *app, Ui *ui) {
    const Game *game = screen->shelf.game;
    const bool offers_new = screen->shelf.listing.count == 0 && !screen->has_draft;
    if (offers_new) {
        ui_prefer_next(ui);
    }
    if (ui_button(ui, rect(990, PAGE_FOOTER_Y, 200, PAGE_FOOTER_HEIGHT), tr("New level"),
                  (ButtonStyle){screen->has_draft ? 0 : COLOR_YELLOW, &media_art_icon_plus,
                                !game->view->editor && !game->rules->format->starter})) {
        if (game->view->editor) {
            open_editor(app, game, NULL);
        } else {
            add_starter(screen, app);
        }
    }
    run_folder_button(screen, app, ui, rect(776, PAGE_FOOTER_Y, 200, PAGE_FOOTER_HEIGHT));
    if (ui_button(ui, rect(776, 54, 200, 48), screen->by_name ? tr("By name") : tr("Newest first"),
                  (ButtonStyle){.icon = &media_art_icon_sort})) {
        screen->by_name = !screen->by_name;
        screen->page = 0;
        sort(screen);
    }
}

static void run_paging(Screen *screen, Ui *ui) {
    const int pages = page_count(screen);
    const bool has_bar = pages >= FEWEST_PAGES_FOR_A_BAR;
    ui_pager(ui, rect(has_bar ? 264 : 383, PAGE_FOOTER_Y, 260, PAGE_FOOTER_HEIGHT), &screen->page, pages);
    float share = (float)screen->page / (float)max_int(pages - 1, 1);
    if (has_bar && ui_seek_bar(ui, rect(538, PAGE_FOOTER_Y, 224, PAGE_FOOTER_HEIGHT), &share,
                               max_float(1 / (float)(pages - 1), 0.02f))) {
        screen->page = round_to_int(share * (float)(pages - 1));
    }
}

static void offer_draft(const Screen *screen, App *app, Ui *ui) {
    ui_prefer_next(ui);
    if (ui_button(ui, rect(522, 54, 240, 48), tr("Unsaved work"),
                  (ButtonStyle){COLOR_YELLOW, .icon = &media_art_icon_pencil})) {
        open_draft(app, screen->shelf.game);
    }
}

/* The folder, how many files it has, and what the cards' button does. */
static void draw_small_print(const Shelf *shelf, Canvas *canvas) {
    const TextStyle style = {17, .color = COLOR_HAZE};
    const bool edits = shelf->game->view->editor != NULL;
    const char *meaning = card_button_meaning(shelf->game);
    const float y = 598, right = 1186 - text_width(meaning, style.size);
    draw_text(canvas, vec(PAGE_BODY.x + 4, y),
              host_is_browser() ? tr("Kept in this browser") : text_tail(shelf->folder.text, style.size, 660).text,
              style);
    if (shelf->listing.count > 0) {
        draw_text(canvas, vec(780, y), phrase(tr("Files: %s"), phrase_of_count(shelf->listing.count).text).text, style);
        draw_sprite(canvas, edits ? &media_art_icon_pencil : &media_art_icon_bulb, vec(right - 15, y),
                    (SpriteStyle){.size = 0.5f, .tint = style.color});
        draw_text(canvas, vec(right, y), meaning, style);
    }
}

static void levels_frame(Screen *screen, App *app, Ui *ui) {
    Shelf *shelf = &screen->shelf;
    sound_play_tune(shelf->game->view->menus.tune);
    page_begin(app, &media_art_icon_folder, tr("My levels"), shelf->game);
    /* The cards come last, so that the focus stays on these when a page has fewer of them. */
    run_actions(screen, app, ui);
    run_paging(screen, ui);
    if (screen->has_draft) {
        offer_draft(screen, app, ui);
    }
    app->animating = shelf_show_page(shelf, screen->page);
    for (int i = 0; i < SHELF_CARDS && shelf->cards[i].file.name; i++) {
        run_card(screen, app, ui, i);
    }
    if (shelf->listing.count == 0) {
        draw_welcome(screen, app->canvas);
    }
    draw_small_print(shelf, app->canvas);
    page_end(app, ui);
}

static bool levels_event(Screen *screen, App *app, const WindowEvent *event) {
    if (event->kind != WINDOW_FILES_CHOSEN) {
        return false;
    }
    const Shelf *shelf = &screen->shelf;
    Path level;
    Error error;
    if (!intake_folder(shelf->folder.text, event->text.text, shelf->game, &level, &error)) {
        app_warn(app, error.message);
    } else if (level.text[0]) {
        open_level_from_file(app, shelf->game, level.text);
    } else {
        toasts_add(&app->toasts, TOAST_NOTE, tr("Added, but there is no level among these files."));
    }
    app->screens.changed = true;
    return true;
}

static void levels_close(Screen *screen, App *app) {
    (void)app;
    shelf_close(&screen->shelf);
    file_records_free(&screen->records);
}

void open_my_levels(App *app, const Game *game) {
    static const ScreenKind kind = {"my levels",
                                    sizeof(Screen),
                                    levels_frame,
                                    .event = levels_event,
                                    .show = levels_show,
                                    .close = levels_close,
                                    .role = SCREEN_STARTS_RUNS,
                                    .way_back = N_("My levels")};
    screens_push(app, &kind, game)->shelf =
        (Shelf){game, &app_profile(app, game)->account.progress, app_key_labels(app, game),
                .folder = levels_folder(app->storage, game->rules)};
}
