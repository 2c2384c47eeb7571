import { InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { repeated, total } from "../../../../core/lists.js";
import { type Counted, parseCounted } from "../../../../core/values.js";
import { grouped, listed, Names, quoted } from "../../../../core/words.js";
import { type Part, showParts } from "../../../../study/settings/settings.js";
import { checkShips } from "./faults.js";
import { tidyPoints } from "./prices.js";
import type { Ship } from "./ship.js";

interface Order {
  readonly ship: Ship;
  /** Whether its number is of points to spend, and not of ships. */
  readonly isBudget: boolean;
}

export interface Squadron extends Order {
  readonly count: number;
}

/** A fleet as it is written. What its budgets buy depends on its side's prices. */
export interface FleetList {
  /** The one way in which this fleet is written. */
  readonly name: string;
  /** The same without its numbers. */
  readonly classes: string;
  readonly squadrons: readonly Squadron[];
}

const POINTS = /^(?:pts?|points?)\.? (?:of )?/i;
const BUDGET = /^[1-9]\d* ?p\S+ \D/i;
const POINTS_IN_A_FLEET = /(?<=\d) ?(?:pts?|points?)\b\.?(?: of\b)?/gi;

/** Knows `pts destroyer` beside `destroyer`, so that a budget is read as a count is. */
class Orders extends Names<Order> {
  constructor(private readonly ships: Names<Ship>) {
    super(ships.noun);
  }

  override find(word: string): Order | undefined {
    const named = this.ships.find(word);
    const ship = named ?? this.ships.find(word.replace(POINTS, ""));
    return ship && { ship, isBudget: !named };
  }

  override names(): string[] {
    return this.ships.names();
  }
}

function termsOf(text: string, known: Names<Ship>): Counted<Order>[] {
  try {
    return parseCounted(text, new Orders(known));
  } catch (error) {
    const bare = text.replace(POINTS_IN_A_FLEET, "");
    if (!(error instanceof InputError) || bare === text) throw error;
    if (!text.split("+").every((term) => term.search(POINTS_IN_A_FLEET) < 0 || BUDGET.test(term.trim())))
      throw new InputError(`${quoted(text)} is not a fleet. Write a budget in whole points, as "1200pts destroyer".`);
    // Without its "pts", a misspelt name is near enough to the right one for a suggestion.
    parseCounted(bare, known);
    throw error;
  }
}

const showSquadron = ({ ship, count, isBudget }: Squadron): string =>
  isBudget ? `${count}pts ${ship.name}` : showParts([{ name: ship.name, count }]);

/** Reads `5 destroyer + heavy-cruiser` or `1200pts destroyer`. The order is kept, for `listed` and `in-order`. */
export function parseFleet(text: string, known: Names<Ship>): FleetList {
  const squadrons: Squadron[] = [];
  for (const { count, thing, detail } of termsOf(text, known)) {
    if (detail) throw new InputError(`${quoted(text)} is not a fleet. Write one as "5 destroyer + heavy-cruiser".`);
    checkShips([thing.ship], "design");
    if (!Number.isSafeInteger(count) && thing.isBudget) throw new InputError(`${quoted(text)} has too many points.`);
    const last = squadrons.at(-1);
    // Two budgets may buy fewer than their sum would, so they stay apart.
    const joins = last?.ship === thing.ship && !last.isBudget && !thing.isBudget;
    if (joins) squadrons.pop();
    squadrons.push({ ...thing, count: count + (joins ? last.count : 0) });
  }
  withinLimit("ships", total(squadrons.map(({ count, isBudget }) => (isBudget ? 1 : count))));
  return {
    name: squadrons.map(showSquadron).join(" + "),
    classes: squadrons.flatMap(({ ship }, at) => (ship === squadrons[at - 1]?.ship ? [] : ship.name)).join(" + "),
    squadrons,
  };
}

export const designsIn = ({ squadrons }: FleetList): Ship[] => squadrons.map(({ ship }) => ship);

/** A budget's part is counted in points. */
export const partsOf = ({ squadrons }: FleetList): Part[] =>
  squadrons.map(({ ship, count, isBudget }) => ({ name: `${isBudget ? "pts " : ""}${ship.name}`, count }));

/** How many ships a squadron has, when one of them has this price. */
export function sizeOf(squadron: Squadron, price: number | null): number {
  const { ship, count, isBudget } = squadron;
  if (!isBudget) return count;
  const written = quoted(showSquadron(squadron));
  checkShips([ship], "price");
  if (!price) {
    const fault = `${written} cannot be bought, because ${ship.name} ${price === null ? "has no points" : "is free"}`;
    throw new InputError(`${fault}. Give it a cost, or a price under prices, or write a number of ships.`);
  }
  if (count < price) throw new InputError(`${written} buys no ship: one costs ${grouped(price)} points.`);
  return Math.floor(tidyPoints(count / price));
}

/** Every ship of a fleet, in the order in which they were typed. */
export function shipsIn({ squadrons }: FleetList, priceOf: (ship: Ship) => number | null): Ship[] {
  const sizes = squadrons.map((squadron) => sizeOf(squadron, squadron.isBudget ? priceOf(squadron.ship) : null));
  withinLimit("ships", total(sizes));
  return squadrons.flatMap(({ ship }, at) => repeated(sizes[at], ship));
}

const plural = (name: string): string =>
  /[^a-z]$/i.test(name) ? name : `${name.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=s|x|ch|sh)$/, "e")}s`;

function sayPart(part: string): string {
  const [, points, name] = /^(\d+)pts (.+)$/.exec(part) ?? [];
  if (points) return `${grouped(Number(points))} points of ${plural(name)}`;
  return /^\d+ /.test(part) ? plural(part) : `${/^[aeiou]/i.test(part) ? "an" : "a"} ${part}`;
}

/** `5 destroyer + battleship` as a sentence has it: "5 destroyers and a battleship". */
export const sayFleet = (fleet: string): string => listed(fleet.split(" + ").map(sayPart));

export const sayClasses = (classes: string): string => listed(classes.split(" + ").map(plural));
