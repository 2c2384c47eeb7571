import { InputError, type Place } from "../../core/errors.js";
import { limitOf, pastLimit } from "../../core/limits.js";
import { capitalised, Names, suggest } from "../../core/words.js";
import type { Columns } from "../../input/columns.js";
import { type Entry, pairsIn } from "../../input/entry.js";
import type { Placed, Shape } from "../../input/shape.js";
import { isMarked, parseSheet } from "../../input/sheet.js";
import { decodeText } from "../../input/text.js";
import { parseYaml } from "../../input/yaml.js";
import { definablesOf, kindsOf } from "../contract/game.js";
import { type Definable, type Stray, strayMessage, TUNED } from "../definitions/definitions.js";
import { type Options, overridden } from "../definitions/options.js";
import { baseName, type Host, isSheet, nameOfFile, stemOf } from "./host.js";
import { eachInclude } from "./includes.js";
import { fileShape, type Scenario, type ScenarioFile } from "./scenario.js";
import { tunedCatalogOf } from "./tuned.js";
import { keepingWarnings } from "./warnings.js";

/** The keys of a scenario that change no number. */
const HARMLESS = ["$schema", "version", "title", "study", "front_page", "description", "labels", "include", TUNED];

/** A file as it was written, and as it was read. `path` is undefined for a scenario that a program built. */
export interface Opened {
  readonly path?: string;
  /** The name of the folder of scenarios in which it was found. */
  readonly folder?: string;
  readonly source: Entry;
  readonly file: ScenarioFile;
}

/** Whether a bare list has the key that marks this sort. */
function hasMarker(source: Entry, { marker }: Columns): boolean {
  const values = (source.type === "list" ? source.items : [])
    .flatMap(pairsIn)
    .flatMap(({ key, value }) => (key.toLowerCase() === marker?.column && value.type === "text" ? value.text : []));
  return values.length > 0 && !values.some((it) => marker?.unless.test(it));
}

/** Reads scenarios and the files that they include, wherever the platform keeps them. */
export class Loader {
  private readonly shape: Shape<ScenarioFile>;
  /** Each file that it has included, as the platform identifies it. */
  readonly includedFiles: string[] = [];

  constructor(private readonly host: Host) {
    this.shape = fileShape(host.games);
  }

  /** With `sort`, the file is one such definition, whatever its name ends in. */
  open(path: string, from?: Place, sort?: Definable<unknown>): Opened & { readonly path: string } {
    const { games, files, warn } = this.host;
    const text = decodeText(files.read(path, from), path, from, warn);
    const whole =
      sort ?? definablesOf(games).find(({ extension }) => extension && path.toLowerCase().endsWith(`.${extension}`));
    if (whole) {
      const place = { file: path, line: 1, column: 1 };
      const things: Entry = {
        type: "map",
        pairs: [{ key: stemOf(path), place, value: { type: "text", text, place, start: place } }],
      };
      return { path, ...this.adopt({ type: "map", pairs: [{ key: whole.key, value: things }] }) };
    }
    const sorts = definablesOf(games).flatMap(({ key, sheet }) => (sheet ? { key, sheet } : []));
    const otherwise = sorts
      .flatMap(({ key, sheet }) => (sheet.marker ? `for ${key} a ${sheet.marker.column} column` : []))
      .join();
    const written = isSheet(path) ? undefined : parseYaml(text, path);
    const listed =
      sorts.find(({ sheet }) => (written ? hasMarker(written, sheet) : isMarked(text, path, sheet, sorts[0].sheet))) ??
      sorts[0];
    const source: Entry = written ?? {
      type: "list",
      items: parseSheet(text, path, { ...listed.sheet, ...(!listed.sheet.marker && { otherwise }) }, warn),
    };
    for (const { key, imported } of isSheet(path) ? [] : definablesOf(games)) {
      const value = imported?.(source, stemOf(path), warn);
      if (value) return { path, ...this.adopt({ type: "map", place: source.place, pairs: [{ key, value }] }) };
    }
    // A bare list, such as `anorak list ships --format json` writes, holds what a spreadsheet would.
    const keyed: Entry =
      listed && source.type === "list" ? { type: "map", pairs: [{ key: listed.key, value: source }] } : source;
    return { path, source, file: this.shape.read(keyed, "") };
  }

  /** For a scenario that a program built. */
  adopt(source: Entry): Opened {
    return { source, file: this.shape.read(source, "") };
  }

  /**
   * Every file that is included, directly or not, once each and before the file that includes it.
   * Paths start from the file `beside`, or without one from where the user stands.
   */
  included(includes: readonly Placed<string>[], beside?: string, including?: string): ScenarioFile[] {
    const { files } = this.host;
    const loaded = new Map<string, ScenarioFile>();
    const visit = (
      wanted: readonly Placed<string>[],
      from: string | undefined,
      chain: readonly string[],
      depth: number,
    ): void => {
      for (const { value, place } of eachInclude(wanted, files, from)) {
        const path = files.locate(value, from);
        const identity = files.identify(path);
        if (chain.includes(identity)) {
          throw new InputError(`include is circular: ${[...chain, identity].map(baseName).join(" includes ")}.`, place);
        }
        if (depth > limitOf("includes")) throw new InputError(`this include is ${pastLimit("includes")}.`, place);
        if (loaded.has(identity)) continue;
        const opened = this.open(path, place);
        visit(opened.file.include ?? [], path, [...chain, identity], depth + 1);
        loaded.set(identity, this.withStrays(opened));
        this.includedFiles.push(identity);
      }
    };
    visit(includes, beside, including ? [files.identify(including)] : [], 1);
    return [...loaded.values()];
  }

  /** An included scenario is there for its definitions. In any other file, a scenario's keys were meant to count. */
  private withStrays({ source, file }: Opened): ScenarioFile & { strays?: Stray[] } {
    if (file.kind) return file;
    const harmless = [...HARMLESS, ...definablesOf(this.host.games).map(({ key }) => key)];
    const written = Names.of(
      "key",
      pairsIn(source).map(({ key, place }) => ({ name: key, place })),
    );
    const strays = Object.entries(file).flatMap(([key, value]): Stray[] => {
      if (harmless.includes(key) || (Array.isArray(value) && value.length === 0)) return [];
      return [
        { key, place: written.find(key)?.place, paths: key === "vary" ? file.vary?.map((it) => it.key) : undefined },
      ];
    });
    for (const stray of strays) this.host.warn(new InputError(strayMessage(stray), stray.place).message);
    return { ...file, strays };
  }

  scenario({ path, folder, source, file }: Opened, flags: Options): Scenario {
    const { host, warnings } = keepingWarnings(this.host, path);
    const { games, files, warn } = host;
    if (!file.kind) {
      const place = source.place ?? (path ? { file: path, line: 1, column: 1 } : undefined);
      const kinds = suggest("", kindsOf(games).names());
      throw new InputError(`kind is missing. ${kinds} A file of definitions goes under include.`, place);
    }
    const name = path ? nameOfFile(path) : file.kind.name;
    const options = overridden(file, flags);
    const loader = new Loader(host);
    const included = loader.included(options.include ?? [], flags.include ? undefined : path, path);
    const { catalog, definitions } = tunedCatalogOf(games, [...included, file], warn);
    return {
      ...file,
      name,
      kind: file.kind,
      options,
      isQuestion: false,
      isAsWritten: Object.keys(flags).length === 0,
      isShipped: path !== undefined && files.isShipped(path),
      games,
      catalog,
      definitions,
      source,
      warnings,
      includedFiles: loader.includedFiles,
      study: file.study || folder || name,
      frontPage: file.front_page,
      title: file.title || capitalised(name.replace(/[-_]+/g, " ")),
      includeNames: path && definitions.written().length ? [files.isShipped(path) ? name : baseName(path)] : [],
    };
  }
}
