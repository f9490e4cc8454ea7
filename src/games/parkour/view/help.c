/* The help pages. Each picture is a few seconds of real play: the bot runs a small course, over and over. */
#include "games/parkour/rules/bot.h"
#include "games/parkour/rules/runner.h"
#include "games/parkour/view/backdrop.h"
#include "games/parkour/view/course.h"
#include "games/parkour/view/figure.h"
#include "games/parkour/view/screens.h"
#include "media/shapes.h"

#define PICTURE_ZOOM 0.8f
enum { LOOP_TICKS = 300 };

/* Places count from where the runner starts. */
typedef struct {
    Mode mode;
    double metres;
    Hero hero;
    Roof roofs[3];
    Obstacle obstacles[4];
    Prize prizes[8];
} Demonstration;

static GameState set_up(const Demonstration *shown) {
    const double start = shown->mode == MODE_CLASSIC ? 0 : shown->metres * UNITS_PER_METRE;
    GameState state = {.runner = {.ticks = 1, .x = start, .metres = shown->metres, .grounded = true}};
    Course *course = &state.course;
    course->mode = shown->mode;
    for (int i = 0; i < COUNT_OF(shown->roofs) && shown->roofs[i].right > 0; i++) {
        const Roof *roof = &shown->roofs[i];
        course->roofs[course->roof_count++] = (Roof){start + roof->left, start + roof->right, roof->height};
    }
    for (int i = 0; i < COUNT_OF(shown->obstacles) && shown->obstacles[i].x > 0; i++) {
        course->obstacles[course->obstacle_count] = shown->obstacles[i];
        course->obstacles[course->obstacle_count++].x += start;
    }
    for (int i = 0; i < COUNT_OF(shown->prizes) && shown->prizes[i].x > 0; i++) {
        course->prizes[course->prize_count] = shown->prizes[i];
        course->prizes[course->prize_count++].x += start;
    }
    return state;
}

static Figure play(GameState *state, int ticks) {
    const Vec2 wind = vec(-START_SPEED, 0.5f);
    Figure figure = parkour_figure(parkour_pose_running(0), vec(0, 0), wind);
    Input input = {0};
    for (int tick = 0; tick < ticks; tick++) {
        const Input before = input;
        parkour_bot(state, NULL, NULL, &input);
        parkour_runner_step(&state->runner, &state->course, controls_from(before, input), AIR_JUMPS_NONE);
        const Pose pose = parkour_pose_of(&state->runner, 0);
        figure.feet.y = -state->runner.height;
        figure.pose = parkour_pose_blend(&figure.pose, &pose, 0.5f);
        parkour_figure_blow(&figure, wind);
    }
    return figure;
}

static void demonstrate(Canvas *canvas, Rect area, float seconds, const Demonstration *shown) {
    GameState state = set_up(shown);
    const Figure figure = play(&state, (int)wrap(seconds * TICKS_PER_SECOND + 30, LOOP_TICKS));
    const Runner *runner = &state.runner;
    const Vantage vantage = {shown->mode, runner->x, runner->ticks, runner->metres, seconds};
    for (int i = 0; i < state.course.prize_count; i++) {
        /* What the runner has reached is taken. */
        state.course.prizes[i].x -= state.course.prizes[i].x < runner->x + PRIZE_REACH ? SCREEN_WIDTH * 2 : 0;
    }
    const float backdrop_zoom = area.h / 640;
    canvas_camera(canvas, vec(300 - area.x / backdrop_zoom, 20 - area.y / backdrop_zoom), backdrop_zoom);
    parkour_draw_backdrop(canvas, runner->metres, 0, seconds);
    canvas_camera(canvas, vec_scale(vec(area.x + 110, area.y + area.h - 64), -1 / PICTURE_ZOOM), PICTURE_ZOOM);
    parkour_draw_course(canvas, &state.course, &vantage);
    canvas_layer(canvas, LAYER_ACTORS);
    parkour_draw_figure(canvas, &figure, (FigureStyle){.hero = shown->hero, .seconds = seconds, .wind = 1});
    canvas_no_camera(canvas);
}

static void show_jumping(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 500,
        .roofs = {{-500, 1800, 0}, {2000, 5000, 30}},
        .obstacles = {{.kind = OBSTACLE_FENCE, .x = 640}, {.kind = OBSTACLE_TREE, .x = 1200}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

static void show_sliding(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 950,
        .roofs = {{-500, 5000, 0}},
        .obstacles = {{.kind = OBSTACLE_SIGN, .x = 640},
                      {.kind = OBSTACLE_HIGH_FLYER, .x = 1200},
                      {.kind = OBSTACLE_SIGN, .x = 1800},
                      {.kind = OBSTACLE_LOW_FLYER, .x = 2500}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

static void show_prizes(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 1350,
        .hero = HERO_JUNO,
        .roofs = {{-500, 5000, 0}},
        .obstacles = {{.kind = OBSTACLE_CRATE, .x = 2600}},
        .prizes = {{600, 44, PRIZE_SHIELD},
                   {700, 44, PRIZE_MAGNET},
                   {800, 44, PRIZE_WINGS},
                   {1400, 40, PRIZE_COIN},
                   {1460, 40, PRIZE_COIN},
                   {1520, 40, PRIZE_COIN},
                   {1580, 40, PRIZE_COIN},
                   {1640, 40, PRIZE_COIN}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

static void show_runners(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 1750,
        .hero = HERO_KIT,
        .roofs = {{-500, 700, 0}, {950, 2300, 40}, {2600, 6000, 0}},
        .obstacles = {{.kind = OBSTACLE_TREE, .x = 1600, .base = 40}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

static void show_classic(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .mode = MODE_CLASSIC,
        .metres = 60,
        .roofs = {{-500, 5000, 0}},
        .obstacles = {{.kind = OBSTACLE_FENCE, .x = 640},
                      {.kind = OBSTACLE_PINBALL, .x = 1300, .phase = 8},
                      {.kind = OBSTACLE_TREE, .x = 2000}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

const HelpPage parkour_help[HELP_PAGE_COUNT] = {
    {N_("Jumping"),
     N_("Tap to hop, or hold to jump higher and further. A press just before you land still counts, and so does one "
        "just after the edge. Your score is the distance you run."),
     show_jumping},
    {N_("Sliding"),
     N_("Slide under signs and head-high flyers. Jump the low flyers, and keep running under the high ones. In the "
        "air, the slide key drops you to the roof at once."),
     show_sliding},
    {N_("Coins and power-ups"),
     N_("Coins mark a safe line. A shield saves you from one crash or fall, a magnet pulls coins in, and wings give a "
        "second jump in the air. Crates only slow you down."),
     show_prizes},
    {N_("Missions and runners"),
     N_("Three missions are open at a time. They pay coins, and so does every near miss. Spend the coins on four more "
        "runners, each with a perk."),
     show_runners},
    {N_("Classic"),
     N_("One kind of jump, and only fences, trees and a bouncing pinball, ever faster. The cheat key gives unlimited "
        "jumps in the air, but such a run is ranked apart."),
     show_classic},
};
