import type { Analysis } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import type { PriceRequest } from "./price-list.js";

export function analysisFor<Unit extends Named>(request: PriceRequest<Unit>): Analysis {
  const items = request.parts.length + request.upgrades.length;
  return {
    size: ({ trials, inDepth }) => trials * (2 + 0.45 * items) * (inDepth ? 1.15 : 1),
    run: async (context) => (await import("./pricing.js")).priceList(context, request),
  };
}
