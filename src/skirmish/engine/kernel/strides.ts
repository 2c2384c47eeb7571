// How far the players would like a unit to go. The rules then stop it short of the enemy, and of the edge of the field.
import * as ask from "./ask";
import { attackerOf, isIdle } from "./odds";
import { Answer, ID_BITS, LONG_TABLE, LongAnswer, RANGE_BITS, Recent, SHORT_TABLE, spread, withBits } from "./recent";
import { Fighter, NOBODY, Side } from "./sides";
import { trial } from "./trial";

const STAT_BITS: u64 = 16;

const hurts = changetype<Recent<Answer>>(memory.data(SHORT_TABLE, 64));
const strides = changetype<Recent<LongAnswer>>(memory.data(LONG_TABLE, 64));

function canHurt(attacker: i32, enemy: Fighter): bool {
  const key = withBits(enemy.state.key, ID_BITS, attacker);
  const answer = hurts.placeOf(key);
  return answer.key === key ? answer.get<bool>() : answer.set<bool>(key, ask.canHurt(attacker, enemy.state.id));
}

/** The nearest enemy that it could hurt from some range. */
function nearestPrey(side: Side, attacker: i32): Fighter {
  if (isIdle(attacker)) return NOBODY;
  const foremost = side.enemy.foremost();
  if (canHurt(attacker, foremost)) return foremost;
  let nearest = NOBODY;
  for (let enemy = side.enemy.firstLeft; enemy; enemy = enemy.nextLeft)
    if ((!nearest || enemy.ahead > nearest.ahead) && canHurt(attacker, enemy)) nearest = enemy;
  return nearest;
}

function slowestOf(side: Side, move: i32): i32 {
  let slowest = move;
  for (let unit = side.firstLeft; unit; unit = unit.nextLeft) if (unit.move > 0) slowest = min(slowest, unit.move);
  return slowest;
}

/** Inches towards the enemy, or below 0 away. */
export function wantedStride(side: Side, unit: Fighter): i32 {
  const move = unit.move;
  if (!side.picksRange) return side.advances ? move : 0;
  let own = attackerOf(side, unit.state);
  let prey = nearestPrey(side, own);
  // One that is reloading or stunned goes where it will want to be.
  if (!prey && unit.state !== unit.start) {
    own = attackerOf(side, unit.start);
    prey = nearestPrey(side, own);
  }
  if (!prey) return 0;

  const theirs = attackerOf(side.enemy, prey.state);
  const range = trial.range - unit.ahead - prey.ahead;
  const slowest = side.mindsSlowest ? slowestOf(side, move) : 0;
  const waits = side.isWaiting;
  const key = withBits(withBits(unit.state.key, ID_BITS, own), STAT_BITS, move);
  const second = withBits(withBits(prey.state.key, ID_BITS, theirs), STAT_BITS, prey.move);
  const third = withBits(withBits(2 * side.style + i32(waits), STAT_BITS, slowest), RANGE_BITS, range);
  const answer = strides.placeOf(key + spread(second + spread(third)));
  if (answer.key === key && answer.second === second && answer.third === third) return answer.get<i32>();
  const inches = ask.stride(
    side.index,
    own,
    unit.state.id,
    move,
    theirs,
    prey.state.id,
    prey.move,
    range,
    slowest,
    waits,
  );
  answer.second = second;
  answer.third = third;
  return answer.set<i32>(key, inches);
}
