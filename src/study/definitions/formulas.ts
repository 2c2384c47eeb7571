import { InputError, type Place } from "../../core/errors.js";
import { limitOf } from "../../core/limits.js";
import { isNone, parseWhole } from "../../core/values.js";
import { Names, quoted, suggest, tidy, UNPRINTABLE } from "../../core/words.js";
import { FormulaError, located } from "../../dice/formula/fault.js";
import { type Formula, formulaOf, type Setting } from "../../dice/formula/formula.js";
import { parseStatements } from "../../dice/formula/parse.js";
import { d } from "../../dice/roll/die.js";
import { parseDie } from "../../dice/roll/notation.js";
import { prose, type Shape } from "../../input/shape.js";
import type { Catalog, CatalogSection } from "./catalog.js";
import { checkNames, type Definable } from "./definitions.js";

/** A formula's text, with where it stands in a file. */
export interface Source {
  readonly text: string;
  readonly place?: Place;
  /** Where its first character is, when each of its lines is a line of the file. */
  readonly start?: Place;
}

/** The text is kept as it was typed, since its lines end its comments and place its errors. */
export const SOURCE: Shape<Source> = {
  schema: prose.schema,
  read(entry, name) {
    if (entry.type !== "text") {
      throw new InputError(
        `${name} needs the text of a formula. Put it in quotes, or write | and start it on the next line.`,
        entry.place,
      );
    }
    if (entry.isFolded && entry.text.includes("#")) {
      throw new InputError(
        `${name}: > joins the lines, so a comment would hide the lines after it. Write | instead.`,
        entry.place,
      );
    }
    return {
      text: entry.text.replace(UNPRINTABLE, " ").toWellFormed().trimEnd(),
      place: entry.place,
      start: entry.start,
    };
  },
};

/** Runs `read`, and points a fault in the formula at its very place in the file. */
export function readingSource<T>({ place, start }: Source, subject: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const exact = start && { ...start, line: start.line + error.line - 1, column: start.column + error.column - 1 };
    throw new InputError(subject ? `${subject}: ${error.message}` : error.message, exact ?? place);
  }
}

export interface NamedFormula extends Source {
  readonly name: string;
}

/** Only its syntax is checked here, since the names that it may use depend on where it is used. */
export const OWN_FORMULAS: Definable<Source> = {
  key: "formulas",
  noun: "formula",
  description: "Your formulas, by name",
  extension: "dice",
  shape: {
    schema: SOURCE.schema,
    read(entry, name) {
      const source = SOURCE.read(entry, name);
      readingSource(source, name, () => located(source.text, () => parseStatements(source.text)));
      return source;
    },
  },
};

export const FORMULAS: CatalogSection<Names<NamedFormula>> = {
  definables: [OWN_FORMULAS],
  build(definitions, warn) {
    const own = checkNames(definitions.of(OWN_FORMULAS), new Names("formula"), warn);
    return Names.of(
      "formula",
      own.map(({ name, value }) => ({ ...value, name })),
    );
  },
};

/** The formula of this name, or else this text as a formula. `givens` are the names that its game supplies. */
export function formulaIn(
  source: Source,
  catalog: Catalog,
  subject: string,
  givens: readonly string[] = [],
): { formula: Formula; name?: string } {
  const defined = catalog.from(FORMULAS);
  const named = source.text.includes("\n") ? undefined : defined.exactly(source.text);
  if (named)
    return {
      name: named.name,
      formula: readingSource(named, `formula ${named.name}`, () => formulaOf(named.text, givens)),
    };
  const looksLikeName = /^\p{L}[\p{L}\p{N}_.-]*$/u.test(source.text) && !/^d[\df]/i.test(source.text);
  if (
    looksLikeName &&
    !givens.includes(source.text.toLowerCase()) &&
    (defined.names().length > 0 || source.text.includes("."))
  ) {
    const fix = source.text.includes(".")
      ? "For a file, use the option file, or include it and give its name without the ending."
      : suggest(source.text, defined.names());
    throw new InputError(`${subject}${subject && ": "}unknown formula ${quoted(source.text)}. ${fix}`, source.place);
  }
  return { formula: readingSource(source, subject, () => formulaOf(source.text, givens)) };
}

/** A parameter's value, as its default shows that it must be. Where that is a number, a die size will also do. */
export function parseSetting(typed: string, usual: Setting): Setting {
  const text = tidy(typed);
  if (typeof usual === "string") return text.replace(/^(["'])(.*)\1$/, "$2");
  if (/^d\d/i.test(text) && !/^d0$/i.test(text)) return parseDie(text);
  if (typeof usual === "object")
    return isNone(text) || /^d?0$/i.test(text) ? d(0) : parseDie(/^\d+$/.test(text) ? `d${text}` : text);
  return /^(true|yes|false|no)$/i.test(text)
    ? Number(!isNone(text))
    : parseWhole(text, -limitOf("value"), limitOf("value"));
}
