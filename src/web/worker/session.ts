import type { Workers } from "../../batch/protocol.js";
import { Runner } from "../../batch/runner.js";
import { attempt, InputError } from "../../core/errors.js";
import { CONTESTS } from "../../games/contests.js";
import { GAMES } from "../../games/index.js";
import { decodeText } from "../../input/text.js";
import { Loader } from "../../study/load/load.js";
import type { ProgressHooks } from "../../study/run/plan.js";
import type { RunTrials } from "../../study/run/run.js";
import type { Answer, Bundled, Calls, Look, Message, Offer, Press, Question, Task } from "../protocol.js";
import { answerOf, type Outcome } from "./answer.js";
import { pinOf } from "./comparison.js";
import { contents, studiesIn } from "./contents.js";
import { download, studyOf } from "./downloads.js";
import { PageFiles } from "./files.js";
import { previewOf } from "./preview.js";
import { pauseIfDue } from "./threads.js";
import { tunablesOf } from "./tunables.js";
import { Work } from "./work.js";
import { Workspace } from "./workspace.js";

const PROGRESS_EVERY_MS = 100;

type Promised<T> = {
  [Name in keyof T]: T[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Value | Promise<Value>
    : never;
};

/** Works out one task at a time, and keeps its latest result for the page to look at. */
export class Session implements Promised<Calls> {
  private readonly runner: Runner;
  private running = new AbortController();
  private latest: Outcome | undefined;
  private lookNow: Look = { show: "distribution" };
  /** Most edits change no file, and reading them all again would be most of the work. */
  private kept: { key: string; files: PageFiles; workspace: Workspace } | undefined;

  constructor(
    private readonly shipped: Bundled["shipped"],
    workers: Workers,
  ) {
    this.runner = new Runner(workers, CONTESTS);
  }

  contents = contents;

  studies: Calls["studies"] = () => studiesIn(this.shipped);

  async look(look: Look): Promise<Answer | undefined> {
    this.lookNow = look;
    return this.latest && answerOf(this.latest, look);
  }

  pin: Calls["pin"] = () => pinOf(this.outcome().result);

  moreOffers = async (): Promise<Map<string, Offer> | undefined> => undefined;

  tunables = () => tunablesOf(this.outcome().result, pauseIfDue);

  async preview(question: Question) {
    const { kept } = this;
    const pause = (): Promise<void> | undefined => {
      if (this.kept !== kept) throw new InputError("the file has changed.");
      return pauseIfDue();
    };
    const blocks =
      kept && (await previewOf(question, kept.workspace.with(kept.workspace.sound), kept.files, { pause }));
    return this.kept === kept ? blocks : undefined;
  }

  study: Calls["study"] = () => studyOf(this.outcome().result);

  download: Calls["download"] = (name) => download(this.outcome().result, name);

  async playback(cell: number | undefined, trial: number | undefined) {
    const { result } = this.outcome();
    const { all } = result.cells;
    const pages = await result.scenario.kind.pages?.();
    const watched = (cell === undefined ? undefined : all[cell]) ?? pages?.toldCell?.(result) ?? all[0];
    const playback = pages?.playback?.(result, watched, trial);
    if (!playback) throw new InputError("there is nothing to watch.");
    return { ...playback, cell: all.indexOf(watched) };
  }

  decode: Calls["decode"] = (name, bytes) => {
    const notes: string[] = [];
    const text = decodeText(bytes, name, undefined, (note) => notes.push(note));
    const loader = new Loader({ games: GAMES, files: new PageFiles([{ name, text }], []), warn: () => {} });
    return {
      text,
      notes,
      isScenario: attempt(() => loader.open(name).file.kind !== undefined) ?? /^kind *:/m.test(text),
    };
  };

  stop(): void {
    this.running.abort();
  }

  /** It ends quietly when it is stopped, or when a newer task has come. */
  async run(task: Task, look: Look, press: Press | undefined, tell: (message: Message) => void): Promise<void> {
    this.stop();
    this.running = new AbortController();
    this.lookNow = look;
    const { signal } = this.running;
    const pause = (): Promise<void> | undefined => {
      signal.throwIfAborted();
      return pauseIfDue()?.then(() => signal.throwIfAborted());
    };
    const hooks = (): ProgressHooks => {
      let [done, told] = [0, performance.now()];
      const progress = (more: number, total: number): void => {
        done += more;
        if (performance.now() - told < PROGRESS_EVERY_MS) return;
        told = performance.now();
        tell({ type: "progress", share: Math.min(1, done / total) });
      };
      return { pause, progress };
    };
    const run: RunTrials = (jobs, order) => this.runner.run(jobs, { ...order, signal });
    const canOffer = (more: () => Promise<Map<string, Offer>>): void => {
      this.moreOffers = () => more().catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
    };
    const found = async (outcome: Outcome | undefined, isLast: boolean): Promise<void> => {
      signal.throwIfAborted();
      this.latest = outcome;
      if (outcome) tell({ type: "answer", answer: await answerOf(outcome, this.lookNow), isLast });
    };
    try {
      const files = new PageFiles(task.files, this.shipped);
      await new Work(task, files, this.workspaceFor(task, files), { run, hooks, tell, found, canOffer }).do(press);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  private workspaceFor(task: Task, files: PageFiles): Workspace {
    const name = task.type === "file" ? task.name : undefined;
    const named = task.type === "file" ? [] : task.pairs.flatMap(([key, text]) => (key === "include" ? text : []));
    for (const written of named) files.read(files.locate(written, undefined));
    const inUse = [...task.inUse, ...named.map((it) => files.locate(it, undefined))];
    const key = JSON.stringify([task.files, inUse, name]);
    if (this.kept?.key !== key) this.kept = { key, files, workspace: new Workspace(files, inUse, name) };
    return this.kept.workspace;
  }

  private outcome(): Outcome {
    if (!this.latest) throw new InputError("the last result was dropped when its work was stopped. Run it again.");
    return this.latest;
  }
}
