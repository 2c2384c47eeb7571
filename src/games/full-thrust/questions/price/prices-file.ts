import type { Scalar } from "yaml";
import { listFiles, unambiguous, writtenPrices } from "../../../../balance/prices/files.js";
import { itemsOf, type PriceList, roundedPrice } from "../../../../balance/prices/price-list.js";
import type { FinishedRun } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { kitOf } from "../../rules/ships/kit.js";
import { MULTIPLIED, type Multipliers, multiplierOf } from "../../rules/ships/prices.js";
import { sideKit } from "../battle/sides.js";
import { atFirst, partsIn, requestOf } from "./cell.js";
import { partsDefinition } from "./parts.js";
import { ITEM_TYPES } from "./settings.js";

function definitionOf(written: CellSettings, { fairPrices, formula }: PriceList): unknown {
  const [request, given, parts] = [requestOf(written), atFirst(written, MULTIPLIED), partsIn(written)];
  if (parts && formula) return writtenPrices(partsDefinition(given, parts, formula));
  const items = itemsOf(request);
  const fairOf = (type: string): Map<string, number> =>
    new Map(
      items.flatMap((it, at) =>
        it.type === type && fairPrices[at]
          ? [[it.name, roundedPrice(ITEM_TYPES[type].role, fairPrices[at].fair.value)]]
          : [],
      ),
    );
  const today = given.catalog.from(SHIPYARD).multipliers;
  const multipliers = Object.fromEntries(
    MULTIPLIED.map((type) => [type, fairOf(type).size ? fairOf(type) : today[type]]),
  ) as unknown as Multipliers;
  // A listed price is multiplied again when it is loaded, so what its crew and race will add is taken out.
  const ships = request.units.flatMap(({ name, unit }): [string, Scalar<number>][] => {
    const [fair, times] = [fairOf("ship").get(name), multiplierOf(kitOf(unit.own, sideKit(given, "red")), multipliers)];
    return fair === undefined ? [] : [[name, unambiguous(Number((fair / times).toPrecision(6)))]];
  });
  const all = Object.entries({ ships: new Map(ships), weapons: fairOf("weapon"), ...multipliers });
  return new Map(all.filter(([, prices]) => prices.size > 0));
}

export const priceFiles = (findings: FinishedRun): Map<string, string> =>
  listFiles(findings, "ship", ["rules", "movement", "budget"], definitionOf);
