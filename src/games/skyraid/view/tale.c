#include "games/skyraid/view/tale.h"

#include "games/skyraid/view/scenery.h"
#include "media/drawing/ornaments.h"

#define PAGE ((Rect){620, 50, 600, 560})
#define PARAGRAPH_ROOM 138.0f

enum { PARAGRAPHS = 5 };

static const char *const story[PARAGRAPHS] = {
    N_("31 December 1999. The world has bought its party hats."),
    N_("High in orbit, a computer counts years in two digits. It sees 00 ahead, and decides that time must end."),
    N_("It calls itself the Millennium Bug. By noon, every machine with a clock in it has taken its side."),
    N_("One aeroplane is too old to have a clock. It stands in a museum, and you are the night guard."),
    N_("Sea, desert, city, storm, orbit: you have until midnight. Will you fly?"),
};

static const char *const ending[PARAGRAPHS] = {
    N_("With one second left, the Bug's clock stops."),
    N_("Far below, the cranes and diggers blink, look embarrassed, and go back to work."),
    N_("Midnight comes. Nothing happens. For years, people will say that it was all a fuss about nothing."),
    N_("You put the aeroplane back behind its rope, and finish your shift."),
    N_("Happy New Year 2000, pilot. Thank you for playing."),
};

/* The text rises until its last paragraph rests on the page; then the page slides away. */
static void draw_crawl(Canvas *canvas, const char *const *paragraphs, float seconds) {
    const float gone = fraction(seconds, TALE_SECONDS + 1, TALE_SECONDS + 2);
    const Rect page = rect_move(PAGE, 700 * gone * gone, 0);
    const float top =
        page.y + lerp(300, 380 - PARAGRAPH_ROOM * (PARAGRAPHS - 1), fraction(seconds, 1, TALE_SECONDS - 2));
    draw_panel(canvas, page, COLOR_NIGHT);
    for (int i = 0; i < PARAGRAPHS; i++) {
        const Rect area = rect(page.x + 44, top + PARAGRAPH_ROOM * (float)i, page.w - 88, PARAGRAPH_ROOM - 14);
        const float shown =
            min_float(fraction(area.y, page.y + 6, page.y + 60), fraction(page.y + page.h - area.y - area.h, 0, 70));
        if (shown > 0) {
            draw_paragraph(canvas, area, tr(paragraphs[i]),
                           (TextStyle){.size = 26,
                                       .color = i == PARAGRAPHS - 1 ? COLOR_YELLOW : COLOR_CREAM,
                                       .align = ALIGN_CENTRE,
                                       .fade = 1 - shown});
        }
    }
}

void raid_draw_story(Canvas *canvas, float seconds, float clock) {
    raid_centre_camera(canvas, vec(SCREEN_WIDTH / 2.0f, 0), 1);
    raid_draw_scenery(canvas, STAGE_ORBIT, 12 * clock);
    raid_centre_camera(canvas, vec(320, 220), 1);
    const float revealed = fraction(seconds, 5, 9);
    draw_glow(canvas, vec(0, 0), 230, 1, color_fade(COLOR_PURPLE, 0.7f));
    raid_show_boss(canvas, BOSS_MILLENNIUM, clock, (Finish){.wash = color_fade(COLOR_INK, 1 - revealed)});
    const float arrival = ease_out(fraction(seconds, 12, 16));
    raid_draw_ship(canvas, vec(14 * sine(clock), lerp(600, 350, arrival)),
                   (ShipPose){.bank = 0.4f * cosine(clock), .thrust = 1}, clock, (Finish){0});
    canvas_no_camera(canvas);
    draw_crawl(canvas, story, seconds);
}

static void draw_firework(Canvas *canvas, int rocket, float seconds) {
    static const Color colors[] = {COLOR_YELLOW, COLOR_PINK, COLOR_TEAL_LIGHT, COLOR_ORANGE_LIGHT, COLOR_BLUE_LIGHT};
    const float time = seconds * 0.55f + (float)rocket * 0.37f;
    const int launch = floor_to_int(time);
    const float age = time - (float)launch;
    const Vec2 centre = vec(70 + 1140 * random_at(rocket, launch), 80 + 520 * random_at(launch, rocket + 9));
    const Color color = color_fade(colors[(rocket + launch) % COUNT_OF(colors)], 1 - age * age);
    for (int ray = 0; ray < 16; ray++) {
        const Vec2 out = vec_polar(TAU * (float)ray / 16, (ray % 2 ? 78.0f : 112.0f) * ease_out(age));
        draw_tapered_line(canvas, vec_add(centre, vec_scale(out, 0.4f + 0.5f * age)), vec_add(centre, out), 1, 7,
                          color);
    }
}

void raid_draw_ending(Canvas *canvas, ShipPose ship, float seconds) {
    raid_centre_camera(canvas, vec(SCREEN_WIDTH / 2.0f, 0), 1);
    raid_draw_scenery(canvas, STAGE_CITY, 50 * seconds);
    canvas_no_camera(canvas);
    for (int rocket = 0; rocket < 13; rocket++) {
        draw_firework(canvas, rocket, seconds);
    }
    ship.bank = 0.5f * cosine(seconds * 0.8f);
    ship.thrust = 1;
    raid_centre_camera(canvas, vec(310 + 70 * sine(seconds * 0.8f), lerp(820, 450, ease_out(fraction(seconds, 0, 3)))),
                       1.5f);
    raid_draw_ship(canvas, vec(0, 0), ship, seconds, (Finish){0});
    canvas_no_camera(canvas);
    draw_crawl(canvas, ending, seconds);
}
