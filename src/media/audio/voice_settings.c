#include "media/audio/voice_settings.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/field_access.h"

#include <string.h>

static const char *const wave_names[] = {"sine", "triangle", "saw", "square", "pulse", "noise", NULL};

static const Field settings[] = {
    FIELD_ENUM(Voice, wave, wave_names),
    FIELD_NUMBER(Voice, volume, 0, 4),
    FIELD_NUMBER(Voice, pan, -1, 1),
    FIELD_NUMBER(Voice, attack, 0, 20000),
    FIELD_NUMBER(Voice, decay, 0, 20000),
    FIELD_NUMBER(Voice, sustain, 0, 1),
    FIELD_NUMBER(Voice, release, 0, 20000),
    FIELD_NUMBER(Voice, pitch, 10, 20000),
    FIELD_NUMBER(Voice, slide, -96, 96),
    FIELD_NUMBER(Voice, glide, 0, 20000),
    FIELD_NUMBER(Voice, vibrato, 0, 24),
    FIELD_NUMBER(Voice, detune, -48, 48),
    FIELD_NUMBER(Voice, fm, 0, 32),
    FIELD_NUMBER(Voice, ratio, 0, 32),
    FIELD_NUMBER(Voice, noise, 0, 1),
    FIELD_NUMBER(Voice, cutoff, 0, 20000),
    FIELD_NUMBER(Voice, sweep, -10, 10),
    FIELD_NUMBER(Voice, resonance, 0, 0.9),
    FIELD_NUMBER(Voice, highpass, 0, 20000),
    FIELD_NUMBER(Voice, echo, 0, 1),
    FIELDS_END,
};

static int find_among_first(const Sheet *sheet, int count, const char *name) {
    int index = count - 1;
    while (index >= 0 && !text_equal(sheet->voices[index].name, name)) {
        index--;
    }
    return index;
}

int voice_find(const Sheet *sheet, const char *name) { return find_among_first(sheet, sheet->voice_count, name); }

Voice *voice_add(Sheet *sheet, const char *name) {
    sheet->voices = reserve(sheet->voices, &sheet->voice_capacity, sheet->voice_count + 1, sizeof(Voice));
    Voice *voice = &sheet->voices[sheet->voice_count++];
    *voice = (Voice){.volume = 0.3f,
                     .attack = 3,
                     .decay = 200,
                     .sustain = 0.6f,
                     .release = 80,
                     .pitch = 220,
                     .glide = 50,
                     .ratio = 2};
    text_copy(voice->name, sizeof voice->name, name);
    return voice;
}

static bool copy_other_voice(Sheet *sheet, const char *name, Error *error) {
    const int other = find_among_first(sheet, sheet->voice_count - 1, name);
    if (other < 0) {
        return fail(error, "no voice '%s'", name);
    }
    Voice *voice = &sheet->voices[sheet->voice_count - 1];
    Voice copy = sheet->voices[other];
    memcpy(copy.name, voice->name, sizeof copy.name);
    *voice = copy;
    return true;
}

bool voice_apply_setting(Sheet *sheet, char *setting, Error *error) {
    char *value = strchr(setting, '=');
    if (!value) {
        return fail(error, "'%s' is not SETTING=VALUE", setting);
    }
    *value++ = 0;
    if (text_equal(setting, "like")) {
        return copy_other_voice(sheet, value, error);
    }
    EACH_FIELD (settings) {
        if (!text_equal(field->name, setting)) {
            continue;
        }
        double number = field->names ? text_find(field->names, value) : 0;
        if (!(field->names || text_to_number(value, &number)) || !field_check_number(field, number, error)) {
            return fail(error, "%s cannot be %s", setting, value);
        }
        field_set_number(field, (char *)&sheet->voices[sheet->voice_count - 1] + field->offset, number);
        return true;
    }
    return fail(error, "no setting '%s'", setting);
}
