// The range that a unit would like, and how far it goes for it. `kernel/strides.ts` says which enemy it has its eye on.
import { peakOf, progressOf, reachOf } from "./judging.js";
import { CAUTIONS, type Style } from "./styles.js";
import type { Aim, Throws } from "./throws.js";

/** A unit gives ground at full speed only if that leaves it this share of its attack. */
const KEPT_IN_RETREAT = 0.75;

/** The longest of the ranges with the best exchange, given that the enemy may move before it strikes back. */
function bestRange(throws: Throws, own: Aim, theirs: Aim, caution: number, move: number): number {
  if (caution === Number.POSITIVE_INFINITY) return reachOf(throws, own, 0);
  const [ownPeak, theirPeak] = [peakOf(throws, own), peakOf(throws, theirs) || 1];
  const freeMove = Math.min(move, own.target.freeMove);
  let [best, bestScore] = [0, Number.NEGATIVE_INFINITY];
  for (let range = throws.farthest; range > 0; range--) {
    const dealt = progressOf(throws, own, range, 0);
    if (dealt === 0) continue;
    const taken = Math.max(
      progressOf(throws, theirs, range, 0),
      progressOf(throws, theirs, Math.max(1, range - freeMove), 0),
      move > 0 ? progressOf(throws, theirs, Math.max(1, range - move), 1) : 0,
    );
    const score = dealt / ownPeak - (caution * taken) / theirPeak;
    if (score > bestScore + 1e-9) [best, bestScore] = [range, score];
  }
  return best;
}

function wantedRange(throws: Throws, own: Aim, theirs: Aim, caution: number, move: number): number {
  const key = (theirs.id * CAUTIONS.length + caution) * (throws.farthest + 1) + Math.min(move, throws.farthest);
  own.wanted ??= new Map();
  let range = own.wanted.get(key);
  if (range === undefined) {
    range = bestRange(throws, own, theirs, CAUTIONS[caution], move);
    own.wanted.set(key, range);
    throws.states.bytes += 100;
  }
  return range;
}

/** A unit's aim at its enemy, with how far it is willing to move, and how far it can without having `moved`. */
export interface Mover {
  readonly aim: Aim;
  readonly move: number;
  readonly freeMove: number;
}

/** From how far off a unit can move and then strike. */
function threatRange(throws: Throws, { aim, move, freeMove }: Mover): number {
  const [standing, moving] = [reachOf(throws, aim, 0), reachOf(throws, aim, 1)];
  return Math.max(standing && standing + Math.min(move, freeMove), moving && moving + move);
}

/** A unit and the enemy that it has its eye on. */
interface Pair {
  readonly unit: Mover;
  readonly prey: Mover;
  readonly range: number;
  /** The move of the slowest on its side. */
  readonly slowest: number;
  readonly isWaiting: boolean;
}

/** Inches towards the enemy, or below 0 away. */
export function strideOf(throws: Throws, style: Style, { unit, prey, range, slowest, isWaiting }: Pair): number {
  const { move, aim: own } = unit;
  const wanted = wantedRange(throws, own, prey.aim, style.caution ?? 0, prey.move);
  // An attack that needs a run-up has no range to stand at.
  if (wanted === 0) return move;
  if (range === wanted) return 0;

  const way = range > wanted ? 1 : -1;
  const full = Math.min(style.staysAbreast ? slowest : move, way * (range - wanted));
  const free = Math.min(full, unit.freeMove);
  const standing = progressOf(throws, own, range - way * free, 0);
  const moving = full > free ? progressOf(throws, own, range - way * full, 1) : standing;
  if (way < 0) {
    if (!style.backsOff && progressOf(throws, own, range, 0) > 0) return 0;
    return moving < KEPT_IN_RETREAT * standing ? -free : -full;
  }
  if (standing > 0 || moving > 0) {
    const gain = progressOf(throws, own, wanted, 0) - standing;
    return standing > 0 && standing - moving > style.haste * Math.max(0, gain) ? free : full;
  }

  if (isWaiting) return 0;
  const stride = Math.min(full, Math.ceil(move * style.pace));
  const danger = threatRange(throws, prey);
  if (range <= danger) return stride;
  // One that can strike from further off than its enemy stops where only it can.
  const safe = threatRange(throws, unit) > danger && range > danger + 1 ? range - danger - 1 : full;
  return Math.min(stride, safe, style.keepsTogether ? slowest : full);
}
