/* What gold buys. A ware names one exact thing, such as the laser's second rank, so asking for it twice buys it
 * once. */
#pragma once

#include "games/skyraid/rules/progress.h"

typedef enum { WARE_WEAPON, WARE_ITEM, WARE_PAINT, WARE_VIP, WARE_BONUS_CARD } WareKind;

typedef struct {
    WareKind kind;
    int which; /* the Weapon, Item or paint */
    int rank;  /* of a weapon, from 0 */
} Ware;

enum { PAINTS_IN_A_ROW = 6 };

/* With the VIP's discount. */
int64_t raid_price(const GameProgress *progress, Ware ware);
bool raid_owns(const GameProgress *progress, Ware ware);

/* Pays and delivers, or changes nothing and says why. A new weapon or paint is put to use at once. */
bool raid_buy(GameProgress *progress, Ware ware, Error *error);

/* Switches to a weapon or paint that is owned. */
void raid_select(GameProgress *progress, Ware ware);
