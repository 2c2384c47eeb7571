import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { listed } from "../core/words.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { answerBlocks, answerRows } from "../report/pages/answer.js";
import { TUNED_FILE } from "../report/pages/record.js";
import { verdictBlock } from "../report/pages/verdicts.js";
import { caveatNotes } from "../report/words/caveats.js";
import type { Host } from "../study/load/host.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { FOR_MORE, isData, show } from "./output.js";
import { planAllToRun, runWithProgress, saveReport, storeIfAsked } from "./running.js";

const SHAPES = only(
  "tune",
  "candidates",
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
  "out",
  "verbose",
);

async function tune({ words, flags }: Invocation, host: Host): Promise<number> {
  if (words.length === 0) throw new InputError("name a scenario file or a shipped study to tune.");
  const { workers, format, out, verbose, ...options } = record(SHAPES).read(entryOf(flags), "");
  const plans = (await planAllToRun(words, options, host)).filter(({ scenario }) => scenario.options.tune?.length);
  if (plans.length === 0)
    throw new InputError(
      `${words[0]} lists no value that may change. Add some under tune, or give --tune PATH=VALUES, as in --tune rulesets.fma.hull_dice.escort=d6..d12.`,
    );
  if (plans.length > 1)
    throw new InputError(
      `tune takes one scenario. Name ${listed(
        plans.map(({ scenario }) => scenario.name),
        "or",
      )}.`,
    );

  const store = await storeIfAsked(out, plans);
  const result = await runWithProgress(plans[0], workers, host, store !== undefined);
  const style = { format, csv_style: result.scenario.options.csv_style };
  if (isData(style)) for (const note of caveatNotes(result)) host.warn(note);
  const retried = result.verdicts.filter(({ retries }) => retries?.length);
  await show(
    style,
    () => answerRows(result),
    () => [...answerBlocks(result, verbose, FOR_MORE), ...retried.map((it) => verdictBlock(result, it))],
  );
  if (store) {
    const folder = await saveReport(store, result, plans, host);
    host.warn(
      `Report: ${folder}\nValues: ${join(folder, store.stayingIn(result.scenario.name).get(TUNED_FILE) ?? TUNED_FILE)}`,
    );
  }
  return result.verdicts.every(({ verdict }) => verdict === "holds") ? 0 : 1;
}

export const TUNE: Command = {
  name: "tune",
  summary: "Find the values that make a scenario's claims hold; exit 1 if none do",
  words: { usage: "[scenario]", most: 1 },
  flags: optionFlags(SHAPES),
  examples: ["my-study.yaml", "my-study.yaml --tune rulesets.fma.hull_dice.escort=d6..d12 --out results"],
  epilogue: "With --out, the report holds tuned.yaml, which --include loads.",
  run: tune,
};
