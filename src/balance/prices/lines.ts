import { grouped } from "../../core/words.js";
import type { FinishedRun } from "../../study/contract/kind.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import { type Group, groupsOf } from "../groups.js";
import { type FairPrice, type ItemType, type PriceList, roundedPrice } from "./price-list.js";

/** One row of a price list. */
export interface Line extends Partial<FairPrice> {
  readonly cell: Cell;
  readonly type: ItemType;
  readonly name: string;
  readonly points: number | null;
}

/** What a game gives to the pages of a price list. */
export interface PriceWords {
  /** The game's word for a unit. */
  readonly noun: string;
  /** And for a side's units. */
  readonly force: string;
  /** Each type of item, in the order of their charts. */
  readonly types: Readonly<Record<string, ItemType>>;
  sayFleet(fleet: string): string;
  /** The lists as files that load again, named by `priceFileNames`. */
  files(findings: FinishedRun): ReadonlyMap<string, string>;
}

export const noFairList = ({ noun }: PriceWords): string => `no one price list evens these ${noun}s`;

export const isInPoints = (type: ItemType): boolean => type.role !== "upgrade";

export const linesOf = (game: PriceWords, cells: Cells, { cells: own, found }: Group<PriceList>): Line[] =>
  own.map((cell) => ({
    ...found.fairPrices[cell.facts.item_number as number],
    cell,
    type: game.types[cell.settings.type as string],
    name: cells.show("item", cell.settings.item),
    points: cell.facts.points,
  }));

export const showPrice = (type: ItemType, price: number): string =>
  isInPoints(type) ? grouped(roundedPrice(type.role, price)) : `×${price.toFixed(2)}`;

/** The groups that are price lists, and not formulas. */
export const listsIn = (findings: FinishedRun): Group<PriceList>[] =>
  groupsOf<PriceList>(findings).filter(({ found }) => !found.formula);
