import { TIES_RULING } from "../../../dice/roll/ties.js";

const SHIFTS = "All shifts are added up first, and the die then stops at the end of the ladder.";
const SCREENS_WITH_ECM =
  "With ECM, screens add to the hull die alone, as in Cantwell's playtest notes. His post also allows adding them to the better of the two dice.";
const BAND_EDGE = "A range exactly on a band's edge is in the nearer band.";
const DEALING =
  "For several salvos, batteries are dealt most dice first, each to the salvo with the fewest dice so far. Spare fire controls go to the first salvo.";
const DEALING_TIES =
  "Between batteries with equally many dice, the weapon with the longer reach is dealt first, and then the one whose major hit can do more.";
const TORPEDO_SALVO =
  "Torpedoes form a salvo of their own. Beside beams it takes one fire control; alone it takes them all.";
const DECLARING =
  "A ship declares all its salvos before it rolls any. With one fire control it fires beams or torpedoes, whichever has the higher mean damage, overkill included, and beams on a tie.";
const TORPEDO_TARGET =
  "Beside beams, the torpedo salvo goes at the first target that has no other salvo under `split`, or else at the first, and wherever it adds most under `best`. With no beams in reach it goes at the first target.";
const PLAYERS = "Order of fire, targeting, doctrine and pilots are our model of players, not rules.";
const RANKING =
  "A fleet is ranked once, before the battle, by each ship's firepower when undamaged and at its best range, then by its boxes, its screens, its firepower from the longest range down, its fire controls and its thrust. That rank is the `strongest` order of fire, and breaks ties in targeting.";
const ALWAYS_FIRES =
  "A ship fires whenever it can, but for point defence and shrouds. No side withdraws a ship on purpose, unless its fleet breaks.";
const ONE_DESIGN =
  "A fleet is all of one design. Its break-even is read off a curve between the two whole numbers of ships either side of an even fight, with a draw as half a win.";

/** The rulings that hold under the Fleet Book too. */
export const SHARED_RULINGS = {
  salvo: [BAND_EDGE, TORPEDO_SALVO],
  battle: [DEALING, DEALING_TIES, DECLARING, TORPEDO_TARGET, PLAYERS, RANKING, ALWAYS_FIRES],
  exploit: [ONE_DESIGN],
};

/** The rulings on a salvo that a salvo formula settles for itself. */
export const LEFT_TO_A_FORMULA = [TIES_RULING, SHIFTS, SCREENS_WITH_ECM];

/**
 * Our choices where the sources are silent or ambiguous. Reports list the ones that they use, and `scripts/rulings.js`
 * writes them all into the manual.
 */
export const RULINGS = {
  salvo: [
    TIES_RULING,
    SHIFTS,
    BAND_EDGE,
    "Minbari ECM is a d8. The Narn, Centauri and Vorlon race dice are our own suggestions.",
    DEALING,
    DEALING_TIES,
    SCREENS_WITH_ECM,
    TORPEDO_SALVO,
  ],
  battle: [
    "Boxes are half the mass, rounded up.",
    "Several damage rows filled at once give one threshold check each, in order. A row with no boxes gives none.",
    DECLARING,
    TORPEDO_TARGET,
    PLAYERS,
    RANKING,
    ALWAYS_FIRES,
  ],
  formula: [
    "A salvo formula is read once for each group of weapon dice that it cannot tell apart, and the damage is added up. A throw that depends on `dice` or `beam` is made for each group, and any other once for the salvo. A salvo whose answer would depend on those groups is refused.",
  ],
  total: [
    "A total formula is read once for each salvo, even one that misses, and throws dice of its own. Torpedoes that form a salvo of their own have their own total.",
  ],
  totalAndArmour: [
    "A total formula leaves the penetrating damage as it was, but never above the new total. The salvo then meets armour all at once.",
  ],
  byBand: ["In a deal, a weapon whose major hit differs by band counts the most that it can do in any band."],
  faces: [
    "Any face that can do damage is a hit. In a deal, a weapon's best face against no screens counts as its major hit.",
  ],
  shots: [
    "A weapon with limited shots is never saved for a better range or target: it fires whenever an unlimited one would.",
    "Each weapon counts its own shots. It spends one for each salvo that it is declared in, even if it misses, cannot hurt the target, or finds it already destroyed.",
    "Until its last shot a weapon counts in full for firepower, rank and pilots. After that it counts for nothing, and makes no checks.",
    "A ship with no shots left stays in the battle as a target. A fighter with nothing left to fire withdraws, even if its last shot has won the fight.",
  ],
  simultaneous: [
    "Under simultaneous fire, ships declare in their order of fire, and `best` allows for the fire that its side has declared. It puts last any target where that would cut the worth of its own full salvo by over a tenth, the most cut last of all.",
  ],
  line: [
    "Under line movement all ships are at one range, in each other's fore arc. It gives nothing for points spent on thrust or arcs.",
  ],
  manoeuvre: [
    'The sides start in line abreast, 2" between units, heading at each other at speed 6. On a table they start 6" in from its short ends. Each trial varies the distance and the sideways offset by up to 3".',
    "The strongest ships stand in the middle of the line. Sister ships stand in rank from the left, so a tie in targeting goes to the leftmost. A fleet that is too wide for the table forms more ranks.",
    "On a table with edges, a side that has a ship with no drive starts halted, unless it is given a speed.",
    "A ship that ends a move outside the table has withdrawn, and counts as lost. A side with nothing left on the table loses.",
    "On an open table an escape is a stalemate. The battle ends once all enemies are over twice the longest weapon's range apart and drawing away, with none chasing faster than its quarry flees.",
    "At range 0 each unit is in the other's fore arc. A bearing on an arc's edge is in the arc nearer the bow.",
    "When targets lie at different ranges or in different arcs, each battery is dealt only to a salvo whose target it can reach.",
  ],
  cinematic: [
    "The way that a turn and a move are split in halves, and the set-up, are taken from the fan edition Continuum alone.",
    "Under cinematic movement a ship that changes neither speed nor course is coasting, even if it is halted.",
    "Murray's fighters have no cinematic rules, so under that movement they fly as ships of their thrust do.",
  ],
  vector: [
    "Rotating costs one thruster point for each clock point, but for Fleet Book ships.",
    "A fighter has its full thrust for the main drive alone. Once it uses a thruster, drive and thrusters together may total half its thrust, or all of it if it is agile.",
    "A unit that applies no thrust keeps drifting and may turn to any facing, with or without a working drive. It earns the coasting shift only if its facing stays as it was.",
  ],
  price: [
    "In a price list or a design search, `pilot: best` always flies its usual style, since a tournament for each of thousands of pairings would take too long.",
    "A fair price is the one at which mixed fleets of equal points come nearest to an even fight. A draw counts as half a win.",
    "A fleet is drawn at random from two to four classes, or from one to four when no more are priced, to within about a tenth of the budget.",
    "In a price list, a weapon's price is what one more is worth on every ship of a fleet, with its usual arcs. It takes no mass, so the price also covers the hull that would carry it.",
    "In a fit of parts, a weapon takes its mass, and the hull is paid for apart. FTL costs only the room that it takes, since no battle values it.",
    "An upgrade is priced for a whole fleet, against a fleet with the first value of its list. Each list is priced apart, and multipliers are taken to combine.",
  ],
  exploit: [
    "A legal design is armed, fits its mass, is bought 1 to 100 times by the budget, and has at most three extra fire controls. It has no ADAF, PDAF only against fighters or fighter groups, and groups of its own only if it is a capital ship.",
    "Under line movement a design has the least thrust and the cheapest arcs. With manoeuvre it may have two or four more thrust, and one, two or three arcs.",
    ONE_DESIGN,
  ],
  fighter: [
    "A fighter makes one check for each battery that damaged it. Every system rolls that many dice, and is lost if any shows 6. A torpedo hit counts as an A.",
    "In a battle, a fighter that can no longer fire withdraws and counts as lost. A salvo's `p_kill` counts only filled boxes and lost pilots.",
    "The torpedo ability gives one shot. A fighter with no other weapon then withdraws, even if the shot has won the fight.",
    "Interceptor and attack move one beam die a turn, chosen after the roll: the +1 where it adds most damage and the -1 where it removes most. Between equals, it goes where it adds or removes the larger check. With several salvos in a battle, it is a die of those at the first target.",
  ],
};

export const CREDITS =
  "Full Thrust FMA is by BJ Cantwell, and Vectored Thrust by Stuart Murray. Full Thrust is by Ground Zero Games.";
