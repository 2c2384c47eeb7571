// Where straight lines through some estimates reach a target. The interval is Fieller's: every place at which the line's
// own 95% interval holds the target. That covers the true place however the line bends, and whichever cell it is near.
import { leastBy } from "../../core/lists.js";
import { boundsAt, type Estimate, type Interval, weightedSum, Z_95, zFor } from "../../statistics/statistics.js";
import { nearlyEqual } from "../sweep/figures.js";

export interface Point {
  readonly position: number;
  readonly estimate: Estimate;
}

export interface Root {
  /** Null when the line does not reach the target, but comes within luck of it. */
  readonly at: number | null;
  /** The indices of the points either side, or of the nearest one twice, and how far it is from the first. */
  readonly segment: readonly [number, number];
  readonly share: number;
  /** It stops at the ends of the sweep. Undefined for a simulated figure that has no interval. */
  readonly interval: Interval | undefined;
  /** The ends of the sweep past which the interval may go on. */
  readonly runsOff: readonly ("below" | "above")[];
  /** How often the line meets the target here. The trials cannot tell these meetings apart. */
  readonly times: number;
}

type Meeting = Pick<Root, "segment" | "share">;

export const partWay = (from: Estimate, to: Estimate, share: number): Estimate =>
  weightedSum([
    [1 - share, from],
    [share, to],
  ]);

/** 1 when the whole interval is above the target, -1 when below, and otherwise 0. */
function sideOf(estimate: Estimate, target: number, z?: number): number {
  if (nearlyEqual(estimate.value, target)) return 0;
  const [low, high] = z ? boundsAt(estimate, z) : [estimate.value, estimate.value];
  return low > target ? 1 : high < target ? -1 : 0;
}

/** The first place, going through these points in order, that could be on the target. */
function firstPossible(points: readonly Point[], target: number): number | undefined {
  const side = sideOf(points[0].estimate, target, Z_95);
  if (side === 0) return points[0].position;
  // An interval is never wider between two points than a straight line between theirs, so no place is skipped.
  const next = points.findIndex(({ estimate }) => sideOf(estimate, target, Z_95) !== side);
  if (next < 0) return undefined;
  const [from, to] = [points[next - 1], points[next]];
  const [start, end] = [from.estimate.value, to.estimate.value];
  const reached = sideOf(to.estimate, target) === -side ? (target - start) / (end - start) : 1;
  let [outside, inside] = [0, reached];
  while ((from.estimate.interval || to.estimate.interval) && inside - outside > 1e-7) {
    const middle = (outside + inside) / 2;
    if (sideOf(partWay(from.estimate, to.estimate, middle), target, Z_95) === side) outside = middle;
    else inside = middle;
  }
  return from.position + inside * (to.position - from.position);
}

function meetingsIn(points: readonly Point[], first: number, last: number, target: number): Meeting[] {
  const meetings: Meeting[] = [];
  for (let index = first; index <= last; index++) {
    const { estimate } = points[index];
    const side = sideOf(estimate, target);
    if (side === 0)
      meetings.push(index > 0 ? { segment: [index - 1, index], share: 1 } : { segment: [0, 1], share: 0 });
    else if (index < last && sideOf(points[index + 1].estimate, target) === -side) {
      const share = (target - estimate.value) / (points[index + 1].estimate.value - estimate.value);
      meetings.push({ segment: [index, index + 1], share });
    }
  }
  return meetings;
}

/** The one root, if any, from point `first` to point `last`. */
function rootIn(points: readonly Point[], first: number, last: number, target: number, limits?: Interval): Root[] {
  const stretch = points.slice(first, last + 1);
  const low = firstPossible(stretch, target);
  const high = firstPossible(stretch.toReversed(), target);
  if (low === undefined || high === undefined) return [];
  const [start, end] = [points[0].position, points[points.length - 1].position];
  const [openBelow, openAbove] = [low === start && high > low, high === end && high > low];

  // A flat stretch that lasts to an end of the sweep is reached at its other end. Otherwise the middle stands for all.
  const meetings = meetingsIn(points, first, last, target);
  const chosen = meetings.at(openBelow === openAbove ? (meetings.length - 1) >> 1 : openBelow ? -1 : 0);
  const nearest = points.indexOf(
    leastBy(stretch, ({ estimate }) => Math.abs(estimate.value - target)),
    first,
  );
  const { segment, share }: Meeting = chosen ?? { segment: [nearest, nearest], share: 0 };
  const [from, to] = segment.map((index) => points[index].position);
  const at = chosen ? from + share * (to - from) : null;

  const unknown = stretch.some(({ estimate }) => estimate.trials > 0 && !estimate.interval);
  const exactly = at !== null && nearlyEqual(low, high);
  const runsOff = [
    ...(openBelow && start !== limits?.[0] ? (["below"] as const) : []),
    ...(openAbove && end !== limits?.[1] ? (["above"] as const) : []),
  ];
  const interval: Interval = exactly ? [at, at] : [Math.min(low, at ?? low), Math.max(high, at ?? high)];
  return [{ at, segment, share, interval: unknown ? undefined : interval, runsOff, times: meetings.length }];
}

/**
 * `points` run from the lowest position up, and `limits` are the positions past which there can be none. Two roots are
 * told apart only by a point between them that is clearly off the target, allowing for how many points had the chance.
 */
export function rootsOf(points: readonly Point[], target: number, limits?: Interval): Root[] {
  const z = zFor(Math.max(1, points.length));
  const isEnd = (index: number): boolean => index === 0 || index === points.length - 1;
  const fences = points.flatMap(({ estimate }, index) => (isEnd(index) || sideOf(estimate, target, z) ? index : []));
  return fences.slice(1).flatMap((last, index) => rootIn(points, fences[index], last, target, limits));
}
