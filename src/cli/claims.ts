// What `check` and `tune` share: they run some scenarios, and exit 1 unless every claim holds.
import { join } from "node:path";
import type { Block } from "../core/blocks.js";
import { InputError } from "../core/errors.js";
import type { Rows } from "../core/rows.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { TUNED_FILE } from "../report/pages/record.js";
import type { Options } from "../study/definitions/options.js";
import type { Host } from "../study/load/host.js";
import type { Plan } from "../study/run/plan.js";
import type { Result } from "../study/run/run.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { show } from "./output.js";
import { runWithProgress, saveReport, storeIfAsked } from "./running.js";

const SHARED = [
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
] as const;

interface ClaimsCommand extends Omit<Command, "flags" | "run"> {
  /** Its own, beside those that are shared. */
  readonly flags: readonly ("tune" | "candidates" | "out" | "verbose")[];
  /** What to name after it. */
  readonly takes: string;
  /** At least one. */
  plans(words: readonly string[], options: Options, host: Host): Promise<Plan[]>;
  rows(results: readonly Result[], host: Host): Rows;
  blocks(results: readonly Result[], style: { readonly format?: string; readonly verbose?: boolean }): Block[];
}

export function claimsCommand({ flags: own, takes, plans: plansOf, rows, blocks, ...about }: ClaimsCommand): Command {
  const shapes = only(...own, ...SHARED);
  async function run({ words, flags }: Invocation, host: Host): Promise<number> {
    if (words.length === 0) throw new InputError(`name ${takes} to ${about.name}.`);
    const { workers, format, out, verbose, ...options } = record(shapes).read(entryOf(flags), "");
    const plans = await plansOf(words, options, host);
    const store = await storeIfAsked(out, plans);
    const results: Result[] = [];
    for (const plan of plans) results.push(await runWithProgress(plan, workers, host, store !== undefined));
    await show(
      { format, csv_style: plans[0].scenario.options.csv_style },
      () => rows(results, host),
      () => blocks(results, { format, verbose }),
    );
    if (store)
      for (const result of results) {
        const folder = await saveReport(store, result, plans, host);
        const values = store.stayingIn(result.scenario.name).get(TUNED_FILE) ?? TUNED_FILE;
        host.warn(`Report: ${folder}\nValues: ${join(folder, values)}`);
      }
    return results.every(({ verdicts }) => verdicts.every(({ verdict }) => verdict === "holds")) ? 0 : 1;
  }
  return { ...about, flags: optionFlags(shapes), run };
}
