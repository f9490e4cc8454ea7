#include "core/ledger.h"

#include "base/memory.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static const char *const mark_names[MARK_COUNT] = {"over", "counted", "prepaid"};

/* More than any total holds, and little enough that no sum of two overflows. */
static const int64_t largest_amount = INT64_C(1) << 53;

static int64_t bounded(int64_t amount) {
    return amount > largest_amount ? largest_amount : amount < -largest_amount ? -largest_amount : amount;
}

static size_t line_length(const char *line) {
    const size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

/* What follows " word" in the line, or NULL. */
static const char *after_word(const char *line, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = line; *at && *at != '\n'; at++) {
        if (*at == ' ' && strncmp(at + 1, word, length) == 0 && strchr(" =\n", at[1 + length])) {
            return at + 1 + length;
        }
    }
    return NULL;
}

Amounts amounts_parse(const Career *career, const char *line) {
    Amounts amounts = {{0}};
    for (int i = 0; i < career->total_count; i++) {
        const char *rest = after_word(line, career->totals[i].name);
        amounts.of[i] = rest && *rest == '=' ? bounded(strtoll(rest + 1, NULL, 10)) : 0;
    }
    return amounts;
}

void amounts_print(const Career *career, const Amounts *amounts, Bytes *text) {
    for (int i = 0; i < career->total_count; i++) {
        if (amounts->of[i] != 0) {
            bytes_format(text, " %s=%lld", career->totals[i].name, (long long)amounts->of[i]);
        }
    }
}

static LedgerEntry parse_entry(const Career *career, uint64_t id, const char *line) {
    LedgerEntry entry = {id, .amounts = amounts_parse(career, line)};
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        entry.marks[mark] = after_word(line, mark_names[mark]) != NULL;
    }
    return entry;
}

static void print_entry(const Career *career, const LedgerEntry *entry, Bytes *lines) {
    bytes_format(lines, "%016" PRIx64, entry->id);
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (entry->marks[mark]) {
            bytes_format(lines, " %s", mark_names[mark]);
        }
    }
    amounts_print(career, &entry->amounts, lines);
    bytes_format(lines, "\n");
}

/* Where the entry's line begins, or else the text's end. */
static size_t find_line(const Ledger *ledger, uint64_t id) {
    const char *text = bytes_text(&ledger->lines);
    const Phrase start = phrase("%016" PRIx64 " ", id);
    const char *found = strstr(text, start.text);
    while (found && found > text && found[-1] != '\n') {
        found = strstr(found + 1, start.text);
    }
    return found ? (size_t)(found - text) : ledger->lines.size;
}

LedgerEntry ledger_find(const Ledger *ledger, uint64_t id) {
    return parse_entry(ledger->career, id, bytes_text(&ledger->lines) + find_line(ledger, id));
}

static bool says_the_same(const LedgerEntry *a, const LedgerEntry *b) {
    return memcmp(a->marks, b->marks, sizeof a->marks) == 0 && memcmp(&a->amounts, &b->amounts, sizeof(Amounts)) == 0;
}

void ledger_put(Ledger *ledger, const LedgerEntry *entry) {
    const char *text = bytes_text(&ledger->lines);
    const char *old = text + find_line(ledger, entry->id);
    const LedgerEntry before = parse_entry(ledger->career, entry->id, old);
    if (says_the_same(&before, entry)) {
        return;
    }
    Bytes lines = {0};
    bytes_append(&lines, text, (size_t)(old - text));
    print_entry(ledger->career, entry, &lines);
    bytes_format(&lines, "%s", old + line_length(old));
    bytes_free(&ledger->lines);
    ledger->lines = lines;
}

typedef struct {
    uint64_t id;
    const char *text;
    bool is_ours;
} Line;

typedef struct {
    Line *list;
    int count, capacity;
} Lines;

static void list_lines(Lines *lines, const char *text, bool is_ours) {
    for (; *text; text += line_length(text)) {
        lines->list = reserve(lines->list, &lines->capacity, lines->count + 1, sizeof(Line));
        lines->list[lines->count++] = (Line){strtoull(text, NULL, 16), text, is_ours};
    }
}

static int by_id(const void *first, const void *second) {
    const Line *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

/* Earnings only rise and costs only fall, so the further of two amounts is the one that is larger either way. */
static LedgerEntry further_of(LedgerEntry a, const LedgerEntry *b) {
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        a.marks[mark] = a.marks[mark] || b->marks[mark];
    }
    for (int i = 0; i < MAX_TOTALS; i++) {
        a.amounts.of[i] = llabs(b->amounts.of[i]) > llabs(a.amounts.of[i]) ? b->amounts.of[i] : a.amounts.of[i];
    }
    return a;
}

static void note_news(LedgerNews *news, const LedgerEntry *known, const LedgerEntry *joined) {
    news->any = news->any || !says_the_same(known, joined);
    for (int i = 0; i < MAX_TOTALS; i++) {
        news->amounts.of[i] = bounded(news->amounts.of[i] + joined->amounts.of[i] - known->amounts.of[i]);
    }
}

void ledger_join(Ledger *ours, const Ledger *theirs, LedgerNews *for_us, LedgerNews *for_them) {
    /* Two states of one ledger mostly differ in their last few lines, and only those need be read. */
    const char *a = bytes_text(&ours->lines), *b = bytes_text(&theirs->lines);
    size_t shared = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++) {
        shared = a[i] == '\n' ? i + 1 : shared;
    }
    Lines lines = {0};
    list_lines(&lines, a + shared, true);
    list_lines(&lines, b + shared, false);
    if (lines.count > 0) {
        qsort(lines.list, (size_t)lines.count, sizeof(Line), by_id);
    }
    Bytes joined = {0};
    bytes_append(&joined, a, shared);
    *for_us = *for_them = (LedgerNews){0};
    for (int i = 0; i < lines.count;) {
        const uint64_t id = lines.list[i].id;
        LedgerEntry our = {.id = id}, their = {.id = id};
        for (; i < lines.count && lines.list[i].id == id; i++) {
            *(lines.list[i].is_ours ? &our : &their) = parse_entry(ours->career, id, lines.list[i].text);
        }
        const LedgerEntry entry = further_of(our, &their);
        note_news(for_us, &our, &entry);
        note_news(for_them, &their, &entry);
        print_entry(ours->career, &entry, &joined);
    }
    free(lines.list);
    bytes_free(&ours->lines);
    ours->lines = joined;
}
