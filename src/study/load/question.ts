import type { Entry } from "../../input/entry.js";
import { catalogOf } from "../contract/game.js";
import type { Kind } from "../contract/kind.js";
import type { Definable } from "../definitions/definitions.js";
import { type Options, overridden } from "../definitions/options.js";
import { baseName, type Host } from "./host.js";
import { eachInclude } from "./includes.js";
import type { Scenario } from "./scenario.js";
import { keepingWarnings } from "./warnings.js";

/** The file readers load only when there is a file, which keeps a plain question quick to start. */
export async function catalogFor(
  { include = [] }: Options,
  host: Host,
  sources: readonly { path: string; sort: Definable<unknown> }[] = [],
): Promise<ReturnType<typeof catalogOf> & Pick<Scenario, "includedFiles">> {
  if (include.length + sources.length === 0) return catalogOf(host.games, [], host.warn);
  const loader = new (await import("./load.js")).Loader(host);
  const own = sources.map(({ path, sort }) => loader.open(host.files.locate(path, undefined), undefined, sort).file);
  const files = [...loader.included(include), ...own];
  return {
    ...(await import("./tuned.js")).tunedCatalogOf(host.games, files, host.warn),
    includedFiles: loader.includedFiles,
  };
}

/** A scenario made from flags or from a program's arguments. Each of `paths` holds one of the kind's sources. */
export async function questionOf(
  kind: Kind,
  setup: Entry,
  options: Options,
  outer: Host,
  paths: readonly string[] = [],
): Promise<Scenario> {
  const { host, warnings } = keepingWarnings(outer);
  const sources = paths.flatMap((path) => (kind.source ? { path, sort: kind.source.definable } : []));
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
    ...(await catalogFor(options, host, sources)),
    warnings,
    options: overridden({}, options),
    includeNames: eachInclude(options.include ?? [], host.files).map(({ value }) => baseName(value)),
  };
}
