import { evidenceIn, type VerdictBlock } from "../core/blocks.js";
import { leastBy } from "../core/lists.js";
import type { Row } from "../core/rows.js";
import { capitalised } from "../core/words.js";
import type { Claim } from "../study/claims.js";
import { averageOf, type Judgement, judgementsOf, type Stance, type Verdict } from "../study/judging.js";
import type { Result } from "../study/run.js";
import type { Estimate } from "../study/statistics.js";
import { type Region, whereAre } from "../study/where.js";
import { asWritten, showFigure, showGap, showRange } from "./numbers.js";
import { OURS } from "./record.js";
import { regionAsTyped, regionInWords } from "./regions.js";
import { retriesOf, retryColumns } from "./retries.js";
import { cellNounOf, standingOf, subjectOf } from "./standing.js";
import { thresholdText } from "./thresholds.js";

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
  const subject =
    least === most ? `${subjectOf(figure)} is` : `${subjectOf(figure).replace(/^the mean /, "the ")} averages`;
  const range = least === most ? "" : `, ${showRange(least, most)}`;
  const beside = typeof reference === "number" ? range : `, against ${show(meanOf(it, "other"))} ${reference.phrase}`;
  return `${subject} ${show(meanOf(it, "own"))}${beside}`;
}

/** The verdict and its figure, in one sentence. */
const answerTo = (it: Case): string =>
  `${capitalised(standingOf(it.verdict, cellNounOf(it.result)))}: ${figureText(it)}.`;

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
  const test = relation === "equals" ? `within ${asWritten(figure, margin)} of ${mark}` : `${relation} ${mark}${by}`;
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
    says: claim.says,
    whose: claim.whose && (/^(ours?|us|we|mine|me)$/i.test(claim.whose) ? OURS : `${claim.whose}'s claim`),
    answer: answerTo(it),
    caveats: [...exceptionsTo(it), ...flips, ...(claim.caveat ? [claim.caveat] : [])],
    details: [
      ...testOf(it),
      ...thresholdText(
        claim.figure,
        it.judgements.map(({ cell }) => cell),
      ),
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
