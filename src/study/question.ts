import type { Entry } from "../input/entry.js";
import { catalogOf } from "./game.js";
import { baseName, type Host } from "./host.js";
import type { Kind } from "./kind.js";
import { type Options, overridden } from "./options.js";
import type { Scenario } from "./scenario.js";

/** The file readers load only when there is a file, which keeps a plain question quick to start. */
export async function catalogFor({ include = [] }: Options, host: Host): Promise<ReturnType<typeof catalogOf>> {
  const files = include.length ? new (await import("./load.js")).Loader(host).included(include) : [];
  return catalogOf(host.games, files, host.warn);
}

/** A scenario made from flags or from a program's arguments. */
export async function questionOf(kind: Kind, setup: Entry, options: Options, host: Host): Promise<Scenario> {
  return {
    name: kind.name,
    title: kind.summary,
    kind,
    setup,
    isQuestion: true,
    source: undefined,
    ...(await catalogFor(options, host)),
    options: overridden({}, options),
    includeNames: (options.include ?? []).map(({ value }) => baseName(value)),
  };
}
