// One task, from its files to its last answer. The page is told each thing as soon as it is known.
import { InputError, type Place } from "../../core/errors.js";
import { quoted } from "../../core/words.js";
import { runTuning } from "../../report/tuning/result.js";
import type { Files } from "../../study/load/host.js";
import type { Scenario } from "../../study/load/scenario.js";
import { type Plan, type ProgressHooks, planOf } from "../../study/run/plan.js";
import { withRetries } from "../../study/run/robust.js";
import type { RunTrials } from "../../study/run/run.js";
import { type Stage, sketchOf, stagesOf } from "../../study/run/stages.js";
import { tuningPlanOf } from "../../study/tune/plan.js";
import type { Fault, Message, Offer, Pairs, Planned, Press, Task } from "../protocol.js";
import { pairsOfScenario, textsOf, withTexts } from "../texts/scenario.js";
import { definitionsAnswer, type Outcome } from "./answer.js";
import { bareQuestion, bareScenario, questionIn, valuesIn, withLoaded, withPairsOf } from "./asking.js";
import { commandOf } from "./downloads.js";
import { Fitting, planQuickly } from "./fitting.js";
import { formOf, kindOf, plannedOf } from "./form.js";
import { ownOpenings } from "./openings.js";
import { definedIn, definitionsIn, stepsAfter } from "./steps.js";
import { isNamedIn, type Loaded, type Workspace } from "./workspace.js";

export const faultOf = (error: unknown): Fault =>
  error instanceof InputError
    ? { message: error.message, place: error.place, isOurs: false }
    : { message: `${(error as Error).message ?? error}`, isOurs: true };

const withoutPlace = ({ message, place }: Fault | InputError): string =>
  place ? message.replace(/^.*?:\d+:\d+: /, "") : message;

const isPast = (place: Place | undefined, start: Place | undefined): boolean =>
  !!place && start?.file === place.file && (start.line - place.line || start.column - place.column) <= 0;

const isTuning = ({ options }: Scenario): boolean => !!options.tune?.length;

/** A tuning has no rough answer to show on the way. */
async function* tuningStages(plan: Plan, run: RunTrials, hooks: ProgressHooks): AsyncGenerator<Stage> {
  const result = await runTuning(await tuningPlanOf(plan, hooks), run, hooks, true);
  yield { result: await withRetries(result, run, { pause: hooks.pause }), isLast: true };
}

/** The work whose players have settled their tactics, which the trial workers remember. */
const SETTLED = new Set<string>();

interface Means {
  readonly run: RunTrials;
  /** Each lot of work has its own, which counts from nothing. */
  hooks(): ProgressHooks;
  tell(message: Message): void;
  /** Hands over the way to try the settings that are folded away. */
  canOffer(more: () => Promise<Map<string, Offer>>): void;
  found(outcome: Outcome | undefined, isLast: boolean): Promise<void>;
}

export class Work {
  constructor(
    private readonly task: Task,
    private readonly files: Files,
    private readonly workspace: Workspace,
    private readonly means: Means,
  ) {}

  async do(press: Press | undefined): Promise<void> {
    const { task, files, workspace, means } = this;
    const { opened, sound } = workspace;
    const all = workspace.with(sound);
    means.tell({ type: "broken", broken: new Map([...workspace.broken].map(([name, it]) => [name, faultOf(it)])) });
    const own = workspace.ownPaths();
    if (opened) means.tell({ type: "defined", defined: await definedIn(workspace, files, means.hooks()) });
    else means.tell({ type: "openings", openings: await ownOpenings(all, files, means.hooks()) });

    const question = task.type === "question" ? task : questionIn(task.name);
    const bare = question ? await bareQuestion(question.kind, files) : opened && bareScenario(opened, files);
    if (!bare) return this.define(own);
    const pairs = question?.pairs ?? pairsOfScenario(new TextDecoder().decode(files.read(`${opened?.path}`)));
    const base = withLoaded(bare, all);
    const form = formOf(base, pairs);
    means.tell({ type: "form", form });
    const fitting = new Fitting(base, kindOf(base, pairs), pairs, means.hooks());
    try {
      await this.answer(question ? withPairsOf(bare, pairs) : bare, pairs, async (planned) => {
        means.canOffer(() => fitting.offers(form, planned, false));
        means.tell({ type: "offers", offers: await fitting.offers(form, planned, true) });
      });
    } catch (error) {
      if (!press || !(error instanceof InputError) || [...workspace.broken.values()].includes(error)) throw error;
      // Only a finished run shows that a figure has no meaning.
      const isOfFigure = error.message.includes("metric: ") && press.name !== "metric";
      const mended = isOfFigure ? withTexts(pairs, "metric") : await fitting.mended(press.name);
      const isSame =
        mended && [...pairs, ...mended].every(([name]) => `${textsOf(mended, name)}` === `${textsOf(pairs, name)}`);
      const next = isSame ? undefined : mended;
      means.tell({ type: "mended", pairs: next ?? press.before, why: withoutPlace(error), isRefused: !next });
    }
  }

  private async define(own: readonly string[]): Promise<void> {
    const { workspace, means } = this;
    const outcome = async (loaded: Loaded): Promise<string> => JSON.stringify(definitionsIn(loaded, own));
    const loaded = workspace.with(await workspace.neededFor(outcome, workspace.sound));
    means.tell({ type: "needed", names: loaded.paths });
    await means.found(undefined, true);
    means.tell({
      type: "answer",
      answer: definitionsAnswer(definitionsIn(loaded, own), loaded.warnings),
      isLast: true,
    });
  }

  private async answer(bare: Scenario, pairs: Pairs, offer: (planned: Planned) => Promise<void>) {
    const { task, files, workspace, means } = this;
    const mistake = workspace.mistakeBehind(valuesIn(bare));
    if (mistake) throw mistake;
    const needed = await this.neededAmong(bare, workspace.sound);
    const loaded = workspace.with(needed);
    means.tell({ type: "needed", names: loaded.paths });
    const scenario = withLoaded(bare, loaded);
    const { claims = [] } = scenario;
    const hidden = workspace
      .namesakes()
      .filter(({ name, file }) => task.type === "question" && needed.includes(file) && isNamedIn(valuesIn(bare), name))
      .map(({ name, file, other }) => `This is the ${name} of ${file}, which is newer than the one of ${other}.`);
    // A claim that no longer fits the cells is set aside, so that the others are judged and it can be mended.
    for (const unjudged = new Map<number, Fault>(); ; ) {
      const notes = [
        ...hidden,
        ...[...workspace.broken.keys()].map((name) => `${name} has a mistake, so nothing in it counts here.`),
        ...[...unjudged].map(
          ([at, fault]) => `The claim ${quoted(claims[at].value.says)} is not judged: ${withoutPlace(fault)}`,
        ),
      ];
      try {
        const plan = await planOf({ ...scenario, claims: claims.filter((_, at) => !unjudged.has(at)) }, means.hooks());
        const planned = plannedOf(plan, pairs, unjudged);
        means.tell({ type: "planned", planned });
        return await this.run(plan, { files, notes, command: commandOf(task, plan, needed) }, () => offer(planned));
      } catch (error) {
        const at = error instanceof InputError ? claims.findLastIndex(({ place }) => isPast(error.place, place)) : -1;
        if (at < 0 || unjudged.has(at)) throw error;
        if (unjudged.size === 0) await planQuickly(scenario, means.hooks());
        unjudged.set(at, faultOf(error));
      }
    }
  }

  private async run(plan: Plan, about: Omit<Outcome, "result" | "steps">, offer: () => Promise<void>): Promise<void> {
    const { means } = this;
    let offering: Promise<void> | undefined;
    const startOffering = (): void => {
      // A shipped study has no form.
      if (!plan.scenario.isShipped) offering ??= offer();
      offering?.catch(() => {});
    };
    // Choices are tried while the trials run, but never ahead of a first answer that will come soon.
    if (plan.isAnalysis || isTuning(plan.scenario)) startOffering();
    const isSettled = plan.works.every(({ key }) => SETTLED.has(key));
    const sketch = plan.scenario.isQuestion && !isSettled && (await sketchOf(plan, means.run, means.hooks()));
    if (sketch) await means.found({ ...about, result: sketch, steps: [], isSketch: true }, false);
    for await (const { result, isLast } of (isTuning(plan.scenario) ? tuningStages : stagesOf)(
      plan,
      means.run,
      means.hooks(),
    )) {
      if (sketch) for (const { key } of plan.works) SETTLED.add(key);
      const steps = isLast ? stepsAfter(result) : [];
      await means.found({ ...about, result, steps }, isLast);
      startOffering();
    }
    await offering;
  }

  /** A file that loads, but cannot serve this sort of question, is no part of it. */
  private async neededAmong(bare: Scenario, names: readonly string[]): Promise<readonly string[]> {
    const outcome = async (loaded: Loaded): Promise<string> => {
      const { cells } = await planQuickly(withLoaded(bare, loaded), this.means.hooks());
      return JSON.stringify(cells.all.map(({ work, facts, settings }) => [work.key, facts, settings]));
    };
    try {
      const needed = await this.workspace.neededFor(outcome, names);
      // A tuning may try things that today's cells do without.
      const isTried = (name: string): boolean => isTuning(bare) && this.workspace.defines(name, valuesIn(bare));
      return names.some((it) => !needed.includes(it) && isTried(it)) ? names : needed;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const culprit = this.workspace.culpritOf(error, names);
      const others = names.filter((it) => it !== culprit);
      const isNamed = culprit === undefined || this.workspace.defines(culprit, valuesIn(bare));
      return isNamed ? names : this.neededAmong(bare, others);
    }
  }
}
