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
      /** What that work came to, if it has been done. */
      readonly memo?: Memo;
    };

export interface Tally {
  readonly counts: Record<string, Odds>;
  readonly notables?: Notables;
  /** In place of counts: the answer of an analysis, or why it has none. */
  readonly found?: unknown;
  readonly refusal?: string;
}

/** With `styles`, each side keeps to the one that is numbered there. */
export type Counter = (stretch: Stretch, styles?: readonly number[]) => Tally;

/** Some trials of a tournament, in which each side keeps to one style. */
export interface Bout {
  readonly first: number;
  readonly trials: number;
  readonly styles: readonly number[];
}

/** Gives the bouts that it needs next, which may be fought in any order, and is sent their tallies. */
export type Rounds<Outcome = unknown> = Generator<readonly Bout[], Outcome, readonly Tally[]>;

/** How a contest's players settle their styles. Its outcome is the memo under `key`. */
export interface Tournament<Setup = unknown, Outcome = unknown> {
  readonly key: string;
  /** What its bouts are trials of. */
  readonly setup: Setup;
  rounds(): Rounds<Outcome>;
}

/** A tournament has luck of its own, so it never sees the dice of the trials that are counted. */
export const TOURNAMENT_LUCK = { seed: 0, stream: "tournament" };

/** Trials that a game plays out itself. Each trial's luck must come from the stretch's key and its own number alone. */
export interface Contest<Setup = unknown> {
  counter(setup: Setup, memos?: Memos, isSketch?: boolean): Counter;
  /** The one that its counter would hold, if any, so that the runner can spread it over the workers beforehand. */
  tournament?(setup: Setup): Tournament<Setup> | undefined;
}

/** A stretch of one job. A worker that has just run the same job is not sent its subject again. */
export interface Task extends Stretch {
  readonly subject: Subject | undefined;
  readonly styles?: readonly number[];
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
