#include "games/skyraid/rules/progress.h"

#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/store.h"
#include "games/skyraid/rules/tuning.h"

enum { EARLY_DEATH_TICKS = SECONDS(30) };

const Field raid_progress_fields[] = {
    FIELD_NUMBER(GameProgress, gold, 0, MAX_TALLY),
    FIELD_NUMBER(GameProgress, spent, 0, MAX_TALLY),
    FIELD_STRUCT(GameProgress, total, raid_tally_fields),
    FIELD_STRUCT(GameProgress, best, raid_tally_fields),
    FIELD_KEYED_NUMBERS(GameProgress, ranks, raid_weapon_names, 0, RANK_COUNT),
    FIELD_ENUM(GameProgress, weapon, raid_weapon_names),
    FIELD_BOOLS(GameProgress, paints),
    FIELD_NUMBER(GameProgress, paint, 0, PAINT_COUNT - 1),
    FIELD_BOOL(GameProgress, vip),
    FIELD_BOOL(GameProgress, bonus_card),
    FIELD_ENUM(GameProgress, item, raid_item_names),
    FIELD_NUMBER(GameProgress, item_serial, 0, MAX_SERIAL),
    FIELD_ENUM(GameProgress, difficulty, raid_difficulty_names),
    FIELD_BOOL(GameProgress, toggles_fire),
    FIELD_BOOL(GameProgress, two_players),
    FIELD_ENUM(GameProgress, practised, raid_boss_names),
    FIELD_BOOL(GameProgress, accepted),
    FIELD_BOOL(GameProgress, refused),
    FIELD_BOOL(GameProgress, died_early),
    FIELD_ENUM(GameProgress, reached, raid_stage_names),
    FIELD_KEYED_BOOLS(GameProgress, met_enemies, raid_enemy_names),
    FIELD_KEYED_BOOLS(GameProgress, met_bosses, raid_boss_names),
    FIELD_STRUCT(GameProgress, carried, raid_tally_fields),
    FIELD_ENUM(GameProgress, carried_to, raid_stage_names),
    FIELD_NUMBER(GameProgress, carried_division, 0, DIVISION_COUNT),
    FIELD_NUMBER(GameProgress, handovers, 0, MAX_SERIAL),
    FIELDS_END,
};

const Field raid_totals[TOTAL_COUNT] = {
    [TOTAL_GOLD] = TOTAL("gold", gold, MAX_TALLY),
    TOTAL("spent", spent, MAX_TALLY),
    TOTAL("items", item_serial, MAX_SERIAL),
    TOTAL("score", total.of[TALLY_SCORE], MAX_TALLY),
    TOTAL("earned", total.of[TALLY_GOLD], MAX_TALLY),
    TOTAL("ticks", total.of[TALLY_TICKS], MAX_TALLY),
    TOTAL("kills", total.of[TALLY_KILLS], MAX_TALLY),
    TOTAL("stones", total.of[TALLY_STONES], MAX_TALLY),
    TOTAL("bonuses", total.of[TALLY_BONUSES], MAX_TALLY),
    TOTAL("grazes", total.of[TALLY_GRAZES], MAX_TALLY),
    TOTAL("bosses", total.of[TALLY_BOSSES], MAX_TALLY),
};

void raid_equip(GameLoadout *loadout, const Progress *progress, int level_index) {
    const GameProgress *own = progress->own;
    const Weapon weapon = raid_ranks_owned(own, own->weapon) > 0 ? own->weapon : WEAPON_GUN;
    *loadout = (GameLoadout){
        .difficulty = own->difficulty,
        .weapon = weapon,
        .rank = raid_ranks_owned(own, weapon) - 1,
        .paint = own->paint,
        .toggles_fire = own->toggles_fire,
        .vip = own->vip,
        .bonus_card = own->bonus_card,
        .item = own->item,
        .item_serial = own->item_serial,
        .handover = own->handovers,
        .two_players = own->two_players,
        .practised = own->practised,
    };
    if (raid_run_continues_at(own, level_index)) {
        loadout->carried = own->carried;
    }
}

RaidStage raid_stage_reached(const Progress *progress) {
    const RaidStage reached = progress->own->reached;
    return reached == STAGE_ORBIT && progress->levels[STAGE_ORBIT].cleared ? STAGE_GLACIER : reached;
}

int raid_next_level(const Progress *progress, int level_index) {
    (void)progress;
    return level_index >= 0 && level_index < STAGE_COUNT - 1 ? level_index + 1 : -1;
}

static void note_bests(GameProgress *progress, const GameState *state) {
    const Tally run = raid_run_tally(state);
    for (int kind = 0; kind < TALLY_COUNT; kind++) {
        progress->best.of[kind] = run.of[kind] > progress->best.of[kind] ? run.of[kind] : progress->best.of[kind];
    }
    for (int kind = 0; kind < ENEMY_COUNT; kind++) {
        progress->met_enemies[kind] |= state->met_enemies[kind];
    }
    for (int kind = 0; kind < BOSS_COUNT; kind++) {
        progress->met_bosses[kind] |= state->met_bosses[kind];
    }
    progress->died_early |= state->status == STATUS_LOST && run.of[TALLY_TICKS] <= EARLY_DEATH_TICKS;
}

void raid_record(GameProgress *progress, const GameState *state, const GameLevel *level) {
    if (state->duel == DUEL_PRACTICE) {
        return;
    }
    const int next = state->status == STATUS_WON ? raid_next_level(NULL, level->index) : -1;
    note_bests(progress, state);
    progress->reached = (RaidStage)max_int((int)progress->reached, next);
    if (state->item_used && state->loadout.item_serial == progress->item_serial) {
        progress->item = ITEM_NONE;
    }
    if (state->loadout.handover != progress->handovers) {
        return;
    }
    progress->carried = next > 0 ? raid_run_tally(state) : (Tally){0};
    progress->carried_to = next > 0 ? (RaidStage)next : STAGE_SEA;
    progress->carried_division = 1 + raid_division(state->loadout.difficulty, state->loadout.two_players);
    if (state->status == STATUS_WON) {
        progress->handovers = (progress->handovers + 1) % MAX_SERIAL;
    }
}

void raid_reward(GameProgress *earned, const GameState *state, const GameLevel *level) {
    (void)level;
    if (state->duel != DUEL_PRACTICE) {
        earned->gold = state->tally.of[TALLY_GOLD];
        earned->total = state->tally;
    }
}

/* The ship holds one item. If each copy has bought its own since they parted, the other's is paid back. */
static void reconcile_item(GameProgress *joined, const GameProgress *leading, const GameProgress *other) {
    const bool leading_bought = joined->item_serial > other->item_serial;
    const bool other_bought = joined->item_serial > leading->item_serial;
    const Item own = leading_bought || (!other_bought && leading->item == other->item) ? leading->item : ITEM_NONE;
    const Item others = other_bought ? other->item : ITEM_NONE;
    joined->item = own != ITEM_NONE ? own : others;
    if (own != ITEM_NONE && others != ITEM_NONE) {
        raid_count(&joined->gold, raid_price(other, (Ware){WARE_ITEM, .which = (int)others}));
    }
}

void raid_reconcile(GameProgress *joined, const GameProgress *leading, const GameProgress *other) {
    const GameProgress *further = other->handovers > leading->handovers ? other : leading;
    joined->carried = further->carried;
    joined->carried_to = further->carried_to;
    joined->carried_division = further->carried_division;
    joined->two_players = leading->two_players;
    joined->reached = (RaidStage)max_int((int)leading->reached, (int)other->reached);
    joined->paint = leading->paint;
    joined->toggles_fire = leading->toggles_fire;
    reconcile_item(joined, leading, other);
}
