/* The report that the decoy shows. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *text; /* marked with N_ */
    bool is_heading;
} ReportBlock;

/* The blocks that are there before anything is typed. */
enum { REPORT_BLOCKS_AT_FIRST = 6 };

/* For any index: past its end the report goes round again. */
ReportBlock report_block(int index);
