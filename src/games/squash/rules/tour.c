#include "games/squash/rules/tour.h"

/* The last cup is a rematch with the best, who are in better form. */
#define REMATCH_SPEED 0.6f
#define REMATCH_REACH 6.0f
#define REMATCH_POWER 0.1f

Fixture squash_home_fixture(Who who) {
    return (Fixture){who, squash_rival(who)->home, .tempo = squash_rival(who)->tempo};
}

Fixture squash_fixture(Cup cup, int match) {
    static const Who draws[CUP_COUNT][CUP_MATCHES] = {
        [CUP_PLAYGROUND] = {WHO_PIP, WHO_TILLY, WHO_MABEL}, [CUP_SEASIDE] = {WHO_OTTO, WHO_NICO, WHO_BRUNO},
        [CUP_GARDEN] = {WHO_IVY, WHO_COMPUTER, WHO_SUKI},   [CUP_CROWN] = {WHO_KOFI, WHO_ZARA, WHO_MAGNUS},
        [CUP_MASTERS] = {WHO_ZARA, WHO_KOFI, WHO_MAGNUS},
    };
    static const Court courts[CUP_MATCHES] = {COURT_BEACH, COURT_NEON, COURT_ARENA};
    Fixture fixture = squash_home_fixture(draws[cup][match]);
    if (cup == CUP_MASTERS) {
        fixture.court = courts[match];
        fixture.is_rematch = true;
    }
    return fixture;
}

Build squash_build_in(Fixture fixture) {
    Build build = squash_rival(fixture.who)->build;
    if (fixture.is_rematch) {
        build.speed += REMATCH_SPEED;
        build.reach += REMATCH_REACH;
        build.power += REMATCH_POWER;
    }
    return build;
}
