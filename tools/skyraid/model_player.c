#include "tools/skyraid/model_player.h"

#include "base/memory.h"
#include "games/skyraid/rules/bot.h"
#include "games/skyraid/rules/crew.h"
#include "games/skyraid/rules/store.h"
#include "tools/careers.h"

#include <string.h>

enum { MOST_FLIGHTS = 30, REMEMBERED_TICKS = 32 };

static void copy_state(GameState *copy, const GameState *state) {
    memcpy(copy, state, offsetof(GameState, bullets) + (size_t)state->bullet_count * sizeof(Bullet));
}

static Vec2 carried_on(Vec2 at, Vec2 velocity, int ticks) { return vec_add(at, vec_scale(velocity, (float)ticks)); }

static void carry_on(GameState *sky, int ticks) {
    for (int i = 0; i < sky->bullet_count; i++) {
        sky->bullets[i].at = carried_on(sky->bullets[i].at, sky->bullets[i].velocity, ticks);
    }
    for (int i = 0; i < sky->enemy_count; i++) {
        sky->enemies[i].at = carried_on(sky->enemies[i].at, sky->enemies[i].velocity, ticks);
    }
    for (Beam *beam = sky->beams; beam < sky->beams + sky->beam_count; beam++) {
        const int burnt = max_int(ticks - beam->warn_ticks, 0);
        beam->warn_ticks -= ticks - burnt;
        beam->burn_ticks -= burnt;
        beam->angle += beam->sweep * (float)burnt;
    }
    sky->boss.at = carried_on(sky->boss.at, sky->boss.velocity, ticks);
    for (Person *person = sky->ground.people; person < sky->ground.people + sky->ground.person_count; person++) {
        person->at = carried_on(person->at, vec(0, sky->ground.speed), ticks);
    }
    sky->ground.scroll += sky->ground.speed * (float)ticks;
    sky->set_piece.ticks += ticks;
}

void fly_as(Run *run, Skill skill, Random *nerves) {
    const Limits limits = limits_of(skill);
    GameState *memory = allocate(REMEMBERED_TICKS * sizeof *memory);
    Input input = {0};
    for (int decision_tick = limits.reaction_ticks; !run_is_over(run); run_step(run, input)) {
        copy_state(&memory[run->tick % REMEMBERED_TICKS], run->state);
        if (run->tick == decision_tick) {
            GameState *seen = &memory[(run->tick - limits.reaction_ticks) % REMEMBERED_TICKS];
            carry_on(seen, limits.reaction_ticks);
            for (int seat = 0; seat < raid_ship_count(seen); seat++) {
                SHIP_IN_SEAT(seen, seat)->at = SHIP_IN_SEAT(run->state, seat)->at;
                SHIP_IN_SEAT(seen, seat)->at.x += unsteady(nerves, limits.aim_error_pixels);
                SHIP_IN_SEAT(seen, seat)->at.y += unsteady(nerves, limits.aim_error_pixels);
            }
            raid_bot(seen, run->level, NULL, &input);
            const float interval = (float)limits.reaction_ticks / 2 + unsteady(nerves, limits.timing_error_ticks / 2);
            decision_tick += max_int(round_to_int(interval), 1);
        }
    }
    free(memory);
}

Run *fly_for_gold(Level *level, Skill skill, Progress *progress, Random *nerves) {
    GameLoadout loadout;
    raid_equip(&loadout, progress, level->content->index);
    Run *run = run_start(level, (uint32_t)random_next(nerves), &loadout);
    fly_as(run, skill, nerves);
    count_new_run(progress, run);
    return run;
}

/* The dearest weapon or rank that it can afford, if that cost more than the one it flies; after a loss, a revival. */
static void go_shopping(GameProgress *own, bool lost) {
    Ware wish = {WARE_WEAPON, (int)own->weapon, raid_ranks_owned(own, own->weapon) - 1};
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const Ware next = {WARE_WEAPON, (int)weapon, raid_ranks_owned(own, weapon)};
        if (next.rank < RANK_COUNT && raid_price(own, next) <= own->gold &&
            raid_price(own, next) > raid_price(own, wish)) {
            wish = next;
        }
    }
    Error declined;
    raid_buy(own, wish, &declined);
    if (lost) {
        raid_buy(own, (Ware){WARE_ITEM, ITEM_REVIVAL, 0}, &declined);
    }
}

Siege besiege(Level *level, Skill skill, Progress *progress, Random *nerves) {
    Siege siege = {0};
    while (!siege.won && siege.flights < MOST_FLIGHTS) {
        Run *run = fly_for_gold(level, skill, progress, nerves);
        siege = (Siege){run_summary(run).status == STATUS_WON, siege.flights + 1, run->tick};
        run_free(run);
        go_shopping(progress->own, !siege.won);
    }
    return siege;
}
