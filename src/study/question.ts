import type { Entry } from "../input/entry.js";
import { catalogOf } from "./game.js";
import { baseName, type Host } from "./host.js";
import { eachInclude } from "./includes.js";
import type { Kind } from "./kind.js";
import { type Options, overridden } from "./options.js";
import type { Scenario } from "./scenario.js";
import { keepingWarnings } from "./warnings.js";

/** The file readers load only when there is a file, which keeps a plain question quick to start. */
export async function catalogFor({ include = [] }: Options, host: Host): Promise<ReturnType<typeof catalogOf>> {
  const files = include.length ? new (await import("./load.js")).Loader(host).included(include) : [];
  return catalogOf(host.games, files, host.warn);
}

/** A scenario made from flags or from a program's arguments. */
export async function questionOf(kind: Kind, setup: Entry, options: Options, outer: Host): Promise<Scenario> {
  const { host, warnings } = keepingWarnings(outer);
  return {
    name: kind.name,
    study: kind.name,
    title: kind.summary,
    kind,
    setup,
    isQuestion: true,
    isShipped: false,
    source: undefined,
    games: host.games,
    ...(await catalogFor(options, host)),
    warnings,
    options: overridden({}, options),
    includeNames: eachInclude(options.include ?? [], host.files).map(({ value }) => baseName(value)),
  };
}
