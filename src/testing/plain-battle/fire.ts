// What a salvo does. A salvo is { ship, weapons, firecons }: all beams or all torpedoes, and all in reach.
// A ruleset throws the dice that a salvo shares, then scores each weapon die. Its odds come from the same two steps.
import { addChance, everyThrow, NO_DAMAGE, oddsOf, plus, total } from "./dice.js";

const LADDER = [4, 6, 8, 10, 12];
const CREW_DICE = { green: 6, regular: 8, veteran: 10 };
const HULL_DICE = { escort: 10, cruiser: 8, capital: 6 };
const TORPEDO_DICE = [12, 10, 8, 6];
const TORPEDO_HITS_ON = [3, 4, 5, 6];
const CLASSIC_BEAM_DAMAGE = [
  [0, 0, 0, 1, 1, 2],
  [0, 0, 0, 0, 1, 2],
  [0, 0, 0, 0, 1, 1],
  [0, 0, 0, 0, 0, 1],
];

const stepUp = (die, steps) => LADDER[Math.min(LADDER.indexOf(die) + steps, LADDER.length - 1)];
const bandOf = (weapon, range) => Math.max(0, Math.ceil(range / weapon.band) - 1);

export const RULES = {
  fma: {
    shared({ ship, weapons, firecons }, target, roll) {
      const crew = roll(stepUp(CREW_DICE[ship.crew], firecons - 1));
      const hull = roll(stepUp(HULL_DICE[target.hull], target.coasting ? 1 : 0));
      const screens = weapons[0].isTorpedo ? 0 : target.screens;
      return { crew, score: Math.max(hull + screens, target.ecm ? roll(target.ecm) : 0) };
    },
    beam: ({ crew, score }, ship, roll) => Number(crew > score) + Number(roll(ship.beam) > score),
    torpedo({ crew, score }, band, roll) {
      const beating = Number(crew > score) + Number(roll(TORPEDO_DICE[band]) > score);
      return beating === 0 ? 0 : roll(beating === 1 ? 4 : 8);
    },
  },
  classic: {
    shared: (_salvo, target) => ({ screens: target.screens }),
    beam: ({ screens }, _ship, roll) => CLASSIC_BEAM_DAMAGE[screens][roll(6) - 1],
    torpedo: (_shared, band, roll) => (roll(6) >= TORPEDO_HITS_ON[band] ? roll(6) : 0),
  },
};

export function diceOf(weapon, range) {
  if (range > weapon.reach) return 0;
  return weapon.isTorpedo ? 1 : weapon.reach / weapon.band - bandOf(weapon, range);
}

export const diceIn = (weapons, range) => total(weapons, (weapon) => diceOf(weapon, range));

function throwDie({ ship, weapons: [weapon] }, shared, { rules, range }, roll) {
  return weapon.isTorpedo ? rules.torpedo(shared, bandOf(weapon, range), roll) : rules.beam(shared, ship, roll);
}

/** Throws every die of a salvo, and returns its damage. */
export function throwSalvo(salvo, target, table, roll) {
  const shared = table.rules.shared(salvo, target, roll);
  let damage = 0;
  for (let dice = diceIn(salvo.weapons, table.range); dice > 0; dice--) damage += throwDie(salvo, shared, table, roll);
  return damage;
}

/** The exact odds of what `throwSalvo` returns. */
export function salvoOdds(salvo, target, table) {
  const { ship, weapons, firecons } = salvo;
  const dice = diceIn(weapons, table.range);
  // Everything that a ruleset reads must be in this list.
  const facts = [
    ...[table.rules, dice, weapons[0].isTorpedo && table.range, firecons, ship.crew, ship.beam],
    ...[target.hull, target.screens, target.ecm, target.coasting],
  ];
  return remembered(facts, () => {
    const odds = [];
    const addThrow = (shared, chance) => {
      const die = oddsOf((roll) => throwDie(salvo, shared, table, roll));
      let sum = NO_DAMAGE;
      for (let each = 0; each < dice; each++) sum = plus(sum, die);
      for (const [damage, share] of sum.entries()) addChance(odds, damage, chance * share);
    };
    everyThrow((roll) => table.rules.shared(salvo, target, roll), addThrow);
    return odds;
  });
}

const MEMORY = new Map();

/** Works a thing out once for each list of facts. */
function remembered(facts, workOut) {
  let place = MEMORY;
  for (const fact of facts) place = place.get(fact) ?? place.set(fact, new Map()).get(fact);
  return place.get("answer") ?? place.set("answer", workOut()).get("answer");
}
