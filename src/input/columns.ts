// What a spreadsheet's headings mean.
import { distance } from "fastest-levenshtein";
import { isNone } from "../core/values.js";
import { Names, quoted, tidy, wordKey } from "../core/words.js";
import type { ExtraColumn } from "./entry.js";

export interface Columns {
  readonly known: readonly string[];
  /** The first of these names each row. */
  readonly required: readonly string[];
  /** A column from which rows get their other values. A sheet that has it needs only the first of those required. */
  readonly inheriting?: string;
  /** What a sheet that lacks those needs, in order to be of another sort. */
  readonly otherwise?: string;
  /** Other headings for a known column. */
  readonly aliases: Readonly<Record<string, readonly string[]>>;
  /** A column that may go on in numbered ones, as `Weapons 2`. */
  readonly continued?: string;
  /** Words that show a heading to be about the game, whatever is under it. */
  readonly gameWords: readonly string[];
  /**
   * For a sort whose other columns are the user's own, and are all passed on: the column that marks such a sheet, and
   * values of it that show a sheet to be of another sort after all.
   */
  readonly marker?: { readonly column: string; readonly unless: RegExp };
  /** Whether a known column can hold this. */
  accepts(column: string, cell: string): boolean;
}

export const saysNote = (heading: string): boolean =>
  /(^|[^a-z])(note|comment|remark|description)s?([^a-z]|$)/i.test(heading);

/** A heading without its unit or its footnote mark. */
export const headingOf = (cell: string): string =>
  tidy(cell.slice(0, 200)).replace(/ ?[([].*[)\]]$|[:*]$/, (mark) => (saysNote(mark) ? mark : ""));

export const columnCalled = (heading: string, at: number): string =>
  heading ? `the column ${quoted(heading)}` : `column ${at + 1}, which has no heading,`;

/** Past this many, as in a file of results, the extra columns share one warning. */
const MOST_EXTRAS = 8;

/** The warnings for one sheet's notes. */
export function ignoredColumns(columns: readonly ExtraColumn[]): string[] {
  const headings = columns.flatMap(({ heading }) => heading || []);
  const at = ({ place }: ExtraColumn): string => `${place.file}:${place.line}: `;
  if (headings.length > MOST_EXTRAS)
    return [`${at(columns[0])}${headings.length} extra columns are ignored: ${headings.join(", ")}.`];
  return columns.map(
    (it) => `${at(it)}${columnCalled(it.heading, it.place.column - 1).replace(/^the/, "the extra")} is ignored.`,
  );
}

/** Finds the known column that a heading names: by its own name, or else by another. */
export class Headings {
  private readonly names: Names<string>;
  private readonly aliases: Names<string>;

  constructor(private readonly columns: Columns) {
    this.names = Names.words("column", columns.known);
    this.aliases = new Names(
      "column",
      Object.entries(columns.aliases).flatMap(([name, others]) => others.map((it) => [it, name] as const)),
    );
  }

  named(heading: string): string | undefined {
    return this.names.find(heading);
  }

  meant(heading: string): string | undefined {
    const find = (word: string): string | undefined =>
      this.names.find(word) ?? this.aliases.find(word) ?? this.names.find(`${word}s`);
    const unnumbered = find(heading.replace(/[ _#.-]*\d+$/, ""));
    return find(heading) ?? (unnumbered === this.columns.continued ? unnumbered : undefined);
  }
}

const NOTES = /(^|-)(source|name|ref|reference|url|link)s?(-|$)/;
const BOOKKEEPING =
  /(^|-)(#|id|no\.?|nr\.?|index|row|line|code|sku|serial|year|date|era|built|page|version|rev|revision|qty|quantity|count|owned|painted|models?|scale|length|checked|tested|done)(-|$)|(^|-)number$/;
/** A ship's history, its people and its measurements, none of which is in any rule. */
const BACKGROUND = new RegExp(
  `^(${[
    "(.+-)?service(-(entry|from|since|life))?|(de)?commission(ed|ing)?|launched|laid-down|introduced|introduction",
    "designed|completed|refitted|retired|scrapped|first-flight|age",
    "(crew-)?complement|crew-(size|count|numbers?|members|total)|(no\\.?|number|size)-of-crew|total-crew",
    "personnel|officers|enlisted|passengers|width|height|draught|decks",
  ].join("|")})$`,
);
const NUMBER_OR_DICE = /^[+-]?(\d{1,5}([.,]\d+)?|\d*d\d+([+-]\d+)?)$|^(yes|true)$/i;

/** A blank, a nought or a dash adds nothing to a row. */
export const isNothing = (cell: string): boolean => isNone(cell) || /^(0|n\/a)$/i.test(cell);

/** Whether a column that is not known holds game data, and not notes. */
export function isGameData(heading: string, cells: readonly string[], { known, gameWords }: Columns): boolean {
  const key = wordKey(heading);
  if (saysNote(heading) || NOTES.test(key) || BACKGROUND.test(key)) return false;
  if (BOOKKEEPING.test(key) && !/^(no\.?|nr\.?|#)-./.test(key) && !/.-(count|qty)$/.test(key)) return false;
  const words = Names.words("word", [...known, ...gameWords]);
  if (key.split(/[^a-z]+/).some((word) => words.findSingularToo(word))) return true;
  if (
    known.some(
      (name) => name.length > 3 && key[0] === name[0] && distance(key, wordKey(name)) <= (name.length > 6 ? 2 : 1),
    )
  )
    return true;
  const filled = cells.filter((cell) => !isNothing(cell));
  return 2 * filled.filter((cell) => NUMBER_OR_DICE.test(cell)).length > filled.length;
}
