import { counted } from "../core/words.js";
import type { Retry, Verdict } from "../study/judging.js";
import { showFigure } from "./numbers.js";

const withStanding = (retries: readonly Retry[], standing: Retry["standing"]): Retry[] =>
  retries.filter((it) => it.standing === standing);

export function retryColumns(retries: readonly Retry[]): {
  tried: number;
  survives: number;
  flips_under: string | null;
  unsettled_under: string | null;
} {
  return {
    tried: retries.length,
    survives: withStanding(retries, "survives").length,
    flips_under:
      withStanding(retries, "flips")
        .map(({ label, verdict }) => `${label}: ${verdict}`)
        .join("; ") || null,
    unsettled_under:
      withStanding(retries, "unsettled")
        .map(({ label }) => label)
        .join("; ") || null,
  };
}

/** How a verdict stood up to the alternatives, in words. Empty when it was not put to them. */
export function retriesText({ retries, claim }: Verdict): string[] {
  if (!retries) return [];
  if (retries.length === 0) return ["No other ruling or model of players bears on it."];
  const { tried, survives, unsettled_under } = retryColumns(retries);
  const flips = withStanding(retries, "flips").map(
    ({ label, verdict, average }) => `${label}: ${verdict} (${showFigure(claim.figure, average)})`,
  );
  return [
    `The verdict survives ${survives} of ${counted(tried, "other assumption")}.`,
    ...(flips.length ? [`It flips under ${flips.join("; ")}.`] : []),
    ...(unsettled_under ? [`It is unsettled under ${unsettled_under}.`] : []),
  ];
}
