// What a salvo does. A salvo is { ship, weapons, firecons }: all beams or all torpedoes, and all in reach.
// A ruleset throws the dice that a salvo shares, then scores each weapon die. Its odds come from the same two steps.

import { addChance, everyThrow, NO_DAMAGE, oddsOf, plus, total } from "./dice.js";
import { FLEET_BOOK_DICE } from "./fleet-book.js";

const LADDER = [4, 6, 8, 10, 12];
const CREW_DICE = { green: 6, regular: 8, veteran: 10 };
const HULL_DICE = { escort: 10, cruiser: 8, capital: 6 };
const TORPEDO_DICE = [12, 10, 8, 6];
const TORPEDO_HITS_ON = [3, 4, 5, 6];
const CLASSIC_BEAM_HITS = [
  [0, 0, 0, 1, 1, 2],
  [0, 0, 0, 0, 1, 2],
  [0, 0, 0, 0, 1, 1],
  [0, 0, 0, 0, 0, 1],
];

const stepUp = (die, steps) => LADDER[Math.min(LADDER.indexOf(die) + steps, LADDER.length - 1)];
const bandOf = (weapon, range) => weapon.bands.findIndex((edge) => range <= edge);

/** The damage of a miss (0), a minor hit (1) or a major hit (2). */
const damageOf = (hit, { minor, major }, band) => [0, minor?.[band] ?? 1, major?.[band] ?? 2][hit];

/** `pulse` is a die of the published torpedo, and `beam` of any other weapon. */
export const RULES = {
  "fleet-book": FLEET_BOOK_DICE,
  fma: {
    shared({ ship, firecons }, target, roll) {
      const crew = roll(stepUp(CREW_DICE[ship.crew], firecons - 1));
      const hull = roll(stepUp(HULL_DICE[target.hull], target.coasting ? 1 : 0));
      const ecm = target.ecm ? roll(target.ecm) : 0;
      return { crew, screened: Math.max(hull + target.screens, ecm), bare: Math.max(hull, ecm) };
    },
    beam({ crew, screened, bare }, ship, weapon, band, roll) {
      const score = weapon.screens === false ? bare : screened;
      return damageOf(Number(crew > score) + Number(roll(ship.beam) > score), weapon, band);
    },
    pulse({ crew, bare }, band, roll) {
      const beating = Number(crew > bare) + Number(roll(TORPEDO_DICE[band]) > bare);
      return beating === 0 ? 0 : roll(beating === 1 ? 4 : 8);
    },
  },
  classic: {
    shared: (_salvo, target) => ({ screens: target.screens }),
    beam({ screens }, _ship, weapon, band, roll) {
      const level = weapon.screens === false ? 0 : screens;
      if (!weapon.faces) return damageOf(CLASSIC_BEAM_HITS[level][roll(6) - 1], weapon, band);
      return weapon.faces[level][roll(6) - 1];
    },
    pulse: (_shared, band, roll) => (roll(6) >= TORPEDO_HITS_ON[band] ? roll(6) : 0),
  },
};

/** A house rule with a `total`: armour takes 1 off each salvo, and no salvo does more than 4. */
export const TOTAL = { extends: "classic", total: "out damage = min(4, max(0, damage - 1))" };
RULES.capped = { ...RULES.classic, total: (damage) => Math.min(4, Math.max(0, damage - 1)) };

const totalOf = (damage, { rules }) => rules.total?.(damage) ?? damage;

export const diceOf = (weapon, range) => weapon.dice[bandOf(weapon, range)] ?? 0;

export const diceIn = (weapons, range) => total(weapons, (weapon) => diceOf(weapon, range));

function throwDie(ship, weapon, shared, { rules, range }, roll) {
  const band = bandOf(weapon, range);
  return weapon.name === "PT" ? rules.pulse(shared, band, roll) : rules.beam(shared, ship, weapon, band, roll);
}

/** Throws every die of a salvo, and returns its damage. */
export function throwSalvo(salvo, target, table, roll) {
  const shared = table.rules.shared(salvo, target, roll);
  let damage = 0;
  for (const weapon of salvo.weapons) {
    for (let dice = diceOf(weapon, table.range); dice > 0; dice--)
      damage += throwDie(salvo.ship, weapon, shared, table, roll);
  }
  return totalOf(damage, table);
}

/** The exact odds of what `throwSalvo` returns. */
export function salvoOdds(salvo, target, table) {
  const { ship, weapons, firecons } = salvo;
  // Everything that a ruleset reads must be in this list.
  const facts = [table.rules, firecons, ship.crew, ship.beam, target.hull, target.screens, target.ecm, target.coasting];
  for (const weapon of weapons) facts.push(weapon.name, bandOf(weapon, table.range));
  return remembered(facts, () => {
    const odds = [];
    const addThrow = (shared, chance) => {
      const sum = oddsGiven(shared, salvo, table);
      for (const [damage, share] of sum.entries()) addChance(odds, totalOf(damage, table), chance * share);
    };
    everyThrow((roll) => table.rules.shared(salvo, target, roll), addThrow);
    return odds;
  });
}

/** Once the shared dice have fallen, the weapon dice are independent. */
function oddsGiven(shared, { ship, weapons }, table) {
  let sum = NO_DAMAGE;
  for (const weapon of weapons) {
    const facts = [JSON.stringify(shared), table.rules, ship.beam, weapon.name, bandOf(weapon, table.range)];
    const die = remembered(facts, () => oddsOf((roll) => throwDie(ship, weapon, shared, table, roll)));
    for (let dice = diceOf(weapon, table.range); dice > 0; dice--) sum = plus(sum, die);
  }
  return sum;
}

const MEMORY = new Map();

/** Works a thing out once for each list of facts. */
function remembered(facts, workOut) {
  let place = MEMORY;
  for (const fact of facts) place = place.get(fact) ?? place.set(fact, new Map()).get(fact);
  return place.get("answer") ?? place.set("answer", workOut()).get("answer");
}
