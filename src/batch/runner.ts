import { InputError } from "../core/errors.js";
import { leastBy } from "../core/lists.js";
import { Batch, FEW_JOBS, type Job, type Order, type Piece } from "./batch.js";
import type { Memo } from "./memos.js";
import type { Contests, Link, Reply, Subject, Tally, Workers } from "./protocol.js";
import { Tournaments } from "./tournaments.js";

/** A worker holds a second message, so that it has work while its answer to the first is being handled. */
const MOST_MESSAGES = 2;

interface Thread {
  readonly link: Link;
  /** The messages that it has yet to answer, oldest first. */
  readonly sent: { readonly batch: Batch; readonly message: readonly Piece[] }[];
  /** The subject of the last task that it was sent, whoever's that was. */
  subject?: Subject;
  /** What other workers have worked out, to go with its next message. */
  readonly memos: Memo[];
}

/** Runs trials on workers, which start when there is work and stay until `close`. Any number of callers may share it. */
export class Runner {
  private readonly threads = new Set<Thread>();
  private readonly running = new Set<Batch>();
  /** The batches that may have more to send. They take turns, so that a long one does not hold up a short one. */
  private readonly queue = new Set<Batch>();
  private readonly tournaments: Tournaments;

  constructor(
    private readonly workers: Workers,
    contests: Contests = {},
  ) {
    this.tournaments = new Tournaments(contests, (jobs, order) => this.count(jobs, order));
  }

  /** Resolves to each job's counts. They do not depend on the workers, or on what else is running. */
  async run(jobs: readonly Job[], order: Order): Promise<Tally[]> {
    if (this.workers.count === 1 || jobs.length > FEW_JOBS || order.trials === 0) return this.count(jobs, order);
    const settled: Job[] = [];
    for (const job of jobs) {
      const subject = await this.tournaments.settled(job.subject(), order.signal);
      settled.push({ key: job.key, stream: job.stream, subject: () => subject });
    }
    return this.count(settled, order);
  }

  /** Starts a worker ahead of its work, if there is none. */
  warmUp(): void {
    if (this.threads.size === 0) this.start();
  }

  /** Stops the workers, and fails whatever is still running. */
  async close(): Promise<void> {
    for (const batch of this.running) batch.ending.reject(new Error("the workers were stopped"));
    this.running.clear();
    this.queue.clear();
    await Promise.all([...this.threads].map((thread) => this.stop(thread)));
  }

  private async count(jobs: readonly Job[], order: Order): Promise<Tally[]> {
    const { signal } = order;
    signal?.throwIfAborted();
    let cancel = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        const batch = new Batch(jobs, order, { resolve, reject });
        if (batch.finished) return resolve(batch.totals);
        cancel = () => this.abandon(batch, signal?.reason);
        signal?.addEventListener("abort", cancel);
        this.running.add(batch);
        this.queue.add(batch);
        this.dispatch();
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  private dispatch(): void {
    // A batch that is added again goes to the back, where this loop meets it again.
    for (const batch of this.queue) {
      const idlest = leastBy([...this.threads], ({ sent }) => sent.length);
      const startAnother = this.threads.size < this.workers.count && idlest?.sent.length !== 0;
      if (!startAnother && idlest.sent.length >= MOST_MESSAGES) return;
      this.queue.delete(batch);
      try {
        const message = batch.nextMessage();
        if (message.length === 0) continue;
        this.queue.add(batch);
        this.send(startAnother ? this.start() : idlest, batch, message);
      } catch (error) {
        this.abandon(batch, error);
      }
    }
  }

  private start(): Thread {
    const thread: Thread = {
      sent: [],
      memos: [],
      link: this.workers.start(
        (reply) => this.hear(thread, reply),
        (cause) => this.hearDeath(thread, cause),
      ),
    };
    this.threads.add(thread);
    return thread;
  }

  private send(thread: Thread, batch: Batch, message: readonly Piece[]): void {
    const tasks = message.map(({ task }) => {
      const known = thread.subject === task.subject;
      thread.subject = task.subject;
      return known ? { ...task, subject: undefined } : task;
    });
    if (thread.memos.length) tasks[0] = { ...tasks[0], memos: thread.memos.splice(0) };
    thread.sent.push({ batch, message });
    thread.link.send(tasks);
  }

  private hear(thread: Thread, reply: Reply): void {
    if (!this.threads.has(thread)) return;
    const [{ batch, message }] = thread.sent;
    try {
      if ("fault" in reply) throw reply.badInput ? new InputError(reply.fault) : new Error(reply.fault);
      thread.sent.shift();
      for (const other of this.threads) if (other !== thread) other.memos.push(...(reply.memos ?? []));
      this.tournaments.memos.learn(reply.memos ?? []);
      batch.record(message, reply.tallies);
    } catch (error) {
      this.abandon(batch, error);
    }
    if (batch.finished && this.running.delete(batch)) batch.ending.resolve(batch.totals);
    this.dispatch();
  }

  private hearDeath(thread: Thread, cause: string): void {
    if (!this.threads.delete(thread)) return;
    // In a browser, a worker lives on after an error.
    thread.link.stop();
    for (const { batch } of thread.sent) this.abandon(batch, new Error(`a worker thread died: ${cause}`));
  }

  /** A worker cannot be interrupted, so any that holds this batch's work is stopped, and others' work is sent again. */
  private abandon(batch: Batch, reason: unknown): void {
    if (!this.running.delete(batch)) return;
    this.queue.delete(batch);
    batch.ending.reject(reason);
    for (const thread of this.threads) if (thread.sent.some((it) => it.batch === batch)) this.stop(thread);
    this.dispatch();
  }

  private stop(thread: Thread): Promise<unknown> {
    this.threads.delete(thread);
    for (const { batch, message } of thread.sent.filter((it) => this.running.has(it.batch))) {
      batch.takeBack(message);
      this.queue.add(batch);
    }
    return thread.link.stop();
  }
}
