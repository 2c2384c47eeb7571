import { Scalar, stringify, YAMLSeq } from "yaml";
import { distinct } from "../../core/lists.js";
import type { FinishedRun } from "../../study/contract/kind.js";
import { FORMAT_VERSION } from "../../study/load/scenario.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { groupsOf, sweptApart } from "../groups.js";
import { priceFileNames } from "./file-names.js";
import type { PriceList } from "./price-list.js";

/** A price such as 107.566 would be refused when it is loaded, since its point could mark thousands. */
export function unambiguous(price: number): Scalar<number> {
  const scalar = new Scalar(price);
  if (/\.\d{3}$/.test(`${price}`)) scalar.minFractionDigits = 4;
  return scalar;
}

/** Each list as a file to include. Its first line gives the settings that are `said`. */
export function listFiles(
  findings: FinishedRun,
  noun: string,
  said: readonly string[],
  definitionOf: (given: CellSettings, list: PriceList) => unknown,
): Map<string, string> {
  const { cells } = findings;
  const firsts = cells.groups(sweptApart(cells)).map(([cell]) => cell);
  const names = priceFileNames(cells);
  return new Map(
    groupsOf<PriceList>(findings).map(({ cells: [cell], found }) => {
      const where = cells.phraseOf(cell, distinct([...said, ...sweptApart(cells)])).replace(/\s+/g, " ");
      const prices = definitionOf(cells.settingsOf(cell), found);
      const what = found.formula
        ? "A construction formula"
        : found.hasFailed
          ? `No one list evens these ${noun}s. These are the best prices`
          : "Fair prices";
      const text = `# ${what} ${where}. Include this file to use ${found.formula ? "it" : "them"}.\n${stringify({ version: FORMAT_VERSION, prices })}`;
      return [names[firsts.indexOf(cell)], text];
    }),
  );
}

/** Prices by their sort, as a file has them. A sort that has none is left out. */
export function writtenPrices(
  sorts: Readonly<Record<string, ReadonlyMap<string, number | readonly number[]>>>,
): unknown {
  const written = (price: number | readonly number[]): unknown =>
    typeof price === "number"
      ? unambiguous(price)
      : Object.assign(new YAMLSeq(), { flow: true, items: price.map(unambiguous) });
  return new Map(
    Object.entries(sorts).flatMap(([sort, prices]) =>
      prices.size ? [[sort, new Map([...prices].map(([name, price]) => [name, written(price)]))]] : [],
    ),
  );
}
