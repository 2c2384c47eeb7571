import { listFiles, unambiguous } from "../../balance/prices/files.js";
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
    types: { unit: { noun: "unit", role: "unit" } },
    sayFleet,
    files: (findings) =>
      listFiles(findings, "unit", ["game", "budget"], (given, { fairPrices }) => {
        const prices = unitsIn(given).flatMap(({ name }, at) => {
          const fair = fairPrices[at]?.fair.value;
          return fair === undefined ? [] : [[name, unambiguous(roundedPrice("unit", fair))] as const];
        });
        return { units: new Map(prices) };
      }),
  });
