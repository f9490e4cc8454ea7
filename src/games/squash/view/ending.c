#include "games/squash/view/ending.h"

#include "games/squash/rules/court.h"
#include "games/squash/rules/progress.h"
#include "games/squash/view/figure.h"
#include "games/squash/view/prizes.h"
#include "games/squash/view/signs.h"

enum { GUESTS = (CUP_COUNT - 1) * CUP_MATCHES };
static const float arrival_seconds = 0.35f, walk_seconds = 1.1f, lift_at = GUESTS * 0.35f + 1.2f;
static const Vec2 champion_feet = {0, 690};

float squash_ending_seconds(const GameScene *scene, const Frame *frame) {
    return has_won_the_tour(frame) ? (float)(scene->ticks_over - REPLAY_TICKS - 1) / TICKS_PER_SECOND : -1;
}

/* They run in from the sides in the order in which they were met, to two wings that open toward the back line. */
static void draw_guest(Canvas *canvas, int guest, Who champion, float seconds) {
    const Who who = squash_fixture((Cup)(guest / CUP_MATCHES), guest % CUP_MATCHES).who;
    const float side = guest % 2 ? 1 : -1, rank = floorf((float)guest / 2);
    const float come = fraction(seconds - arrival_seconds * (float)guest, 0, walk_seconds);
    const Vec2 place = vec(side * (48 + 52 * rank), 70 + 100 * rank);
    if (come == 0) {
        return;
    }
    Pose pose = squash_pose_at_ease(who, vec(lerp(side * 720, place.x, come), place.y), -side, seconds);
    pose.mood = MOOD_GLAD;
    if (come < 1) {
        pose.stance = squash_stance(STANCE_SPRINT);
        pose.run = vec(-side, 0);
        pose.running = 1;
        pose.stride = seconds * 18;
    } else if (seconds > lift_at) {
        pose.stance = squash_stance(guest % 3 ? STANCE_LEAP : STANCE_FIST_PUMP);
        pose.hop = 14 * fabsf(sine(seconds * 6 + (float)guest));
    }
    squash_draw_figure(canvas, squash_venue(COURT_ARENA), who == champion ? WHO_FRIEND : who, &pose, 1);
}

void squash_draw_ending(Canvas *canvas, const GameState *state, const GameProgress *progress, float seconds) {
    const Venue *arena = squash_venue(COURT_ARENA);
    const Who champion = state->players[SIDE_HOME].who;
    const float lifted = ease_out_back(fraction(seconds, lift_at - 0.4f, lift_at));
    squash_draw_venue(canvas, arena, (Atmosphere){.excitement = lifted, .seconds = seconds});
    canvas_layer(canvas, LAYER_GROUND);
    squash_draw_spotlight(canvas, arena, champion_feet);
    for (int guest = 0; guest < GUESTS; guest++) {
        draw_guest(canvas, guest, champion, seconds);
    }
    Pose pose = squash_pose_at_ease(champion, champion_feet, 1, seconds);
    pose.stance = squash_stance_blend(pose.stance, squash_stance(STANCE_LEAP), lifted);
    pose.hop = lifted * 22 * fabsf(sine(seconds * 5));
    pose.mood = MOOD_GLAD;
    squash_draw_figure(canvas, arena, champion, &pose, 1);
    const Vec2 held = vec_add(squash_figure_crown(champion, &pose, 1), vec(66, 6));
    squash_draw_trophy(canvas, vec_lerp(court_to_screen(vec(100, champion_feet.y), 34), held, lifted),
                       max_int(progress->trophies[CUP_MASTERS], 1), 0.8f);

    canvas_layer(canvas, LAYER_HUD);
    const Rect heading = anchored(rect_inset(WHOLE_SCREEN, 0, 20), AT_TOP, 820, 64),
               shelf = anchored(rect_inset(WHOLE_SCREEN, 0, 92), AT_TOP, 420, 76);
    squash_draw_plate(canvas, heading, COLOR_INK);
    draw_label(canvas, rect_inset(heading, 24, 0),
               seconds < lift_at ? tr("Everyone you ever beat has come to watch.")
                                 : tr("Master of the tour. Thank you for playing!"),
               (TextStyle){34, seconds < lift_at ? COLOR_CREAM : COLOR_YELLOW, .align = ALIGN_CENTRE});
    for (Cup cup = 0; cup < CUP_COUNT && seconds > lift_at + 0.4f * (float)(cup + 1); cup++) {
        squash_draw_trophy(canvas, rect_centre(column_of(shelf, (int)cup, CUP_COUNT, 0)), progress->trophies[cup],
                           0.48f);
    }
}
