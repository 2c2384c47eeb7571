// With few jobs, every worker would hold the same tournament before its first trial. So it is held once, with its bouts
// spread over them all. The outcome is the same either way.
import { total } from "../core/lists.js";
import type { Job, Order } from "./batch.js";
import { type Memo, Memos } from "./memos.js";
import { type Contests, type Subject, type Tally, TOURNAMENT_LUCK, type Tournament } from "./protocol.js";

type Bouts = Extract<Subject, { contest: string }>;
type Count = (jobs: readonly Job[], order: Order) => Promise<Tally[]>;

/** No round can start until the last is over, so each is cut into so many messages, of this work at least. */
const MESSAGES = 12;
const LEAST_WORK = 2e6;

export class Tournaments {
  /** The outcomes so far, wherever they were worked out. */
  readonly memos = new Memos();
  private readonly inHand = new Set<string>();

  constructor(
    private readonly contests: Contests,
    private readonly count: Count,
  ) {}

  /** The same subject, with the outcome of its tournament if it has one. */
  async settled(subject: Subject, signal?: AbortSignal): Promise<Subject> {
    if ("measures" in subject || subject.isSketch) return subject;
    const tournament = this.contests[subject.contest]?.tournament?.(subject.setup);
    // One that another caller began is left to the workers, so that neither caller waits on the other's cancelling.
    if (!tournament || this.inHand.has(tournament.key)) return subject;
    const { contest, work } = subject;
    const bouts: Bouts = { contest, work, setup: tournament.setup, isSketch: true };
    return { ...subject, memo: this.memos.find(tournament.key) ?? (await this.hold(tournament, bouts, signal)) };
  }

  private async hold({ key, rounds }: Tournament, subject: Bouts, signal?: AbortSignal): Promise<Memo> {
    const { seed, stream } = TOURNAMENT_LUCK;
    this.inHand.add(key);
    try {
      const steps = rounds();
      let step = steps.next();
      while (!step.done) {
        const jobs = step.value.map((bout): Job => ({ key: stream, bout, subject: () => subject }));
        const work = subject.work * total(step.value.map(({ trials }) => trials));
        const workAMessage = Math.max(LEAST_WORK, work / MESSAGES);
        step = steps.next(await this.count(jobs, { seed, trials: 0, workAMessage, signal }));
      }
      const memo: Memo = [key, step.value];
      this.memos.learn([memo]);
      return memo;
    } finally {
      this.inHand.delete(key);
    }
  }
}
