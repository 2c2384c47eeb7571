import type { Tally } from "../batch/protocol.js";
import type { Trial } from "../study/sweep/trial.js";

export interface Named {
  readonly name: string;
}

/** How many of some trials red won, and how many neither side did. */
export interface Wins {
  readonly red: number;
  readonly mutual: number;
  readonly stalemate: number;
}

/** What pricing and the design search need of a game, under one cell's settings. games/arenas.test.ts has the laws. */
export interface Arena<Unit extends Named> {
  /** The game's word for a unit, such as "ship". */
  readonly noun: string;
  /** Its word for a side's units, such as "fleet". */
  readonly force: string;
  /** The most units that a side may have. */
  readonly mostUnits: number;
  /** What to change when most battles are stalemates, as a sentence. */
  readonly stalemateRemedy: string;
  /** One battle. Units that fight alike should give equal data, and so get one price. */
  trial(red: readonly Unit[], blue: readonly Unit[]): Trial;
  /** Fields of that data that no rule reads, such as a unit's name. */
  readonly labelFields?: readonly string[];
  winsIn(tally: Tally): Wins;
  /** Today's points on red's side, or null if it has none. */
  cost(unit: Unit): number | null;
  /** Above 0, and roughly in proportion to its worth. A unit that has no points starts from this. */
  roughStrength(unit: Unit): number;
  /** A copy with one more of a part, such as a weapon. */
  withPart(unit: Unit, part: string): Unit;
  /** Why these battles cannot price it, as a clause. Undefined if they can. */
  whyUnfit(unit: Unit): string | undefined;
}
