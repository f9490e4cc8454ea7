#include "media/contract/view.h"

void result_add_payment(ResultCard *card, const char *label, int64_t now, int64_t before) {
    const Phrase paid = phrase("+%s", phrase_of_count(now).text);
    result_add_row(card, label,
                   before > 0 ? phrase(tr("%s (%s paid earlier)"), paid.text, phrase_of_count(before).text) : paid);
}
