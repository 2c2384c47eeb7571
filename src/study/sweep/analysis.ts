import type { Job } from "../../batch/batch.js";
import type { Tally } from "../../batch/protocol.js";

/** How much an analysis is asked for. */
export interface Effort {
  readonly trials: number;
  /** Whether a report is wanted, and with it what only a report shows. That must not move any other figure. */
  readonly inDepth: boolean;
}

/** What an analysis is lent. */
export interface AnalysisContext extends Effort {
  /** With `key`, it must decide every choice that the analysis makes by chance. */
  readonly seed: number;
  readonly key: string;
  run(jobs: readonly Job[], trials: number, first?: number): Promise<Tally[]>;
  pause(): Promise<void> | undefined;
}

/** Work whose next trials depend on how the last came out, such as a fit or a search. Its cells are its answer's rows. */
export interface Analysis {
  /** Roughly how many trials it will run, for a progress bar. */
  size(effort: Effort): number;
  /** Its answer is each cell's `found`. It throws Forbidden when there is none to give. */
  run(context: AnalysisContext): Promise<unknown>;
}
