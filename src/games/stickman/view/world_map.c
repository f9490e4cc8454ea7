#include "games/stickman/view/world_map.h"

#include "core/progress.h"
#include "games/stickman/assets.h"
#include "games/stickman/view/backdrop.h"
#include "games/stickman/view/picture.h"
#include "games/stickman/view/scene.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

enum { LAYER_MARKS = LAYER_ACTORS };
static const float TRAIL_ZOOM = 1.4f;

/* The foot of a level's door, in screen units. */
static Vec2 stop_of(int level_index) {
    static const float heights[WORLD_COUNT][LEVELS_PER_WORLD] = {
        {366, 344, 300, 332, 284, 322, 356, 316, 276, 244},
        {280, 316, 352, 316, 280, 244, 288, 332, 296, 252},
        {360, 320, 280, 316, 360, 324, 288, 312, 272, 236},
    };
    const int step = level_index % LEVELS_PER_WORLD;
    return vec(91 + 122 * (float)step, heights[level_index / LEVELS_PER_WORLD][step]);
}

static Vec2 on_trail(Vec2 on_screen) { return vec_scale(on_screen, 1 / TRAIL_ZOOM); }

/* A hop from one stop to the next. */
static Vec2 along_trail(int from, float share) {
    const Vec2 at = vec_lerp(stop_of(from), stop_of(share > 0 ? from + 1 : from), share);
    return vec(at.x + 30, at.y - 170 * share * (1 - share));
}

static void draw_winnings(Canvas *canvas, const LevelRecord *record, Vec2 foot, const Theme *theme) {
    for (int gem = 0; gem < GEMS_PER_LEVEL; gem++) {
        const bool found = record->collected >> gem & 1;
        draw_sprite(canvas, found ? &stickman_art_gem : &stickman_art_gem_empty,
                    vec(foot.x + 23 * (float)(gem - 1), foot.y + 50),
                    (SpriteStyle){.size = 0.85f, .tint = found ? 0 : theme->dust});
    }
    if (record->stars > 0) {
        draw_sprite(canvas, stickman_medal_art((Medal)record->stars), vec(foot.x + 26, foot.y - 82), (SpriteStyle){0});
    } else if (record->cleared) {
        draw_sprite(canvas, &media_art_icon_check, vec(foot.x + 24, foot.y - 84),
                    (SpriteStyle){.size = 0.8f, .tint = COLOR_GREEN});
    }
}

static void draw_stop(Menu *menu, int index, float glow) {
    Canvas *canvas = menu->canvas;
    const Theme *theme = &stickman_themes[index / LEVELS_PER_WORLD];
    const LevelRecord *record = &menu->progress->levels[index];
    const bool open = progress_level_is_open(menu->progress, index);
    const Vec2 foot = stop_of(index), door = on_trail(vec(foot.x - 10, foot.y));
    canvas_camera(canvas, vec(0, 0), TRAIL_ZOOM);
    stickman_draw_slab(canvas, theme, rect(on_trail(foot).x - 33, on_trail(foot).y, 66, 21));
    canvas_layer(canvas, LAYER_MARKS);
    if (open) {
        stickman_draw_door(canvas, door, glow);
    } else {
        draw_sprite(canvas, &stickman_art_door_frame, door,
                    (SpriteStyle){.anchor = ANCHOR_BOTTOM, .wash = color_fade(COLOR_SLATE, 0.75f)});
        draw_sprite(canvas, &stickman_art_door_leaf, door,
                    (SpriteStyle){.anchor = ANCHOR_BOTTOM, .wash = color_fade(COLOR_DUSK, 0.85f)});
        draw_sprite(canvas, &media_art_icon_lock, vec(door.x, door.y - 19),
                    (SpriteStyle){.size = 0.5f, .tint = COLOR_MIST});
    }
    canvas_no_camera(canvas);
    const Vec2 badge = {foot.x - 10, foot.y - 84};
    draw_rounded_rect(canvas, rect_around(badge, 36, 28), 14, open ? COLOR_YELLOW_LIGHT : COLOR_NIGHT);
    draw_text(canvas, badge, phrase("%d", index % LEVELS_PER_WORLD + 1).text,
              (TextStyle){.size = 22, .color = open ? COLOR_INK : COLOR_MIST, .align = ALIGN_CENTRE});
    if (open) {
        draw_winnings(canvas, record, foot, theme);
    }
}

/* A dotted hop to the next stop, and over the last one, whatever waits there. */
static void draw_way_on(Menu *menu, int index) {
    static const Asset *const foes[WORLD_COUNT] = {&stickman_art_eraser, &stickman_art_splat, &stickman_art_king};
    enum { DOTS = 9, FOE_HEIGHT = 52 };
    const int world = index / LEVELS_PER_WORLD;
    const Vec2 from = stop_of(index);
    canvas_layer(menu->canvas, LAYER_NEAR);
    if (index % LEVELS_PER_WORLD == LEVELS_PER_WORLD - 1) {
        draw_sprite(menu->canvas, foes[world], vec(from.x + 38, from.y - 2 + 2 * sine(menu->seconds * 4)),
                    (SpriteStyle){.anchor = ANCHOR_BOTTOM,
                                  .size = FOE_HEIGHT / art_size(foes[world]).y,
                                  .flip = true,
                                  .tint = world == WORLD_BLUEPRINT ? COLOR_PURPLE : 0,
                                  .fade = menu->progress->levels[index].cleared});
        return;
    }
    const Color color =
        menu->progress->levels[index].cleared ? COLOR_RED_LIGHT : color_fade(stickman_themes[world].dust, 0.6f);
    for (int dot = 0; dot < DOTS; dot++) {
        const float share = ((float)dot + 0.5f) / DOTS;
        const Vec2 at = vec_lerp(vec(from.x + 34, from.y), vec_add(stop_of(index + 1), vec(-40, 0)), share);
        draw_circle(menu->canvas, vec(at.x, at.y - 8 - 150 * share * (1 - share)), 2.2f, color);
    }
}

static void offer_stops(GameMenu *memory, Menu *menu) {
    const int preferred = memory->chosen, first = preferred / LEVELS_PER_WORLD * LEVELS_PER_WORLD;
    for (int index = first; index < first + LEVELS_PER_WORLD; index++) {
        const Vec2 foot = stop_of(index);
        const Rect area = {foot.x - 57, foot.y - 106, 114, 176};
        if (index == preferred) {
            ui_prefer_next(menu->ui);
        }
        ui_name_next(menu->ui, tr(stickman_rules.levels[index].title));
        const Spot spot = ui_spot(menu->ui, area);
        memory->chosen = spot.focused ? index : memory->chosen;
        draw_way_on(menu, index);
        draw_stop(menu, index, spot.glow);
        ui_draw_focus(menu->ui, area, 18, spot.glow);
        if (spot.chosen && progress_level_is_open(menu->progress, index)) {
            menu_play(menu, index);
        } else if (spot.chosen) {
            menu->tell(menu, tr("Clear one of the two levels before it first"));
        }
    }
}

static void draw_walker(GameMenu *memory, Menu *menu) {
    const float gap = (float)memory->chosen - memory->walked;
    const float elapsed = clamp(menu->seconds - memory->last_seconds, 0, 0.1f);
    memory->last_seconds = menu->seconds;
    memory->walked = approach(memory->walked, (float)memory->chosen, elapsed * (3 + 4 * fabsf(gap)));
    const float share = wrap(memory->walked, 1);
    const Pose pose =
        gap == 0 ? stickman_idle_pose(menu->seconds) : stickman_air_pose((share - 0.5f) * (gap > 0 ? 700 : -700));
    canvas_layer(menu->canvas, LAYER_MARKS + 1);
    canvas_camera(menu->canvas, vec(0, 0), TRAIL_ZOOM);
    stickman_draw_puppet(menu->canvas, &(Puppet){.pose = pose,
                                                 .foot = on_trail(along_trail((int)memory->walked, share)),
                                                 .faces_left = gap < 0,
                                                 .shrink = -0.15f,
                                                 .seconds = menu->seconds,
                                                 .pen = stickman_themes[memory->chosen / LEVELS_PER_WORLD].pen,
                                                 .rim = stickman_themes[memory->chosen / LEVELS_PER_WORLD].rim,
                                                 .face = COLOR_WHITE});
    canvas_no_camera(menu->canvas);
}

/* The level after the furthest win in this stretch, or else its first. */
static int next_to_play(const Progress *progress, int first, int count) {
    for (int index = first + count - 1; index > first; index--) {
        if (progress->levels[index - 1].cleared && !progress->levels[index].cleared) {
            return index;
        }
    }
    return first;
}

static void go_to(GameMenu *memory, int level_index) {
    memory->chosen = level_index;
    memory->walked = (float)level_index;
}

static void offer_worlds(GameMenu *memory, Menu *menu) {
    static const Color colors[WORLD_COUNT] = {COLOR_GREEN_SHADE, COLOR_BLUE, COLOR_TEAL_SHADE};
    const int shown = memory->chosen / LEVELS_PER_WORLD;
    for (int world = 0; world < WORLD_COUNT; world++) {
        const int first = world * LEVELS_PER_WORLD;
        const ButtonStyle style = {.color = world == shown ? colors[world] : 0,
                                   .icon = progress_level_is_open(menu->progress, first) ? NULL : &media_art_icon_lock};
        if (ui_button(menu->ui, rect(318 + 218 * (float)world, 26, 208, 56), tr(stickman_themes[world].name), style) &&
            world != shown) {
            go_to(memory, next_to_play(menu->progress, first, LEVELS_PER_WORLD));
            ui_new_page(menu->ui);
        }
    }
}

static void draw_totals(Menu *menu) {
    Canvas *canvas = menu->canvas;
    const TextStyle style = {.size = 22};
    draw_pill(canvas, rect(1000, 30, 252, 48));
    draw_sprite(canvas, &stickman_art_gem, vec(1028, 54), (SpriteStyle){0});
    draw_text(canvas, vec(1046, 54),
              phrase("%d/%d", (int)stickman_gems_found(menu->progress), LEVEL_COUNT * GEMS_PER_LEVEL).text, style);
    draw_sprite(canvas, &stickman_art_medal_gold, vec(1148, 55), (SpriteStyle){0});
    draw_text(canvas, vec(1168, 54), phrase("%d/%d", (int)stickman_gold_medals(menu->progress), LEVEL_COUNT).text,
              style);
}

static void describe_level(GameMenu *memory, Menu *menu) {
    Canvas *canvas = menu->canvas;
    const int index = memory->chosen;
    const LevelRecord *record = &menu->progress->levels[index];
    if (memory->preview.level_number != index + 1) {
        stickman_load_preview(&memory->preview, index);
    }
    draw_panel(canvas, rect(34, 462, 1212, 160), COLOR_NIGHT);
    stickman_draw_preview(canvas, &memory->preview, rect(58, 484, 330, 116));
    draw_text(canvas, vec(424, 498), stickman_level_heading(index).text, (TextStyle){.size = 34, .max_width = 470});
    const Phrase best = record->best_ticks > 0 ? phrase(tr("Best time %s"), phrase_of_ticks(record->best_ticks).text)
                                               : phrase("%s", record->cleared ? tr("Cleared") : tr("Not cleared yet"));
    draw_text(canvas, vec(424, 538), best.text, (TextStyle){.size = 22, .color = COLOR_MIST});
    for (Medal medal = MEDAL_GOLD; medal >= MEDAL_BRONZE; medal--) {
        const float x = 438 + 124 * (float)(MEDAL_GOLD - medal);
        draw_sprite(canvas, stickman_medal_art(medal), vec(x, 584), (SpriteStyle){0});
        draw_text(canvas, vec(x + 22, 582), phrase_of_whole_seconds(memory->preview.medal_ticks[medal]).text,
                  (TextStyle){.size = 24, .color = record->stars >= (int)medal ? COLOR_GREEN_LIGHT : 0});
    }
}

static void offer_options(const GameMenu *memory, Menu *menu) {
    const ButtonStyle play = {COLOR_GREEN_SHADE, &media_art_icon_play,
                              !progress_level_is_open(menu->progress, memory->chosen)};
    if (ui_button(menu->ui, rect(916, 480, 308, 60), tr("Play"), play)) {
        menu_play(menu, memory->chosen);
    }
    bool invincible = menu->progress->own->invincible;
    if (ui_toggle(menu->ui, rect(916, 554, 308, 50), tr("Invincible (assist)"), &invincible)) {
        menu->begin_change(menu)->invincible = invincible;
        menu->end_change(menu);
    }
}

void stickman_world_map(GameMenu *memory, Menu *menu) {
    if (!memory->opened) {
        memory->opened = true;
        go_to(memory, next_to_play(menu->progress, 0, LEVEL_COUNT));
    }
    const World world = (World)(memory->chosen / LEVELS_PER_WORLD);
    stickman_draw_backdrop(menu->canvas, world, 0, WHOLE_SCREEN, vec(memory->walked * 40, 0), menu->seconds);
    offer_stops(memory, menu);
    draw_walker(memory, menu);
    canvas_layer(menu->canvas, LAYER_HUD);
    draw_text(menu->canvas, vec(36, 54), tr("Stickman"),
              (TextStyle){.size = 48, .color = stickman_themes[world].pen, .outline = stickman_themes[world].paper});
    draw_totals(menu);
    describe_level(memory, menu);
    offer_options(memory, menu);
    menu->level_index = memory->chosen;
    menu_footer(menu);
    offer_worlds(memory, menu);
}
