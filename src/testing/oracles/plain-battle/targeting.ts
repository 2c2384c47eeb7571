// The players' view of ships: which fires first, and which is fired at first.
import { meanOf, total } from "./dice.js";
import { diceOf, salvoOdds } from "./fire.js";

const BARE_CRUISER = { hull: "cruiser", screens: 0, ecm: 0, coasting: false };
const BAND_EDGES = [6, 12, 16, 18, 20, 24, 30, 36];

/** The difference of two figures, or 0 where only rounding parts them. */
export const gap = (first, second) => (Math.abs(first - second) > 1e-9 ? first - second : 0);

export const inReach = (ship, range) => ship.weapons.filter((weapon) => diceOf(weapon, range) > 0);

function firepower(ship, table) {
  if (ship.firecons === 0) return 0;
  const salvoOf = (torpedo) => inReach(ship, table.range).filter((weapon) => Boolean(weapon.torpedo) === torpedo);
  const mean = (weapons) => meanOf(salvoOdds({ ship, weapons, firecons: 1 }, BARE_CRUISER, table));
  return total([salvoOf(false), salvoOf(true)], mean);
}

/** Each ship's place in its undamaged fleet, with 0 for the strongest. */
export function ranksOf(ships, rules) {
  const power = (ship) => Math.max(...BAND_EDGES.map((range) => firepower(ship, { rules, range })));
  const ranked = ships.toSorted((a, b) => gap(power(b), power(a)) || b.boxes - a.boxes || b.screens - a.screens);
  return ships.map((ship) => ranked.indexOf(ship));
}

/** Ships from the highest figure to the lowest. Equals keep their order. */
export function highestFirst(ships, figureOf) {
  const scored = ships.map((ship) => ({ ship, figure: figureOf(ship) }));
  return scored.sort((a, b) => gap(b.figure, a.figure)).map(({ ship }) => ship);
}

const byRank = (ships) => ships.toSorted((a, b) => a.rank - b.rank);

export const FIRING_ORDERS = { strongest: byRank, listed: (ships) => ships };

export const TARGETINGS = {
  "in-order": (enemies) => enemies,
  weakest: (enemies) => highestFirst(byRank(enemies), (enemy) => -enemy.boxes),
  threat: (enemies, table) => highestFirst(byRank(enemies), (enemy) => firepower(enemy, table) / enemy.boxes),
};
