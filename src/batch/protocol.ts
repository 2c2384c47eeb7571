import type { Odds } from "../dice/odds/odds.js";
import type { Measures } from "../dice/roll/roll.js";
import type { Stretch } from "../dice/simulate/simulate.js";
import type { Memo, Memos } from "./memos.js";
import type { Notables } from "./notables.js";

/** What a job runs: a roll, or a game's own kind of trial, such as a battle. It must be plain data. */
export type Subject =
  | { readonly measures: Measures }
  | {
      /** The name under which a game offers the `Contest`. */
      readonly contest: string;
      readonly setup: unknown;
      /** Roughly how many nanoseconds a trial takes. It only sizes tasks, and cannot change a result. */
      readonly work: number;
      /** The same for what each worker must do before its first trial of this subject. */
      readonly setUpWork?: number;
      /** Skips that work, so that its players keep their first style. It is for a first look, and no answer rests on it. */
      readonly isSketch?: boolean;
    };

export interface Tally {
  readonly counts: Record<string, Odds>;
  readonly notables?: Notables;
  /** In place of counts: the answer of an analysis, or why it has none. */
  readonly found?: unknown;
  readonly refusal?: string;
}

export type Counter = (stretch: Stretch) => Tally;

/** Trials that a game plays out itself. Each trial's luck must come from the stretch's key and its own number alone. */
export interface Contest<Setup = unknown> {
  counter(setup: Setup, memos?: Memos, isSketch?: boolean): Counter;
}

/** A stretch of one job. A worker that has just run the same job is not sent its subject again. */
export interface Task extends Stretch {
  readonly subject: Subject | undefined;
  /** What other workers have worked out since this one last heard. */
  readonly memos?: readonly Memo[];
}

/** The answer to a list of tasks. */
export type Reply =
  | { readonly tallies: Tally[]; readonly memos?: readonly Memo[] }
  | { readonly fault: string; readonly badInput: boolean };

/** One worker, which answers lists of tasks in the order that they were sent. */
export interface Link {
  send(tasks: readonly Task[]): void;
  stop(): Promise<unknown>;
}

/** A platform's way of starting workers. */
export interface Workers {
  readonly count: number;
  start(hear: (reply: Reply) => void, died: (cause: string) => void): Link;
}

export type Contests = Readonly<Record<string, Contest>>;
