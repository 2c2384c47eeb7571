import { InputError } from "../core/errors.js";
import { parseNumber, parseWhole } from "../core/values.js";
import type { Catalog } from "../games/full-thrust/shipyard.js";
import { KINDS } from "../games/index.js";
import type { Entry } from "../input/entry.js";
import {
  described,
  either,
  later,
  listOf,
  oneOf,
  placed,
  prose,
  record,
  type Schema,
  scalar,
  sentence,
} from "../input/shape.js";
import { DEFINITIONS, type Definitions } from "./catalog.js";
import type { Kind } from "./kind.js";
import { OPTIONS, type Options, WORD } from "./options.js";
import { settingsShape } from "./sweep.js";

export const FORMAT_VERSION = 1;
export const CHART_TYPES = ["heatmap", "line", "bar", "distribution", "at-least"] as const;

const SETTINGS = later({ type: "object" });
const NUMBER = scalar((text) => ({ number: parseNumber(text), percent: text.endsWith("%") }), {
  type: ["number", "string"],
});
const NUMBER_OR_TWIN = placed(either("map", SETTINGS, NUMBER));
const OF = described("Only the cells with these values", SETTINGS);

const CLAIM = record(
  {
    says: described("The claim in plain words", sentence),
    metric: WORD,
    of: OF,
    above: described("A number, or the settings that make a cell's twin", NUMBER_OR_TWIN),
    below: NUMBER_OR_TWIN,
    equals: NUMBER_OR_TWIN,
    by: described("With above or below: the least gap", NUMBER),
    within: described("With equals: the greatest gap", NUMBER),
    lowest_over: described("Judge only the value of this setting that gives the lowest figure", WORD),
    highest_over: described("Judge only the value of this setting that gives the highest figure", WORD),
  },
  ["says", "metric"],
);

const CHART = record(
  {
    type: oneOf(CHART_TYPES),
    title: sentence,
    x: described("The setting along the bottom", WORD),
    y: described("For a heat map: the setting down the side", WORD),
    colour: described("The setting that has a line or bar for each value", WORD),
    panels: described("One or two settings that have a panel for each value", listOf(WORD, /,/)),
    metric: WORD,
    measure: described("For a distribution or at-least chart", WORD),
    of: OF,
  },
  ["type"],
);

const TABLE = record({ rows: WORD, columns: WORD, metric: WORD, of: OF }, ["rows"]);

function parseVersion(text: string): number {
  if (parseWhole(text, 1, Number.MAX_SAFE_INTEGER) === FORMAT_VERSION) return FORMAT_VERSION;
  throw new InputError(`this Anorak reads format version ${FORMAT_VERSION}, not ${text}. Upgrade Anorak to open it.`);
}

/** A scenario, or a file of definitions, which is a scenario with no `kind`. */
export const FILE = record({
  $schema: sentence,
  version: described("The file format's version", scalar(parseVersion, { enum: [FORMAT_VERSION] })),
  title: sentence,
  description: described("Paragraphs for the report", prose),
  kind: scalar((text) => KINDS.get(text), { enum: [...KINDS.names(), "armor"] }),
  setup: described("The settings. Lists and spans are swept", SETTINGS),
  cases: described("Pairings, each crossed with the setup", listOf(SETTINGS)),
  ...OPTIONS,
  ...DEFINITIONS,
  claims: listOf(placed(CLAIM)),
  charts: described("Replaces the charts chosen by default", listOf(placed(CHART))),
  tables: described("Play sheets for the report", listOf(placed(TABLE))),
});

export type ScenarioFile = ReturnType<typeof FILE.read>;
export type WrittenClaim = ReturnType<typeof CLAIM.read>;
export type WrittenChart = ReturnType<typeof CHART.read>;
export type WrittenTable = ReturnType<typeof TABLE.read>;

/** A sweep and what to do with it, from a file, from flags or from a program. */
export interface Scenario
  extends Pick<ScenarioFile, "description" | "setup" | "cases" | "claims" | "charts" | "tables"> {
  readonly name: string;
  readonly title: string;
  readonly kind: Kind;
  readonly options: Options;
  /** A question has other defaults than a scenario file has. */
  readonly isQuestion: boolean;
  readonly catalog: Catalog;
  readonly definitions: readonly Definitions[];
  /** What `--include` needs in order to load the same definitions. */
  readonly includeNames: readonly string[];
  /** The whole file, as it was written. */
  readonly source: Entry | undefined;
}

export function scenarioSchema(): Schema {
  const byKind = KINDS.values().map((kind) => {
    const settings = { $ref: `#/definitions/${kind.name}` };
    const cases = { anyOf: [{ type: "array", items: settings }, settings] };
    const kinds = kind.name === "armour" ? [kind.name, "armor"] : [kind.name];
    const test = { properties: { kind: { enum: kinds } }, required: ["kind"] };
    // biome-ignore lint/suspicious/noThenProperty: `then` is JSON Schema's own keyword
    return { if: test, then: { properties: { setup: settings, cases } } };
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Anorak scenario",
    ...FILE.schema,
    allOf: byKind,
    definitions: Object.fromEntries(KINDS.values().map((kind) => [kind.name, settingsShape(kind.settings).schema])),
  };
}
