// How far a unit would like to go. The rules then stop it short of the enemy, and of the edge of the field.
import { peakOf, progressOf, reachOf } from "./judging.js";
import { styleIn } from "./plans.js";
import type { Fighter, Side } from "./sides.js";
import { CAUTIONS } from "./styles.js";
import type { Aim, Attacker, Throws } from "./throws.js";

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

/** From how far off a unit can move and then strike. */
function threatRange(throws: Throws, aim: Aim, { move, state }: Fighter): number {
  const [standing, moving] = [reachOf(throws, aim, 0), reachOf(throws, aim, 1)];
  return Math.max(standing && standing + Math.min(move, state.freeMove), moving && moving + move);
}

function canHurt(throws: Throws, attacker: Attacker, { state }: Fighter): boolean {
  const aim = throws.aimOf(attacker, state);
  return aim.reach[0] > 0 || reachOf(throws, aim, 0) > 0 || reachOf(throws, aim, 1) > 0;
}

/** The nearest enemy that it could hurt from some range. */
function nearestPrey(throws: Throws, side: Side, attacker: Attacker): Fighter | undefined {
  if (attacker.isIdle) return undefined;
  const foremost = side.enemy.foremost();
  if (canHurt(throws, attacker, foremost)) return foremost;
  let nearest: Fighter | undefined;
  for (const enemy of side.enemy.left)
    if ((nearest === undefined || enemy.ahead > nearest.ahead) && canHurt(throws, attacker, enemy)) nearest = enemy;
  return nearest;
}

function slowestOf({ left }: Side, unit: Fighter): number {
  let slowest = unit.move;
  for (const { move } of left) if (move > 0 && move < slowest) slowest = move;
  return slowest;
}

/** Inches towards the enemy, or below 0 away. `apart` is the distance between the sides' starts. */
export function strideOf(throws: Throws, side: Side, unit: Fighter, apart: number): number {
  const { style, strides } = side;
  if (style.caution === undefined) return style.name === "advance" ? unit.move : 0;
  let attacker = throws.attackerOf(unit.state, side.situation);
  let prey = nearestPrey(throws, side, attacker);
  // One that is reloading or stunned goes where it will want to be.
  if (prey === undefined && unit.state !== unit.start) {
    attacker = throws.attackerOf(unit.start, side.situation);
    prey = nearestPrey(throws, side, attacker);
  }
  if (prey === undefined) return 0;

  const own = throws.aimOf(attacker, prey.state);
  const theirs = throws.aimOf(throws.attackerOf(prey.state, side.enemy.situation), unit.state);
  const range = apart - unit.ahead - prey.ahead;
  const slowest = style.staysAbreast || style.keepsTogether ? slowestOf(side, unit) : 0;
  // All that the stride follows from. No stat or range takes over 15 bits, and no aim's id over 25.
  const ownWay = (own.id << 6) | (styleIn(side.plan) << 1) | (side.isWaiting ? 1 : 0);
  const moves = (unit.move << 15) | prey.move;
  const ground = (range << 15) | slowest;
  const place = strides.find(ownWay, theirs.id, moves, ground);
  if (place >= 0) return strides.values[place] | 0;
  const stride = strideAt(throws, side, { unit, prey, own, theirs, range, slowest }) | 0;
  strides.set(~place, ownWay, theirs.id, moves, ground, stride);
  return stride;
}

/** A unit and the enemy that it has its eye on, with each one's aim at the other. */
interface Pair {
  readonly unit: Fighter;
  readonly prey: Fighter;
  readonly own: Aim;
  readonly theirs: Aim;
  readonly range: number;
  /** The move of the slowest on its side. */
  readonly slowest: number;
}

function strideAt(
  throws: Throws,
  { style, isWaiting }: Side,
  { unit, prey, own, theirs, range, slowest }: Pair,
): number {
  const { move } = unit;
  const wanted = wantedRange(throws, own, theirs, style.caution ?? 0, prey.move);
  // An attack that needs a run-up has no range to stand at.
  if (wanted === 0) return move;
  if (range === wanted) return 0;

  const way = range > wanted ? 1 : -1;
  const full = Math.min(style.staysAbreast ? slowest : move, way * (range - wanted));
  const free = Math.min(full, unit.state.freeMove);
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
  const danger = threatRange(throws, theirs, prey);
  if (range <= danger) return stride;
  // One that can strike from further off than its enemy stops where only it can.
  const safe = threatRange(throws, own, unit) > danger && range > danger + 1 ? range - danger - 1 : full;
  return Math.min(stride, safe, style.keepsTogether ? slowest : full);
}
