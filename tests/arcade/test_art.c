/* The SVG that art may be written in, and every picture that the program embeds. */
#include "app/catalogue/games.h"
#include "base/scalar.h"
#include "base/xml.h"
#include "platform/image.h"
#include "platform/svg/marks.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 20, LONGEST_LINE = 160 };

#define PICTURE(content) "<svg viewBox='0 0 20 20'>" content "</svg>"

static Asset art_of(const char *svg) {
    static const char plants_svg[] = PICTURE(
        "<linearGradient id='sky' gradientUnits='userSpaceOnUse' x2='9'><stop stop-color='#0f0'/><stop offset='1'/>"
        "</linearGradient><rect id='leaf' width='4' height='4' fill='url(#sky)'/>"
        "<use id='tree' href='#leaf' y='5'/>");
    static const Asset plants = {"game/art/plants.svg", plants_svg, .size = sizeof plants_svg - 1};
    static const Asset *const neighbours[] = {&plants, NULL};
    return (Asset){"game/art/land/test.svg", svg, strlen(svg), neighbours};
}

static void assert_same_pixels(Image *image, Image *expected) {
    assert_non_null(image);
    assert_true(expected->row_starts[expected->height] > 0);
    assert_true(image->width == expected->width && image->height == expected->height);
    const int count = (image->width + 2 * IMAGE_PADDING) * (image->height + 2 * IMAGE_PADDING);
    assert_memory_equal(image_padded(image), image_padded(expected), sizeof(Pixel) * (size_t)count);
    image_free(image);
    image_free(expected);
}

static Image *drawn(const char *svg, float turn) {
    const Asset art = art_of(svg);
    return image_from_svg(&art, (Framing){SIDE, SIDE, .turn = turn});
}

static void assert_alike(const char *svg, const char *plain) { assert_same_pixels(drawn(svg, 0), drawn(plain, 0)); }

static void a_use_draws_its_original_with_inherited_paint_and_transforms(void **state) {
    (void)state;
    assert_alike(PICTURE("<defs><g id='hut'><rect width='2' height='2'/>"
                         "<rect y='2' width='2' height='1' fill='currentColor'/></g></defs>"
                         "<g fill='#f00' color='#00f' transform='translate(1 0)'>"
                         "<use href='#hut' x='3' y='1' transform='scale(2)'/><use href='#hut' fill='#0f0'/></g>"),
                 PICTURE("<path d='M7 2h4v4h-4z' fill='#f00'/><path d='M7 6h4v2h-4z' fill='#00f'/>"
                         "<path d='M1 0h2v2h-2z' fill='#0f0'/><path d='M1 2h2v1h-2z' fill='#00f'/>"));
    assert_alike(PICTURE("<g opacity='.5'><rect width='9' height='9' opacity='.5'/></g>"),
                 PICTURE("<rect width='9' height='9' opacity='.25'/>"));
}

static void a_link_into_another_file_finds_names_there(void **state) {
    (void)state;
    assert_alike(
        PICTURE("<defs><circle id='leaf' r='9'/></defs><use href='../plants.svg#tree' x='2'/>"),
        PICTURE(
            "<linearGradient id='a' gradientUnits='userSpaceOnUse' x2='9'><stop stop-color='#0f0'/><stop offset='1'/>"
            "</linearGradient><rect transform='translate(2 5)' width='4' height='4' fill='url(#a)'/>"));
}

static void a_part_from_another_file_takes_the_pictures_own_swatch(void **state) {
    (void)state;
    assert_alike(PICTURE("<linearGradient id='sky'><stop style='stop-color:#f80;stop-opacity:1'/></linearGradient>"
                         "<use href='../plants.svg#tree'/>"),
                 PICTURE("<rect y='5' width='4' height='4' fill='#f80'/>"));
}

static void a_file_saved_by_inkscape_draws_the_same(void **state) {
    (void)state;
    assert_alike(
        "<?xml version='1.0' encoding='UTF-8' standalone='no'?>\r\n<!-- a > b <path d='M0 0h9v9z'/> -->\n"
        "<svg\n width='20mm'\n height='20mm'\n viewBox='0 0 20 20'\n sodipodi:docname='test.svg'>"
        "<sodipodi:namedview id='view'><inkscape:grid/></sodipodi:namedview><metadata><rdf:RDF/></metadata>"
        "<defs><linearGradient id='stops'><stop offset='0' style='stop-color:#ff0000;stop-opacity:1;'/>"
        "<stop offset='1' style='stop-color:#0000ff'/></linearGradient>"
        "<linearGradient id='placed' xlink:href='#stops' x2='9' gradientUnits='userSpaceOnUse'/></defs>"
        "<g inkscape:groupmode='layer' style='display:none'><rect width='20' height='20'/></g>"
        "<path id='a' fill='#fff' style='opacity:1; fill: url(#placed);stroke:none;paint-order:normal'"
        " d='m 0,0 h 9 v 9 z'/><use xlink:href='#a' x='0' y='0' transform='translate(0,10)' width='100%'/></svg>",
        PICTURE("<linearGradient id='a' gradientUnits='userSpaceOnUse' x2='9'><stop stop-color='#f00'/>"
                "<stop offset='1' stop-color='#00f'/></linearGradient><path fill='url(#a)' d='M0 0h9v9z'/>"
                "<path fill='url(#a)' transform='translate(0 10)' d='M0 0h9v9z'/>"));
}

static void a_turned_picture_turns_clockwise_about_its_centre(void **state) {
    (void)state;
    assert_same_pixels(drawn("<svg viewBox='10 10 20 20'><path d='M12.5 12.5h5v2h-5z'/></svg>", PI / 2),
                       drawn(PICTURE("<path d='M15.5 2.5h2v5h-2z'/>"), 0));
}

/* Against the same strips drawn from all of the shapes. Rounding may move an edge by a little. */
static void assert_strips_lose_nothing(const Asset *art, int height) {
    enum { ROUNDING = 8 };
    Drawing uncut;
    assert_true(drawing_read(&uncut, art, &(Error){0}));
    const Rect box = uncut.box;
    const Framing framing = {.width = (int)box.w, .height = height};
    const int bytes = (framing.width + 2 * IMAGE_PADDING) * (height + 2 * IMAGE_PADDING) * (int)sizeof(Pixel);
    StripCutter cutter = {0};
    for (int top = 0; top < (int)box.h; top += height) {
        uncut.box = rect(box.x, box.y + (float)top, box.w, (float)height);
        Image *expected = image_from_drawing(&uncut, framing);
        Image *strip = image_from_svg_strip(&cutter, art, (float)top, (float)height, framing);
        const uint8_t *a = (const uint8_t *)image_padded(strip), *b = (const uint8_t *)image_padded(expected);
        for (int i = 0; i < bytes; i++) {
            assert_in_range(abs(a[i] - b[i]), 0, ROUNDING);
        }
        image_free(strip);
        image_free(expected);
    }
    strip_cutter_free(&cutter);
    drawing_free(&uncut);
}

static void strips_add_up_to_the_whole_picture(void **state) {
    (void)state;
    static const char *const shapes[] = {
        "<path d='M10 5l70 10-20 30 30 140-40-20-35 25 20-90z'/>",
        "<path d='m10,5 70,10 -20,30 30,140 -40,-20 m -30,-60 h 9 v 80 H 5 V 1e2'/>",
        "<path fill-rule='evenodd' d='M5 5h90v190H5zm20 30c60 9 60 99 9 120Q9 99 25 35z'/>",
        "<path d='M9 9C90 9 9 60 50 70s40 90-9 120Q9 150 20 99t-9-70z'/>",
        "<path d='M50 20a30 70 0 1 0 9 1zM70 99a1 1 0 0 1 0 80z'/>",
        "<path fill='none' stroke='#000' stroke-width='14' d='M20 30l9 60 9-60 30 9v120l-40 9z'/>",
        "<path transform='translate(50 99) rotate(70 5 5) scale(2 .5) skewX(9)' d='M-40-9l70-20 9 50z'/>",
        "<path transform='matrix(0 1 1 0 0 9) skewY(9)' d='M9 9l90 5 60 40-70 9z'/><circle cx='50' cy='150' r='30'/>",
    };
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        const Phrase svg = phrase("<svg viewBox='0 -4 100 200'>%s</svg>", shapes[i]);
        const Asset art = art_of(svg.text);
        assert_strips_lose_nothing(&art, 8);
    }
}

static void marks_are_read_where_an_editor_shows_them(void **state) {
    (void)state;
    const Asset art =
        art_of(PICTURE("<g display='none' transform='translate(10)'><g id='a'><path class='surf' d='M1 2h0'/></g>"
                       "<g id='b'><path class='gulls' data-count='5' transform='scale(2)' d='m 1,2 3,-4'/></g><g "
                       "id='c'>\n<path class='guls' d='M0 0'/></g></g>"));
    static const char *const kinds[] = {"gulls", "surf", NULL};
    ArtMarks read;
    Error error;
    assert_true(art_marks_read(&read, &art, (const char *const[]){"#a", "#b", NULL}, kinds, &error));
    const ArtMark expected[] = {{1, 1, {11, 2}, {11, 2}}, {0, 5, {12, 4}, {18, -4}}};
    assert_int_equal(read.count, 2);
    assert_memory_equal(read.marks, expected, sizeof expected);
    assert_false(art_marks_read(&read, &art, (const char *const[]){"#c", NULL}, kinds, &error));
    assert_non_null(strstr(error.message, "test.svg:2: a mark is"));
}

static void what_would_not_be_drawn_is_refused_by_file_and_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {PICTURE("\n<text>Hello</text>"), "<text> cannot be drawn"},
        {PICTURE("\n<g clip-path='url(#a)'/>"), "clip-path cannot be drawn"},
        {PICTURE("\n<g style='fill:#fff;filter:url(#blur)'/>"), "filter cannot be drawn"},
        {PICTURE("\n<g fill='tomato'/>"), "write the colour \"tomato\" as #rrggbb"},
        {PICTURE("\n<use href='#palm'/>"), "the link \"#palm\" leads nowhere"},
        {PICTURE("\n<use href='plants.svg#leaf'/>"), "the link \"plants.svg#leaf\" leads nowhere"},
        {PICTURE("\n<g id='a'><use href='#a'/></g>"), "something is used inside itself"},
        {PICTURE("<defs>\n<style/></defs>"), "<style> cannot be read"},
        {PICTURE("<defs>\n<pattern id='a'/></defs><path fill='url(#a)'/>"), "a paint must be a gradient"},
        {PICTURE("<linearGradient id='a'>\n<stop stop-color='#f00' stop-opacity='.5'/></linearGradient>"
                 "<path fill='url(#a)'/>"),
         "a swatch must be one solid colour"},
        {PICTURE("\n<g>"), "not well-formed"},
        {"\n<svg/>", "<svg> needs a viewBox"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Asset art = art_of(cases[i][0]);
        Drawing drawing;
        Error error;
        assert_false(drawing_read(&drawing, &art, &error));
        const Phrase expected = phrase("%s:2: %s", art.name, cases[i][1]);
        error.message[strlen(expected.text)] = 0;
        assert_string_equal(error.message, expected.text);
        drawing_free(&drawing);
    }
}

/* Each subpath is a move and one line. */
static bool is_straight_lines(const char *path) {
    const char *const commands = "MmLlHhVvCcSsQqTtAaZz";
    const char *command = path ? strpbrk(path, commands) : NULL;
    for (int lines = 0; command; command = strpbrk(command + 1, commands)) {
        lines = strchr("Mm", *command) ? 0 : lines + 1;
        if (lines > 1 || !strchr("MmLlHhVv", *command)) {
            return false;
        }
    }
    return path != NULL;
}

/* Where a dashed stroke ends on a bend, the rasteriser reads memory that it has not set, and may smear the picture. */
static bool dashes_are_straight(const Drawing *drawing) {
    Bytes svg = drawing_as_svg(drawing, (Framing){0});
    XmlDocument document = xml_read(svg.data, svg.size);
    bool straight = document.well_formed;
    for (const XmlElement *shape = document.root->first_child; shape; shape = shape->next) {
        const char *dashes = xml_attribute(shape, "stroke-dasharray");
        straight = straight && (!dashes || text_equal(dashes, "none") || is_straight_lines(xml_attribute(shape, "d")));
    }
    xml_free(&document);
    bytes_free(&svg);
    return straight;
}

static bool draws(const Asset *art, Error *error) {
    Drawing drawing;
    bool sound = drawing_read(&drawing, art, error) &&
                 (dashes_are_straight(&drawing) || fail(error, "%s: has dashes round a bend", art->name));
    if (sound) {
        Image *image =
            image_from_drawing(&drawing, (Framing){.width = (int)drawing.box.w, .height = (int)drawing.box.h});
        sound = (image && image->row_starts[image->height] > 0) || fail(error, "%s: draws nothing", art->name);
        image_free(image);
    }
    drawing_free(&drawing);
    return sound;
}

/* Inkscape writes each path on one line, so a file that is kept with it is let off. */
static bool has_short_lines(const Asset *art, Error *error) {
    if (strstr(art->data, "sodipodi:docname=")) {
        return true;
    }
    int number = 1;
    for (const char *line = art->data; *line; number++) {
        const size_t length = strcspn(line, "\n");
        if (length > LONGEST_LINE) {
            return fail(error, "%s:%d: is longer than %d characters", art->name, number, LONGEST_LINE);
        }
        line += length + (line[length] != 0);
    }
    return true;
}

static void assert_of_all_art(bool (*holds)(const Asset *art, Error *error)) {
    int count = 0;
    int faults = 0;
    for (int i = 0; asset_at(i); i++) {
        const Asset *art = asset_at(i);
        Error error;
        if (strstr(art->name, "/art/")) {
            count++;
            if (!holds(art, &error)) {
                print_error("%s\n", error.message);
                faults++;
            }
        }
    }
    assert_true(count > 30);
    assert_int_equal(faults, 0);
}

static void all_art_draws(void **state) {
    (void)state;
    assert_of_all_art(draws);
}

static void all_art_can_be_read_by_a_person(void **state) {
    (void)state;
    assert_of_all_art(has_short_lines);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_use_draws_its_original_with_inherited_paint_and_transforms),
        cmocka_unit_test(a_link_into_another_file_finds_names_there),
        cmocka_unit_test(a_part_from_another_file_takes_the_pictures_own_swatch),
        cmocka_unit_test(a_file_saved_by_inkscape_draws_the_same),
        cmocka_unit_test(a_turned_picture_turns_clockwise_about_its_centre),
        cmocka_unit_test(strips_add_up_to_the_whole_picture),
        cmocka_unit_test(marks_are_read_where_an_editor_shows_them),
        cmocka_unit_test(what_would_not_be_drawn_is_refused_by_file_and_line),
        cmocka_unit_test(all_art_draws),
        cmocka_unit_test(all_art_can_be_read_by_a_person),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
