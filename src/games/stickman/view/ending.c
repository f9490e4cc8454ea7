#include "games/stickman/view/ending.h"

#include "games/stickman/assets.h"
#include "games/stickman/rules/campaign.h"
#include "games/stickman/view/backdrop.h"
#include "games/stickman/view/picture.h"
#include "media/assets.h"
#include "media/widgets/story.h"

/* What happens when, in seconds. */
static const float king_shrinks = 0.9f, king_is_bottled = 2.4f, stopper_lands = 3.1f, plane_comes = 4.6f,
                   he_boards = 6.2f, king_scene_ends = 9.5f;
static const float page_seconds = 1.9f, totals_come = WORLD_COUNT * 1.9f + 0.4f, story_ends = WORLD_COUNT * 1.9f + 10;

Ending stickman_ending_of(const Frame *frame) {
    const int index = frame->level->index, king = last_level_of(WORLD_CHALKBOARD);
    if (!frame->current->now.won) {
        return ENDING_NONE;
    }
    /* The King's scene leads on to the next world, so one who is back for a medal is spared it. */
    const bool has_gone_on = frame->progress->levels[king + 1].cleared || frame->progress->levels[king + 2].cleared;
    return index == STORY_LEVELS - 1 ? ENDING_STORY : index == king && !has_gone_on ? ENDING_KING : ENDING_NONE;
}

float stickman_ending_seconds(Ending ending) { return ending == ENDING_KING ? king_scene_ends : story_ends; }

static Vec2 hop(Vec2 from, Vec2 to, float height, float share) {
    return vec_add(vec_lerp(from, to, share), vec(0, -4 * height * share * (1 - share)));
}

static Pose cheer(float seconds) {
    const float wave = 0.35f * sine(seconds * 9);
    return (Pose){0, 0.4f, {0.35f, -0.3f}, {0.15f, -0.3f}, {2.2f + wave, -2.2f + wave}, {2.8f + wave, -2.8f + wave}};
}

static void draw_hero(Canvas *canvas, World world, Vec2 foot, float size, Puppet puppet) {
    canvas_layer(canvas, LAYER_ACTORS);
    canvas_camera(canvas, vec(0, 0), size);
    puppet.foot = vec_scale(foot, 1 / size);
    puppet.pen = stickman_themes[world].pen;
    puppet.rim = stickman_themes[world].rim;
    puppet.face = COLOR_WHITE;
    stickman_draw_puppet(canvas, &puppet);
    canvas_no_camera(canvas);
}

static void draw_ground(Canvas *canvas, World world, Rect area, float size) {
    canvas_camera(canvas, vec(0, 0), size);
    stickman_draw_slab(canvas, &stickman_themes[world],
                       rect(area.x / size, area.y / size, area.w / size, area.h / size));
    canvas_no_camera(canvas);
}

/* The King goes back into his bottle, and a paper plane comes for the hero. */
static void draw_king_scene(Canvas *canvas, float seconds) {
    static const float floor = 560, deck_height = 330, hero_size = 3;
    static const Vec2 throne = {900, 560}, bottle = {640, 560}, inside = {640, 535}, neck = {640, 402},
                      stand = {380, 560};
    stickman_draw_backdrop(canvas, WORLD_CHALKBOARD, 1, WHOLE_SCREEN, vec(seconds * 20, 0), seconds);
    draw_ground(canvas, WORLD_CHALKBOARD, rect(-40, floor, WHOLE_SCREEN.w + 80, WHOLE_SCREEN.h - floor + 40), 2);

    canvas_layer(canvas, LAYER_THINGS);
    const float flown = fraction(seconds, king_shrinks, king_is_bottled), shrunk = -0.62f * min_float(1.5f * flown, 1);
    const float sulk = 0.05f * sine(seconds * (flown < 1 ? 26.0f : 6.0f));
    const Vec2 king = {lerp(throne.x, inside.x, ease_out(min_float(1.25f * flown, 1))),
                       hop(throne, inside, 300, flown).y};
    draw_sprite(canvas, flown < 1 ? &stickman_art_king_dazed : &stickman_art_king, king,
                (SpriteStyle){ANCHOR_BOTTOM, .size = 3, .swell = {shrunk + sulk, shrunk - sulk}, .flip = true});
    const float fall = fraction(seconds, king_is_bottled, stopper_lands);
    draw_sprite(canvas, &stickman_art_ending_stopper, vec(neck.x, lerp(-20, neck.y, fall * fall)),
                (SpriteStyle){.anchor = ANCHOR_BOTTOM});
    const float jolt = 0.12f * (fall < 1 ? 0 : 1 - fraction(seconds - stopper_lands, 0, 0.25f));
    draw_sprite(canvas, &stickman_art_ending_bottle, bottle, (SpriteStyle){ANCHOR_BOTTOM, .swell = {jolt, -jolt}});

    const float flight = seconds - he_boards, leap = fraction(flight, -0.6f, 0);
    const Vec2 deck = {stand.x + 60 + 380 * flight, deck_height - 40 * flight - 20 * flight * flight};
    if (seconds > plane_comes) {
        draw_sprite(canvas, &stickman_art_ending_plane, vec(deck.x + 10, deck.y + 14),
                    (SpriteStyle){.angle = -0.14f * flight});
    }
    const Pose pose = leap >= 1  ? stickman_teeter_pose(seconds * 0.4f)
                      : leap > 0 ? stickman_air_pose(700 * leap - 400)
                      : fall < 1 ? stickman_idle_pose(seconds)
                                 : cheer(seconds);
    draw_hero(canvas, WORLD_CHALKBOARD, leap < 1 ? hop(stand, vec(stand.x + 60, deck_height), 90, leap) : deck,
              hero_size, (Puppet){pose, .breeze = {-leap, 0}, .seconds = seconds});

    const Rect words = anchored(rect_inset(WHOLE_SCREEN, 60, 76), AT_BOTTOM, 1100, 56);
    draw_line_of_story(canvas, words, tr("King Blot is back in his bottle."), seconds - king_shrinks,
                       plane_comes - king_shrinks);
    draw_line_of_story(canvas, words, tr("But there is more on this desk than books."), seconds - plane_comes,
                       king_scene_ends);
}

/* The pages lie in two rows, and he runs back along the second. */
static Rect page_of(World world) {
    static const Grid pages = {3, 2, {28, 26}};
    const int place = world < 3 ? (int)world : 8 - (int)world;
    return cell_of(anchored(rect_inset(WHOLE_SCREEN, 0, 28), AT_TOP, 1136, 430), place, pages);
}

static Vec2 place_on_page(World world, float along) {
    static const float ground_depth = 30, end_margin = 40;
    const Rect page = rect_inset(page_of(world), end_margin, ground_depth);
    return vec(page.x + page.w * (world < 3 ? along : 1 - along), page.y + page.h);
}

static void draw_page(Canvas *canvas, World world, float seconds) {
    static const float foe_height = 74;
    const Rect page = page_of(world);
    const Asset *foe = stickman_themes[world].foe;
    const Vec2 seat = place_on_page(world, 0.42f);
    canvas_layer(canvas, LAYER_SKY - 1);
    draw_rect(canvas, rect_move(rect_grow(page, 7), 5, 6), SHADOW_COLOR);
    draw_rect(canvas, rect_grow(page, 7), COLOR_CREAM);
    if (seconds <= 0) {
        return;
    }
    /* Each is painted in just ahead of him. */
    const float painted = page.w * ease_out(fraction(seconds, 0, 0.7f));
    canvas_clip(canvas, anchored(page, world < 3 ? AT_LEFT : AT_RIGHT, painted, page.h));
    stickman_draw_backdrop(canvas, world, 0, page, vec(seconds * 30, 0), seconds);
    draw_ground(canvas, world, rect(page.x - 10, seat.y, page.w + 20, 60), 1);
    canvas_layer(canvas, LAYER_THINGS);
    draw_sprite(canvas, foe, vec(seat.x, seat.y - 8 * fabsf(sine(seconds * 5))),
                (SpriteStyle){ANCHOR_BOTTOM, .size = foe_height / art_size(foe).y, .flip = world < 3});
    canvas_no_clip(canvas);
    for (int end = 0; end < 2; end++) {
        draw_sprite(canvas, &stickman_art_tape, point_of(page, end ? AT_TOP_RIGHT : AT_TOP_LEFT),
                    (SpriteStyle){.size = 1.3f, .flip = end});
    }
}

/* On each page he leaps its foe, and then on to the next. */
static void draw_lap_of_honour(Canvas *canvas, float seconds) {
    static const float takes_off = 0.1f, lands = 0.62f, leaves = 0.8f, hero_size = 1.6f;
    const float pages = clamp(seconds / page_seconds, 0, WORLD_COUNT - 1 + leaves), share = wrap(pages, 1);
    const World world = (World)pages;
    const float leap = share < leaves ? fraction(share, takes_off, lands) : fraction(share, leaves, 1);
    const bool has_ended = seconds > (WORLD_COUNT - 1 + leaves) * page_seconds;
    Vec2 foot = place_on_page(world, min_float(share / leaves, 1));
    if (!has_ended) {
        foot = share < leaves ? hop(foot, foot, 92, leap) : hop(foot, place_on_page(world + 1, 0), 44, leap);
    }
    const Pose pose = has_ended              ? cheer(seconds)
                      : leap > 0 && leap < 1 ? stickman_air_pose(700 * leap - 350)
                                             : stickman_run_pose(seconds);
    draw_hero(canvas, world, foot, hero_size,
              (Puppet){pose, .faces_left = world >= 3 && !has_ended, .seconds = seconds});
}

static int best_ticks_in_all(const Progress *progress) {
    int64_t ticks = 0;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        ticks += progress->levels[i].best_ticks;
    }
    return ticks < INT32_MAX ? (int)ticks : INT32_MAX;
}

static void draw_his_totals(Canvas *canvas, Rect area, const Progress *progress, float seconds) {
    const Total totals[] = {
        {tr("Levels"), &stickman_art_door_leaf, phrase("%d / %d", (int)stickman_levels_cleared(progress), LEVEL_COUNT)},
        {tr("Gems"), &stickman_art_gem,
         phrase("%d / %d", (int)stickman_gems_found(progress), LEVEL_COUNT * GEMS_PER_LEVEL)},
        {tr("Gold medals"), &stickman_art_medal_gold,
         phrase("%d / %d", (int)stickman_gold_medals(progress), LEVEL_COUNT)},
        {tr("Sum of bests"), &media_art_icon_clock,
         phrase_of_whole_seconds(best_ticks_in_all(progress) / TICKS_PER_SECOND)},
        {tr("Stomps"), &stickman_art_blot, phrase_of_count(progress->own->stomps)},
        {tr("Deaths"), &stickman_art_skull, phrase_of_count(progress->own->deaths)},
    };
    draw_totals(canvas, area, totals, COUNT_OF(totals), seconds);
}

/* His six worlds are taped to the desk, over his totals. */
static void draw_story_scene(Canvas *canvas, const Progress *progress, float seconds) {
    canvas_layer(canvas, LAYER_SKY - 2);
    draw_tiled(canvas, &stickman_art_desk, WHOLE_SCREEN, vec(0, 0), (SpriteStyle){.anchor = ANCHOR_TOP_LEFT});
    for (World world = 0; world < WORLD_COUNT; world++) {
        draw_page(canvas, world, seconds - page_seconds * (float)world + 0.6f);
    }
    draw_lap_of_honour(canvas, seconds);
    Rect below = anchored(rect_inset(WHOLE_SCREEN, 0, 92), AT_BOTTOM, 1150, 158);
    const Rect words = cut_top(&below, 56, 6);
    draw_line_of_story(canvas, words, tr("It began as a doodle in a margin."), seconds, totals_come / 2);
    draw_line_of_story(canvas, words, tr("Now there is not a page that he has not run across."),
                       seconds - totals_come / 2, totals_come / 2);
    draw_line_of_story(canvas, words, tr("Pens down. Thank you for playing!"), seconds - totals_come, INFINITY);
    draw_his_totals(canvas, below, progress, seconds - totals_come);
}

void stickman_draw_ending(Canvas *canvas, Ending ending, const Progress *progress, float seconds) {
    if (ending == ENDING_KING) {
        draw_king_scene(canvas, seconds);
    } else {
        draw_story_scene(canvas, progress, seconds);
    }
    canvas_layer(canvas, LAYER_HUD + 1);
    draw_rect(canvas, WHOLE_SCREEN, color_fade(COLOR_INK, 1 - fraction(seconds, 0, 0.4f)));
}

static bool is_at(int ticks, float seconds) { return ticks == round_to_int(seconds * TICKS_PER_SECOND); }

void stickman_sound_ending(Effects *effects, Ending ending, int ticks) {
    const Asset *sound = NULL;
    if (ending == ENDING_KING) {
        sound = is_at(ticks, king_shrinks)    ? &stickman_sound_roar
                : is_at(ticks, stopper_lands) ? &stickman_sound_stomp
                : is_at(ticks, he_boards)     ? &stickman_sound_spring
                                              : NULL;
    } else if (is_at(ticks, totals_come)) {
        sound = &stickman_sound_win;
    } else if (ticks < (int)(WORLD_COUNT * page_seconds * TICKS_PER_SECOND) &&
               ticks % round_to_int(page_seconds * TICKS_PER_SECOND) == 12) {
        sound = &stickman_sound_jump;
    }
    if (sound) {
        effects_sound(effects, sound, (SoundStyle){0});
    }
}
