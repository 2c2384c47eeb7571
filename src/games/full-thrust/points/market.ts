import { distinct, groupBy, repeated } from "../../../core/lists.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import { keyOf } from "../../../study/sweep/trial.js";
import { battleBetween } from "../questions/battle/cell.js";
import { usualMount } from "../rules/editions/build.js";
import type { Ship } from "../rules/ships/ship.js";
import type { Weapon } from "../rules/ships/weapons.js";
import type { Bill } from "./fit.js";

/** A ship on offer. It costs `known`, and `amount` times one unknown price. */
export interface Ware {
  readonly ship: Ship;
  readonly known: number;
  readonly price: number;
  readonly amount: number;
}

/** What each side may buy, in the battles that settle some prices. */
export interface Market {
  readonly label: string;
  readonly given: CellSettings;
  readonly red: readonly Ware[];
  readonly blue: readonly Ware[];
  /** A first guess at each unknown price. */
  readonly guesses: readonly number[];
}

/** How many of each ware. */
export type Purchase = readonly number[];

export const costsOf = (wares: readonly Ware[], prices: readonly number[]): number[] =>
  wares.map(({ known, price, amount }) => known + amount * prices[price]);

export const shipsIn = (wares: readonly Ware[], counts: Purchase): Ship[] =>
  wares.flatMap(({ ship }, at) => repeated(counts[at], ship));

export function billOf(wares: readonly Ware[], counts: Purchase): Bill {
  const bought = wares.flatMap((ware, at) => (counts[at] ? { ...ware, count: counts[at] } : []));
  return {
    known: bought.reduce((sum, { known, count }) => sum + known * count, 0),
    amounts: bought.flatMap(({ price, amount, count }) => (amount ? [[price, amount * count] as const] : [])),
  };
}

/** Equal for two lists of ships only if they fight alike, against these enemies. */
export const fightingKey = (given: CellSettings, ships: readonly Ship[], enemies: readonly Ship[]): string =>
  keyOf({ data: battleBetween(given, ships, enemies) });

/** Ships that fight alike share one price, whatever their names and whatever else they carry. */
export function shipMarket(given: CellSettings, ships: readonly Ship[], guesses: readonly number[]): Market {
  const keys = ships.map((ship) => fightingKey(given, [ship], ships.slice(0, 1)));
  const classes = distinct(keys);
  const wares = ships.map((ship, at) => ({ ship, known: 0, price: classes.indexOf(keys[at]), amount: 1 }));
  const firsts = [...groupBy(keys.keys(), (at) => keys[at]).values()].map(([at]) => guesses[at]);
  return { label: "ships", given, red: wares, blue: wares, guesses: firsts };
}

const plainly = (ships: readonly Ship[], costs: readonly number[]): Ware[] =>
  ships.map((ship, at) => ({ ship, known: costs[at], price: 0, amount: 0 }));

/** Red's ships have an upgrade, which `given` gives them, and cost so many times as much. */
export function upgradeMarket(
  label: string,
  given: CellSettings,
  ships: readonly Ship[],
  costs: readonly number[],
): Market {
  const red = ships.map((ship, at) => ({ ship, known: 0, price: 0, amount: costs[at] }));
  return { label, given, red, blue: plainly(ships, costs), guesses: [1] };
}

/** Each of red's ships has one more of a weapon, with its usual arcs, and costs so many points more. */
export function weaponMarket(
  weapon: Weapon,
  given: CellSettings,
  ships: readonly Ship[],
  costs: readonly number[],
): Market {
  const red = ships.map((ship, at) => {
    const mounts = [...ship.mounts, usualMount(weapon, ship)];
    return { ship: { ...ship, mounts }, known: costs[at], price: 0, amount: 1 };
  });
  const label = `weapon ${fightingKey(
    given,
    red.map(({ ship }) => ship),
    ships,
  )}`;
  return { label, given, red, blue: plainly(ships, costs), guesses: [Math.min(...costs) / 4] };
}
