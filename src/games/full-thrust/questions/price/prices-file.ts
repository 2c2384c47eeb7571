import { stringify } from "yaml";
import { distinct } from "../../../../core/lists.js";
import { wordKey } from "../../../../core/words.js";
import type { FinishedRun } from "../../../../study/contract/kind.js";
import { FORMAT_VERSION } from "../../../../study/load/scenario.js";
import type { Cells } from "../../../../study/sweep/cells.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { itemsOf, type PriceList, type PriceOrder, printed } from "../../points/price-order.js";
import { kitOf } from "../../rules/ships/kit.js";
import { MULTIPLIED, type Multipliers, multiplierOf } from "../../rules/ships/prices.js";
import { sideKit } from "../battle/sides.js";
import { orderOf } from "./cell.js";
import { groupsOf, sweptApart } from "./groups.js";

const LONGEST_NAME = 60;

/** The first list is `prices.yaml`. Each other is named for what sets it apart. */
export function priceFileNames(cells: Cells): string[] {
  const names: string[] = [];
  for (const [at, [cell]] of cells.groups(sweptApart(cells)).entries()) {
    const values = sweptApart(cells).map((name) => wordKey(cells.brief(name, cells.valueOf(cell, name))));
    const name = at
      ? `prices-${values
          .join("-")
          .replace(/[^a-z0-9]+/g, "-")
          .slice(0, LONGEST_NAME)}`
      : "prices";
    names.push(`${names.includes(`${name}.yaml`) ? `${name}-${at + 1}` : name}.yaml`);
  }
  return names;
}

function definitionOf(order: PriceOrder, { valuations }: PriceList): Map<string, ReadonlyMap<string, number>> {
  const items = itemsOf(order);
  const fairOf = (type: string): Map<string, number> =>
    new Map(
      items.flatMap((it, at) =>
        it.type === type && valuations[at] ? [[it.name, printed(it.type, valuations[at].fair.value)]] : [],
      ),
    );
  const today = order.given.catalog.from(SHIPYARD).multipliers;
  const multipliers = Object.fromEntries(
    MULTIPLIED.map((type) => [type, fairOf(type).size ? fairOf(type) : today[type]]),
  ) as unknown as Multipliers;
  // A listed price is multiplied again when it is loaded, so what its crew and race will add is taken out.
  const ships = order.ships.flatMap(({ name, ship }): [string, number][] => {
    const [fair, times] = [
      fairOf("ship").get(name),
      multiplierOf(kitOf(ship.own, sideKit(order.given, "red")), multipliers),
    ];
    return fair === undefined ? [] : [[name, Number((fair / times).toPrecision(6))]];
  });
  const all = Object.entries({ ships: new Map(ships), weapons: fairOf("weapon"), ...multipliers });
  return new Map(all.filter(([, prices]) => prices.size > 0));
}

export function priceFiles(findings: FinishedRun): Map<string, string> {
  const { cells } = findings;
  const firsts = cells.groups(sweptApart(cells)).map(([cell]) => cell);
  const names = priceFileNames(cells);
  return new Map(
    groupsOf<PriceList>(findings).map(({ cells: [cell], found }) => {
      const said = cells
        .phraseOf(cell, distinct(["rules", "movement", "budget", ...sweptApart(cells)]))
        .replace(/\s+/g, " ");
      const prices = definitionOf(orderOf(cells.settingsOf(cell)), found);
      const what = found.hasFailed ? `No one list evens these ships. These are the best prices` : "Fair prices";
      const text = `# ${what} ${said}. Include this file to use them.\n${stringify({ version: FORMAT_VERSION, prices })}`;
      return [names[firsts.indexOf(cell)], text];
    }),
  );
}
