#include "games/stickman/view/world_map.h"

#include "core/progress.h"
#include "games/stickman/assets.h"
#include "games/stickman/rules/time_attack.h"
#include "games/stickman/view/backdrop.h"
#include "games/stickman/view/picture.h"
#include "games/stickman/view/scene.h"
#include "media/assets.h"
#include "media/drawing/ornaments.h"
#include "media/drawing/shapes.h"

enum { LAYER_MARKS = LAYER_ACTORS };
static const float TRAIL_ZOOM = 1.4f;
static const CampaignMap map;

static MapWorld describe_world(int index) {
    if (index > WORLD_COUNT) {
        return (MapWorld){N_("Time attack"), COLOR_RED, FIRST_TIME_ATTACK, WORLD_COUNT};
    }
    if (index == WORLD_COUNT) {
        return (MapWorld){N_("Bonus"), COLOR_PURPLE, STORY_LEVELS, BONUS_LEVELS};
    }
    return (MapWorld){stickman_themes[index].name, stickman_themes[index].tab, index * LEVELS_PER_WORLD,
                      LEVELS_PER_WORLD};
}

static float stop_drop(int level) {
    if (level >= STORY_LEVELS) {
        return level % 2 ? 170 : 240;
    }
    static const float drops[WORLD_COUNT][LEVELS_PER_WORLD] = {
        {266, 244, 200, 232, 184, 222, 256, 216, 176, 144}, {180, 216, 252, 216, 180, 144, 188, 232, 196, 152},
        {260, 220, 180, 216, 260, 224, 188, 212, 172, 136}, {250, 190, 246, 180, 236, 168, 228, 160, 216, 140},
        {170, 230, 258, 226, 168, 222, 252, 220, 170, 140}, {256, 236, 168, 150, 232, 254, 176, 156, 228, 140},
    };
    return drops[level / LEVELS_PER_WORLD][level % LEVELS_PER_WORLD];
}

static const Theme *theme_of(int level) { return &stickman_themes[world_of_level(level)]; }

/* The foot of a level's door, in screen units. */
static Vec2 stop_of(int level) { return vec_add(campaign_map_place(&map, level), vec(0, 18)); }

static Vec2 on_trail(Vec2 on_screen) { return vec_scale(on_screen, 1 / TRAIL_ZOOM); }

/* A hop from one stop to the next. */
static Vec2 along_trail(int from, float share) {
    const Vec2 at = vec_lerp(stop_of(from), stop_of(share > 0 ? from + 1 : from), share);
    return vec(at.x + 30, at.y - 170 * share * (1 - share));
}

static void draw_winnings(Canvas *canvas, const MapStop *stop, Vec2 foot, const Theme *theme) {
    const LevelRecord *record = stop->record;
    for (int gem = 0; gem < GEMS_PER_LEVEL && stop->level < LEVEL_COUNT; gem++) {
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

static void draw_doorway(Canvas *canvas, const MapStop *stop) {
    const Theme *theme = theme_of(stop->level);
    const bool open = stop->open;
    const Vec2 foot = stop_of(stop->level), door = on_trail(vec(foot.x - 10, foot.y));
    canvas_camera(canvas, vec(0, 0), TRAIL_ZOOM);
    stickman_draw_slab(canvas, theme, rect(on_trail(foot).x - 33, on_trail(foot).y, 66, 21));
    canvas_layer(canvas, LAYER_MARKS);
    if (open) {
        stickman_draw_door(canvas, door, stop->glow);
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
    draw_text(canvas, badge, phrase("%d", stop->number).text,
              (TextStyle){.size = 22, .color = open ? COLOR_INK : COLOR_MIST, .align = ALIGN_CENTRE});
    if (open) {
        draw_winnings(canvas, stop, foot, theme);
    } else if (stop->level >= STORY_LEVELS && stop->level < LEVEL_COUNT) {
        Rect price = rect_around(vec(foot.x, foot.y + 52), 88, 32);
        draw_pill(canvas, price);
        draw_sprite(canvas, &stickman_art_gem, rect_centre(cut_left(&price, 38, 0)), (SpriteStyle){.size = 0.85f});
        draw_label(canvas, price, phrase("%d", stickman_gems_to_open(stop->level)).text, (TextStyle){.size = 20});
    }
}

/* A dotted hop to the next stop, and over the last one, whatever waits there. */
static void draw_way_on(Menu *menu, const MapStop *stop) {
    enum { DOTS = 9, FOE_HEIGHT = 52 };
    const World world = world_of_level(stop->level);
    const Asset *foe = stickman_themes[world].foe;
    const Vec2 from = stop_of(stop->level);
    canvas_layer(menu->canvas, LAYER_NEAR);
    if (stop->level >= STORY_LEVELS) {
        return;
    }
    if (stop->last) {
        draw_sprite(menu->canvas, foe, vec(from.x + 38, from.y - 2 + 2 * sine(menu->seconds * 4)),
                    (SpriteStyle){.anchor = ANCHOR_BOTTOM,
                                  .size = FOE_HEIGHT / art_size(foe).y,
                                  .flip = true,
                                  .fade = stop->record->cleared});
        return;
    }
    const Color color = stop->record->cleared ? COLOR_RED_LIGHT : color_fade(stickman_themes[world].dust, 0.6f);
    for (int dot = 0; dot < DOTS; dot++) {
        const float share = ((float)dot + 0.5f) / DOTS;
        const Vec2 at = vec_lerp(vec(from.x + 34, from.y), vec_add(stop_of(stop->level + 1), vec(-40, 0)), share);
        draw_circle(menu->canvas, vec(at.x, at.y - 8 - 150 * share * (1 - share)), 2.2f, color);
    }
}

static void draw_stop(Menu *menu, const MapStop *stop) {
    draw_way_on(menu, stop);
    draw_doorway(menu->canvas, stop);
    ui_draw_focus(menu->ui, stop->area, 18, stop->glow);
}

static void draw_walker(GameMenu *memory, Menu *menu, int level) {
    const float gap = (float)level - memory->walked;
    const float elapsed = clamp(menu->seconds - memory->last_seconds, 0, 0.1f);
    memory->last_seconds = menu->seconds;
    memory->walked = approach(memory->walked, (float)level, elapsed * (3 + 4 * fabsf(gap)));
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
                                                 .pen = theme_of(level)->pen,
                                                 .rim = theme_of(level)->rim,
                                                 .face = COLOR_WHITE});
    canvas_no_camera(menu->canvas);
}

static void draw_scene(GameMenu *memory, Menu *menu, int level) {
    if (memory->last_seconds == 0 || theme_of((int)memory->walked) != theme_of(level)) {
        memory->walked = (float)level;
    }
    stickman_draw_backdrop(menu->canvas, world_of_level(level), 0, WHOLE_SCREEN, vec(memory->walked * 40, 0),
                           menu->seconds);
    draw_walker(memory, menu, level);
}

static void draw_total(Canvas *canvas, Rect area, const Asset *icon, int64_t won, int all) {
    draw_sprite(canvas, icon, rect_centre(cut_left(&area, 32, 3)), (SpriteStyle){0});
    draw_label(canvas, area, phrase("%d/%d", (int)won, all).text, (TextStyle){.size = 22});
}

static void draw_heading(Menu *menu, Rect area, int level) {
    Canvas *canvas = menu->canvas;
    const Rect pill = anchored(area, AT_RIGHT, 252, 48), totals = rect_inset(pill, 12, 0);
    draw_label(canvas, area, tr("Stickman"),
               (TextStyle){.size = 48, .color = theme_of(level)->pen, .outline = theme_of(level)->paper});
    draw_pill(canvas, pill);
    draw_total(canvas, column_of(totals, 0, 2, 12), &stickman_art_gem, stickman_gems_found(menu->progress),
               LEVEL_COUNT * GEMS_PER_LEVEL);
    draw_total(canvas, column_of(totals, 1, 2, 12), &stickman_art_medal_gold, stickman_gold_medals(menu->progress),
               LEVEL_COUNT);
}

static void draw_best_splits(Canvas *canvas, Rect area, const GameProgress *progress, World world) {
    draw_rounded_rect(canvas, rect_grow(area, 8), 12, COLOR_INK);
    for (int door = 0; door < LEVELS_PER_WORLD; door++) {
        const int best = stickman_best_split(progress, world, door);
        Rect row = row_of(column_of(rect_inset(area, 8, 0), door / 5, 2, 24), door % 5, 5, 0);
        draw_label(canvas, cut_left(&row, 52, 0), phrase("%d-%d", (int)world + 1, door + 1).text,
                   (TextStyle){.size = 18, .color = COLOR_MIST});
        draw_label(canvas, row, best > 0 ? phrase_of_ticks(best).text : "-",
                   (TextStyle){.size = 18, .align = ALIGN_RIGHT});
    }
}

static Phrase why_locked(int level) {
    if (level >= FIRST_TIME_ATTACK) {
        return phrase("%s", tr("Clear that world's last level first"));
    }
    return level >= STORY_LEVELS ? phrase(tr("Find %d gems to open it"), stickman_gems_to_open(level))
                                 : phrase("%s", tr("Clear one of the two levels before it first"));
}

static void describe_level(GameMenu *memory, Menu *menu, Rect area, int index) {
    Canvas *canvas = menu->canvas;
    const LevelRecord *record = &menu->progress->levels[index];
    if (memory->preview.level_number != index + 1) {
        stickman_load_preview(&memory->preview, index);
    }
    const Rect picture = rect_inset(cut_left(&area, 330, 36), 0, 4);
    if (index >= FIRST_TIME_ATTACK) {
        draw_best_splits(canvas, picture, menu->progress->own, world_of_level(index));
    } else {
        stickman_draw_preview(canvas, &memory->preview, picture);
    }
    draw_label(canvas, cut_top(&area, 36, 0), stickman_level_heading(index).text, (TextStyle){.size = 34});
    const Phrase best = record->best_ticks > 0 ? phrase(tr("Best time %s"), phrase_of_ticks(record->best_ticks).text)
                                               : phrase("%s", record->cleared ? tr("Cleared") : tr("Not cleared yet"));
    draw_label(canvas, cut_top(&area, 44, 0), best.text, (TextStyle){.size = 22, .color = COLOR_MIST});
    for (Medal medal = MEDAL_GOLD; medal >= MEDAL_BRONZE; medal--) {
        draw_sprite(canvas, stickman_medal_art(medal), rect_centre(cut_left(&area, 28, 8)), (SpriteStyle){0});
        draw_label(canvas, cut_left(&area, 88, 0), phrase_of_whole_seconds(memory->preview.medal_seconds[medal]).text,
                   (TextStyle){.size = 24, .color = record->stars >= (int)medal ? COLOR_GREEN_LIGHT : 0});
    }
}

static void fill_card(GameMenu *memory, Menu *menu, Rect card, int level) {
    Rect inside = rect_inset(card, 24, 18), options = cut_right(&inside, 308, 20);
    describe_level(memory, menu, inside, level);
    const ButtonStyle play = {COLOR_GREEN_SHADE, &media_art_icon_play, !progress_level_is_open(menu->progress, level)};
    if (ui_button(menu->ui, cut_top(&options, 60, 14), tr("Play"), play)) {
        menu_play(menu, level);
    }
    bool invincible = menu->progress->own->invincible;
    if (ui_toggle(menu->ui, options, tr("Invincible (assist)"), &invincible)) {
        menu->begin_change(menu)->invincible = invincible;
        menu->end_change(menu);
    }
}

static const CampaignMap map = {
    .levels = stickman_levels,
    .world_count = WORLD_COUNT + 2,
    .world = describe_world,
    .why_locked = why_locked,
    .side_margin = 34,
    .tabs_width = 647,
    .stop_size = {114, 176},
    .stop_drop = stop_drop,
    .card_size = {INFINITY, 160},
    .card_lift = 12,
    .draw_scene = draw_scene,
    .draw_stop = draw_stop,
    .draw_heading = draw_heading,
    .fill_card = fill_card,
};

void stickman_world_map(GameMenu *memory, Menu *menu) { campaign_map_run(&map, &memory->focus, memory, menu); }
