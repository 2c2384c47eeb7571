import { listFiles, unambiguous, writtenPrices } from "../../balance/prices/files.js";
import { pricePages } from "../../balance/prices/pages.js";
import { roundedPrice } from "../../balance/prices/price-list.js";
import { sayFleet } from "../../balance/sides/fleets.js";
import type { AnalysisPages } from "../../study/contract/kind.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import type { Unit } from "../units/game.js";

export const unitPricePages = (unitsIn: (given: CellSettings) => readonly Unit[]): AnalysisPages =>
  pricePages({
    noun: "unit",
    force: "force",
    types: { unit: { noun: "unit", role: "unit" }, part: { noun: "part", role: "part" } },
    sayFleet,
    files: (findings) =>
      listFiles(findings, "unit", ["game", "budget"], (given, { fairPrices, formula }) => {
        // A unit's own cost would win over the formula, so each gets its new price too.
        if (formula)
          return writtenPrices({
            parts: new Map(formula.terms.map(({ key, price }) => [key, price])),
            units: new Map(formula.units.map(({ name, after }) => [name, after])),
          });
        const prices = unitsIn(given).flatMap(({ name }, at) => {
          const fair = fairPrices[at]?.fair.value;
          return fair === undefined ? [] : [[name, unambiguous(roundedPrice("unit", fair))] as const];
        });
        return { units: new Map(prices) };
      }),
  });
