import type { Estimate } from "../../statistics/statistics.js";
import type { Sample } from "../../study/settings/metrics.js";
import type { Arena, Named } from "../arena.js";

/** How many designs are confirmed and shown. */
export const WINNERS = 10;

/** The units that a player may build. A design is the choices that make one. */
export interface DesignSpace<Design, Unit extends Named = Named> {
  /** What to change when no design can be bought and fight, as a sentence. */
  readonly emptyRemedy: string;
  /** Equal only for equal designs. It decides a design's luck. */
  keyOf(design: Design): string;
  isLegal(design: Design): boolean;
  /** Every legal one, or undefined when there are more than so many. */
  all(most: number): Design[] | undefined;
  /** Where a search starts. Some may not be legal. */
  seeds(): Design[];
  /** Designs that differ in one thing. Some may not be legal. */
  neighbours(design: Design): Design[];
  /** The arena must have a cost for it. */
  unitOf(design: Design): Unit;
}

export interface Enemy<Unit> {
  readonly name: string;
  readonly units: readonly Unit[];
  readonly points: number;
}

/** What is to be searched. */
export interface SearchRequest<Design, Unit extends Named> {
  readonly arena: Arena<Unit>;
  readonly space: DesignSpace<Design, Unit>;
  readonly budget: number;
  readonly enemies: readonly Enemy<Unit>[];
}

export interface Winner<Design = unknown, Unit = Named> {
  readonly design: Design;
  readonly unit: Unit;
  /** What one costs on red's side. */
  readonly points: number;
  /** How many the budget buys. */
  readonly count: number;
  readonly worth: Estimate;
  /** Against each enemy. All but the least are rough. */
  readonly worths: readonly number[];
  /** The fleet that does best against it. */
  readonly hardestEnemy: string;
}

export interface BestDesigns<Found = Winner> {
  /** The best first. */
  readonly winners: readonly Found[];
  readonly tried: number;
  /** How many were left out because the budget buys more of them than `mostUnits`. */
  readonly tooCheap: number;
  readonly mostUnits: number;
  /** How many have no worth, since most of their fights with some enemy were stalemates. */
  readonly undecided?: number;
  /** Whether those were all the legal designs. */
  readonly isExhaustive: boolean;
}

export const winnerIn = <Found = Winner>({ found, facts }: Sample): Found | undefined =>
  (found as BestDesigns<Found> | undefined)?.winners[(facts.place as number) - 1];
