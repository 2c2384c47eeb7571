// Reads a summary.csv back, as we wrote it or as a spreadsheet has saved it since.
import { parse } from "#csv-parse";
import { InputError } from "../../core/errors.js";
import { groupBy } from "../../core/lists.js";
import type { Value, Values } from "../../core/rows.js";
import { quoted } from "../../core/words.js";
import { decodeText } from "../../input/text.js";
import type { Interval } from "../../statistics/statistics.js";
import type { KindDescription } from "../../study/settings/description.js";

/** A figure as a report gives it. */
export interface Reading {
  readonly value: number;
  /** 0 when the figure is exact. */
  readonly trials: number;
  readonly bounds?: Interval;
}

export interface SavedCell {
  readonly settings: Values;
  readonly isExact: boolean;
  /** By metric, from the exact row where there is one. A figure with no meaning in the cell is absent. */
  readonly figures: ReadonlyMap<string, Reading>;
}

export interface Summary {
  readonly settings: readonly string[];
  /** Deltas, ratios and ranks only follow from these, and a typical trial is luck itself, so those are not read. */
  readonly metrics: readonly string[];
  readonly cells: readonly SavedCell[];
  /** How many cells the run had, counting those that came to the same settings. */
  readonly count: number;
}

export const RUN_AGAIN = "Run the scenario again for a fresh report.";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** We never write a per cent sign or a last 0, so either shows that a spreadsheet's format has cut the digits. */
const ROUNDED = /%$|\.\d{0,7}0$/;
/** A spreadsheet saves true and false in its own language. */
const YES = /^(true|wahr|vrai|verdadero|verdadeiro|vero|waar|sant|sann|sand|tosi|prawda)$/i;
const NO = /^(false|falsch|faux|falso|onwaar|falskt|usann|falsk|epätosi|fałsz)$/i;

/** Our own files may be far larger than a user's, but they are UTF-8, which needs no guessing. */
function textOf(bytes: Uint8Array, file: string): string {
  const text = new TextDecoder().decode(bytes);
  return /[\0\ufffd]/.test(text) ? decodeText(bytes, file) : text;
}

function linesOf(text: string, delimiter: string, refuse: (cause: string) => InputError): string[][] {
  try {
    return parse(text, { delimiter, skip_records_with_empty_values: true, skip_empty_lines: true });
  } catch (error) {
    throw refuse(`it is not valid CSV (${(error as Error).message.split(":")[0].toLowerCase()})`);
  }
}

export function readSummary(bytes: Uint8Array, file: string, kind: KindDescription): Summary {
  const refuse = (cause: string): InputError => new InputError(`cannot compare ${file}: ${cause}. ${RUN_AGAIN}`);
  const text = textOf(bytes, file).replace(/^"?sep=.*\r?\n/, "");
  const delimiter = /^.*?([,;\t])"?method"?\1"?trials\b/.exec(text)?.[1];
  if (!delimiter) throw refuse("its first line lacks the columns method and trials");
  const [head, ...lines] = linesOf(text, delimiter, refuse);
  const places = new Map(head.map((name, at) => [name, at]));
  const field = (line: readonly string[], column: string): string => line[places.get(column) ?? -1]?.trim() ?? "";
  const wrong = (line: readonly string[], column: string, fault: string): InputError =>
    refuse(`${column} has ${quoted(field(line, column))}, which ${fault}`);

  const numberIn = (line: readonly string[], column: string): number | undefined => {
    const digits = field(line, column).replace(",", ".");
    if (digits === "") return undefined;
    if (ROUNDED.test(digits)) throw wrong(line, column, "a spreadsheet has rounded");
    if (!NUMBER.test(digits)) throw wrong(line, column, "is not a number");
    return Number(digits);
  };
  const trialsIn = (line: readonly string[]): number => {
    const method = field(line, "method");
    if (method === "exact") return 0;
    if (method !== "simulate") throw wrong(line, "method", "is neither exact nor simulate");
    const trials = Number(
      field(line, "trials")
        .replace(/[,.\s'](?=\d{3}\b)/g, "")
        .replace(",", "."),
    );
    if (!(Number.isInteger(trials) && trials > 0)) throw wrong(line, "trials", "is not a number of trials");
    return trials;
  };
  const switches = new Set(kind.settings.filter(({ isSwitch }) => isSwitch).map(({ name }) => name));
  const settingIn = (line: readonly string[], column: string): Value => {
    const words = field(line, column).replace(/^'(?=[=+@＝＋＠－-])/, "");
    if (words === "") return null;
    if (/^#[A-Z/0]+[?!]$/.test(words)) throw wrong(line, column, "is a spreadsheet's error");
    if (switches.has(column) && !YES.test(words) && !NO.test(words)) throw wrong(line, column, "is not true or false");
    if (switches.has(column) || /^(true|false)$/i.test(words)) return YES.test(words);
    const digits = words.replace(",", ".");
    return NUMBER.test(digits) && `${Number(digits)}` === digits ? Number(digits) : words;
  };

  const settings = head.slice(0, places.get("method"));
  const metrics = kind.metrics.filter(({ name }) => places.has(name));
  if (metrics.length === 0 || lines.length === 0) throw refuse("it has no figures");
  const figuresIn = (line: readonly string[], trials: number): Map<string, Reading> => {
    const figures = new Map<string, Reading>();
    for (const { name, type } of metrics) {
      const [value, low, high] = ["", "_low", "_high"].map((end) => numberIn(line, name + end));
      if (value === undefined) continue;
      const bounds = low === undefined || high === undefined ? undefined : ([low, high] as const);
      if (trials && !bounds && (type === "mean" || type === "probability"))
        throw refuse(`a simulated ${name} lacks its ${name}_low or ${name}_high`);
      if (type === "probability" && !(value >= 0 && value <= 1)) throw wrong(line, name, "is not between 0 and 1");
      figures.set(name, { value, trials: type === "fact" ? 0 : trials, bounds });
    }
    return figures;
  };

  const rows = lines.map((line) => ({
    line,
    trials: trialsIn(line),
    values: settings.map((it) => settingIn(line, it)),
  }));
  let count = 0;
  const cells = [...groupBy(rows, ({ values }) => JSON.stringify(values)).values()].map((same): SavedCell => {
    const exact = same.filter(({ trials }) => trials === 0);
    const [{ line, trials, values }, ...repeats] = exact.length ? exact : same;
    if (repeats.some((it) => metrics.some(({ name }) => field(it.line, name) !== field(line, name))))
      throw refuse("two rows have the same settings and different figures, as if a column had been removed");
    count += 1 + repeats.length;
    return {
      settings: Object.fromEntries(settings.map((name, at) => [name, values[at]])),
      isExact: trials === 0,
      figures: figuresIn(line, trials),
    };
  });
  return { settings, metrics: metrics.map(({ name }) => name), cells, count };
}
