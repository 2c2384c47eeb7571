import { evidenceIn, type VerdictBlock } from "../../core/blocks.js";
import { distinct, leastBy } from "../../core/lists.js";
import type { Row } from "../../core/rows.js";
import { capitalised, counted, listed } from "../../core/words.js";
import type { Estimate } from "../../statistics/statistics.js";
import { bandAround, type Claim } from "../../study/claims/claims.js";
import { averageOf, type Judgement, judgementsOf, type Stance, type Verdict } from "../../study/claims/judging.js";
import { type Region, whereAre } from "../../study/claims/where.js";
import type { Result } from "../../study/run/run.js";
import type { Cell } from "../../study/sweep/cells.js";
import { isInPercent } from "../../study/sweep/figures.js";
import { caveatsOf, withCaveats } from "../words/caveats.js";
import { asWritten, showFigure, showGap, showRange } from "../words/numbers.js";
import { regionAsTyped, regionInWords } from "../words/regions.js";
import { flipsOf, retriesOf, retryColumns } from "../words/retries.js";
import { cellNounOf, standingOf, subjectOf } from "../words/standing.js";
import { thresholdText } from "../words/thresholds.js";
import { isTuning, OURS } from "./record.js";

type Measured = Judgement & { readonly own: Estimate; readonly other: Estimate; readonly gap: Estimate };

/** A verdict with its cells, which are judged afresh whenever they are wanted. */
interface Case {
  readonly result: Result;
  readonly verdict: Verdict;
  readonly claim: Claim;
  readonly judgements: readonly Judgement[];
  /** Those in which the figure has a meaning. */
  readonly measured: readonly Measured[];
}

function caseOf(result: Result, verdict: Verdict): Case {
  const judgements = judgementsOf(verdict.claim, result.source);
  const measured = judgements.filter((it): it is Measured => it.gap !== undefined);
  return { result, verdict, claim: verdict.claim, judgements, measured };
}

const ends = ({ measured }: Case, part: "own" | "gap"): Estimate[] =>
  [1, -1].map((sign) => leastBy(measured, (it) => sign * it[part].value)[part]);

const meanOf = ({ measured }: Case, part: "own" | "other" | "gap"): Estimate =>
  averageOf(measured.map((it) => it[part]));

/** What sets one judged cell apart from the others. */
function aboutCell({ result: { cells }, measured }: Case, cell: Cell): string {
  const judged = measured.map((it) => it.cell);
  return cells.about(
    cell,
    cells.swept.filter((name) => cells.valuesOf(name, judged).length > 1),
  );
}

/** What the judged cells have in place of their twins' settings, if they all have the same. */
function ownSide({ result: { cells }, measured }: Case, names: readonly string[]): string {
  const judged = measured.map((it) => it.cell);
  return cells.groups(names, judged).length === 1 ? ` ${cells.about(judged[0], names)}` : "";
}

function figureText(it: Case): string {
  const { figure, reference, relation } = it.claim;
  const room = it.measured.length === 1 ? "prose" : "brief";
  const show = (estimate: Estimate): string => showFigure(figure, estimate, room);
  // Gaps either way cancel in an average, so a claim of likeness is answered with the gaps themselves.
  if (relation === "equals" && typeof reference !== "number" && room === "brief") {
    const [least, most] = ends(it, "gap").map((gap) => showGap(figure, gap, room));
    const by = least === most ? least : `${least} to ${most}`;
    return `${subjectOf(figure)} ${by === "0" ? "is the same as" : `differs by ${by} from`} that ${reference.phrase}`;
  }
  const [least, most] = ends(it, "own").map(show);
  // Two cases are often rival readings, and nobody plays their average.
  if (it.measured.length === 2 && least !== most && typeof reference === "number") {
    return `${subjectOf(figure)} is ${it.measured.map(({ own, cell }) => `${show(own)} ${aboutCell(it, cell)}`).join(", and ")}`;
  }
  const subject =
    least === most ? `${subjectOf(figure)} is` : `${subjectOf(figure).replace(/^the mean /, "the ")} averages`;
  const range = least === most ? "" : `, ${showRange(least, most)}`;
  const beside =
    typeof reference === "number"
      ? range
      : `${ownSide(it, reference.names)}, against ${show(meanOf(it, "other"))} ${reference.phrase}`;
  return `${subject} ${show(meanOf(it, "own"))}${beside}`;
}

function skippedText({ skipped }: Claim, noun: string): string {
  const [[reason], ...others] = distinct(skipped.map((it) => it.reason)).map((it) => it.split(/\. (?=[A-Z])/));
  return `${counted(skipped.length, `more ${noun}`)} could not be played (${reason}${others.length ? "; and so on" : ""})`;
}

/** The verdict and its figure, in one sentence. */
function answerTo(it: Case): string {
  const { result, claim, judgements } = it;
  const { twins } = claim.gather();
  const cells = judgements.flatMap(({ cell }) => [cell, twins?.of(cell) ?? cell]);
  const caveats = [
    ...(claim.unswept.length ? [`the sweep has no ${listed(claim.unswept, "or")} to judge`] : []),
    ...(claim.skipped.length ? [skippedText(claim, cellNounOf(result))] : []),
    ...caveatsOf(result, cells, { equalSides: !twins && claim.figure.form === "plain" }),
  ];
  const standing = `${isTuning(result) ? "with the values in first place, " : ""}${standingOf(it.verdict, cellNounOf(result))}`;
  return withCaveats(`${capitalised(standing)}: ${figureText(it)}`, caveats);
}

function regionOf({ result, claim, judgements }: Case, stance: Stance): Region | undefined {
  const marked = judgements.flatMap((it) => (it.stance === stance ? it.cell : []));
  if (marked.length === 0 || marked.length === judgements.length) return undefined;
  return whereAre(
    result.cells,
    marked,
    judgements.map(({ cell }) => cell),
    claim.extreme?.over,
  );
}

function placesText(it: Case, stance: Stance, opening: string): string[] {
  const region = regionOf(it, stance);
  return region ? [`${opening} ${regionInWords(it.result.cells, region)}.`] : [];
}

/** Whichever is the shorter story: where a mixed claim is false, or where it is true. */
function exceptionsTo(it: Case): string[] {
  const { counts } = it.verdict;
  if (it.verdict.verdict !== "mixed") return [];
  if (counts.for * 2 < counts.against) return placesText(it, "for", "It is true only for");
  return placesText(it, "against", counts.against === 1 ? "The exception is" : "The exceptions are");
}

/** What the claim needed in order to be true, and by how much it had it. */
function testOf(it: Case): string[] {
  const { figure, reference, relation, margin, extreme } = it.claim;
  const mark = typeof reference === "number" ? asWritten(figure, reference) : `the figure ${reference.phrase}`;
  const by = margin > 0 ? `, by ${asWritten(figure, margin)} or more` : "";
  // "Within 15% of 50%" would be read as a share of the 50.
  const near =
    typeof reference === "number" && isInPercent(figure)
      ? `between ${bandAround(reference, it.claim)
          .map((end) => asWritten(figure, end))
          .join(" and ")}`
      : `within ${asWritten(figure, margin).replace("%", " in 100")} of ${mark}`;
  const test = relation === "equals" ? near : `${relation} ${mark}${by}`;
  const [least, most] = ends(it, "gap").map((gap) => showGap(figure, gap, it.measured.length > 1 ? "brief" : "prose"));
  const gap = least === most ? `The gap is ${least}.` : `The gap runs from ${least} to ${most}.`;
  const over = extreme && it.result.cells.labelOf(extreme.over);
  return [
    `To be true, it must be ${test}.`,
    ...(typeof reference === "number" ? [] : [gap]),
    ...(extreme ? [`Each ${cellNounOf(it.result)} takes whichever value of ${over} makes it ${extreme.end}.`] : []),
  ];
}

function blockOf(it: Case): VerdictBlock {
  const { result, verdict, claim } = it;
  const { flips, others, table } = retriesOf(result, verdict);
  return {
    type: "verdict",
    verdict: verdict.verdict,
    flips: flipsOf(verdict),
    says: claim.says,
    whose:
      claim.whose &&
      (/^(ours?|us|we|mine|me)$/i.test(claim.whose)
        ? OURS
        : `${claim.whose}${/s$/.test(claim.whose) ? "'" : "'s"} claim`),
    answer: answerTo(it),
    caveats: [
      ...thresholdText(
        claim.figure,
        it.judgements.map(({ cell }) => cell),
      ),
      ...exceptionsTo(it),
      ...flips,
      ...(claim.caveat ? [claim.caveat] : []),
    ],
    details: [
      ...testOf(it),
      ...placesText(it, "level", "There is no difference for"),
      ...placesText(it, "open", "It is too close to call for"),
      ...others,
    ],
    table,
  };
}

export const verdictBlock = (result: Result, verdict: Verdict): VerdictBlock => blockOf(caseOf(result, verdict));

export const verdictBlocks = (result: Result): VerdictBlock[] => result.verdicts.map((it) => verdictBlock(result, it));

/** The effect is the figure less its twin's or the claim's number: on average, at least and at most. */
export function verdictRows(result: Result): Row[] {
  return result.verdicts.map((verdict) => {
    const it = caseOf(result, verdict);
    const [least, most] = ends(it, "gap");
    const against = regionOf(it, "against");
    return {
      scenario: result.scenario.name,
      says: it.claim.says,
      verdict: verdict.verdict,
      ...verdict.counts,
      metric: it.claim.figure.name,
      effect: meanOf(it, "gap").value,
      effect_min: least.value,
      effect_max: most.value,
      where: against ? regionAsTyped(against) : null,
      evidence: evidenceIn(blockOf(it)),
      ...(verdict.retries && retryColumns(verdict.retries)),
    };
  });
}

/** A claim's figure as a clause, such as "the chance that red wins is 48%". */
export const figureOf = (result: Result, verdict: Verdict): string => figureText(caseOf(result, verdict));
