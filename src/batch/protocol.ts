import type { Measures } from "../dice/roll.js";
import type { Odds } from "../engine/odds.js";
import type { Stretch } from "../engine/simulate.js";
import type { Notables } from "../games/full-thrust/battle/notables.js";
import type { Battle } from "../games/full-thrust/battle/setup.js";

export type Subject = { readonly measures: Measures } | { readonly battle: Battle };

/** A stretch of one job. A worker that has just run the same job is not sent its subject again. */
export interface Task extends Stretch {
  readonly subject: Subject | undefined;
}

export interface Tally {
  readonly counts: Record<string, Odds>;
  readonly notables?: Notables;
}

/** The answer to a list of tasks. */
export type Reply = { readonly tallies: Tally[] } | { readonly fault: string; readonly badInput: boolean };
