// A side's units as they are typed.
import { InputError } from "../../core/errors.js";
import { type Limit, withinLimit } from "../../core/limits.js";
import { repeated, total } from "../../core/lists.js";
import { type Counted, parseCounted, tidyPoints } from "../../core/values.js";
import { grouped, listed, Names, quoted } from "../../core/words.js";
import { type Part, showParts } from "../../study/settings/settings.js";
import type { Named } from "../arena.js";

/** What a game calls its units and their lists, for messages, and how many a side may have. */
export interface ForceWords {
  readonly unit: string;
  readonly force: string;
  readonly example: string;
  readonly budgetExample: string;
  readonly limit: Limit;
}

interface Order<Unit> {
  readonly unit: Unit;
  /** Whether its number is of points to spend, and not of units. */
  readonly isBudget: boolean;
}

export interface Squadron<Unit> extends Order<Unit> {
  readonly count: number;
}

/** A fleet as it is written. What its budgets buy depends on its side's prices. */
export interface FleetList<Unit> {
  /** The one way in which this fleet is written. */
  readonly name: string;
  /** The same without its numbers. */
  readonly classes: string;
  readonly squadrons: readonly Squadron<Unit>[];
}

const POINTS = /^(?:pts?|points?)\.? (?:of )?/i;
const BUDGET = /^[1-9]\d* ?p\S+ \D/i;
const POINTS_IN_A_FLEET = /(?<=\d) ?(?:pts?|points?)\b\.?(?: of\b)?/gi;

/** Knows `pts destroyer` beside `destroyer`, so that a budget is read as a count is. */
class Orders<Unit> extends Names<Order<Unit>> {
  constructor(private readonly units: Names<Unit>) {
    super(units.noun);
  }

  override find(word: string): Order<Unit> | undefined {
    const named = this.units.find(word);
    const unit = named ?? this.units.find(word.replace(POINTS, ""));
    return unit && { unit, isBudget: !named };
  }

  override advice(word: string): string {
    return this.units.advice(word);
  }
}

function termsOf<Unit>(text: string, known: Names<Unit>, words: ForceWords): Counted<Order<Unit>>[] {
  try {
    return parseCounted(text, new Orders(known));
  } catch (error) {
    const bare = text.replace(POINTS_IN_A_FLEET, "");
    if (!(error instanceof InputError) || bare === text) throw error;
    if (!text.split("+").every((term) => term.search(POINTS_IN_A_FLEET) < 0 || BUDGET.test(term.trim())))
      throw new InputError(
        `${quoted(text)} is not a ${words.force}. Write a budget in whole points, as "${words.budgetExample}".`,
      );
    // Without its "pts", a misspelt name is near enough to the right one for a suggestion.
    parseCounted(bare, known);
    throw error;
  }
}

const showSquadron = ({ unit, count, isBudget }: Squadron<Named>): string =>
  isBudget ? `${count}pts ${unit.name}` : showParts([{ name: unit.name, count }]);

/** Reads `5 destroyer + heavy-cruiser` or `1200pts destroyer`. The order is kept, for `listed` and `in-order`. */
export function parseFleet<Unit extends Named>(text: string, known: Names<Unit>, words: ForceWords): FleetList<Unit> {
  const squadrons: Squadron<Unit>[] = [];
  for (const { count, thing, detail } of termsOf(text, known, words)) {
    if (detail) throw new InputError(`${quoted(text)} is not a ${words.force}. Write one as "${words.example}".`);
    if (!Number.isSafeInteger(count) && thing.isBudget) throw new InputError(`${quoted(text)} has too many points.`);
    const last = squadrons.at(-1);
    // Two budgets may buy fewer than their sum would, so they stay apart.
    const joins = last?.unit === thing.unit && !last.isBudget && !thing.isBudget;
    if (joins) squadrons.pop();
    squadrons.push({ ...thing, count: count + (joins ? last.count : 0) });
  }
  withinLimit(words.limit, total(squadrons.map(({ count, isBudget }) => (isBudget ? 1 : count))));
  return {
    name: squadrons.map(showSquadron).join(" + "),
    classes: squadrons.flatMap(({ unit }, at) => (unit === squadrons[at - 1]?.unit ? [] : unit.name)).join(" + "),
    squadrons,
  };
}

export const designsIn = <Unit>({ squadrons }: FleetList<Unit>): Unit[] => squadrons.map(({ unit }) => unit);

/** A budget's part is counted in points. */
export const partsOf = ({ squadrons }: FleetList<Named>): Part[] =>
  squadrons.map(({ unit, count, isBudget }) => ({ name: `${isBudget ? "pts " : ""}${unit.name}`, count }));

/** How many units a squadron has, when one of them has this price. */
export function sizeOf(squadron: Squadron<Named>, price: number | null, words: ForceWords): number {
  const { unit, count, isBudget } = squadron;
  if (!isBudget) return count;
  const written = quoted(showSquadron(squadron));
  if (!price) {
    const fault = `${written} cannot be bought, because ${unit.name} ${price === null ? "has no points" : "is free"}`;
    throw new InputError(`${fault}. Give it a cost, or a price under prices, or write a number of ${words.unit}s.`);
  }
  if (count < price) throw new InputError(`${written} buys no ${words.unit}: one costs ${grouped(price)} points.`);
  return Math.floor(tidyPoints(count / price));
}

/** Every unit of a fleet, in the order in which they were typed. */
export function unitsIn<Unit extends Named>(
  { squadrons }: FleetList<Unit>,
  priceOf: (unit: Unit) => number | null,
  words: ForceWords,
): Unit[] {
  const sizes = squadrons.map((squadron) => sizeOf(squadron, squadron.isBudget ? priceOf(squadron.unit) : null, words));
  withinLimit(words.limit, total(sizes));
  return squadrons.flatMap(({ unit }, at) => repeated(sizes[at], unit));
}

/** Names that stand for several already, such as rifles and infantry. */
const SEVERAL = /([^a-z]|[^sui]s|men|infantry|cavalry|artillery|militia|foot)$/i;

function plural(name: string): string {
  if (SEVERAL.test(name)) return name;
  if (/(?<!hu|sha|ro|ger|talis|otto|cay)man$/i.test(name)) return name.replace(/a(?=n$)/i, "e");
  return `${name.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=s|x|ch|sh)$/, "e")}s`;
}

function sayPart(part: string): string {
  const [, points, name] = /^(\d+)pts (.+)$/.exec(part) ?? [];
  if (points) return `${grouped(Number(points))} points of ${plural(name)}`;
  if (/^\d+ /.test(part)) return plural(part);
  return /([^sui]s|men)$/.test(part) ? `1 ${part}` : `${/^[aeiou]/i.test(part) ? "an" : "a"} ${part}`;
}

/** `5 destroyer + battleship` as a sentence has it: "5 destroyers and a battleship". */
export const sayFleet = (fleet: string): string => listed(fleet.split(" + ").map(sayPart));

export const sayClasses = (classes: string): string => listed(classes.split(" + ").map(plural));
