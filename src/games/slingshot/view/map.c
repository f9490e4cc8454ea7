#include "games/slingshot/view/map.h"

#include "core/progress.h"
#include "games/slingshot/view/catapult.h"
#include "games/slingshot/view/pieces.h"
#include "games/slingshot/view/scenery.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/palette.h"
#include "media/drawing/shapes.h"

#include <string.h>

static const char locked_text[] = N_("Clear one of the two levels before it.");
static const float stop_radius = 33;
static const Framing picture_framing = {.x = -1.5f, .scale = 48};

static Vec2 trail_point(float stop) { return vec(90 + stop * 100, 172 + 26 * sine(stop * 1.05f + 0.4f)); }

/* The first level from `first` on that is open and not yet cleared, or else `first`. */
static int level_to_play(const Progress *progress, int first, int count) {
    for (int i = first; i < first + count; i++) {
        if (!progress->levels[i].cleared && progress_level_is_open(progress, i)) {
            return i;
        }
    }
    return first;
}

static void focus_level(GameMenu *memory, Menu *menu, int index) {
    if (memory->pictured && memory->focused_level == index) {
        return;
    }
    const Asset *file = sling_levels[index].file;
    Layout read = {0};
    LevelReport report = {0};
    sling_layout_read(&read, file->data, file->size, &report);
    Layout copy = read;
    copy.pieces = memory->pieces;
    copy.piece_count = min_int(read.piece_count, MAX_PICTURED_PIECES);
    memcpy(copy.pieces, read.pieces, (size_t)copy.piece_count * sizeof(Piece));
    sling_layout_free(&read);
    sling_level_arrange(&memory->level, copy, index);
    sling_build_set(&memory->set, &memory->level);
    memory->pictured = true;
    memory->focused_level = menu->level_index = index;
    memory->focused_at = menu->seconds;
}

static void draw_picture(const GameMenu *memory, const Menu *menu) {
    Canvas *canvas = menu->canvas;
    const GameLevel *level = &memory->level;
    Lens lens = sling_lens(canvas, picture_framing);
    sling_draw_scenery(canvas, memory->set.land, (Outlook){.slide = 6, .variant = level->index}, menu->seconds);
    sling_look_through(&lens);
    sling_draw_unplayed_sling(&lens, &level->layout, menu->seconds);
    lens.origin.x -= 120 * (1 - ease_out(fraction(menu->seconds - memory->focused_at, 0, 0.3f)));
    sling_look_through(&lens);
    sling_draw_set(&lens, &memory->set, level, &level->placed, menu->seconds);
    sling_draw_unplayed_bodies(&lens, level->layout.pieces, level->layout.piece_count, menu->seconds);
    canvas_no_camera(canvas);
}

static void draw_caption(const GameMenu *memory, const Menu *menu) {
    const int index = memory->focused_level;
    const LevelRecord *record = &menu->progress->levels[index];
    const Rect card = rect(40, 356, 440, 140);
    const char *line = progress_level_is_open(menu->progress, index) ? sling_level_ideas[index] : locked_text;
    draw_panel(menu->canvas, card, COLOR_NIGHT);
    draw_text(menu->canvas, vec(card.x + 24, card.y + 38), tr(sling_levels[index].title),
              (TextStyle){.size = 32, .max_width = 260});
    draw_paragraph(menu->canvas, rect(card.x + 24, card.y + 66, card.w - 48, 60), tr(line),
                   (TextStyle){.size = 20, .color = COLOR_MIST});
    if (record->cleared && record->best_score > 0) {
        draw_text(menu->canvas, vec(card.x + card.w - 24, card.y + 40),
                  phrase(tr("Best %s"), phrase_of_count(record->best_score).text).text,
                  (TextStyle){.size = 20, .color = COLOR_YELLOW, .align = ALIGN_RIGHT});
    }
}

static void draw_trail(const Menu *menu, int first) {
    for (int step = 0; step < (LEVELS_PER_REGION - 1) * 7; step++) {
        const bool open = progress_level_is_open(menu->progress, first + step / 7 + 1);
        draw_circle(menu->canvas, trail_point((float)step / 7), 4,
                    color_fade(open ? COLOR_CREAM : COLOR_NIGHT, open ? 1 : 0.35f));
    }
}

/* An islet of the country's own rock. */
static void draw_islet(Canvas *canvas, int index, Vec2 at, bool open) {
    const Country *country = &sling_countries[sling_region_of(index)];
    const Color wash = open ? 0 : color_fade(COLOR_DUSK, 0.5f);
    draw_sprite(canvas, country->turf.fringe, vec(at.x, at.y + 26), (SpriteStyle){.size = 0.6f, .wash = wash});
    draw_sprite(canvas, country->bedrock.rocks[index % ROCK_VARIANTS], at, (SpriteStyle){.size = 0.66f, .wash = wash});
    draw_sprite(canvas, country->turf.hems[index % TURF_VARIANTS], vec(at.x, at.y - 33),
                (SpriteStyle){.size = 1.15f, .wash = wash});
    draw_line(canvas, vec(at.x - 29, at.y - 34), vec(at.x + 29, at.y - 34), 11,
              color_mix(country->turf.base, COLOR_DUSK, open ? 0 : 0.5f));
}

static void draw_stop(const Menu *menu, int index, Vec2 at, Spot spot) {
    Canvas *canvas = menu->canvas;
    const LevelRecord *record = &menu->progress->levels[index];
    const bool open = progress_level_is_open(menu->progress, index);
    at.y -= roundf(5 * spot.glow);
    draw_islet(canvas, index, at, open);
    ui_draw_focus(menu->ui, rect_around(vec(at.x, at.y - 3), 2 * stop_radius + 8, 2 * stop_radius + 12), 18, spot.glow);
    if (!open) {
        draw_sprite(canvas, &media_art_icon_lock, vec(at.x, at.y + 4), (SpriteStyle){.size = 0.8f, .tint = COLOR_MIST});
        return;
    }
    draw_text(canvas, vec(at.x, at.y + 5), phrase("%d", index % LEVELS_PER_REGION + 1).text,
              (TextStyle){.size = 32, .outline = COLOR_INK, .align = ALIGN_CENTRE});
    if (record->cleared) {
        draw_pill(canvas, rect_around(vec(at.x, at.y + 46), 80, 28));
        draw_stars(canvas, vec(at.x, at.y + 46), 21, record->stars);
    }
}

static void offer_stops(GameMenu *memory, Menu *menu) {
    const int first = (int)memory->region * LEVELS_PER_REGION;
    const int preferred = level_to_play(menu->progress, first, LEVELS_PER_REGION);
    draw_trail(menu, first);
    for (int index = first; index < first + LEVELS_PER_REGION; index++) {
        const Vec2 at = trail_point((float)(index - first));
        if (index == preferred) {
            ui_prefer_next(menu->ui);
        }
        ui_name_next(menu->ui, tr(slingshot_rules.levels[index].title));
        const Spot spot = ui_spot(menu->ui, rect_around(at, 2 * stop_radius + 16, 2 * stop_radius + 16));
        draw_stop(menu, index, at, spot);
        if (spot.focused) {
            focus_level(memory, menu, index);
        }
        if (spot.chosen && progress_level_is_open(menu->progress, index)) {
            menu_play(menu, index);
        } else if (spot.chosen) {
            menu->tell(menu, tr(locked_text));
        }
    }
}

static void offer_regions(GameMenu *memory, Menu *menu) {
    for (Region region = 0; region < REGION_COUNT; region++) {
        const Country *country = &sling_countries[region];
        const ButtonStyle style = {.color = region == memory->region ? country->accent : 0};
        if (ui_button(menu->ui, rect(354 + 196 * (float)region, 28, 180, 54), tr(country->name), style) &&
            region != memory->region) {
            memory->region = region;
            focus_level(memory, menu,
                        level_to_play(menu->progress, (int)region * LEVELS_PER_REGION, LEVELS_PER_REGION));
            ui_new_page(menu->ui);
        }
    }
}

static void draw_heading(const Menu *menu) {
    const int stars = sling_count_stars(menu->progress, 0, CAMPAIGN_LEVELS);
    draw_text(menu->canvas, vec(40, 55), tr("Slingshot"), (TextStyle){.size = 52, .outline = COLOR_NIGHT});
    draw_pill(menu->canvas, rect(1060, 31, 180, 48));
    draw_sprite(menu->canvas, &media_art_icon_star, vec(1090, 54), (SpriteStyle){.tint = COLOR_YELLOW});
    draw_text(menu->canvas, vec(1168, 55), phrase("%d / %d", stars, 3 * CAMPAIGN_LEVELS).text,
              (TextStyle){.size = 24, .align = ALIGN_CENTRE});
}

void sling_show_map(GameMenu *memory, Menu *menu) {
    if (!memory->pictured) {
        const int next = level_to_play(menu->progress, 0, CAMPAIGN_LEVELS);
        memory->region = sling_region_of(next);
        focus_level(memory, menu, next);
    }
    draw_picture(memory, menu);
    canvas_layer(menu->canvas, LAYER_HUD);
    draw_heading(menu);
    draw_caption(memory, menu);
    offer_stops(memory, menu);
    offer_regions(memory, menu);
    menu_footer(menu);
}
