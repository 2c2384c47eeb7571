import { text } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import { grouped } from "../core/words.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { answerBlocks, answerRows } from "../report/answer.js";
import { fixedSettings, plainTable } from "../report/summary.js";
import type { Kind, Setting } from "../study/kind.js";
import type { Plan } from "../study/plan.js";
import { questionOf } from "../study/question.js";
import { rolledRows } from "../study/rolled.js";
import { withWorkers } from "../study/run.js";
import { type Command, FLAGS, type Flag, type Invocation, optionFlags } from "./command.js";
import { type Style, show, warn } from "./output.js";
import { planAloud, runAloud, saveReport } from "./running.js";

const EXAMPLES = {
  salvo: [
    "--weapons A+3B --range 14 --crew veteran --firecons 2 --hull capital --screens 2",
    "--weapons 1..20C --rules fma,classic --method simulate --trials 5e6 --format csv",
    "--weapons 2B --hull fighter --ability interceptor",
    "--weapons 3B --hull escort,cruiser,capital --screens 0..3 --rows hull --columns screens",
  ],
  armour: ["--weapon HKP/3 --armour 3", "--weapon MDC/1..5 --armour 1..7 --rules dice,chits --out tank-tables"],
  opposed: ['--attack "d8 d12" --defence d4..d12', '--attack 2d8 --defence d6+2 --rolled "attack 7 3; defence 4"'],
  battle: [
    '--red "2..8 destroyer" --blue battleship --rules fma,classic --solve p_red=0.5 --per rules',
    "--red starfury --blue narn-fighter --replay 7 --out dogfight",
  ],
};

const SWEEPING = "Sweep any setting with commas (fma,classic) or a span (0..3, d4..d12).";

function settingFlag({ name, help, words, required, default: usual, defaultHelp, sets }: Setting): Flag {
  const fallback = required ? "required" : `default: ${defaultHelp ?? usual}`;
  const sides = sets ? `; --red-${name} and --blue-${name} set one` : "";
  const text = `${help}${sides}${words ? `. One of ${words.join(", ")}` : ""} (${fallback})`;
  return { name, help: text, group: "Settings", hidden: /^(red|blue)_/.test(name) };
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
      `replay narrates one battle, and these settings make ${plan.cells.all.length}. Give each setting one value.`,
    );
  }
  if ((trials || precision) && trial > plan.trials) {
    throw new InputError(`replay: there is no trial ${grouped(trial)} in a run of ${grouped(plan.trials)}.`);
  }
}

async function showReplay(plan: Plan, trial: number, style: Style): Promise<void> {
  const [{ storyOf }, { narration, storyRows }] = await Promise.all([
    import("../games/full-thrust/pages/stories.js"),
    import("../games/full-thrust/pages/narration.js"),
  ]);
  const story = storyOf(plan, plan.cells.all[0], trial);
  const settings = text(`Settings: ${fixedSettings(plan).join(", ")}, seed ${plan.seed}.`);
  await show(
    style,
    () => storyRows(story),
    () => [settings, ...narration(story)],
  );
}

async function answer(kind: Kind, { flags }: Invocation): Promise<number> {
  const settings = kind.settings.map(({ name, isSwitch }) => [
    name,
    isSwitch && flags[name] === "" ? true : flags[name],
  ]);
  const others = Object.entries(flags).filter(([name]) => name in FLAGS);
  const { workers, format, out, rolled, replay, ...options } = record(FLAGS).read(
    entryOf(Object.fromEntries(others)),
    "",
  );
  const style = { format, csv_style: options.csv_style };
  const scenario = await questionOf(kind, entryOf(Object.fromEntries(settings)), options, warn);
  const plan = await planAloud(scenario);
  if (!plan.trials && (options.trials || options.precision)) warn("The method is exact, so no trials are run.");

  if (rolled !== undefined) {
    if (out) throw new InputError("rolled scores one throw, and has no report for --out.");
    await showRolled(plan, rolled, style);
    return 0;
  }
  if (replay) checkReplay(plan, replay);
  const reports = out === undefined ? undefined : await import("../report/report.js");
  const store = reports?.storeFor(out as string, [plan]);
  if (replay) await showReplay(plan, replay, style);
  if (replay && !store) return 0;

  const result = await withWorkers([plan], workers, (pool) => runAloud(plan, pool));
  if (!replay)
    await show(
      style,
      () => answerRows(result),
      () => answerBlocks(result),
    );
  if (reports && store) warn(`Report: ${await saveReport(store, reports.reportOf(result, replay))}`);
  return 0;
}

export function questionCommand(kind: Kind): Command {
  const unused = kind.score ? "replay" : "rolled";
  return {
    name: kind.name,
    summary: kind.summary,
    flags: [...kind.settings.map(settingFlag), ...optionFlags(FLAGS).filter(({ name }) => name !== unused)],
    examples: EXAMPLES[kind.name],
    epilogue: `${SWEEPING} Metrics: ${kind.metrics.map(({ name }) => name).join(", ")}.`,
    run: (invocation) => answer(kind, invocation),
  };
}
