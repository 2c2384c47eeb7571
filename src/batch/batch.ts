import { createHash } from "node:crypto";
import { nodesOf } from "../dice/roll.js";
import { BLOCK_TRIALS } from "../engine/simulate.js";
import { mergeNotables } from "../games/full-thrust/battle/notables.js";
import type { Pool, Thread } from "../node/threads.js";
import type { Subject, Tally, Task } from "./protocol.js";

export interface Job {
  /** The cell as resolved to dice and ships. With the seed, it decides every random number. */
  readonly key: string;
  /** Called when the job's turn comes, so that a large sweep does not hold every roll at once. */
  subject(): Subject;
}

export interface Batch {
  readonly trials: number;
  readonly seed: number;
  /** Told how many more trials have finished. */
  readonly onProgress?: (trials: number) => void;
}

/** Work is reckoned in rough nanoseconds. It only sizes tasks, and cannot change a result. */
const WORK_A_MESSAGE = 30e6;
const WORK_TO_START_A_JOB = 300e3;

export function streamKey(seed: number, key: string): Int32Array {
  const digest = createHash("sha256").update(`${seed}\n${key}`).digest();
  return Int32Array.from({ length: 8 }, (_, word) => digest.readInt32LE(word * 4));
}

function workOfATrial(subject: Subject): number {
  if ("measures" in subject) return 0.5 + nodesOf(Object.values(subject.measures)).length / 20;
  const [red, blue] = subject.battle.sides.map((side) => side.ships.length);
  return subject.battle.movement === "line" ? 300 * (red + blue) + 20 * red * blue : 10_000 * red * blue;
}

interface Piece {
  readonly job: number;
  readonly task: Task;
  readonly work: number;
}

/** Cuts big jobs up. Small ones are joined again into messages, so that neither leaves a core idle. */
function* piecesOf(jobs: readonly Job[], { trials, seed }: Batch): Generator<Piece> {
  for (const [job, { key: cell, subject: build }] of jobs.entries()) {
    const subject = build();
    const key = streamKey(seed, cell);
    const each = workOfATrial(subject);
    const grain = "measures" in subject ? BLOCK_TRIALS : 1;
    const size = Math.ceil(WORK_A_MESSAGE / each / grain) * grain;
    for (let first = 0; first < trials; first += size) {
      const count = Math.min(size, trials - first);
      yield { job, task: { key, first, trials: count, subject }, work: count * each + WORK_TO_START_A_JOB };
    }
  }
}

function merge(into: Tally, more: Tally): void {
  for (const [measure, { weights }] of Object.entries(more.counts)) {
    const totals = into.counts[measure].weights;
    for (const [index, count] of weights.entries()) totals[index] = (totals[index] ?? 0) + count;
  }
  if (into.notables && more.notables) mergeNotables(into.notables, more.notables);
}

/** Runs every job for the same number of trials. Counts are whole numbers, so the order of merging is immaterial. */
export async function runBatch(pool: Pool, jobs: readonly Job[], batch: Batch): Promise<Tally[]> {
  const pieces = piecesOf(jobs, batch);
  const totals = new Array<Tally>(jobs.length);
  const lastJobs = new Map<Thread, number>();

  const nextMessage = (): Piece[] => {
    const message: Piece[] = [];
    for (let work = 0; work < WORK_A_MESSAGE; work += message[message.length - 1].work) {
      const next = pieces.next();
      if (next.done) break;
      message.push(next.value);
    }
    return message;
  };

  const feed = async (index: number): Promise<void> => {
    for (let message = nextMessage(); message.length > 0; message = nextMessage()) {
      const thread = pool.thread(index);
      const tasks = message.map(({ job, task }) => {
        const known = lastJobs.get(thread) === job;
        lastJobs.set(thread, job);
        return known ? { ...task, subject: undefined } : task;
      });
      for (const [at, tally] of (await thread.ask(tasks)).entries()) {
        const { job, task } = message[at];
        if (totals[job]) merge(totals[job], tally);
        else totals[job] = tally;
        batch.onProgress?.(task.trials);
      }
    }
  };

  // Each thread is fed twice over, so that it has its next message while this thread handles its last.
  const feeds = Array.from({ length: pool.size * 2 }, (_, index) => feed(index % pool.size));
  try {
    await Promise.all(feeds);
  } finally {
    pieces.return(undefined);
  }
  return totals;
}
