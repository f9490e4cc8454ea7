/* Parkour's entry in the list of views. */
#include "games/parkour/assets.h"
#include "games/parkour/rules/missions.h"
#include "games/parkour/view/daylight.h"
#include "games/parkour/view/scene.h"
#include "games/parkour/view/screens.h"

static Phrase describe_record(const Progress *progress) {
    int64_t best = 0;
    for (Mode mode = MODE_ROOFTOPS; mode < MODE_COUNT; mode++) {
        best = progress->levels[mode].best_score > best ? progress->levels[mode].best_score : best;
    }
    return best > 0 ? phrase(tr("Best %s m"), phrase_of_count(best).text) : (Phrase){""};
}

static const Asset *tune(const Frame *frame) {
    return parkour_daylight(frame->current->runner.metres).darkness > 0.6f ? &parkour_sound_night : &parkour_sound_day;
}

static int teach(const Frame *frame, Lesson *lessons) {
    if (frame->level->mode == MODE_CLASSIC) {
        lessons[0] = (Lesson){.actions = ACTION(ACTION_JUMP), .text = N_("Jump")};
        lessons[1] = (Lesson){.actions = ACTION(ACTION_CHEAT), .text = N_("Cheat: unlimited jumps")};
    } else {
        lessons[0] = (Lesson){.actions = ACTION(ACTION_JUMP), .text = N_("Jump; hold to go higher")};
        lessons[1] = (Lesson){.actions = ACTION(ACTION_DOWN), .text = N_("Slide; in the air, fall fast")};
    }
    return 2;
}

static int mission_coins(const GameState *state) {
    int coins = 0;
    for (int slot = 0; slot < MISSION_SLOTS; slot++) {
        const Mission mission = parkour_mission(slot, state->loadout.missions[slot], state->tally);
        coins += mission.accomplished ? mission.coins : 0;
    }
    return coins;
}

static void describe_result(const Frame *frame, ResultCard *card) {
    static const char *const headlines[] = {[FATE_RUNNING] = N_("Good run!"),
                                            [FATE_HIT] = N_("Ouch!"),
                                            [FATE_WALL] = N_("Splat!"),
                                            [FATE_FELL] = N_("Mind the gap!")};
    const GameState *state = frame->current;
    card->headline = phrase("%s", tr(headlines[state->fate]));
    card->delay_seconds = 0.9f;
    result_add_row(card, tr("Distance"), phrase("%s %s", phrase_of_count(state->tally[TALLY_METRES]).text, tr("m")));
    if (frame->level->mode == MODE_CLASSIC) {
        result_add_row(card, tr("Time"), phrase_of_seconds((double)state->runner.ticks / TICKS_PER_SECOND));
        result_add_row(card, tr("Jumps"), phrase_of_count(state->tally[TALLY_JUMPS] + state->tally[TALLY_AIR_JUMPS]));
        return;
    }
    result_add_row(card, tr("Near misses"), phrase_of_count(state->tally[TALLY_NEAR_MISSES]));
    if (!parkour_run_earns(state)) {
        result_add_row(card, tr("Coins"), phrase("%s", tr("None with the cheat")));
        return;
    }
    result_add_row(card, tr("Coins"), phrase("+%s", phrase_of_count(state->tally[TALLY_COINS]).text));
    if (mission_coins(state) > 0) {
        result_add_row(card, tr("Mission bonus"), phrase("+%d", mission_coins(state)));
    }
}

const View parkour_view = {
    .title = N_("Parkour"),
    .tagline = N_("Run the rooftops from dawn to night"),
    .accent = COLOR_ORANGE,
    .cover = &parkour_art_cover,
    .demo_level = MODE_ROOFTOPS,
    .describe_record = describe_record,
    .scene_size = sizeof(GameScene),
    .enter = parkour_enter,
    .react = parkour_react,
    .animate = parkour_animate,
    .draw = parkour_draw,
    .draw_hud = parkour_draw_hud,
    .tune = tune,
    .teach = teach,
    .describe_result = describe_result,
    .demo_lean = -1,
    .counts_in = true,
    .guards_restart = true,
    .shows_ghost = true,
    .help = parkour_help,
    .help_page_count = HELP_PAGE_COUNT,
    .menu_size = sizeof(GameMenu),
    .menu = parkour_menu,
    .menu_tune = &parkour_sound_menu,
};
