/* The panel over the front wall: the players, the score, and whose turn it is. */
#include "games/squash/rules/drill.h"
#include "games/squash/rules/score.h"
#include "games/squash/view/scene.h"
#include "games/squash/view/signs.h"
#include "media/assets.h"

#define MIDDLE (SCREEN_WIDTH / 2.0f)
#define ROW 45.0f
static const Rect board = {340, 13, 600, 64};

const char *squash_side_name(const Frame *frame, int side) {
    if (frame->level->mode == MODE_VERSUS) {
        return side == SIDE_HOME ? tr("Player 1") : tr("Player 2");
    }
    return tr(squash_look(frame->current->players[side].who)->name);
}

Phrase squash_game_scores(const GameState *state) {
    Phrase scores = {""};
    for (int game = 0; game < games_played(state); game++) {
        scores = phrase("%s%s%d–%d", scores.text, game > 0 ? "   " : "", state->players[SIDE_HOME].past_points[game],
                        state->players[SIDE_AWAY].past_points[game]);
    }
    return scores;
}

static const char *turn_label(const Frame *frame, int side) {
    const bool you = frame->level->mode != MODE_VERSUS && side == SIDE_HOME;
    if (frame->current->phase == PHASE_SERVE) {
        return you ? tr("Your serve") : tr("To serve");
    }
    return you ? tr("Your turn") : tr("To hit");
}

static void draw_face(Canvas *canvas, const Frame *frame, int side, Vec2 centre) {
    const Who who = frame->current->players[side].who;
    const Mood feeling = squash_feeling(frame->current, frame->level->mode, side);
    const HeadStyle style = {.mood = feeling == MOOD_CALM ? squash_idle_mood(who, frame->seconds) : feeling,
                             .gaze = vec(clamp((MIDDLE + frame->current->ball.at.x - centre.x) / 400, -1, 1), 0.4f),
                             .flip = side == SIDE_AWAY,
                             .size = 1.08f};
    squash_draw_portrait(canvas, who, centre, style);
}

static void draw_spirit(Canvas *canvas, Vec2 centre, int spirit, float seconds) {
    const bool full = spirit == FULL_SPIRIT;
    Rect inside = rect_around(centre, 140, 10);
    squash_draw_plate(canvas, rect_around(centre, 166, 22), COLOR_INK);
    draw_sprite(canvas, &media_art_icon_star, rect_centre(cut_left(&inside, 18, 4)),
                (SpriteStyle){.size = 0.6f,
                              .angle = full ? 0.4f * sine(seconds * 10) : 0,
                              .tint = full ? COLOR_YELLOW : COLOR_MIST});
    draw_gauge(canvas, inside, (float)spirit / FULL_SPIRIT, full ? COLOR_YELLOW : COLOR_ORANGE);
}

static void draw_side(const GameScene *scene, Canvas *canvas, const Frame *frame, int side) {
    const Player *player = &frame->current->players[side];
    const Look *look = squash_look(player->who);
    const float out = side == SIDE_HOME ? -1 : 1;
    const bool on_turn = is_on_turn(frame->current, side);
    const float pop = scene->score_pops[side];
    squash_draw_plate(canvas, rect_around(vec(MIDDLE + out * 188, ROW), 208, 56), on_turn ? look->shade : COLOR_NIGHT);
    draw_face(canvas, frame, side, vec(MIDDLE + out * 292, ROW));

    const float text_x = MIDDLE + out * 246;
    const Align align = side == SIDE_HOME ? ALIGN_LEFT : ALIGN_RIGHT;
    draw_text(canvas, vec(text_x, on_turn ? ROW - 12 : ROW), squash_side_name(frame, side),
              (TextStyle){.size = 24, .align = align, .max_width = 122});
    if (on_turn) {
        draw_text(canvas, vec(text_x, ROW + 14), turn_label(frame, side),
                  (TextStyle){.size = 17, .color = COLOR_WHITE, .align = align, .max_width = 122});
    }
    for (int game = 0; game < MATCH_GAMES && (frame->level->mode == MODE_MATCH || frame->level->mode == MODE_VERSUS);
         game++) {
        const Vec2 lamp = vec(MIDDLE + out * 104 + 2 - 4 * (float)game, ROW - 11 + 22 * (float)game);
        draw_sprite(
            canvas, &media_art_icon_star, lamp,
            (SpriteStyle){.size = 0.62f, .tint = game < player->games ? COLOR_YELLOW : color_fade(COLOR_WHITE, 0.22f)});
    }
    if (!frame->level->boxed && player->build.spirit > 0) {
        draw_spirit(canvas, vec(MIDDLE + out * 170 - 6, ROW + 41), player->spirit, frame->seconds);
    }

    const Vec2 tile = vec(MIDDLE + out * 41, ROW);
    squash_draw_plate(canvas, rect_around(tile, 77, 56 + 16 * pop), color_mix(COLOR_CREAM, look->color, pop));
    draw_text(canvas, tile, phrase("%d", player->points).text,
              (TextStyle){
                  .size = 48, .color = COLOR_INK, .align = ALIGN_CENTRE, .max_width = 66, .swell = 0.45f * pop * pop});
}

static void draw_drill_board(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const Drill *drill = &frame->current->drill;
    draw_face(canvas, frame, SIDE_HOME, vec(MIDDLE - 292, ROW));
    const int multiplier = drill_multiplier(drill);
    draw_text(canvas, vec(MIDDLE - 184, ROW - 10), phrase("×%d", multiplier).text,
              (TextStyle){.size = 32,
                          .color = multiplier > 1 ? COLOR_YELLOW : COLOR_MIST,
                          .align = ALIGN_CENTRE,
                          .swell = 0.3f * scene->score_pops[SIDE_HOME]});
    draw_gauge(canvas, rect(MIDDLE - 239, ROW + 12, 110, 11), (float)multiplier / TOP_MULTIPLIER, COLOR_YELLOW);

    squash_draw_plate(canvas, rect_around(vec(MIDDLE, ROW), 210, 56), COLOR_CREAM);
    draw_text(canvas, vec(MIDDLE, ROW - 1), phrase_of_count(round_to_int(scene->shown_score)).text,
              (TextStyle){.size = 42, .color = COLOR_INK, .align = ALIGN_CENTRE, .max_width = 190});
    squash_draw_plate(canvas, rect_around(vec(MIDDLE - 8, ROW + 42), 100, 28), COLOR_INK);
    draw_stars(canvas, vec(MIDDLE - 8, ROW + 42), 20, squash_summarize(frame->current, frame->level).stars);

    const int seconds = (drill->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const Color color = seconds <= 10 ? COLOR_RED_LIGHT : COLOR_TEAL_LIGHT;
    draw_sprite(canvas, &media_art_icon_clock, vec(MIDDLE + 158, ROW - 10),
                (SpriteStyle){.size = 0.85f, .tint = color});
    draw_text(canvas, vec(MIDDLE + 182, ROW - 10), phrase_of_whole_seconds(seconds).text,
              (TextStyle){.size = 32, .color = color});
    draw_gauge(canvas, rect(MIDDLE + 126, ROW + 12, 150, 11), (float)(seconds * TICKS_PER_SECOND) / RALLY_TICKS, color);
}

void squash_draw_scoreboard(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    squash_draw_plate(canvas, board, COLOR_INK);
    if (frame->level->mode == MODE_RALLY) {
        draw_drill_board(scene, canvas, frame);
        return;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        draw_side(scene, canvas, frame, side);
    }
}
