#include "games/slingshot/assets.h"
#include "games/slingshot/view/editor/editor.h"
#include "games/slingshot/view/map.h"
#include "games/slingshot/view/scene.h"

static const float hurried_pace = 4, settling_pace = 3;

static Phrase describe_record(const Progress *progress) {
    const int stars = sling_count_stars(progress);
    return stars > 0
               ? phrase(tr_count("%d of %d star", "%d of %d stars", 3 * CAMPAIGN_LEVELS), stars, 3 * CAMPAIGN_LEVELS)
               : (Phrase){0};
}

static void enter(GameScene *scene, const Frame *frame) {
    sling_build_set(&scene->set, frame->level);
    sling_trace_hint(&scene->hint, frame->current, frame->level);
    scene->score = (float)sling_score(frame->current);
    scene->boss_health = sling_boss_health(frame->level, &frame->current->arena);
    scene->pigs_at_launch = frame->current->before.pigs_left;
}

static const Asset *tune(const Frame *frame) { return sling_countries[sling_region_of(frame->level->index)].tune; }

/* Once the last pig is gone and the crashing has stopped, nobody wants to watch the rubble creep. */
static float pace(const Frame *frame) {
    const GameState *state = frame->current;
    if (state->hurrying) {
        return hurried_pace;
    }
    const bool decided = state->phase == PHASE_FLYING && state->arena.pigs_left == 0;
    return decided ? lerp(1, settling_pace, fraction((float)state->flight.quiet_ticks, 20, 50)) : 1;
}

static void teach(const Frame *frame, ReadyCard *card) {
    card->aside = true;
    ready_add_lesson(card, (Lesson){.pointer = true, .text = N_("Drag the bird back, and let go")});
    ready_add_lesson(card, (Lesson){.actions = ACTION(ACTION_UP) | ACTION(ACTION_DOWN),
                                    .text = frame->can_point ? N_("Or set the angle") : N_("Set the angle")});
    ready_add_lesson(card,
                     (Lesson){.actions = ACTION(ACTION_LEFT) | ACTION(ACTION_RIGHT), .text = N_("Set the power")});
    ready_add_lesson(
        card, (Lesson){.actions = ACTION(ACTION_FIRE),
                       .text = frame->by_finger ? N_("Use the ability in flight") : N_("Launch, or use the ability")});
    ready_add_lesson(card, (Lesson){.actions = ACTION(ACTION_HURRY), .text = N_("Fast-forward")});
}

static void describe_result(const Frame *frame, ResultCard *card) {
    const GameState *state = frame->current;
    const GameLevel *level = frame->level;
    const bool won = state->phase == PHASE_WON;
    const int stars = sling_stars(level, sling_score(state));
    card->headline = phrase("%s", won ? tr("Level Cleared") : tr("Level Failed"));
    card->shows_stars = won;
    card->delay_seconds = won ? 0.6f : 1.3f;
    result_add_row(card, tr("Score"), phrase_of_count(sling_score(state)));
    result_add_row(card, tr("Blocks broken"), phrase_of_count(state->arena.blocks_broken));
    if (state->arena.egg_taken) {
        result_add_row(card, tr("Golden egg"), phrase("%s", won ? tr("Found") : tr("Win to keep it")));
    }
    if (!won) {
        result_add_row(card, tr("Pigs left"), phrase_of_count(state->arena.pigs_left));
        return;
    }
    result_add_row(card, tr("Birds to spare"), phrase_of_count(state->birds_tallied));
    if (stars < 3) {
        result_add_row(card, tr("Next star at"),
                       phrase_of_count(stars == 1 ? level->two_star_score : level->three_star_score));
    }
}

const View slingshot_view = {
    .title = N_("Slingshot"),
    .accent = COLOR_GREEN,
    .card = {N_("Pull back, let go, bring the house down"), &slingshot_art_cover, describe_record, .demo_level = 9},
    .menus = {sling_show_map, sizeof(GameMenu), &slingshot_sound_meadow},
    .scene_size = sizeof(GameScene),
    .enter = enter,
    .react = sling_react,
    .animate = sling_animate,
    .draw = sling_draw_play,
    .draw_hud = sling_draw_hud,
    .tune = tune,
    .pace = pace,
    .teach = teach,
    .describe_result = describe_result,
    .manners = {.shows_cursor = true},
    .help = {sling_help_pages, SLING_HELP_PAGES},
    .editor = &sling_editor,
};
