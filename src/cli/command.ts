import { InputError } from "../core/errors.js";
import { parseWhole } from "../core/values.js";
import { count, YES_NO } from "../input/fields.js";
import { described, oneOf, type Shape, scalar } from "../input/shape.js";
import { OPTIONS } from "../study/definitions/options.js";
import type { Host } from "../study/load/host.js";
import { FORMATS } from "./output.js";

export interface Flag {
  /** With underscores, as in a scenario file. */
  readonly name: string;
  readonly help: string;
  readonly group: "Settings" | "Options";
  readonly hidden?: boolean;
  /** Takes no value, so that a word after it is not swallowed. */
  readonly bare?: boolean;
}

export interface Invocation {
  readonly words: readonly string[];
  /** By the flags' names. A repeated flag has a list. */
  readonly flags: Readonly<Record<string, unknown>>;
}

export interface Command {
  readonly name: string;
  readonly summary: string;
  /** What may follow the name, and how many such words. */
  readonly words?: { readonly usage: string; readonly most: number };
  readonly flags: readonly Flag[];
  readonly examples: readonly string[];
  readonly epilogue?: string;
  /** Resolves to the exit status. */
  run(invocation: Invocation, host: Host): Promise<number>;
}

/** A path is taken as it was typed: tidying could name another file. */
const PATH: Shape<string> = {
  schema: {},
  read(entry, name) {
    if (entry.type === "text" && entry.text) return entry.text;
    throw new InputError(`${name} needs one folder.`);
  },
};

export const HTML_FILE: Shape<string> = {
  schema: {},
  read(entry, name) {
    if (entry.type === "text" && /\.html?$/i.test(entry.text)) return entry.text;
    throw new InputError(
      `${name} needs one file name that ends in .html. A browser can open that, and print it or save it as PDF.`,
    );
  },
};

/** The options that scenario files have, and those that only the command line has. */
export const FLAGS = {
  ...OPTIONS,
  workers: described("Worker threads (default: all cores, within a container's quota)", count(1, "workers")),
  format: described(FORMATS.join(", "), oneOf(FORMATS)),
  out: described("A folder for the full report", PATH),
  verbose: described("Print everything: each figure, setting and column, and each claim with its evidence", YES_NO),
  sheet: described("An .html file for the tables alone, laid out to fill one printed page", HTML_FILE),
  rolled: described(
    'Score real dice, such as "defence 4; crew 7; weapons 4 4 5"',
    scalar((text) => text),
  ),
  replay: described(
    "Narrate this trial, counting from 1",
    scalar((text) => parseWhole(text.replace(/,(?=\d{3})/g, ""), 1, "trials")),
  ),
};

export const optionFlags = (shapes: Readonly<Record<string, Shape<unknown>>>): Flag[] =>
  Object.entries(shapes).map(([name, { schema }]) => ({
    name,
    help: `${schema.description}`,
    group: "Options",
    bare: ["distribution", "robust", "verbose", "landscape", "open"].includes(name),
  }));

/** Some of FLAGS, by name. */
export const only = <Name extends keyof typeof FLAGS>(...names: Name[]): Pick<typeof FLAGS, Name> =>
  Object.fromEntries(names.map((name) => [name, FLAGS[name]])) as Pick<typeof FLAGS, Name>;
