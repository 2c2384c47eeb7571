import { distinct, leastBy } from "../../core/lists.js";
import { capitalised, counted, grouped, listed, quoted } from "../../core/words.js";
import type { Verdict } from "../../study/claims/judging.js";
import { partsOf } from "../../study/run/parts.js";
import { type Chance, distributionOf } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { caveatsOf, withCaveats } from "./caveats.js";
import { asWritten, inSentence, showChance, showFigure, showRange, showWithin } from "./numbers.js";
import { cellNounOf, subjectOf } from "./standing.js";

import { winnerOf } from "./winner.js";

const MOST_BREAK_EVENS = 2;
const MOST_PARTS = 3;
/** Exact chances that are equal differ by no more than this. */
const LEVEL = 1e-12;

/** The first few break-evens. Each after the first says only what sets it apart. */
function breakEvensOf(result: Result): string | undefined {
  const { cells, solutions, goal } = result;
  const crossings = solutions.flatMap((solution) => solution.crossings).filter(({ at }) => at !== null);
  if (!goal || crossings.length === 0) return undefined;
  const { along, between } = crossings[0];
  const first = between[0].cell;
  const told = crossings.slice(0, MOST_BREAK_EVENS).map(({ at, interval, held, between: [{ cell }] }, index) => {
    const [place] = showWithin(at as number, interval ?? [0, 0]);
    const own = held.filter((name) => index === 0 || cells.valueOf(cell, name) !== cells.valueOf(first, name));
    const where = own.length ? ` ${cells.about(cell, own)}` : "";
    return place + where;
  });
  const more = crossings.length > told.length ? ` There are ${grouped(crossings.length)} break-evens in all.` : "";
  const reach = `${subjectOf(goal.figure)} reaches ${asWritten(goal.figure, goal.target)}`;
  const caveats = caveatsOf(result, cells.all, { equalSides: false });
  return withCaveats(
    `Break-even (${cells.labelOf(along)}): ${told.join(", and ")}`,
    caveats,
    `That is where ${reach}.${more}`,
  );
}

/** For a scenario that judges no claim: its break-even, or else the span of its main figure. */
export function summaryOf(result: Result): string {
  const close = (sentence: string): string => withCaveats(sentence, caveatsOf(result, result.cells.all));
  const spans = (): string[] => partsOf(result).slice(0, MOST_PARTS).map(spanOf);
  return (
    breakEvensOf(result) ??
    result.analysisPages?.summary(result, close) ??
    spans()
      .map((span, at) => (at === 0 ? close(span) : `${span}.`))
      .join(" ")
  );
}

/** Words have no figure, so this gives the likeliest, over all the cells. */
function likeliestOf({ cells, source }: Result): string {
  const [measure] = cells.kind.measures;
  const tops = cells.all.map((cell) => {
    const chances = distributionOf(cell, measure, source);
    const most = leastBy(chances, (it) => -it.probability.value).probability.value;
    return chances.filter(({ probability }) => most - probability.value < LEVEL);
  });
  const wordsOf = (chances: readonly Chance[]): string[] =>
    distinct(chances.map(({ value }) => quoted(cells.show(measure.name, value))));
  const words = wordsOf(tops.flat());
  const varies = tops.some((own) => wordsOf(own).length < words.length);
  const rest =
    tops.length === 1
      ? `, at ${showChance(tops[0][0].probability, "prose")}${words.length > 1 ? " each" : ""}`
      : varies
        ? `, depending on the ${cellNounOf({ cells })}`
        : "";
  return `The likeliest ${measure.label} is ${listed(words, "or")}${rest}`;
}

function spanOf(result: Result): string {
  const { cells, figure, source } = result;
  const winner = winnerOf(result);
  if (winner) return winner;
  if (cells.all.every(({ words }) => words)) return likeliestOf(result);
  const known = cells.all.flatMap((cell) => figure.of(cell, source) ?? []);
  if (known.length === 0) return `${capitalised(subjectOf(figure))} has no meaning here`;
  const room = known.length > 1 ? "brief" : "prose";
  const [least, most] = [1, -1].map((sign) =>
    showFigure(
      figure,
      leastBy(known, ({ value }) => sign * value),
      room,
    ),
  );
  const noun = cellNounOf(result);
  const inAll = known.length === 2 ? ` in both ${noun}s` : ` in all ${counted(known.length, noun)}`;
  const over = known.length === 1 ? "" : least === most ? inAll : ` over ${counted(known.length, noun)}`;
  const extreme = /^(not )?seen/.exec(least);
  const is = extreme
    ? `is too ${extreme[1] ? "small" : "near certain"} to measure: ${least}`
    : `is ${inSentence(least)}`;
  return `${capitalised(subjectOf(figure))} ${least === most ? is : `runs ${showRange(least, most)}`}${over}`;
}

/** A scenario's verdicts in the order that a reader meets them. */
export function leadingAndRest(result: Result): [leading: Verdict[], rest: Verdict[]] {
  return [
    result.verdicts.filter(({ claim }) => claim.headline),
    result.verdicts.filter(({ claim }) => !claim.headline),
  ];
}

/** A longer opening would push the answer off a phone's first screen. */
const LONGEST_INTRO = 220;

/** A description's paragraphs. A short first one stands under the title, to explain the terms that the headline uses. */
export function descriptionOf({ scenario }: Result): { intro: string | undefined; rest: string[] } {
  const all = (scenario.description ?? "")
    .split(/\n\s*\n/)
    .map((it) => it.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  return all[0]?.length <= LONGEST_INTRO ? { intro: all[0], rest: all.slice(1) } : { intro: undefined, rest: all };
}
