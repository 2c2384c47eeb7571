import type { Catalog } from "../games/full-thrust/shipyard.js";
import type { Entry } from "../input/entry.js";
import { buildCatalog, type Definitions, type Warn } from "./catalog.js";
import type { Kind } from "./kind.js";
import { type Options, overridden } from "./options.js";
import type { Scenario } from "./scenario.js";

/** The file readers load only when there is a file, which keeps a plain question quick to start. */
export async function catalogFor(
  { include = [] }: Options,
  warn: Warn,
): Promise<{ catalog: Catalog; definitions: Definitions[] }> {
  const definitions = include.length ? (await import("./load.js")).loadIncludes(include, ".", warn) : [];
  return { catalog: buildCatalog(definitions, warn), definitions };
}

/** A scenario made from flags or from a program's arguments. */
export async function questionOf(kind: Kind, setup: Entry, options: Options, warn: Warn): Promise<Scenario> {
  return {
    name: kind.name,
    title: kind.summary,
    kind,
    setup,
    isQuestion: true,
    source: undefined,
    ...(await catalogFor(options, warn)),
    options: overridden({}, options),
    includeNames: (options.include ?? []).map(({ value }) => value.replace(/^.*[\\/]/, "")),
  };
}
