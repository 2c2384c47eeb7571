import { InputError } from "../../core/errors.js";
import { groupBy, leastBy } from "../../core/lists.js";
import { boundsAt, difference, type Estimate, weightedSum, zFor } from "../../statistics/statistics.js";
import type { Cell, Twins } from "../sweep/cells.js";
import { type Figure, gapBetween, nearlyEqual, type Source } from "../sweep/figures.js";
import type { Claim } from "./claims.js";

const STANCES = ["for", "against", "level", "open"] as const;
export type Stance = (typeof STANCES)[number];
export type VerdictWord = "holds" | "fails" | "mixed" | "undecided";

/** Simulated twins whose interval lies within this are level. */
const LEVEL = 0.005;

export interface Judgement {
  readonly cell: Cell;
  readonly stance: Stance;
  readonly own: Estimate | undefined;
  readonly other: Estimate | undefined;
  readonly gap: Estimate | undefined;
}

export interface Verdict {
  readonly claim: Claim;
  readonly verdict: VerdictWord;
  readonly counts: Readonly<Record<Stance, number>>;
  /** The figure's mean over the cells that have it. */
  readonly average: Estimate | undefined;
  /** Present when the claim was judged again under alternatives. */
  readonly retries?: readonly Retry[];
}

/** A claim's verdict under an alternative. */
export interface Retry extends Verdict {
  /** As it would be typed, and as it stands in a sentence. */
  readonly label: string;
  readonly phrase: string;
  readonly standing: "survives" | "flips" | "unsettled";
  /** It leaves every cell's dice as they were, so its survival shows nothing. */
  readonly isIdle: boolean;
}

/** Only a certainty comes out as 1, so that needs no allowance for rounding; other numbers need very little. */
const isMark = ({ metric }: Figure, own: number, mark: number): boolean =>
  metric.type === "probability" && mark === 1 ? own === 1 : Math.abs(own - mark) <= 1e-12 * Math.abs(mark);

function exactStance({ figure, relation, margin, reference }: Claim, own: number, other: number): Stance {
  const gap = relation === "below" ? other - own : own - other;
  const tied = typeof reference === "number" ? isMark(figure, own, other) : nearlyEqual(own, other);
  const onMargin = margin > 0 && nearlyEqual(Math.abs(gap), margin);
  if (relation === "equals") return tied || onMargin || Math.abs(gap) <= margin ? "for" : "against";
  if (tied) return typeof reference === "number" ? "against" : "level";
  return gap > margin || (onMargin && gap > 0) ? "for" : "against";
}

function simulatedStance({ relation, margin, reference }: Claim, gap: Estimate, z: number): Stance {
  const [from, to] = boundsAt(gap, z);
  const [low, high] = relation === "below" ? [-to, -from] : [from, to];
  if (relation === "equals") {
    if (low >= -margin && high <= margin) return "for";
    return low > margin || high < -margin ? "against" : "open";
  }
  const twins = typeof reference !== "number";
  if (twins && low === 0 && high === 0) return "level";
  if (low > margin) return "for";
  if (high < margin) return "against";
  return twins && low >= -LEVEL && high <= LEVEL ? "level" : "open";
}

function judgeGroup(
  claim: Claim,
  group: readonly Cell[],
  twins: Twins | undefined,
  source: Source,
  z: number,
): Judgement {
  const { figure, reference, extreme } = claim;
  const sign = extreme?.end === "highest" ? -1 : 1;
  const chosen = (among: readonly Cell[]): Cell =>
    among.length === 1 ? among[0] : leastBy(among, (it) => sign * (figure.of(it, source)?.value ?? Number.NaN));
  const cell = chosen(group);
  const twin = twins && chosen(group.map((it) => twins.of(it) as Cell));
  const own = figure.of(cell, source);
  const other = twin ? figure.of(twin, source) : { value: reference as number, trials: 0 };
  if (!own || !other) return { cell, own, other, gap: undefined, stance: twin && !own && !other ? "level" : "open" };
  const gap = (twin ? gapBetween(figure, cell, twin, source) : difference(own, other)) as Estimate;
  const stance = own.trials ? simulatedStance(claim, gap, z) : exactStance(claim, own.value, other.value);
  return { cell, own, other, gap, stance };
}

/** `looks` is how many times the same cells will be judged as their trials grow. */
export function judgementsOf(claim: Claim, source: Source, looks = 1): Judgement[] {
  const { groups, twins } = claim.gather();
  const z = zFor(looks * groups.flat().length);
  return groups.map((group) => judgeGroup(claim, group, twins, source, z));
}

export const averageOf = (estimates: readonly Estimate[]): Estimate =>
  estimates.length === 1 ? estimates[0] : weightedSum(estimates.map((it) => [1 / estimates.length, it]));

export function verdictOf(claim: Claim, judgements: readonly Judgement[]): Verdict {
  const byStance = groupBy(judgements, ({ stance }) => stance);
  const counts = Object.fromEntries(
    STANCES.map((stance) => [stance, byStance.get(stance)?.length ?? 0]),
  ) as Verdict["counts"];
  let verdict: VerdictWord = "holds";
  if (counts.for && counts.against) verdict = "mixed";
  else if (counts.against || counts.level === judgements.length) verdict = "fails";
  else if (counts.open) verdict = "undecided";
  const own = judgements.flatMap((it) => (it.gap && it.own) ?? []);
  return { claim, verdict, counts, average: own.length ? averageOf(own) : undefined };
}

export function judge(claim: Claim, source: Source): Verdict {
  const verdict = verdictOf(claim, judgementsOf(claim, source));
  if (verdict.average) return verdict;
  throw new InputError(
    `${claim.figure.name} has no meaning in any cell of this claim. ${claim.figure.metric.hint ?? ""}`.trim(),
    claim.place,
  );
}
