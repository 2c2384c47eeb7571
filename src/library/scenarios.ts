import { InputError } from "../core/errors.js";
import { parseWhole } from "../core/values.js";
import { KINDS } from "../games/index.js";
import { entryOf } from "../input/entry.js";
import { record, scalar } from "../input/shape.js";
import { outsideNotes } from "../report/solutions.js";
import { agreementText, verdictRows } from "../report/verdicts.js";
import { OPTIONS, type Options } from "../study/options.js";
import { planOf } from "../study/plan.js";
import { questionOf } from "../study/question.js";
import { distributionRows, summaryRows } from "../study/rows.js";
import { conclude, simulatePlan, withWorkers } from "../study/run.js";
import type { Scenario } from "../study/scenario.js";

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
  against?: string;
  solve?: string;
  per?: string | readonly string[];
  /** Also writes a full report under this folder. */
  out?: string;
}

export interface Verdict {
  says: string;
  verdict: "holds" | "fails" | "mixed" | "undecided";
  evidence: string;
}

export interface Results {
  summary: Row[];
  /** Worked out when it is first read, since it can be large. */
  readonly distribution: Row[];
  verdicts: Verdict[];
  /** Skipped cells, warnings, and whether the two methods agree. */
  notes: string[];
}

const SHAPE = record({ ...OPTIONS, workers: scalar((text) => parseWhole(text, 1, "workers")) });

async function run(
  options: RunOptions,
  load: (flags: Options, warn: (note: string) => void) => Promise<Scenario>,
): Promise<Results> {
  const { out, ...rest } = options;
  const { workers, ...flags } = SHAPE.read(entryOf(rest), "options");
  const warnings: string[] = [];
  const plan = await planOf(await load(flags, (note) => warnings.push(note)));
  const reports = out === undefined ? undefined : await import("../report/report.js");
  const store = reports?.storeFor(out as string, [plan]);
  await withWorkers([plan], workers, (pool) => simulatePlan(plan, pool));
  const result = conclude(plan);
  if (reports && store) await reports.writeReport(store, reports.reportOf(result));
  let distribution: Row[] | undefined;
  return {
    summary: [...summaryRows(result).rows],
    get distribution() {
      distribution ??= [...distributionRows(result).rows];
      return distribution;
    },
    verdicts: verdictRows(result).map(({ says, verdict, evidence }) => ({ says, verdict, evidence }) as Verdict),
    notes: [...warnings, ...result.notes, ...outsideNotes(result), agreementText(result) ?? []].flat(),
  };
}

/** Answers one question, as `anorak salvo`, `armour`, `opposed` or `battle` does. */
export function ask(
  kind: "salvo" | "armour" | "opposed" | "battle",
  settings: Settings,
  options: RunOptions = {},
): Promise<Results> {
  return run(options, (flags, warn) => questionOf(KINDS.get(kind), entryOf(settings), flags, warn));
}

/** Runs one scenario: a file's path, a shipped scenario's name, or an object with the keys of a scenario file. */
export function runScenario(scenario: string | object, options: RunOptions = {}): Promise<Results> {
  return run(options, async (flags, warn) => {
    const [{ loadScenarios, scenarioOf }, { FILE }] = await Promise.all([
      import("../study/load.js"),
      import("../study/scenario.js"),
    ]);
    if (typeof scenario !== "string") {
      const source = entryOf(scenario);
      return scenarioOf({ source, file: FILE.read(source, "") }, flags, warn);
    }
    const found = loadScenarios([scenario], flags, warn);
    const one = found.length === 1 ? found[0] : found.find(({ name }) => name === scenario);
    if (one) return one;
    throw new InputError(`${scenario} holds several scenarios. Name one: ${found.map(({ name }) => name).join(", ")}.`);
  });
}
