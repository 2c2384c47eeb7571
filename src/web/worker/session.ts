import { Runner } from "../../batch/runner.js";
import { attempt, InputError } from "../../core/errors.js";
import { GAMES } from "../../games/index.js";
import { record } from "../../input/shape.js";
import { decodeText } from "../../input/text.js";
import { runTuning } from "../../report/tuning/result.js";
import { catalogOf, kindsOf } from "../../study/contract/game.js";
import { OPTIONS } from "../../study/definitions/options.js";
import type { Host } from "../../study/load/host.js";
import { Loader } from "../../study/load/load.js";
import { questionOf } from "../../study/load/question.js";
import { onlyDefines, type Scenario } from "../../study/load/scenario.js";
import { tunedCatalogOf } from "../../study/load/tuned.js";
import { type Plan, type ProgressHooks, planOf } from "../../study/run/plan.js";
import { withRetries } from "../../study/run/robust.js";
import type { Result, RunTrials } from "../../study/run/run.js";
import { type Stage, stagesOf } from "../../study/run/stages.js";
import { tuningPlanOf } from "../../study/tune/plan.js";
import type { Answer, Bundled, Calls, Look, News, Task } from "../protocol.js";
import { answerOf, definedBy } from "./answer.js";
import { contents, studiesIn } from "./contents.js";
import { commandOf, download } from "./downloads.js";
import { PageFiles } from "./files.js";
import { describedAs, formOf, plannedOf, sorted } from "./form.js";
import { pauseIfDue, webWorkers } from "./threads.js";

const PROGRESS_EVERY_MS = 100;

type Tell = (news: News) => void;
type Promised<T> = {
  [Name in keyof T]: T[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Value | Promise<Value>
    : never;
};

/** Works out one task at a time, and keeps its latest result for the page to look at. */
export class Session implements Promised<Calls> {
  private readonly runner: Runner;
  private running = new AbortController();
  private latest: { task: Task; result: Result; files: PageFiles } | undefined;
  private lookNow: Look = { show: "distribution" };

  constructor(
    private readonly bundled: Omit<Bundled, "study">,
    cores: number,
  ) {
    this.runner = new Runner(webWorkers(bundled, cores));
  }

  contents = contents;

  studies: Calls["studies"] = () => studiesIn(this.bundled.shipped);

  async look(look: Look): Promise<Answer | undefined> {
    this.lookNow = look;
    if (!this.latest) return undefined;
    const { task, result, files } = this.latest;
    return { ...(await answerOf(result, look)), used: [...files.used], command: commandOf(task, result) };
  }

  download: Calls["download"] = (name) => download(this.result(), name);

  async playback(cell: number, trial: number | undefined) {
    const result = this.result();
    const { all } = result.cells;
    const playback = (await result.scenario.kind.pages?.())?.playback?.(result, all[cell] ?? all[0], trial);
    if (!playback) throw new InputError("there is nothing to watch.");
    return playback;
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
  async run(id: number, task: Task, look: Look, tell: Tell): Promise<void> {
    this.stop();
    this.running = new AbortController();
    this.lookNow = look;
    const { signal } = this.running;
    try {
      await this.work(id, task, signal, tell);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  private result(): Result {
    if (!this.latest) throw new InputError("the last result was dropped when its work was stopped. Run it again.");
    return this.latest.result;
  }

  private async work(id: number, task: Task, signal: AbortSignal, tell: Tell): Promise<void> {
    const files = new PageFiles(task.files, this.bundled.shipped);
    const warnings: string[] = [];
    const host: Host = { games: GAMES, files, warn: (warning) => warnings.push(warning) };
    const scenario =
      task.type === "question"
        ? await questionIn(task, host, (form) => tell({ id, type: "form", form }))
        : fileIn(task.name, host);
    if (!("kind" in scenario)) {
      const answer = { ...definedBy(GAMES, scenario, warnings), used: [...files.used] };
      this.latest = undefined;
      return tell({ id, type: "answer", answer, isLast: true });
    }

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
        tell({ id, type: "progress", share: Math.min(1, done / total) });
      };
      return { pause, progress };
    };
    const plan = await planOf(scenario, hooks());
    if (task.type === "question") tell({ id, type: "planned", planned: plannedOf(plan, task.pairs) });
    const run: RunTrials = (jobs, order) => this.runner.run(jobs, { ...order, signal });
    const stages = scenario.options.tune?.length ? tuningStages : stagesOf;
    for await (const { result, isLast } of stages(plan, run, hooks())) {
      signal.throwIfAborted();
      this.latest = { task, result, files };
      tell({ id, type: "answer", answer: (await this.look(this.lookNow)) as Answer, isLast });
    }
  }
}

/** A tuning has no rough answer to show on the way. */
async function* tuningStages(plan: Plan, run: RunTrials, hooks: ProgressHooks): AsyncGenerator<Stage> {
  const result = await runTuning(await tuningPlanOf(plan, hooks), run, hooks, true);
  yield { result: await withRetries(result, run, { pause: hooks.pause }), isLast: true };
}

/** The form is told as soon as it is known, so that it is there to mend whatever else is wrong. */
async function questionIn(
  task: Task & { type: "question" },
  host: Host,
  show: (form: ReturnType<typeof describedAs>) => void,
): Promise<Scenario> {
  const { pairs } = task;
  const kind = kindsOf(GAMES).get(task.kind);
  const { setup, options: typed } = sorted(pairs);
  let { catalog } = catalogOf(GAMES, [], host.warn);
  try {
    const options = record(OPTIONS).read(typed, "the options");
    const include = [...(options.include ?? []), ...task.files.map(({ name }) => ({ value: name, place: undefined }))];
    const scenario = await questionOf(kind, setup, { ...options, include }, host);
    catalog = scenario.catalog;
    return scenario;
  } finally {
    const form = formOf(kind, pairs, catalog);
    show(form ?? { ...describedAs(kind, kind, pairs, catalog), isPartial: true });
  }
}

function fileIn(name: string, host: Host): Scenario | ReturnType<typeof catalogOf> {
  const loader = new Loader(host);
  const opened = loader.open(host.files.locate(name, undefined));
  const { path, file } = opened;
  if (!onlyDefines(file)) return loader.scenario(opened, {});
  return tunedCatalogOf(GAMES, [...loader.included(file.include ?? [], path, path), file], host.warn);
}
