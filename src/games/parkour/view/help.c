/* The help pages. Each picture is a few seconds of real play: the bot runs a small course, over and over. */
#include "games/parkour/rules/bot.h"
#include "games/parkour/rules/rides.h"
#include "games/parkour/rules/runner.h"
#include "games/parkour/view/backdrop.h"
#include "games/parkour/view/figure.h"
#include "games/parkour/view/riders.h"
#include "games/parkour/view/rides.h"
#include "games/parkour/view/screens.h"

#define PICTURE_ZOOM 0.8f
#define RIDE_ZOOM 0.6f /* leaves room for the balloons */
enum { LOOP_TICKS = 260, LEAD_IN_TICKS = 40, FOLLOWING_TICKS = 9, RIDE_LEAD_IN_TICKS = 70 };

/* Places count from where the runner starts. */
typedef struct {
    Mode mode;
    double metres;
    bool whole_crew; /* every runner, in single file */
    Roof roofs[3];
    Obstacle obstacles[7];
    Fixture fixtures[2];
} Demonstration;

static Course course_of(const Demonstration *shown, double start) {
    Course course = {.mode = shown->mode, .stunts = shown->fixtures[0].right > 0};
    course.vaults = course.stunts;
    for (int i = 0; i < COUNT_OF(shown->roofs) && shown->roofs[i].right > 0; i++) {
        const Roof *roof = &shown->roofs[i];
        course.roofs[course.roof_count++] = (Roof){start + roof->left, start + roof->right, roof->height};
    }
    for (int i = 0; i < COUNT_OF(shown->obstacles) && shown->obstacles[i].x > 0; i++) {
        course.obstacles[course.obstacle_count] = shown->obstacles[i];
        course.obstacles[course.obstacle_count++].x += start;
    }
    for (int i = 0; i < COUNT_OF(shown->fixtures) && shown->fixtures[i].right > 0; i++) {
        Fixture *fixture = &course.fixtures[course.fixture_count++];
        *fixture = shown->fixtures[i];
        fixture->left += start;
        fixture->right += start;
    }
    return course;
}

/* Starts the demonstration in `state` and plays it for some ticks. */
static Figure play(const Demonstration *shown, int ticks, GameState *state) {
    const double start = shown->mode == MODE_CLASSIC ? 0 : shown->metres * UNITS_PER_METRE;
    const Vec2 wind = vec(-START_SPEED, 0.5f);
    Figure figure = parkour_figure(parkour_pose_running(0), vec(0, 0), wind);
    Input input = {0};
    state->runner = (Runner){.ticks = 1, .x = start, .metres = shown->metres, .grounded = true};
    state->course = course_of(shown, start);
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

static void draw_view(Canvas *canvas, Rect area, const Vantage *vantage) {
    const float zoom = area.h / 640;
    canvas_camera(canvas, vec(300 - area.x / zoom, 20 - area.y / zoom), zoom);
    parkour_draw_backdrop(canvas, vantage->metres, 0, vantage->seconds);
}

static void aim_camera(Canvas *canvas, Rect area, float runner_x, float zoom) {
    canvas_camera(canvas, vec_scale(vec(area.x + runner_x, area.y + area.h - 64), -1 / zoom), zoom);
}

static void demonstrate(Canvas *canvas, Rect area, float seconds, const Demonstration *shown) {
    const int ticks = LEAD_IN_TICKS + (int)wrap(seconds * TICKS_PER_SECOND, LOOP_TICKS);
    const float leader_x = shown->whole_crew ? area.w - 70 : 110;
    GameState state = {0};
    play(shown, ticks, &state);
    const Vantage vantage = {shown->mode, state.runner.x, state.runner.ticks, state.runner.metres, .seconds = seconds};
    draw_view(canvas, area, &vantage);
    aim_camera(canvas, area, leader_x, PICTURE_ZOOM);
    parkour_draw_course(canvas, &state.course, &vantage);
    canvas_layer(canvas, LAYER_ACTORS);
    for (int hero = HERO_REMY; hero < (shown->whole_crew ? HERO_COUNT : 1); hero++) {
        const Figure figure = play(shown, ticks - FOLLOWING_TICKS * hero, &state);
        aim_camera(canvas, area, leader_x + (float)(state.runner.x - vantage.x) * PICTURE_ZOOM, PICTURE_ZOOM);
        parkour_draw_figure(canvas, &figure, (FigureStyle){.hero = (Hero)hero, .seconds = seconds, .wind = 1});
    }
    canvas_no_camera(canvas);
}

static void show_jumping(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 500,
        .roofs = {{-500, 1800, 0}, {2020, 3300, 30}, {3500, 5000, 0}},
        .obstacles = {{OBSTACLE_FENCE, .x = 760},
                      {OBSTACLE_TREE, .x = 1300},
                      {OBSTACLE_SPIKES, 2500, .base = 30},
                      {OBSTACLE_LOW_BALL, 3000, .base = 30}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

static void show_sliding(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 950,
        .roofs = {{-500, 5000, 0}},
        .obstacles = {{OBSTACLE_SIGN, .x = 860},
                      {OBSTACLE_HIGH_FLYER, .x = 1364},
                      {OBSTACLE_MIDDLE_FLYER, .x = 1400},
                      {OBSTACLE_HIGH_FLYER, .x = 1850},
                      {OBSTACLE_SIGN, .x = 2300},
                      {OBSTACLE_LOW_FLYER, .x = 2850},
                      {OBSTACLE_SIGN, .x = 3400}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

static void show_stunts(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 450,
        .roofs = {{-500, 2350, 0}, {3050, 5000, 0}},
        .obstacles = {{OBSTACLE_FENCE, .x = 760}, {OBSTACLE_SPIKES, .x = 1500}, {OBSTACLE_SPIKES, .x = 1700}},
        .fixtures = {{FIXTURE_RAIL, 1250, 1900, 66, .end_height = 66},
                     {FIXTURE_ZIP_LINE, 2380, 3150, 100, .end_height = 40}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

/* Each vehicle in turn. */
static void show_vehicles(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {.metres = 450, .roofs = {{-500, 20000, 0}}};
    const int clock = (int)wrap(seconds * TICKS_PER_SECOND, VEHICLE_COUNT * LOOP_TICKS);
    GameState state = {.random = random_from_seed(1), .builder.free_x = shown.metres * UNITS_PER_METRE};
    Input input = {0};
    play(&shown, 0, &state);
    parkour_ride_begin(&state, (Vehicle)(clock / LOOP_TICKS));
    state.runner.x = state.ride.left;
    for (int tick = 0; tick < RIDE_LEAD_IN_TICKS + clock % LOOP_TICKS; tick++) {
        const Input before = input;
        parkour_bot(&state, NULL, NULL, &input);
        parkour_ride_step(&state, controls_from(before, input), NULL);
    }
    const Vantage vantage = {shown.mode, state.runner.x, state.runner.ticks, state.runner.metres, .seconds = seconds};
    const Figure figure = parkour_figure_of(&state, vec(0, -state.runner.height), seconds);
    draw_view(canvas, area, &vantage);
    aim_camera(canvas, area, 110, RIDE_ZOOM);
    parkour_draw_course(canvas, &state.course, &vantage);
    parkour_draw_ride(canvas, &state.ride, &vantage);
    canvas_layer(canvas, LAYER_ACTORS);
    parkour_draw_rider(canvas, &state, &figure, (FigureStyle){.seconds = seconds, .wind = 1}, 0);
    canvas_no_camera(canvas);
}

static void show_prizes(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 1350,
        .roofs = {{-500, 5000, 0}},
        .obstacles = {{OBSTACLE_CRATE, .x = 1100}, {OBSTACLE_CRATE, .x = 2000}, {OBSTACLE_CRATE, .x = 2900}},
    };
    demonstrate(canvas, area, seconds, &shown);
    canvas_layer(canvas, LAYER_HUD);
    draw_pill(canvas, rect(area.x + 16, area.y + 16, area.w - 32, 116));
    for (PrizeKind kind = PRIZE_COIN; kind < PRIZE_KIND_COUNT; kind++) {
        const PrizeLook *look = &parkour_prize_looks[kind];
        const float x = area.x + 86 + 112 * (float)kind;
        draw_sprite(canvas, look->art, vec(x, area.y + 60), (SpriteStyle){.size = 54 / art_size(look->art).x});
        draw_text(canvas, vec(x, area.y + 108), tr(look->name),
                  (TextStyle){.size = 18, .align = ALIGN_CENTRE, .color = look->color});
    }
}

static void show_runners(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .metres = 1700,
        .whole_crew = true,
        .roofs = {{-500, 1100, 0}, {1350, 3000, 40}, {3300, 6000, 0}},
        .obstacles = {{OBSTACLE_FENCE, 2200, .base = 40}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

static void show_classic(Canvas *canvas, Rect area, float seconds) {
    static const Demonstration shown = {
        .mode = MODE_CLASSIC,
        .metres = 60,
        .roofs = {{-500, 5000, 0}},
        .obstacles = {{OBSTACLE_FENCE, .x = 800},
                      {OBSTACLE_PINBALL, .x = 1300, .phase = 8},
                      {OBSTACLE_TREE, .x = 1850},
                      {OBSTACLE_FENCE, .x = 2400},
                      {OBSTACLE_TREE, .x = 2950}},
    };
    demonstrate(canvas, area, seconds, &shown);
}

const HelpPage parkour_help[HELP_PAGE_COUNT] = {
    {N_("Jumping"),
     N_("Tap to hop, or hold to jump higher and further.\nA press just before you land still counts, and so does one "
        "just after the edge.\nLeap a bouncing ball if the coins arch over it, or else run under.\nYour score is the "
        "distance you run."),
     .illustrate = show_jumping},
    {N_("Sliding"),
     N_("Slide under signs and head-high flyers.\nJump the low flyers, and keep running under the high ones.\nIn the "
        "air, the slide key drops you to the roof at once."),
     .illustrate = show_sliding,
     .finger_text = N_(
         "Swipe down to slide under signs and head-high flyers.\nJump the low flyers, and keep running under the high "
         "ones.\nIn the air, a swipe drops you to the roof at once.")},
    {N_("Stunts and flow"),
     N_("Jump late to vault something low, and slide as you land from a leap to roll.\nJump onto rails, lines, hooks, "
        "walls and awnings, and jump again to leave them.\nStunts in a row build flow, which pays coins.\nUpper routes "
        "are harder and richer, and a fall from one is harmless."),
     .illustrate = show_stunts},
    {N_("Vehicles"),
     N_("Balloons: hold to rise, and let go to sink.\nSkateboard: hold to duck, and let go to jump, higher from a "
        "ramp.\nMagnet boots: each press swaps the roof for the girder.\nA crash costs only the vehicle."),
     .illustrate = show_vehicles},
    {N_("Coins and power-ups"),
     N_("Coins mark a safe line.\nA shield saves you from one crash or fall, a magnet pulls coins in, and wings give a "
        "second jump in the air.\nCrates only slow you down."),
     .illustrate = show_prizes},
    {N_("Missions and runners"),
     N_("Four missions are open at a time.\nThey pay coins, and every second one earns a rank, which brings something "
        "new to the rooftops.\nSpend the coins on runners with moves of their own, upgrades and outfits."),
     .illustrate = show_runners},
    {N_("Classic"),
     N_("One kind of jump, and only fences, cacti and a bouncing pinball, ever faster.\nThe cheat key gives unlimited "
        "jumps in the air, but such a run is ranked apart."),
     .illustrate = show_classic,
     .finger_text = N_("One kind of jump, and only fences, cacti and a bouncing pinball, ever faster.")},
};
