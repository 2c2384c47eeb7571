// The user's files as one set of definitions: the newest wins, and a broken one is left out.
import { attempt, InputError } from "../../core/errors.js";
import { cached, distinct, groupBy } from "../../core/lists.js";
import { wordKey } from "../../core/words.js";
import { GAMES } from "../../games/index.js";
import { plainOf } from "../../input/entry.js";
import { definablesOf } from "../../study/contract/game.js";
import { type Definition, TUNED } from "../../study/definitions/definitions.js";
import { type Files, type Host, nameOfFile } from "../../study/load/host.js";
import { Loader, type Opened } from "../../study/load/load.js";
import type { Scenario, ScenarioFile } from "../../study/load/scenario.js";
import { tunedCatalogOf } from "../../study/load/tuned.js";
import type { Namesake } from "../protocol.js";

type Read = readonly (readonly [path: string, file: ScenarioFile])[];

/** What some of the files come to. */
export interface Loaded extends Pick<Scenario, "catalog" | "definitions" | "warnings"> {
  /** Every file that was read, oldest first. */
  readonly paths: readonly string[];
}

const definedIn = (file: object, key: string): Definition<unknown>[] =>
  (file as Record<string, Definition<unknown>[]>)[key] ?? [];

/** Sorts that add up have their own rule, which is the same. */
const replaceable = (): string[] => definablesOf(GAMES).flatMap(({ key, merged }) => (merged ? [] : key));

const markOf = (key: string, { name }: Definition<unknown>): string => `${key} ${wordKey(name)}`;

/** Each file without the things that a later one defines again. */
function newestOf(files: readonly ScenarioFile[], own: readonly ScenarioFile[]): ScenarioFile[] {
  const keys = replaceable();
  const taken = new Set<string>();
  const take = (file: ScenarioFile): void => {
    for (const key of keys) for (const it of definedIn(file, key)) taken.add(markOf(key, it));
  };
  own.forEach(take);
  const trimmed = files.toReversed().map((file) => {
    const kept = keys.map((key) => [key, definedIn(file, key).filter((it) => !taken.has(markOf(key, it)))]);
    take(file);
    return { ...file, ...Object.fromEntries(kept) };
  });
  return [...trimmed.reverse(), ...own];
}

/** A file that cannot be read still shows what it was meant to define: its keys, and the first cell of each row. */
const namesIn = (text: string): string[] =>
  [
    ...text.matchAll(/(?:^|[{,])[ \t"'-]*([^\n{},:;"'\t]+)["']?[ ]*(?=:)|^"?([^\n,;"\t]+)|name"?: *"?([^\n,}"]+)/gim),
  ].map((found) => wordKey(found[1] ?? found[2] ?? found[3]));

/** Once any value is tuned, a definition has no place, but what was written still has. */
export const fileOf = (it: Definition<unknown>): string | undefined =>
  (it.place ?? (it.varied?.from ?? it).entry.place)?.file;

export function isNamedIn(text: string, name: string): boolean {
  const said = `-${wordKey(text.replace(/[+,;:"{}[\]=.]|(?<=\b\d+)(?=\p{L})/gu, " "))}-`;
  return /\p{L}/u.test(name) && said.includes(`-${wordKey(name)}-`);
}

export class Workspace {
  /** The files in use that load, oldest first. */
  readonly sound: readonly string[];
  readonly broken = new Map<string, InputError>();
  /** The file in hand, if there is one. It and its includes win over the others. */
  readonly opened: (Opened & { readonly path: string }) | undefined;
  private readonly own: Read = [];
  private readonly read = new Map<string, Read>();
  private readonly warnings = new Map<string, string[]>();
  private readonly loads = new Map<string, Loaded>();

  constructor(
    private readonly files: Files,
    inUse: readonly string[],
    name?: string,
  ) {
    if (name !== undefined) {
      const loader = new Loader(this.hostFor(""));
      this.opened = loader.open(files.locate(name, undefined));
      const { path, file } = this.opened;
      const included = loader.included(file.include ?? [], path, path);
      this.own = [...included.map((it, at) => [loader.includedFiles[at], it] as const), [path, file]];
    }
    for (const path of inUse.filter((it) => !this.own.some(([own]) => own === it))) {
      const loader = new Loader(this.hostFor(path));
      try {
        const all = loader.included([{ value: path, place: undefined }]);
        this.read.set(
          path,
          all.map((file, at) => [loader.includedFiles[at], file]),
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.broken.set(path, error);
      }
    }
    this.sound = this.soundAmong([...this.read.keys()]);
  }

  /** With these of the files in use, and the file in hand. */
  with(names: readonly string[]): Loaded {
    return cached(this.loads, JSON.stringify(names), () => {
      const others = this.othersAmong(names);
      const warnings = ["", ...names].flatMap((name) => this.warnings.get(name) ?? []);
      const files = newestOf(
        [...others.values()],
        this.own.map(([, file]) => file),
      );
      const built = tunedCatalogOf(GAMES, files, (warning) => warnings.push(warning));
      const paths = [...others.keys(), ...this.own.map(([path]) => path)].filter((it) => !this.files.isShipped(it));
      return { ...built, warnings: distinct(warnings), paths };
    });
  }

  /** What is defined in one file and hidden by another's thing of the same name. */
  namesakes(): Namesake[] {
    // The copies in a saved tuning give way to their originals, whichever is newer.
    const files = [...this.othersAmong(this.sound), ...this.own].filter(
      ([, it]) => it.kind || !(TUNED in it && it[TUNED]),
    );
    const all = files.flatMap(([path, file]) =>
      replaceable().flatMap((key) => definedIn(file, key).map((it) => ({ ...it, path, mark: markOf(key, it) }))),
    );
    const textOf = ({ entry }: Definition<unknown>): string => JSON.stringify(plainOf(entry));
    return [...groupBy(all, ({ mark }) => mark).values()].flatMap((same) => {
      const last = same[same.length - 1];
      const hidden = same.filter((it) => it.path !== last.path && textOf(it) !== textOf(last));
      return hidden.map(({ path }) => ({ name: last.name, file: last.path, other: path }));
    });
  }

  /** The file in use to which a mistake belongs. */
  culpritOf({ place }: InputError, among: readonly string[]): string | undefined {
    if (!place || this.own.some(([path]) => path === place.file)) return undefined;
    return among.findLast((name) => this.read.get(name)?.some(([path]) => path === place.file));
  }

  /** The file in hand, and those that it includes. */
  ownPaths(): string[] {
    return this.own.map(([path]) => path);
  }

  /** Whether a file seems to define something that this text names. */
  defines(path: string, text: string): boolean {
    const names = [...namesIn(new TextDecoder().decode(this.files.read(path))), wordKey(nameOfFile(path))];
    return names.some((name) => isNamedIn(text, name));
  }

  /** The mistake in a broken file that defines something which this text names. */
  mistakeBehind(text: string): InputError | undefined {
    return [...this.broken].find(([path]) => this.defines(path, text))?.[1];
  }

  /** As few of the files as give the same `outcome`, so that a link or a download holds nothing else of the user's. */
  async neededFor(outcome: (loaded: Loaded) => Promise<string>, among: readonly string[]): Promise<readonly string[]> {
    if (among.length === 0) return among;
    const whole = await outcome(this.with(among));
    const suffices = async (names: readonly string[]): Promise<boolean> => {
      try {
        return (await outcome(this.with(names))) === whole;
      } catch (error) {
        if (error instanceof InputError) return false;
        throw error;
      }
    };
    if (await suffices([])) return [];
    let needed = among;
    // A file may be wanted only by another that is not needed, so there is a second round.
    for (let count = 0; needed.length > 1 && needed.length !== count; ) {
      count = needed.length;
      for (const name of needed) {
        const others = needed.filter((it) => it !== name);
        if (others.length > 0 && (await suffices(others))) needed = others;
      }
    }
    return needed;
  }

  private othersAmong(names: readonly string[]): Map<string, ScenarioFile> {
    const others = new Map(names.flatMap((name) => this.read.get(name) ?? []));
    for (const [path] of this.own) others.delete(path);
    return others;
  }

  private hostFor(name: string): Host {
    return { games: GAMES, files: this.files, warn: (it) => cached(this.warnings, name, () => []).push(it) };
  }

  private soundAmong(names: readonly string[]): readonly string[] {
    try {
      const stray = this.with(names).definitions.fault(() => false);
      if (stray && this.culpritOf(stray, names)) throw stray;
      return names;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const without = (name: string): string[] => names.filter((it) => it !== name);
      const culprit = this.culpritOf(error, names) ?? names.findLast((it) => attempt(() => this.with(without(it))));
      if (culprit === undefined) throw this.mistakeBehind(/"(.*?)"/.exec(error.message)?.[1] ?? "") ?? error;
      this.broken.set(culprit, error);
      return this.soundAmong(without(culprit));
    }
  }
}
