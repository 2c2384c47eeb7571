import type { Block } from "../core/blocks.js";
import { leastBy } from "../core/lists.js";
import type { Row } from "../core/rows.js";
import { capitalised, counted, grouped } from "../core/words.js";
import { FALSE_ALARMS } from "../study/agreement.js";
import type { Figure } from "../study/figures.js";
import { averageOf, type Judgement, judgementsOf, STANCES, type Stance, type Verdict } from "../study/judging.js";
import type { Result } from "../study/run.js";
import type { Estimate } from "../study/statistics.js";
import { whereAre } from "../study/where.js";
import { showFigure, showGap } from "./numbers.js";
import { retriesText, retryColumns } from "./retries.js";
import { thresholdText } from "./thresholds.js";

type Measured = Judgement & { readonly own: Estimate; readonly other: Estimate; readonly gap: Estimate };

const measuredIn = (judgements: readonly Judgement[]): Measured[] =>
  judgements.filter((it): it is Measured => it.gap !== undefined);

const ends = (all: readonly Measured[], part: "own" | "gap"): Estimate[] =>
  [1, -1].map((sign) => leastBy(all, (it) => sign * it[part].value)[part]);

const meanOf = (all: readonly Measured[], part: "own" | "other" | "gap"): Estimate =>
  averageOf(all.map((it) => it[part]));

const asWritten = ({ metric, form }: Figure, number: number): string =>
  metric.type === "probability" && form !== "ratio" ? `${Number((100 * number).toPrecision(12))}%` : `${number}`;

function marginOf({ claim: { figure, relation, margin } }: Verdict): string[] {
  if (relation === "equals") return [`The claim allows a gap of ${asWritten(figure, margin)}.`];
  return margin > 0 ? [`The claim needs a gap of ${asWritten(figure, margin)}.`] : [];
}

function effectOf(verdict: Verdict, judgements: readonly Judgement[]): string {
  const { figure, reference, extreme } = verdict.claim;
  const all = measuredIn(judgements);
  const one = all.length === 1;
  const show = (estimate: Estimate): string => showFigure(figure, estimate, one ? "prose" : "brief");
  const subject = capitalised(figure.label) + (extreme ? `, at its ${extreme.end} over ${extreme.over}` : "");
  if (typeof reference === "number") {
    const [least, most] = ends(all, "own").map(show);
    const span = least === most ? least : `from ${least} to ${most}, and ${show(meanOf(all, "own"))} on average`;
    return `${subject}: ${span} (the claim's mark is ${asWritten(figure, reference)}).`;
  }
  const [least, most] = ends(all, "gap").map((gap) => showGap(figure, gap, one ? "prose" : "brief"));
  const [own, other] = (["own", "other"] as const).map((part) => show(one ? all[0][part] : meanOf(all, part)));
  const gap = least === most ? `the gap is ${least}` : `the gap runs from ${least} to ${most}`;
  return `${subject}: ${own}${one ? "" : " on average"}, against ${other} with ${reference.label}; ${gap}.`;
}

function whereIn({ cells }: Result, { claim }: Verdict, judgements: readonly Judgement[], stance: Stance): string {
  const marked = judgements.filter((it) => it.stance === stance).map(({ cell }) => cell);
  if (marked.length === 0 || marked.length === judgements.length) return "";
  return whereAre(
    cells,
    marked,
    judgements.map(({ cell }) => cell),
    claim.extreme?.over,
  );
}

export function evidenceOf(result: Result, verdict: Verdict): string {
  const judgements = judgementsOf(verdict.claim, result.source);
  const counts = STANCES.map((stance) => `${grouped(verdict.counts[stance])} ${stance}`).join(", ");
  const openings = {
    for: "It is true only at",
    against: "It is not true at",
    level: "No difference at",
    open: "Not settled at",
  };
  const sides: Stance[] = [
    verdict.counts.for > 0 && verdict.counts.for * 2 < verdict.counts.against ? "for" : "against",
    "level",
    "open",
  ];
  const places = sides.flatMap((stance) => {
    const where = whereIn(result, verdict, judgements, stance);
    return where ? `${openings[stance]}: ${where}.` : [];
  });
  return [
    `Cells: ${counts}.`,
    effectOf(verdict, judgements),
    ...marginOf(verdict),
    ...thresholdText(
      verdict.claim.figure,
      judgements.map(({ cell }) => cell),
    ),
    ...places,
    ...retriesText(verdict),
  ].join(" ");
}

export const verdictBlocks = (result: Result): Block[] =>
  result.verdicts.map((it) => ({
    type: "verdict",
    verdict: it.verdict,
    says: it.claim.says,
    evidence: evidenceOf(result, it),
  }));

/** The effect is the figure less its twin's or the claim's number: on average, at least and at most. */
export function verdictRows(result: Result): Row[] {
  return result.verdicts.map((verdict) => {
    const judgements = judgementsOf(verdict.claim, result.source);
    const all = measuredIn(judgements);
    const [least, most] = ends(all, "gap");
    return {
      scenario: result.scenario.name,
      says: verdict.claim.says,
      verdict: verdict.verdict,
      ...verdict.counts,
      metric: verdict.claim.figure.name,
      effect: meanOf(all, "gap").value,
      effect_min: least.value,
      effect_max: most.value,
      where: whereIn(result, verdict, judgements, "against") || null,
      evidence: evidenceOf(result, verdict),
      ...(verdict.retries && retryColumns(verdict.retries)),
    };
  });
}

/** Whether the simulation and the exact odds agree, in words. Undefined unless both were used. */
export function agreementText({ agreement, cells }: Result): string | undefined {
  if (!agreement) return undefined;
  const [first] = agreement.disagreements;
  const alarms = `a false alarm comes up in under 1 report in ${grouped(Math.round(1 / FALSE_ALARMS))}`;
  if (!first) return `Simulation and exact odds agree (${counted(agreement.tests, "comparison")}; ${alarms}).`;
  const { label, event, seen, expected } = first;
  const where = cells.swept.length ? ` at ${cells.describe(label.cell)}` : "";
  const example = `${label.measure} ${event}${where} came up ${seen} of the time, and should come up ${expected}`;
  return `Simulation and exact odds DISAGREE in ${counted(agreement.disagreements.length, "place")}: ${example}. This is a fault in Anorak. Do not rely on these figures.`;
}
