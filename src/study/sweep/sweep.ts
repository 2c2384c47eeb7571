import { attempt, InputError, type Place, whileReading } from "../../core/errors.js";
import { limitOf, pastLimit } from "../../core/limits.js";
import { distinct, total } from "../../core/lists.js";
import type { Value, Values } from "../../core/rows.js";
import { grouped, listed, quoted } from "../../core/words.js";
import { LADDER } from "../../dice/roll/die.js";
import { commaItems, masked, splitOutside } from "../../input/brackets.js";
import { type Entry, textEntry } from "../../input/entry.js";
import {
  checkThousands,
  listOf,
  mapOf,
  type Placed,
  placed,
  record,
  refined,
  SCALAR,
  type Shape,
  scalar,
  shared,
  skippingBlanks,
  suggesting,
} from "../../input/shape.js";
import { splitAtSpaces } from "../../input/spaced-lists.js";
import type { Catalog } from "../definitions/catalog.js";
import { SOURCE } from "../definitions/formulas.js";
import { settingsReader } from "../settings/cell-settings.js";
import type { KindDescription } from "../settings/description.js";
import type { Setting } from "../settings/settings.js";

/** Text with `a..b` in it, counted but not yet expanded: each piece is a list of what may stand there. */
type Pattern = readonly { readonly size: number; at(index: number): string }[];

/** Some settings as the user wrote them. */
export type Written = Readonly<Record<string, readonly Placed<Pattern>[] | undefined>>;

/** Some settings, each with all its values. */
export type Choices = ReadonlyMap<string, readonly Value[]>;

/** A sign is a number's own only at the start, so `d6-1..3` is d6-1 to d6-3. */
const SPAN = /(d\d+ ?\.\. ?d\d+|(?:^[-+−]\d+|(?<![\d.])\d+) ?\.\. ?[-+−]?\d+(?![\d.]))/i;

function spanOf(text: string): Pattern[number] {
  const [from, to] = (text.replaceAll("−", "-").match(/-?\d+/g) as string[]).map(Number);
  if (from > to) throw new InputError(`${quoted(text)} runs backwards. Put the lower end first.`);
  if (!/^d/i.test(text)) return { size: to - from + 1, at: (index) => `${from + index}` };
  const [first, last] = [LADDER.indexOf(from), LADDER.indexOf(to)];
  if (first < 0 || last < 0) {
    throw new InputError(
      `${quoted(text)} must start and end on the ladder: ${listed(LADDER.map((sides) => `d${sides}`))}.`,
    );
  }
  return { size: last - first + 1, at: (index) => `d${LADDER[first + index]}` };
}

function parsePattern(text: string, { isPath }: Setting): Pattern {
  if (text === "") throw new InputError("a value is missing.");
  return (isPath ? splitOutside(text, SPAN) : text.split(SPAN)).map((piece, index) => {
    if (index % 2 === 1) return spanOf(piece);
    if (!(isPath ? masked(piece) : piece).includes("..")) return { size: 1, at: () => piece };
    throw new InputError(`${quoted(text)} is not a span. Join two whole numbers or two dice, as in 0..3 or d4..d12.`);
  });
}

const sizeOf = (pattern: Pattern): number => pattern.reduce((size, piece) => size * piece.size, 1);

const countOf = (patterns: readonly Placed<Pattern>[]): number => total(patterns.map(({ value }) => sizeOf(value)));

function expand(pattern: Pattern): string[] {
  const piecesOf = ({ size, at }: Pattern[number]): string[] => Array.from({ length: size }, (_, index) => at(index));
  return pattern.reduce((texts, piece) => texts.flatMap((text) => piecesOf(piece).map((end) => text + end)), [""]);
}

/** One of a path's values as text. A list within the list is one value, as it is in square brackets on a command line. */
function asText(entry: Entry): Entry {
  if (entry.type === "text" && entry.text.trim().includes("\n"))
    throw new InputError(
      "a varied value is one line. Define each longer one apart, and sweep their names.",
      entry.place,
    );
  if (entry.type !== "list") return entry;
  const items = entry.items.map(asText);
  const texts = items.flatMap((item) => (item.type === "text" ? item.text : []));
  return texts.length === items.length ? textEntry(`[${texts.join(", ")}]`, entry.place) : entry;
}

const pathValues = <T>(item: Shape<T>): Shape<T[]> => ({
  schema: {},
  read(entry, name) {
    const items = (entry.type === "list" ? entry.items : [entry])
      .map(asText)
      .flatMap((it) => (it.type === "text" ? commaItems(it.text).map((text) => textEntry(text, it.place)) : it));
    checkThousands(items, name);
    return items.map((it) => item.read(it, name));
  },
});

const VERBATIM = listOf(placed(refined(SOURCE, ({ text }): Pattern => [{ size: 1, at: () => text }])));

const TEXTS = mapOf(listOf(scalar((text) => text)));

const MAP: typeof VERBATIM = {
  schema: { anyOf: [TEXTS.schema, VERBATIM.schema] },
  read(entry, name) {
    if (entry.type !== "map") return VERBATIM.read(entry, name);
    const pairs = skippingBlanks(TEXTS)
      .read(entry, name)
      .map(({ key, value }) => `${key}=${value}`);
    return VERBATIM.read(textEntry(pairs.join("; "), entry.place), name);
  },
};

/** The shape of `setup`, of one of the `cases`, or of a claim's `of`. */
export function settingsShape(settings: readonly Setting[]): Shape<Written> {
  const fields = settings.map((setting) => {
    const { name, help, words, isPath, isVerbatim, isMap } = setting;
    const item = placed(scalar((text) => parsePattern(text, setting), words ? suggesting(words) : SCALAR));
    const list = isMap ? MAP : isVerbatim ? VERBATIM : isPath ? pathValues(item) : listOf(item, /,/);
    const values = words || isVerbatim ? list : shared("values", list);
    const some = refined(values, (patterns) => {
      if (patterns.length === 0) throw new InputError("a value is missing.");
      return patterns;
    });
    return [name, { ...some, schema: { description: help, ...some.schema } }];
  });
  return record(Object.fromEntries(fields) as Record<string, Shape<Placed<Pattern>[]>>);
}

function checkCells(cells: number, place: Place | undefined): void {
  if (cells > limitOf("cells"))
    throw new InputError(`this makes ${grouped(cells)} cells, ${pastLimit("cells")}.`, place);
}

/** The patterns of a list that has spaces for commas, or else the pattern alone. */
function itemsOf(pattern: Pattern, setting: Setting, catalog: Catalog): Pattern[] {
  if (setting.isVerbatim) return [pattern];
  const text = pattern.map(({ size, at }, index) => (index % 2 ? `${at(0)}..${at(size - 1)}` : at(0))).join("");
  const { accepts = (item) => attempt(() => setting.read(item, catalog)) !== undefined } = setting;
  const isValue = (item: string): boolean => {
    // The dash of "d6 - d8" would pass for none, and the tail of "1 000" for 0, but neither is an item of a list.
    if (item !== text && !/^(?!0\d)[\p{L}\p{N}]/u.test(item)) return false;
    // Half of what is in brackets may look like a span gone wrong.
    const pieces = setting.isPath ? attempt(() => parsePattern(item, setting)) : parsePattern(item, setting);
    if (!pieces) return false;
    const ends = [pieces.map(({ at }) => at(0)), pieces.map(({ size, at }) => at(size - 1))];
    return ends.every((end) => accepts(end.join("")));
  };
  const items = splitAtSpaces(text, isValue);
  // Where things are also added together, a space may as well be a forgotten plus.
  if (items.length > 1 && setting.control(catalog).type === "counted") {
    const [together, apart] = [" + ", ", "].map((sign) => quoted(items.join(sign)));
    throw new InputError(
      `${quoted(text)} lacks a sign. Write ${together} to have them together, or ${apart} to try each.`,
    );
  }
  return items.map((item) => parsePattern(item, setting));
}

export function choicesOf(written: Written, settings: readonly Setting[], catalog: Catalog): Choices {
  const choices = new Map<string, Value[]>();
  for (const setting of settings) {
    const { name } = setting;
    const patterns = (Object.hasOwn(written, name) ? written[name] : undefined)?.flatMap(({ value, place }) =>
      whileReading(name, place, () => itemsOf(value, setting, catalog)).map((item) => ({
        value: item,
        place,
      })),
    );
    if (!patterns) continue;
    checkCells(countOf(patterns), patterns[0].place);
    const values = patterns.flatMap(({ value, place }) =>
      whileReading(name, place, () => expand(value).map((text) => setting.write(setting.read(text, catalog)))),
    );
    choices.set(name, setting.isList ? [setting.write(setting.read(values.join(","), catalog))] : distinct(values));
  }
  return choices;
}

/** Copies of this share its layout, which takes a fraction of the memory of adding keys one by one. */
export const layoutOf = (keys: readonly { name: string }[]): Record<string, Value> =>
  Object.fromEntries(keys.map(({ name }) => [name, null]));

/** The settings to which a scenario gives a value, in its setup or in any case. */
export function chosenIn(kind: KindDescription, written: readonly Entry[]): Set<string> {
  const shape = settingsShape(kind.settings);
  return new Set(written.flatMap((entry) => Object.keys(shape.read(entry, "setup"))));
}

/** The settings that each cell is given: every case crossed with the setup. A case's own value wins. */
export function sweep(
  kind: KindDescription,
  catalog: Catalog,
  setup: Entry | undefined,
  cases: readonly Entry[],
): Values[] {
  const shape = settingsShape(kind.settings);
  const base = setup ? shape.read(setup, "setup") : {};
  const variations = cases.length ? cases.map((entry) => shape.read(entry, "cases")) : [{}];
  const lists = new Set(kind.settings.flatMap(({ name, isList }) => (isList ? name : [])));
  const cellsIn = (own: Written): number =>
    Object.entries({ ...base, ...own }).reduce(
      (cells, [name, patterns]) => (lists.has(name) ? cells : cells * countOf(patterns ?? [])),
      1,
    );
  checkCells(total(variations.map(cellsIn)), setup?.place ?? cases[0]?.place);

  const shared = choicesOf(base, kind.settings, catalog);
  const crossed = variations.map((own) => new Map([...shared, ...choicesOf(own, kind.settings, catalog)]));
  // Until now a list with spaces for commas was counted as one value.
  const sizes = crossed.map((choices) => [...choices.values()].reduce((cells, { length }) => cells * length, 1));
  checkCells(total(sizes), setup?.place ?? cases[0]?.place);
  const settingsOf = settingsReader(catalog);

  // A setting called "constructor" that is given no value must not find the one that every object inherits.
  const unset: object = Object.fromEntries(
    kind.settings.flatMap(({ name }) => (name in {} ? [[name, undefined]] : [])),
  );
  const cells = new Map<string, Values>();
  for (const [index, choices] of crossed.entries()) {
    const axes = kind.settings.flatMap(({ name, required, help, default: fallback }) => {
      const values = choices.get(name) ?? (fallback === undefined ? undefined : [fallback]);
      if (!values && required) throw new InputError(`${name} is missing. ${help}.`, (cases[index] ?? setup)?.place);
      return values ? { name, values } : [];
    });
    const count = axes.reduce((product, { values }) => product * values.length, 1);
    const layout = { ...unset, ...layoutOf(axes) };
    for (let cell = 0; cell < count; cell++) {
      const given = { ...layout };
      let stride = count;
      for (const { name, values } of axes) {
        stride /= values.length;
        given[name] = values[Math.floor(cell / stride) % values.length];
      }
      const defaults = kind.defaultsFor?.(settingsOf(given), (name) => choices.has(name));
      for (const name in defaults) if (!choices.has(name)) given[name] = defaults[name];
      // Only overlapping cases can repeat a cell.
      cells.set(crossed.length > 1 ? JSON.stringify(given) : `${cell}`, given);
    }
  }
  return [...cells.values()];
}
