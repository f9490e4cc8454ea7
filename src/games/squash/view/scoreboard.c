#include "games/squash/view/scoreboard.h"

#include "games/squash/rules/drill.h"
#include "games/squash/rules/score.h"
#include "media/assets.h"
#include "media/ornaments.h"
#include "media/shapes.h"

#define MIDDLE (SCREEN_WIDTH / 2.0f)
#define ROW 48.0f
static const Rect board = {290, 6, 700, 84};

const char *squash_side_name(const Frame *frame, int side) {
    if (frame->level->mode == MODE_VERSUS && side == SIDE_HOME) {
        return tr("Player 1");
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
                             .size = 1.05f};
    squash_draw_portrait(canvas, who, centre, style);
}

static void draw_side(const GameScene *scene, Canvas *canvas, const Frame *frame, int side) {
    const Player *player = &frame->current->players[side];
    const Look *look = squash_look(player->who);
    const float out = side == SIDE_HOME ? -1 : 1;
    const float light = scene->turn_lights[side];
    const float pop = scene->score_pops[side];
    draw_rounded_rect(canvas, rect_around(vec(MIDDLE + out * 222, ROW), 244, 72), 14,
                      color_mix(COLOR_NIGHT, look->shade, light));
    draw_face(canvas, frame, side, vec(MIDDLE + out * 304, ROW));

    const float text_x = MIDDLE + out * 258;
    const Align align = side == SIDE_HOME ? ALIGN_LEFT : ALIGN_RIGHT;
    draw_text(canvas, vec(text_x, ROW - 12 * light), squash_side_name(frame, side),
              (TextStyle){.size = 25, .align = align, .max_width = 122});
    draw_text(
        canvas, vec(text_x, ROW + 16), turn_label(frame, side),
        (TextStyle){.size = 18, .color = COLOR_YELLOW_LIGHT, .align = align, .max_width = 122, .fade = 1 - light});
    for (int game = 0; game < MATCH_GAMES && frame->level->mode != MODE_CLASSIC; game++) {
        const Vec2 lamp = vec(MIDDLE + out * 118, ROW - 12 + 24 * (float)game);
        draw_circle(canvas, lamp, 8, COLOR_INK);
        draw_circle(canvas, lamp, 6, game < player->games ? COLOR_YELLOW : COLOR_DUSK);
    }

    const Rect tile = rect_around(vec(MIDDLE + out * 49, ROW), 88, 72);
    draw_rounded_rect(canvas, tile, 12, color_mix(COLOR_INK, look->color, pop));
    draw_rounded_rect(canvas, rect(tile.x + 14, tile.y + tile.h - 7, tile.w - 28, 4), 2, look->color);
    draw_text(canvas, vec(rect_centre(tile).x, ROW - 2), phrase("%d", player->points).text,
              (TextStyle){.size = 54, .align = ALIGN_CENTRE, .max_width = 78, .swell = 0.35f * pop * pop});
}

static void draw_drill_board(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    const Drill *drill = &frame->current->drill;
    draw_face(canvas, frame, SIDE_HOME, vec(MIDDLE - 304, ROW));
    const int multiplier = drill_multiplier(drill);
    draw_text(canvas, vec(MIDDLE - 190, ROW - 12), phrase("×%d", multiplier).text,
              (TextStyle){.size = 36,
                          .color = multiplier > 1 ? COLOR_YELLOW : COLOR_MIST,
                          .align = ALIGN_CENTRE,
                          .swell = 0.3f * scene->score_pops[SIDE_HOME]});
    draw_gauge(canvas, rect(MIDDLE - 245, ROW + 15, 110, 11), (float)multiplier / TOP_MULTIPLIER, COLOR_YELLOW);

    draw_rounded_rect(canvas, rect_around(vec(MIDDLE, ROW), 230, 72), 12, COLOR_INK);
    draw_text(canvas, vec(MIDDLE, ROW - 10), phrase_of_count(round_to_int(scene->shown_score)).text,
              (TextStyle){.size = 42, .align = ALIGN_CENTRE, .max_width = 210});
    draw_stars(canvas, vec(MIDDLE, ROW + 23), 18, squash_summarize(frame->current, frame->level).stars);

    const int seconds = (drill->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const Color color = seconds <= 10 ? COLOR_RED_LIGHT : COLOR_TEAL_LIGHT;
    draw_sprite(canvas, &media_art_icon_clock, vec(MIDDLE + 185, ROW - 12), (SpriteStyle){.tint = color});
    draw_text(canvas, vec(MIDDLE + 212, ROW - 12), phrase("%d:%02d", seconds / 60, seconds % 60).text,
              (TextStyle){.size = 36, .color = color});
    draw_gauge(canvas, rect(MIDDLE + 140, ROW + 15, 185, 11), (float)drill->ticks_left / RALLY_TICKS, color);
}

void squash_draw_scoreboard(const GameScene *scene, Canvas *canvas, const Frame *frame) {
    draw_rounded_rect(canvas, rect_grow(board, 2), 20, COLOR_DUSK);
    draw_rounded_rect(canvas, board, 18, COLOR_NIGHT);
    if (frame->level->mode == MODE_RALLY) {
        draw_drill_board(scene, canvas, frame);
        return;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        draw_side(scene, canvas, frame, side);
    }
}
