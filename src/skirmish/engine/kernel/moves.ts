// The rules of moving.
import { Fighter, Side } from "./sides";
import { wantedStride } from "./strides";
import * as tell from "./tell";
import { trial } from "./trial";

function strideOf(side: Side, unit: Fighter): i32 {
  return unit.move > 0 ? max(wantedStride(side, unit), -trial.depth - unit.ahead) : 0;
}

function move(side: Side, unit: Fighter, inches: i32): void {
  if (inches === 0) return;
  side.move(unit, inches);
  unit.moved = i32(abs(inches) > unit.state.freeMove);
  trial.hasFought = true;
  if (trial.isWatched) tell.move(unit.place, inches);
}

export function moveInTurn(side: Side, unit: Fighter): void {
  const stride = strideOf(side, unit);
  if (stride !== 0) move(side, unit, min(stride, trial.range - 1 - side.enemy.foremost().ahead - unit.ahead));
}

/** Settles how far each unit means to go, and gives how far that would bring the side's front forward. */
function meantGain(side: Side): i32 {
  let front = i32.MIN_VALUE;
  for (let unit = side.firstLeft; unit; unit = unit.nextLeft) {
    unit.stride = unit.isGoing ? strideOf(side, unit) : 0;
    front = max(front, unit.ahead + unit.stride);
  }
  return front - side.foremost().ahead;
}

function moveUpTo(side: Side, front: i32): void {
  for (let unit = side.unit(0); unit; unit = unit.next)
    if (unit.isGoing) move(side, unit, min(unit.stride, front - unit.ahead));
}

/** Sides that would run into each other share out the ground between them, by how far each meant to go. */
export function moveAtOnce(first: Side): void {
  const second = first.enemy;
  let own = meantGain(first);
  let other = meantGain(second);
  const ownFront = first.foremost().ahead;
  const otherFront = second.foremost().ahead;
  const room = trial.range - 1 - ownFront - otherFront;
  if (own + other > room) {
    if (own > 0) own = other <= 0 ? room - other : (room * own + own + other - 1) / (own + other);
    other = room - own;
  }
  moveUpTo(first, ownFront + own);
  moveUpTo(second, otherFront + other);
}
