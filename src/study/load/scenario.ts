import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { parseNumber, parseWhole } from "../../core/values.js";
import type { Entry } from "../../input/entry.js";
import { count, YES_NO } from "../../input/fields.js";
import { type Schema, withDefinitions } from "../../input/schema.js";
import {
  described,
  either,
  later,
  listOf,
  oneOf,
  placed,
  prose,
  type RecordOf,
  record,
  refined,
  type Shape,
  scalar,
  sentence,
  shared,
} from "../../input/shape.js";
import { definablesOf, type Game, kindsOf } from "../contract/game.js";
import type { Kind, KindInput } from "../contract/kind.js";
import type { Catalog } from "../definitions/catalog.js";
import { type Definitions, definitionsShape, TUNED } from "../definitions/definitions.js";
import { BY_PATH, OPTIONS, type Options, WORD } from "../definitions/options.js";
import { LABELS } from "../sweep/labels.js";
import { settingsShape } from "../sweep/sweep.js";

export const FORMAT_VERSION = 1;
export const CHART_TYPES = ["heatmap", "line", "bar", "distribution", "at-least", "at-most"] as const;

const SETTINGS = later({ type: "object" });
const NUMBER = scalar((text) => ({ number: parseNumber(text), percent: text.endsWith("%") }), {
  type: ["number", "string"],
});
const NUMBER_OR_TWIN = placed(either("map", SETTINGS, NUMBER));
const OF = described("Only the cells with these values", SETTINGS);

const CLAIM = record(
  {
    says: described("The claim in plain words", sentence),
    headline: described("Leads the page, the front page and the terminal", YES_NO),
    whose: described("Who made the claim: a name, or ours", sentence),
    caveat: described("What a reader should keep in mind with the verdict", sentence),
    metric: WORD,
    of: OF,
    above: described("A number, or the settings that make a cell's twin", NUMBER_OR_TWIN),
    below: NUMBER_OR_TWIN,
    equals: NUMBER_OR_TWIN,
    by: described("With above or below: the least gap", NUMBER),
    within: described("With equals: the greatest gap", NUMBER),
    robust: described("Judge it again under other models of players and other rulings", YES_NO),
    lowest_over: described("Judge only the value of this setting that gives the lowest figure", WORD),
    highest_over: described("Judge only the value of this setting that gives the highest figure", WORD),
  },
  ["says", "metric"],
);

const CLAIMS = refined(listOf(placed(shared("claim", CLAIM))), (claims) => {
  withinLimit("claims", claims.length);
  return claims;
});

const CHART = record(
  {
    type: oneOf(CHART_TYPES),
    title: sentence,
    subtitle: described("Goes above the line that says what was held still", sentence),
    x_title: described("Your own words for x, or for a distribution's measure", sentence),
    y_title: described("Your own words for the figure, or for a heat map's y", sentence),
    x: described("The setting along the bottom", WORD),
    y: described("For a heat map: the setting down the side", WORD),
    colour: described("The setting that has a line or bar for each value", WORD),
    panels: described("One or two settings that have a panel for each value", listOf(WORD, /,/)),
    metric: WORD,
    measure: described("For a distribution, at-least or at-most chart", WORD),
    of: OF,
  },
  ["type"],
);

const TABLE = record({ rows: WORD, columns: WORD, metric: WORD, of: OF }, ["rows"]);

function parseVersion(text: string): number {
  if (parseWhole(text, 1, Number.MAX_SAFE_INTEGER) === FORMAT_VERSION) return FORMAT_VERSION;
  throw new InputError(`this Anorak reads format version ${FORMAT_VERSION}, not ${text}. Upgrade Anorak to open it.`);
}

const spellingsOf = ({ name, aliases = [] }: KindInput): string[] => [name, ...aliases];

/** A scenario, or a file of definitions, which is a scenario with no `kind`. */
const fileKeys = (games: readonly Game[]) => ({
  $schema: sentence,
  version: described("The file format's version", scalar(parseVersion, { enum: [FORMAT_VERSION] })),
  title: sentence,
  front_page: described("Its place among the few questions that lead the front page, from 1", count(1, 100)),
  study: described("Groups it with others on the front page (default: its folder's name)", sentence),
  labels: LABELS,
  description: described("Paragraphs for the report", prose),
  kind: scalar((text) => kindsOf(games).get(text), { enum: kindsOf(games).values().flatMap(spellingsOf) }),
  setup: described("The settings. Lists and spans are swept", SETTINGS),
  cases: described("Pairings, each crossed with the setup", listOf(SETTINGS)),
  ...OPTIONS,
  ...Object.fromEntries(definablesOf(games).map((definable) => [definable.key, definitionsShape(definable)])),
  [TUNED]: described("Values that win over the definitions, by path, as a tuning saves them", BY_PATH),
  claims: CLAIMS,
  charts: described("Replaces the charts chosen by default", listOf(placed(shared("chart", CHART)))),
  tables: described("Play sheets for the report", listOf(placed(shared("table", TABLE)))),
});

export type ScenarioFile = RecordOf<ReturnType<typeof fileKeys>>;

export const onlyDefines = (file: ScenarioFile): boolean => !file.kind && !file.setup && !file.cases && !file.claims;

export const fileShape = (games: readonly Game[]): Shape<ScenarioFile> => record(fileKeys(games));

export type WrittenClaim = ReturnType<typeof CLAIM.read>;
export type WrittenChart = ReturnType<typeof CHART.read>;
export type WrittenTable = ReturnType<typeof TABLE.read>;

/** A sweep and what to do with it, from a file, from flags or from a program. */
export interface Scenario
  extends Pick<ScenarioFile, "description" | "labels" | "setup" | "cases" | "claims" | "charts" | "tables"> {
  readonly name: string;
  readonly title: string;
  /** The name of its group on the front page. */
  readonly study: string;
  readonly frontPage?: number;
  readonly kind: Kind;
  readonly options: Options;
  readonly isShipped: boolean;
  /** False when a flag has replaced one of its keys. */
  readonly isAsWritten?: boolean;
  /** Set once the settings under `tuned` are in its setup. */
  readonly hasTunedSettings?: boolean;
  /** A question has other defaults than a scenario file has. */
  readonly isQuestion: boolean;
  readonly games: readonly Game[];
  readonly catalog: Catalog;
  readonly definitions: Definitions;
  /** What `--include` needs in order to load the same definitions. */
  readonly includeNames: readonly string[];
  /** Every file that it includes, directly or not, as the platform identifies it. */
  readonly includedFiles?: readonly string[];
  /** What was doubtful in its files. The host has been told already, so these are for its report. */
  readonly warnings: readonly string[];
  /** The whole file, as it was written. */
  readonly source: Entry | undefined;
}

export function scenarioSchema(games: readonly Game[]): Schema {
  const byKind = kindsOf(games)
    .values()
    .map((kind) => {
      const shape = settingsShape(kind.settings);
      // A case may give its own values to a path under `vary`.
      // A formula's params are settings too, and any name may be one.
      const more = kind.source ? { additionalProperties: true } : { patternProperties: { "\\.": {} } };
      const settings = shared(kind.name, { ...shape, schema: { ...shape.schema, ...more } });
      const test = { properties: { kind: { enum: spellingsOf(kind) } }, required: ["kind"] };
      // biome-ignore lint/suspicious/noThenProperty: `then` is JSON Schema's own keyword
      return { if: test, then: { properties: { setup: settings.schema, cases: listOf(settings).schema } } };
    });
  return withDefinitions({
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Anorak scenario",
    ...fileShape(games).schema,
    allOf: byKind,
  });
}
