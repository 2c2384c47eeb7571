// How near one set of values comes to making the claims hold.
import { rootMeanSquare } from "simple-statistics";
import { boundsAt, type Estimate, type Interval, zFor } from "../../statistics/statistics.js";
import type { Claim } from "../claims/claims.js";
import { type Judgement, judgementsOf, type VerdictWord, verdictOf } from "../claims/judging.js";
import { nearlyEqual, type Source } from "../sweep/figures.js";
import type { Choice } from "./space.js";

/** One judged cell: its figure less the claim's mark, and the least and most that would safely do. */
export interface Aim {
  readonly gap: number;
  readonly least: number;
  readonly most: number;
}

export interface ClaimStanding {
  readonly verdict: VerdictWord;
  /** Whether every cell's figure is on the right side, though luck may leave that open. */
  readonly isMet: boolean;
  readonly miss: number;
}

export interface Figures {
  readonly claims: readonly ClaimStanding[];
  readonly holds: number;
  /** The root mean square of how far the claims' cells fall short. */
  readonly miss: Estimate;
  /** The same had each cell to clear its mark by enough to show in the full number of trials. */
  readonly risk: number;
  /** The same for how far the cells of `equals` claims lie from the very middle. */
  readonly offCentre: number;
  /** The most that any cell had, or 0 for exact odds. */
  readonly trials: number;
  readonly aims: readonly Aim[];
}

export interface Standing extends Figures {
  readonly choice: Choice;
  readonly changes: number;
  readonly steps: number;
}

/** A figure that clears its mark by just its own margin is shown to do so only half the time. */
const SAFE_MARGINS = 1.5;

/** Sums in another order must not break a tie. */
const rootOf = (sizes: number[]): number => (sizes.length ? Number(rootMeanSquare(sizes).toPrecision(12)) : 0);

export const shortOf = (gap: number, least: number, most: number): number => Math.max(0, least - gap, gap - most);

function wantedBy({ relation, margin }: Claim): Interval {
  if (relation === "equals") return [-margin, margin];
  return relation === "above" ? [margin, Number.POSITIVE_INFINITY] : [Number.NEGATIVE_INFINITY, -margin];
}

/** How far a judged cell's figure is from making its claim true. */
export function shortfallOf(claim: Claim, { own, other, gap, stance }: Judgement): number {
  if (!own || !other || !gap || stance === "for") return 0;
  // Rounding must not make a tie fall short.
  return shortOf(nearlyEqual(own.value, other.value) ? 0 : gap.value, ...wantedBy(claim));
}

function cellsOf(claim: Claim, judgements: readonly Judgement[], share: number) {
  const [least, most] = wantedBy(claim);
  const z = zFor(claim.gather().groups.flat().length);
  const areAllLevel = judgements.every(({ stance }) => stance === "level");
  return judgements.flatMap((judgement) => {
    const { gap, stance } = judgement;
    if (!gap) return [];
    const [low, high] = boundsAt(gap, z);
    // A cell with no difference does not count against a claim, and nor does rounding.
    const isExcused = (stance === "level" && !areAllLevel) || (stance === "for" && low === high);
    const cushion = (SAFE_MARGINS * Math.sqrt(share) * (high - low)) / 2;
    const aim = { gap: gap.value, least: least + cushion, most: most - cushion };
    const ifCounted = (size: number): number => (isExcused ? 0 : size);
    return {
      aim,
      short: ifCounted(shortfallOf(claim, judgement)),
      atBest: ifCounted(Math.max(0, least - high, low - most)),
      atWorst: ifCounted(Math.max(0, least - low, high - most)),
      risk: ifCounted(shortOf(aim.gap, aim.least, aim.most)),
    };
  });
}

/** `share` is how much of the full number of trials the source has had. Undefined if some claim has no figure at all. */
export function figuresIn(claims: readonly Claim[], source: Source, share: number): Figures | undefined {
  const judged = claims.map((claim) => {
    const judgements = judgementsOf(claim, source);
    return { judgements, cells: cellsOf(claim, judgements, share), ...verdictOf(claim, judgements) };
  });
  if (judged.some(({ cells }) => cells.length === 0)) return undefined;
  const all = judged.flatMap(({ cells }) => cells);
  const over = (part: "short" | "atBest" | "atWorst" | "risk"): number => rootOf(all.map((it) => it[part]));
  const trials = judged.reduce((most, { average }) => Math.max(most, average?.trials ?? 0), 0);
  // Each cell's ends are those that its verdict goes by, so these hold for all of a claim's cells at once.
  const ends: Interval = [over("atBest"), over("atWorst")];
  return {
    claims: judged.map(({ verdict, cells }) => {
      const miss = rootOf(cells.map(({ short }) => short));
      return { verdict, miss, isMet: verdict === "holds" || (verdict === "undecided" && miss === 0) };
    }),
    holds: judged.filter(({ verdict }) => verdict === "holds").length,
    miss: {
      value: over("short"),
      trials,
      ...(trials > 0 && { interval: () => ends, possible: [0, Number.POSITIVE_INFINITY] as const }),
    },
    risk: over("risk"),
    offCentre: rootOf(
      judged.flatMap(({ claim, cells }) => (claim.relation === "equals" ? cells.map(({ aim }) => aim.gap) : [])),
    ),
    trials,
    aims: all.map(({ aim }) => aim),
  };
}

export const holdsAll = ({ holds, claims }: Figures): boolean => holds === claims.length;

/** Whether luck alone could be all that keeps any claim from holding. */
export const mayHold = ({ claims }: Figures): boolean =>
  claims.every(({ verdict }) => verdict === "holds" || verdict === "undecided");

/** 0 where every claim holds, 1 where they all still may, and 2 where one is known not to. */
export const gradeOf = (it: Figures): number => (holdsAll(it) ? 0 : mayHold(it) ? 1 : 2);

/** The lower of the first keys that differ goes first. Ties go by the order of the values, so that none is left to chance. */
const inOrderOf =
  (keysOf: (standing: Standing) => number[]) =>
  (a: Standing, b: Standing): number => {
    const [ours, theirs] = [a, b].map((it) => [...keysOf(it), it.steps, ...it.choice]);
    const at = ours.findIndex((key, index) => key !== theirs[index]);
    return at < 0 ? 0 : ours[at] - theirs[at];
  };

/** The order of the answer. */
export const byRank = inOrderOf((it) =>
  holdsAll(it) ? [0, it.changes, it.risk, it.offCentre] : [gradeOf(it), it.miss.value, -it.holds, it.risk, it.changes],
);

/** For figures from a few trials, in which hardly any claim can be shown to hold. */
export const byPromise = inOrderOf((it) => [it.risk, it.trials ? 0 : -it.holds, it.changes, it.offCentre]);

export const byFewestChanges = inOrderOf((it) => [it.changes, it.risk, it.offCentre]);
