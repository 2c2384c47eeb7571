import { text } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import { grouped, listed } from "../core/words.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { warmUp } from "../node/runners.js";
import { answerBlocks, answerRows } from "../report/pages/answer.js";
import { countsIn } from "../report/tables/settings-that-count.js";
import { fixedSettings, plainTable } from "../report/tables/summary.js";
import { caveatNotes } from "../report/words/caveats.js";
import type { Kind } from "../study/contract/kind.js";
import type { Host } from "../study/load/host.js";
import { questionOf } from "../study/load/question.js";
import type { Plan } from "../study/run/plan.js";
import { rolledRows } from "../study/run/rolled.js";
import type { KindDescription } from "../study/settings/description.js";
import type { Setting } from "../study/settings/settings.js";
import { type Command, FLAGS, type Flag, type Invocation, optionFlags } from "./command.js";
import { FOR_MORE, isData, type Style, show } from "./output.js";
import { planWithProgress, runWithProgress, saveReport, storeIfAsked } from "./running.js";
import { setupOf, sourceFlags } from "./setup.js";
import { sheetIfAsked } from "./sheet.js";

const SWEEPING =
  'Sweep any setting with commas (fma,classic) or a span (0..3, d4..d12). On Windows, put quotes round a list ("d6,d8"), or PowerShell turns its commas into spaces.';

function settingFlag(
  { name, help, words, required, default: usual, defaultHelp, sets }: Setting,
  kind: KindDescription,
): Flag {
  const fallback = required ? "required" : `default: ${defaultHelp ?? usual}`;
  const sides = sets ? `; ${listed(sets.map((it) => `--${it.replace(/_/g, "-")}`))} set one` : "";
  const text = `${help}${sides}${words ? `. One of ${words.join(", ")}` : ""} (${fallback})`;
  return { name, help: text, group: "Settings", hidden: kind.settings.some((it) => it.sets?.includes(name)) };
}

function showRolled(plan: Plan, rolled: string, style: Style): Promise<void> {
  const { rows, columns } = rolledRows(plan, rolled);
  const scores = columns.filter((name) => !plan.cells.dimensions.exactly(name) && name !== "dice");
  const shown = [...plan.cells.swept, "dice", ...scores.filter((name) => [...rows].some((row) => row[name] !== null))];
  return show(
    style,
    () => ({ rows, columns }),
    () => [plainTable({ rows, columns: shown })],
  );
}

function checkReplay(plan: Plan, trial: number): void {
  const { trials, precision } = plan.scenario.options;
  if (plan.cells.all.length > 1) {
    throw new InputError(
      `replay narrates one ${plan.cells.kind.name}, and these settings make ${plan.cells.all.length}. Give each setting one value.`,
    );
  }
  if ((trials || precision) && trial > plan.trials) {
    throw new InputError(`replay: there is no trial ${grouped(trial)} in a run of ${grouped(plan.trials)}.`);
  }
}

async function showReplay(plan: Plan, trial: number, style: Style): Promise<void> {
  const told = (await plan.scenario.kind.pages?.())?.replay?.(plan.cells, plan.cells.all[0], plan.seed, trial);
  if (!told) throw new Error(`a ${plan.cells.kind.name} cannot be replayed`);
  const settings = text(`Settings: ${fixedSettings(plan, countsIn(plan)).join(", ")}, seed ${plan.seed}.`);
  await show(
    style,
    () => told.rows,
    () => [settings, ...told.blocks],
  );
}

async function answer(kind: Kind, invocation: Invocation, host: Host): Promise<number> {
  const { flags } = invocation;
  const { setup, files } = setupOf(kind, invocation);
  const others = Object.entries(flags).filter(([name]) => name in FLAGS);
  const { workers, format, out, sheet, rolled, replay, verbose, ...options } = record(FLAGS).read(
    entryOf(Object.fromEntries(others)),
    "",
  );
  const style = { format, csv_style: options.csv_style };
  // A worker takes as long to start as a question does to plan.
  if (!kind.methods.includes("exact") && !replay) await warmUp(workers);
  const scenario = await questionOf(kind, setup, options, host, files);
  const plan = await planWithProgress(scenario, host);
  if (!plan.trials && (options.trials || options.precision)) host.warn("The method is exact, so no trials are run.");
  if (isData(style) && !options.distribution && plan.cells.all.some(({ words }) => words))
    host.warn("An output that is words has no figures. Add --distribution for the chance of each word.");

  if (rolled !== undefined) {
    if (out) throw new InputError("rolled scores one throw, and has no report for --out.");
    if (sheet) throw new InputError("rolled scores one throw, and has no tables for --sheet.");
    await showRolled(plan, rolled, style);
    return 0;
  }
  if (replay) checkReplay(plan, replay);
  const saveSheet = await sheetIfAsked(sheet, options, host);
  const store = await storeIfAsked(out, [plan]);
  if (replay) await showReplay(plan, replay, style);
  if (replay && !store && !saveSheet) return 0;

  const result = await runWithProgress(plan, workers, host, store !== undefined);
  if (isData(style)) for (const note of caveatNotes(result)) host.warn(note);
  if (!replay)
    await show(
      style,
      () => answerRows(result),
      () => answerBlocks(result, verbose, FOR_MORE),
    );
  if (store) host.warn(`Report: ${await saveReport(store, result, [plan], host, replay)}`);
  await saveSheet?.([result]);
  return 0;
}

export function questionCommand(kind: Kind): Command {
  // A question has no claims to judge again or to tune for.
  const unused = [
    "robust",
    "tune",
    "candidates",
    ...(kind.score ? [] : ["rolled"]),
    ...(kind.replays ? [] : ["replay"]),
  ];
  return {
    name: kind.name,
    summary: kind.summary,
    words: kind.source && { usage: `[${kind.source.setting}...]`, most: Number.POSITIVE_INFINITY },
    flags: [
      ...kind.settings.map((setting) => settingFlag(setting, kind)),
      ...sourceFlags(kind),
      ...optionFlags(FLAGS).filter(({ name }) => !unused.includes(name)),
    ],
    examples: kind.examples,
    epilogue: `${SWEEPING} Metrics: ${kind.metrics.map(({ name }) => name).join(", ")}.`,
    run: (invocation, host) => answer(kind, invocation, host),
  };
}
