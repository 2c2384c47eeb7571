// What a salvo does. A salvo is { ship, weapons, firecons }: all beams or all torpedoes, and all in reach.
// A view is the rules, and how the ship sees its target: { rules, range, arc, fromRear, coasting }.
// A ruleset throws the dice that a salvo shares, then scores each weapon die. Its odds come from the same two steps.

import { addChance, everyThrow, NO_DAMAGE, oddsOf, plus, remembered, total } from "./dice.js";
import { FIGHTERS } from "./fighters.js";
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

const stepUp = (die, steps) => LADDER[Math.max(0, Math.min(LADDER.indexOf(die) + steps, LADDER.length - 1))];

/** Beyond a weapon's reach, this is one more than its last band. */
function bandOf({ bands }, range) {
  let band = 0;
  while (band < bands.length && range > bands[band]) band++;
  return band;
}

/** The damage of a miss (0), a minor hit (1) or a major hit (2). */
const damageOf = (hit, { minor, major }, band) => [0, minor?.[band] ?? 1, major?.[band] ?? 2][hit];

/** `pulse` is a die of the published torpedo, and `beam` of any other weapon. */
export const RULES = {
  "fleet-book": FLEET_BOOK_DICE,
  fma: {
    shared({ ship, firecons }, target, roll, { coasting = false, fromRear = false }) {
      const crew = roll(stepUp(CREW_DICE[ship.crew], firecons - 1));
      const hull = roll(stepUp(HULL_DICE[target.hull], coasting - fromRear));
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

/** Whether a weapon can fire at a target so seen. */
export const reaches = (weapon, { range, arc }) => diceOf(weapon, range) > 0 && weapon.arcs.includes(arc);

/** Only the beams at a ship's first target have its bonus. */
const bonusIn = ({ ship, weapons, hasBonus = true }, target) =>
  !hasBonus || weapons[0]?.torpedo ? 0 : FIGHTERS.bonusOf(ship, target);

/** Throws every die of a salvo. Returns its damage, and as `hits` each battery's. */
export function throwSalvo(salvo, target, view, roll) {
  const shared = view.rules.shared(salvo, target, roll, view);
  const bonus = bonusIn(salvo, target);
  const scoreOf = (weapon, roll) => throwDie(salvo.ship, weapon, shared, view, roll);
  const hits = bonus
    ? withBonus(salvo.weapons, bonus, view, roll, (weapon, face) => scoreOf(weapon, () => face))
    : salvo.weapons.map((weapon) => {
        let damage = 0;
        for (let dice = diceOf(weapon, view.range); dice > 0; dice--) damage += scoreOf(weapon, roll);
        return { weapon, damage };
      });
  return {
    hits,
    damage: totalOf(
      total(hits, ({ damage }) => damage),
      view,
    ),
  };
}

/** Tries the bonus on each die as it fell. It goes where it changes the damage most, and then the checks. */
function withBonus(weapons, bonus, { range }, roll, scoreOf) {
  const faces = weapons.map((weapon) => Array.from({ length: diceOf(weapon, range) }, () => roll(6)));
  const hitsWith = (battery, die) =>
    weapons.map((weapon, at) => {
      const moved = faces[at].map((face, nth) => (at === battery && nth === die ? face + bonus : face));
      return { weapon, damage: total(moved, (face) => scoreOf(weapon, Math.max(1, Math.min(6, face)))) };
    });
  const harm = (hits) => 100 * total(hits, ({ damage }) => damage) + total(FIGHTERS.checksFor(hits), Number);
  const ways = faces.flatMap((dice, battery) => dice.map((_, die) => hitsWith(battery, die)));
  return ways.reduce((best, way) => (bonus * (harm(way) - harm(best)) > 0 ? way : best), hitsWith());
}

/** The exact odds of the damage that `throwSalvo` does. */
export function salvoOdds(salvo, target, view) {
  const [falls, bonus] = [fallsOf(salvo, target, view), bonusIn(salvo, target)];
  // Everything that a ruleset reads for a weapon die must be in this list.
  const facts = [falls, salvo.ship.beam, bonus];
  for (const weapon of salvo.weapons) facts.push(weapon.name, bandOf(weapon, view.range));
  return remembered(facts, () => {
    if (bonus) return oddsOf((roll) => throwSalvo(salvo, target, view, roll).damage);
    const odds = [];
    for (const [shared, chance] of falls) {
      const sum = oddsGiven(shared, salvo, view);
      for (let damage = 0; damage < sum.length; damage++) addChance(odds, totalOf(damage, view), chance * sum[damage]);
    }
    return odds;
  });
}

/** Each way that a salvo's shared dice can fall, with its chance. Throws that come to the same are one object. */
function fallsOf(salvo, target, view) {
  const { rules, coasting, fromRear } = view;
  // Everything that a ruleset reads for the shared dice must be in this list.
  const facts = [rules, salvo.firecons, salvo.ship.crew, target.hull, target.screens, target.ecm, coasting, fromRear];
  return remembered(facts, () => {
    const falls = new Map();
    const addThrow = (thrown, chance) => {
      const shared = remembered([fallsOf, rules, ...Object.values(thrown)], () => thrown);
      falls.set(shared, (falls.get(shared) ?? 0) + chance);
    };
    everyThrow((roll) => rules.shared(salvo, target, roll, view), addThrow);
    return falls;
  });
}

/** Once the shared dice have fallen, the weapon dice are independent. */
function oddsGiven(shared, { ship, weapons }, view) {
  let sum = NO_DAMAGE;
  for (const weapon of weapons) {
    const facts = [shared, ship.beam, weapon.name, bandOf(weapon, view.range)];
    const die = remembered(facts, () => oddsOf((roll) => throwDie(ship, weapon, shared, view, roll)));
    const dice = diceOf(weapon, view.range);
    sum = remembered([sum, die, dice], () =>
      Array(dice)
        .fill(die)
        .reduce((odds, it) => plus(odds, it), sum),
    );
  }
  return sum;
}
