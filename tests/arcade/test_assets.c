/* Every piece of art and every score that the program embeds. */
#include "app/games.h"
#include "media/mixer.h"
#include "platform/audio.h"
#include "platform/image.h"
#include "support/testing.h"

#include <string.h>

static int faults;

static void expect(bool holds, const Asset *asset, const char *fault) {
    if (!holds) {
        print_error("%s: %s\n", asset->name, fault);
        faults++;
    }
}

static void check_art(const Asset *art) {
    static const char *const unsupported[] = {"<use", "<text", "<image", "<clipPath", "<mask", "<filter", "<pattern"};
    for (int i = 0; i < COUNT_OF(unsupported); i++) {
        expect(!strstr(art->data, unsupported[i]), art, "has an element that the rasteriser leaves out");
    }
    const Vec2 size = art_size(art);
    Image *image = size.x >= 1 && size.y >= 1 ? image_from_svg(art->data, (int)size.x, (int)size.y) : NULL;
    expect(image && image->row_starts[image->height] > 0, art, "draws nothing");
    image_free(image);
}

static void all_art_draws(void **state) {
    (void)state;
    faults = 0;
    int count = 0;
    for (int i = 0; asset_at(i); i++) {
        if (text_ends_with(asset_at(i)->name, ".svg")) {
            check_art(asset_at(i));
            count++;
        }
    }
    assert_true(count > 30);
    assert_int_equal(faults, 0);
}

static void check_tune(const Asset *file, const Score *score, Loudness loudness) {
    bool has_drums = false;
    bool has_bass = false;
    bool has_melody = false;
    for (const Note *note = score->notes; note < score->notes + score->note_count; note++) {
        const Voice *voice = &score->voices[note->voice];
        const bool is_hit = note->hertz == voice->pitch;
        has_drums = has_drums || voice->wave == WAVE_NOISE;
        has_bass = has_bass || (!is_hit && note->hertz < 140);
        has_melody = has_melody || (!is_hit && note->hertz > 400);
    }
    expect(has_drums && has_bass && has_melody, file, "lacks melody, bass or drums");
    expect(score->length >= 45 * AUDIO_RATE, file, "loops in under 45 seconds");
    expect(loudness.rms > 0.06 && loudness.rms < 0.16, file,
           phrase("an RMS level of %.3f is far from the other tunes'", loudness.rms).text);
}

static void check_score(const Asset *file) {
    Score score;
    Error error;
    if (score_read(file, &score, &error)) {
        const Waveform wave = mixer_render_whole(&score);
        const Loudness loudness = waveform_loudness(wave);
        expect(loudness.peak < 0.95, file, "clips");
        expect(loudness.peak > 0.02, file, "is all but silent");
        expect(fabsf(wave.samples[0]) < 0.01f && fabsf(wave.samples[2 * wave.frames - 1]) < 0.01f, file,
               "clicks at an end");
        if (text_ends_with(file->name, ".tune")) {
            check_tune(file, &score, loudness);
        }
        free(wave.samples);
    } else {
        expect(false, file, error.message);
    }
    score_free(&score);
}

static void all_scores_play_cleanly(void **state) {
    (void)state;
    faults = 0;
    int tunes = 0;
    for (int i = 0; asset_at(i); i++) {
        const bool is_tune = text_ends_with(asset_at(i)->name, ".tune");
        if (is_tune || text_ends_with(asset_at(i)->name, ".sound")) {
            check_score(asset_at(i));
        }
        tunes += is_tune;
    }
    assert_true(tunes > GAME_COUNT);
    assert_int_equal(faults, 0);
}

static Score read_text(const char *text, Error *error) {
    Score score;
    error->message[0] = 0;
    score_read(&(Asset){"t.tune", text, strlen(text)}, &score, error);
    return score;
}

static void the_notation_gives_the_right_notes(void **state) {
    (void)state;
    Error error;
    Score score = read_text("tempo 150\npart a flute A4:2 . C#5\npart a kick x .\nsong a a+12", &error);
    const int step = AUDIO_RATE / 10;
    assert_int_equal(score.length, 8 * step);
    assert_int_equal(score.note_count, 8);
    const Note last = score.notes[7];
    assert_true(last.start == 7 * step && fabsf(last.hertz - 1108.73f) < 0.01f);
    assert_true(score.notes[6].hertz == score.voices[score.notes[6].voice].pitch);
    score_free(&score);

    score = read_text("\npart a flute A4:15 |", &error);
    assert_string_equal(error.message, "t.tune:2: a bar line after 15 steps");
    score_free(&score);
}

static void a_note_sounds_at_its_pitch(void **state) {
    (void)state;
    Error error;
    Score score = read_text("tempo 15\nvoice v sustain=1 release=0\npart a v A4", &error);
    const Waveform wave = mixer_render_whole(&score);
    int rises = 0;
    for (int i = 1; i < AUDIO_RATE; i++) {
        rises += wave.samples[2 * i - 2] < 0 && wave.samples[2 * i] >= 0;
    }
    assert_in_range(rises, 439, 440);
    free(wave.samples);
    score_free(&score);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_art_draws),
        cmocka_unit_test(all_scores_play_cleanly),
        cmocka_unit_test(the_notation_gives_the_right_notes),
        cmocka_unit_test(a_note_sounds_at_its_pitch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
