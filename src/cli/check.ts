import { type Block, heading, text } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import { rowsOf } from "../core/rows.js";
import { counted } from "../core/words.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { verdictBlocks, verdictRows } from "../report/pages/verdicts.js";
import { plainTable } from "../report/tables/summary.js";
import type { Host } from "../study/load/host.js";
import { withOneMethod } from "../study/run/plan.js";
import type { Result } from "../study/run/run.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { show } from "./output.js";
import { planAll, runWithProgress } from "./running.js";

const SHAPES = only(
  "method",
  "trials",
  "precision",
  "seed",
  "include",
  "vary",
  "against",
  "robust",
  "workers",
  "format",
  "csv_style",
);

async function check({ words, flags }: Invocation, host: Host): Promise<number> {
  if (words.length === 0) throw new InputError("name a scenario file, a folder or a shipped study to check.");
  const { workers, format, ...options } = record(SHAPES).read(entryOf(flags), "");
  const all = await planAll(words, options, host);
  const plans = all.filter(({ claims }) => claims.length).map(withOneMethod);
  if (plans.length === 0)
    throw new InputError(`there are no claims to check in ${words.join(", ")}. Add some under claims.`);
  for (const { claims, scenario } of all) if (claims.length === 0) host.warn(`${scenario.name} has no claims.`);

  const results: Result[] = [];
  for (const plan of plans) results.push(await runWithProgress(plan, workers, host));
  const rows = results.flatMap(verdictRows);
  const holding = rows.filter(({ verdict }) => verdict === "holds").length;
  const blocks = (): Block[] => [
    ...(format === "markdown"
      ? [plainTable({ columns: ["scenario", "says", "verdict", "evidence"], rows })]
      : results.flatMap((result) => [heading(result.scenario.title), ...verdictBlocks(result)])),
    text(`${holding} of ${counted(rows.length, "claim")} upheld.`),
  ];
  await show({ format, csv_style: options.csv_style }, () => rowsOf(rows), blocks);
  return holding === rows.length ? 0 : 1;
}

export const CHECK: Command = {
  name: "check",
  summary: "Print each claim's verdict; exit 1 unless every claim holds",
  words: { usage: "[scenario..]", most: Number.POSITIVE_INFINITY },
  flags: optionFlags(SHAPES),
  examples: ["jackpot", "my-study.yaml --format json"],
  run: check,
};
