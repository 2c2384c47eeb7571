import { total } from "../core/lists.js";
import { effortOf } from "../dice/roll/pool.js";
import { BLOCK_TRIALS } from "../dice/simulate/simulate.js";
import { mergeNotables } from "./notables.js";
import type { Bout, Subject, Tally, Task } from "./protocol.js";
import { streamKey } from "./seeds.js";

export interface Job {
  /** Stands for the cell's dice or ships. Jobs with one key have one result. */
  readonly key: string;
  /** With the seed, it decides every random number, so jobs with one stream have the same luck. By default, the key. */
  readonly stream?: string;
  /** In a tournament: the trials that it runs in place of the order's, and the styles that are played in them. */
  readonly bout?: Bout;
  /** Called when the job's turn comes, so that a large sweep does not hold every roll at once. */
  subject(): Subject;
}

export const streamOf = ({ key, stream = key }: Pick<Job, "key" | "stream">): string => stream;

/** Which trials to run, of every job. */
export interface Order {
  readonly seed: number;
  /** The number of the first trial; 0 by default. Runs of neighbouring trials add up to the one long run. */
  readonly first?: number;
  readonly trials: number;
  /** The work in a message, for a batch so short that messages of the usual size would leave a core idle. */
  readonly workAMessage?: number;
  /** Told how many more trials have finished. */
  readonly onProgress?: (trials: number) => void;
  readonly signal?: AbortSignal;
}

export interface Piece {
  readonly job: number;
  readonly task: Task;
  readonly work: number;
}

/** Work is reckoned in rough nanoseconds. */
const WORK_A_MESSAGE = 30e6;
const WORK_TO_START_A_JOB = 300e3;

const messageSizeIn = ({ workAMessage = WORK_A_MESSAGE }: Order): number => Math.min(WORK_A_MESSAGE, workAMessage);

export const FEW_JOBS = 4;

const workOfATrial = (subject: Subject): number =>
  "measures" in subject ? 0.5 + effortOf(Object.values(subject.measures)) / 20 : subject.work;

function* piecesOf(jobs: readonly Job[], order: Order): Generator<Piece> {
  let key!: Int32Array;
  for (const [job, own] of jobs.entries()) {
    const subject = own.subject();
    const { first: start = 0, trials } = own.bout ?? order;
    if (job === 0 || streamOf(own) !== streamOf(jobs[job - 1])) key = streamKey(order.seed, streamOf(own));
    const each = workOfATrial(subject);
    // A roll is thrown a block at a time, so a cut inside a block would throw some dice twice.
    const grain = "measures" in subject ? BLOCK_TRIALS : 1;
    // With jobs enough to keep the workers busy, none should repeat another's set-up for a few trials.
    const setUp = "contest" in subject && jobs.length > FEW_JOBS ? (subject.setUpWork ?? 0) : 0;
    const size = Math.ceil(Math.max(messageSizeIn(order), setUp) / each / grain) * grain;
    for (let first = start; first < start + trials; ) {
      const count = Math.min(size - (first % grain), start + trials - first);
      yield {
        job,
        task: { key, first, trials: count, subject, styles: own.bout?.styles },
        work: count * each + WORK_TO_START_A_JOB,
      };
      first += count;
    }
  }
}

/** Counts are whole numbers, so the order of merging is immaterial. */
export function mergeTally(into: Tally, more: Tally): void {
  for (const [measure, { weights }] of Object.entries(more.counts)) {
    const totals = into.counts[measure].weights;
    for (const [index, count] of weights.entries()) totals[index] = (totals[index] ?? 0) + count;
  }
  if (into.notables && more.notables) mergeNotables(into.notables, more.notables);
}

/** One caller's jobs, as messages to send and totals to add up. */
export class Batch {
  readonly totals: Tally[];
  private readonly pieces: Generator<Piece>;
  private readonly unsent: (readonly Piece[])[] = [];
  private trialsLeft: number;

  constructor(
    jobs: readonly Job[],
    private readonly order: Order,
    readonly ending: { resolve(totals: Tally[]): void; reject(reason: unknown): void },
  ) {
    this.totals = new Array(jobs.length);
    this.pieces = piecesOf(jobs, order);
    this.trialsLeft = total(jobs.map(({ bout }) => (bout ?? order).trials));
  }

  get finished(): boolean {
    return this.trialsLeft === 0;
  }

  /** Big jobs are cut up and small ones joined, so that neither leaves a core idle. Empty once all is sent. */
  nextMessage(): readonly Piece[] {
    const again = this.unsent.pop();
    if (again) return again;
    const message: Piece[] = [];
    for (let work = 0; work < messageSizeIn(this.order); work += message[message.length - 1].work) {
      const next = this.pieces.next();
      if (next.done) break;
      message.push(next.value);
    }
    return message;
  }

  /** For a message whose worker was stopped before it answered. */
  takeBack(message: readonly Piece[]): void {
    this.unsent.push(message);
  }

  record(message: readonly Piece[], tallies: readonly Tally[]): void {
    for (const [at, { job, task }] of message.entries()) {
      if (this.totals[job]) mergeTally(this.totals[job], tallies[at]);
      else this.totals[job] = tallies[at];
      this.trialsLeft -= task.trials;
      this.order.onProgress?.(task.trials);
    }
  }
}
