#include "games/squash/view/prizes.h"

#include "games/squash/assets.h"
#include "media/drawing/sprite.h"

const CupLook *squash_cup_look(Cup cup) {
    static const CupLook looks[CUP_COUNT] = {[CUP_PLAYGROUND] = {N_("Playground Cup"), COLOR_GREEN_SHADE},
                                             [CUP_SEASIDE] = {N_("Seaside Cup"), COLOR_BLUE_SHADE},
                                             [CUP_GARDEN] = {N_("Blossom Cup"), COLOR_PINK_SHADE},
                                             [CUP_CROWN] = {N_("Crown Cup"), COLOR_ORANGE_SHADE},
                                             [CUP_MASTERS] = {N_("Masters' Cup"), COLOR_PURPLE_SHADE}};
    return &looks[cup];
}

const char *squash_round_name(int match) {
    static const char *const names[CUP_MATCHES] = {N_("First round"), N_("Semi-final"), N_("The final")};
    return tr(names[min_int(match, CUP_MATCHES - 1)]);
}

void squash_draw_trophy(Canvas *canvas, Vec2 centre, int grade, float size) {
    static const Color metals[] = {COLOR_SLATE, HEX(0xe08c50), HEX(0xe4ecff), COLOR_YELLOW};
    draw_sprite(canvas, &squash_art_cup, centre,
                (SpriteStyle){.size = size, .tint = metals[grade], .fade = grade ? 0 : 0.4f});
}

Offer squash_athlete_offer(Athlete athlete) {
    static const Offer offers[ATHLETE_COUNT] = {
        [ATHLETE_ROOKIE] = {N_("Rookie"), N_("Good at everything")},
        [ATHLETE_PIP] = {N_("Pip"), N_("Very quick, with short arms")},
        [ATHLETE_BRUNO] = {N_("Bruno"), N_("Slow, but long and mighty")},
        [ATHLETE_SUKI] = {N_("Suki"), N_("Short shots need no charging")},
        [ATHLETE_ZARA] = {N_("Zara"), N_("Charges twice as fast")},
    };
    return offers[athlete];
}

Offer squash_gear_offer(Gear gear) {
    static const Offer offers[GEAR_COUNT] = {
        [GEAR_CLUB] = {N_("Club racket"), N_("An honest racket")},
        [GEAR_HERON] = {N_("Heron racket"), N_("Reaches further, charges slowly")},
        [GEAR_CANNON] = {N_("Cannon racket"), N_("Hits harder, reaches less")},
        [GEAR_FEATHER] = {N_("Feather racket"), N_("Runs faster, hits softly")},
        [GEAR_COMET] = {N_("Comet racket"), N_("Heavy, but twice the special shots")},
    };
    return offers[gear];
}

Phrase squash_prize_of(Cup cup) {
    return cup + 1 < CUP_COUNT ? phrase(tr("%s, and the %s"), tr(squash_athlete_offer((Athlete)(cup + 1)).name),
                                        tr(squash_gear_offer((Gear)(cup + 1)).name))
                               : (Phrase){""};
}
