import { distinct, groupBy, repeated } from "../../core/lists.js";
import { keyOf } from "../../study/sweep/trial.js";
import type { Arena, Named } from "../arena.js";
import type { Cost } from "../fit.js";

/** A unit on offer. It costs `known`, and `amount` times one unknown price. */
export interface Offer<Unit> {
  readonly unit: Unit;
  readonly known: number;
  readonly price: number;
  readonly amount: number;
}

/** What each side may buy, in the battles that settle some prices. */
export interface PriceModel<Unit extends Named> {
  readonly label: string;
  readonly arena: Arena<Unit>;
  readonly red: readonly Offer<Unit>[];
  readonly blue: readonly Offer<Unit>[];
  /** A first guess at each unknown price. */
  readonly guesses: readonly number[];
}

/** How many of each offer. */
export type Counts = readonly number[];

export const costsOf = (offers: readonly Offer<unknown>[], prices: readonly number[]): number[] =>
  offers.map(({ known, price, amount }) => known + amount * prices[price]);

export const pointsOf = (counts: Counts, costs: readonly number[]): number =>
  counts.reduce((sum, count, at) => sum + count * costs[at], 0);

export const unitsIn = <Unit>(offers: readonly Offer<Unit>[], counts: Counts): Unit[] =>
  offers.flatMap(({ unit }, at) => repeated(counts[at], unit));

export function costFormula(offers: readonly Offer<unknown>[], counts: Counts): Cost {
  const bought = offers.flatMap((offer, at) => (counts[at] ? { ...offer, count: counts[at] } : []));
  return {
    known: bought.reduce((sum, { known, count }) => sum + known * count, 0),
    amounts: bought.flatMap(({ price, amount, count }) => (amount ? [[price, amount * count] as const] : [])),
  };
}

/** Equal for two lists of units only if they fight alike, against these enemies. */
export const fightingKey = <Unit extends Named>(
  arena: Arena<Unit>,
  units: readonly Unit[],
  enemies: readonly Unit[],
): string => keyOf(arena.trial(units, enemies), arena.labelFields ?? []);

/** Units that fight alike share one price, whatever their names and whatever else they carry. */
export function unitModel<Unit extends Named>(
  arena: Arena<Unit>,
  units: readonly Unit[],
  guesses: readonly number[],
): PriceModel<Unit> {
  const keys = units.map((unit) => fightingKey(arena, [unit], units.slice(0, 1)));
  const classes = distinct(keys);
  const offers = units.map((unit, at) => ({ unit, known: 0, price: classes.indexOf(keys[at]), amount: 1 }));
  const firsts = [...groupBy(keys.keys(), (at) => keys[at]).values()].map(([at]) => guesses[at]);
  return { label: `${arena.noun}s`, arena, red: offers, blue: offers, guesses: firsts };
}

export const atKnownCosts = <Unit>(units: readonly Unit[], costs: readonly number[]): Offer<Unit>[] =>
  units.map((unit, at) => ({ unit, known: costs[at], price: 0, amount: 0 }));

/** Red's units have an upgrade, which `arena` gives them, and cost so many times as much. */
export function upgradeModel<Unit extends Named>(
  label: string,
  arena: Arena<Unit>,
  units: readonly Unit[],
  costs: readonly number[],
): PriceModel<Unit> {
  const red = units.map((unit, at) => ({ unit, known: 0, price: 0, amount: costs[at] }));
  return { label, arena, red, blue: atKnownCosts(units, costs), guesses: [1] };
}

/** Each of red's units has one more of a part, and costs so many points more. */
export function partModel<Unit extends Named>(
  part: { readonly type: string; readonly name: string },
  arena: Arena<Unit>,
  units: readonly Unit[],
  costs: readonly number[],
): PriceModel<Unit> {
  const improved = units.map((unit) => arena.withPart(unit, part.name));
  const red = improved.map((unit, at) => ({ unit, known: costs[at], price: 0, amount: 1 }));
  const label = `${part.type} ${fightingKey(arena, improved, units)}`;
  return { label, arena, red, blue: atKnownCosts(units, costs), guesses: [Math.min(...costs) / 4] };
}
