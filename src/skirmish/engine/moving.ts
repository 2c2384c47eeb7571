// How far a unit would like to go. The rules then stop it short of the enemy, and of the edge of the field.
import { peakOf, progressOf, reachOf } from "./judging.js";
import type { Fighter, Side } from "./sides.js";
import type { State } from "./states.js";
import { CAUTIONS } from "./styles.js";
import type { Aim, Throws } from "./throws.js";

/** A unit gives ground at full speed only if that leaves it this share of its attack. */
const KEPT_IN_RETREAT = 0.75;

/** The longest of the ranges with the best exchange, given that the enemy may move before it strikes back. */
function bestRange(throws: Throws, own: Aim, theirs: Aim, caution: number): number {
  if (caution === Number.POSITIVE_INFINITY) return reachOf(throws, own, 0);
  const [ownPeak, theirPeak] = [peakOf(throws, own), peakOf(throws, theirs) || 1];
  const { move, freeMove } = own.target;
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

function wantedRange(throws: Throws, own: Aim, theirs: Aim, caution: number): number {
  const key = theirs.id * CAUTIONS.length + caution;
  if (own.lastKey === key) return own.lastWanted;
  own.wanted ??= new Map();
  let range = own.wanted.get(key);
  if (range === undefined) {
    range = bestRange(throws, own, theirs, CAUTIONS[caution]);
    own.wanted.set(key, range);
    throws.states.bytes += 100;
  }
  own.lastKey = key;
  own.lastWanted = range;
  return range;
}

/** From how far off a unit can move and then strike. */
function threatRange(throws: Throws, aim: Aim, { move, freeMove }: State): number {
  const [standing, moving] = [reachOf(throws, aim, 0), reachOf(throws, aim, 1)];
  return Math.max(standing && standing + freeMove, moving && moving + move);
}

/** The nearest enemy that a unit in this state could hurt from some range. */
function nearestPrey(throws: Throws, side: Side, state: State): Fighter | undefined {
  const attacker = throws.attackerOf(state, side.situation);
  let nearest: Fighter | undefined;
  for (const enemy of side.enemy.left) {
    if (nearest !== undefined && enemy.ahead <= nearest.ahead) continue;
    const aim = throws.aimOf(attacker, enemy.state);
    if (reachOf(throws, aim, 0) > 0 || reachOf(throws, aim, 1) > 0) nearest = enemy;
  }
  return nearest;
}

function slowestOf({ left }: Side): number {
  let slowest = Number.POSITIVE_INFINITY;
  for (const { state } of left) if (state.move > 0 && state.move < slowest) slowest = state.move;
  return slowest;
}

/** Inches towards the enemy, or below 0 away. `apart` is the distance between the sides' starts. */
export function strideOf(throws: Throws, side: Side, unit: Fighter, apart: number): number {
  const { style } = side;
  const { move, freeMove } = unit.state;
  if (style.caution === undefined) return style.name === "advance" ? move : 0;
  let state = unit.state;
  let prey = nearestPrey(throws, side, state);
  // One that is reloading or stunned goes where it will want to be.
  if (prey === undefined && state !== unit.start) {
    state = unit.start;
    prey = nearestPrey(throws, side, state);
  }
  if (prey === undefined) return 0;

  const own = throws.aimOf(throws.attackerOf(state, side.situation), prey.state);
  const theirs = throws.aimOf(throws.attackerOf(prey.state, side.enemy.situation), unit.state);
  const range = apart - unit.ahead - prey.ahead;
  const wanted = wantedRange(throws, own, theirs, style.caution);
  // An attack that needs a run-up has no range to stand at.
  if (wanted === 0) return move;
  if (range === wanted) return 0;

  const way = range > wanted ? 1 : -1;
  const most = style.staysAbreast ? slowestOf(side) : way > 0 ? (style.mostInches ?? move) : move;
  const full = Math.min(move, most, way * (range - wanted));
  const free = Math.min(full, freeMove);
  const standing = progressOf(throws, own, range - way * free, 0);
  const moving = full > free ? progressOf(throws, own, range - way * full, 1) : standing;
  if (way < 0) {
    if (!style.backsOff && progressOf(throws, own, range, 0) > 0) return 0;
    return moving < KEPT_IN_RETREAT * standing ? -free : -full;
  }
  if (standing > 0 || moving > 0) {
    const gain = progressOf(throws, own, wanted, 0) - standing;
    return standing > 0 && standing - moving > (style.haste ?? 0) * Math.max(0, gain) ? free : full;
  }

  if (side.isWaiting) return 0;
  const stride = Math.min(full, Math.ceil(move * (style.pace ?? 1)));
  const danger = threatRange(throws, theirs, prey.state);
  if (range <= danger) return stride;
  // One that can strike from further off than its enemy stops where only it can.
  const safe = threatRange(throws, own, unit.state) > danger && range > danger + 1 ? range - danger - 1 : full;
  return Math.min(stride, safe, style.keepsTogether ? slowestOf(side) : full);
}
