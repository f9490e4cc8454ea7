#include "games/slingshot/view/map.h"

#include "core/progress.h"
#include "games/slingshot/assets.h"
#include "games/slingshot/view/catapult.h"
#include "games/slingshot/view/gadgets.h"
#include "games/slingshot/view/machines.h"
#include "games/slingshot/view/pieces.h"
#include "games/slingshot/view/scenery.h"
#include "games/slingshot/view/water.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/palette.h"
#include "media/drawing/shapes.h"

#include <string.h>

static const Framing picture_framing = {.x = -1.5f, .scale = 48};
static const CampaignMap map;

static MapWorld describe_world(int index) {
    const Country *country = &sling_countries[index];
    const Trail trail = sling_trail((Region)index);
    return (MapWorld){country->name, country->accent, trail.first, trail.count};
}

static int bonus_of(int world) { return sling_trail((Region)world).bonus; }

static float trail_drop(float stop) { return 90 + 26 * sine(stop * 1.05f + 0.4f); }
static float stop_drop(int level) { return trail_drop((float)sling_level_number(level) - 1); }

static void picture_level(GameMenu *memory, const Menu *menu, int index) {
    if (memory->pictured && memory->level.index == index) {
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
    memory->focused_at = menu->seconds;
}

/* A large level fits between the card and the right edge, under the trail. */
static Framing frame_picture(const GameLevel *level) {
    if (!level->roomy) {
        return picture_framing;
    }
    const Rect room = rect(500, 236, 750, GROUND_LINE_PIXELS - 236), extent = level->extent;
    const float scale =
        min_float(floorf(min_float(room.w / extent.w, room.h / extent.h) / 2) * 2, picture_framing.scale);
    return (Framing){.x = rect_centre(extent).x - (rect_centre(room).x - SCREEN_WIDTH / 2.0f) / scale, .scale = scale};
}

static void draw_scene(GameMenu *memory, Menu *menu, int index) {
    picture_level(memory, menu, index);
    Canvas *canvas = menu->canvas;
    const GameLevel *level = &memory->level;
    Lens lens = sling_lens(canvas, frame_picture(level));
    sling_draw_scenery(canvas, memory->set.land, (Outlook){.slide = 6, .variant = level->index}, menu->seconds);
    sling_look_through(&lens);
    sling_draw_unplayed_sling(&lens, &level->layout, menu->seconds);
    lens.origin.x -=
        (level->roomy ? 0.0f : 120.0f) * (1 - ease_out(fraction(menu->seconds - memory->focused_at, 0, 0.3f)));
    sling_look_through(&lens);
    sling_draw_set(&lens, &memory->set, level, &level->placed, menu->seconds);
    sling_draw_pools(&lens, memory->set.land, &level->layout, NULL, menu->seconds);
    sling_draw_gadgets(&lens, &level->layout, NULL, menu->seconds);
    sling_draw_unplayed_bodies(&lens, level->layout.pieces, level->layout.piece_count, menu->seconds);
    sling_draw_joints(&lens, level, &level->placed, &level->placed, 1);
    canvas_no_camera(canvas);
}

static Phrase why_locked(int index) {
    return phrase("%s", sling_stops[index].bonus ? tr("Hit a golden egg in this world, and win that level.")
                                                 : tr("Clear one of the two levels before it."));
}

static void fill_card(GameMenu *memory, Menu *menu, Rect card, int index) {
    const LevelRecord *record = &menu->progress->levels[index];
    Rect inside = rect_inset(card, 24, 14);
    const Rect title = cut_top(&inside, 50, 2);
    const Phrase locked = why_locked(index);
    const char *line = progress_level_is_open(menu->progress, index) ? tr(sling_stops[index].idea) : locked.text;
    draw_label(menu->canvas, title, tr(sling_levels[index].title), (TextStyle){.size = 32, .max_width = 260});
    draw_paragraph(menu->canvas, inside, line, (TextStyle){.size = 20, .color = COLOR_MIST});
    /* The shadow of an egg tells a player who has won the level that there is one still to find. */
    if (record->cleared && memory->level.layout.egg_count > 0) {
        draw_sprite(menu->canvas, &slingshot_art_golden_egg, vec(card.x + card.w - 6, card.y + 2),
                    (SpriteStyle){.size = 0.6f, .wash = record->collected ? 0 : color_fade(COLOR_DUSK, 0.85f)});
    }
    if (record->cleared && record->best_score > 0) {
        draw_label(menu->canvas, title, phrase(tr("Best %s"), phrase_of_count(record->best_score).text).text,
                   (TextStyle){.size = 20, .color = COLOR_YELLOW, .align = ALIGN_RIGHT});
    }
}

static void draw_way_on(const Menu *menu, const MapStop *stop) {
    enum { DOTS = 7 };
    const bool open = progress_level_is_open(menu->progress, stop->level + 1);
    const Vec2 from = rect_centre(stop->area), to = campaign_map_place(&map, stop->level + 1);
    for (int dot = 0; dot < DOTS; dot++) {
        const float share = (float)dot / DOTS;
        const float dip = trail_drop((float)stop->number - 1 + share) - stop_drop(stop->level);
        draw_circle(menu->canvas, vec(lerp(from.x, to.x, share), from.y + dip), 4,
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

static void draw_stop(Menu *menu, const MapStop *stop) {
    Canvas *canvas = menu->canvas;
    const Vec2 at = vec_add(rect_centre(stop->area), vec(0, -roundf(5 * stop->glow)));
    if (!stop->last) {
        draw_way_on(menu, stop);
    }
    draw_islet(canvas, stop->level, at, stop->open);
    ui_draw_focus(menu->ui, rect_around(vec(at.x, at.y - 3), 74, 78), 18, stop->glow);
    if (sling_stops[stop->level].bonus) {
        draw_sprite(canvas, &slingshot_art_golden_egg, at,
                    (SpriteStyle){.size = 0.72f, .wash = stop->open ? 0 : color_fade(COLOR_DUSK, 0.8f)});
    } else if (stop->open) {
        draw_text(canvas, vec(at.x, at.y + 5), phrase("%d", stop->number).text,
                  (TextStyle){.size = 32, .outline = COLOR_INK, .align = ALIGN_CENTRE});
    }
    if (!stop->open) {
        draw_sprite(canvas, &media_art_icon_lock, vec(at.x, at.y + 4), (SpriteStyle){.size = 0.8f, .tint = COLOR_MIST});
    }
    if (stop->record->collected) {
        draw_sprite(canvas, &slingshot_art_golden_egg, vec(at.x + 29, at.y - 40), (SpriteStyle){.size = 0.4f});
    }
    if (stop->record->cleared) {
        draw_pill(canvas, rect_around(vec(at.x, at.y + 46), 80, 28));
        draw_stars(canvas, vec(at.x, at.y + 46), 21, stop->record->stars);
    }
}

static void draw_heading(Menu *menu, Rect area, int level) {
    (void)level;
    const int stars = sling_count_stars(menu->progress);
    const TextStyle figure = {.size = 24, .align = ALIGN_CENTRE};
    Rect pill = anchored(area, AT_RIGHT, 290, 56);
    draw_label(menu->canvas, area, tr("Slingshot"), (TextStyle){.size = 52, .outline = COLOR_NIGHT});
    draw_pill(menu->canvas, pill);
    pill = rect_inset(pill, 14, 4);
    Rect total = cut_right(&pill, 108, 8);
    draw_label(menu->canvas, cut_top(&total, 20, 0), tr("Total score"),
               (TextStyle){16, COLOR_MIST, .align = ALIGN_CENTRE});
    draw_label(menu->canvas, total, phrase_of_count(sling_total_score(menu->progress)).text,
               (TextStyle){24, COLOR_YELLOW, .align = ALIGN_CENTRE});
    draw_sprite(menu->canvas, &media_art_icon_star, rect_centre(cut_left(&pill, 36, 0)),
                (SpriteStyle){.tint = COLOR_YELLOW});
    draw_label(menu->canvas, pill, phrase("%d / %d", stars, 3 * CAMPAIGN_LEVELS).text, figure);
}

static const CampaignMap map = {
    .levels = sling_levels,
    .world_count = REGION_COUNT,
    .world = describe_world,
    .why_locked = why_locked,
    .bonus_of = bonus_of,
    .side_margin = 40,
    .tabs_width = 569,
    .stop_size = {82, 82},
    .stop_drop = stop_drop,
    .card_size = {440, 140},
    .card_lift = 138,
    .draw_scene = draw_scene,
    .draw_stop = draw_stop,
    .draw_heading = draw_heading,
    .fill_card = fill_card,
};

void sling_show_map(GameMenu *memory, Menu *menu) { campaign_map_run(&map, &memory->focus, memory, menu); }
