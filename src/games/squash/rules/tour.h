/* The tour: cups of three short matches. A run is one cup, and ends at the first match that is lost. */
#pragma once

#include "games/squash/rules/rivals.h"

typedef enum { CUP_PLAYGROUND, CUP_SEASIDE, CUP_GARDEN, CUP_CROWN, CUP_MASTERS, CUP_COUNT } Cup;

typedef struct {
    Who who;
    Court court;
    float tempo;
    bool is_rematch; /* for which they have trained */
} Fixture;

Fixture squash_fixture(Cup cup, int match);

Build squash_build_in(Fixture fixture);

/* On the ladder each plays at home. */
Fixture squash_home_fixture(Who who);
