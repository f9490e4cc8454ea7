/* The built-in levels in their order: LEVEL(world, file, name, title, a line about it for the map). This list has no
 * include guard, because campaign.h and campaign.c each make their own table of it. */
/* clang-format off */

/* The meadow. */
LEVEL(MEADOW, hut, "hut", N_("The Hut"),
      N_("Knock the hut down on its owner."))
LEVEL(MEADOW, watchtower, "watchtower", N_("Watchtower"),
      N_("Fell the tower across the shed behind it."))
LEVEL(MEADOW, dominoes, "dominoes", N_("Dominoes"),
      N_("The pigs hide under a ledge, but one plank leads to another."))
LEVEL(MEADOW, stockade, "stockade", N_("Stockade"),
      N_("Dart goes through wood, wall after wall."))
LEVEL(MEADOW, bank_shot, "bank-shot", N_("Bank Shot"),
      N_("No straight shot reaches the yard. Bounce off the cliff."))
LEVEL(MEADOW, boulder, "boulder", N_("Boulder"),
      N_("Nudge the boulder over the brow, and it rolls into the den."))
LEVEL(MEADOW, galleon, "galleon", N_("Galleon"),
      N_("The powder is in the hold, behind the hull."))
LEVEL(MEADOW, scales, "scales", N_("The Scales"),
      N_("Everything hangs on one balance. Tip it."))
LEVEL(MEADOW, treehouse, "treehouse", N_("Treehouse"),
      N_("Three branches, and the trunk hides the lowest."))
LEVEL(MEADOW, bridge, "bridge", N_("The Bridge"),
      N_("Break the deck, and its load lands on those beneath."))
LEVEL(MEADOW, barn, "barn", N_("Powder Barn"),
      N_("One crate of TNT in the loft brings the whole barn down."))
LEVEL(MEADOW, fort, "fort", N_("Timber Fort"),
      N_("Two towers and a keep, with the chief sitting on the powder."))

/* The glacier. */
LEVEL(GLACIER, igloo, "igloo", N_("Igloos"),
      N_("Trio shatters ice, three blocks at a time."))
LEVEL(GLACIER, sledge, "sledge", N_("The Sledge"),
      N_("It stands on rollers at the top of the drop."))
LEVEL(GLACIER, crevasses, "crevasses", N_("Crevasses"),
      N_("Dotty's eggs fall straight down, however deep the crack."))
LEVEL(GLACIER, icebreaker, "icebreaker", N_("Icebreaker"),
      N_("The funnel is the way down to the boiler."))
LEVEL(GLACIER, ledges, "ledges", N_("Three Ledges"),
      N_("Split early, and one bird reaches more than one ledge."))
LEVEL(GLACIER, avalanche, "avalanche", N_("Avalanche"),
      N_("A shelf of rocks rests on props of ice."))
LEVEL(GLACIER, ricochet, "ricochet", N_("Ricochet"),
      N_("Glance off the overhang to get behind the wall."))
LEVEL(GLACIER, lighthouse, "lighthouse", N_("Lighthouse"),
      N_("Bring the lamp down on the keeper's house."))
LEVEL(GLACIER, ski_jump, "ski-jump", N_("Ski Jump"),
      N_("Send the stone down the run, and it jumps into the cave."))
LEVEL(GLACIER, chimney, "chimney", N_("The Chimney"),
      N_("An egg down the chimney finds the stove."))
LEVEL(GLACIER, snowman, "snowman", N_("Snowman"),
      N_("He is top-heavy, and his friend stands close behind."))
LEVEL(GLACIER, palace, "palace", N_("Ice Palace"),
      N_("Three floors of ice, and each holds up the next."))

/* The quarry. */
LEVEL(QUARRY, bunker, "bunker", N_("Bunker"),
      N_("Hoot breaks stone that no other bird would."))
LEVEL(QUARRY, pyramid, "pyramid", N_("Pyramid"),
      N_("The chief lies in the middle, under every course of stone."))
LEVEL(QUARRY, henge, "henge", N_("Stone Circle"),
      N_("Each lintel is a hammer over a pig."))
LEVEL(QUARRY, crane, "crane", N_("The Crane"),
      N_("The jib holds its load right over the site office."))
LEVEL(QUARRY, smokestack, "smokestack", N_("Smokestack"),
      N_("Fell the stack along the row of workshops."))
LEVEL(QUARRY, train, "train", N_("Ore Train"),
      N_("Engine, tender and wagon, each on its own wheels."))
LEVEL(QUARRY, aqueduct, "aqueduct", N_("Aqueduct"),
      N_("Two tiers of arches share their piers."))
LEVEL(QUARRY, buried, "buried", N_("Buried Charge"),
      N_("A narrow shaft leads to the charge under the village."))
LEVEL(QUARRY, keystone, "keystone", N_("Keystone"),
      N_("Tons of stone stand on one block of ice."))
LEVEL(QUARRY, mine_cart, "mine-cart", N_("Mine Cart"),
      N_("Send the cart of powder down the track into the mine."))
LEVEL(QUARRY, fuse, "fuse", N_("The Long Fuse"),
      N_("Light the near end, and the crates carry it through the hill."))
LEVEL(QUARRY, citadel, "citadel", N_("Citadel"),
      N_("Two towers and a keep, and a job for every bird."))

/* The harbour. */
LEVEL(HARBOUR, jetty, "jetty", N_("Pigs Can't Swim"),
      N_("Take the legs from under their jetty."))
LEVEL(HARBOUR, skimmers, "skimmers", N_("Ducks and Drakes"),
      N_("A fast, flat bird skips over water, right into the cave."))
LEVEL(HARBOUR, longship, "longship", N_("Longship"),
      N_("Helmets do not float. Snap the mast, and its load goes through the hull."))
LEVEL(HARBOUR, updraught, "updraught", N_("Updraught"),
      N_("Fly low over the fan, and it throws you up through the floor."))
LEVEL(HARBOUR, fireship, "fireship", N_("Fireship"),
      N_("Cut her down, and the wind takes her powder to the fort."))
LEVEL(HARBOUR, sender, "sender", N_("Return to Sender"),
      N_("They are right under your feet. The trampoline knows the way."))
LEVEL(HARBOUR, skittles, "skittles", N_("Skittles"),
      N_("One nudge, two bounces, four pins."))
LEVEL(HARBOUR, ironclads, "ironclads", N_("Ironclads"),
      N_("Iron above, but only planks below. Dive under them, and puff up."))
LEVEL(HARBOUR, big_wave, "big-wave", N_("Making Waves"),
      N_("Drop the millstone in the harbour, and the wave does the rest."))
LEVEL(HARBOUR, hover, "hover", N_("Hot Air"),
      N_("Only the wind holds them up. Shove them out of it."))
LEVEL(HARBOUR, lightship, "lightship", N_("Lightship"),
      N_("Only the ballast keeps her upright, and it hangs by a rope."))
LEVEL(HARBOUR, flagship, "flagship", N_("The Flagship"),
      N_("The Captain blows birds away, but not once he is in the sea."))

/* The fairground. */
LEVEL(FAIRGROUND, coconut_shy, "coconut-shy", N_("Coconut Shy"),
      N_("A bird cuts every rope in its path, and flies on."))
LEVEL(FAIRGROUND, wrecking_ball, "wrecking-ball", N_("Wrecking Ball"),
      N_("A chain holds whatever hits it. The rope does not."))
LEVEL(FAIRGROUND, cannonball, "cannonball", N_("Flying Pig"),
      N_("Drop the weight on the seesaw, and the act begins."))
LEVEL(FAIRGROUND, balloons, "balloons", N_("Airship"),
      N_("Pop all three at once, and the airship drops like a stone."))
LEVEL(FAIRGROUND, coaster, "coaster", N_("Roller Coaster"),
      N_("Look behind you: one rope holds the cars at the top."))
LEVEL(FAIRGROUND, mallets, "mallets", N_("Whack-a-Pig"),
      N_("A bull's-eye starts a motor, whatever hits it."))
LEVEL(FAIRGROUND, ghost_train, "ghost-train", N_("Ghost Train"),
      N_("The bridge first, and then the train."))
LEVEL(FAIRGROUND, air_mail, "air-mail", N_("Air Mail"),
      N_("Set a parcel free, and the roof steers it."))
LEVEL(FAIRGROUND, big_wheel, "big-wheel", N_("Big Wheel"),
      N_("Each bull's-eye is half a turn. Mind your heads at the top."))
LEVEL(FAIRGROUND, last_straw, "last-straw", N_("The Last Straw"),
      N_("Thin ropes bear the acrobats, but not one ball more."))
LEVEL(FAIRGROUND, contraption, "contraption", N_("The Contraption"),
      N_("It all begins with one balloon."))
LEVEL(FAIRGROUND, big_top, "big-top", N_("The Big Top"),
      N_("Hurt the Ringmaster, and he moves on. A machine waits at each stop."))

/* The moons. */
LEVEL(MOONS, far_side, "far-side", N_("The Far Side"),
      N_("Graze the ring, and the moon swings you round behind."))
LEVEL(MOONS, sundial, "sundial", N_("Sundials"),
      N_("One push sends the dominoes round the world."))
LEVEL(MOONS, attraction, "attraction", N_("Attraction"),
      N_("No bird gets into the cave, but Maggie's pull does."))
LEVEL(MOONS, falling_up, "falling-up", N_("Falling Up"),
      N_("Cut the ropes, and the iron falls toward the moon."))
LEVEL(MOONS, back_door, "back-door", N_("Back Door"),
      N_("The walls throw a bird back, and the house is open behind."))
LEVEL(MOONS, skipping_stone, "skipping-stone", N_("Skipping Stone"),
      N_("Skim under the big moon, and one bird cuts all three ropes."))
LEVEL(MOONS, tug_of_war, "tug-of-war", N_("Tug of War"),
      N_("The powder floats where two moons pull equally."))
LEVEL(MOONS, marble_run, "marble-run", N_("Marble Run"),
      N_("Set the marble free, and it calls on every floor."))
LEVEL(MOONS, meteor, "meteor", N_("Meteor Shower"),
      N_("Send the stones down the chute and into orbit."))
LEVEL(MOONS, heist, "heist", N_("The Heist"),
      N_("Steal the moon's boulders, and drop them down the funnel."))
LEVEL(MOONS, pinball, "pinball", N_("Pinball"),
      N_("Both bull's-eyes with one bird, by way of the ceiling."))
LEVEL(MOONS, emperor, "emperor", N_("The Emperor"),
      N_("Hurt him and he beams away, to one throne after another."))

/* A golden egg opens each of the rest, and no win does: BONUS_LEVEL takes the same words. */

/* The harbour's. */
BONUS_LEVEL(HARBOUR, bath_time, "bath-time", N_("Bath Time"),
            N_("Everybody in, and the duck is full of powder."))

/* The fairground's. */
BONUS_LEVEL(FAIRGROUND, jackpot, "jackpot", N_("Jackpot"),
      N_("Open the hopper, and everything pays out."))

/* The moons'. */
BONUS_LEVEL(MOONS, supernova, "supernova", N_("Supernova"),
      N_("Drop the comet into the star."))
