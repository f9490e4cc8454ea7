#include "games/skyraid/rules/store.h"

#include "games/skyraid/rules/scoring.h"
#include "games/skyraid/rules/tuning.h"

enum { VIP_PRICE = 50000, BONUS_CARD_PRICE = 120000 };

static const int weapon_prices[WEAPON_COUNT][RANK_COUNT] = {
    [WEAPON_GUN] = {0, 3000, 30000},
    [WEAPON_SHOTGUN] = {1000, 10000, 90000},
    [WEAPON_LASER] = {6000, 20000, 120000},
    [WEAPON_CANNON] = {14000, 40000, 180000},
};

static const int item_prices[ITEM_COUNT] = {
    [ITEM_BOMB] = 500,
    [ITEM_BONUS_CARD] = 800,
    [ITEM_INVINCIBILITY] = 1200,
    [ITEM_REVIVAL] = 2500,
};

static const int paint_row_prices[PAINT_COUNT / PAINTS_IN_A_ROW] = {0, 2000, 100000};

static int list_price(Ware ware) {
    switch (ware.kind) {
    case WARE_WEAPON:
        return weapon_prices[ware.which][ware.rank];
    case WARE_ITEM:
        return item_prices[ware.which];
    case WARE_PAINT:
        return paint_row_prices[ware.which / PAINTS_IN_A_ROW];
    case WARE_VIP:
        return VIP_PRICE;
    default:
        return BONUS_CARD_PRICE;
    }
}

int64_t raid_price(const GameProgress *progress, Ware ware) {
    return (int64_t)list_price(ware) * (100 - (progress->vip ? VIP_DISCOUNT_PERCENT : 0)) / 100;
}

bool raid_owns(const GameProgress *progress, Ware ware) {
    switch (ware.kind) {
    case WARE_WEAPON:
        return raid_ranks_owned(progress, (Weapon)ware.which) > ware.rank;
    case WARE_ITEM:
        return (int)progress->item == ware.which;
    case WARE_PAINT:
        return list_price(ware) == 0 || progress->paints[ware.which];
    case WARE_VIP:
        return progress->vip;
    default:
        return progress->bonus_card;
    }
}

void raid_select(GameProgress *progress, Ware ware) {
    if (ware.kind == WARE_WEAPON && raid_owns(progress, ware)) {
        progress->weapon = (Weapon)ware.which;
    } else if (ware.kind == WARE_PAINT && raid_owns(progress, ware)) {
        progress->paint = ware.which;
    }
}

static void deliver(GameProgress *progress, Ware ware) {
    switch (ware.kind) {
    case WARE_WEAPON:
        progress->ranks[ware.which] = ware.rank + 1;
        break;
    case WARE_ITEM:
        progress->item = (Item)ware.which;
        progress->item_serial = (progress->item_serial + 1) % MAX_SERIAL;
        break;
    case WARE_PAINT:
        progress->paints[ware.which] = true;
        break;
    case WARE_VIP:
        progress->vip = true;
        break;
    case WARE_BONUS_CARD:
        progress->bonus_card = true;
        break;
    }
    raid_select(progress, ware);
}

bool raid_buy(GameProgress *progress, Ware ware, Error *error) {
    const int64_t price = raid_price(progress, ware);
    if (raid_owns(progress, ware)) {
        return fail(error, "%s", tr("You have that already."));
    }
    if (ware.kind == WARE_ITEM && progress->item != ITEM_NONE) {
        return fail(error, "%s", tr("The ship holds one item. Use yours first."));
    }
    if (ware.kind == WARE_WEAPON && ware.rank > raid_ranks_owned(progress, (Weapon)ware.which)) {
        return fail(error, "%s", tr("Buy the rank before it first."));
    }
    if (progress->gold < price) {
        return fail(error, tr("Not enough gold: you need %s more."), phrase_of_count(price - progress->gold).text);
    }
    progress->gold -= price;
    raid_count(&progress->spent, price);
    deliver(progress, ware);
    return true;
}
