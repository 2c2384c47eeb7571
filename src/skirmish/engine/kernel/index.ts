// The skirmish kernel, in AssemblyScript: all that happens in a trial. `Kernel` in `bridge.ts` says what each export does.
import { WORDS } from "./luck";
import { blue, red, Side } from "./sides";
import { State, Throw } from "./states";
import { worths } from "./targeting";
import { trial } from "./trial";

export { seed, share } from "./luck";
export { fight } from "./turn";

function sideAt(index: i32): Side {
  return index === red.index ? red : blue;
}

export function newState(id: i32, hp: i32, move: i32, attacks: i32, initiative: i32, freeMove: i32): State {
  return new State(id, hp, move, attacks, initiative, freeMove);
}

export function newThrow(size: i32): Throw {
  return Throw.blank(size);
}

export function setOutcome(
  thrown: Throw,
  column: i32,
  share: f64,
  other: i32,
  my: i32,
  target: i32,
  flees: bool,
): void {
  const outcome = thrown.at(column);
  outcome.words = u64(ceil(share * WORDS));
  outcome.other = thrown.at(other);
  outcome.my = my;
  outcome.target = target;
  outcome.flees = i32(flees);
}

export function setRules(hasUpkeep: bool, hasRecovery: bool, readsTurn: bool, readsPlaces: bool): void {
  trial.hasUpkeep = hasUpkeep;
  trial.hasRecovery = hasRecovery;
  trial.readsTurn = readsTurn;
  trial.readsPlaces = readsPlaces;
}

export function setReads(attack: f64, upkeep: f64, recovery: f64): void {
  trial.attackReads = u64(attack);
  trial.upkeepReads = u64(upkeep);
  trial.recoveryReads = u64(recovery);
}

export function setField(range: i32, depth: i32, turnLimit: i32, isWatched: bool): void {
  worths.forget();
  trial.range = range;
  trial.depth = depth;
  trial.turnLimit = turnLimit;
  trial.isWatched = isWatched;
}

export function setOrder(isAtOnce: bool, isAlternate: bool, isInGroups: bool, firstSide: i32, fewerStart: bool): void {
  trial.isAtOnce = isAtOnce;
  trial.isAlternate = isAlternate;
  trial.isInGroups = isInGroups;
  trial.firstSide = firstSide;
  trial.fewerStart = fewerStart;
}

export function startSide(index: i32, breaksAt: f64, isRandom: bool, weighsThreat: bool): void {
  const side = sideAt(index);
  side.size = 0;
  side.breaksAt = breaksAt;
  side.isRandom = isRandom;
  side.weighsThreat = weighsThreat;
}

export function addUnit(index: i32, like: i32, start: State, leader: i32, order: i32, points: f64): void {
  const side = sideAt(index);
  side.add(like, start, leader, order, points, side.size + (side === blue ? red.size : 0));
}

export function setStyle(index: i32, style: i32, picksRange: bool, advances: bool, minds: bool, waits: bool): void {
  const side = sideAt(index);
  side.style = style;
  side.picksRange = picksRange;
  side.advances = advances;
  side.mindsSlowest = minds;
  side.waits = waits;
}

export function setLimit(index: i32, like: i32, inches: i32): void {
  for (let unit = sideAt(index).unit(0); unit; unit = unit.next) if (unit.like === like) unit.limit = inches;
}

export function turns(): i32 {
  return trial.turn;
}

export function work(): f64 {
  return f64(trial.work);
}

export function firstKill(): i32 {
  return trial.firstKill;
}

export function fled(index: i32): i32 {
  return sideAt(index).fled;
}

export function overkill(index: i32): i32 {
  return sideAt(index).overkill;
}

export function lost(index: i32, like: i32): i32 {
  let count = 0;
  for (let unit = sideAt(index).unit(0); unit; unit = unit.next) count += i32(!unit.isIn) & i32(unit.like === like);
  return count;
}

export function held(index: i32, like: i32): i32 {
  let count = 0;
  for (let unit = sideAt(index).unit(0); unit; unit = unit.next)
    count += i32(unit.topMove > unit.limit) & i32(unit.like === like);
  return count;
}

export function hpLeft(index: i32): i32 {
  let hp = 0;
  for (let unit = sideAt(index).firstLeft; unit; unit = unit.nextLeft) hp += unit.state.hp;
  return hp;
}
