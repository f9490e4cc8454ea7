#include "media/contract/campaign_map.h"

#include "core/progress.h"
#include "media/assets.h"

enum { MOST_TABS = 3 };
static const float top_margin = 26, heading_height = 56, tab_gap = 13, arrow_width = 44;
static const float trail_margin = 90; /* to the middle of the first stop and of the last */

static int end_of(MapWorld world) { return world.first_level + world.level_count; }

static int bonus_of(const CampaignMap *map, int world) { return map->bonus_of ? map->bonus_of(world) : 0; }
static int count_stops(const CampaignMap *map, int world) {
    return map->world(world).level_count + (bonus_of(map, world) > 0);
}

static int world_of(const CampaignMap *map, int level) {
    int index = 0;
    while (index < map->world_count - 1 && level >= end_of(map->world(index)) && level != bonus_of(map, index)) {
        index++;
    }
    return index;
}

/* The first open level after the furthest win, so that one that was skipped is not pressed on the player; failing
 * that, the first that is still to be won; failing that, the first. */
static int next_to_play(const Progress *progress, int first, int end) {
    int next = -1;
    for (int level = end - 1; level >= first; level--) {
        if (progress->levels[level].cleared && next >= 0) {
            break;
        }
        next = !progress->levels[level].cleared && progress_level_is_open(progress, level) ? level : next;
    }
    return max_int(next, first);
}

Vec2 campaign_map_place(const CampaignMap *map, int level) {
    const int index = world_of(map, level);
    const MapWorld world = map->world(index);
    const Rect trail = rect_inset(WHOLE_SCREEN, trail_margin, top_margin + heading_height);
    const int stop = min_int(level - world.first_level, world.level_count);
    const float along = (float)stop / (float)max_int(count_stops(map, index) - 1, 1);
    return vec(trail.x + trail.w * along, trail.y + map->stop_drop(level));
}

static void offer_stops(const CampaignMap *map, MapFocus *focus, Menu *menu) {
    const int preferred = focus->level, index = world_of(map, preferred);
    const MapWorld world = map->world(index);
    for (int stop = 0; stop < count_stops(map, index); stop++) {
        const bool bonus = stop == world.level_count;
        const int level = bonus ? bonus_of(map, index) : world.first_level + stop;
        const Rect area = rect_around(campaign_map_place(map, level), map->stop_size.x, map->stop_size.y);
        const bool open = progress_level_is_open(menu->progress, level);
        if (level == preferred) {
            ui_prefer_next(menu->ui);
        }
        ui_name_next(menu->ui, tr(map->levels[level].title));
        const Spot spot = ui_spot(menu->ui, area);
        focus->level = spot.focused ? level : focus->level;
        canvas_layer(menu->canvas, LAYER_HUD);
        map->draw_stop(menu, &(MapStop){level, stop + 1, open, stop >= world.level_count - 1,
                                        &menu->progress->levels[level], area, spot.glow});
        if (spot.chosen && open) {
            menu_play(menu, level);
        } else if (spot.chosen) {
            menu->tell(menu, map->why_locked(level).text);
        }
    }
}

/* Returns the world to show next. Where there are more worlds than tabs, arrows turn to the others. */
static int offer_worlds(const CampaignMap *map, Menu *menu, Rect tabs, int shown) {
    const int first = shown / MOST_TABS * MOST_TABS, pages = (map->world_count + MOST_TABS - 1) / MOST_TABS;
    int wanted = wrap_int(shown + ui_pages_turned(menu->ui), map->world_count);
    for (int step = -1; pages > 1 && step <= 1; step += 2) {
        const Rect arrow = (step < 0 ? cut_left : cut_right)(&tabs, arrow_width, tab_gap);
        if (ui_page_arrow(menu->ui, arrow, step)) {
            wanted = wrap_int(first / MOST_TABS + step, pages) * MOST_TABS;
        }
    }
    for (int index = first; index < min_int(first + MOST_TABS, map->world_count); index++) {
        const MapWorld world = map->world(index);
        const bool open = progress_level_is_open(menu->progress, world.first_level);
        if (ui_button(menu->ui, column_of(tabs, index - first, min_int(map->world_count, MOST_TABS), tab_gap),
                      tr(world.name),
                      (ButtonStyle){index == shown ? world.color : 0, .icon = open ? NULL : &media_art_icon_lock})) {
            wanted = index;
        }
    }
    return wanted;
}

void campaign_map_run(const CampaignMap *map, MapFocus *focus, GameMenu *memory, Menu *menu) {
    if (!focus->opened) {
        *focus = (MapFocus){true, next_to_play(menu->progress, 0, end_of(map->world(map->world_count - 1)))};
    }
    Rect body = anchored(menu_body(top_margin), AT_TOP, WHOLE_SCREEN.w - 2 * map->side_margin, menu_body(top_margin).h);
    const Rect heading = cut_top(&body, heading_height, 0);
    cut_bottom(&body, map->card_lift, 0);
    const Rect card = anchored(body, AT_BOTTOM_LEFT, min_float(map->card_size.x, body.w), map->card_size.y);

    map->draw_scene(memory, menu, focus->level);
    offer_stops(map, focus, menu);
    canvas_layer(menu->canvas, LAYER_HUD);
    map->draw_heading(menu, heading, focus->level);
    draw_panel(menu->canvas, card, COLOR_NIGHT);
    map->fill_card(memory, menu, card, focus->level);
    menu->level_index = focus->level;
    menu_footer(menu);

    const int shown = world_of(map, focus->level);
    const int wanted = offer_worlds(map, menu, anchored(heading, AT_CENTRE, map->tabs_width, heading.h), shown);
    if (wanted != shown) {
        focus->level = next_to_play(menu->progress, map->world(wanted).first_level, end_of(map->world(wanted)));
        ui_new_page(menu->ui);
    }
}
