#include "games/skyraid/view/looks.h"

#include "games/skyraid/assets.h"
#include "media/drawing/palette.h"

/* clang-format off */
const EnemyLook raid_enemy_looks[ENEMY_COUNT] = {
    [ENEMY_DART] = {&skyraid_art_dart, COLOR_ORANGE, BEARING_UPRIGHT,
        .name = N_("Dart"), N_("Unarmed, but it never comes alone.")},
    [ENEMY_WEAVER] = {&skyraid_art_weaver, COLOR_PURPLE, BEARING_BANKS,
        .name = N_("Weaver"), N_("Snakes down the sky, taking aimed shots.")},
    [ENEMY_SWIFT] = {&skyraid_art_swift, COLOR_YELLOW, BEARING_AHEAD,
        .name = N_("Swift"), N_("Swoops in from the side and drops pellets.")},
    [ENEMY_GUNBOAT] = {&skyraid_art_gunboat, COLOR_YELLOW, BEARING_UPRIGHT,
        .name = N_("Hovercraft"), N_("Fires three at a time. You can fly right over it.")},
    [ENEMY_CHOPPER] = {&skyraid_art_chopper, COLOR_GREEN, BEARING_UPRIGHT,
        .name = N_("Chopper"), N_("Hovers and fires quick bursts. Keep moving.")},
    [ENEMY_BOMBER] = {&skyraid_art_bomber, COLOR_ORANGE, BEARING_UPRIGHT,
        .name = N_("Bomber"), N_("Slow and sturdy, with a gem in its hold.")},
    [ENEMY_HORNET] = {&skyraid_art_hornet, COLOR_YELLOW, BEARING_UPRIGHT,
        .name = N_("Hornet"), N_("Stops, trembles, then dives at where you were.")},
    [ENEMY_MOTH] = {&skyraid_art_moth, COLOR_TEAL, BEARING_FLAPS,
        .name = N_("Moth"), N_("Its green spores halve your damage.")},
    [ENEMY_SPINNER] = {&skyraid_art_spinner, COLOR_ORANGE, BEARING_SPINS,
        .name = N_("Spinner"), N_("Parks in mid-air and winds out a spiral.")},
    [ENEMY_SPIDER] = {&skyraid_art_spider, COLOR_PURPLE, BEARING_HOVERS,
        .name = N_("Spider"), N_("Its net holds you still. You can fire on.")},
    [ENEMY_SNIPER] = {&skyraid_art_sniper, COLOR_BLUE, BEARING_UPRIGHT,
        .name = N_("Sniper"), N_("Draws a thin line first. Get off it.")},
    [ENEMY_JAMMER] = {&skyraid_art_jammer, COLOR_BLUE, BEARING_HOVERS,
        .name = N_("Jammer"), N_("Its blue static reverses your controls.")},
    [ENEMY_MINE] = {&skyraid_art_mine, COLOR_RED, BEARING_HOVERS,
        .name = N_("Mine"), N_("Drifts toward you, and bursts into a ring.")},
    [ENEMY_CARRIER] = {&skyraid_art_carrier, COLOR_TEAL, BEARING_UPRIGHT,
        .name = N_("Carrier"), N_("Launches darts until you bring it down.")},
    [ENEMY_BLIMP] = {&skyraid_art_blimp, COLOR_YELLOW, BEARING_SIDE_ON,
        .name = N_("Supply Blimp"), N_("Always carries a bonus. Do not let it get away.")},
    [ENEMY_BOULDER] = {NULL, 0, BEARING_TUMBLES,
        .name = N_("Boulder"), N_("Breaks into three stones.")},
    [ENEMY_ROCK] = {NULL, 0, BEARING_TUMBLES,
        .name = N_("Stone"), N_("Small, hard, and worth a coin.")},
    [ENEMY_PATROL_BOAT] = {&skyraid_art_ground_patrol_boat, COLOR_RED, BEARING_SIDE_ON,
        .name = N_("Patrol Boat"), N_("Cruises across your path, firing twice at a time."), true},
    [ENEMY_TANK] = {&skyraid_art_ground_tank, COLOR_TEAL, BEARING_SIDE_ON,
        .name = N_("Tank"), N_("Crawls along, lobbing one big shell after another."), true},
    [ENEMY_BUNKER] = {&skyraid_art_ground_bunker, COLOR_HAZE, BEARING_UPRIGHT,
        .name = N_("Bunker"), N_("Fires to both sides of you. Hold still."), true},
    [ENEMY_ENGINE] = {&skyraid_art_ground_engine, COLOR_PURPLE, BEARING_SIDE_ON,
        .name = N_("Armoured Engine"), N_("Unarmed, and carries the payroll.")},
    [ENEMY_WAGON] = {&skyraid_art_ground_wagon, COLOR_PURPLE, BEARING_SIDE_ON,
        .name = N_("Gun Wagon"), N_("Always on time. Aim ahead of it."), true},
    [ENEMY_OUTPOST] = {&skyraid_art_ground_outpost, COLOR_BLUE, BEARING_UPRIGHT,
        .name = N_("Outpost"), N_("A bunker with a view. You can fly right over it."), true},
    [ENEMY_DECK_GUN] = {&skyraid_art_set_pieces_deck_gun, COLOR_RED, BEARING_AIMS,
        .name = N_("Deck Gun"), N_("A battleship has six. They take turns.")},
    [ENEMY_BRIDGE] = {&skyraid_art_set_pieces_bridge, COLOR_MIST, BEARING_UPRIGHT,
        .name = N_("Battleship's Bridge"), N_("Wakes up when its last gun falls silent.")},
    [ENEMY_KEG_BALLOON] = {&skyraid_art_set_pieces_keg_balloon, COLOR_YELLOW, BEARING_HOVERS,
        .name = N_("Powder Balloon"), N_("Its keg falls on whatever is behind you.")},
    [ENEMY_TORPEDO] = {&skyraid_art_ground_torpedo, COLOR_ORANGE, BEARING_AHEAD,
        .name = N_("Torpedo"), N_("It cannot hurt you. It is after the ferries.")},
    [ENEMY_PENGUIN] = {&skyraid_art_penguin, COLOR_BLUE, BEARING_BANKS,
        .name = N_("Rocket Penguin"), N_("Slides across the sky, and bounces off its sides.")},
    [ENEMY_ICICLE] = {&skyraid_art_icicle, COLOR_BLUE_LIGHT, BEARING_UPRIGHT,
        .name = N_("Icicle"), N_("Drops when you pass below it. Do not stay there.")},
    [ENEMY_SNOWCAT] = {&skyraid_art_ground_snowcat, COLOR_ORANGE, BEARING_SIDE_ON,
        .name = N_("Snowcat"), N_("Lays two tracks of fire. Stay between them."), true},
    [ENEMY_FLYTRAP] = {&skyraid_art_flytrap, COLOR_PURPLE, BEARING_HOVERS,
        .name = N_("Flytrap"), N_("Armoured while it is shut. Shoot when it gapes.")},
    [ENEMY_BOOMERANG] = {&skyraid_art_boomerang, COLOR_ORANGE, BEARING_SPINS,
        .name = N_("Boomerang"), N_("If you let it past, it comes back from behind.")},
    [ENEMY_IDOL] = {&skyraid_art_ground_idol, COLOR_YELLOW, BEARING_UPRIGHT,
        .name = N_("Idol"), N_("Its rings of fire bend as they spread.")},
    [ENEMY_PENDULUM] = {&skyraid_art_pendulum, COLOR_YELLOW, BEARING_BANKS,
        .name = N_("Pendulum"), N_("Catch it at the end of its swing.")},
    [ENEMY_ALARM] = {&skyraid_art_alarm, COLOR_RED, BEARING_HOVERS,
        .name = N_("Alarm Clock"), N_("Shoot it before it rings. You have three seconds.")},
    [ENEMY_METRONOME] = {&skyraid_art_ground_metronome, COLOR_PURPLE, BEARING_UPRIGHT,
        .name = N_("Metronome"), N_("Sweeps the floor from side to side, in strict time.")},
};

const BossLook raid_boss_looks[BOSS_COUNT] = {
    [BOSS_PELICAN] = {&skyraid_art_bosses_pelican, &skyraid_art_bosses_gun_steel, COLOR_BLUE, 0,
        {{&skyraid_art_rotor, {126, -18}, .in_front = true}},
        N_("Pelican"), N_("It used to carry the mail. It still delivers.")},
    [BOSS_CRAB] = {&skyraid_art_bosses_crab, &skyraid_art_bosses_gun_claw, COLOR_RED, 22,
        {{&skyraid_art_bosses_crab_legs, {92, 0}, {-59, 6}, -0.1f, 0.14f, 0.09f, false}},
        N_("Admiral Crab"), N_("A harbour crane that has promoted itself. When the tide comes in, find the gap.")},
    [BOSS_SCARAB] = {&skyraid_art_bosses_scarab, &skyraid_art_bosses_gun_gold, COLOR_TEAL, 10,
        {{&skyraid_art_bosses_scarab_wing, {44, -30}, {-68, -5}, -0.35f, 0.22f, 0.7f, false}},
        N_("Scarab"), N_("A quarry digger that rolls its work at you.")},
    [BOSS_PYRAMID] = {&skyraid_art_bosses_pyramid, &skyraid_art_bosses_gun_sun, COLOR_YELLOW, 0, {{0}},
        N_("The Sun King"), N_("A solar power station with ideas above itself. Stand between its rays.")},
    [BOSS_OWL] = {&skyraid_art_bosses_owl, &skyraid_art_bosses_gun_steel, COLOR_WOOD, 12,
        {{&skyraid_art_rotor, {84, -24}, .in_front = true}},
        N_("Night Owl"), N_("The traffic helicopter. Stay between its searchlights.")},
    [BOSS_WIDOW] = {&skyraid_art_bosses_widow, &skyraid_art_bosses_gun_gold, COLOR_TEAL, 11,
        {{&skyraid_art_bosses_widow_legs, {44, 20}, {-77, 55}, -0.12f, 0.1f, 0.06f, false}},
        N_("Neon Widow"), N_("She ran the telephone exchange, and now the whole city is her web.")},
    [BOSS_MANTA] = {&skyraid_art_bosses_manta, &skyraid_art_bosses_gun_coil, COLOR_BLUE, 0,
        {{&skyraid_art_bosses_manta_wing, {26, -2}, {-77, 7}, 0, 0.2f, 0.06f, false}},
        N_("Storm Manta"), N_("A weather drone. The forecast is mines.")},
    [BOSS_THUNDERBIRD] = {&skyraid_art_bosses_thunderbird, &skyraid_art_bosses_gun_coil, COLOR_BLUE, 0,
        {{&skyraid_art_bosses_thunderbird_wing, {30, 0}, {-116, 7}, 0, 0.15f, 0.05f, false}},
        N_("Stormwing"), N_("It has swallowed the power grid. Its lightning strikes where you last stood.")},
    [BOSS_WATCHER] = {&skyraid_art_bosses_watcher, &skyraid_art_bosses_gun_steel, COLOR_MIST, 0,
        {{&skyraid_art_bosses_watcher_panel, {52, 0}, {-82, 0}, 0, 0.16f, 0.025f, false}},
        N_("The Watcher"), N_("A television satellite that has started watching back.")},
    [BOSS_MILLENNIUM] = {&skyraid_art_bosses_millennium, &skyraid_art_bosses_gun_gold, COLOR_GREEN, 13,
        {{&skyraid_art_bosses_millennium_legs, {88, -14}, {-67, 28}, 0.25f, 0.13f, 0.07f, false},
         {&skyraid_art_bosses_clock_hand, {0, 0}, .rate = 0.035f, .in_front = true}},
        N_("The Millennium Bug"), N_("Two digits short of a year, and furious about it.")},
    [BOSS_WALRUS] = {&skyraid_art_bosses_walrus, &skyraid_art_bosses_gun_frost, COLOR_RED, 12,
        {{&skyraid_art_bosses_walrus_flipper, {72, -22}, {-52, 0}, -0.15f, 0.25f, 0.08f, false}},
        N_("Captain Walrus"), N_("An icebreaker with no small talk. Step aside from its bow wave.")},
    [BOSS_MAMMOTH] = {&skyraid_art_bosses_mammoth, &skyraid_art_bosses_gun_frost, COLOR_BLUE_LIGHT, 11,
        {{&skyraid_art_bosses_mammoth_ear, {62, -44}, {-66, 0}, -0.1f, 0.14f, 0.05f, false}},
        N_("Frost Mammoth"), N_("The snow machine from a ski resort. No two of its flakes are alike, and all of them hurt.")},
    [BOSS_CHAMELEON] = {&skyraid_art_bosses_chameleon, &skyraid_art_bosses_gun_bud, COLOR_ORANGE, 12,
        {{&skyraid_art_bosses_chameleon_coil, {66, -30}, {-60, 8}, -0.2f, 0.22f, 0.05f, false}},
        N_("Chameleon"), N_("A wildlife camera that has gone native. Mind its tongue.")},
    [BOSS_ORCHID] = {&skyraid_art_bosses_orchid, &skyraid_art_bosses_gun_bud, COLOR_GREEN, 11,
        {{&skyraid_art_bosses_orchid_leaf, {60, -30}, {-84, 0}, -0.4f, 0.13f, 0.04f, false}},
        N_("Queen Orchid"), N_("A greenhouse timer for which it is always spring. Slip between the petals.")},
    [BOSS_FROG] = {&skyraid_art_bosses_frog, &skyraid_art_bosses_gun_cog, COLOR_GREEN, 13,
        {{&skyraid_art_bosses_frog_leg, {66, 0}, {-62, -14}, -0.1f, 0.25f, 0.09f, false}},
        N_("Leap Frog"), N_("Three small hops and a big one, like the years.")},
    [BOSS_CUCKOO] = {&skyraid_art_bosses_cuckoo, &skyraid_art_bosses_gun_cog, COLOR_YELLOW, 9,
        {{&skyraid_art_bosses_cuckoo_wing, {72, -24}, {-78, 12}, -0.05f, 0.2f, 0.055f, false}},
        N_("The Cuckoo"), N_("It hatched from the Bug's egg. When it stops time, look where each bullet points.")},
};

const StoneLook raid_stone_looks[STAGE_COUNT] = {
    [STAGE_SEA] = {{&skyraid_art_stones_sea_boulder}, {&skyraid_art_stones_sea_rock}, HEX(0xb8584c), true},
    [STAGE_DESERT] = {{&skyraid_art_stones_desert_boulder}, {&skyraid_art_stones_desert_rock}, HEX(0x6a5a9c), true},
    [STAGE_CITY] = {{&skyraid_art_stones_city_boulder}, {&skyraid_art_stones_city_rock}, COLOR_MIST, false},
    [STAGE_STORM] = {{&skyraid_art_stones_storm_boulder}, {&skyraid_art_stones_storm_rock}, COLOR_BLUE_LIGHT, false},
    [STAGE_ORBIT] = {
        {&skyraid_art_stones_orbit_boulder, &skyraid_art_stones_orbit_boulder_icy,
         &skyraid_art_stones_orbit_boulder_molten},
        {&skyraid_art_stones_orbit_rock, &skyraid_art_stones_orbit_rock_icy, &skyraid_art_stones_orbit_rock_molten},
        HEX(0x907498), false},
    [STAGE_GLACIER] = {{&skyraid_art_stones_orbit_boulder_icy}, {&skyraid_art_stones_orbit_rock_icy}, COLOR_BLUE_LIGHT, false},
    [STAGE_JUNGLE] = {{&skyraid_art_stones_jungle_boulder}, {&skyraid_art_stones_jungle_rock}, COLOR_WOOD_SHADE, false},
    [STAGE_CLOCKWORKS] = {{&skyraid_art_stones_clockworks_boulder}, {&skyraid_art_stones_clockworks_rock}, COLOR_MIST, false},
};

#define SHIP_ART(ship, roll) {&skyraid_art_ships_##ship##_##roll##_paint, &skyraid_art_ships_##ship##_##roll##_trim}
#define SHIP_ROLLS(ship) {SHIP_ART(ship, level), SHIP_ART(ship, tilted), SHIP_ART(ship, banked)}

const ShipLook raid_ship_looks[WEAPON_COUNT] = {
    [WEAPON_GUN] = {SHIP_ROLLS(gun),
        N_("Kestrel"), N_("Built in 1962. Its only clock is the one on your wrist."),
        N_("Basic Gun"), N_("Fast, straight shots that never need a rest.")},
    [WEAPON_SHOTGUN] = {SHIP_ROLLS(shotgun),
        N_("Thistle"), N_("A crop sprayer, until someone changed the nozzles."),
        N_("Shotgun"), N_("A wide fan of pellets. Fierce up close.")},
    [WEAPON_LASER] = {SHIP_ROLLS(laser),
        N_("Prism"), N_("Made from four hundred CD players."),
        N_("Laser"), N_("Pierces everything for up to 8 seconds; recharges in 4.")},
    [WEAPON_CANNON] = {SHIP_ROLLS(cannon),
        N_("Anvil"), N_("A cannon with just enough aeroplane around it."),
        N_("Cannon"), N_("Slow shells whose blast hits everything nearby.")},
};

const BadgeLook raid_effect_looks[EFFECT_COUNT] = {
    [EFFECT_GOLDEN] = {&skyraid_art_badge_golden, COLOR_YELLOW, N_("Golden body"), N_("Cannot be hurt or move")},
    [EFFECT_HASTE] = {&skyraid_art_badge_haste, COLOR_TEAL_LIGHT, N_("Haste"), N_("Flies faster")},
    [EFFECT_WEAKNESS] = {&skyraid_art_badge_weakness, COLOR_GREEN_LIGHT, N_("Weakness"), N_("Half damage")},
    [EFFECT_BOUND] = {&skyraid_art_badge_bound, COLOR_MIST, N_("Bound"), N_("Can fire but not move")},
    [EFFECT_REVERSED] = {&skyraid_art_badge_reversed, COLOR_PURPLE_LIGHT, N_("Reversed"), N_("Controls are swapped")},
    [EFFECT_INVINCIBLE] = {&skyraid_art_badge_invincible, COLOR_PINK_LIGHT, N_("Invincible"), NULL},
    [EFFECT_BONUS_CARD] = {&skyraid_art_badge_bonus_card, COLOR_ORANGE_LIGHT, N_("Bonus card"), NULL},
};

const BadgeLook raid_item_looks[ITEM_COUNT] = {
    [ITEM_BOMB] = {&skyraid_art_badge_bomb, COLOR_RED_LIGHT,
        N_("Bomb"), N_("Item: clears every bullet and damages everything in sight.")},
    [ITEM_BONUS_CARD] = {&skyraid_art_badge_bonus_card, COLOR_ORANGE_LIGHT,
        N_("Bonus card"), N_("Item: doubles gold and score for 30 seconds.")},
    [ITEM_INVINCIBILITY] = {&skyraid_art_badge_invincible, COLOR_PINK_LIGHT,
        N_("Invincibility"), N_("Item: nothing can hurt you for 10 seconds.")},
    [ITEM_REVIVAL] = {&skyraid_art_badge_revival, COLOR_GREEN_LIGHT,
        N_("Revival"), N_("Item: one more life. It uses itself if you lose your last.")},
};

const BadgeLook raid_pickup_looks[PICKUP_COUNT] = {
    [PICKUP_COIN] = {&skyraid_art_coin, COLOR_YELLOW, N_("Coin"), NULL},
    [PICKUP_GEM] = {&skyraid_art_gem, COLOR_TEAL_LIGHT, N_("Gem"), NULL},
    [PICKUP_BARRIER] = {&skyraid_art_badge_barrier, COLOR_BLUE_LIGHT, N_("Barrier"), NULL},
    [PICKUP_HASTE] = {&skyraid_art_badge_haste, COLOR_TEAL_LIGHT, N_("Haste"), NULL},
    [PICKUP_GOLDEN] = {&skyraid_art_badge_golden, COLOR_YELLOW, N_("Golden body"), NULL},
    [PICKUP_JINX] = {&skyraid_art_badge_reversed, COLOR_PURPLE_LIGHT, N_("Jinx"), NULL},
    [PICKUP_POWER] = {&skyraid_art_badge_power, COLOR_GREEN_LIGHT, N_("Power-up"), NULL},
};

const PaintLook raid_paints[PAINT_COUNT] = {
    {HEX(0xff5954), N_("Red")},            {COLOR_ORANGE, N_("Orange")},         {COLOR_YELLOW, N_("Yellow")},
    {COLOR_GREEN, N_("Green")},            {COLOR_BLUE, N_("Blue")},             {COLOR_PURPLE, N_("Purple")},
    {COLOR_PINK, N_("Pink")},              {COLOR_ORANGE_LIGHT, N_("Peach")},    {COLOR_GREEN_LIGHT, N_("Lime")},
    {COLOR_TEAL, N_("Teal")},              {COLOR_BLUE_LIGHT, N_("Sky blue")},   {COLOR_PURPLE_LIGHT, N_("Lilac")},
    {COLOR_RED_SHADE, N_("Crimson")},      {COLOR_WOOD, N_("Bronze")},           {COLOR_GREEN_SHADE, N_("Jade")},
    {COLOR_BLUE_SHADE, N_("Navy")},        {COLOR_DUSK, N_("Midnight")},         {COLOR_WHITE, N_("Pearl")},
};
/* clang-format on */

const Asset *raid_enemy_art(EnemyKind kind, RaidStage stage, int variety) {
    if (raid_enemy_looks[kind].art) {
        return raid_enemy_looks[kind].art;
    }
    const Asset *const *stones =
        kind == ENEMY_BOULDER ? raid_stone_looks[stage].boulders : raid_stone_looks[stage].rocks;
    const Asset *chosen = stones[wrap_int(variety, STONE_VARIETIES)];
    return chosen ? chosen : stones[0];
}

const char *const raid_difficulty_labels[DIFFICULTY_COUNT + 1] = {N_("Normal"), N_("Hard"), N_("Easy"), NULL};
