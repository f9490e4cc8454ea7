#include "media/audio/sheet.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/text.h"
#include "media/assets.h"
#include "media/audio/voice_settings.h"
#include "platform/audio.h"

#include <string.h>

enum { MOST_TRACKS = 256 };

/* What one voice plays in one part. */
typedef struct {
    char part[32];
    int voice;
    int steps;
} Track;

typedef struct {
    int track, step, steps;
    bool hit; /* at the voice's own pitch, and never transposed */
    float semitones_from_a4, loudness;
} WrittenNote;

typedef struct {
    Sheet *sheet;
    double tempo, bar, swing;
    Track tracks[MOST_TRACKS];
    int track_count;
    WrittenNote *written;
    int written_count, written_capacity;
    int song_steps;
    char *rest; /* of the line being read */
    Error *error;
} Reader;

static char *next_word(Reader *reader) {
    char *word = strtok_r(NULL, " \t\r", &reader->rest);
    return word && word[0] != '#' ? word : NULL;
}

/* Reads "F#3" and moves past it. */
static bool read_pitch(char **text, float *semitones_from_a4) {
    static const char letters[] = "C D EF G A B";
    const char *letter = **text ? strchr(letters, **text) : NULL;
    if (!letter) {
        return false;
    }
    char *next = *text + 1;
    const int accidental = (*next == '#') - (*next == 'b');
    next += accidental != 0;
    *semitones_from_a4 = (float)((int)(letter - letters) - 9 + accidental + 12 * (*next - '4'));
    *text = next + 1;
    return *next >= '0' && *next <= '9';
}

static void add_written(Reader *reader, WrittenNote note) {
    reader->written = reserve(reader->written, &reader->written_capacity, reader->written_count + 1, sizeof note);
    reader->written[reader->written_count++] = note;
}

static bool read_note(Reader *reader, int track_index, char *word) {
    Track *track = &reader->tracks[track_index];
    if (text_equal(word, "|")) {
        return track->steps % (int)reader->bar == 0 || fail(reader->error, "a bar line after %d steps", track->steps);
    }
    int64_t steps = 1;
    char *colon = strchr(word, ':');
    if (colon && !text_to_integer(colon + 1, 1, 10000, &steps)) {
        return fail(reader->error, "'%s' has a bad length", word);
    }
    word[strcspn(word, ":")] = 0;
    WrittenNote note = {track_index, track->steps, (int)steps, .loudness = word[0] == 'o' ? 0.45f : 1};
    track->steps += (int)steps;
    note.hit = text_equal(word, "x") || text_equal(word, "o");
    if (note.hit) {
        add_written(reader, note);
    }
    for (char *next = word; !note.hit && !text_equal(word, ".") && *next; next += *next == '+') {
        if (!read_pitch(&next, &note.semitones_from_a4)) {
            return fail(reader->error, "'%s' is not a note", word);
        }
        add_written(reader, note);
    }
    return true;
}

static bool read_part(Reader *reader) {
    const char *part = next_word(reader);
    const char *voice_name = part ? next_word(reader) : NULL;
    const int voice = voice_name ? voice_find(reader->sheet, voice_name) : -1;
    if (voice < 0) {
        return fail(reader->error, "no voice '%s'", voice_name ? voice_name : "");
    }
    int index = 0;
    while (index < reader->track_count &&
           !(reader->tracks[index].voice == voice && text_equal(reader->tracks[index].part, part))) {
        index++;
    }
    if (index == MOST_TRACKS) {
        return fail(reader->error, "too many parts");
    }
    reader->track_count = max_int(reader->track_count, index + 1);
    reader->tracks[index].voice = voice;
    text_copy(reader->tracks[index].part, sizeof reader->tracks[index].part, part);
    for (char *word = next_word(reader); word; word = next_word(reader)) {
        if (!read_note(reader, index, word)) {
            return false;
        }
    }
    return true;
}

static int sample_at(const Reader *reader, int step) {
    return (int)((step + (step % 2 ? reader->swing : 0)) * AUDIO_RATE * 15 / reader->tempo);
}

static bool append_part(Reader *reader, const char *part, float transpose) {
    Sheet *sheet = reader->sheet;
    int steps = 0;
    for (int i = 0; i < reader->track_count; i++) {
        steps = text_equal(reader->tracks[i].part, part) ? max_int(steps, reader->tracks[i].steps) : steps;
    }
    for (int i = 0; i < reader->written_count; i++) {
        const WrittenNote note = reader->written[i];
        const Track *track = &reader->tracks[note.track];
        const float hertz =
            note.hit ? sheet->voices[track->voice].pitch : 440 * exp2f((note.semitones_from_a4 + transpose) / 12);
        for (int step = note.step; step < steps && text_equal(track->part, part); step += track->steps) {
            const int start = sample_at(reader, reader->song_steps + step);
            const int end = sample_at(reader, reader->song_steps + min_int(step + note.steps, steps));
            sheet->notes = reserve(sheet->notes, &sheet->note_capacity, sheet->note_count + 1, sizeof(Note));
            sheet->notes[sheet->note_count++] = (Note){start, end - start, track->voice, hertz, note.loudness};
        }
    }
    reader->song_steps += steps;
    return steps > 0 || fail(reader->error, "no part '%s'", part);
}

static bool read_song(Reader *reader) {
    for (char *word = next_word(reader); word; word = next_word(reader)) {
        char *sign = strpbrk(word, "+-");
        double transpose = 0;
        if (sign && text_to_number(sign, &transpose)) {
            *sign = 0;
        }
        if (!append_part(reader, word, (float)transpose)) {
            return false;
        }
    }
    return true;
}

static bool read_voice(Reader *reader) {
    const char *name = next_word(reader);
    voice_add(reader->sheet, name ? name : "");
    for (char *word = name ? next_word(reader) : NULL; word; word = next_word(reader)) {
        if (!voice_apply_setting(reader->sheet, word, reader->error)) {
            return false;
        }
    }
    return true;
}

static bool read_number(Reader *reader, double low, double high, double *number) {
    const char *word = next_word(reader);
    return (word && text_to_number(word, number) && *number >= low && *number <= high) ||
           fail(reader->error, "a number from %g to %g was expected", low, high);
}

static bool read_line(Reader *reader, char *line) {
    static const char *const keywords[] = {"voice", "part", "song", "tempo", "bar", "swing", "vary", "gain", NULL};
    enum { VOICE, PART, SONG, TEMPO, BAR, SWING, VARY, GAIN };
    const char *keyword = strtok_r(line, " \t\r", &reader->rest);
    if (!keyword || keyword[0] == '#') {
        return true;
    }
    const int which = text_find(keywords, keyword);
    switch (which) {
    case VOICE:
        return read_voice(reader);
    case PART:
        return read_part(reader);
    case SONG:
        return read_song(reader);
    case TEMPO:
        return read_number(reader, 10, 30000, &reader->tempo);
    case BAR:
        return read_number(reader, 1, 256, &reader->bar);
    case SWING:
        return read_number(reader, 0, 0.5, &reader->swing);
    case VARY:
    case GAIN: {
        double number = 0;
        const bool read = read_number(reader, 0, 24, &number);
        *(which == VARY ? &reader->sheet->vary : &reader->sheet->gain) = (float)number;
        return read;
    }
    default:
        return fail(reader->error, "unknown word '%s'", keyword);
    }
}

static bool read_file(Reader *reader, const Asset *file) {
    char *text = duplicate_text(file->data);
    bool read = true;
    int number = 1;
    for (char *line = text; read && *line; number++) {
        char *end = line + strcspn(line, "\n");
        char *next = end + (*end != 0);
        *end = 0;
        read = read_line(reader, line) || fail_in(reader->error, file->name, number);
        line = next;
    }
    free(text);
    return read;
}

static void append_each_part_once(Reader *reader) {
    for (int i = 0; i < reader->track_count; i++) {
        int first = 0;
        while (!text_equal(reader->tracks[first].part, reader->tracks[i].part)) {
            first++;
        }
        if (first == i) {
            append_part(reader, reader->tracks[i].part, 0);
        }
    }
}

static int by_start(const void *a, const void *b) { return ((const Note *)a)->start - ((const Note *)b)->start; }

bool sheet_read(const Asset *file, Sheet *sheet, Error *error) {
    *sheet = (Sheet){.gain = 1};
    Reader reader = {.sheet = sheet, .tempo = 120, .bar = 16, .error = error};
    const bool read = read_file(&reader, &media_sound_shared) && read_file(&reader, file);
    if (read && reader.song_steps == 0) {
        append_each_part_once(&reader);
    }
    free(reader.written);
    if (!read || sheet->note_count == 0) {
        return read && fail(error, "%s: no notes", file->name);
    }
    qsort(sheet->notes, (size_t)sheet->note_count, sizeof(Note), by_start);
    sheet->length = sample_at(&reader, reader.song_steps);
    return true;
}

void sheet_free(Sheet *sheet) {
    free(sheet->voices);
    free(sheet->notes);
    *sheet = (Sheet){0};
}
