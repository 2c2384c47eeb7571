import { InputError } from "../../core/errors.js";
import { limitOf, pastLimit } from "../../core/limits.js";
import { parseNumber, parseTrials, parseWhole, parseYesNo } from "../../core/values.js";
import { quoted, tidy, wordKey } from "../../core/words.js";
import { type Entry, type Pair, textEntry } from "../../input/entry.js";
import {
  described,
  listOf,
  oneOf,
  pairsOf,
  placed,
  type RecordOf,
  SCALAR,
  type Shape,
  scalar,
  sentence,
} from "../../input/shape.js";

export type Method = "exact" | "simulate";

/** The half-width of a 95% interval is at most this over the root of the trials. */
const WORST_HALF_WIDTH = 0.98;

/** Rounding first keeps (0.98 / 0.01)² at 9,604 and not a hair over. */
export const trialsFor = (precision: number): number =>
  Math.ceil(Number(((WORST_HALF_WIDTH / precision) ** 2).toPrecision(14)));

function parsePrecision(text: string): number {
  const precision = parseNumber(text);
  if (!(precision > 0 && precision < 1)) {
    throw new InputError(`${quoted(text)} is not accepted. Use a number between 0 and 1, such as 0.001 or 0.1%.`);
  }
  if (trialsFor(precision) > limitOf("trials")) throw new InputError(`${text} needs a run ${pastLimit("trials")}.`);
  return precision;
}

/** `S=V`, or the same as a map. */
function equation(example: string): Shape<Entry> {
  const text = scalar((written) => {
    const [, left, right] = /^([^=]+?) ?= ?(.+)$/.exec(written) ?? [];
    if (!left) throw new InputError(`${quoted(written)} is not accepted. Write it as ${example}.`);
    return { left, right };
  });
  return {
    schema: { type: ["string", "object"] },
    read(entry, name) {
      if (entry.type === "map" && entry.pairs.length > 0) return entry;
      const { left, right } = text.read(entry, name);
      const { place } = entry;
      return { type: "map", place, pairs: [{ key: left, place, value: textEntry(right, place) }] };
    },
  };
}

const VARIATION = equation("path=values, such as ships.destroyer.screens=0..2");

/** Paths and their values, left unread until the definitions are known. */
export const BY_PATH: Shape<Pair[]> = {
  schema: {
    anyOf: [{ type: "object", additionalProperties: { anyOf: [{ type: "array" }, SCALAR] } }, listOf(sentence).schema],
  },
  read: (entry, name) =>
    (entry.type === "map" ? [entry] : listOf(VARIATION).read(entry, name))
      .flatMap((map) => pairsOf(map, name))
      .map((pair) => ({ ...pair, key: tidy(pair.key) })),
};

/** Its line breaks are kept. */
const LINES: Shape<string> = {
  schema: { type: "string" },
  read(entry, name) {
    if (entry.type === "text") return entry.text;
    throw new InputError(
      `${name} needs some text. In YAML, put | after the colon and the lines under it.`,
      entry.place,
    );
  },
};

export const SHEET_OPTIONS = ["sheet_text", "roster", "profiles", "landscape"] as const;

export const WORD = placed(scalar((text) => text, { type: "string" }));

/** The options that are both flags and scenario keys. */
export const OPTIONS = {
  method: described("exact, simulate or both", placed(oneOf(["exact", "simulate", "both"] as const))),
  trials: described("Trials for each cell, such as 1e6 or 5M", placed(scalar(parseTrials))),
  precision: described("Instead of trials: enough for any probability to ± this", placed(scalar(parsePrecision))),
  seed: described(
    "The seed (default 1)",
    scalar((text) => parseWhole(text, 0, Number.MAX_SAFE_INTEGER)),
  ),
  distribution: described("Print each value's chance in place of the summary", scalar(parseYesNo, SCALAR)),
  include: described("A file of your own things: games, units, ships or rulesets", listOf(placed(sentence))),
  vary: described("PATH=VALUES: sweep one value of a definition, such as ships.destroyer.screens=0..2", BY_PATH),
  tune: described(
    "PATH=VALUES: a value that may change to make the claims hold, such as rulesets.fma.hull_dice.escort=d6..d12",
    BY_PATH,
  ),
  candidates: described(
    "The most sets of values that a tuning tries. Where there are more, it searches among them",
    placed(scalar((text) => parseWhole(text, 1, "candidates"))),
  ),
  rows: described("Play sheet: the setting down the side", WORD),
  columns: described("Play sheet: the setting along the top", WORD),
  metric: described("The metric for play sheets and default charts", WORD),
  against: described(
    "S=V: compare each cell with its twin at that value",
    equation("setting=value, such as rules=classic"),
  ),
  solve: described(
    "M=X: rank the cells by how near a metric comes to a target",
    equation("metric=number, such as p_red=0.5"),
  ),
  per: described("Solve apart for each value of these settings", listOf(WORD, /,/)),
  robust: described(
    "Judge each claim again under other models of players and other rulings",
    scalar(parseYesNo, SCALAR),
  ),
  sheet_text: described("On a sheet to print: your own words, under the title", LINES),
  roster: described(
    "On a sheet to print: ships or units to list with their prices, or all of yours",
    listOf(placed(sentence), /,/),
  ),
  profiles: described(
    "On a sheet to print: weapons to list with their dice, or all of yours",
    listOf(placed(sentence), /,/),
  ),
  landscape: described("Lay a sheet to print on its side", scalar(parseYesNo, SCALAR)),
  csv_style: described("european: semicolons and decimal commas, for Excel", oneOf(["standard", "european"] as const)),
};

export type Options = RecordOf<typeof OPTIONS>;

/** Flags win over keys. Trials and precision are two ways to say one thing, so either replaces both. */
export function overridden(keys: Options, flags: Options): Options {
  for (const { trials, precision } of [keys, flags]) {
    if (trials && precision) throw new InputError("give trials or precision, not both.", precision.place);
  }
  const size = flags.trials || flags.precision ? { trials: undefined, precision: undefined } : {};
  // A flag replaces only its own path, since the file's claims and charts may need the others.
  const byPath = (["vary", "tune"] as const).flatMap((option) => {
    const kept = keys[option]?.filter(({ key }) => !flags[option]?.some((it) => wordKey(it.key) === wordKey(key)));
    return kept ? [[option, [...kept, ...(flags[option] ?? [])]]] : [];
  });
  return { ...keys, ...size, ...flags, ...Object.fromEntries(byPath) };
}
