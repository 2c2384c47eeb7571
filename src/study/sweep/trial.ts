import type { Subject } from "../../batch/protocol.js";
import { digestOf } from "../../batch/seeds.js";
import { plainText } from "../../core/plain.js";
import { exactMeasures } from "../../dice/exact/exact.js";
import type { Odds } from "../../dice/odds/odds.js";
import type { Measures } from "../../dice/roll/roll.js";
import type { Analysis } from "./analysis.js";

/**
 * What one trial of a cell is, as plain data. A cell's key is a hash of all of that data. The key decides which cells
 * share their trials, so the subject must be made from the data and from nothing else.
 */
export interface Trial {
  readonly data: unknown;
  /** Names its random numbers, for cells that should have the same luck. Without it, each key has its own. */
  readonly stream?: string;
  subject(): Subject;
  /** The exact odds of any measures that the game has a quicker way to than the engine. A contest may give all its own. */
  shortcuts?(): Readonly<Record<string, Odds>>;
  /**
   * For a trial whose players take long to settle their tactics: the same, played with the tactics that they settle on
   * in another. A search uses it to sift near-alike candidates. No answer rests on it.
   */
  guidedBy?(guide: Trial): Trial;
  /** For work that is more than one trial repeated. It is run in place of the subject. */
  readonly analysis?: Analysis;
}

export const exactOf = (trial: Trial, subject = trial.subject()): Record<string, Odds> | undefined =>
  "measures" in subject ? exactMeasures(subject.measures, trial.shortcuts?.()) : trial.shortcuts?.();

export const analysisOf = (data: unknown, analysis: Analysis): Trial => ({
  data,
  analysis,
  subject: () => ({ measures: {} }),
});

export const rollOf = <Dice>(dice: Dice, measuresOf: (dice: Dice) => Measures): Trial => ({
  data: dice,
  subject: () => ({ measures: measuresOf(dice) }),
});

/** `work` is roughly how many nanoseconds one takes. */
export const contestOf = (contest: string, setup: unknown, work: number, setUpWork?: number): Trial => ({
  data: setup,
  subject: () => ({ contest, setup, work, setUpWork }),
});

/** The same dice with other luck come out otherwise, so a stream counts too. */
export const keyOf = ({ data, stream }: Pick<Trial, "data" | "stream">, labelFields: readonly string[]): string =>
  digestOf(plainText(data, labelFields) + (stream === undefined ? "" : ` in ${stream}`));
