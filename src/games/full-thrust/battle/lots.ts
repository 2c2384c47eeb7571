// Cells that differ only in prices share their trials, so a tally counts ships lost by lot and is priced afterwards.
import { cached } from "../../../core/lists.js";
import { plainText } from "../../../core/plain.js";
import { blank, type Odds } from "../../../engine/odds.js";
import type { Fleet } from "./fleet.js";
import type { Battle, Combatant } from "./setup.js";

/** Whether a ship's fate can depend on where it was typed. The side's ships are then in that order. */
const isAsTyped = ({ sides }: Battle, side: number): boolean =>
  sides[side].firingOrder === "listed" || sides[1 - side].targeting === "in-order";

/** The lot of each of a side's ships, from 0. Ships that fight alike are one lot, unless their places tell them apart. */
export function lotsOf(battle: Battle, side: number, ships: readonly Combatant[] = battle.sides[side].ships): number[] {
  if (isAsTyped(battle, side)) return [...ships.keys()];
  const texts = new Map<Combatant, string>();
  const all = ships.map((ship) => cached(texts, ship, () => plainText(ship)));
  const sorted = [...new Set(all)].sort();
  return all.map((text) => sorted.indexOf(text));
}

/** Where the sums over all trials are kept: of each lot's step, then of their product for each pair of lots. */
export const pairPlace = (lots: number, a: number, b: number): number => lots + (a * (a + 1)) / 2 + b;

/**
 * Enough for the mean and the spread of the points lost, at any prices. A lot's step is its losses less those of the
 * lot before it. Ships that are taken in order have few steps that are not 0, and so few pairs to count.
 */
export class LotLosses {
  readonly sums: Odds;
  private readonly lost: Int32Array;
  /** In one trial, the lots that have a step so far, and their steps. */
  private readonly stepped: Int32Array;
  private readonly steps: Int32Array;

  constructor(private readonly lots: readonly number[]) {
    const count = Math.max(...lots) + 1;
    this.lost = new Int32Array(count);
    this.stepped = new Int32Array(count);
    this.steps = new Int32Array(count);
    this.sums = blank(0, pairPlace(count, count - 1, count - 1));
  }

  record({ listed }: Fleet): void {
    const { lost, lots, stepped, steps } = this;
    const { weights } = this.sums;
    for (let i = 0; i < listed.length; i++) lost[lots[i]] += 1 - listed[i].now.active;
    for (let lot = 0, before = 0, found = 0; lot < lost.length; lot++) {
      const step = lost[lot] - before;
      before = lost[lot];
      lost[lot] = 0;
      if (step === 0) continue;
      stepped[found] = lot;
      steps[found++] = step;
      weights[lot] += step;
      const first = pairPlace(lost.length, lot, 0);
      for (let at = 0; at < found; at++) weights[first + stepped[at]] += step * steps[at];
    }
  }
}
