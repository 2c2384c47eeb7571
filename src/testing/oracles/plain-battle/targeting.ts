// The players' view of ships: which fires first, and which is fired at first.
import { meanOf, total } from "./dice.js";
import { diceOf, salvoOdds } from "./fire.js";

import { launchersOf, meanOfMarker } from "./ordnance-players.js";

const BARE_CRUISER = { hull: "cruiser", screens: 0, ecm: 0 };
const BAND_EDGES = [6, 12, 16, 18, 20, 24, 30, 36];

/** The difference of two figures, or 0 where only rounding parts them. */
export const gap = (first, second) => (Math.abs(first - second) > 1e-9 ? first - second : 0);

const inReach = (ship, range) => ship.weapons.filter((weapon) => diceOf(weapon, range) > 0);

/** It goes by the range alone, whichever way the ship points and whatever its abilities. */
function firepower(ship, { rules, range }) {
  if (ship.firecons === 0) return 0;
  const salvoOf = (torpedo) => inReach(ship, range).filter((weapon) => Boolean(weapon.torpedo) === torpedo);
  const mean = (weapons) =>
    weapons.length > 0
      ? meanOf(salvoOdds({ ship, weapons, firecons: 1, hasBonus: false }, BARE_CRUISER, { rules, range }))
      : 0;
  const launched = launchersOf(ship).filter(({ reach }) => range <= reach);
  return mean(salvoOf(false)) + mean(salvoOf(true)) + total(launched, (weapon) => meanOfMarker(weapon, 0)) / 2;
}

/** Each ship's place in its undamaged fleet, with 0 for the strongest. */
export function ranksOf(ships, rules) {
  const figuresOf = (ship) => {
    const powers = BAND_EDGES.map((range) => firepower(ship, { rules, range }));
    return [Math.max(...powers), ship.boxes, ship.screens, ...powers.toReversed(), ship.firecons, ship.thrust];
  };
  const figures = ships.map(figuresOf);
  const ranked = figures.toSorted((a, b) => b.map((it, at) => gap(it, a[at])).find(Boolean) ?? 0);
  return figures.map((own) => ranked.indexOf(own));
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
  threat: (enemies, viewOf) => highestFirst(byRank(enemies), (enemy) => firepower(enemy, viewOf(enemy)) / enemy.boxes),
};
