import { evidenceIn } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import { GAMES } from "../games/index.js";
import { count } from "../input/fields.js";
import { later, record } from "../input/shape.js";
import { DISK } from "../node/files.js";
import { pauseIfDue } from "../node/pause.js";
import { onThreads } from "../node/runners.js";
import { resultNotes } from "../report/pages/notes.js";
import { verdictBlock } from "../report/pages/verdicts.js";
import { runTuning } from "../report/tuning/result.js";
import { agreementText } from "../report/words/agreement.js";
import { caveatNotes } from "../report/words/caveats.js";
import { summaryOf } from "../report/words/headlines.js";
import { retryColumns } from "../report/words/retries.js";
import { kindsOf } from "../study/contract/game.js";
import { OPTIONS, type Options } from "../study/definitions/options.js";
import type { Host } from "../study/load/host.js";
import { questionOf } from "../study/load/question.js";
import type { Scenario } from "../study/load/scenario.js";
import { planOf } from "../study/run/plan.js";
import { withRetries } from "../study/run/robust.js";
import { distributionRows, summaryRows } from "../study/run/rows.js";
import { conclude, simulatePlan } from "../study/run/run.js";
import { tuningPlanOf } from "../study/tune/plan.js";
import { atMost, keysOf, wrongArgument } from "./arguments.js";

/** One row of `summary.csv` or `distribution.csv`, by column. A figure with no meaning in its cell is null. */
export type Row = Record<string, string | number | boolean | null>;

/** Settings by their names in a scenario file. A list or a span such as `"0..3"` is swept. */
export type Settings = Record<string, string | number | boolean | readonly (string | number | boolean)[] | undefined>;

/** These mean what the flags of the same names mean. */
export interface RunOptions {
  method?: "exact" | "simulate" | "both";
  trials?: number | string;
  precision?: number;
  seed?: number;
  workers?: number;
  include?: string | readonly string[];
  /** Values by path, as in `{ "ships.destroyer.screens": "0..2" }`, or as the flag has them. */
  vary?: Readonly<Record<string, Settings[string] | readonly unknown[]>> | string | readonly string[];
  /** The values that may change to make a scenario's claims hold, in the same form. */
  tune?: RunOptions["vary"];
  candidates?: number;
  against?: string;
  solve?: string;
  per?: string | readonly string[];
  robust?: boolean;
  /** Also writes a full report under this folder. */
  out?: string;
}

export interface Verdict {
  says: string;
  verdict: "holds" | "fails" | "mixed" | "undecided";
  evidence: string;
  /** With `robust`: how many alternatives were tried, how many gave the same verdict, and which of them did not. */
  tried?: number;
  survives?: number;
  flips_under?: string | null;
  unsettled_under?: string | null;
}

export interface Results {
  /** For a tuning, a row for each set of values that was tried. All else is then about the first. */
  summary: Row[];
  /** A tuning's answer, in words. */
  answer?: string;
  /** Worked out when it is first read, since it can be large. */
  readonly distribution: Row[];
  verdicts: Verdict[];
  /** Skipped cells, warnings, and whether the two methods agree. */
  notes: string[];
}

const SHAPE = record({ ...OPTIONS, workers: count(1, "workers"), out: later({}) });

async function run(options: unknown, load: (flags: Options, host: Host) => Promise<Scenario>): Promise<Results> {
  const { workers, out: wantsReport, ...flags } = SHAPE.read(keysOf(options, "options"), "options");
  // A path is taken as it was given, since null or 5 would read as the name of a folder.
  const { out } = options as RunOptions;
  if (wantsReport && (typeof out !== "string" || !out)) throw wrongArgument("out", "the path of a folder", out);
  // Nothing is printed, and the scenario keeps its own warnings.
  const host: Host = { games: GAMES, files: DISK, warn: () => {} };
  const [runTrials, hooks] = [onThreads(workers), { pause: pauseIfDue }];
  const plan = await planOf(await load(flags, host), hooks);
  const tuning = plan.scenario.options.tune?.length ? await tuningPlanOf(plan, hooks) : undefined;
  const reports = out === undefined ? undefined : await import("../node/reports.js");
  const store = await reports?.storeFor(out as string, [plan]);
  const judged = tuning
    ? await runTuning(tuning, runTrials, hooks, store !== undefined)
    : conclude(plan, await simulatePlan(plan, runTrials, hooks, store !== undefined));
  const result = await withRetries(judged, runTrials, hooks);
  const drawn: string[] = [];
  if (reports && store) await reports.writeResult(store, result, [plan], undefined, (note) => drawn.push(note));
  let distribution: Row[] | undefined;
  return {
    summary: [...(result.analysisPages?.rows?.() ?? summaryRows(result)).rows],
    ...(tuning && { answer: summaryOf(result) }),
    get distribution() {
      distribution ??= [...distributionRows(result).rows];
      return distribution;
    },
    verdicts: result.verdicts.map((it) => ({
      says: it.claim.says,
      verdict: it.verdict,
      evidence: evidenceIn(verdictBlock(result, it)),
      ...(it.retries && retryColumns(it.retries)),
    })),
    notes: [
      ...plan.scenario.warnings,
      ...result.notes,
      ...resultNotes(result),
      ...caveatNotes(result),
      agreementText(result) ?? [],
      drawn,
    ].flat(),
  };
}

/** Answers one question, as the command of that kind does. */
export function ask(
  kind: "salvo" | "armour" | "shot" | "opposed" | "battle" | "attack" | "skirmish" | "roll" | "price" | "exploit",
  settings: Settings,
  options?: RunOptions,
): Promise<Results>;
export async function ask(...args: unknown[]): Promise<Results> {
  const [name, settings, options = {}] = atMost(3, "ask", args);
  const kinds = kindsOf(GAMES);
  if (typeof name !== "string") throw wrongArgument("ask", `a kind (${kinds.names().join(", ")})`, name);
  const kind = kinds.get(name);
  return run(options, (flags, host) => questionOf(kind, keysOf(settings, "settings"), flags, host));
}

/** Runs one scenario: a file's path, a shipped scenario's name, or an object with the keys of a scenario file. */
export function runScenario(scenario: string | object, options?: RunOptions): Promise<Results>;
export async function runScenario(...args: unknown[]): Promise<Results> {
  const [scenario, options = {}] = atMost(2, "runScenario", args);
  if (!scenario || !["string", "object"].includes(typeof scenario)) {
    throw wrongArgument("runScenario", "a path, a shipped scenario's name or an object", scenario);
  }
  return run(options, async (flags, host) => {
    if (typeof scenario !== "string") {
      const loader = new (await import("../study/load/load.js")).Loader(host);
      return loader.scenario(loader.adopt(keysOf(scenario, "scenario")), flags);
    }
    const found = (await import("../node/scenarios.js")).loadScenarios([scenario], flags, host);
    const one = found.length === 1 ? found[0] : found.find(({ name }) => name === scenario);
    if (one) return one;
    throw new InputError(`${scenario} holds several scenarios. Name one: ${found.map(({ name }) => name).join(", ")}.`);
  });
}
