// What an answer's own sentence must carry, because its figure would mislead without it.
import { distinct, shortened } from "../../core/lists.js";
import { grouped, listed } from "../../core/words.js";
import type { Result } from "../../study/run/run.js";
import type { Cell } from "../../study/sweep/cells.js";

const MOST_CAVEATS = 4;

/** In a sweep, whole ships seldom add up to just the same points. */
const NEAR_EQUAL = 0.05;
const AS_GOOD_AS_EQUAL = 0.02;

/** The two sides' totals, where they differ. */
function unequalSides(result: Result, cells: readonly Cell[]): string[] {
  const { stated } = result.cells.kind;
  if (!stated) return [];
  const { facts, noun } = stated;
  const sides = stated.sides.map((side) => result.cells.show("result", side));
  const totals = cells
    .map((cell) => facts.map((fact) => cell.facts[fact] as number))
    .filter(([first, second]) => first && second);
  if (totals.length === 0) return [];
  const ratios = totals.map(([first, second]) => first / second);
  if (distinct(totals.map(String)).length === 1) {
    const [first, second] = totals[0].map((it) => grouped(Number(it.toFixed(1))));
    return Math.abs(Math.log(ratios[0])) <= AS_GOOD_AS_EQUAL
      ? []
      : [`${sides[0]} has ${first} ${noun} against ${sides[1]}'s ${second}`];
  }
  if (ratios.every((ratio) => Math.abs(Math.log(ratio)) <= NEAR_EQUAL)) return [];
  const ends = [Math.min, Math.max].map((end) => `${Math.round(100 * ratios.reduce((a, b) => end(a, b)))}%`);
  return [`${sides[0]} has ${distinct(ends).join(" to ")} of ${sides[1]}'s ${noun}`];
}

/** As clauses. A figure that is compared with its twin's, or that is a break-even, does not need `equalSides`. */
export function caveatsOf(result: Result, cells: readonly Cell[], { equalSides = true } = {}): string[] {
  const own = distinct([
    ...(result.analysisPages?.caveats?.(result, cells) ?? []),
    ...cells.flatMap(({ caveats = [] }) => caveats),
  ]);
  const said = shortened(own, MOST_CAVEATS, (more) => `there are ${more} more such cases`);
  return [...(equalSides ? unequalSides(result, cells) : []), ...said];
}

/** They go in the first sentence, where nobody can stop reading before them. */
export function withCaveats(sentence: string, caveats: readonly string[], rest = ""): string {
  const unsaid = caveats.filter((it) => !sentence.toLowerCase().includes(it.toLowerCase()));
  return `${sentence}${unsaid.length ? `, but ${listed(unsaid)}` : ""}.${rest && ` ${rest}`}`;
}

/** For rows of figures, which have no sentence of their own. */
export const caveatNotes = (result: Result): string[] =>
  caveatsOf(result, result.cells.all, { equalSides: false }).map((it) => `Note that ${it}.`);
