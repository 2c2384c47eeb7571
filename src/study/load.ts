import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { InputError, type Place } from "../core/errors.js";
import { limitOf, pastLimit } from "../core/limits.js";
import { distinct, groupBy } from "../core/lists.js";
import { capitalised, quoted, suggest, wordKey } from "../core/words.js";
import { SHIP_COLUMNS } from "../games/full-thrust/definitions/ships.js";
import { KINDS } from "../games/index.js";
import type { Entry } from "../input/entry.js";
import type { Placed } from "../input/shape.js";
import { parseSheet } from "../input/sheet.js";
import { readText } from "../input/text.js";
import { parseYaml } from "../input/yaml.js";
import { isFolder, isShipped, nameOfFile, scenarioFilesIn, shippedScenarios, shippedStudies } from "../node/shipped.js";
import { buildCatalog, DEFINITION_KEYS, DEFINITIONS, type Definitions, type Warn } from "./catalog.js";
import { type Options, overridden } from "./options.js";
import { FILE, type Scenario, type ScenarioFile } from "./scenario.js";

interface Opened {
  readonly path: string;
  readonly source: Entry;
  readonly file: ScenarioFile;
}

function open(path: string, warn: Warn, from?: Place): Opened {
  const text = readText(path, from);
  const isSheet = /\.(csv|tsv|txt)$/i.test(path);
  const source: Entry = isSheet
    ? { type: "list", items: parseSheet(text, path, SHIP_COLUMNS, warn) }
    : parseYaml(text, path);
  // A bare list, such as `anorak list ships --format json` writes, is a list of ships.
  return {
    path,
    source,
    file: source.type === "list" ? { ships: DEFINITIONS.ships.read(source, "ships") } : FILE.read(source, ""),
  };
}

/** Paths typed on Windows work elsewhere, and a shipped scenario can be included by its name. */
function locate(written: string, folder: string): string {
  const [exact, slashed] = [written, written.replace(/\\/g, "/")].map((path) =>
    isAbsolute(path) ? path : join(folder, path),
  );
  const isFile = (path: string): boolean => existsSync(path) && !isFolder(path);
  return [exact, slashed].find(isFile) ?? shippedScenarios().exactly(written) ?? exact;
}

/** Every file that is included, directly or not, once each and before the file that includes it. */
export function loadIncludes(
  includes: readonly Placed<string>[],
  folder: string,
  warn: Warn,
  including?: string,
): Definitions[] {
  const loaded = new Map<string, Definitions>();
  const visit = (wanted: readonly Placed<string>[], from: string, chain: readonly string[], depth: number): void => {
    for (const { value, place } of wanted) {
      const path = locate(value, from);
      const identity = existsSync(path) ? realpathSync(path) : path;
      if (chain.includes(identity)) {
        throw new InputError(
          `include is circular: ${[...chain, identity].map((it) => basename(it)).join(" includes ")}.`,
          place,
        );
      }
      if (depth > limitOf("includes")) throw new InputError(`this include is ${pastLimit("includes")}.`, place);
      if (loaded.has(identity)) continue;
      const { file } = open(path, warn, place);
      visit(file.include ?? [], dirname(path), [...chain, identity], depth + 1);
      loaded.set(identity, file);
    }
  };
  visit(includes, folder, including ? [realpathSync(including)] : [], 1);
  return [...loaded.values()];
}

/** `path` is undefined for a scenario that a program built. */
export function scenarioOf(
  { path, source, file }: Partial<Opened> & Omit<Opened, "path">,
  flags: Options,
  warn: Warn,
): Scenario {
  if (!file.kind) {
    const place = source.place ?? (path ? { file: path, line: 1, column: 1 } : undefined);
    throw new InputError(
      `kind is missing. ${suggest("", KINDS.names())} A file of definitions goes under include.`,
      place,
    );
  }
  const name = path ? nameOfFile(path) : file.kind.name;
  const options = overridden(file, flags);
  const included = loadIncludes(options.include ?? [], flags.include || !path ? "." : dirname(path), warn, path);
  const definitions = [...included, file];
  const defines = definitions.some((it) => DEFINITION_KEYS.some((key) => it[key]?.length));
  return {
    ...file,
    name,
    kind: file.kind,
    options,
    isQuestion: false,
    definitions,
    source,
    title: file.title || capitalised(name.replace(/[-_]+/g, " ")),
    catalog: buildCatalog(definitions, warn),
    includeNames: path && defines ? [isShipped(path) ? name : basename(path)] : [],
  };
}

const onlyDefines = (file: ScenarioFile): boolean => !file.kind && !file.setup && !file.cases && !file.claims;

function openAll(argument: string, warn: Warn): Opened[] {
  const shipped = (): string | undefined => shippedStudies().exactly(argument) ?? shippedScenarios().exactly(argument);
  // A folder with no scenarios, such as last time's report, does not hide the shipped study of the same name.
  const isLocal = existsSync(argument) && (!isFolder(argument) || scenarioFilesIn(argument).length > 0);
  const path = isLocal ? argument : (shipped() ?? argument);
  if (!existsSync(path)) {
    const hint = /[\\/.]/.test(argument) ? "" : ` ${suggest(argument, shippedStudies().names())}`;
    throw new InputError(`there is no file, folder or shipped study named ${quoted(argument)}.${hint}`);
  }
  if (!isFolder(path)) return [open(path, warn)];
  const opened = scenarioFilesIn(path).map((file) => open(file, warn));
  const scenarios = opened.filter(({ file }) => !onlyDefines(file));
  if (scenarios.length === 0)
    throw new InputError(`the folder ${path} holds no scenario (.yaml, .yml or .json, with a kind).`);
  return scenarios;
}

/** Reads scenario files, folders of them and shipped studies. With no arguments, it reads every shipped study. */
export function loadScenarios(args: readonly string[], flags: Options, warn: Warn): Scenario[] {
  const opened = (args.length ? distinct(args) : shippedStudies().values()).flatMap((argument) =>
    openAll(argument, warn),
  );
  const unique = [...groupBy(opened, ({ path }) => realpathSync(path)).values()].map(([first]) => first);
  for (const [first, second] of groupBy(unique, ({ path }) => wordKey(nameOfFile(path))).values()) {
    if (second)
      throw new InputError(`${first.path} and ${second.path} have the same name, so their reports would clash.`);
  }
  return unique.map((file) => scenarioOf(file, flags, warn));
}
