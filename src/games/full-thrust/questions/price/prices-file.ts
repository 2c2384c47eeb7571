import type { Scalar } from "yaml";
import type { PartsRequest } from "../../../../balance/prices/construction.js";
import { listFiles, unambiguous, writtenPrices } from "../../../../balance/prices/files.js";
import { type FittedFormula, itemsOf, type PriceList, roundedPrice } from "../../../../balance/prices/price-list.js";
import type { FinishedRun } from "../../../../study/contract/kind.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { kitOf } from "../../rules/ships/kit.js";
import { MULTIPLIED, type Multipliers, multiplierOf } from "../../rules/ships/prices.js";
import type { Ship } from "../../rules/ships/ship.js";
import { ARCS } from "../../rules/ships/weapons.js";
import { sideKit } from "../battle/sides.js";
import { buildingOf } from "../designs/building.js";
import type { ShipDesign } from "../designs/ship-designs.js";
import { editionIn } from "../shared/editions.js";
import { atFirst, partsIn, requestOf } from "./cell.js";
import { ARC, FREE } from "./parts.js";
import { ITEM_TYPES } from "./settings.js";

/** A fitted formula as the sorts of price in a file. A ship whose price was set gets the formula's in its place. */
function partsDefinition(
  given: CellSettings,
  { items, units }: PartsRequest<ShipDesign, Ship>,
  formula: FittedFormula,
): Record<string, Map<string, number | number[]>> {
  const shipyard = given.catalog.from(SHIPYARD);
  const pricesOf = (type: string): Map<string, number> =>
    new Map(formula.terms.flatMap(({ key, price }, at) => (items[at].type === type ? [[key, price]] : [])));
  const fitted = pricesOf("weapon");
  const weapons = shipyard[editionIn(given).arsenal]
    .values()
    .flatMap(({ name, points, group }): (readonly [string, number | number[]])[] => {
      const [price, arc] = [fitted.get(name), fitted.get(name + ARC)];
      if (price === undefined || !points) return [];
      if (group || !buildingOf(given).hasArcPrices) return [[name, price] as const];
      // Where no design had more arcs, they keep their proportion.
      const byArcs = [...ARCS].map((_, at) =>
        arc === undefined ? (price * points[at]) / (points[0] || 1) : price + at * arc,
      );
      return [[name, byArcs.map((it) => Number(it.toPrecision(4)))] as const];
    });
  const ships = units.flatMap((ship, at) => {
    const times = multiplierOf(kitOf(ship.own, sideKit(given, "red")), shipyard.multipliers);
    return ship.cost === undefined ? [] : [[ship.name, Math.round(formula.units[at].after / times)] as const];
  });
  return {
    parts: new Map([
      ...shipyard.parts,
      ...pricesOf("part"),
      ...[FREE, ...[...shipyard.parts.keys()].filter((it) => it.endsWith(FREE))].map((it) => [it, 0] as const),
    ]),
    weapons: new Map(weapons),
    ships: new Map(ships),
  };
}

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
