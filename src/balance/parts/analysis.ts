import type { Setting } from "../../study/settings/settings.js";
import { yesNo } from "../../study/settings/settings.js";
import type { Analysis } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import type { PartsRequest } from "../prices/construction.js";

export const PARTS: Setting<boolean> = {
  ...yesNo("parts", "Fit a construction formula, with points for each part of a design, that is hard to break"),
  default: undefined,
  defaultHelp: "false",
  phrase: "%",
  say: (value) => (value === "true" ? "by parts" : "as a list"),
};

/** Why a plain price list has no use for a limit on designs. */
export const NO_DESIGNS = { why: "a price list builds no designs", fix: "add parts" };

/** The fit and its proof take about so many times the trials, and each attack some battles whatever they are. */
const SIZE = { times: 6, attacks: 60_000 };

export const partsAnalysis = <Design, Unit extends Named>(request: PartsRequest<Design, Unit>): Analysis => ({
  size: ({ trials }) => SIZE.times * trials + SIZE.attacks,
  run: async (context) => (await import("./fit-parts.js")).fitParts(context, request),
});
