#include "games/skyraid/view/medals.h"

#include "games/skyraid/assets.h"
#include "games/skyraid/rules/plan.h"
#include "games/skyraid/view/plate.h"
#include "media/assets.h"
#include "media/widgets/layout.h"

#define INSTRUMENT ((Rect){1008, 8, 204, 66})

const MedalLook raid_medal_looks[MEDAL_COUNT] = {
    [MEDAL_HUNTER] = {&skyraid_art_medals_hunter, N_("Hunter"), N_("Destroy most enemies")},
    [MEDAL_RESCUER] = {&skyraid_art_medals_rescuer, N_("Rescuer"), N_("Rescue everyone")},
    [MEDAL_UNTOUCHED] = {&skyraid_art_medals_untouched, N_("Untouched"), N_("Take no hit")},
    [MEDAL_MISSION] = {&skyraid_art_medals_mission, N_("Hero"), N_("Win the stage's challenge")},
};

Phrase raid_medal_task(Medal medal) {
    const char *text = tr(raid_medal_looks[medal].text);
    return medal == MEDAL_HUNTER ? phrase("%s · %d%%", text, HUNTER_PERCENT) : phrase("%s", text);
}

void raid_draw_medals(Canvas *canvas, Rect area, Medals lit, Medals pale) {
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const Asset *art = raid_medal_looks[medal].art;
        draw_sprite(canvas, art, rect_centre(column_of(area, (int)medal, MEDAL_COUNT, 0)),
                    (SpriteStyle){.size = area.h / art_size(art).y,
                                  .wash = raid_has_medal(lit, medal)
                                              ? 0
                                              : color_fade(COLOR_DUSK, raid_has_medal(pale, medal) ? 0.4f : 0.82f)});
    }
}

void raid_draw_medal_instrument(Canvas *canvas, const GameState *state) {
    const Medals in_hand = raid_medals_in_hand(state), missed = raid_medals_missed(state);
    const Phrase figures[MEDAL_COUNT] = {
        [MEDAL_HUNTER] = phrase("%d%%", raid_percent_destroyed(state)),
        [MEDAL_RESCUER] = phrase("%d/%d", state->ground.rescued, raid_people_in(raid_plan(state))),
    };
    const Plate plate = raid_draw_plate(canvas, INSTRUMENT, state, 1);
    Rect inside = rect_inset(INSTRUMENT, 6, 4);
    raid_draw_medals(canvas, cut_top(&inside, 38, 0), in_hand, ~missed);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        const Vec2 at = rect_centre(column_of(inside, (int)medal, MEDAL_COUNT, 0));
        const bool is_missed = raid_has_medal(missed, medal), is_in_hand = raid_has_medal(in_hand, medal);
        const Color color = is_missed ? COLOR_RED_LIGHT : is_in_hand ? COLOR_GREEN_LIGHT : COLOR_CREAM;
        if (*figures[medal].text) {
            raid_write_on(plate, at, figures[medal].text, (TextStyle){18, color, .align = ALIGN_CENTRE});
        } else if (is_missed || is_in_hand) {
            draw_sprite(canvas, is_missed ? &media_art_icon_close : &media_art_icon_check, at,
                        (SpriteStyle){.size = 0.6f, .tint = color});
        }
    }
}

Phrase raid_list_medals(Medals medals) {
    Phrase names = {""};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (raid_has_medal(medals, medal)) {
            names = phrase("%s%s%s", names.text, *names.text ? " · " : "", tr(raid_medal_looks[medal].name));
        }
    }
    return medals ? names : phrase("–");
}
