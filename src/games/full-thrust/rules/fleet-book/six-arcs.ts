import { InputError } from "../../../../core/errors.js";
import { listed, quoted } from "../../../../core/words.js";

/** The Fleet Book's arcs of 60°, clockwise from the bow. */
export const SIX_ARCS = ["F", "FS", "AS", "A", "AP", "FP"] as const;
export type Arc = (typeof SIX_ARCS)[number];

const ALL = "all";
const PORT_TO_STARBOARD: readonly Arc[] = ["AP", "FP", "F", "FS", "AS", "A"];

/** The one way in which a set of arcs is written, such as `FP/F/FS` or `all`. */
function written(arcs: readonly string[]): string {
  const gap = PORT_TO_STARBOARD.findLastIndex((arc) => !arcs.includes(arc));
  if (gap < 0) return ALL;
  // From just past a gap, so that arcs which join across the stern are still in clockwise order.
  const first = arcs.includes(PORT_TO_STARBOARD[0]) ? gap + 1 : 0;
  const clockwise = [...PORT_TO_STARBOARD.slice(first), ...PORT_TO_STARBOARD.slice(0, first)];
  return clockwise.filter((arc) => arcs.includes(arc)).join("/");
}

export const arcsIn = (arcs: string): readonly string[] => (arcs === ALL ? SIX_ARCS : arcs.split("/"));

export const clockwiseFrom = (left: Arc, count: number): string =>
  written(Array.from({ length: count }, (_, step) => SIX_ARCS[(SIX_ARCS.indexOf(left) + step) % SIX_ARCS.length]));

/** So many arcs, as nearly centred on the bow as they can be. */
export const aboutTheBow = (count: number): string => clockwiseFrom(SIX_ARCS.at(-(count >> 1)) as Arc, count);

/** The fewest arcs side by side that take in all of these. */
export function spanOf(arcs: string): number {
  const places = arcsIn(arcs).map((arc) => SIX_ARCS.indexOf(arc as Arc));
  const spanFrom = (left: number): number =>
    1 + Math.max(...places.map((place) => (place - left + SIX_ARCS.length) % SIX_ARCS.length));
  return Math.min(...places.map(spanFrom));
}

/** No text gives no arcs, which stands for the weapon's usual ones. */
export function parseSixArcs(text: string): string {
  const words = text.toUpperCase().split(/[/ ]+/).filter(Boolean);
  if (words.join() === ALL.toUpperCase()) return ALL;
  if (words.every((word) => SIX_ARCS.includes(word as Arc))) return written(words);
  throw new InputError(
    `${quoted(text)} is not a set of Fleet Book arcs. Use ${listed(SIX_ARCS)} with slashes between, as in beam3:FP/F/FS, or all.`,
  );
}
