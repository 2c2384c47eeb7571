// A task as a scenario, under any pairs and any of the user's files.
import { groupBy } from "../../core/lists.js";
import { wordKey } from "../../core/words.js";
import { GAMES } from "../../games/index.js";
import { type Entry, entryOf, pairsIn, plainOf } from "../../input/entry.js";
import { record } from "../../input/shape.js";
import { definablesOf, kindsOf } from "../../study/contract/game.js";
import { TUNED } from "../../study/definitions/definitions.js";
import { OPTIONS } from "../../study/definitions/options.js";
import { type Files, type Host, stemOf } from "../../study/load/host.js";
import { Loader, type Opened } from "../../study/load/load.js";
import { questionOf } from "../../study/load/question.js";
import { onlyDefines, type Scenario } from "../../study/load/scenario.js";
import type { Pairs, Question } from "../protocol.js";
import { FORM_OPTIONS } from "../texts/scenario.js";
import type { Loaded } from "./workspace.js";

const hostOf = (files: Files): Host => ({ games: GAMES, files, warn: () => {} });

/** Sorts what was typed into a scenario's `setup` and its options. A name with a dot in it is a path to vary. */
export function sorted(pairs: Pairs): { setup: Entry; options: Entry } {
  const mapOf = (some: Pairs): Entry => ({
    type: "map",
    pairs: [...groupBy(some, ([name]) => name)].map(([key, same]) => ({
      key,
      value: entryOf(same.length > 1 ? same.map(([, text]) => text) : same[0][1]),
    })),
  });
  const asOption = ([name, text]: Pairs[number]): Pairs =>
    name.includes(".") ? [["vary", `${name}=${text}`]] : Object.hasOwn(OPTIONS, name) ? [[name, text]] : [];
  return { setup: mapOf(pairs.filter((it) => asOption(it).length === 0)), options: mapOf(pairs.flatMap(asOption)) };
}

/** The same scenario, had its form been given these pairs. */
export function withPairsOf(scenario: Scenario, pairs: Pairs): Scenario {
  const { setup, options } = sorted(pairs);
  const kept = Object.entries(scenario.options).filter(([key]) => ![...FORM_OPTIONS, "vary"].includes(key));
  const typed = record(OPTIONS).read(options, "the options");
  return {
    ...scenario,
    setup,
    options: { ...(scenario.isQuestion ? {} : Object.fromEntries(kept)), ...typed, include: undefined },
  };
}

/** A question with no settings yet, and none of the user's definitions. */
export const bareQuestion = (kind: string, files: Files): Promise<Scenario> =>
  questionOf(kindsOf(GAMES).get(kind), entryOf({}), {}, hostOf(files));

/** The scenario of a file, without its definitions. Undefined for a file that only defines things. */
export function bareScenario(opened: Opened, files: Files): Scenario | undefined {
  if (onlyDefines(opened.file)) return undefined;
  const emptied = Object.fromEntries(
    [...definablesOf(GAMES).map(({ key }) => key), "include", TUNED].map((key) => [key, []]),
  );
  return new Loader(hostOf(files)).scenario({ ...opened, file: { ...opened.file, ...emptied } }, {});
}

/** A file that is one formula is a question about it. */
export function questionIn(path: string): Question | undefined {
  const kind = kindsOf(GAMES)
    .values()
    .find(({ source }) => source && path.toLowerCase().endsWith(`.${source.definable.extension}`));
  return kind?.source && { kind: kind.name, pairs: [[kind.source.setting, stemOf(path)]] };
}

export const withLoaded = (scenario: Scenario, { paths, ...loaded }: Loaded): Scenario => ({
  ...scenario,
  ...loaded,
  includeNames: scenario.isShipped && loaded.definitions.written().length ? [scenario.name] : paths,
});

/** The values that a scenario asks about, without their keys. */
export function valuesIn({ setup, cases = [], options }: Scenario): string {
  const all = [...[setup ?? [], cases].flat().flatMap(pairsIn), ...(options.tune ?? [])];
  return all.map(({ value }) => wordKey(`${plainOf(value)}`)).join(" ");
}
