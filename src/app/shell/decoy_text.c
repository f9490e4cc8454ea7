#include "app/shell/decoy_text.h"

#include "base/scalar.h"
#include "base/translate.h"

static const ReportBlock blocks[] = {
    {N_("1. Summary"), true},
    {N_("Work in the third quarter went largely to plan. Eleven of the thirteen agreed deliverables were completed on "
        "time, and the other two have been rescheduled with the departments concerned. Spending stayed within budget, "
        "mainly because supplier contracts were renewed earlier than expected."),
     false},
    {N_("2. Progress against objectives"), true},
    {N_("The average time taken to process a request fell from 4.6 to 3.9 working days. Most of the gain comes from "
        "the revised approval procedure, which removed one step for routine cases. The backlog carried over from the "
        "second quarter has now been cleared."),
     false},
    {N_("Feedback from the regional offices has been positive on the whole. Two of them asked for further training on "
        "the new reporting template, and sessions will be arranged before the end of next month."),
     false},
    {N_("3. Risks and open items"), true},
    {N_("Staff cover over the holiday period remains the main concern. A draft rota has been circulated for comment, "
        "and team leads have been asked to confirm their availability by Friday."),
     false},
    {N_("The move of the archived records is about two weeks behind schedule. This does not affect daily work for now, "
        "but it should be reviewed at the next monthly meeting in case more resources are needed."),
     false},
    {N_("4. Next steps"), true},
    {N_("We propose to keep the current priorities for the coming quarter, and to review the budget once the final "
        "figures are available. A detailed plan, with an owner and a date for each action, will follow separately."),
     false},
    {N_("Comments on this draft are welcome. Please mark any changes in the shared copy, so that they can be brought "
        "together before it goes to the steering group."),
     false},
};

ReportBlock report_block(int index) {
    static const int repeated[] = {3, 4, 6, 7, 9, 10};
    return blocks[index < COUNT_OF(blocks) ? index : repeated[(index - COUNT_OF(blocks)) % COUNT_OF(repeated)]];
}
