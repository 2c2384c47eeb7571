import { groupBy } from "../../core/lists.js";
import type { Row } from "../../core/rows.js";
import { Names } from "../../core/words.js";
import { Catalog, type CatalogSection, type Rulebook } from "../definitions/catalog.js";
import { type Definable, Definitions, type Warn } from "../definitions/definitions.js";
import { addRulesets, houseRules, rulesInEffect } from "../definitions/house-rules.js";
import { checkParts, priceLists } from "../definitions/prices.js";
import type { Kind } from "./kind.js";
import { eitherKind } from "./shared-name.js";
import type { Tool } from "./tool.js";

/** All that Anorak knows of one game. */
export interface Game {
  /** The heading of its questions in the explorer. */
  readonly title?: string;
  readonly kinds: readonly Kind[];
  readonly tools?: readonly Tool[];
  readonly rulebook?: Rulebook;
  readonly section?: CatalogSection;
  /** The sorts of thing that `prices` may list for it, such as "ships". */
  readonly priced?: readonly string[];
  /** Its rows for `anorak list`, by topic. */
  readonly lists?: Readonly<Record<string, (catalog: Catalog) => Row[]>>;
  /** The same things in a few columns of words, for a screen or a sheet to print. */
  readonly profiles?: Game["lists"];
}

export function kindsOf(games: readonly Game[]): Names<Kind> {
  const byName = groupBy(
    games.flatMap((game) => game.kinds),
    ({ name }) => name,
  );
  return Names.of(
    "kind",
    [...byName.values()].map((kinds) => kinds.reduce(eitherKind)),
  );
}

export const rulebooksOf = (games: readonly Game[]): Rulebook[] => games.flatMap((game) => game.rulebook ?? []);

export const definablesOf = (games: readonly Game[]): Definable<unknown>[] => [
  ...games.flatMap((game) => game.section?.definables ?? []),
  priceLists(games.flatMap((game) => game.priced ?? [])),
  houseRules(rulebooksOf(games)),
];

/** What the games ship with, and on top of that what these files define. */
export function catalogOf(
  games: readonly Game[],
  files: readonly Readonly<Record<string, unknown>>[],
  warn: Warn,
  /** One that differs in nothing but its rulesets, and so has all the rest built already. */
  alike?: Catalog,
): { catalog: Catalog; definitions: Definitions } {
  const definitions = new Definitions(definablesOf(games), files);
  const sections = games.flatMap((game) => game.section ?? []);
  const catalog = new Catalog(
    new Map(sections.map((section) => [section, alike?.from(section) ?? section.build(definitions, warn)])),
  );
  checkParts(
    definitions,
    sections.flatMap((section) => section.partsIn?.(catalog.from(section)) ?? []),
  );
  const rulebooks = rulebooksOf(games);
  addRulesets(catalog, rulebooks, definitions.of(houseRules(rulebooks)), warn);
  return { catalog, definitions };
}

/** For each game that has any: its things of one sort, in the few columns that a reader wants. */
export const profilesOf = (games: readonly Game[], topic: string, catalog: Catalog): Row[][] =>
  games
    .map((game) => (game.profiles?.[topic] ?? game.lists?.[topic])?.(catalog) ?? [])
    .filter(({ length }) => length > 0);

/** What a thing has in effect, written or not, under the keys of a file. `key` is that of its sort. */
export function valuesInEffect(games: readonly Game[], key: string, name: string, catalog: Catalog): object {
  const own = games.map(({ section }) => section?.valuesOf?.(catalog.from(section), key, name));
  return Object.assign({}, ...own, rulesInEffect(rulebooksOf(games), key, name, catalog));
}
