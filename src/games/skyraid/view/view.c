/* Sky Raid's table for the app, and the order in which a frame is drawn. */
#include "games/skyraid/assets.h"
#include "games/skyraid/rules/boss.h"
#include "games/skyraid/rules/progress.h"
#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/tuning.h"
#include "games/skyraid/view/battle.h"
#include "games/skyraid/view/help.h"
#include "games/skyraid/view/menu/pages.h"
#include "games/skyraid/view/scene.h"
#include "games/skyraid/view/scenery.h"
#include "games/skyraid/view/tale.h"
#include "media/shapes.h"

/* The console closes the field in on each side. It stands still, so the painter can leave it alone. */
static void draw_console(Canvas *canvas, RaidStage stage) {
    static const Color lamps[STAGE_COUNT] = {COLOR_BLUE_LIGHT, COLOR_ORANGE, COLOR_PINK, COLOR_TEAL, COLOR_PURPLE};
    const float width = art_size(&skyraid_art_console).x;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 edge = vec(SCREEN_WIDTH / 2.0f + (float)side * FIELD_HALF_WIDTH, SCREEN_HEIGHT / 2.0f);
        draw_sprite(canvas, &skyraid_art_console, vec(edge.x + (float)side * width / 2, edge.y),
                    (SpriteStyle){.flip = side > 0});
        for (int lamp = -2; lamp <= 2; lamp++) {
            const Vec2 centre = vec(edge.x + (float)side * 8, edge.y + (float)lamp * 140);
            draw_rect(canvas, rect_around(centre, 4, 116), lamps[stage]);
        }
    }
}

static void draw_lightning(Canvas *canvas, const GameScene *scene) {
    const int bolt = scene->ticks / 100;
    Vec2 at = vec(600 * random_at(bolt, 0) - 300, 100 + 300 * random_at(bolt, 1));
    draw_glow(canvas, vec(at.x, at.y + 90), 240, 0.8f, color_fade(COLOR_BLUE_LIGHT, 0.35f * scene->lightning));
    for (int joint = 2; joint < 9; joint++) {
        const Vec2 next = vec(at.x + 70 * random_at(bolt, joint) - 35, at.y + 28);
        draw_line(canvas, at, next, 3, color_fade(COLOR_BLUE_LIGHT, 0.7f * scene->lightning));
        at = next;
    }
}

static void draw(const GameScene *scene, const Effects *effects, Canvas *canvas, const Frame *frame) {
    const GameState *state = frame->current;
    canvas_layer(canvas, LAYER_SKY);
    if (raid_shows_ending(state)) {
        const ShipPose ship = {.weapon = state->loadout.weapon, .paint = state->loadout.paint};
        raid_draw_ending(canvas, ship, ((float)scene->ticks_since_end + frame->alpha) / TICKS_PER_SECOND);
        return;
    }
    const bool moving = frame->previous->tally.of[TALLY_TICKS] != state->tally.of[TALLY_TICKS];
    const Battle battle = {state, moving ? 1 - frame->alpha : 0, frame->seconds, scene->bank, frame->calm};
    const float scroll = scene->scroll + frame->alpha * GROUND_SPEED * raid_pace(state);
    const Vec2 top_middle = vec(SCREEN_WIDTH / 2.0f, 0);
    canvas_clip(canvas, rect(top_middle.x - FIELD_HALF_WIDTH, 0, 2 * FIELD_HALF_WIDTH, SCREEN_HEIGHT));
    raid_centre_camera(canvas, vec_add(top_middle, effects_shake_offset(effects)), 1);
    raid_draw_scenery(canvas, raid_stage(state), scroll);
    if (scene->lightning > 0) {
        draw_lightning(canvas, scene);
    }
    canvas_layer(canvas, LAYER_ACTORS);
    raid_draw_fighters(canvas, &battle);
    effects_draw(effects, canvas, frame->alpha);
    canvas_layer(canvas, LAYER_FRONT);
    raid_draw_dangers(canvas, &battle);
    canvas_no_clip(canvas);
    canvas_no_camera(canvas);
    draw_console(canvas, raid_stage(state));
}

static const Asset *tune(const Frame *frame) {
    static const Asset *const tunes[STAGE_COUNT] = {&skyraid_sound_sea, &skyraid_sound_desert, &skyraid_sound_city,
                                                    &skyraid_sound_storm, &skyraid_sound_orbit};
    const GameState *state = frame->current;
    if (raid_shows_ending(state)) {
        return &skyraid_sound_hangar;
    }
    const bool boss_is_up = state->boss.mode != BOSS_ABSENT && !raid_is_mid_boss(state->boss.kind);
    return boss_is_up ? &skyraid_sound_boss : tunes[raid_stage(state)];
}

static int teach(const Frame *frame, Lesson *lessons) {
    const GameState *state = frame->current;
    int count = 0;
    lessons[count++] =
        (Lesson){ACTION(RAID_UP) | ACTION(RAID_LEFT) | ACTION(RAID_DOWN) | ACTION(RAID_RIGHT), .text = N_("Fly")};
    lessons[count++] =
        (Lesson){ACTION(RAID_FIRE),
                 .text = state->loadout.toggles_fire ? N_("Press to start or stop firing") : N_("Hold to fire")};
    lessons[count++] = (Lesson){ACTION(RAID_FOCUS), .text = N_("Slow down and see your weak spot")};
    if (state->ship.item != ITEM_NONE) {
        lessons[count++] = (Lesson){ACTION(RAID_ITEM), .text = N_("Use item")};
    }
    return count;
}

static void describe_result(const Frame *frame, ResultCard *card) {
    const GameState *state = frame->current;
    const Tally run = raid_run_tally(state);
    card->delay_seconds = raid_shows_ending(state) ? TALE_SECONDS + 2 : state->status == STATUS_WON ? 0.3f : 1.3f;
    if (state->status == STATUS_LOST) {
        card->headline = phrase("%s", tr("Shot Down"));
    } else {
        card->headline = raid_shows_ending(state) ? phrase("%s", tr("The World Is Saved"))
                                                  : phrase(tr("Stage %d Clear"), state->round + 1);
    }
    result_add_row(card, tr("Score"), phrase_of_count(run.of[TALLY_SCORE]));
    result_add_row(card, tr("Gold"), phrase_of_count(run.of[TALLY_GOLD]));
    result_add_row(card, tr("Time"), raid_clock_phrase(run.of[TALLY_TICKS]));
    result_add_row(card, tr("Kills"), phrase_of_count(run.of[TALLY_KILLS]));
    result_add_row(card, tr("Grazes"), phrase_of_count(run.of[TALLY_GRAZES]));
}

static Phrase describe_record(const Progress *progress) {
    const int64_t best = progress->own->best.of[TALLY_SCORE];
    return best > 0 ? phrase(tr("Best %s"), phrase_of_count(best).text) : (Phrase){0};
}

const View skyraid_view = {
    .title = N_("Sky Raid"),
    .tagline = N_("Shoot down the Millennium Bug"),
    .accent = COLOR_BLUE,
    .cover = &skyraid_art_cover,
    .demo_level = STAGE_SEA,
    .describe_record = describe_record,
    .scene_size = sizeof(GameScene),
    .enter = raid_enter,
    .react = raid_react,
    .animate = raid_animate,
    .draw = draw,
    .draw_hud = raid_draw_hud,
    .tune = tune,
    .teach = teach,
    .describe_result = describe_result,
    .counts_in = true,
    .guards_restart = true,
    .help = raid_help_pages,
    .help_page_count = RAID_HELP_PAGE_COUNT,
    .menu_size = sizeof(GameMenu),
    .menu = raid_menu,
    .menu_tune = &skyraid_sound_hangar,
};
