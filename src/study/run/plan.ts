import { Forbidden, InputError, type Place, whileReading } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { cached, groupBy } from "../../core/lists.js";
import type { Values } from "../../core/rows.js";
import { counted, type Names, wordKey } from "../../core/words.js";
import { TooManyStates } from "../../dice/odds/budget.js";
import { type Entry, pairsIn } from "../../input/entry.js";
import { checkTargets, idleLabels } from "../claims/cautions.js";
import { type Claim, prepareClaim } from "../claims/claims.js";
import { type Goal, prepareGoal } from "../claims/solve.js";
import type { AnalysisPages, Kind, KindWork, Resolved } from "../contract/kind.js";
import { type Method, type Options, trialsFor } from "../definitions/options.js";
import type { Scenario } from "../load/scenario.js";
import { withTunedSettings } from "../load/tuned.js";
import { type CellSettings, settingsReader, variedReader } from "../settings/cell-settings.js";
import { SettingsInUse } from "../settings/unused.js";
import { type Cell, Cells, type Skipped, type Twins, trialsOf, type Work } from "../sweep/cells.js";
import { type Figure, figureNamed, figuresOf } from "../sweep/figures.js";
import { Labels } from "../sweep/labels.js";
import { chosenIn, layoutOf, sweep } from "../sweep/sweep.js";
import { exactOf, keyOf } from "../sweep/trial.js";
import { rowsListed } from "./rosters.js";
import { idlePaths, type Varied, varied } from "./vary.js";
import { type ChartPlan, type Sheet, Views } from "./views.js";

/** A scenario with every input checked and its exact odds worked out. Only the simulation is left. */
export interface Plan {
  readonly scenario: Scenario;
  readonly cells: Cells;
  /** The settings that the scenario did not leave alone. */
  readonly chosen: ReadonlySet<string>;
  readonly works: readonly Work[];
  readonly methods: readonly Method[];
  /** The method that tables, charts, claims and solving go by. */
  readonly method: Method;
  /** The most that any cell has: see `trialsOf`. It is 0 when nothing is simulated. */
  readonly trials: number;
  readonly seed: number;
  readonly against: Twins | undefined;
  readonly figures: Names<Figure>;
  /** The figure that is charted and tabled unless another is named. */
  readonly figure: Figure;
  readonly claims: readonly Claim[];
  readonly goal: Goal | undefined;
  /** The play sheet that replaces the printed summary, and those that only the report has. */
  readonly sheet: Sheet | undefined;
  readonly tables: readonly Sheet[];
  readonly charts: readonly ChartPlan[] | undefined;
  /** Whether its works are analyses, which cannot be run a part at a time. */
  readonly isAnalysis: boolean;
  /** The kind's own way of showing an analysis. */
  readonly analysisPages: AnalysisPages | undefined;
  /** Skipped cells, and other things that a reader should know. */
  readonly notes: readonly string[];
}

/** Told how much more is done, and how much there is in all. */
export type Progress = (more: number, total: number) => void;

/** Exact odds by their cells' keys, for plans that have most of their dice in common. */
export type KnownOdds = Map<string, Work["exact"]>;

const NO_VIEWS = { options: {} };

const WORDS_HAVE_NO_GAP = "An output that is words has no figure, so against has nothing to compare.";
const NOTHING_TO_TUNE = "Nothing is listed under tune, so there are no candidates to try.";
const NOTHING_TO_RETRY = "There are no claims, so robust has nothing to judge again.";

/** How a front keeps up with long work. */
export interface ProgressHooks {
  readonly progress?: Progress;
  /** Called between cells, so that the platform can pause to hear of other things. */
  pause?(): Promise<void> | undefined;
}

function checkAnalysisOptions(name: string, { precision, distribution }: Options): void {
  if (precision)
    throw new InputError(`precision is for chances, and not for ${name}. Give more trials.`, precision.place);
  if (distribution) throw new InputError(`${name} has no distribution to print.`);
}

function methodsOf(kind: KindWork, { options, isQuestion }: Scenario): Method[] {
  const { method, trials, precision } = options;
  if (!kind.methods.includes("exact")) {
    if (method?.value !== "exact") return ["simulate"];
    throw new InputError(
      `method: ${kind.name}s have no exact odds, and are always simulated. Use simulate.`,
      method.place,
    );
  }
  const chosen = method?.value ?? (!isQuestion ? "both" : trials || precision ? "simulate" : "exact");
  return chosen === "both" ? ["exact", "simulate"] : [chosen];
}

const placeOfSetting = (name: string, written: readonly Entry[]): Place | undefined =>
  written.flatMap(pairsIn).find(({ key }) => wordKey(key) === wordKey(name))?.place;

/** Resolves a cell again when its dice are wanted, so that a large sweep need not keep them all. */
const resolving =
  (resolve: (given: Values) => Resolved, given: Values): Work["subject"] =>
  () =>
    resolve(given).trial.subject();

/** Resolves every cell to dice. Building a roll works out its bounds, so a roll past a limit is refused here. */
async function resolveCells(
  scenario: Scenario,
  { setup, variants }: Varied,
  settingsOf: (given: Values) => CellSettings,
  exact: boolean,
  { progress, pause }: ProgressHooks,
  known: KnownOdds | undefined,
): Promise<{ cells: Cell[]; works: Work[]; skipped: Skipped[]; notes: string[] }> {
  const { kind, catalog, options, cases = [] } = scenario;
  const resolve = (given: Values): Resolved => kind.resolve(settingsOf(given));
  const paths = kind.settings.filter(({ isPath }) => isPath);
  // A cell is kept small, for the sake of large sweeps: its key is a digest, and its settings share one layout.
  const layout = layoutOf([...kind.settings.filter(({ sets }) => !sets), ...kind.traits]);
  const works = new Map<string, Work>();
  const skipped: Skipped[] = [];
  const notes = new Set<string>();
  const cells: Cell[] = [];
  const inUse = new SettingsInUse(kind.settings);
  const hasUsualTrials = !options.trials && !options.precision;
  const add = (given: Values): void => {
    const { dice, words, facts, trial, trials, caveats, unused = [], notes: own = [], ...resolved } = resolve(given);
    inUse.add(given, unused);
    const key = keyOf(trial, kind.labelFields ?? []);
    const settings = { ...layout };
    for (const name in layout) settings[name] = resolved.settings[name];
    for (const { name } of paths) settings[name] = given[name];
    let work = works.get(key);
    if (!work) {
      const workOut = (): Work["exact"] => {
        const built = trial.subject();
        return exact ? exactOf(trial, built) : undefined;
      };
      work = {
        key,
        subject: resolving(resolve, given),
        exact: known ? cached(known, key, workOut) : workOut(),
        ...(trial.stream !== undefined && { stream: trial.stream }),
        ...(trial.analysis && { analysis: trial.analysis }),
        ...(hasUsualTrials && trials && { mostTrials: trials }),
      };
      works.set(key, work);
    }
    cells.push({ given, settings, dice, facts, work, ...(words && { words }), ...(caveats?.length && { caveats }) });
    for (const note of own) notes.add(note);
  };

  const place = setup?.place ?? cases[0]?.place ?? scenario.source?.place;
  const asked = whileReading("", place, () => {
    const swept = sweep(kind, catalog, setup, cases);
    const all = kind.cellsOf ? swept.flatMap((given) => kind.cellsOf?.(settingsOf(given)) ?? []) : swept;
    withinLimit("cells", all.length);
    return all;
  });
  for (const given of asked) {
    progress?.(1, asked.length);
    await pause?.();
    variants?.check(given);
    try {
      add(given);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const leading = kind.settings
        .filter((it) => it.required || it.isPath || (kind.source && given[it.name] !== undefined))
        .map(({ name, brief }) =>
          `${name} ${brief?.(`${given[name]}`) ?? given[name]}`.replace(`${name} the ${name}`, name),
        );
      const remedy = error instanceof TooManyStates ? " Set the method to simulate." : "";
      if (!(error instanceof Forbidden))
        throw new InputError(`${leading.length ? `${leading.join(", ")}: ` : ""}${error.message}${remedy}`, place);
      skipped.push({ given, reason: error.message });
    }
  }
  const reasons = groupBy(skipped, ({ reason }) => reason);
  if (cells.length === 0) {
    const subject = skipped.length > 1 ? "every cell" : "this";
    throw new InputError(`the rules forbid ${subject}: ${[...reasons.keys()].join("; ")}.`, place);
  }
  const skips = [...reasons].map(([reason, all]) => `Skipped ${counted(all.length, "cell")}: ${reason}.`);
  const idle = inUse.check((name) => placeOfSetting(name, [setup ?? [], cases].flat()));
  return {
    cells,
    works: [...works.values()],
    skipped,
    notes: [...skips, ...idle, ...(variants?.warnings() ?? []), ...notes],
  };
}

const kindFor = ({ kind, setup, cases = [], catalog }: Scenario): Kind =>
  whileReading("", setup?.place, () => kind.builtFor?.([setup ?? [], cases].flat(), catalog)) ?? kind;

/** A tuning gives `known` for each of its candidates, whose plans then have only what their claims need. */
export async function planOf(read: Scenario, hooks: ProgressHooks = {}, known?: KnownOdds): Promise<Plan> {
  // A misspelt name is refused now, and not after the run.
  for (const option of known ? [] : (["roster", "profiles"] as const)) rowsListed(read, option);
  const built = kindFor(read);
  const { written, notes: untuned } = withTunedSettings(read, built);
  const { options, cases = [], catalog } = written;
  const vary = varied(built, written);
  const { kind, variants } = vary;
  const settingsOf = variants ? variedReader((given) => variants.catalogFor(given)) : settingsReader(catalog);
  const resolve = (given: Values): Resolved => kind.resolve(settingsOf(given));
  const scenario = { ...written, kind };
  const methods = methodsOf(kind, scenario);
  const [method] = methods;

  const { works, notes, ...resolved } = await resolveCells(
    scenario,
    vary,
    settingsOf,
    method === "exact",
    hooks,
    known,
  );
  const isAnalysis = works.some(({ analysis }) => analysis);
  if (isAnalysis) checkAnalysisOptions(kind.name, options);
  const labels = new Labels(scenario.labels);
  const cells = new Cells(
    labels.relabel({ ...kind, ...kind.fittedTo?.(resolved.cells) }),
    catalog,
    resolved.cells,
    labels,
    settingsOf,
    resolved.skipped,
  );
  const usual = works.reduce((most, work) => Math.max(most, trialsOf(work, kind.trials)), 0);
  const asked = options.precision ? trialsFor(options.precision.value) : (options.trials?.value ?? usual);
  const trials = methods.includes("simulate") ? asked : 0;
  const against = options.against && cells.twins(options.against, "against");
  const figures = figuresOf(cells.kind, against);
  const goal = prepareGoal(options, cells, figures, against);
  const figure = options.metric
    ? figureNamed(figures, options.metric)
    : (goal?.figure ?? figures.get(kind.usualMetric?.(cells) ?? kind.headline[0]));
  /** A claim or a chart about one output of several has that output's figures: a chance, say, and not a mean. */
  const figuresFor = (of: Entry | undefined, twin?: Entry): Names<Figure> => {
    const { apart } = kind;
    if (!apart || !cells.swept.includes(apart)) return figures;
    const own = cells.matching(of);
    const others = [against, twin && cells.twins(twin, "the twin")].flatMap((it) =>
      own.flatMap((cell) => it?.of(cell) ?? []),
    );
    return figuresOf(labels.relabel({ ...kind, ...kind.fittedTo?.([...own, ...others]) }), against);
  };
  const prepared = (scenario.claims ?? []).map((claim) => {
    const { of, above, below, equals } = claim.value;
    const twin = (above ?? below ?? equals)?.value;
    return prepareClaim(claim, cells, figuresFor(of, twin && "type" in twin ? twin : undefined), method);
  });
  const unmarked = prepared.every(({ headline }) => !headline);
  const claims = prepared.map((claim, at) => (unmarked && at === 0 ? { ...claim, headline: true } : claim));
  checkTargets(claims, goal);
  const { notes: leftOut, ...views } = new Views(cells, figuresFor, figure).of(known ? NO_VIEWS : scenario);
  return {
    scenario,
    cells,
    chosen: chosenIn(kind, [vary.setup ?? [], cases].flat()),
    works,
    methods,
    method,
    trials,
    against,
    figures,
    figure,
    goal,
    claims,
    seed: options.seed ?? 1,
    isAnalysis,
    analysisPages: await kind.analysisPages?.(),
    notes: [
      ...vary.notes,
      ...notes,
      ...untuned,
      ...(known ? [] : await idlePaths(kind, cells, resolve, hooks.pause)),
      ...idleLabels(cells, options.tune?.map(({ key }) => key) ?? []),
      ...(against && cells.all.every(({ words }) => words) ? [WORDS_HAVE_NO_GAP] : []),
      ...(options.robust && !claims.length ? [NOTHING_TO_RETRY] : []),
      ...(options.candidates && !options.tune?.length ? [NOTHING_TO_TUNE] : []),
      ...leftOut,
    ],
    ...views,
  };
}

/** Exact figures decide where they exist, so a simulation beside them could not change a verdict. */
export const withOneMethod = (plan: Plan): Plan => ({
  ...plan,
  methods: [plan.method],
  trials: plan.method === "exact" ? 0 : plan.trials,
});
