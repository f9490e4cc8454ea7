#include "support/testing.h"

#include <string.h>

typedef enum { WOOD, ICE, STONE } Material;
static const char *const material_names[] = {"wood", "ice", "stone", NULL};

typedef struct {
    Vec2 at;
    Material material;
} Block;

typedef struct {
    bool open;
    int8_t tilt;
    uint32_t mask;
    float speed;
    double precise;
    int64_t gold;
    Random random;
    char name[8];
    int broken[3];
    Block blocks[4];
    int block_count;
} Sample;

static const Field block_fields[] = {FIELD_VEC(Block, at, 100), FIELD_ENUM(Block, material, material_names),
                                     FIELDS_END};

static const Field sample_fields[] = {
    FIELD_BOOL(Sample, open),
    FIELD_NUMBER(Sample, tilt, -9, 9),
    FIELD_NUMBER(Sample, mask, 0, UINT32_MAX),
    FIELD_NUMBER(Sample, speed, -0.1, 0.1),
    FIELD_NUMBER(Sample, precise, -1, 1),
    FIELD_NUMBER(Sample, gold, 0, 9e15),
    FIELD_BITS(Sample, random),
    FIELD_TEXT(Sample, name),
    FIELD_KEYED_NUMBERS(Sample, broken, material_names, 0, 99),
    FIELD_LIST(Sample, blocks, block_count, block_fields),
    FIELDS_END,
};

static bool read_sample(const char *text, Sample *sample, Error *error) {
    cJSON *json = cJSON_Parse(text);
    const bool read = fields_from_json(sample_fields, json, sample, error);
    cJSON_Delete(json);
    return read;
}

static void every_bit_comes_back_from_the_text(void **state) {
    (void)state;
    Random random = random_from_seed(3);
    for (int i = 0; i < 2000; i++) {
        Sample sample = {
            true, -9, UINT32_MAX, .gold = 8999999999999999, .name = "课间", .broken = {1, 2, 3}, .block_count = 1};
        sample.speed = i == 0 ? -0.0f : i == 1 ? 0.1f : random_float(&random, -0.1f, 0.1f);
        sample.precise = (double)(random_next(&random) >> 11) / 9007199254740992.0;
        sample.random = random;
        sample.blocks[0] = (Block){{random_float(&random, -100, 100), 1e-30f}, STONE};
        cJSON *json = fields_to_json(sample_fields, &sample);
        Bytes text = json_print(json);
        Sample loaded = {0};
        Error error;
        assert_true(read_sample(text.data, &loaded, &error));
        assert_int_equal(fields_hash(sample_fields, &loaded), fields_hash(sample_fields, &sample));
        assert_true(loaded.precise == sample.precise && loaded.gold == sample.gold && loaded.tilt == -9);
        assert_contains(text.data, "\"broken\":{\"wood\":1,\"ice\":2,\"stone\":3}");
        assert_contains(text.data, "\"material\":\"stone\"");
        bytes_free(&text);
        cJSON_Delete(json);
    }
}

static void the_hash_sees_values_but_not_padding_or_unused_entries(void **state) {
    (void)state;
    Sample clean = {0};
    Sample dirty;
    Error error;
    memset(&dirty, 0x55, sizeof dirty);
    cJSON *json = fields_to_json(sample_fields, &clean);
    assert_true(fields_from_json(sample_fields, json, &dirty, &error));
    cJSON_Delete(json);
    assert_int_equal(fields_hash(sample_fields, &dirty), fields_hash(sample_fields, &clean));
    dirty.broken[2] = 1;
    assert_int_not_equal(fields_hash(sample_fields, &dirty), fields_hash(sample_fields, &clean));
}

static void missing_members_keep_their_value_and_unknown_ones_are_passed_over(void **state) {
    (void)state;
    Sample sample = {.tilt = 4};
    Error error;
    assert_true(read_sample("{\"gold\":7,\"gone\":1,\"broken\":{\"glass\":5,\"ice\":6}}", &sample, &error));
    assert_true(sample.tilt == 4 && sample.gold == 7 && sample.broken[ICE] == 6);
}

static void a_bad_value_is_refused_by_name(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"tilt\":300}", "tilt: 300 is outside -9 to 9"},
        {"{\"tilt\":1.5}", "tilt: 1.5 is not a whole number"},
        {"{\"open\":1}", "open: true or false was expected"},
        {"{\"speed\":1e999}", "speed: inf is outside -0.1 to 0.1"},
        {"{\"name\":\"much too long\"}", "name: the text is too long"},
        {"{\"blocks\":[{},{\"material\":\"jelly\"}]}", "blocks[1]: material: unknown name 'jelly'"},
        {"{\"blocks\":[{},{},{},{},{}]}", "blocks: a list of at most 4 values was expected"},
        {"{\"blocks\":[{\"at\":[1]}]}", "blocks[0]: at: a pair of numbers was expected"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sample sample = {0};
        Error error;
        assert_false(read_sample(cases[i][0], &sample, &error));
        assert_string_equal(error.message, cases[i][1]);
    }
}

static void checking_finds_and_clamping_mends_a_value_out_of_range(void **state) {
    (void)state;
    Sample sample = {.broken = {0, 100, 0}};
    Error error;
    assert_false(fields_check(sample_fields, &sample, &error));
    assert_string_equal(error.message, "broken[1]: 100 is outside 0 to 99");
    fields_clamp(sample_fields, &sample);
    assert_int_equal(sample.broken[1], 99);
    sample.speed = NAN;
    assert_false(fields_check(sample_fields, &sample, &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bit_comes_back_from_the_text),
        cmocka_unit_test(the_hash_sees_values_but_not_padding_or_unused_entries),
        cmocka_unit_test(missing_members_keep_their_value_and_unknown_ones_are_passed_over),
        cmocka_unit_test(a_bad_value_is_refused_by_name),
        cmocka_unit_test(checking_finds_and_clamping_mends_a_value_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
