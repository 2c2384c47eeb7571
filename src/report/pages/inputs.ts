import { stringify } from "yaml";
import { groupBy } from "../../core/lists.js";
import { wordKey } from "../../core/words.js";
import { entryOf, type Pair, pairsIn, plainOf } from "../../input/entry.js";
import { FORMAT_VERSION } from "../../study/load/scenario.js";
import type { Plan } from "../../study/run/plan.js";
import { trialCounts } from "../../study/run/run.js";
import { packed } from "./explorer.js";

/** A path that comes again adds to its values. */
function plainPaths(pairs: readonly Pair[]): object {
  const itemsOf = ({ value }: Pair): unknown[] => (value.type === "list" ? value.items : [value]).map(plainOf);
  return Object.fromEntries([...groupBy(pairs, ({ key }) => key)].map(([key, same]) => [key, same.flatMap(itemsOf)]));
}

/** All that a run was asked, under the keys of a scenario file, with the definitions that it included written in. */
export function inputsOf({ scenario, methods, sheet, figure, goal, cells }: Plan): object {
  const { source, setup, kind, definitions, options } = scenario;
  const keys = pairsIn(source).filter(({ key }) =>
    ["cases", "claims", "charts", "tables", "labels"].includes(wordKey(key)),
  );
  return {
    kind: kind.name,
    setup: setup ? plainOf(setup) : {},
    ...Object.fromEntries(keys.map(({ key, value }) => [wordKey(key), plainOf(value)])),
    ...Object.fromEntries(definitions.written().map(({ key, things }) => [key, things])),
    vary: cells.paths.length ? Object.fromEntries(cells.paths.map((it) => [it, cells.valuesOf(it)])) : undefined,
    tune: options.tune?.length ? plainPaths(options.tune) : undefined,
    candidates: options.candidates?.value,
    method: methods.length > 1 ? "both" : methods[0],
    against: options.against && plainOf(options.against),
    solve: options.solve && plainOf(options.solve),
    per: goal?.per,
    rows: sheet?.rows,
    columns: sheet?.columns,
    metric: figure.name,
    robust: options.robust,
  };
}

/** A scenario file that needs no other, and gives this run's figures. */
export function scenarioText(plan: Plan): string {
  const { scenario, trials, seed, goal } = plan;
  const { title, description, options } = scenario;
  const own = { metric: options.metric?.value, per: goal?.per.length ? goal.per : undefined };
  const file = {
    version: FORMAT_VERSION,
    title,
    description,
    ...inputsOf(plan),
    ...own,
    // Where cells have their own usual numbers of trials, one number would change some figures.
    ...(trials ? { trials: trialCounts(plan).length > 1 ? undefined : trials, seed } : {}),
  };
  // Every value is read as text, so a number needs no quotes.
  return stringify(plainOf(entryOf(file)), { schema: "failsafe", lineWidth: 0 });
}

/** The part of a link that opens a run in the explorer. Undefined when it is too large for one. */
export function fragmentOf(plan: Plan): string | undefined {
  const { name, isShipped, isAsWritten } = plan.scenario;
  if (isShipped && isAsWritten) return `#study=${name}`;
  const code = packed([{ name: `${name}.yaml`, text: scenarioText(plan) }]);
  return code && `#scenario=${code}`;
}
