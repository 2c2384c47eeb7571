// The values that a study's claims rest on, each with a span that a tuning might try.
import { attempt } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import { capitalised, wordKey } from "../../core/words.js";
import { plainOf, textEntry } from "../../input/entry.js";
import { kindsOf, valuesInEffect } from "../../study/contract/game.js";
import type { Scenario } from "../../study/load/scenario.js";
import type { Plan, ProgressHooks } from "../../study/run/plan.js";
import { effectOf } from "../../study/run/vary.js";
import { settingsReader } from "../../study/settings/cell-settings.js";
import { judgedCells } from "../../study/tune/candidates.js";
import { Space } from "../../study/tune/space.js";
import type { Tunable } from "../protocol.js";

const MOST_CELLS = 48;

function leavesOf(value: unknown, path: string): [path: string, text: string][] {
  if (typeof value !== "object" || value === null) return /^d?\d+$/.test(`${value}`) ? [[path, `${value}`]] : [];
  return Array.isArray(value) ? [] : Object.entries(value).flatMap(([key, it]) => leavesOf(it, `${path}.${key}`));
}

/** The widest first. */
function spansAround(today: string): string[] {
  if (today.startsWith("d")) return ["d4..d12"];
  const now = Number(today);
  if (now >= 20) return [`${[0.8, 0.9, 1, 1.1, 1.2].map((share) => Math.round(share * now))}`];
  const ends = [
    [2, 2],
    [1, 2],
    [2, 1],
    [1, 1],
    [0, 2],
    [2, 0],
  ];
  return distinct(ends.map(([down, up]) => `${Math.max(0, now - down)}..${now + up}`));
}

/** The numbers and dice of the user's own things, of those that the cells name, and of a formula's params. */
function valuesBehind({ scenario, cells }: Plan): Map<string, string> {
  const { games, catalog, definitions, kind } = scenario;
  const values = distinct(cells.all.flatMap(({ settings }) => Object.values(settings)));
  const named = `-${wordKey(values.join(" ").replace(/[+,]/g, " "))}-`;
  const ofThings = definitions.definables.flatMap((definable) => {
    const { key, merged } = definable;
    const own = merged ? [] : definitions.of(definable);
    const shipped = (definable.shipped?.() ?? []).filter(({ name }) => named.includes(`-${wordKey(name)}-`));
    return [...own, ...shipped].flatMap(({ name }) => {
      const written = own.find((it) => it.name === name)?.entry;
      return leavesOf(
        { ...valuesInEffect(games, key, name, catalog), ...(written && (plainOf(written) as object)) },
        `${key}.${name}`,
      );
    });
  });
  const plain = kindsOf(games).get(kind.name).settings;
  const params = kind.settings.filter(({ name, isPath }) => !isPath && !plain.some((it) => it.name === name));
  return new Map([...ofThings, ...params.flatMap(({ name }) => leavesOf(cells.valueOf(cells.all[0], name), name))]);
}

export async function tunablesOf(plan: Plan, pause: ProgressHooks["pause"]): Promise<Tunable[]> {
  const { scenario } = plan;
  const judged = judgedCells(plan);
  // An odd step does not fall in with the sweep's own pattern.
  const tried = judged.filter((_, at) => at % (Math.ceil(judged.length / MOST_CELLS) | 1) === 0);
  const effectsIn = ({ catalog }: Scenario): ((at: number) => string | undefined) => {
    const read = settingsReader(catalog);
    return (at) => attempt(() => effectOf(scenario.kind.resolve(read(tried[at].given)), scenario.kind));
  };
  const today = [...tried.keys()].map(effectsIn(scenario));
  const found: Tunable[] = [];
  for (const [key, now] of valuesBehind(plan)) {
    await pause?.();
    for (const values of spansAround(now)) {
      const options = { ...scenario.options, tune: [{ key, value: textEntry(values) }] };
      const space = attempt(() => new Space({ ...plan, scenario: { ...scenario, options } }, scenario.kind));
      if (!space) continue;
      const [{ name, label, path, values: all }] = space.tunables;
      const counts = (choice: number): boolean => {
        const effectAt = effectsIn(space.scenarioFor([choice]).scenario);
        return today.some((usual, at) => (effectAt(at) ?? usual) !== usual);
      };
      if (!path || [0, all.length - 1].some(counts))
        found.push({ name, label: `${capitalised(label)}, now ${now}`, values });
      break;
    }
  }
  return [...new Map(found.map((it) => [it.name, it])).values()];
}
